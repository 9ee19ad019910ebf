# {{say "judge_with"}} pondbot judge cards -- python3 starter.py

moves = int(input())
hands = [[int(word) for word in input().split()[:-1]] for _ in "AB"]
table = []

for move in range(moves):
    hand = hands[move % 2]
    table.append(hand.pop(0))
    # {{say "captures"}}

for pile, if_empty in (hands[0], "A"), (hands[1], "B"), (table, "0"):
    print(*pile or [if_empty])
