"""What is known about one card or one cell, and why."""

from collections.abc import Iterator
from dataclasses import dataclass

from notepad.analysis.narration import has, has_not
from notepad.analysis.one_of import open_facts
from notepad.analysis.position import Position, position_of
from notepad.analysis.proofs import Proofs
from notepad.analysis.timeline import timeline_of
from notepad.language import all_of, any_of, percent, sentence, t
from notepad.log.game import Game

_MOVERS = 3
_LEAST_MOVE = 0.005


@dataclass(frozen=True, slots=True)
class Why:
    card: int
    holder: int | None  # the card's, if proved
    cell: int | None  # the holder asked about
    odds: tuple[float, ...]
    headline: str
    lines: tuple[int, ...]  # of the proof; none for what is still open
    steps: tuple[str, ...]
    movers: tuple[int, ...] = ()  # the lines that moved open odds most

    @property
    def proved(self) -> bool:
        return self.holder is not None or (self.cell is not None and self.odds[self.cell] == 0)


def why(game: Game, card: int, cell: int | None = None) -> Why:
    setup, position = game.setup, position_of(game)
    holder, odds = position.placed.get(card), position.odds[card]
    asked = holder if cell is None else cell
    if asked is not None and odds[asked] in (0, 1):
        held = odds[asked] == 1
        proof = Proofs(game).of_cell(card, asked, held)
        claim = has(setup, asked, [card]) if held else has_not(setup, [asked], [card])
        return Why(
            card, holder, cell, odds, t("Proved: {fact}.", fact=claim), proof.lines, proof.told
        )
    movers = _movers(game, card, cell)
    headline = t("{card} is still open.", card=setup.cards[card].name)
    steps = (
        t("The odds: {odds}.", odds=_odds(position, card)),
        *movers.values(),
        *_ways_to_settle(game, position, card),
    )
    return Why(card, None, cell, odds, headline, (), steps, tuple(sorted(movers)))


def _places(position: Position, card: int) -> list[int]:
    row = position.odds[card]
    return sorted((h for h, chance in enumerate(row) if chance), key=lambda h: -row[h])


def _odds(position: Position, card: int) -> str:
    row, called = position.odds[card], position.setup.called
    return ", ".join(f"{called(h)} {percent(row[h])}" for h in _places(position, card))


def _movers(game: Game, card: int, cell: int | None) -> dict[int, str]:
    moves = []
    for moment in timeline_of(game).moments:
        then, now = moment.before.odds[card], moment.after.odds[card]
        shifts = [abs(a - b) for a, b in zip(then, now, strict=True)]
        holder = shifts.index(max(shifts)) if cell is None else cell
        text = t(
            "Line {line} moved {who} from {then} to {now}.",
            line=moment.line,
            who=game.setup.called(holder),
            then=percent(then[holder]),
            now=percent(now[holder]),
        )
        moves.append((-shifts[holder], moment.line, text))
    return {line: text for move, line, text in sorted(moves)[:_MOVERS] if -move >= _LEAST_MOVE}


def _ways_to_settle(game: Game, position: Position, card: int) -> Iterator[str]:
    setup, places = game.setup, _places(position, card)
    name = setup.cards[card].name
    players = [setup.players[holder] for holder in sorted(places) if holder in setup.seats]
    if len(players) == len(places):
        yield t(
            "It is settled when {who} shows it, or all but one of them pass on it.",
            who=any_of(players),
        )
    elif players:
        yield t("It is settled when {who} shows it.", who=any_of(players))
    if players and len(places) == len(players) + 1:
        rest = next(holder for holder in places if holder not in setup.seats)
        yield t(
            "With a pass on it from {who}, {fact}.",
            who=all_of(players),
            fact=has(setup, rest, [card]),
        )
    if setup.pile in places:
        yield t("It may lie face down: a look at the pile would tell.")
    for fact in open_facts(game, position):
        if card in fact.cards and len(fact.cards) == fact.n + 1:
            others = [other for other in fact.cards if other != card]
            yield t(
                "If {who} turns out to lack {cards}, {fact}.",
                who=setup.called(fact.holder),
                cards=any_of(setup.names(others)),
                fact=has(setup, fact.holder, [card]),
            )
    # Nobody else can show a card that is mine or in the envelope.
    quiet = {
        c
        for c, holder in position.placed.items()
        if holder == setup.me or holder not in setup.seats
    }
    fillers = [quiet & set(setup.of_kind(k)) for k in range(3) if k != setup.cards[card].kind]
    if players and all(fillers) and setup.me is not None:
        cards = setup.listed(sorted([card, *map(min, fillers)]))
        yield sentence(t("suggest {cards}: only {card} can be shown.", cards=cards, card=name))
