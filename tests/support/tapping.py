"""Whole games by taps alone, with or without a browser."""

from notepad.game.entries import Accusation, Presence, Statement, Suggestion
from tests.support.screens import WORDS


def set_up(phone, setup, new="New game", start="Start"):
    phone.tap(new)
    phone.fill("box", setup.edition)
    phone.type_players(setup.players)
    phone.tick("me", setup.me)
    phone.tap(WORDS[phone.language][3])
    ticks = [("hand", name) for name in setup.names(setup.hand)]
    ticks += [("leftovers", "face up")] * bool(setup.face_up)
    ticks += [("face_up", name) for name in setup.names(setup.face_up)]
    for field, value in ticks:
        phone.tick(field, value)
    phone.tick_larger(setup)
    phone.tap(start)


def tap_in(phone, setup, entry):
    """Returns the taps of an ordinary turn."""
    if (
        isinstance(entry, Suggestion)
        and entry.shows is not None
        and not entry.skipped
        and None not in entry.cards
    ):
        return phone.turn(setup, entry)
    phone.tap("More")
    names = setup.players
    match entry:
        case Suggestion(by, cards, shows, skipped):
            phone.tap(names[by])
            for kind, card in enumerate(cards):
                phone.tick(f"card{kind}", "" if card is None else card)
            ending = "I missed the answer" if shows is None else "Nobody shows"
            phone.tap(*[f"{names[p]} shows" for p, _ in shows or ()] or [ending], "Details")
            answers = dict.fromkeys(skipped, "skipped") | dict.fromkeys(entry.passed, "passes")
            answers |= {p: f"shows{cards.index(c)}" for p, c in shows or () if c is not None}
            for player, answer in answers.items():
                phone.fill(f"answer{player}", answer)
            phone.tap("Done")
            phone.tap("Save")
        case Accusation(by, cards, right):
            phone.tap("Accusation", names[by], *setup.names(c for c in cards if c is not None))
            phone.tap("It was right" if right else "It was wrong")
        case Statement(holder, verb, cards):
            verb = verb.value.replace("reveals", "shows everyone")
            named = ["You" if seat == setup.me else name for seat, name in enumerate(names)]
            who = (
                "Nobody"
                if holder is None
                else [*named, "Pile", "Envelope"][
                    holder if holder in setup.seats else holder - len(setup.holders)
                ]
            )
            phone.tap("Has or lacks", who, verb, *setup.names(cards), "Save")
        case Presence(player, away):
            phone.tap("Away", names[player], "Is away" if away else "Is back")
    return None


def play(phone, clue, game, tmp_path):
    game, setup = game.upto(game.end), game.setup
    counted = [(e, taps) for e in game.entries.values() if (taps := tap_in(phone, setup, e))]
    assert counted
    for entry, taps in counted:
        answer = len(entry.shows) + 1 if setup.everyone else 1  # then Done, or else Nobody
        assert taps == 4 + answer + len(entry.shows) * (entry.by == setup.me), entry
    (path := tmp_path / "typed.clue").write_text("\n".join(game.lines[: game.last_line]), "utf-8")
    assert phone.grid() == clue("show", path, "--json").data["cards"]
