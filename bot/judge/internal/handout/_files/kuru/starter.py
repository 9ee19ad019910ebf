# {{say "judge_with"}} pondbot judge kuru -- python3 starter.py
import sys


def solve(doors, statements):
    """{{say "solve_returns"}}"""
    return "Vice reseni"


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    doors, count = next(numbers), next(numbers)
    statements = []
    for _ in range(count):
        kind, place = next(numbers), next(numbers)
        statements.append((place, [next(numbers) for _ in range(kind)]))
    print(solve(doors, statements))
