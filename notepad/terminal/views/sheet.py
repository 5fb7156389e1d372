"""`clue show`: the grid, and what goes under it."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from notepad.analysis.one_of import OneOf
from notepad.analysis.position import Position, Solution
from notepad.language import any_of, on_lines, percent, sentence, t, tn
from notepad.log.game import Game
from notepad.log.setup import Setup
from notepad.terminal.views.grid import grid, legend
from notepad.terminal.views.lines import FAINT, SOLVED, STRONG, WARN, Lines, blank

_ENVELOPES_LISTED = 5
_BAR = 20


def sheet(
    game: Game, position: Position, facts: Sequence[OneOf], width: int, open_only: bool = False
) -> Lines:
    entries = tn("{n} entry", "{n} entries", len(game.entries))
    deals = tn("{n} deal fits", "{n} deals fit", position.deals)
    lines = [Text(f"{entries}, {deals}", FAINT), *grid(position, width, open_only=open_only)]
    lines += [legend(), blank()]
    if not position.solved:
        title = t("Likeliest envelopes, of {n}", n=len(position.solutions))
        lines += [Text(title, STRONG), *envelopes(game.setup, position.solutions), blank()]
    if facts:
        lines += [Text(t("Holds one of"), STRONG), *one_of(game.setup, facts), blank()]
    return lines


def envelopes(setup: Setup, solutions: Sequence[Solution]) -> Lines:
    listed = [(setup.listed(cards), chance) for cards, chance in solutions[:_ENVELOPES_LISTED]]
    return [
        Text.assemble(f"  {percent(chance, 1):>5}  {cards} ", ("█" * round(chance * _BAR), "cyan"))
        for cards, chance in listed
    ]


def one_of(setup: Setup, facts: Sequence[OneOf]) -> Lines:
    lines = []
    for holder, n, cards, struck, line in facts:
        who, names = sentence(setup.called(holder), setup.players), setup.names(cards)
        what = any_of(names) if n == 1 else t("{n} of {cards}", n=n, cards=", ".join(names))
        source = on_lines([line]) if line else t("by the size of the hand")
        text = Text.assemble(f"  {who}: {what}  ", (f"({source}", FAINT))
        if struck:
            text.append("; " + t("not") + " ", FAINT).append(setup.listed(struck), "dim strike")
        lines.append(text.append(")", FAINT))
    return lines


def seen_by_rivals(setup: Setup, seen: Mapping[int, set[int]]) -> Lines:
    parts = [f"{setup.players[p]}: {setup.listed(sorted(own))}" for p, own in seen.items() if own]
    return [Text(t("Seen of my cards: {seen}", seen="; ".join(parts)), FAINT)] if parts else []


def whether_to_accuse(game: Game, position: Position) -> Text:
    cards, chance = position.solutions[0]
    named = game.setup.listed(cards)
    if game.end and position.solved:
        return Text(t("The game is over. It was {cards}.", cards=named), STRONG)
    if game.end:
        return Text(t("The game is over, with the envelope still unproved."), STRONG)
    if position.solved:
        return Text(t("SOLVED. Accuse {cards}: it is proved.", cards=named), SOLVED)
    text = t("Do not accuse yet. Best: {cards}, {chance}.", cards=named, chance=percent(chance, 1))
    return Text(text, WARN)
