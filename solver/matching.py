"""Share out the unplaced cards by hand size alone, as a bipartite matching."""

from collections.abc import Sequence

from solver.masks import cards_in


def fill(wants: Sequence[int], spaces: Sequence[int]) -> tuple[list[int], int]:
    """Give each hand `spaces[i]` cards of the mask `wants[i]`, no card twice.

    Returns the hands, and a mask of hands that together want too few cards (0 on success).
    """
    hands = [0] * len(wants)
    owner: dict[int, int] = {}
    taken = visited = 0

    def grow(hand: int) -> bool:
        nonlocal taken, visited
        visited |= 1 << hand
        if free := wants[hand] & ~taken:
            card = free.bit_length() - 1
            taken |= 1 << card
        else:
            for card in cards_in(wants[hand] & ~hands[hand]):
                other = owner[card]
                if not visited >> other & 1 and grow(other):
                    hands[other] ^= 1 << card
                    break
            else:
                return False
        hands[hand] |= 1 << card
        owner[card] = hand
        return True

    for hand, space in enumerate(spaces):
        for _ in range(space):
            visited = 0
            if not grow(hand):
                return hands, visited
    return hands, 0
