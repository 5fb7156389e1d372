"""A practice game at the prompt: what is expected next, and what a line that is no command does."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from notepad.actions import practising
from notepad.actions.advising import decision_of, plan_for
from notepad.actions.changes import Changed
from notepad.actions.completing import read_yes
from notepad.actions.practising import MustShow
from notepad.actions.state import State
from notepad.advice.recommendation import Move
from notepad.advice.route import Going
from notepad.advice.showing import card_to_show
from notepad.common.errors import BadInput
from notepad.common.language import AnyOf, Language, Phrase
from notepad.editions.cards import ROOM
from notepad.game.entries import Accusation, Entry, Moved, Suggestion, Walked
from notepad.log.syntax.grammar import Unfinished, grammar_of
from notepad.table.dealer import Dealer
from notepad.terminal.prompt import looking
from notepad.terminal.prompt.session import Ask, Dialog, Message, Session, until_valid
from notepad.terminal.views.rows import Rows, drawn
from notepad.wording import outcomes
from notepad.wording.advice import showing_text
from notepad.wording.practice import announced, walk_text
from notepad.wording.prose import Prose, Sentence, Tone

Step = Callable[[State], Changed | MustShow]


class _Offer(NamedTuple):
    """This is what an empty line does."""

    text: str
    step: Step | None


def _offer(session: Session, may_accuse: bool = True) -> _Offer:
    """The advice is offered at the solver's level, and always to a pipe."""
    say, state = session.say, session.state
    dealer, setup = Dealer(state.need_game()), state.need_game().setup
    is_advised, up = setup.solves or not session.interactive, dealer.next_up or 0
    if is_advised and may_accuse and dealer.may_accuse:
        advised = decision_of(state)
        if advised.move is Move.ACCUSE or (advised.move is Move.GAMBLE and up != dealer.me):
            text = say("Enter: accuse {cards}. `no`: play on.", cards=setup.listed(advised.cards))
            return _Offer(text, partial(practising.my_accusation, cards=advised.cards))
    if up != dealer.me:
        text = say("Enter: the turn of {who}.", who=setup.players[up])
        return _Offer(text, practising.rivals_turn)
    if not is_advised:
        return _Offer("", None)
    reach, free = dealer.reach, (None, None, None)
    plan = plan_for(state, free, None, reach)
    plan = plan if plan.goal.room in reach.sure else plan_for(state, free, reach.roll, reach)
    cards = plan.idea.cards
    if plan.going is not Going.WALK:
        text = say("Enter: ask {cards}.", cards=setup.listed(cards))
        return _Offer(text, partial(practising.my_suggestion, cards=cards))
    text = say("Enter: walk towards {room}.", room=setup.cards[cards[ROOM]].name)
    return _Offer(text, partial(practising.my_walk, room=cards[ROOM]))


def expected(session: Session) -> Rows:
    """Says what the game waits for."""
    say, game = session.say, session.state.need_game()
    if game.over:
        return []
    dealer, offer, prose = Dealer(game), _offer(session), Prose()
    if dealer.next_up == dealer.me:
        prose += _my_turn(say, dealer)
    elif dealer.practice.logs_myself and (asked := practising.coming(game)):
        typed = say("Log it: who asks, the three cards, and who shows (- for nobody).")
        prose += [Sentence(announced(say, game.setup, asked), Tone.STRONG), Sentence(typed)]
        if offer.step is practising.rivals_turn:
            offer = _Offer(say("Enter: log it for me."), offer.step)
    return drawn([*prose, Sentence(offer.text, Tone.STRONG)] if offer.text else prose)


def _my_turn(say: Language, dealer: Dealer) -> Prose:
    reach, words = dealer.reach, looking.example_words(dealer.setup)
    rooms = say("In reach: {rooms}.", rooms=dealer.setup.listed(reach.rooms))
    rolled = [
        say("You rolled {n}.", n=reach.roll),
        rooms if reach.rooms else say("No room is in reach."),
    ]
    how = say(
        "Type three cards to ask, a room to walk towards, or `accuse {cards}`.",
        cards=words["cards"],
    )
    told = " ".join([f"{say('Your turn')}.", *(rolled if reach.roll else [])])
    return [Sentence(told, Tone.STRONG), Sentence(how, Tone.FAINT)]


def take(session: Session, text: str) -> Dialog[None]:
    state = session.state
    if state.need_game().over:
        raise BadInput(Phrase("the game is over"))
    step = _step_typed(session, text) if text.strip() else _offer(session).step
    if step is None:
        raise BadInput(Phrase("it is your turn, so type three cards"))
    outcome = step(state)
    if isinstance(outcome, MustShow):
        card = yield from _card_to_show(session, outcome)
        outcome = practising.rivals_turn(state, card)
    assert isinstance(outcome, Changed)
    _report(session, session.save(outcome))


def _step_typed(session: Session, text: str) -> Step | None:
    setup = session.state.need_game().setup
    grammar, me = grammar_of(setup), setup.me or 0
    with suppress(BadInput):
        return _offer(session, may_accuse=read_yes(text)).step
    with suppress(BadInput):
        return partial(practising.my_suggestion, cards=grammar.triple(text))
    with suppress(BadInput, ValueError):
        (room,) = grammar.rooms(text)
        return partial(practising.my_walk, room=room)
    entry = _entry(session, text)
    if isinstance(entry, Suggestion) and entry.by != me:
        return partial(practising.logged_myself, logged=entry)
    if isinstance(entry, Suggestion | Accusation) and entry.by == me and None not in entry.cards:
        made = (
            practising.my_suggestion if isinstance(entry, Suggestion) else practising.my_accusation
        )
        return partial(made, cards=[card for card in entry.cards if card is not None])
    raise BadInput(Phrase("the notepad deals this game, so its turns cannot be changed"))


def _entry(session: Session, text: str) -> Entry:
    """Reads a line that may lack its answer and, if it is mine, my name."""
    setup, faults = session.state.need_game().setup, []
    for line in (text, f"{setup.players[setup.me or 0]} {text}"):
        try:
            return grammar_of(setup).entry(line)
        except Unfinished as unfinished:
            return unfinished.entry
        except BadInput as fault:
            faults.append(fault)
    raise faults[0]


def _card_to_show(session: Session, choice: MustShow) -> Dialog[int]:
    say, game = session.say, session.state.need_game()
    setup, names = game.setup, game.setup.names(choice.cards)
    advice = card_to_show(game, choice.asked, any_level=not session.interactive)
    told = announced(say, setup, choice.asked)
    prose = [Sentence(told), advice and Sentence(showing_text(say, setup, advice), Tone.GOOD)]
    session.message = Message(drawn(prose), told)

    def read(text: str) -> int:
        if (card := grammar_of(setup).card(text)) not in choice.cards:
            raise BadInput(Phrase("it must be {cards}", cards=AnyOf(names)))
        return card

    usual = setup.cards[advice.card].name if advice else "" if session.interactive else names[0]
    ask = Ask(say("Which card do you show?"), default=usual, choices=names, hint=say.any_of(names))
    return (yield from until_valid(ask, read))


def _report(session: Session, change: Changed) -> None:
    """Tells all that has happened; and once that ends the game, its review."""
    say, game, prose = session.say, change.after.need_game(), Prose()
    for line in range(change.line or 0, len(game.lines) + 1):
        if (logged := game.logged_on(line)) and not game.is_after_the_end(line):
            prose.append(outcomes.said_back(say, game, logged))
        elif isinstance(walked := game.jottings.get(line), Walked):
            prose.append(Sentence(walk_text(say, game.setup, walked)))
        elif isinstance(walked, Moved):
            prose.append(
                Sentence(say("You walk towards {room}.", room=game.setup.listed([walked.room])))
            )
    if game.over:
        looking.review(session)
        session.message.rows[:0] = drawn([*prose, Sentence()])
        session.finished = not session.interactive
    else:
        news = outcomes.proved(say, change) if change.logged else []
        session.message = Message(drawn(prose + news), say("Saved."), change.cells or frozenset())
