from logic import play

moves = int(input())
hands = [[int(word) for word in input().split()[:-1]] for _ in "AB"]
table = play(moves, hands)
for pile, if_empty in (hands[0], "A"), (hands[1], "B"), (table, "0"):
    print(*pile or [if_empty])
