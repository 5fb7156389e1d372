"""What is asked about an entry that is not whole."""

from notepad.actions.completing import Missing, NeedsAnswer
from notepad.common.language import Language
from notepad.game.entries import Suggestion
from notepad.game.setup import Setup
from notepad.log.writer import Spelt
from notepad.wording.echo import public_text
from notepad.wording.names import players


def known_so_far(say: Language, setup: Setup, question: NeedsAnswer) -> str:
    """The entry that the question is about, as far as others may read it."""
    entry = question.entry
    if question.missing is Missing.ASKER and isinstance(entry, Suggestion):
        return setup.listed(entry.cards)
    if question.missing in (Missing.ANSWER, Missing.RESULT):
        return say.of(Spelt(setup, entry, finished=False))
    return public_text(say, setup, entry)


def question_text(say: Language, setup: Setup, question: NeedsAnswer) -> str:
    """It names no card, so others may read it."""
    entry = question.entry
    if question.missing is Missing.RESULT:
        return say("Right or wrong?")
    if question.missing is Missing.ASKER:
        return say("Who asked?")
    if question.missing is Missing.ANSWER:
        return say("Who showed?")
    assert isinstance(entry, Suggestion)
    if question.player is None:
        who = players(say, setup, (show.player for show in entry.overseen(setup)))
        return say(
            "Did you see the card that {who} showed {asker}?",
            who=who,
            asker=setup.players[entry.by],
        )
    if question.player == setup.me:
        return say("Which card did you show?")
    return say("Which card did {who} show?", who=setup.players[question.player])
