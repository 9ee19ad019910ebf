# Right, and quadratic: strikes out what is certain until nothing changes, then looks for any matching.
import sys

sys.setrecursionlimit(10000)


def solve(n, allowed):
    order = {}
    while True:
        taken = set(order.values())
        certain = {}
        for place, animals in allowed.items():
            animals -= animals & taken
            if len(animals) == 1:
                certain.setdefault(min(animals), place)
        if not certain:
            break
        for animal, place in certain.items():
            order[place] = animal
            del allowed[place]
    holder = {}

    def match(place, seen):
        for animal in allowed[place]:
            if animal not in seen:
                seen.add(animal)
                if animal not in holder or match(holder[animal], seen):
                    holder[animal] = place
                    return True
        return False

    if not all(match(place, set()) for place in allowed):
        return "Nema reseni"
    if allowed or n - len(order) > 1:
        return "Vice reseni"
    spare = n * (n + 1) // 2 - sum(order.values())
    return "".join(f"{order.get(place, spare)} " for place in range(1, n + 1))


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n, m = next(numbers), next(numbers)
    allowed = {}
    for _ in range(m):
        kind, place = next(numbers), next(numbers)
        animals = {next(numbers) for _ in range(kind)}
        allowed[place] = allowed.get(place, animals) & animals
    print(solve(n, allowed), end="\r\n")
