"""My move: where to go, and why there."""

from notepad.advice.plan import Plan
from notepad.advice.route import Going, Route
from notepad.common.language import Language
from notepad.game.setup import Setup
from notepad.wording.prose import GAP, Prose, Sentence, Tone


def plan_text(say: Language, setup: Setup, plan: Plan) -> str:
    room = setup.cards[plan.goal.room].name
    match plan.going:
        case Going.THERE:
            return say("In {room}, ask", room=room)
        case Going.STAY:
            return say("Stay in {room}, and ask", room=room)
        case Going.PASSAGE:
            return say("By the passage to {room}, ask", room=room)
        case Going.ROLL:
            return say("Roll for {room}, and ask", room=room)
        case Going.GO:
            return say("Go to {room}, and ask", room=room)
        case Going.WALK:
            return say("Walk towards {room}", room=room)
        case Going.ANY:
            return say("If you can reach {room}, ask", room=room)


def whereabouts_text(say: Language, setup: Setup, plan: Plan) -> str:
    here = plan.here
    if here.room is not None:
        return say("From {room}", room=setup.cards[here.room].name)
    if here.towards is not None:
        return say("From a corridor")
    return say("From the start") if here.place else say("Where are you?")


def route_prose(say: Language, setup: Setup, route: Route) -> Prose:
    """It stands above the suggestions."""
    prose: Prose = [Sentence(_move_text(say, setup, route), Tone.STRONG)]
    prose += [*map(Sentence, route_reasons(say, setup, route)), GAP]
    room = setup.cards[route.ask_in].name
    if route.ask_in != route.head_for:
        prose.append(Sentence(say("If you end this turn in {room} instead, ask:", room=room)))
    elif route.going is Going.WALK:
        prose.append(Sentence(say("When you reach {room}, ask:", room=room)))
    return prose


def route_text(say: Language, setup: Setup, route: Route) -> str:
    return " ".join([_move_text(say, setup, route), *route_reasons(say, setup, route)])


def _move_text(say: Language, setup: Setup, route: Route) -> str:
    room, n = setup.cards[route.head_for].name, route.steps
    match route.going:
        case Going.ANY:
            return say(
                "This box's board is not known, so the advice keeps to the rooms that you named: "
                "{rooms}. Name any others that you can reach.",
                rooms=setup.listed(route.reachable),
            )
        case Going.THERE:
            return say("Go to {room}.", room=room)
        case Going.STAY:
            return say("Stay in {room}: a suggestion has fetched your pawn there.", room=room)
        case Going.PASSAGE:
            return say("Take the secret passage to {room}, in place of the roll.", room=room)
        case Going.GO:
            return say("Go to {room}, {n} steps away.", room=room, n=n)
        case Going.WALK:
            return say("Head for {room}, {n} steps away.", room=room, n=n)
    dice = say("(With one die.)") if setup.dice == 1 else say("(With two dice.)")
    if route.chance:
        text = say(
            "Roll, and head for {room}: {n} steps, which {chance} of rolls make.",
            room=room,
            n=n,
            chance=say.percent(min(route.chance, 1.0)),
        )
    else:
        text = say(
            "Roll, and head for {room}: {n} steps, which takes more than one roll.", room=room, n=n
        )
    return f"{text} {dice}"


def route_reasons(say: Language, setup: Setup, route: Route) -> list[str]:
    room, reasons = setup.cards[route.head_for].name, []
    if route.assumed_pawn is not None:
        pawn = setup.cards[route.assumed_pawn].name
        text = say("This takes your pawn to be {pawn}; the header `pawns:` can say.", pawn=pawn)
        reasons.append(text)
    if route.teaches_little:
        reasons.append(say("No room in reach teaches much."))
    if route.onward:
        named = {"room": room, "next": setup.cards[route.onward.room].name}
        by_passage = say("{room} has the secret passage to {next}, which teaches more.", **named)
        by_dice = say(
            "{room} leaves you {n} steps from {next}, which teaches more.",
            n=route.onward.steps,
            **named,
        )
        reasons.append(by_passage if route.onward.by_passage else by_dice)
    elif route.teaches_little:
        reasons.append(say("This move loses the least time."))
    if route.stay_in is not None:
        here = setup.cards[route.stay_in].name
        text = say(
            "If you may stay in {room}, as when your pawn was brought here, stay.", room=here
        )
        reasons.append(text)
    return reasons
