"""How the phone and the prompt speak: of turns in place of lines, and to the notepad's owner as
"you"."""

import re
from collections.abc import Iterable

from notepad.common.errors import BadInput, ClueError
from notepad.common.language import Agreeing, Language
from notepad.game.game import Game
from notepad.languages import vocabulary
from notepad.wording.prose import capitalised, turns_named


class Addressing(Language):
    def __init__(self, say: Language, game: Game, you: int | None) -> None:
        super().__init__(say.code, say.catalogue, say.keywords)
        self.game, self.you = game, you

    def lines(self, lines: Iterable[int]) -> str:
        return turns_named(self, self.game, lines)


class ToStrangers(Addressing):
    """This is for the page that is sent round, whose reader may be anyone: nobody is "you"."""

    def __init__(self, say: Language, game: Game) -> None:
        super().__init__(say, game, None)


def in_turns(say: Language, game: Game) -> Addressing:
    """Speaks of that game's turns, to whomever `say` speaks."""
    return Addressing(say, game, say.you)


def reader_of(say: Language, game: Game) -> Agreeing:
    """Names whoever keeps this notepad: "you", but on a page for others that player's name."""
    if not isinstance(say, ToStrangers):
        return Agreeing(say("you"), "you")
    me = game.setup.me
    return Agreeing(say("an onlooker") if me is None else game.setup.players[me])


def for_anyone(say: Language, game: Game) -> Language:
    """In a review, players go by their names, unless a name is only "Me"."""
    if isinstance(say, ToStrangers):
        return ToStrangers(say, game)
    names, words = game.setup.players, vocabulary.listed("my_names")
    return Addressing(
        say, game, next((n for n, name in enumerate(names) if name.casefold() in words), None)
    )


def refusal_text(say: Language, refusal: ClueError) -> str:
    """Only of a file are the line and its text given."""
    if isinstance(refusal, BadInput) and refusal.source:
        return say.of(refusal.words)
    causes = [f.words for f in refusal.faults] if isinstance(refusal, BadInput) else [refusal.words]
    text = "\n".join(dict.fromkeys(capitalised(say.of(cause)) for cause in causes))
    return re.sub("`(.*?)`", lambda found: say("“{words}”", words=found[1]), text)
