"""How the phone speaks: of turns in place of lines, and to the notepad's owner as "you"."""

import re
from collections.abc import Iterable

from notepad.common.errors import BadInput, ClueError
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.wording.prose import capitalised
from notepad.wording.turns import turns_named


class Addressing(Language):
    def __init__(self, say: Language, game: Game) -> None:
        super().__init__(say.code, say.texts, say.keywords)
        self.game, self.you = game, game.setup.me

    def lines(self, lines: Iterable[int]) -> str:
        return turns_named(self, self.game, lines)


def refusal_text(say: Language, refusal: ClueError) -> str:
    """Only of a file are the line and its text given."""
    if isinstance(refusal, BadInput) and refusal.source:
        return say.of(refusal.words)
    causes = [f.words for f in refusal.faults] if isinstance(refusal, BadInput) else [refusal.words]
    text = "\n".join(dict.fromkeys(capitalised(say.of(cause)) for cause in causes))
    return re.sub("`(.*?)`", lambda found: say("“{words}”", words=found[1]), text)
