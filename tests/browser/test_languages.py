"""A whole game by touch in German and in French, and a box that outlasts its game."""

import re

import pytest

from notepad.game.entries import Accusation
from notepad.languages.catalogue import language_named
from solver.model import hand_of
from tests import catalogues
from tests.support.games import simulated
from tests.support.phone import against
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
_CLIPPED = """[...document.querySelectorAll("#app :is(button, a, h1, h2, legend, .chip > span)")]
  .filter((one) => one.checkVisibility() && !one.closest(".unseen, .grid, [data-opens=names]"))
  .filter((one) => one.scrollWidth > one.clientWidth + 1 && one.clientWidth)
  .map((one) => one.textContent.trim())"""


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


@against("server", "export")
@pytest.mark.parametrize("code", ["de", "fr"])
def test_a_whole_game_has_no_english_and_nothing_cut_off(phones, code):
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
            too_wide = phone.page.evaluate("document.documentElement.scrollWidth > innerWidth")
            found = [
                *words_in([text]) & english,
                *phone.page.evaluate(_CLIPPED),
                *["wide"] * too_wide,
            ]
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


def test_a_box_outlasts_its_game(phones):
    phone = phones()
    phone.tap("New game", "Scarlet plays", "Mustard plays", "White plays", "House rules")
    phone.fill("renamed", "Study = Office")
    phone.page.wait_for_selector("[name=hand][value=Office]", state="attached")
    phone.tap("Done", "Scarlet", "Plum", "Rope", "Knife", "Hall", "Office", "Start", "Log", "Games")
    phone.page.on("dialog", lambda dialog: dialog.accept())
    phone.tap("Delete")
    phone.reload()
    phone.tap("New game")
    phone.page.select_option("#box", label="My box: Office")
    phone.page.wait_for_selector("[name=hand][value=Office]", state="attached")
    assert not phone.control("Study").count()
