"""What a word must be to count as a card where nothing else checks it.

A suggestion needs one card of each kind, which catches a stray word. A list after `has` needs
nothing, so any word that starts like a card would become a fact.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from notepad.common.text import bare, key_of
from notepad.editions.cards import SUSPECT, nicknames_of
from notepad.game.setup import Setup
from notepad.languages import vocabulary


class Mention(NamedTuple):
    card: int
    words: tuple[str, ...]  # as typed, folded


def _joined(names: Iterable[str]) -> set[str]:
    return {bare("".join(key_of(name))) for name in names}


@vocabulary.cached
def joined_list(name: str) -> set[str]:
    return _joined(vocabulary.listed(name))


_LATER = {"leaves", "gets", "no cards"}  # released logs may have a card that starts like these


@vocabulary.cached
def small_words() -> set[str]:
    """The keywords of one word, and the everyday words."""
    tables = vocabulary.all_keywords, vocabulary.holders, vocabulary.added_holders
    forms = [
        form for table in tables for phrase in {*table} - _LATER for form in table.forms(phrase)
    ]
    forms += vocabulary.listed("everyday") + vocabulary.listed("me_or_a_name")
    words = {key[0] for key in map(key_of, forms) if len(key) == 1} | vocabulary.negations()
    return words - joined_list("shorthand")


class Guesses:
    def __init__(self, setup: Setup) -> None:
        self._cards, self._players = setup.cards, setup.players
        self._names = [_joined(card.names) for card in setup.cards]
        self._player_words = {bare(word) for name in setup.players for word in key_of(name)}

    @cached_property
    def _nicknames(self) -> list[set[str]]:
        return [_joined(nicknames_of(card)) for card in self._cards]

    @cached_property
    def _players_are_pawns(self) -> bool:
        """As in a game between Red, Blue and Green."""
        names = set().union(*self._names, *self._nicknames)
        return 2 * len(_joined(self._players) & names) > len(self._players)

    def is_named(self, mention: Mention) -> bool:
        """By a whole name that the box prints."""
        return bare("".join(mention.words)) in self._names[mention.card]

    def is_nicknamed(self, mention: Mention) -> bool:
        return bare("".join(mention.words)) in self._nicknames[mention.card]

    def earned(self, mention: Mention, initials_too: bool = True, checked: bool = False) -> bool:
        """Is it more than players' names and small words that happen to start like the card?
        Small words will do where the mention is `checked` in some other way."""
        if self.is_named(mention):
            return True
        players = {
            word
            for word in mention.words
            if bare(word) in self._player_words and (word[1:] or initials_too)
        }
        if self.is_nicknamed(mention):
            return len(players) < len(mention.words) or self._players_are_pawns
        small = () if checked else small_words()
        first, last = (w in players or w in small for w in (mention.words[0], mention.words[-1]))
        opens = any(key_of(name)[0] == mention.words[0] for name in self._cards[mention.card].names)
        return not last and (opens or not first)  # "great hal" is the Great Hall

    def may_be_one(self, first: Mention, second: Mention) -> bool:
        """Side by side, may they as well be one card's name, as in Dining Hall or Miss Plum?"""
        if bare("".join(first.words + second.words)) in joined_list("compounds"):
            return True
        parts = [mention for mention in (first, second) if self._is_part_of_name(mention)]
        if self._cards[first.card].kind == self._cards[second.card].kind:
            return bool(parts)
        opens = any(key_of(n)[0] == second.words[0] for n in self._cards[second.card].names)
        if opens and self.is_named(first) and self._cards[first.card].kind != SUSPECT:
            return False  # "candlestick living" is two cards, where "homer simpson" may be one
        return any(self._cards[m.card].kind != SUSPECT and not self.is_nicknamed(m) for m in parts)

    def _is_part_of_name(self, mention: Mention) -> bool:
        """Whole words, so no shorthand, and yet not the whole name."""
        words = {bare(word) for name in self._cards[mention.card].names for word in key_of(name)}
        return words.issuperset(map(bare, mention.words)) and not self.is_named(mention)
