"""Tell a title above the header from a line that was meant to say something about the game."""

from notepad.common.text import bare, key_of, words_of
from notepad.editions.cards import nicknames_of
from notepad.editions.shelf import SHIPPED
from notepad.game.setup import Setup
from notepad.languages import vocabulary
from notepad.log.syntax.body import body_of

_VERBS = {
    *("suggests", "accuses", "shows", "skipped", "passes", "reveals", "has one of", "lacks"),
    *("is away", "is back", "is out", "wins", "game over"),
}


def game_word_in(setup: Setup, line: str) -> str | None:
    """A card, a header's key, a verb, a rule or another box; or a player who has or does something.
    Names and everyday words alone, as in "A night out with Ann", make a title."""
    text = body_of(line)
    words, everyday = words_of(text), {*map(bare, vocabulary.listed("everyday"))}
    players = set(map(key_of, setup.players))
    names = {name for card in setup.cards for name in (*card.names, *nicknames_of(card))}
    names |= {box for box in SHIPPED.ids() if box not in ("classic", setup.edition)}
    named = {*map(key_of, (*names, *vocabulary.listed("game_words")))} - players
    after_a_player = False
    for at, word in enumerate(words):
        keys = {end: tuple(w.folded for w in words[at:end]) for end in range(at + 1, at + 5)}
        verbs = vocabulary.all_keywords.at(words, at)
        ends = [end for end, key in keys.items() if key in named and end <= len(words)]
        ends += [end for key, end in vocabulary.headers.at(words, at) if key not in ("me", "board")]
        ends += [end for _, end in vocabulary.board_rules.at(words, at) if end > at + 1]
        ends += [end for verb, end in verbs if verb in _VERBS]
        ends = [end for end in ends if end > at + 1 or bare(word.folded) not in everyday]
        ends += [end for verb, end in verbs if after_a_player and verb in (*_VERBS, "has")]
        if ends:
            return text[word.start : words[max(ends) - 1].end]
        after_a_player |= not players.isdisjoint(keys.values())
    return None
