"""Whether an accusation is safe."""

from notepad.actions.checking import Checked, Guess
from notepad.advice.recommendation import LEAST_GAMBLE, Move
from notepad.analysis.proofs import Proof
from notepad.analysis.verdict import Verdict
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.wording.names import holder_titles
from notepad.wording.narration import told
from notepad.wording.notepad import envelopes, recommended
from notepad.wording.prose import GAP, Prose, Sentence, Tone, plain, quotes
from notepad.wording.sureness import checks_prose, sureness_prose
from solver.model import hand_of


def checked_prose(say: Language, checked: Checked) -> Prose:
    game, verdict, advised = checked.game, checked.verdict, checked.recommendation
    prose = verdict_prose(say, checked)
    if verdict.engines_disagree:
        return prose
    if verdict.safe or verdict.chance >= LEAST_GAMBLE:
        prose += [GAP, *sureness_prose(say, game, checked.sureness)]
    if verdict.safe and advised.move in (Move.ACCUSE, Move.ASK):
        return prose
    return [*prose, GAP, recommended(say, game.setup, advised)]


def verdict_prose(say: Language, checked: Checked) -> Prose:
    """The verdict, and then its grounds."""
    game, verdict = checked.game, checked.verdict
    return _safe(say, game, verdict, checked.proof) if verdict.safe else _unsafe(say, verdict)


def guess_prose(say: Language, guess: Guess) -> Prose:
    game, sureness = guess.game, guess.sureness
    text = say(
        "ESTIMATE: the log contradicts itself. {cards} is right about {chance} of the time.",
        cards=game.setup.listed(guess.cards),
        chance=say.about(sureness.chance),
    )
    asking = [Sentence(say("To find the slip, ask:"))] if sureness.checks else []
    checks = checks_prose(say, game, sureness)
    return [
        Sentence(text, Tone.BAD),
        *asking,
        *checks,
        recommended(say, game.setup, guess.recommendation),
    ]


def _safe(say: Language, game: Game, verdict: Verdict, proof: Proof | None) -> Prose:
    cards = game.setup.listed(verdict.cards)
    prose: Prose = [
        Sentence(
            say("SAFE: {cards}. Every deal that fits the log agrees.", cards=cards), Tone.SOLVED
        )
    ]
    if verdict.confirmed:
        prose.append(
            Sentence(say("Confirmed: a second, independent search found no other envelope."))
        )
    else:
        prose.append(Sentence(say("Not confirmed: the second search ran out of steps."), Tone.WARN))
    if proof:
        prose += [GAP, *quotes(game, proof.lines), GAP, *plain(told(say, game, proof))]
    prose.append(GAP)
    if not verdict.fragile:
        return [
            *prose,
            Sentence(say("Sturdy: it stands without any one entry, if the header is right.")),
        ]
    warning = say.count(
        "It rests on the set-up and on this entry:",
        "It rests on the set-up and on each of these {n} entries:",
        len(verdict.fragile),
    )
    return [*prose, Sentence(warning, Tone.WARN), *quotes(game, verdict.fragile)]


def _unsafe(say: Language, verdict: Verdict) -> Prose:
    setup = verdict.setup
    cards, chance = setup.listed(verdict.cards), say.percent(verdict.chance, 1)
    if verdict.chance:
        headline = say(
            "NOT SAFE: {cards} is right in {chance} of the deals.", cards=cards, chance=chance
        )
    else:
        headline = say("NOT SAFE: {cards} is proved wrong.", cards=cards)
    prose: Prose = [Sentence(headline, Tone.BAD)]
    if verdict.rivals:
        title = say.count("{n} other envelope fits", "{n} other envelopes fit", len(verdict.rivals))
        prose += [GAP, Sentence(title, Tone.STRONG), *envelopes(say, setup, verdict.rivals)]
    if deal := verdict.counterexample:
        prose += [GAP, Sentence(say("A deal that fits the log and makes it wrong"), Tone.STRONG)]
        for holder, title in enumerate(holder_titles(say, setup)):
            prose.append(Sentence(f"  {title}: {setup.listed(hand_of(deal, holder))}"))
    return prose + disagreement(say, verdict)


def disagreement(say: Language, verdict: Verdict) -> Prose:
    bug = say("The two engines disagree. That is a bug: please report it, with this log.")
    return [Sentence(bug, Tone.BAD)] if verdict.engines_disagree else []
