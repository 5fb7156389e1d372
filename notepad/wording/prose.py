"""What is said, and in what tone. How a tone looks is for the front end."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from notepad.common.errors import quoted
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.log.tidy import assumption, long_form
from notepad.wording.turns import turn_aside


class Tone(Enum):
    PLAIN = auto()
    STRONG = auto()
    FAINT = auto()
    GOOD = auto()
    WARN = auto()
    BAD = auto()
    SOLVED = auto()
    EDIT = auto()  # a line as it would be, or now is
    NOTE = auto()  # the player's words


class Sentence(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN
    aside: str = ""  # matters less, and follows the text
    share: float | None = None  # may be drawn as a bar
    turn: int | None = None  # of a replay, which it may lead to


class Columns(NamedTuple):
    rows: Sequence[Sequence[str]]  # the first is the heading
    figures: tuple[int, ...] = ()  # the columns that hold numbers


Prose = list[Sentence | Columns]
GAP = Sentence()


def plain(texts: Iterable[str], tone: Tone = Tone.PLAIN) -> Prose:
    return [Sentence(text, tone) for text in texts]


def section(heading: str, sentences: Iterable[Sentence]) -> Prose:
    indented = (sentence._replace(text=f"  {sentence.text}") for sentence in sentences)
    return [GAP, Sentence(heading, Tone.STRONG), *indented]


def quotes(say: Language, game: Game, lines: Iterable[int]) -> Prose:
    """Each as it was read, and under that as it was typed, if that was not the long form."""
    prose: Prose = []
    for line in lines:
        turn = turn_aside(say, game, line)
        if assumed := assumption(game, line):
            typed = quoted(None, say("Typed: {text}", text=assumed.typed))
            prose += [
                Sentence(quoted(line, long_form(game, line)), aside=turn),
                Sentence(typed, Tone.WARN),
            ]
        else:
            prose.append(Sentence(quoted(line, game.text(line)), aside=turn))
    return prose


def capitalised(text: str, names: tuple[str, ...] = ()) -> str:
    """With a capital first letter, unless it opens with one of these names."""
    return text if text.startswith(names) else text[:1].upper() + text[1:]
