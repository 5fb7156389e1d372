"""`clue advise`, the opt-in estimate, and `clue simulate`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from notepad.analysis.position import Position
from notepad.language import number, percent, t, tn
from notepad.log.setup import Setup
from notepad.terminal.views.lines import FAINT, SOLVED, STRONG, WARN, Lines, blank, columns

if TYPE_CHECKING:  # each command loads only the engines that it uses
    from notepad.advice.adviser import Advice
    from notepad.advice.reading import Hunch
    from notepad.simulator.simulation import Standing

_ENVELOPES_LISTED = 3


def about(chance: float) -> str:
    """A sampled chance never reads as a proof."""
    return percent(min(max(chance, 1e-9), 1 - 1e-9))


def advice_lines(setup: Setup, advice: "Advice") -> Lines:
    best = setup.listed(advice.position.solutions[0].cards)
    if advice.gamble is None:
        return [Text(t("SOLVED. Accuse {cards}: it is proved.", cards=best), SOLVED)]
    lines = [Text(advice.route.advice, STRONG), blank()] if advice.route else []
    for rank, idea in enumerate(advice.ideas, 1):
        settles = t("Chance that it settles the case: {chance}.", chance=about(idea.settles))
        lines += [
            Text(f"{rank}. {setup.listed(idea.cards)}", STRONG),
            Text(f"   {idea.reason} {settles}"),
        ]
    if advice.rivals:
        rows = [[t("Rival (estimate)"), t("Best guess"), t("Wins next turn")]]
        rows += [
            [setup.players[r.player], about(r.best_guess), about(r.threat)] for r in advice.rivals
        ]
        lines += [blank(), *columns(rows, right=(1, 2))]
    odds = {"now": percent(advice.gamble.now), "later": about(advice.gamble.later)}
    if advice.gamble.worthwhile:
        text = t(
            "A gamble pays: if your suggestion is made or out of reach, accuse {cards}. "
            "It is right {now} of the time; waiting a round wins an estimated {later}.",
            cards=best,
            **odds,
        )
        return [*lines, blank(), Text(text, WARN)]
    text = t(
        "Wait: accusing now is right {now} of the time; playing on wins an estimated {later}.",
        **odds,
    )
    return [*lines, blank(), Text(text)]


def hunch_lines(position: Position, hunch: "Hunch") -> Lines:
    setup = position.setup
    rows = [[t("In the envelope"), t("Exact"), t("Estimate")]]
    for card, estimate in enumerate(hunch.odds):
        if 0 < (exact := position.odds[card][setup.envelope]) < 1:
            rows.append([setup.cards[card].name, percent(exact), about(estimate)])
    for cards, estimate in hunch.solutions[:_ENVELOPES_LISTED] if not position.solved else ():
        rows.append([setup.listed(cards), percent(position.chance_of(cards)), about(estimate)])
    note = Text(t("The estimate reads what the players asked. It proves nothing."), FAINT)
    return [*columns(rows, right=(1, 2)), note, blank()] if rows[1:] else []


def standings_lines(standings: Sequence["Standing"], games: int) -> Lines:
    rows = [[t("Policy"), t("Seats"), t("Won"), t("Times fair share"), t("Turns to win")]]
    for own in standings:
        wins, turns = own.wins, own.turns
        ratio = [number(value / own.fair_share, 2) for value in (wins.value, wins.low, wins.high)]
        won = [number(100 * value, 1) for value in (wins.value, wins.low, wins.high)]
        taken = f"{number(turns.value, 1)} ± {number(turns.high - turns.value, 1)}" if turns else ""
        rows.append(
            [
                own.policy,
                str(own.seats),
                "{}% ({}–{})".format(*won),
                "{} ({}–{})".format(*ratio),
                taken,
            ]
        )
    note = tn("{n} game; 95% intervals.", "{n} games; 95% intervals.", games)
    return [*columns(rows, right=(1, 2, 3, 4)), Text(note, FAINT)]
