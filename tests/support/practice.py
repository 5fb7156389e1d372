"""Practice games and puzzles, played to their end."""

import re
from dataclasses import replace

from notepad.actions import practising
from notepad.actions.practising import MustShow, Wishes
from notepad.analysis.facts import all_facts, deck_of
from notepad.analysis.hinting import hint_in
from notepad.analysis.position import position_of
from notepad.editions.shelf import SHIPPED
from notepad.game.entries import Mark, Pen
from notepad.table.dealer import Dealer
from solver import witness


def states_of_a_game(seed, box="classic", **wishes):
    """Yields the state before each turn and at the end. I ask about anything, and never accuse."""
    state = practising.new_practice(SHIPPED.find(box), Wishes(**wishes), seed, "Ann")
    while not (game := state.game).over:
        yield state
        dealer, n = Dealer(game), len(state.lines)
        if dealer.next_up != dealer.me:
            if isinstance(change := practising.rivals_turn(state), MustShow):
                change = practising.rivals_turn(state, change.cards[0])
        elif len(game.out) == len(game.setup.players) - 1:
            change = practising.my_accusation(state, position_of(game).solutions[0].cards)
        elif rooms := dealer.reach.rooms:
            kinds = game.setup.of_kind(0), game.setup.of_kind(1), rooms
            change = practising.my_suggestion(state, [each[n % len(each)] for each in kinds])
        else:
            change = practising.my_walk(state, min(dealer.reach.steps, key=dealer.reach.steps.get))
        state = change.after
    yield state


def check_puzzle(game):
    """The second engine finds one envelope, and the hints alone lead to it. Returns the hints."""
    position, marks, hints = position_of(game), {}, []
    ((cards, _),) = position.solutions
    assert witness.other_envelope(deck_of(game.setup), all_facts(game), cards) is None
    while {
        m.card for m in marks.values() if m.pen is Pen.YES and m.holder == game.setup.envelope
    } != {*cards}:
        hints.append(hint := hint_in(replace(game, jottings=game.jottings | marks), position))
        assert hint.proof.steps and position.odds[hint.card][hint.holder] == hint.has
        marks[1000 + len(marks)] = Mark(hint.card, hint.holder, Pen.YES if hint.has else Pen.NO)
    return hints


def tap_on(phone):
    """Takes the next step of a practice game, at the solver's level and in English."""
    soup, text = phone.soup, phone.text
    if found := re.search(r"(\w+) asks for (.*), (.*) and (.*?)\. (\w+) show", text):
        who, *cards, shower = found.groups()
        return phone.tap(f"{who} asks", *cards, f"{shower.replace('You', 'Me')} shows")
    if soup.select("[data-do=accuse]"):
        return phone.tap("I accuse", "Open the envelope")
    if soup.select("[data-do=next] [name=shown]"):
        return phone.press("[data-do=next] .main[name=shown]")
    return phone.press("main :is(a, button).main")
