"""The review, and the notepad as it stood at the turn that a remark leads to."""

from notepad.actions.grid_view import GridView
from notepad.actions.replaying import all_moments, replay_of
from notepad.actions.state import State
from notepad.analysis.timeline import timeline_of
from notepad.web.grid import rows_of
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.review import opening, sections
from notepad.wording.story import scenes_of
from notepad.wording.turns import step_of


def review(request: Request, state: State) -> Screen:
    if request.route[1:]:
        return _scene(request, state)
    say, replay = request.say, replay_of(state)
    values = {"opening": opening(say, replay), "sections": sections(say, replay)}
    return Screen("review", say("Review"), values, tab="log", secret=True)


def _scene(request: Request, state: State) -> Screen:
    say, game = request.say, state.need_game()
    last_lines = {0: 0} | {step_of(game, line): line for line in game.entries}
    step = request.step(1, range(len(last_lines)))
    timeline = timeline_of(game.upto(last_lines[step]))
    scene = scenes_of(say, timeline, all_moments(timeline, only_the_last=True), notes=True)[-1]
    values = {"scene": scene, "step": step, "last": len(last_lines) - 1}
    rows = rows_of(say, game, scene.position, GridView(), scene.changed)
    grid = {"position": scene.position, "rows": rows, "cell": None}
    return Screen("scene", scene.title, values | grid, tab="log", secret=True)
