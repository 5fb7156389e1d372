"""The review, for the phone and for the page that is sent round. All its turns go along with it,
worded here, so that stepping through them counts nothing."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import groupby

from notepad.actions.grid_view import GridView
from notepad.actions.replaying import Replay, all_moments
from notepad.analysis.proofs import Proof, proofs_when_first_proved
from notepad.analysis.race import Lane
from notepad.common.language import Language
from notepad.exports.values import Json
from notepad.game.game import Game
from notepad.game.seats import has_secrets
from notepad.web.grid import cell_look, rows_of
from notepad.web.race import chart_of
from notepad.web.rendering import Screen, html_of
from notepad.web.table import Table
from notepad.wording.addressing import ToStrangers, for_anyone
from notepad.wording.lead import result, unknown_hands, warning
from notepad.wording.lessons import taught
from notepad.wording.marking import levels_told
from notepad.wording.proof_parts import proof_parts
from notepad.wording.prose import Tone, capitalised
from notepad.wording.review import own_work, remarks, sections
from notepad.wording.story import Scene, scenes_of
from notepad.wording.turns import step_of
from notepad.wording.why import cell_claim

_STYLES, _SCRIPTS = ("app", "controls", "parts", "grid", "review"), ("grid", "review")


def review_screen(say: Language, replay: Replay, lanes: Sequence[Lane]) -> Screen:
    game = replay.game
    say = for_anyone(say, game)
    scenes = [scenes_of(say, replay.timeline, all_moments(replay.timeline), True)]
    scenes += [scenes_of(say, lane.timeline, lane.timeline.moments, False) for lane in lanes[1:]]
    lessons = [taught(say, game, each) for each in replay.lessons]
    parts = sections(say, replay)
    truth = replay.review.nearness.truth if replay.review.nearness else None
    table = Table(say, game)
    won = table.winning
    said = [each.remark for each in lessons] + [each for part in parts.values() for each in part]
    values = {
        "headline": table.won or result(say, game).text,
        "envelope": truth or (won.cards if won and {*won.cards} != {None} else None),
        "warning": warning(say, replay),
        "refutation": replay.refutation and proof_parts(say, game, replay.refutation),
        "lanes": lanes,
        "chart": chart_of(lanes),
        "caveats": [*unknown_hands(say, replay), *levels_told(say, game)],
        "lessons": lessons,
        "remarks": remarks(say, replay),
        "sections": parts,
        "story": _story(game, scenes[0], [(each.turn, each.text) for each in said]),
        "rows": rows_of(say, game, replay.timeline.opening, GridView(), frozenset()),
        "data": _steps(say, game, scenes),
        "wants_hands": game.over and bool(replay.review.unknown_hands),
        "has_secrets": game.over and has_secrets(game),
        "own_work": own_work(say, game),
    }
    return Screen("review", say("Review"), values, tab="log", secret=True, say=say)


def _story(game: Game, scenes: list[Scene], said: list[tuple[int | None, str]]) -> list[Json]:
    lines = {n: list(group) for n, group in groupby(game.entries, lambda line: step_of(game, line))}
    story = []
    for step, scene in enumerate(scenes):
        texts = [text.removeprefix(f"{scene.title}: ") for turn, text in said if turn == step]
        story.append(
            {
                "scene": scene,
                "lines": lines.get(step, []),
                "notes": [each.text[2:] for each in scene.told if each.tone is Tone.NOTE],
                "remarks": [t for t in texts if not any(t in o and t != o for o in texts)],
            }
        )
    return story


def _steps(say: Language, game: Game, lanes: list[list[Scene]]) -> Json:
    """A grid is a list of numbers into `cells`, row by row, with the envelope's column first."""
    envelope, cells, grids = game.setup.envelope, dict[object, int](), dict[object, int]()

    @cache
    def numbered(chance: float, is_envelope: bool, estimated: bool) -> int:
        return cells.setdefault(cell_look(say, chance, is_envelope, estimated, False), len(cells))

    def step(scene: Scene) -> Json:
        odds, estimated = scene.position.odds, scene.position.estimated
        columns = (envelope, *range(envelope))
        grid = tuple(numbered(row[h], h == envelope, estimated) for row in odds for h in columns)
        return {
            "said": [text for text in (scene.outcome, scene.standing.text) if text],
            "grid": grids.setdefault(grid, len(grids)),
            "estimated": estimated,
            "changed": [f"{card}-{holder}" for card, holder in sorted(scene.changed)],
        }

    steps = [[step(scene) for scene in scenes] for scenes in lanes]
    return {"lanes": steps, "grids": list(grids), "cells": list(cells)}


def proof_html(
    say: Language, whole: Game, seen: Game, cell: tuple[int, int, bool], proof: Proof
) -> str:
    """`seen` is the game from the seat whose proof it is."""
    say = for_anyone(say, whole)
    claim = capitalised(cell_claim(say, whole.setup, *cell), whole.setup.players)
    parts = proof_parts(say, seen, proof, drawn=seen.setup.me == whole.setup.me)
    return html_of(say, Screen("review-proof", claim, {"parts": parts}), whole)


def page_html(say: Language, replay: Replay) -> str:
    """One file that needs nothing else. It has as many proofs as the budget allows."""
    say, lanes = ToStrangers(say, replay.game), replay.lanes(public=True)
    screen, proofs = review_screen(say, replay, lanes), {}
    for at, (_, timeline) in enumerate(lanes):
        for (card, holder), proof in proofs_when_first_proved(timeline).items():
            cell = card, holder, timeline.last.odds[card][holder] == 1
            proofs[f"{at}/{card}/{holder}"] = proof_html(
                say, replay.game, timeline.game, cell, proof
            )
    static = files("notepad.web") / "static"
    values = {
        **screen.values,
        "proofs": proofs,
        "styles": "".join((static / f"{name}.css").read_text("utf-8") for name in _STYLES),
        "dark": (static / "dark.css").read_text("utf-8"),
        "scripts": "".join((static / f"{name}.js").read_text("utf-8") for name in _SCRIPTS),
    }
    return html_of(say, Screen("page", screen.title, values, say=screen.say), replay.game)
