"""What I worked out myself, told so that a child can be proud of it."""

from notepad.analysis.marking import Find, Marking
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.game.jottings import Relevelled
from notepad.wording.addressing import reader_of
from notepad.wording.jottings import level_name, marked
from notepad.wording.prose import Sentence, Tone, capitalised

_LISTED = 3  # of what was missed, and of what was wrong


def levels_told(say: Language, game: Game) -> list[Sentence]:
    said = []
    for line, level in game.raisings:
        n, name = game.turn_at(line), level_name(say, level)
        text = say("The level was raised to {level} after turn {n}.", level=name, n=n)
        early = say("The level was raised to {level} during the game.", level=name)
        said.append(Sentence(text if n else early, Tone.WARN, turn=n))
    if not (game.setup.solves or any(isinstance(j, Relevelled) for j in game.jottings.values())):
        name = level_name(say, game.setup.level)
        said.append(Sentence(say("The notepad was kept at the level {level}.", level=name)))
    return said


def marks_told(say: Language, game: Game, marking: Marking) -> list[Sentence]:
    def fact(find: Find) -> str:
        return marked(say, game.setup, find.mark)

    said, who = [], reader_of(say, game)
    for find in marking.found:
        n, first = find.marked, find.provable
        if n is None or first is None or n < first:
            text = say.by(
                "Good hunch: {who} marked that {fact} before the log proved it.",
                who=who,
                fact=fact(find),
            )
        elif n == first:
            text = say.by("Sharp eyes: {who} saw at once that {fact}.", who=who, fact=fact(find))
        else:
            text = say.by(
                "Well found: {fact}. It was there from turn {first}, and {who} had it by turn {n}.",
                who=who,
                fact=fact(find),
                first=first,
                n=n,
            )
        said.append(Sentence(text, Tone.GOOD, turn=n))
    if marking.crosses:
        text = say.count("{n} cross was right.", "{n} crosses were right.", marking.crosses)
        said.append(Sentence(text, Tone.GOOD))
    for find in marking.missed[:_LISTED]:
        text = say(
            "One for next time: turn {n} showed that {fact}.", n=find.provable, fact=fact(find)
        )
        said.append(Sentence(text, turn=find.provable))
    for find in marking.wrong[:_LISTED]:
        text = say.by(
            "{who} marked that {fact}, but it turned out otherwise.", who=who, fact=fact(find)
        )
        said.append(Sentence(capitalised(text, game.setup.players), turn=find.marked))
    more = len(marking.missed[_LISTED:]), len(marking.wrong[_LISTED:])
    if any(more):
        text = say(
            "More that was hidden: {hidden}. More mix-ups: {wrong}.", hidden=more[0], wrong=more[1]
        )
        said.append(Sentence(text))
    if marking.unchecked:
        text = say.count(
            "{n} mark cannot be checked without the hands.",
            "{n} marks cannot be checked without the hands.",
            marking.unchecked,
        )
        said.append(Sentence(text))
    return said
