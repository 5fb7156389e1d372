"""My turn in a few words."""

from notepad.advice.plan import Going, Plan
from notepad.common.language import Language
from notepad.game.setup import Setup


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
