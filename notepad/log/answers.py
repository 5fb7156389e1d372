"""The grammar of what follows a suggestion's three cards."""

from collections.abc import Iterator
from typing import NamedTuple

from notepad.language import t
from notepad.log.entries import Named, Show, Suggestion
from notepad.log.scanner import NO_ME, NOBODY, Scanner, Slot
from notepad.log.setup import Setup
from notepad.text import DASH, UNKNOWN

_MISSED = "missed"


class Part(NamedTuple):
    verb: str  # "shows", "skipped", "passes" or "missed"
    who: int = NOBODY
    card: int | None = None


Answer = tuple[Part, ...]


class Answers:
    """Every way to read the rest of a line as the answer to one suggestion."""

    def __init__(self, scanner: Scanner, by: int, named: Named) -> None:
        self.scan, self.named = scanner, named
        self.others = scanner.setup.after(by)
        self._read: dict[tuple[int, bool, bool], list[Answer]] = {}

    def read(self, at: int, answered: bool = False, needs_verb: bool = False) -> list[Answer]:
        """`needs_verb`: in "Bob shows Plum", Plum is no player unless a verb follows."""
        key = at, answered, needs_verb
        if key not in self._read:
            found: list[Answer] = [()] if at == self.scan.end else []
            for start in [at, *self.scan.keyword(at, "and", False)]:
                strict = needs_verb and start == at and not self._separated(at)
                for parts, end, bare_verb in self._parts(start, answered, strict):
                    done = answered or parts[0].verb in ("shows", _MISSED)
                    found += [parts + rest for rest in self.read(end, done, bare_verb)]
                    self.scan.check_few(found)
            self._read[key] = found
        return self._read[key]

    def _separated(self, at: int) -> bool:
        return at < self.scan.end and self.scan.words[at].separated

    def _parts(self, at: int, answered: bool, strict: bool) -> Iterator[tuple[Answer, int, bool]]:
        scan = self.scan
        if scan.is_mark(at, DASH):
            yield (Part("shows"),), at + 1, False
        if scan.is_mark(at, UNKNOWN):
            yield (Part(_MISSED),), at + 1, False
        more = self.others if scan.setup.everyone else []
        for who, end in scan.holders(at, more if answered else [*self.others, NOBODY]):
            if who not in scan.setup.seats and who not in (NOBODY, NO_ME):
                continue
            if not strict:
                yield from self._showing(who, end, False)
            for after_verb in scan.keyword(end, "shows"):
                yield from self._showing(who, after_verb, True)
            groups: list[tuple[tuple[int, ...], int]] = [((who,), end)]
            for group, group_end in groups:
                for verb in ("skipped", "passes", "shows")[: 2 + (len(group) > 1)]:
                    for after_verb in scan.keyword(group_end, verb, verb == "skipped"):
                        yield tuple(Part(verb, member) for member in group), after_verb, False
                if not strict:
                    groups += self._joined(group, group_end)
                    scan.check_few(groups)

    def _joined(self, group: tuple[int, ...], at: int) -> Iterator[tuple[tuple[int, ...], int]]:
        """ "Bob, Cy and Dee", ready for one verb."""
        if at < self.scan.end:
            for start in [at, *self.scan.keyword(at, "and", False)]:
                for who, end in self.scan.holders(start, ()):
                    if who in self.others and who not in group:
                        yield (*group, who), end

    def _showing(self, who: int, at: int, said: bool) -> Iterator[tuple[Answer, int, bool]]:
        scan = self.scan
        unseen = (Part("shows", who),)
        if said or not scan.keyword(at, "and", False):  # "Bob and ..." waits for its verb
            yield unseen, at, said
        for end in scan.keyword(at, "a card", False) if said else ():
            yield unseen, end, False
        if who != NOBODY:
            if self._is_unseen_mark(at):
                yield unseen, at + 1, False
            for card, end in scan.cards(at, Slot.SECRET_CARD, self.named):
                yield (Part("shows", who, card),), end, False

    def _is_unseen_mark(self, at: int) -> bool:
        """ "Dee shows ?", but not "Dee?", nor where a further answer could have been missed."""
        if self.scan.setup.everyone or not self.scan.is_mark(at, UNKNOWN) or self._separated(at):
            return False
        before, mark = self.scan.words[at - 1 : at + 1]
        return mark.start > before.start + len(before.typed)


def suggestion_of(setup: Setup, by: int, named: Named, answer: Answer) -> Suggestion:
    order = {player: place for place, player in enumerate(setup.after(by))}
    parts = sorted((p for p in answer if p.who in order), key=lambda part: order[part.who])
    shows = tuple(Show(part.who, part.card) for part in parts if part.verb == "shows")
    skipped = tuple(part.who for part in parts if part.verb == "skipped")
    heard = any(part.verb == "shows" for part in answer)
    return Suggestion(by, named, shows if heard else None, skipped)


def is_complete(answer: Answer) -> bool:
    return any(part.verb in ("shows", _MISSED) for part in answer)


def no_me() -> str:
    return t("this log has no `me` header, so name the player")


def objection(setup: Setup, suggestion: Suggestion, answer: Answer) -> str | None:
    """Why no table could have seen this answer."""
    outcomes = [part for part in answer if part.verb in ("shows", _MISSED)]
    players = [part.who for part in answer if part.who != NOBODY]
    if NO_ME in players:
        return no_me()
    if suggestion.by in players:
        return t("{name} cannot answer their own suggestion", name=setup.players[suggestion.by])
    if twice := [player for player in players if players.count(player) > 1]:
        return t("'{name}' is named twice", name=setup.players[twice[0]])
    if any(part.who == NOBODY and (part not in outcomes or outcomes[1:]) for part in answer):
        return t("`nobody` and `?` must be the whole answer")
    if outcomes[1:] and not setup.everyone:
        return t("only one player shows, unless the header says `answers: everyone`")
    for _, card in suggestion.shows or ():
        if card is not None and suggestion.cards[setup.cards[card].kind] not in (card, None):
            return t(
                "{card} was shown but not suggested; the cards were {cards}",
                card=setup.cards[card].name,
                cards=setup.listed(suggestion.cards),
            )
    passers = suggestion.passers(setup)
    for part in answer:
        if part.verb == "passes" and outcomes and part.who not in passers:
            return t(
                "by the seating, {name} was not asked; `{name} lacks ...` records a pass alone",
                name=setup.players[part.who],
            )
    return None
