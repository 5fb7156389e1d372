"""The set-up as one form: its fields are a draft's answers."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from notepad.actions.draft import SPECTATOR, Choice, Draft, Progress, Topic
from notepad.actions.setting_up import BOX_KEYS, progress_of
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.text import UNKNOWN
from notepad.game.setup import Setup
from notepad.log.board_rules import rules_in
from notepad.log.header import read_players
from notepad.log.values import items_of
from notepad.web.own_boxes import OwnBox, own_box_of
from notepad.web.request import Request
from notepad.web.seating import Seat, seats_of

_BOARD_FIELDS = ("dice", "accusing")
_OF_NO_TABLE = ("edition", "level")  # of the last game, what a new one is offered
_NONE = {Topic.LARGER_HANDS: UNKNOWN, Topic.HAND: ",", Topic.FACE_UP: ","}


class Row(NamedTuple):
    choice: Choice
    name: str  # of its field
    values: list[str]


class SetupForm(NamedTuple):
    progress: Progress
    rows: list[Row]
    seats: list[Seat]
    deck: Setup | None  # has the box's cards, once they are known
    own_boxes: tuple[OwnBox, ...] = ()
    box: str = ""  # the one that is chosen: an edition, or the key of an own box


def setup_form(request: Request, last: Setup | None) -> SetupForm:
    """The route is `setup`, `setup/again` for a rematch, or `setup/edit`."""
    mode, fields = request.route[1:2], request.fields
    latest = own_box_of(last) if last else None
    boxes = {box.key: box for box in (latest, *map(OwnBox, request.boxes)) if box and box.own_names}
    if last and mode:
        draft = Draft.correcting(last) if mode == ("edit",) else Draft.rematch(last)
        draft = replace(draft, language=request.say.code)
    else:
        draft = Draft.new(language=request.say.code, last=last)
        draft, last = (
            replace(draft, offered={k: v for k, v in draft.offered.items() if k in _OF_NO_TABLE}),
            None,
        )
    given = {t: [v.strip() for v in fields.all(t.name.lower()) if v.strip()] for t in Topic}
    own = boxes.get(fields.text("box")) if given[Topic.BOX] else latest
    if own or latest:  # the cards of an own box are offered only where it is chosen
        rest = {key: value for key, value in draft.offered.items() if key not in BOX_KEYS}
        draft = replace(draft, offered=rest | (own.values if own else {}))
    if own or fields.text("box").startswith("own-"):
        given[Topic.BOX] = []
    # To untick everything is an answer too, and not the default.
    cleared = {t for t in _NONE if mode == ("edit",) and t.name.lower() in fields and not given[t]}
    rules = [f"answers: {fields.text('rule')}"] * bool(fields.text("rule"))
    rules += [f"face down: {fields.text('aside')}"] * bool(fields.text("aside"))
    rules += [f"board: {rule}" for name in _BOARD_FIELDS if rules_in(rule := fields.text(name))]
    rules += [f"level: {fields.text('level')}"] * bool(fields.text("level"))
    rules += [item for item in items_of(fields.text("renamed")) if item.partition("=")[2].strip()]
    draft = replace(draft, rules=tuple(rules))
    of_box = {topic: values for topic, values in given.items() if topic.value < Topic.PLAYERS.value}
    choices = _walked(draft, {t: of_box.get(t, []) for t in Topic}, set()).choices
    deck = next((choice.setup for choice in choices if choice.topic is Topic.PLAYERS), None)
    seats, pawns = seats_of(fields, deck, last) if deck else ([], None)
    given[Topic.PLAYERS] = names = [seat.name for seat in seats]
    me = {str(n): name for n, name in enumerate(names)} | {SPECTATOR: SPECTATOR}
    given[Topic.ME] = [me[fields.text("me")]] if fields.text("me") in me else names[: not last]
    progress = _walked(replace(draft, pawns=pawns), given, cleared)
    rows = [
        Row(c, c.topic.name.lower(), given[c.topic] or _ticked(c) * (c.topic not in cleared))
        for c in progress.choices
    ]
    if (seated := progress.choices[-1].setup).players == tuple(names) and pawns is None:
        seats = [Seat(name, seated.pawn_of(n)) for n, name in enumerate(names)]
    box = own.key if own else "".join(rows[0].values[:1])
    return _one_name_each(SetupForm(progress, rows, seats, deck, (*boxes.values(),), box), names)


def _walked(draft: Draft, given: dict[Topic, list[str]], cleared: set[Topic]) -> Progress:
    """As far as these answers and the defaults go. Stale answers are taken out of `given`."""
    # The comma keeps a lone name with a space in it from being taken for two.
    texts = {t: ", ".join(v) + "," * (t is Topic.PLAYERS) for t, v in given.items() if v}
    texts |= {topic: _NONE[topic] for topic in cleared}
    draft = replace(draft, answers={**draft.answers, **texts})
    while True:
        progress = progress_of(draft)
        choice = progress.choices[-1]
        unanswered = choice.default or UNKNOWN * (choice.topic is Topic.LARGER_HANDS)
        if stale := next((c.topic for c in progress.choices if _is_stale(c, given[c.topic])), None):
            given[stale] = []
            draft = replace(
                draft, answers={t: a for t, a in draft.answers.items() if t is not stale}
            )
        elif _is_untouched(choice, given[choice.topic], draft):
            draft = draft.with_answer(choice.topic, choice.default)
        elif progress.setup or choice.fault or not unanswered:
            return progress
        else:
            draft = draft.with_answer(choice.topic, unanswered)


def _one_name_each(form: SetupForm, names: list[str]) -> SetupForm:
    """A field is one player, so a comma in it must not make two."""
    at = next((n for n, row in enumerate(form.rows) if row.choice.topic is Topic.PLAYERS), None)
    split = _taken_for_two(names)
    if at is None or split is None:
        return form
    fault = BadInput(
        Phrase("{name} would be two players; write one name in each field", name=split)
    )
    row = form.rows[at]
    rows = [*form.rows[:at], row._replace(choice=replace(row.choice, fault=fault))]
    return form._replace(progress=Progress(tuple(row.choice for row in rows), None), rows=rows)


def _taken_for_two(names: list[str]) -> str | None:
    with suppress(BadInput):
        if len(read_players(", ".join(names))) > len(names):
            return next((name for name in names if items_of(name)[1:]), names[-1])
    return None


def _is_untouched(choice: Choice, tapped: list[str], draft: Draft) -> bool:
    """Ticks cannot say every uneven deal, so if they are as they were, so are the sizes."""
    changed = choice.default and draft.answers.get(choice.topic) != choice.default
    return (
        choice.topic is Topic.LARGER_HANDS and bool(changed) and set(tapped) == set(_ticked(choice))
    )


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
