"""Correct the header of a game under way, carrying renamed players and cards through the log."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from notepad.common.text import key_of
from notepad.editions.cards import KIND_KEYS
from notepad.editions.edition import Edition
from notepad.game.game import Game
from notepad.game.setup import Setup
from notepad.log.comments import with_comment
from notepad.log.header import read_card_names, read_players
from notepad.log.jottings import jotting_text
from notepad.log.lines import Lines, with_edits
from notepad.log.tidy import long_form
from notepad.log.writer import entry_text, header_values


def amended(game: Game, lines: Sequence[str], values: Mapping[str, str | None]) -> Lines:
    """`lines` with these header values set, or (None) removed."""
    old, new = game.setup, _renamed(game.setup, values)
    edits: dict[int, str | None] = {
        line: entry_text(new, entry)
        for line, entry in game.entries.items()
        if entry_text(new, entry) != entry_text(old, entry)
    }
    before, after = header_values(old), header_values(new)
    if "players" in values and new.pawns:
        pawns = dict(zip(map(key_of, new.players), new.pawns, strict=True))
        seated = read_players(values["players"], len(pawns))
        after["pawns"] = new.listed(pawns.get(key_of(name)) for name in seated)
    if "players" in values:
        told = ("?" if seat in new.unsure else n for seat, n in enumerate(new.hand_sizes))
        sizes = dict(zip(map(key_of, new.players), told, strict=True))
        seats = [key_of(name) for name in read_players(values["players"], len(sizes))]
        if set(seats) == set(sizes) and after["hand sizes"] != "?":
            after["hand sizes"] = ", ".join(str(sizes[seat]) for seat in seats)
    added = []
    for key, value in ({k: v for k, v in after.items() if v != before[k]} | dict(values)).items():
        if key in game.headers:
            edits[game.headers[key]] = value and game.header_text(key, value)
        elif value:
            added.append(f"{key}: {value}")
    rows = {n: long_form(game, n) for n in edits.keys() & game.entries.keys() if game.headings}
    edits = {
        n: with_comment(text, rows.get(n, lines[n - 1])) if text else None
        for n, text in edits.items()
    }
    edits |= {line: jotting_text(new, jotting) for line, jotting in game.jottings.items()}
    last = max(game.headers.values())
    head = with_edits(lines[:last], edits)
    return (*head, *added, *with_edits(lines, edits)[len(head) :])


def changed_values(old: Setup, new: Setup) -> dict[str, str | None]:
    before, after = header_values(old), header_values(new)
    changes = {key: after.get(key) for key in before | after if after.get(key) != before.get(key)}
    by_seat = {key: after.get(key) for key in ("hand sizes", "pawns")}
    return changes | (by_seat if "players" in changes else {})


def _renamed(setup: Setup, values: Mapping[str, str | None]) -> Setup:
    players, cards = list(setup.players), list(setup.cards)
    if text := values.get("players"):
        players = by_place(players, read_players(text, len(players)))
    for kind, key in enumerate(KIND_KEYS):
        if text := values.get(key):
            of_kind = setup.of_kind(kind)
            names = read_card_names(text, Edition("", "", setup.cards))
            for card, name in zip(of_kind, by_place(setup.names(of_kind), names), strict=True):
                cards[card] = replace(cards[card], name=name)
    return replace(setup, players=tuple(players), cards=tuple(cards))


def by_place(old: list[str], new: Sequence[str]) -> list[str]:
    """`old`, with each name that `new` replaces by an unknown one at the same index renamed."""
    if len(old) != len(new):
        return old
    return [b if a not in new and b not in old else a for a, b in zip(old, new, strict=True)]
