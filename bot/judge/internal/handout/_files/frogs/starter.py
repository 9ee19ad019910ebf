# {{say "judge_with"}} pondbot judge frogs -- python3 starter.py


def ask(guess):
    """{{say "ask_returns"}}"""
    print(*guess, flush=True)
    frogs, snakes = map(int, input().split())
    if frogs == 4:
        raise SystemExit
    return frogs, snakes


# {{say "guess_better"}}
guess = [1, 1, 1, 1]
best, _ = ask(guess)
for place in range(4):
    for colour in range(2, 7):
        frogs, snakes = ask(guess[:place] + [colour] + guess[place + 1:])
        if frogs > best:
            guess[place], best = colour, frogs
            break
