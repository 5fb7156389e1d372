"""A replay as JSON."""

from notepad.actions.replaying import Replay
from notepad.advice.review import Review
from notepad.analysis.timeline import Summary
from notepad.common.language import Language
from notepad.exports.advice import idea_json
from notepad.exports.values import Json, figure, holder_name
from notepad.game.setup import Setup
from notepad.wording.names import stated


def replay_json(say: Language, replay: Replay) -> Json:
    timeline, review, game, setup = replay.timeline, replay.review, replay.game, replay.game.setup
    steps = [
        {
            "line": moment.line,
            "turn": game.turn_of[moment.line],
            "deals": figure(moment.after.deals),
            "proved": {setup.cards[c].name: setup.holders[h] for c, h in moment.proved.items()},
            "envelopes": len(moment.after.solutions),
            "bits": moment.bits,
            "envelope_bits": moment.envelope_bits,
        }
        for moment in timeline.moments
        if not moment.left_out
    ]
    race = {
        setup.players[lane.seat]: lane.left() for lane in replay.lanes() if lane.seat is not None
    }
    return {
        "steps": steps,
        "solved_at": timeline.solved_at,
        "review": _review(say, setup, review, timeline.broken_at) | {"race": race},
        "left_out": {
            "steps": timeline.left_out,
            "suggestions": list(review.choices_left_out),
            "could_have_won": [setup.players[player] for player in review.chances_left_out],
        },
    }


def _review(say: Language, setup: Setup, review: Review, broken_at: int | None) -> Json:
    return {
        "turns_after": review.turns_after,
        "told_most": [moment.line for moment in review.telling],
        "best": review.best.line if review.best else None,
        "weakest": review.weakest.line if review.weakest else None,
        "suggestions": [
            {
                "line": c.line,
                "played": idea_json(say, setup, c.played),
                "advised": idea_json(say, setup, c.advised),
                "in_that_room": idea_json(say, setup, c.in_that_room),
            }
            for c in review.choices
        ],
        "accusations": [
            {
                "line": line,
                "player": setup.players[e.by],
                "right": e.right,
                "probability": None if p is None else figure(p),
            }
            for line, e, p in review.accusations
            if broken_at is None or line < broken_at
        ],
        "could_have_won": [
            c._asdict() | {"player": setup.players[c.player]}
            for c in review.chances
            if review.compares
        ],
        "unknown_hands": [setup.players[player] for player in review.unknown_hands],
        "misfits": [
            {"line": line, "reason": stated(say, setup, truths)}
            for line, truths in review.misfits.items()
        ],
    }


def summary_json(say: Language, summary: Summary) -> Json:
    game = summary.game
    return {
        "file": summary.source,
        "players": game and list(game.setup.players),
        "entries": game and len(game.entries),
        "solved_at": summary.solved_at,
        "winner": game and holder_name(game.setup, game.winner),
        "error": summary.trouble and say.of(summary.trouble.words),
    }
