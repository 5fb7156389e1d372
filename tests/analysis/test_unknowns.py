"""What I do not know: who has the extra cards, what was played before, where a leaver's went."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from notepad import BadInput, Notepad
from notepad.game.setup import with_hand
from notepad.log.values import with_sizes
from notepad.log.writer import log_lines
from solver.model import hand_of
from tests.analysis.test_why import check_every_proof
from tests.support.checks import check_sound
from tests.support.games import aimless, simulated, through_text
from tests.support.prompt import Prompt

FOUR = "players: Ann, Bob, Cy, Dee\nme: Ann\nhand: Plum, Rope, Hall, Study\nhand sizes: "


def unsure(seed, players, **more):
    game, deal = simulated(seed, players, **more)
    setup = with_hand(with_sizes(game.setup, "?"), game.setup.me, game.setup.hand)
    return through_text(setup, game.entries.values()), deal


@pytest.mark.parametrize(("players", "spectator"), [(4, False), (5, False), (4, True), (5, True)])
def test_the_odds_add_up_every_way_to_deal_the_extra_cards(players, spectator):
    game, _ = unsure(players, players, spectator=spectator)
    setup, entries = game.setup, list(game.entries.values())[:7]
    deals, in_envelope = 0, 0
    for smaller in combinations(setup.unsure, sum(setup.hand_sizes) - 18):
        sizes = tuple(size - (p in smaller) for p, size in enumerate(setup.hand_sizes))
        pad = Notepad("\n".join(log_lines(replace(setup, hand_sizes=sizes, unsure=()), entries)))
        deals, in_envelope = (
            deals + pad.deals,
            in_envelope + pad.deals * pad.odds("Lounge")["envelope"],
        )
    pad = Notepad("\n".join(log_lines(setup, entries)))
    assert "hand sizes: ?" in pad.text and pad.deals == deals
    assert pad.odds("Lounge")["envelope"] == pytest.approx(in_envelope / deals)


@pytest.mark.parametrize("seed", range(6))
def test_proofs_and_the_second_engine_follow(seed):
    game, deal = unsure(seed, 4 + seed % 2)
    verdict = check_sound(game, deal)
    assert check_every_proof(game) and (verdict is None or verdict.confirmed)


def test_a_fifth_card_is_possible_only_while_an_extra_one_is_left():
    pad = Notepad(FOUR + "?\nBob has Green, White, Knife, Wrench")
    assert 0 < pad.odds("Lounge")["Bob"] < 1
    pad = pad.add("Cy has Scarlet, Mustard, Revolver, Kitchen, Library")
    assert pad.add("Dee has Lead Pipe, Ballroom, Conservatory, Dining Room, Lounge").deals == 1


def test_some_sizes_may_be_known():
    assert Notepad(FOUR + "4, 4, ?, ?").deals == Notepad(FOUR + "4, 4, 5, 5").deals
    assert Notepad(FOUR + "?, 5, ?, ?").deals == 2 * Notepad(FOUR + "4, 5, 5, 4").deals
    with pytest.raises(BadInput, match="hand size is 4 or 5, but the hand lists 3"):
        Notepad(FOUR.replace(", Study", "") + "?")


@pytest.mark.parametrize("answer", ["?", "I don't know"])
def test_the_set_up_takes_that_i_do_not_know(tmp_path, answer):
    prompt = Prompt(tmp_path / "new.clue")
    assert "don't know" in prompt.type("", "A B C D", "a", "plum rope hall study knife")
    prompt.type(answer, "players: A, C, B, D", "setup", *[""] * 5)
    assert "hand sizes: ?" in prompt.saved and prompt.asks is None


def test_a_paper_pads_crosses_go_in_as_one_line():
    pad = Notepad(FOUR + "?\nsomeone has Scarlet, Mustard, White, Green, Plum")
    assert pad.holder("Peacock") == "envelope" and pad.holder("Green") is None


@pytest.mark.parametrize("seed", range(5))
def test_a_leaver_logged_as_away_with_passes_alone_proves_nothing_false(seed):
    game, deal = aimless(seed, 4, 4)
    setup, rng = game.setup, random.Random(seed)
    now = [rng.choice([0, 2, 3]) if holder == 1 else holder for holder in deal]
    lines = [*game.lines, "Bob is away"]
    lines += [f"Bob has {setup.cards[c].name}" for c in hand_of(deal, 1) if now[c] == 0]
    for by in [0, 2, 3] * 12:
        cards, told = [rng.choice(setup.of_kind(kind)) for kind in range(3)], []
        for player in (p for p in setup.after(by) if p != 1):
            if held := [card for card in cards if now[card] == player]:
                break
            told.append(f"{setup.players[player]} passes")
        lines.append(f"{setup.players[by]} {setup.listed(cards)}: {', '.join([*told, '?'])}")
        lines += [f"someone has {setup.cards[card].name}" for card in held[: by == 0]]
    pad = Notepad("\n".join(lines))
    assert all(
        pad.odds(c.name)[setup.holders[h]] > 0 for c, h in zip(setup.cards, deal, strict=True)
    )
