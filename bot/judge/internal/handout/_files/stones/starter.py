# {{say "judge_with"}} pondbot judge stones -- python3 starter.py


def choose(squares):
    """{{say "choose_returns"}}"""
    for stone, square in enumerate(squares):
        if square > stone:
            return stone, square - stone


def move(squares, stone, steps):
    squares[stone] -= steps
    squares.sort()


count = int(input())
squares = [int(word) for word in input().split()]
while True:
    stone, steps = choose(squares)
    print(stone, steps, flush=True)
    move(squares, stone, steps)
    if squares[-1] == count - 1:
        break
    stone, steps = map(int, input().split())
    move(squares, stone, steps)
    if squares[-1] == count - 1:
        break
