"""What to suggest, where to go, and which card to show."""

from notepad.advice.adviser import Advice, Idea
from notepad.advice.recommendation import Move, Recommendation, Status
from notepad.advice.route import NamedRooms, Route
from notepad.advice.showing import Showing
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.game.setup import Setup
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
    if not advised.walk:
        return []
    text = say("To accuse, you must first walk to the middle.")
    if advised.later is not None:
        text += " " + say.count(
            "Counting {n} round for that, setting off now wins an estimated {now}.",
            "Counting {n} rounds for that, setting off now wins an estimated {now}.",
            advised.walk,
            now=say.about(advised.now),
        )
    return [Sentence(text)]


def failing_an_answer(say: Language, advised: Recommendation) -> Prose:
    if not (advised.move is Move.ASK and advised.sureness and advised.later):
        return []
    odds = {"now": say.about(advised.now), "later": say.about(advised.later)}
    if advised.waiting_pays:
        text = say(
            "If the table cannot say, suggest those cards and wait a round: "
            "that wins about {later}, against {now}.",
            **odds,
        )
    else:
        text = say(
            "If the table cannot say, accuse anyway: that wins about {now}, and waiting {later}.",
            **odds,
        )
    return [Sentence(text)]


def ideas_prose(say: Language, setup: Setup, advice: Advice) -> Prose:
    """Where to go, what to suggest, and how near the rivals are; if there is more to find out."""
    advised = advice.recommendation
    if advised.status is not Status.OPEN:
        return []
    prose: Prose = []
    if advice.route:
        prose += [Sentence(route_text(say, setup, advice.route), Tone.STRONG), GAP]
    for rank, idea in enumerate(advice.ideas, 1):
        reason = idea_reason(say, setup, idea)
        settles = say("Chance that it settles the case: {chance}.", chance=say.about(idea.settles))
        prose += [
            Sentence(f"{rank}. {setup.listed(idea.cards)}", Tone.STRONG),
            Sentence(f"   {reason}" if advised.estimated else f"   {reason} {settles}"),
        ]
    if advice.rivals:
        rows = [[say("Rival (estimate)"), say("Best guess"), say("Wins next turn")]]
        rows += [
            [setup.players[rival.player], say.about(rival.best_guess), say.about(rival.threat)]
            for rival in advice.rivals
        ]
        prose += [GAP, Columns(rows, (1, 2))]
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
        parts.append(say("You may just be shown {cards}.", cards=say.any_of(setup.names(known))))
    if idea.likeliest:
        parts.append(say("No envelope is likelier."))
    return " ".join(parts)


def route_text(say: Language, setup: Setup, route: Route | NamedRooms) -> str:
    if isinstance(route, NamedRooms):
        return say(
            "This box's board is not known, so the advice keeps to the rooms that you named: "
            "{rooms}. Name any others that you can reach.",
            rooms=setup.listed(route.reachable),
        )
    room, n = setup.cards[route.head_for].name, route.steps
    if route.by_passage:
        text = say("Take the secret passage to {room}, in place of the roll.", room=room)
    elif route.roll and n <= route.roll:
        text = say("Go to {room}, {n} steps away.", room=room, n=n)
    elif route.roll:
        text = say("Head for {room}, {n} steps away.", room=room, n=n)
    elif not route.chance:
        text = say(
            "Roll, and head for {room}: {n} steps, which takes more than one roll.", room=room, n=n
        )
    else:
        text = say(
            "Roll, and head for {room}: {n} steps, which {chance} of rolls make.",
            room=room,
            n=n,
            chance=say.percent(route.chance),
        )
    if not route.roll:
        text += " " + (say("(With one die.)") if route.dice == 1 else say("(With two dice.)"))
    if route.stay_in is None:
        return text
    here = setup.cards[route.stay_in].name
    stay = say("If you may stay in {room}, as when your pawn was brought here, stay.", room=here)
    return f"{text} {stay}"


def showing_text(say: Language, setup: Setup, showing: Showing | None) -> str:
    if showing is None:
        return say("There is no choice of cards to advise on.")
    card, who = setup.cards[showing.card].name, setup.players[showing.to]
    if showing.again:
        return say("Show {card}: {who} has seen it already.", card=card, who=who)
    return say("Show {card}: it tells {who} least about the envelope.", card=card, who=who)
