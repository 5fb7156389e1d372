"""The order in which the counter reads the cards. It decides the cost, never the result."""

from solver.knowledge import Knowledge
from solver.masks import cards_in


def sweep_order(known: Knowledge, cards: int) -> list[int]:
    """Greedily keep few clauses half read, and few hands half dealt, at any one time.

    The weights were tuned on the slowest positions of the benchmark.
    """
    envelope = known.deck.envelope
    clauses = [clause for unmet in known.clauses[:envelope] for clause in unmet]
    hands = [may & cards for may in known.may[:envelope]]
    clauses_of = {card: [c for c in clauses if c >> card & 1] for card in cards_in(cards)}
    hands_of = {card: [h for h in hands if h >> card & 1] for card in clauses_of}

    def cost(card: int) -> float:
        total = 0.0
        for clause in clauses_of[card]:
            unread = (clause & cards).bit_count()
            total += 0.3 if not clause & ~cards else -1.0 / unread**2
        for hand in hands_of[card]:
            unread = (hand & cards).bit_count()
            total += 0.3 + (0.5 if not hand & ~cards else 0.0) - 1.5 / unread
        return total

    order = []
    while cards:
        best = min(cards_in(cards), key=cost)
        order.append(best)
        cards ^= 1 << best
    return order
