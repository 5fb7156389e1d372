"""The set-up as one form: its fields are a draft's answers."""

from dataclasses import replace
from typing import NamedTuple

from notepad.actions.draft import SPECTATOR, Choice, Draft, Progress, Topic
from notepad.actions.setting_up import progress_of
from notepad.common.text import UNKNOWN
from notepad.game.setup import Setup
from notepad.log.board_rules import rules_in
from notepad.web.request import Request

_BOARD_FIELDS = ("dice", "accusing")


class Row(NamedTuple):
    choice: Choice
    name: str  # of its field
    values: list[str]


class SetupForm(NamedTuple):
    progress: Progress
    rows: list[Row]


def setup_form(request: Request, last: Setup | None) -> SetupForm:
    """The route is `setup`, `setup/again` for a rematch, or `setup/edit`."""
    mode, fields = request.route[1:2], request.fields
    if last and mode == ("edit",):
        draft = Draft.correcting(last)
    elif last and mode == ("again",):
        draft = Draft.rematch(last)
    else:
        draft = Draft.new(language=request.say.code, last=last)
    given = {t: [v.strip() for v in fields.all(t.name.lower()) if v.strip()] for t in Topic}
    # The comma keeps a lone name with a space in it from being taken for two.
    texts = {t: ", ".join(v) + "," * (t is Topic.PLAYERS) for t, v in given.items() if v}
    rules = [f"answers: {fields.text('rule')}"] * bool(fields.text("rule"))
    rules += [f"face down: {fields.text('aside')}"] * bool(fields.text("aside"))
    rules += [f"board: {rule}" for name in _BOARD_FIELDS if rules_in(rule := fields.text(name))]
    draft = replace(draft, answers={**draft.answers, **texts}, rules=tuple(rules))
    while True:
        progress = progress_of(draft)
        choice = progress.choices[-1]
        unanswered = choice.default or UNKNOWN * (choice.topic is Topic.LARGER_HANDS)
        if stale := next((c.topic for c in progress.choices if _is_stale(c, given[c.topic])), None):
            given[stale] = []
            draft = replace(
                draft, answers={t: a for t, a in draft.answers.items() if t is not stale}
            )
        elif progress.setup or choice.fault or not unanswered:
            break
        else:
            draft = draft.with_answer(choice.topic, unanswered)
    rows = [Row(c, c.topic.name.lower(), given[c.topic] or _ticked(c)) for c in progress.choices]
    return SetupForm(progress, rows)


def _is_stale(choice: Choice, tapped: list[str]) -> bool:
    """Was it tapped before the box or the players changed? "Ann" must not be taken for Anna."""
    offered = {*choice.options, SPECTATOR}
    return choice.topic is not Topic.BOX and bool(choice.options) and not offered.issuperset(tapped)


def _ticked(choice: Choice) -> list[str]:
    values = [value for value in choice.default.split(", ") if value]
    if choice.topic is not Topic.LARGER_HANDS:
        return values
    sizes = zip(choice.setup.players, values, strict=False)
    return [name for name, size in sizes if size == str(choice.size)]
