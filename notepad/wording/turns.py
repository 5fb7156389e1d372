"""Where in a game something happened, for a reader who does not have the log."""

from collections.abc import Iterable
from itertools import groupby

from notepad.common.language import Language
from notepad.game.game import Game


def step_of(game: Game, line: int) -> int:
    """A replay's steps are the deal (0), each turn, and then whatever was logged after the end."""
    if game.is_after_the_end(line):
        return game.turn_of[line] + 1
    return game.turn_of.get(line, 0)


def solved_step(game: Game, solved_at: int | None) -> int | None:
    return None if solved_at is None else step_of(game, solved_at)


def turns_named(say: Language, game: Game, lines: Iterable[int]) -> str:
    """As in "turns 2 and 5 to 9"."""
    lines = list(lines)
    header = [say("the set-up")] * any(line not in game.entries for line in lines)
    lines = [line for line in lines if line in game.entries]
    turns = sorted({game.turn_of[line] for line in lines if not game.is_after_the_end(line)})
    parts: list[str] = []
    for _, pairs in groupby(enumerate(turns), key=lambda pair: pair[1] - pair[0]):
        run = [str(turn) for _, turn in pairs]
        parts += [say("{first} to {last}", first=run[0], last=run[-1])] if run[3:] else run
    named = [say.count("turn {turns}", "turns {turns}", len(turns), turns=say.all_of(parts))]
    afterwards = [say("the cards shown afterwards")] * any(map(game.is_after_the_end, lines))
    return say.all_of(header + named * bool(turns) + afterwards)


def turn_aside(say: Language, game: Game, line: int) -> str:
    """To stand beside a line's number."""
    in_play = line in game.entries and not game.is_after_the_end(line)
    return f"({turns_named(say, game, [line])})" if in_play else ""


def step_title(say: Language, game: Game, line: int | None) -> str:
    if line is None:
        return say("The deal")
    if game.is_after_the_end(line):
        return say("After the game")
    return say("Turn {n}", n=game.turn_of[line])


def chance_text(say: Language, chance: float, estimated: bool = False) -> str:
    """In a sentence, with no signs to puzzle over."""
    text = say.about(chance) if estimated else say.percent(chance)
    return {"<1%": say("under 1%"), ">99%": say("over 99%")}.get(text, text)
