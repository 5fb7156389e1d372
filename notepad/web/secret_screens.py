"""The screens that show what follows from the log."""

from notepad.actions.asking import advice_for
from notepad.actions.changes import Changed, diagnose, without_last_entry
from notepad.actions.checking import check, guess
from notepad.actions.grid_view import GridView
from notepad.actions.overview import Overview, overview_in
from notepad.actions.replaying import replay_of
from notepad.actions.state import State
from notepad.advice.recommendation import LEAST_GAMBLE, Move
from notepad.analysis.sureness import DoubleCheck
from notepad.analysis.why import why
from notepad.editions.cards import ROOM
from notepad.exports.values import figure
from notepad.language import Language
from notepad.log.game import Game
from notepad.log.tags import Tag
from notepad.web.doing import slip_key
from notepad.web.entry_forms import tapped_cards
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording import notepad as words
from notepad.wording.abbreviations import abbreviated
from notepad.wording.advice import advice_prose
from notepad.wording.contradiction import as_mended, headline, placed_reason, standing
from notepad.wording.echo import echo
from notepad.wording.names import holder_titles
from notepad.wording.narration import told
from notepad.wording.outcomes import proved
from notepad.wording.prose import Sentence, Tone
from notepad.wording.review import review_prose
from notepad.wording.sureness import finding, how_sure, left_out, questions
from notepad.wording.verdict import guess_prose, verdict_prose
from notepad.wording.why import why_prose

_FINDINGS_OFFERED = 6


def _overview(state: State) -> Overview:
    if overview := overview_in(state):
        return overview
    raise state.trouble or AssertionError


def notepad(request: Request, state: State) -> Screen:
    say, overview = request.say, _overview(state)
    game, position, setup = overview.game, overview.position, overview.game.setup
    view = GridView().changed_by(" ".join(request.fields.all("view")))
    last = Changed(state.with_lines(without_last_entry(state)), state) if game.entries else None
    titles = holder_titles(say, setup)
    values = {
        "position": position,
        "view": view,
        "shown": view.cards(position),
        "columns": [setup.envelope, *range(setup.envelope)],
        "titles": titles,
        "short": abbreviated(titles, 4 if len(titles) < 8 else 8, len),
        "changed": (last and last.cells) or frozenset(),
        "news": proved(say, last) if last else [],
        "figure": figure,
        "standing": [words.extent(say, game, position)] if position.estimated else [],
        "conclusion": words.conclusion(say, game, overview.recommendation)[:1],
        "facts": [words.one_of(say, setup, fact) for fact in overview.facts],
        "seen": {setup.players[p]: setup.listed(sorted(c)) for p, c in overview.seen.items() if c},
        "envelopes": [] if view.ticks else words.likeliest_envelopes(say, position),
    }
    return Screen("notepad", say("Notepad"), values, tab="notepad", secret=True)


def reason(request: Request, state: State) -> Screen:
    game = state.need_game()
    card, holder = (
        request.step(1, range(len(game.setup.cards))),
        request.step(2, range(len(game.setup.holders))),
    )
    prose = why_prose(request.say, game, why(game, card, holder))
    values = {"prose": prose, "back": "notepad"}
    return Screen("prose", game.setup.cards[card].name, values, tab="notepad", secret=True)


def accuse(request: Request, state: State) -> Screen:
    say, overview = request.say, _overview(state)
    game, setup, diagnosis = overview.game, overview.game.setup, overview.diagnosis
    best = overview.position.solutions[0].cards
    picked = zip(tapped_cards(setup, request.fields), best, strict=True)
    cards = tuple(usual if card is None else card for card, usual in picked)
    if diagnosis and (guessed := guess(diagnosis, setup.listed(cards))):
        verdict, sureness = guess_prose(say, guessed)[:1], guessed.sureness
        safe = False
    else:
        checked = check(game, setup.listed(cards), with_proof=True)
        verdict, sureness = verdict_prose(say, checked), checked.sureness
        safe = checked.verdict.safe
    rooms = setup.names(request.fields.numbers("room", setup.of_kind(ROOM)))
    advice = advice_for(game, rooms, diagnosis=diagnosis) if setup.me is not None else None
    advised = advice.recommendation if advice else overview.recommendation
    told_already = cards == best and advised.move in (Move.ACCUSE, Move.ASK) and safe
    asking = advised.move in (Move.WAIT, Move.GAMBLE)
    values = {
        "cards": cards,
        "is_best": cards == best,
        "verdict": verdict,
        "sure": ([] if diagnosis or sureness.chance < LEAST_GAMBLE else [how_sure(say, sureness)])
        + left_out(say, sureness.left_out),
        "checks": [_double_check(say, game, each) for each in sureness.checks],
        "recommended": [] if told_already else words.conclusion(say, game, advised)[:1],
        "may_accuse": advised.move is not Move.NONE and setup.me is not None,
        "advice": advice_prose(say, game, advice)[:-2] if advice and asking else [],
        "or_else": advice_prose(say, game, advice)[-1:]
        if advice and advised.move is Move.ASK
        else [],
    }
    return Screen("accuse", say("Accuse"), values, tab="accuse", secret=True)


def _double_check(say: Language, game: Game, check: DoubleCheck) -> dict[str, object]:
    slips = (truth.slip for truth in check.likeliest(_FINDINGS_OFFERED))
    return {
        "line": check.line,
        "questions": questions(say, game, check),
        "findings": [(slip_key(slip), finding(say, game.setup, slip)) for slip in slips],
        "edit": f"edit/{check.line}" if check.line in game.entries else "setup/edit",
    }


def log(request: Request, state: State) -> Screen:
    say, game = request.say, state.need_game()
    echoes = {logged.line: echo(say, game.setup, logged) for logged in game.logged}
    lines = range(1, len(game.lines) + 1)
    items = [(n, echoes.get(n), game.comment(n), game.tagged(n, Tag.CONFIRMED)) for n in lines]
    items = [
        item for item in items if (item[1] or item[2]) and item[0] not in game.headers.values()
    ]
    values: dict[str, object] = {"items": items, "trouble": None}
    if state.contradiction:
        diagnosis = diagnose(state)
        values["trouble"] = {
            "headline": headline(say, diagnosis.proof.lines),
            "lines": diagnosis.proof.lines,
            "echoes": echoes,
            "steps": told(say, game, diagnosis.proof),
            "standing": [standing(say, diagnosis)] if diagnosis.standout else [],
            "repairs": [
                (r, placed_reason(say, game.setup, r), as_mended(say, r)[:2])
                for r in diagnosis.repairs
            ],
        }
    return Screen("log", say("Log"), values, tab="log", secret=True)


def review(request: Request, state: State) -> Screen:
    say, game = request.say, state.need_game()
    prose = review_prose(say, game, replay_of(game).review)
    if state.contradiction:
        prose.insert(0, Sentence(headline(say, state.contradiction.lines), Tone.BAD))
    return Screen("prose", say("Review"), {"prose": prose, "back": "log"}, tab="log", secret=True)
