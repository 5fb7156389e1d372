"""A whole game by touch in German and in French."""

import re

import pytest

from notepad.game.entries import Accusation
from notepad.languages.catalogue import language_named
from solver.model import hand_of
from tests import catalogues
from tests.support.games import simulated
from tests.support.tapping import set_up

ADDING = ("suggestion", "accusation", "cards", "away", "leaves", "note", "typed")
DURING = ("turn", "peek", "move", "notepad", "why/0/1", "why/20/6", "accuse", "accuse/pick", "log")
AFTERWARDS = ("turn", "hands", "review", "review/turn-3", "setup/again", "games", "help")
_ALL_TEXT = """() => {
  const app = document.querySelector("#app").cloneNode(true);
  for (const one of app.querySelectorAll("script, #language option")) one.remove();
  const named = [...app.querySelectorAll("*")].flatMap((one) => [one.ariaLabel, one.placeholder]);
  for (const one of app.querySelectorAll("*")) one.append(" ");
  return [document.title.split(" · ")[0], app.textContent, ...named].join(" ");
}"""


def words_in(texts):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"{\w+}", " ", " ".join(texts)).casefold()))


def only_english(code):
    """The words of our sentences that the language's have nowhere."""
    messages = [message for message in catalogues.read(code) if message.id]
    forms = [(m.id, m.string) if m.pluralizable else ([m.id], [m.string]) for m in messages]
    english, own = (
        words_in(text for each in side for text in each) for side in zip(*forms, strict=True)
    )
    return english - own


@pytest.mark.parametrize(
    ("address", "code"), [("server", "de"), ("export", "fr")], indirect=["address"]
)
def test_a_whole_game_has_no_english(phones, code):
    (game, deal), phone, say = (
        simulated(2, 6, f"classic-{code}"),
        phones(code),
        language_named(code),
    )
    setup, faults = game.setup, {}
    english = only_english(code) - words_in([*setup.players, *setup.names(range(21))])

    def look(*routes):
        for route in routes:
            phone.go(route)
            text = phone.page.evaluate(_ALL_TEXT)
            found = words_in([text]) & english
            faults.update({route: found} if found else {})

    look("setup", "games")
    set_up(phone, setup, say("New game"), say("Start"))
    for entry in game.entries.values():
        phone.turn(setup, entry)
    look(*DURING, *(f"add/{kind}" for kind in ADDING), f"edit/{len(phone.log)}", "turn")
    won = Accusation(0, hand_of(deal, setup.envelope), True)
    phone.tap(say("More"), say("Accusation"), "Ann", *setup.names(won.cards), say("It was right"))
    look(*AFTERWARDS)
    assert phone.log[-1].endswith(": right") and faults == {}
