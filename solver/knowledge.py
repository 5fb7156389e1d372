"""Facts boiled down to masks by a few cheap rules: the input of the counter and the search."""

from collections.abc import Iterable
from dataclasses import dataclass

from solver.model import Fact, Says, Table, mask_of


class _Clash(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Fits exactly the deals that its facts fit. It need not have noticed all that follows."""

    table: Table
    may: tuple[int, ...]  # per holder: not ruled out, `held` included
    held: tuple[int, ...]
    clauses: tuple[tuple[int, ...], ...]  # per holder: those not yet met, shortest first
    barred: tuple[int, ...]
    impossible: bool = False

    @staticmethod
    def of(table: Table, facts: Iterable[Fact] = ()) -> "Knowledge":
        holders = len(table.sizes)
        deck = (1 << len(table.kinds)) - 1
        clauses = ((),) * (holders - 1) + (table.kind_masks,)
        return Knowledge(table, (deck,) * holders, (0,) * holders, clauses, ()).learn(facts)

    def learn(self, facts: Iterable[Fact]) -> "Knowledge":
        if self.impossible:
            return self
        may, held = list(self.may), list(self.held)
        clauses = [set(own) for own in self.clauses]
        barred = set(self.barred)
        for says, holder, cards, _ in facts:
            if says is Says.LACKS:
                may[holder] &= ~mask_of(cards)
            elif says is Says.ONE_OF:
                clauses[holder].add(mask_of(cards))
            else:
                barred.add(mask_of(cards))
        try:
            _settle(self.table, may, held, clauses, barred)
        except _Clash:
            return Knowledge(self.table, self.may, self.held, self.clauses, (), impossible=True)
        return Knowledge(
            self.table,
            tuple(may),
            tuple(held),
            tuple(map(_strongest, clauses)),
            tuple(sorted(triple for triple in barred if not triple & ~may[-1])),
        )

    def room(self, holder: int) -> int:
        """How many of the holder's cards are still unknown."""
        return self.table.sizes[holder] - self.held[holder].bit_count()


def _settle(
    table: Table, may: list[int], held: list[int], clauses: list[set[int]], barred: set[int]
) -> None:
    """Apply the rules in place until none of them has anything to add."""
    deck = (1 << len(table.kinds)) - 1
    while True:
        before = may + held
        for holder, size in enumerate(table.sizes):
            may[holder], held[holder], clauses[holder] = _settle_hand(
                size, may[holder], held[holder], clauses[holder]
            )
        for kind in table.kind_masks:
            if chosen := held[-1] & kind:
                may[-1] &= ~kind | chosen & -chosen
        for triple in barred:
            rest = triple & ~held[-1]
            if not rest:
                raise _Clash
            if rest.bit_count() == 1:
                may[-1] &= ~rest
        once = twice = placed = 0
        for possible, hand in zip(may, held, strict=True):
            if placed & hand:
                raise _Clash
            twice |= once & possible
            once |= possible
            placed |= hand
        if once != deck:
            raise _Clash
        for holder, hand in enumerate(held):
            may[holder] &= hand | ~placed
            held[holder] |= may[holder] & ~twice
        if before == may + held:
            return


def _settle_hand(size: int, may: int, held: int, clauses: set[int]) -> tuple[int, int, set[int]]:
    unmet = {clause & may for clause in clauses if not clause & held}
    for clause in unmet:
        if not clause:
            raise _Clash
        if clause.bit_count() == 1:
            held |= clause
    room = size - held.bit_count()
    if room < 0 or held & ~may or may.bit_count() < size:
        raise _Clash
    if may.bit_count() == size:
        return may, may, unmet
    if room == 0:
        return held, held, unmet
    if room == 1:  # the last card must meet every clause
        for clause in unmet:
            if not clause & held:
                may &= clause | held
    return may, held, unmet


def _strongest(clauses: set[int]) -> tuple[int, ...]:
    """Drop each clause that a shorter one implies."""
    kept: list[int] = []
    for clause in sorted(clauses, key=lambda mask: (mask.bit_count(), mask)):
        if all(shorter & ~clause for shorter in kept):
            kept.append(clause)
    return tuple(kept)
