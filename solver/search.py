"""Does any deal fit? A quick, complete yes or no, for the many questions of proofs and repairs."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from solver.budget import spend
from solver.knowledge import Knowledge
from solver.masks import cards_in
from solver.model import Fact, holds, lacks

MAX_NODES = 150  # past this the counter is the quicker way to the answer


def possible(known: Knowledge) -> bool:
    pending = [known]
    for _ in range(MAX_NODES):
        if not pending:
            return False
        spend(3 * len(known.deck.kinds))
        node = pending.pop()
        hands = None if node.impossible or _overfull(node) else _share_out(node)
        if hands is None:
            continue
        fault = _fault(node, hands)
        if fault is None:
            return True
        pending += [node.learn([lacks(*fault)]), node.learn([holds(*fault)])]
    from solver.counter import Count  # and numpy, which most questions can do without

    return Count(known).deals > 0


def settled(known: Knowledge) -> bool:
    """Does at most one envelope fit?"""
    envelope = known.deck.envelope
    for kind in known.deck.kind_masks:
        cards = cards_in(known.may[envelope] & kind)
        fitting = (card for card in cards if possible(known.learn([holds(envelope, card)])))
        if len(list(islice(fitting, 2))) > 1:
            return False
    return True


def minimal_lines(base: Knowledge, by_line: Mapping[int, Sequence[Fact]]) -> list[int]:
    """Takes lines that leave no deal when added to `base`, and returns some that do so with none to
    spare. Halving (QuickXplain) takes a few questions per line kept, and favours the early
    lines."""

    def learn(known: Knowledge, lines: Iterable[int]) -> Knowledge:
        return known.learn(fact for line in lines for fact in by_line[line])

    def needed(known: Knowledge, lines: list[int], untested: bool) -> list[int]:
        if untested and not possible(known):
            return []
        if len(lines) <= 1:
            return lines
        early, late = lines[: len(lines) // 2], lines[len(lines) // 2 :]
        from_late = needed(learn(known, early), late, True)
        return needed(learn(known, from_late), early, bool(from_late)) + from_late

    return needed(base, sorted(by_line), True)


def _overfull(known: Knowledge) -> bool:
    """Has some hand more clauses with no card in common than it has space?"""
    for holder, clauses in enumerate(known.clauses):
        space, used = known.space(holder), 0
        for clause in clauses:
            if not clause & used:
                used |= clause
                space -= 1
        if space < 0:
            return True
    return False


def _share_out(known: Knowledge) -> list[int] | None:
    """Deals hands of the right sizes, heedless of clauses. An unsure holder may take a blank card
    of their own, and one more hand takes the blanks that are not needed."""
    deck, envelope = known.deck, known.deck.envelope
    wants = [may & ~held for may, held in zip(known.may, known.held, strict=True)]
    slots = [slot for kind in deck.kind_masks if (slot := wants[envelope] & kind)]
    spaces = [known.space(holder) for holder in range(envelope)] + [1] * len(slots)
    blanks = 0
    for holder in deck.unsure:
        wants[holder] |= (blank := 1 << len(deck.kinds) + holder)
        blanks |= blank
    spaces.append(len(deck.unsure) + len(deck.kinds) - sum(deck.sizes))
    hands, short = fill([*wants[:envelope], *slots, blanks], spaces)
    return None if short else [*hands[:envelope], sum(hands[envelope:-1]) | known.held[envelope]]


def _fault(known: Knowledge, hands: list[int]) -> tuple[int, int] | None:
    """Returns a holder and card to decide, from the tightest fact that the hands break."""
    broken = [
        (known.space(holder) * clause.bit_count(), holder, clause)
        for holder, clauses in enumerate(known.clauses)
        for clause in clauses
        if not clause & hands[holder]
    ]
    if broken:
        _, holder, cards = min(broken)
        clauses = known.clauses[holder]
        return holder, max(cards_in(cards), key=lambda card: sum(c >> card & 1 for c in clauses))
    if hands[-1] in known.barred:
        return known.deck.envelope, next(cards_in(hands[-1] & ~known.held[-1]))
    return None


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
