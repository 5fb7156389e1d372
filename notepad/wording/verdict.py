"""Whether an accusation is safe."""

from notepad.actions.checking import Checked
from notepad.analysis.verdict import Verdict
from notepad.common.language import Language
from notepad.wording.names import holder_titles
from notepad.wording.narration import told
from notepad.wording.notepad import disagreement, envelopes, recommended
from notepad.wording.prose import GAP, Prose, Sentence, Tone, plain, quotes
from notepad.wording.sureness import checks_prose, sureness_prose
from solver.model import hand_of


def checked_prose(say: Language, checked: Checked) -> Prose:
    game, sureness, prose = checked.game, checked.sureness, verdict_prose(say, checked)
    if checked.diagnosis:
        prose += [Sentence(say("To find the slip, ask:"))] if sureness.checks else []
        prose += checks_prose(say, game, sureness)
    elif checked.tells_sureness:
        prose += [GAP, *sureness_prose(say, game, sureness)]
    if checked.tells_recommendation:
        prose += [GAP] * (not checked.diagnosis)
        prose.append(recommended(say, game.setup, checked.recommendation))
    return prose


def verdict_prose(say: Language, checked: Checked) -> Prose:
    """The verdict, and then its grounds."""
    game, verdict = checked.game, checked.verdict
    if checked.diagnosis:
        text = say(
            "ESTIMATE: the log contradicts itself. {cards} is right {chance} of the time.",
            cards=game.setup.listed(verdict.cards),
            chance=say.roughly(verdict.chance),
        )
        return [Sentence(text, Tone.BAD)]
    return _safe(say, checked) if verdict.safe else _unsafe(say, verdict)


def _safe(say: Language, checked: Checked) -> Prose:
    game, verdict, proof = checked.game, checked.verdict, checked.proof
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
        prose += [GAP, *quotes(say, game, proof.lines), GAP, *plain(told(say, game, proof))]
    prose.append(GAP)
    if verdict.fragile:
        warning = say.count(
            "It rests on the set-up and on this entry:",
            "It rests on the set-up and on each of these {n} entries:",
            len(verdict.fragile),
        )
        prose += [Sentence(warning, Tone.WARN), *quotes(say, game, verdict.fragile)]
    else:
        sturdy = say("Sturdy: it stands without any one entry, if the header is right.")
        prose.append(Sentence(sturdy))
    others = {*checked.grounds, *(each.line for each in checked.assumed)} - {*verdict.fragile}
    if others := others.difference(proof.lines if proof else ()):
        prose += [Sentence(say("Its proof also uses:")), *quotes(say, game, sorted(others))]
    return prose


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
    return prose + [disagreement(say)] * verdict.engines_disagree
