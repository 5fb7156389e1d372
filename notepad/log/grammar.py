"""Read one line as an entry: find every reading, and take it only if there is just one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from notepad.editions.cards import ROOM, kind_titles
from notepad.errors import BadInput
from notepad.language import all_of, number, t
from notepad.limits import MAX_LINE, MAX_WORDS
from notepad.log import answers
from notepad.log.entries import Accusation, Entry, GameOver, Named, Presence, Statement, Verb
from notepad.log.scanner import NO_ME, NO_PILE, NOBODY, Names, Scanner, Slot
from notepad.log.setup import Setup
from notepad.log.writer import entry_text
from notepad.text import UNKNOWN, Word, key_of, tidy, words_of

_BULLET = re.compile(r"\s*(?:[*•◦▪·‣+>–—-]+\s+|[•◦▪·‣]|\(?\d+[.)](?!\d)\s*)")
_READINGS_LISTED = 8


class Unfinished(BadInput):
    """A suggestion without its answer, or an accusation without its result."""

    def __init__(self, cause: str, entry: Entry) -> None:
        super().__init__(cause)
        self.entry = entry


class Ambiguous(BadInput):
    pass


class _Reading(NamedTuple):
    entry: Entry
    objection: str | None = None
    finished: bool = True


def body_of(line: str, limit: int = MAX_LINE) -> str:
    """A line made tidy, without its comment or its bullet."""
    body = tidy(line).partition("#")[0]
    if len(body) > limit:
        raise BadInput(t("the line is past the limit of {n} characters", n=number(MAX_LINE)))
    bullet = _BULLET.match(body)
    return body[bullet.end() :] if bullet else body


class Grammar:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._names = Names(setup)
        self._entries: dict[str, Entry] = {}

    def entry(self, line: str, typed: bool = False) -> Entry:
        """`typed`: the line may yet go on, so a reading that lacks its answer competes too."""
        if line in self._entries and not typed:
            return self._entries[line]
        body = body_of(line)
        words = self._words(body)
        scanner = Scanner(self._names, words)
        readings = list(_readings(scanner))
        if not readings and not any(word.separated for word in words[:-1]):
            # In shorthand, "rev green" is two cards when it cannot be one.
            readings = list(_readings(Scanner(self._names, words, longest=False)))
        if not readings:
            raise scanner.stuck()
        reading = self._only(readings, body, typed)
        if not reading.finished:
            if isinstance(reading.entry, Accusation):
                raise Unfinished(t("was it `right` or `wrong`? Add that"), reading.entry)
            cause = t("the answer is missing: add who shows, `nobody`, or `?` if you missed it")
            raise Unfinished(cause, reading.entry)
        self._entries[line] = reading.entry
        return reading.entry

    def _only(self, readings: list[_Reading], body: str, typed: bool) -> _Reading:
        sound = list(dict.fromkeys(reading for reading in readings if not reading.objection))
        objected = [r for r in readings if r.objection and (r.finished or not sound)]
        if not typed:
            sound = [reading for reading in sound if reading.finished] or sound
        if not sound:
            raise BadInput(objected[0].objection or "")
        texts = {self.spelt(reading.entry, reading.finished): reading for reading in sound}
        if body.strip() in texts:  # what the program wrote means what it meant then
            return texts[body.strip()]
        if len(texts) > 1:
            listed = [f"  {text}" for text in texts][:_READINGS_LISTED]
            listed += ["  …"] * (len(texts) > _READINGS_LISTED)
            cause = t("this can be read in {n} ways; type a little more:", n=len(texts))
            raise Ambiguous("\n".join([cause, *listed]))
        return sound[0]

    def spelt(self, entry: Entry, finished: bool) -> str:
        text = entry_text(self.setup, entry)
        if finished:
            return text
        return text.removesuffix("?").removesuffix("wrong") + "…"

    def _words(self, body: str) -> list[Word]:
        words = words_of(body)
        if len(words) > MAX_WORDS:
            raise BadInput(t("the line is past the limit of {n} words", n=MAX_WORDS))
        numbered = words[1:] and words[0].folded.isdigit()
        return words[1:] if numbered and not self._names.holders.matches(words, 0, True) else words

    def cards(self, text: str) -> tuple[int, ...]:
        """A list of different cards, in the order given."""
        scanner = Scanner(self._names, self._words(tidy(text)))
        lists = scanner.card_lists(0)
        if not lists:
            raise scanner.stuck()
        if lists[1:]:
            raise Ambiguous(scanner.vague() or t("put commas between the cards"))
        if twice := _twice(self.setup, lists[0]):
            raise BadInput(twice)
        return lists[0]

    def card(self, text: str) -> int:
        card, *more = self.cards(text)
        if more:
            raise BadInput(t("name just one card"))
        return card

    def rooms(self, text: str) -> tuple[int, ...]:
        rooms = self.setup.of_kind(ROOM)
        only_rooms = replace(self.setup, cards=tuple(self.setup.cards[room] for room in rooms))
        return tuple(rooms[index] for index in Grammar(only_rooms).cards(text))

    def triple(self, text: str) -> tuple[int, ...]:
        """One card of each kind, given in any order."""
        scanner = Scanner(self._names, self._words(tidy(text)))
        found = [(c, flaw) for c, flaw, end in _triples(scanner, 0) if end == scanner.end]
        sound = {cards for cards, flaw in found if not flaw and None not in cards}
        if len(sound) > 1:
            raise Ambiguous(scanner.vague())
        if not sound and not found and scanner.furthest < scanner.end:
            raise scanner.stuck()
        if not sound:
            raise BadInput(t("name one suspect, one weapon and one room"))
        return tuple(card for card in sound.pop() if card is not None)

    def holder(self, text: str, players_only: bool = False) -> int:
        allowed = self.setup.seats if players_only else range(len(self.setup.holders))
        words = self._words(tidy(text))
        if self.setup.face_up and [word.folded for word in words] == ["face", "up"]:
            return self.setup.holders.index("face up")
        scanner = Scanner(self._names, words)
        whole = {who for who, end in scanner.holders(0, allowed) if end == scanner.end}
        found = whole.intersection(allowed)
        if len(found) > 1:
            raise Ambiguous(scanner.vague())
        if not found:
            raise BadInput(answers.no_me()) if NO_ME in whole else scanner.stuck()
        return found.pop()

    def players(self, text: str) -> list[int]:
        """With commas between them, or, if each is one word, spaces."""
        names = text.split(",") if "," in text else text.split()
        return [self.holder(name, players_only=True) for name in names]

    def cell(self, text: str) -> tuple[int, int | None]:
        """A card, and perhaps a holder after it."""
        found: set[tuple[int, int | None]] = set()
        for word in words_of(text := tidy(text))[1:]:
            with suppress(BadInput):
                found.add((self.card(text[: word.start]), self.holder(text[word.start :])))
        try:
            return self.card(text), None
        except BadInput:
            if len(found) != 1:
                raise
        return found.pop()

    def next_words(self, start_of_line: str) -> dict[Slot, list[str]]:
        """What could follow, for completion."""
        with suppress(BadInput):
            scanner = Scanner(self._names, self._words(body_of(start_of_line)))
            list(_readings(scanner))
            if scanner.furthest == scanner.end:
                return {slot: list(options) for slot, options in scanner.wanted.items()}
        return {}

    def opens_entry(self, line: str) -> bool:
        """Does it start with a player and go on as an entry would, whatever is wrong later?"""
        words = words_of(body_of(line))[:MAX_WORDS]
        scanner = Scanner(self._names, words)
        list(_readings(scanner))
        after_name = max((end for _, end in scanner.holders(0, ())), default=0)
        if not after_name or after_name == len(words):
            return False
        goes_on = scanner.furthest > max(scanner.past_fillers(after_name))
        name = tuple(word.folded for word in words[:after_name])
        whole_name = name in map(key_of, self.setup.players)
        in_company = any(scanner.holders(at, ()) for at in range(after_name, len(words)))
        alone = whole_name and not in_company  # "Bob is awya", but not "Ann and Bob play Clue"
        return goes_on or alone or bool(self._cards_in(words[after_name:], 3))

    def names_cards(self, line: str) -> bool:
        return len(self._cards_in(words_of(body_of(line)), 4)) > 1

    def _cards_in(self, words: list[Word], letters: int) -> set[int]:
        long_enough = (at for at, word in enumerate(words) if len(word.folded) >= letters)
        return {c for at in long_enough for c, _ in self._names.cards.matches(words, at, True)[:1]}


@lru_cache(maxsize=8)
def grammar_of(setup: Setup) -> Grammar:
    return Grammar(setup)


def _readings(scan: Scanner) -> Iterator[_Reading]:
    setup = scan.setup
    if scan.end in scan.keyword(0, "game over", False):
        yield _Reading(GameOver())
    others = [NOBODY, setup.envelope, *([] if setup.pile is None else [setup.pile])]
    for who, at in scan.holders(0, [*setup.seats, *others]):
        if who in (NO_ME, NO_PILE):
            cause = t("this game has no `face down` header, so there is no pile")
            yield _Reading(GameOver(), answers.no_me() if who == NO_ME else cause)
            continue
        if who in setup.seats:
            yield from _turns(scan, who, at)
        yield from _statements(scan, who, at)


def _turns(scan: Scanner, who: int, at: int) -> Iterator[_Reading]:
    for start in [at, *scan.keyword(at, "suggests")]:
        for named, flaw, end in _triples(scan, start):
            for answer in answers.Answers(scan, who, named).read(end):
                entry = answers.suggestion_of(scan.setup, who, named, answer)
                objection = flaw or answers.objection(scan.setup, entry, answer)
                yield _Reading(entry, objection, answers.is_complete(answer))
    for start in scan.keyword(at, "accuses"):
        for named, flaw, end in _triples(scan, start):
            if end == scan.end:
                yield _Reading(Accusation(who, named, False), flaw, finished=False)
            for result in ("wrong", "right"):
                if scan.end in scan.keyword(end, result):
                    yield _Reading(Accusation(who, named, result == "right"), flaw)
    for phrase in ("is away", "is back"):
        if scan.end in scan.keyword(at, phrase):
            yield _Reading(Presence(who, phrase == "is away"))


def _statements(scan: Scanner, who: int, at: int) -> Iterator[_Reading]:
    for verb in [Verb.HAS] if who == NOBODY else Verb:
        for start in scan.keyword(at, verb.value):
            without_or = scan.card_lists(start)
            for cards in (
                without_or if verb is Verb.REVEALS else scan.card_lists(start, with_or=True)
            ):
                either = verb is Verb.HAS and who != NOBODY and cards not in without_or
                entry = Statement(
                    None if who == NOBODY else who, Verb.ONE_OF if either else verb, cards
                )
                yield _Reading(entry, _twice(scan.setup, cards))


def _triples(scan: Scanner, at: int) -> list[tuple[Named, str | None, int]]:
    """(cards by kind, what is wrong with them, end); if any are sound, only those."""
    cards = scan.setup.cards
    partial: list[tuple[tuple[int | None, ...], int]] = [((), at)]
    for _ in range(3):
        longer: list[tuple[tuple[int | None, ...], int]] = []
        for named, place in partial:
            kinds = {cards[card].kind for card in named if card is not None}
            offered = [n for n, card in enumerate(cards) if card.kind not in kinds]
            longer += [((*named, card), end) for card, end in scan.cards(place, Slot.CARD, offered)]
            missed = (p for p in scan.past_fillers(place) if scan.is_mark(p, UNKNOWN))
            longer += [((*named, None), p + 1) for p in missed]
        sound = [(named, end) for named, end in longer if not _clash(scan.setup, named)]
        partial = list(dict.fromkeys(sound or longer[:1]))
        scan.check_few(partial)
    found = []
    for named, end in partial:
        by_kind = {cards[card].kind: card for card in named if card is not None}
        found.append((tuple(by_kind.get(k) for k in range(3)), _clash(scan.setup, named), end))
    return found


def _clash(setup: Setup, named: Named) -> str | None:
    heard = [card for card in named if card is not None]
    for kind in range(3):
        if len(same := [card for card in heard if setup.cards[card].kind == kind]) > 1:
            return t(
                "{cards} are among the {kind}; name one suspect, one weapon and one room",
                cards=all_of(setup.names(same)),
                kind=kind_titles()[kind].lower(),
            )
    return None


def _twice(setup: Setup, cards: tuple[int, ...]) -> str | None:
    repeated = [card for card in cards if cards.count(card) > 1]
    return t("'{name}' is named twice", name=setup.cards[repeated[0]].name) if repeated else None
