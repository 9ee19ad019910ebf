# Judge it with: pondbot judge frogs -- python3 starter.py


def ask(guess):
    """Returns the frogs and the snakes, and ends the program once the code is cracked."""
    print(*guess, flush=True)
    frogs, snakes = map(int, input().split())
    if frogs == 4:
        raise SystemExit
    return frogs, snakes


# Guess better: this finds one place at a time, and never looks at the snakes.
guess = [1, 1, 1, 1]
best, _ = ask(guess)
for place in range(4):
    for colour in range(2, 7):
        frogs, snakes = ask(guess[:place] + [colour] + guess[place + 1:])
        if frogs > best:
            guess[place], best = colour, frogs
            break
