"""The grammar of several cards: a suggestion's three, and a list of any length."""

from collections.abc import Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from notepad.common.language import AllOf, AnyOf, Phrase, Sayable
from notepad.common.text import UNKNOWN
from notepad.editions.cards import ROOM
from notepad.editions.kinds import of_one_kind
from notepad.game.entries import Named
from notepad.game.setup import Setup
from notepad.languages import vocabulary
from notepad.languages.vocabulary import negations
from notepad.log.syntax import marks
from notepad.log.syntax.guesses import Mention, joined_list
from notepad.log.syntax.marks import Mark
from notepad.log.syntax.scanner import Scanner, Slot


class ThreeCards(NamedTuple):
    typed: Named  # in the order of the line
    end: int

    def by_kind(self, setup: Setup, keep: Container[int | None] = ()) -> Named:
        """Of two cards of a kind, the one to `keep` stays; else the one in that kind's place."""
        cards: list[int | None] = [None] * 3
        heard = [(at, card) for at, card in enumerate(self.typed) if card is not None]
        for _, card in sorted(
            heard,
            key=lambda placed: (
                placed[1] in keep,
                placed[0] == setup.cards[placed[1]].kind,
                -placed[0],
            ),
        ):
            cards[setup.cards[card].kind] = card
        return tuple(cards)

    def flaw(self, setup: Setup) -> Sayable | None:
        heard = [card for card in self.typed if card is not None]
        for kind in range(3):
            if len(same := [card for card in heard if setup.cards[card].kind == kind]) > 1:
                return of_one_kind(setup.kinds, kind, setup.names(same))
        return None


def triples(scan: Scanner, at: int, place: Mark = marks.BEFORE_GROUP) -> list[ThreeCards]:
    """Each way to read three cards from `at`; if any has no flaw, only those."""
    cards = scan.setup.cards
    partial = [ThreeCards((), at)]
    for _ in range(3):
        longer = []
        for typed, start in partial:
            kinds = {cards[card].kind for card in typed if card is not None}
            offered = [n for n, card in enumerate(cards) if card.kind not in kinds]
            found = scan.cards(start, place, Slot.CARD, offered)
            longer += [ThreeCards((*typed, card), end) for card, _, end in found]
            missed = (p for p in scan.past_fillers(start, place) if scan.is_sign(p, UNKNOWN, place))
            longer += [ThreeCards((*typed, None), p + 1) for p in missed]
        sound = [triple for triple in longer if not triple.flaw(scan.setup)]
        partial, place = list(dict.fromkeys(sound or longer[:1])), marks.FIELD
        scan.check_few(partial)
    return partial


class CardList(NamedTuple):
    cards: tuple[int, ...]
    end: int
    joined_by: frozenset[str] = frozenset()  # "and", "or"
    spans: tuple[tuple[int, int], ...] = ()  # where each card is named

    def flaw(self, setup: Setup) -> Sayable | None:
        twice = [card for card in self.cards if self.cards.count(card) > 1]
        return Phrase("'{name}' is named twice", name=setup.cards[twice[0]].name) if twice else None

    def run_together(self, scan: Scanner) -> list[int]:
        """The index of each card that only a space or a hyphen parts from the one before."""
        pairs = enumerate(pairwise(self.spans), 1)
        return [n for n, (a, b) in pairs if a[1] == b[0] and not scan.between(b[0]).strip(" -.")]


def card_lists(
    scan: Scanner,
    at: int,
    first: Mark,
    between: Mark,
    denied: Container[str] | None = None,
    slot: Slot = Slot.SECRET_CARD,
) -> list[CardList]:
    """Each way to read one or more cards from `at`, wherever they stop.

    `denied` are the words of a verb that says no: then "nor" may join the cards, and the verb's
    own negation may come again, as in "has no Plum and no Rope".
    """
    deck = range(len(scan.setup.cards))
    read: dict[int, dict[CardList, None]] = {at: {CardList((), at): None}}
    for here in range(at, scan.end + 1):
        scan.check_few(read.get(here, ()))
        place = first if here == at else between
        for start, joint in _joints(scan, here, place, here > at, denied) if here in read else ():
            for card, begin, end in scan.cards(start, place, slot, deck):
                if not _names_a_card(scan, begin, end):
                    continue
                if here == at and {*vocabulary.listed("prepositions")}.intersection(
                    scan.folded(at, begin)
                ):
                    continue  # "Bob got in the Kitchen"
                if here > at and _follows_me(scan, card, here, begin):
                    continue
                if any(
                    scan.cards_at(n) and scan.words[n + 1].separated for n in range(start, begin)
                ):
                    continue  # in "one of And, Rope", And may be meant as a card
                said_and = begin > start and scan.keyword(start, "and", place)
                for so_far in read[here]:
                    joined_by = so_far.joined_by | joint | ({"and"} if said_and else set())
                    spans = (*so_far.spans, (begin, end))
                    read.setdefault(end, {})[
                        CardList((*so_far.cards, card), end, joined_by, spans)
                    ] = None
    return [found for lists in read.values() for found in lists if found.cards]


def _follows_me(scan: Scanner, card: int, gap: int, begin: int) -> bool:
    """ "Bob has Plum, I Rope" is not about Bob's Rope; "Plum i hallen" is Norwegian for "in"."""
    for word in scan.words[gap:begin]:
        if word.folded in vocabulary.listed("my_initials"):
            capital = word.typed.isupper() and not scan.text.isupper()
            alone = begin == gap + 1 and not word.separated
            return capital or not alone or scan.setup.cards[card].kind != ROOM
    return False


def _joints(
    scan: Scanner, at: int, place: Mark, inside: bool, denied: Container[str] | None
) -> Iterator[tuple[int, set[str]]]:
    yield at, set()
    if not inside:
        return
    starts = [at]
    for end in scan.keyword(at, "or", place):
        starts.append(end)
        yield end, {"or"}
    if denied is not None:
        yield from ((end, set()) for end in scan.keyword(at, "<nor>", place))
        for start in [*starts, *scan.keyword(at, "and", place)] if scan.names.added_words else ():
            again = [w for w in scan.folded(start, start + 1) if w in negations() and w in denied]
            if again and scan.crosses(start, place):
                yield start + 1, set()


def _names_a_card(scan: Scanner, at: int, end: int) -> bool:
    """False for a negation, and for words that several cards share."""
    word = scan.words[at].folded
    if word in negations() and at + 1 == end < scan.end and not scan.words[end].separated:
        return any(word in words for words in scan.names.card_words)
    return not scan.names.is_shared(*scan.folded(at, end))


def doubt_of_title(scan: Scanner, found: CardList) -> Sayable | None:
    """ "rev green" among cards with no commas between them may be one card or two."""
    for card, (start, end) in zip(found.cards, found.spans, strict=True):
        others = scan.names.hidden_in(card, scan.folded(start, end))
        unparted = not found.cards[1:] or found.run_together(scan)
        if others and unparted and "." not in scan.between(start + 1):
            return Phrase(
                "'{text}' may be {card}, or {other} and {card}; put commas between the cards",
                text=scan.typed(start, end),
                card=scan.setup.cards[card].name,
                other=AnyOf(scan.setup.names(others)),
            )
    return None


def doubt_of_number(scan: Scanner, found: CardList) -> Sayable | None:
    """The reverse: words that were read as two cards, and may be one. So may a card and a small
    word that is also shorthand, where all the other cards are written out."""
    typed = [scan.typed(*span) for span in found.spans]
    mentions = [Mention(c, scan.folded(*s)) for c, s in zip(found.cards, found.spans, strict=True)]
    short = [text for text in typed if text not in scan.setup.names(found.cards)]
    stray = (
        short[0] if len(short) == 1 and short[0].casefold() in joined_list("shorthand") else None
    )
    for n in found.run_together(scan):
        owner = typed[n - 1].casefold().endswith(("'s", "s'"))  # "Bart's slingshot"
        if (
            owner
            or stray in typed[n - 1 : n + 1]
            or scan.names.guesses.may_be_one(*mentions[n - 1 : n + 1])
        ):
            return Phrase(
                "is '{text}' one card or two? If it is {cards}, put a comma between them",
                text=scan.typed(found.spans[n - 1][0], found.spans[n][1]),
                cards=AllOf(scan.setup.names(found.cards[n - 1 : n + 1])),
            )
    return None
