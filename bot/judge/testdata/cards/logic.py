def play(moves, hands):
    table = []
    for move in range(moves):
        hand = hands[move % 2]
        table.append(hand.pop(0))
        match = table.index(table[-1])
        if match < len(table) - 1:
            hand += reversed(table[match:])
            del table[match:]
        if not hand:
            break
    return table
