"""`clue check`, `clue why`, and a contradiction with its repairs."""

from typing import TYPE_CHECKING

from rich.text import Text

from notepad.errors import quoted
from notepad.language import on_lines, percent, t, tn
from notepad.log.game import Game
from notepad.terminal.views.grid import holder_titles
from notepad.terminal.views.lines import BAD, GOOD, SOLVED, STRONG, WARN, Lines, blank, quote
from notepad.terminal.views.sheet import envelopes
from notepad.text import printable
from solver.model import hand_of

if TYPE_CHECKING:  # each command loads only the engines that it uses
    from notepad.analysis.proofs import Proof
    from notepad.analysis.repairs import Conflict
    from notepad.analysis.verdict import Verdict
    from notepad.analysis.why import Why

_EDITS_LISTED = 6
_STEPS_AT_A_GLANCE = 5


def verdict_lines(game: Game, verdict: "Verdict", proof: "Proof | None" = None) -> Lines:
    return _safe(game, verdict, proof) if verdict.safe else _unsafe(verdict)


def _safe(game: Game, verdict: "Verdict", proof: "Proof | None") -> Lines:
    cards = game.setup.listed(verdict.cards)
    lines = [Text(t("SAFE: {cards}. Every deal that fits the log agrees.", cards=cards), SOLVED)]
    if verdict.confirmed:
        lines.append(Text(t("Confirmed: a second, independent search found no other envelope.")))
    else:
        lines.append(Text(t("Not confirmed: the second search ran out of steps."), WARN))
    if proof:
        lines += [blank(), *quote(game, proof.lines), blank(), *map(Text, proof.told)]
    lines.append(blank())
    if not verdict.fragile:
        return [*lines, Text(t("Sturdy: it stands without any one entry, if the header is right."))]
    warning = tn(
        "Think back: it falls if the header or this entry is mistyped.",
        "Think back: it falls if the header or any of these {n} entries is mistyped.",
        len(verdict.fragile),
    )
    return [*lines, Text(warning, WARN), *quote(game, verdict.fragile)]


def _unsafe(verdict: "Verdict") -> Lines:
    setup = verdict.setup
    cards, chance = setup.listed(verdict.cards), percent(verdict.chance, 1)
    if verdict.chance:
        headline = t(
            "NOT SAFE: {cards} is right in {chance} of the deals.", cards=cards, chance=chance
        )
    else:
        headline = t("NOT SAFE: {cards} is proved wrong.", cards=cards)
    lines = [Text(headline, BAD)]
    if verdict.rivals:
        title = tn("{n} other envelope fits", "{n} other envelopes fit", len(verdict.rivals))
        lines += [blank(), Text(title, STRONG), *envelopes(setup, verdict.rivals)]
    if deal := verdict.counterexample:
        lines += [blank(), Text(t("A deal that fits the log and makes it wrong"), STRONG)]
        for holder, title in enumerate(holder_titles(setup)):
            lines.append(Text(f"  {title}: {setup.listed(hand_of(deal, holder))}"))
    return lines + disagreement(verdict)


def disagreement(verdict: "Verdict") -> Lines:
    bug = t("The two engines disagree. That is a bug: please report it, with this log.")
    return [Text(bug, BAD)] if verdict.engines_disagree else []


def why_lines(game: Game, why: "Why") -> Lines:
    lines = [Text(why.headline, GOOD if why.proved else STRONG)]
    if cited := why.lines or why.movers:
        lines += [blank(), *quote(game, cited)]
    return [*lines, blank(), *map(Text, why.steps)]


def conflict_lines(conflict: "Conflict", source: str = "", repairs_first: bool = False) -> Lines:
    game, proof = conflict.game, conflict.proof
    place = f"{printable(source)}:{proof.lines[-1]}: " if source else ""
    headline = tn(
        "Contradiction: no deal fits the header and {lines}.",
        "Contradiction: {lines} cannot all be true.",
        len(proof.lines),
        lines=on_lines(proof.lines),
    )
    clash = [Text(place + headline, BAD), *quote(game, proof.lines)]
    steps, repairs = [Text(step) for step in proof.told], [Text(t("Likeliest repairs"), STRONG)]
    for number, repair in enumerate(conflict.repairs, 1):
        where = on_lines(edit.line for edit in repair.edits)
        repairs.append(Text.assemble((f"{number}) ", STRONG), f"{where}: {repair.reason}"))
        for line, text in repair.edits[:_EDITS_LISTED]:
            repairs.append(Text(quoted(line, text or t("(deleted)")), "cyan"))
    if repairs_first and len(steps) > _STEPS_AT_A_GLANCE:
        return [*clash, *repairs, blank(), *steps]
    return [*clash, *steps, *repairs]
