"""What is said in a practice game, and of a puzzle."""

from notepad.actions.practising import hints_taken
from notepad.common.language import Language
from notepad.game.entries import Difficulty, Suggestion, Walked
from notepad.game.game import Game
from notepad.game.setup import Setup


def grade_name(say: Language, grade: Difficulty) -> str:
    names = say("Easy"), say("Medium"), say("Hard")
    return dict(zip(Difficulty, names, strict=True))[grade]


def title_of(say: Language, game: Game) -> str:
    """Names a game in a list."""
    if game.puzzle:
        return f"{say('Puzzle')}: {grade_name(say, game.puzzle.grade)}"
    return ", ".join(game.setup.players) if game.is_real else say("Practice game")


def announced(say: Language, setup: Setup, asked: Suggestion) -> str:
    """Says a rival's turn aloud, with its answer if it has one yet."""
    cards = say.all_of(setup.names(asked.cards))
    said = say("{who} asks for {cards}.", who=setup.players[asked.by], cards=cards)
    if asked.shows is None:
        return said
    seats = [player for player, _ in asked.shows]
    answers = [
        say("You show") if p == say.you else say("{who} shows", who=setup.players[p]) for p in seats
    ]
    return " ".join([said, *(f"{answer}." for answer in answers or [say("Nobody shows")])])


def walk_text(say: Language, setup: Setup, walked: Walked) -> str:
    who, room = setup.players[walked.player], setup.cards[walked.room].name
    return say("{who} rolled {n}, and walks towards {room}.", who=who, n=walked.roll, room=room)


def puzzle_task(say: Language, game: Game) -> str:
    assert game.puzzle
    takes = {
        Difficulty.EASY: say("See who passed: they have none of the three."),
        Difficulty.MEDIUM: say("Who showed has one of the three. Count each hand, too."),
        Difficulty.HARD: say("Suppose that a card is in the envelope, and see what goes wrong."),
    }
    return f"{say('These turns and your hand prove the envelope.')} {takes[game.puzzle.grade]}"


def puzzle_solved(say: Language, game: Game) -> str:
    n = hints_taken(game)
    helped = say.count("Solved, with {n} hint.", "Solved, with {n} hints.", n)
    return helped if n else say("Solved, with no hint.")
