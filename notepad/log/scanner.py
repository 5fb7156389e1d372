"""Match the words of one line, and remember how far matching got and what would have fitted."""

from collections.abc import Container, Iterable, Iterator, Sequence, Sized
from enum import Enum

from notepad.errors import BadInput
from notepad.language import all_of, any_of, t
from notepad.log import vocabulary
from notepad.log.lexicon import Lexicon, Standing, alike
from notepad.log.setup import Setup
from notepad.text import Word, printable

# Meanings in the lexicon of holders, beside the holders' own numbers.
NOBODY, NO_ME, NO_PILE = -1, -2, -3
MAX_READINGS = 300
_NEAR_ENOUGH = 0.6


class Slot(Enum):
    PLAYER = "player"
    CARD = "card"
    SECRET_CARD = "secret card"  # one that was shown or is in a hand
    KEYWORD = "keyword"


class Names:
    """The lexicons of one game."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.cards, self.holders = Lexicon(), Lexicon()
        for number, card in enumerate(setup.cards):
            for name in card.names:
                self.cards.add(number, name)
        for seat, name in enumerate(setup.players):
            self.holders.add(seat, name)
        meanings = {
            "me": NO_ME if setup.me is None else setup.me,
            "nobody": NOBODY,
            "envelope": setup.envelope,
            "pile": NO_PILE if setup.pile is None else setup.pile,
        }
        for word, meaning in meanings.items():
            usable = meaning >= NOBODY
            self.holders.add(meaning, word, Standing.NAME if usable else Standing.UNUSABLE)
            for synonym in vocabulary.SYNONYMS[word]:
                self.holders.add(meaning, synonym, Standing.SYNONYM if usable else Standing.SPARE)
        self.holders.add(meanings["me"], "meg", Standing.SPARE)  # also a name, and Megan's start

    def holder(self, meaning: int) -> str:
        unseated = {NOBODY: "nobody", NO_ME: "me", NO_PILE: "pile"}
        return unseated.get(meaning) or self.setup.holders[meaning]


class Scanner:
    def __init__(self, names: Names, words: Sequence[Word], longest: bool = True) -> None:
        self.names, self.setup, self.words = names, names.setup, words
        self.end = len(words)
        self._longest = longest
        self._keywords: dict[int, list[tuple[str, int]]] = {}
        self._cards: dict[int, list[tuple[int, int]]] = {}
        self.furthest = 0
        self.wanted: dict[Slot, dict[str, None]] = {}  # at `furthest`, as ordered sets
        self._vague: dict[int, list[str]] = {}  # place -> the several names that fit there

    def want(self, at: int, slot: Slot, options: Iterable[str]) -> None:
        if at > self.furthest:
            self.furthest, self.wanted = at, {}
        if at == self.furthest:
            self.wanted.setdefault(slot, {}).update(dict.fromkeys(options))

    def keyword(self, at: int, phrase: str, offered: bool = True) -> list[int]:
        """The places where this keyword, begun at `at`, may end."""
        self.want(at, Slot.KEYWORD, [phrase] if offered else [])
        if at not in self._keywords:
            self._keywords[at] = vocabulary.keywords.at(self.words, at)
        return [end for found, end in self._keywords[at] if found == phrase]

    def is_mark(self, at: int, mark: str) -> bool:
        return at < self.end and self.words[at].folded == mark

    def holders(self, at: int, offered: Iterable[int]) -> list[tuple[int, int]]:
        self.want(at, Slot.PLAYER, map(self.names.holder, offered))
        if at == self.end:
            return []
        found = self.names.holders.matches(self.words, at, self._longest)
        if len({holder for holder, _ in found}) > 1:
            self._vague[at] = [self.names.holder(holder) for holder in dict(found)]
        return found

    def past_fillers(self, at: int) -> list[int]:
        """`at`, and each place after it that "with the" and the like lead to."""
        places = [at]
        for place in places:
            if len(places) < 6:
                places += self.keyword(place, "the", False) + self.keyword(place, "and", False)
        return places

    def cards(
        self, at: int, slot: Slot, offered: Container[int | None]
    ) -> Iterator[tuple[int, int]]:
        for place in self.past_fillers(at):
            every = enumerate(self.setup.cards)
            self.want(place, slot, (card.name for number, card in every if number in offered))
            if place < self.end:
                if place not in self._cards:
                    found = self._cards[place] = self.names.cards.matches(
                        self.words, place, self._longest
                    )
                    if len({card for card, _ in found}) > 1:
                        self._vague[place] = self.setup.names(dict(found))
                yield from self._cards[place]

    def card_lists(self, at: int, with_or: bool = False) -> list[tuple[int, ...]]:
        """Each way to read the rest of the line as one or more cards."""
        deck = range(len(self.setup.cards))
        read: dict[int, dict[tuple[int, ...], None]] = {at: {(): None}}
        for place in range(at, self.end + 1):
            if place in read:
                self.check_few(read[place])
                past_or = self.keyword(place, "or", False) if with_or and place > at else []
                for start in [place, *past_or]:
                    for card, end in self.cards(start, Slot.SECRET_CARD, deck):
                        longer = ((*cards, card) for cards in read[place])
                        read.setdefault(end, {}).update(dict.fromkeys(longer))
        return [cards for cards in read.get(self.end, ()) if cards]

    def check_few(self, readings: Sized) -> None:
        if len(readings) > MAX_READINGS:
            raise BadInput(t("this can be read in too many ways: {words}", words=self.vague()))

    def vague(self) -> str:
        doubts = [
            t("'{word}' may be {names}", word=self.words[at].typed, names=any_of(names))
            for at, names in sorted(self._vague.items())[:3]
        ]
        return all_of(doubts)

    def stuck(self) -> BadInput:
        """Why nothing could be read, and the nearest word that would have done."""
        slots = {
            Slot.PLAYER: t("a player"),
            Slot.CARD: t("a card"),
            Slot.SECRET_CARD: t("a card"),
        }
        wanted = [*dict.fromkeys(text for slot, text in slots.items() if self.wanted.get(slot))]
        wanted += [f"'{word}'" for word in self.wanted.get(Slot.KEYWORD, ())][:4]
        expected = any_of(wanted) or t("the end of the line")
        if self.furthest == self.end:
            return BadInput(t("the line stops early; expected {what}", what=expected))
        word = self.words[self.furthest]
        likeness, nearest = max(self._likenesses(word.folded), default=(0.0, ""))
        cause = t("cannot read '{word}'; expected {what}", word=word.typed, what=expected)
        if printable("\x1b") in word.typed:
            cause += ": " + t("take out the terminal's colour codes")
        elif likeness >= _NEAR_ENOUGH:
            cause += ": " + t("did you mean {word}?", word=nearest)
        elif players := self.wanted.get(Slot.PLAYER):
            cause += f" ({', '.join(players)})"
        return BadInput(cause)

    def _likenesses(self, typed: str) -> Iterator[tuple[float, str]]:
        offered = {option for options in self.wanted.values() for option in options}
        for likeness, card in self.names.cards.likeness(typed):
            if self.setup.cards[card].name in offered:
                yield likeness, self.setup.cards[card].name
        for likeness, holder in self.names.holders.likeness(typed):
            if self.names.holder(holder) in offered:
                yield likeness, self.names.holder(holder)
        for phrase in self.wanted.get(Slot.KEYWORD, ()):
            yield alike(typed, phrase), phrase
