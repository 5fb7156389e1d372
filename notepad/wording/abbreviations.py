"""Names cut short."""

from collections.abc import Callable


def abbreviated(names: list[str], width: int, measure: Callable[[str], int]) -> list[str]:
    """Each name cut to `width`, as the front end measures text, and still told from the others."""

    def cut(name: str, cells: int) -> str:
        while name and measure(name) > max(cells, 1):
            name = name[:-1]
        return name.rstrip()

    short = [cut(name, width) for name in names]
    for attempt in range(3):
        alike = [i for i, name in enumerate(short) if short.count(name) > 1 and name != names[i]]
        for i in alike:
            words = names[i].split()
            if attempt == 0 and words[1:]:
                short[i] = cut(f"{words[0][0]}.{words[-1]}", width)
            elif attempt == 1:
                short[i] = cut(cut(names[i], width - measure(names[i][-1])) + names[i][-1], width)
            elif attempt == 2:
                short[i] = cut(names[i], width - len(str(i + 1))) + str(i + 1)
    return short
