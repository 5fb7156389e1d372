"""The opt-in estimate from what the players chose to ask."""

from notepad.advice.habits import Hunch
from notepad.analysis.position import Position
from notepad.common.language import Language
from notepad.wording.prose import GAP, Columns, Prose, Sentence, Tone

_ENVELOPES_LISTED = 3


def hunch_prose(say: Language, position: Position, hunch: Hunch) -> Prose:
    setup = position.setup
    rows = [[say("In the envelope"), say("Exact"), say("Estimate")]]
    for card, estimate in enumerate(hunch.odds):
        if 0 < (exact := position.odds[card][setup.envelope]) < 1:
            rows.append([setup.cards[card].name, say.percent(exact), say.about(estimate)])
    for cards, estimate in hunch.solutions[:_ENVELOPES_LISTED] if not position.solved else ():
        rows.append(
            [setup.listed(cards), say.percent(position.chance_of(cards)), say.about(estimate)]
        )
    note = Sentence(
        say(
            "The estimate reads what the players asked. It proves nothing, "
            "and on recorded games between people it made no clear difference."
        ),
        Tone.FAINT,
    )
    return [Columns(rows, (1, 2)), note, GAP] if rows[1:] else []
