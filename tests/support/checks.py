"""Checks that are run on a few games by the tests, and on many by the benchmarks."""

import json
import random
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

import cli
from notepad.analysis.facts import deck_of, facts_by_line, header_facts, opening_knowledge
from notepad.analysis.timeline import timeline_of
from notepad.analysis.verdict import verdict_on
from notepad.log.writer import entry_text, log_lines
from notepad.storage.games import load_game
from solver.counter import Count
from solver.knowledge import Knowledge
from solver.model import denial, hand_of
from solver.sheet import Rule
from tests.support.games import aimless

ROOT = Path(__file__).parents[2]
CLUE = [sys.executable, str(ROOT / "cli.py")]


def check_sound(game, deal):
    """Nothing false is ever proved. Returns the verdict at the moment it became safe, if it did."""
    timeline, truth = timeline_of(game), hand_of(deal, game.setup.envelope)
    assert timeline.broken_at is None
    for moment in timeline.moments:
        assert all(row[holder] > 0 for row, holder in zip(moment.after.odds, deal, strict=True))
        assert moment.after.chance_of(truth) > 0
    last_open = timeline.solved_at - 1 if timeline.solved_at else game.last_of_play
    nearly = verdict_on(game.upto(last_open))
    assert not nearly.safe and not nearly.engines_disagree
    assert hand_of(nearly.counterexample, game.setup.envelope) != nearly.cards
    if timeline.solved_at is None:
        return None
    verdict = verdict_on(game.upto(timeline.solved_at))
    assert verdict.safe and verdict.cards == truth
    return verdict


def check_steps(game, proof):
    """Each step cites only what stands, and the counter agrees that its conclusion follows."""
    deck, by_line = deck_of(game.setup), facts_by_line(game)
    given = header_facts(game.setup) + [fact for line in proof.lines for fact in by_line[line]]

    def follows(premises, conclusions):
        known = Knowledge.of(deck, premises)
        cases = [known.learn(denial(fact)) for fact in conclusions] or [known]
        return all(Count(case).deals == 0 for case in cases)

    assert proof.steps
    scopes = [set()]
    for step, previous in zip(proof.steps, (None, *proof.steps), strict=False):
        premises = list(step.premises)
        if step.rule is Rule.REFUTED:
            assert not previous.conclusions
            scopes.pop()
        assert step.depth == len(scopes) - 1
        assert all(any(fact in scope for scope in scopes) for fact in premises)
        if step.rule is Rule.SUPPOSE:
            scopes.append(set())
        elif step.rule is Rule.GIVEN:
            line = step.conclusions[0].line
            assert follows([fact for fact in given if fact.line == line], step.conclusions)
        else:
            assert follows(premises, step.conclusions)
        scopes[-1].update(step.conclusions)
    assert len(scopes) == 1


def check_minimal(game, lines, opposite):
    """The lines rule `opposite` out, and none of them can be dropped."""
    by_line, opening = facts_by_line(game), opening_knowledge(game.setup).learn(opposite)
    for dropped in [None, *lines]:
        known = opening.learn(fact for line in lines if line != dropped for fact in by_line[line])
        assert (Count(known).deals == 0) == (dropped is None)


def check_kill(folder, seed):
    """Kill `clue play` while it is saving entry after entry. Returns how many it acknowledged."""
    game, _ = aimless(seed, 4, 200)
    typed = [entry_text(game.setup, entry) for entry in game.entries.values()]
    path = folder / f"killed-{seed}.clue"
    path.write_text("\n".join(log_lines(game.setup)) + "\n")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*CLUE, "play", str(path)], **pipes) as child:
        child.stdin.write("\n".join(typed) + "\n")
        child.stdin.flush()
        said = child.stdout.readline()
        time.sleep(random.Random(seed).uniform(0, 0.25))
        child.kill()
        said += child.stdout.read()
    acknowledged = said.count(" suggested ")
    saved = load_game(path)
    texts = [saved.text(line) for line in saved.entries]
    assert acknowledged >= 1 and len(texts) >= acknowledged and texts == typed[: len(texts)]
    return acknowledged


def check_race(path):
    """Each line of the race is what `replay --as` says for that seat. Returns the race."""

    def replay(*options):
        return json.loads(
            CliRunner().invoke(cli.app, ["replay", str(path), "--json", *options]).stdout
        )

    race, turns = replay()["review"]["race"], load_game(path).turns
    for player, left in race.items():
        steps = replay("--as", player)["steps"]
        by_turn = {step["turn"]: step["envelopes"] for step in steps if step["turn"] <= turns}
        assert left == list(by_turn.values())
    return race


def first_quick(values, quick=1):
    """As a test's parameters: all but the first few are slow, and so are left to CI."""
    return [
        pytest.param(value, marks=[pytest.mark.slow] * (n >= quick))
        for n, value in enumerate(values)
    ]


def names_in(traffic):
    """Lists the names of the usual game that stand in those bytes. Ciphertext may hold a short one
    by chance, so a player's counts only as a word."""
    cards = "Scarlet Mustard Peacock Candlestick Revolver Wrench Kitchen Ballroom Lounge Library"
    players = [rb"[ \"'>]%s[ ,\"'<]" % name for name in (b"Ann", b"Bob")]
    return [name for name in (*cards.encode().split(), *players) if re.search(name, traffic)]
