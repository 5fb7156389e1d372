"""Findings as JSON objects and CSV. Scripts rely on these: keys may be added, never changed."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from notepad.editions.cards import KIND_KEYS
from notepad.editions.shelf import Edition
from notepad.log.setup import Setup

if TYPE_CHECKING:  # each command loads only the engines that it uses
    from notepad.advice.adviser import Advice, Idea
    from notepad.advice.reading import Hunch
    from notepad.advice.review import Review
    from notepad.analysis.one_of import OneOf
    from notepad.analysis.position import Position, Solution
    from notepad.analysis.proofs import Proof
    from notepad.analysis.repairs import Conflict
    from notepad.analysis.summary import Summary
    from notepad.analysis.timeline import Timeline
    from notepad.analysis.verdict import Verdict
    from notepad.analysis.why import Why
    from notepad.simulator.simulation import Standing

Json = dict[str, Any]
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def _plain(value: float) -> float:
    """Whole numbers that are exact are written as integers."""
    return int(value) if value == int(value) and value < 2**53 else value


def _odds(setup: Setup, row: Iterable[float]) -> Json:
    return dict(zip(setup.holders, map(_plain, row), strict=True))


def _solutions(setup: Setup, solutions: Iterable["Solution"]) -> list[Json]:
    return [{"cards": setup.names(cards), "probability": _plain(p)} for cards, p in solutions]


def _holder(setup: Setup, holder: int | None) -> str | None:
    return None if holder is None else setup.holders[holder]


def position_json(position: "Position", facts: Iterable["OneOf"] = ()) -> Json:
    setup = position.setup
    return {
        "deals": _plain(position.deals),
        "cards": {
            c.name: _odds(setup, row) for c, row in zip(setup.cards, position.odds, strict=True)
        },
        "solutions": _solutions(setup, position.solutions),
        "one_of": [
            {
                "holder": setup.holders[f.holder],
                "at_least": f.n,
                "cards": setup.names(f.cards),
                "line": f.line,
            }
            for f in facts
        ],
    }


def hunch_json(setup: Setup, hunch: "Hunch") -> Json:
    envelope = {card.name: chance for card, chance in zip(setup.cards, hunch.odds, strict=True)}
    return {"estimate": {"envelope": envelope, "solutions": _solutions(setup, hunch.solutions)}}


def verdict_json(verdict: "Verdict", proof: "Proof | None" = None) -> Json:
    setup = verdict.setup
    return {
        "cards": setup.names(verdict.cards),
        "safe": verdict.safe,
        "confirmed": verdict.confirmed,
        "probability": _plain(verdict.chance),
        "counterexample": verdict.hands,
        "rivals": _solutions(setup, verdict.rivals),
        "fragile": list(verdict.fragile),
    } | ({"lines": list(proof.lines), "steps": list(proof.told)} if proof else {})


def why_json(setup: Setup, why: "Why") -> Json:
    return {
        "card": setup.cards[why.card].name,
        "holder": _holder(setup, why.holder),
        "lines": list(why.lines),
        "steps": list(why.steps),
        "cell": _holder(setup, why.cell),
        "proved": why.proved,
        "odds": _odds(setup, why.odds),
        "moved_by": list(why.movers),
    }


def conflict_json(conflict: "Conflict") -> Json:
    repairs = [
        {"edits": [edit._asdict() for edit in repair.edits], "reason": repair.reason}
        for repair in conflict.repairs
    ]
    lines, steps = list(conflict.proof.lines), list(conflict.proof.told)
    return {"error": "contradiction", "lines": lines, "repairs": repairs, "explanation": steps}


def _idea(setup: Setup, idea: "Idea") -> Json:
    return {
        "cards": setup.names(idea.cards),
        "reason": idea.reason,
        "settles": idea.settles,
        "best_after": idea.best_after,
    }


def advice_json(setup: Setup, advice: "Advice") -> Json:
    gamble, way = advice.gamble, advice.route
    return {
        "suggestions": [_idea(setup, idea) for idea in advice.ideas],
        "solved": advice.position.solved,
        "rivals": [
            asdict(rival) | {"player": setup.players[rival.player]} for rival in advice.rivals
        ],
        "gamble": gamble and asdict(gamble) | {"worthwhile": gamble.worthwhile},
        "route": way
        and {
            "reachable": setup.names(way.reachable),
            "head_for": setup.cards[way.head_for].name,
            "reason": way.advice,
        },
    }


def timeline_json(timeline: "Timeline", review: "Review") -> Json:
    setup = timeline.game.setup
    steps = [
        {
            "line": moment.line,
            "deals": _plain(moment.after.deals),
            "proved": {setup.cards[c].name: setup.holders[h] for c, h in moment.proved.items()},
            "envelopes": len(moment.after.solutions),
            "bits": moment.bits,
            "envelope_bits": moment.envelope_bits,
        }
        for moment in timeline.moments
    ]
    return {"steps": steps, "solved_at": timeline.solved_at, "review": _review(setup, review)}


def _review(setup: Setup, review: "Review") -> Json:
    return {
        "turns_after": review.turns_after,
        "told_most": [moment.line for moment in review.telling],
        "suggestions": [
            {"line": c.line, "played": _idea(setup, c.played), "advised": _idea(setup, c.advised)}
            for c in review.choices
        ],
        "accusations": [
            {
                "line": line,
                "player": setup.players[e.by],
                "right": e.right,
                "probability": None if None in e.cards else _plain(p),
            }
            for line, e, p in review.accusations
        ],
        "could_have_won": [
            c._asdict() | {"player": setup.players[c.player]} for c in review.chances
        ],
        "misfits": [{"line": line, "reason": text} for line, text in review.misfits.items()],
    }


def summary_json(summary: "Summary") -> Json:
    game = summary.game
    return {
        "file": str(summary.path),
        "players": game and list(game.setup.players),
        "entries": game and len(game.entries),
        "solved_at": summary.solved_at,
        "winner": game and _holder(game.setup, summary.winner),
        "error": summary.trouble and str(summary.trouble),
    }


def edition_json(edition: Edition) -> Json:
    return {
        "id": edition.id,
        "title": edition.title,
        **{key: edition.names(kind) for kind, key in enumerate(KIND_KEYS)},
        "aliases": {card.name: list(card.aliases) for card in edition.cards if card.aliases},
        "answers": "everyone" if edition.everyone else "first",
        "leftovers": edition.leftovers,
        "rooms_in_box": edition.rooms_in_box,
    }


def standings_json(standings: Sequence["Standing"], games: int) -> Json:
    return {"games": games, "policies": [asdict(standing) for standing in standings]}


def grid_csv(position: "Position", open_only: bool = False) -> str:
    """A name that a spreadsheet would run as a formula gets an apostrophe in front."""

    def inert(name: str) -> str:
        return "'" + name if name.startswith(_FORMULA_STARTS) else name

    out, setup = io.StringIO(), position.setup
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["card", *map(inert, setup.holders)])
    for card, row in enumerate(position.odds):
        if not (open_only and card in position.placed):
            writer.writerow([inert(setup.cards[card].name), *map(_plain, row)])
    return out.getvalue()
