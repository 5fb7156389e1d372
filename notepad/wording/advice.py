"""What to suggest, where to go, and which card to show."""

from notepad.advice.adviser import Advice, Idea
from notepad.advice.recommendation import Move, Recommendation, Status
from notepad.advice.showing import Showing
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.game.setup import Setup
from notepad.wording.moving import route_prose
from notepad.wording.names import players
from notepad.wording.notepad import conclusion, extent
from notepad.wording.prose import GAP, Columns, Prose, Sentence, Tone


def advice_prose(say: Language, game: Game, advice: Advice) -> Prose:
    advised, ideas = advice.recommendation, ideas_prose(say, game.setup, advice)
    opening = [extent(say, game, advice.position)] if advised.estimated else []
    ending = (
        conclusion(say, game, advised) + the_walk(say, advised) + failing_an_answer(say, advised)
    )
    return [*opening, *ideas, *[GAP] * bool(ideas), *ending]


def the_walk(say: Language, advised: Recommendation) -> Prose:
    return [Sentence(say("To accuse, you must first walk to the middle."))] if advised.walk else []


def failing_an_answer(say: Language, advised: Recommendation) -> Prose:
    if not (advised.move is Move.ASK and advised.passing):
        return []
    wait = say("If the table cannot say, suggest those cards and wait a round.")
    accuse = say("If the table cannot say, accuse anyway: a rival may win first.")
    return [Sentence(wait if advised.waiting_pays else accuse)]


def ideas_prose(say: Language, setup: Setup, advice: Advice) -> Prose:
    """Where to go, what to suggest, and how near the rivals are; if there is more to find out."""
    advised = advice.recommendation
    if advised.status is not Status.OPEN:
        return []
    prose: Prose = []
    if advice.route:
        prose += route_prose(say, setup, advice.route)
    for rank, idea in enumerate(advice.ideas, 1):
        reason = idea_reason(say, setup, idea)
        settles = say("Chance that it settles the case: {chance}.", chance=say.about(idea.settles))
        prose += [
            Sentence(f"{rank}. {setup.listed(idea.cards)}", Tone.STRONG),
            Sentence(f"   {reason}" if advised.estimated else f"   {reason} {settles}"),
        ]
    if advice.staying:
        text = say(
            "A suggestion has fetched your pawn, so you may stay and ask {cards}.",
            cards=setup.listed(advice.staying),
        )
        prose += [GAP, Sentence(text)]
    if advice.rivals:
        rows = [[say("Rival (estimate)"), say("Best guess"), say("Wins next turn")]]
        rows += [
            [setup.players[rival.player], say.about(rival.best_guess), say.about(rival.threat)]
            for rival in advice.rivals
        ]
        shown = Columns(rows, (1, 2)) if advised.checked else Columns([r[:2] for r in rows], (1,))
        prose += [GAP, shown]
    if rough := [rival.player for rival in advice.rivals if rival.pencil_only]:
        text = say(
            "Left out, as too slow to count: what {who} can work out beyond ticks and crosses. "
            "They may be nearer than this.",
            who=players(say, setup, rough),
        )
        prose.append(Sentence(text, Tone.WARN))
    return prose


def idea_reason(say: Language, setup: Setup, idea: Idea) -> str:
    parts = []
    if tested := {card: chance for card, chance in idea.tested if chance}:
        odds = (f"{setup.cards[card].name} ({say.percent(p)})" for card, p in tested.items())
        parts.append(say("Tests {cards} for the envelope.", cards=say.all_of(odds)))
    if idea.quiet:
        parts.append(say("No rival can show {cards}.", cards=say.any_of(setup.names(idea.quiet))))
    if known := [c for c in idea.cards if c not in idea.quiet and c not in tested]:
        cards = say.any_of(setup.names(known))
        shown = say("You may just be shown {cards}.", cards=cards)
        parts.append(shown if tested else say("It can only tell who has {cards}.", cards=cards))
    if idea.likeliest:
        parts.append(say("No envelope is likelier."))
    return " ".join(parts)


def showing_text(say: Language, setup: Setup, showing: Showing | None) -> str:
    if showing is None:
        return say("There is no choice of cards to advise on.")
    card, who = setup.cards[showing.card].name, setup.players[showing.to]
    if showing.again:
        return say("Show {card}: {who} has seen it already.", card=card, who=who)
    return say("Show {card}: it tells {who} least about the envelope.", card=card, who=who)
