"""The questions of the set-up."""

from typing import NamedTuple

from notepad.actions.draft import OTHER_BOX, SPECTATOR, Choice, Topic
from notepad.common.language import Language
from notepad.wording.names import kind_titles

_SUMMED_UP = ("edition", "players", "me")


class SetupPrompt(NamedTuple):
    prompt: str
    help: str = ""


def so_far(say: Language, choice: Choice) -> list[str]:
    return [f"{say.keyword(key)}: {v}" for key, v in choice.chosen.items() if key in _SUMMED_UP]


def option_text(say: Language, choice: Choice, option: str) -> str:
    """An option in a form that can be typed back."""
    worded = choice.topic in (Topic.LEFTOVERS, Topic.ANSWERS)
    other = choice.topic is Topic.BOX and option == OTHER_BOX
    return say.keyword(option) if worded or other else option


def prompt_for(say: Language, choice: Choice) -> SetupPrompt:
    options = [option_text(say, choice, option) for option in choice.options]
    match choice.topic:
        case Topic.BOX:
            boxes = say(
                "The boxes: {ids}; or the name of your own edition file.", ids=", ".join(options)
            )
            return SetupPrompt(say("Which box?"), boxes)
        case Topic.SUSPECTS | Topic.WEAPONS | Topic.ROOMS:
            title = kind_titles(say)[choice.topic.value - Topic.SUSPECTS.value]
            return SetupPrompt(f"{title}?", say("With commas between them."))
        case Topic.ANSWERS:
            rule = say("Does the `first` player who can show a card, or `everyone` who can?")
            return SetupPrompt(say("Who shows?"), rule)
        case Topic.ROOMS_IN_BOX:
            rooms = say(
                "The box has {n} rooms, most likely among {rooms}.\n"
                "Name those that it lacks, or type all of its rooms with commas between. "
                "To keep every one of these, type `all`.",
                n=choice.n,
                rooms=", ".join(options),
            )
            return SetupPrompt(say("Rooms?"), rooms)
        case Topic.PLAYERS:
            return SetupPrompt(say("Players?"), _box_and_rules(say, choice))
        case Topic.ME:
            watching = say("Type {dash} if you are only watching.", dash=SPECTATOR)
            return SetupPrompt(say("Which one are you?"), watching)
        case Topic.PILE:
            usual = say("Two players usually set four cards aside.")
            return SetupPrompt(
                say("How many cards lie face down?"), usual * (len(choice.setup.players) == 2)
            )
        case Topic.HAND:
            return SetupPrompt(say("Your cards?"), say("The start of each name will do."))
        case Topic.LEFTOVERS:
            over = say.count("{n} card is left over.", "{n} cards are left over.", choice.n)
            ways = (f"{number}) {way}" for number, way in enumerate(options, 1))
            return SetupPrompt(say("Where?"), "\n".join([over, *ways]))
        case Topic.FACE_UP:
            return SetupPrompt(say("Which lie face up?"))
        case Topic.LARGER_HANDS:
            larger = say.count(
                "{n} more player has {size} cards. Name them, or give every hand's size.",
                "{n} more players have {size} cards. Name them, or give every hand's size.",
                choice.n,
                size=choice.size,
            )
            return SetupPrompt(
                say("Who has {size}?", size=choice.size),
                larger + "\n" + say("If you don't know, type ?."),
            )


def _box_and_rules(say: Language, choice: Choice) -> str:
    setup = choice.setup
    cards = [
        f"{title}: {setup.listed(setup.of_kind(k))}"
        for k, title in enumerate(kind_titles(say, setup.kinds))
    ]
    rules = [
        f"{say.keyword(key)}: {choice.chosen[key]}"
        for key in ("face up", "face down", "board", "level")
        if key in choice.chosen
    ]
    rules += [say("Everyone who can, shows.")] * setup.everyone
    tips = say(
        "If a card differs in your box, first type `{card} = New name`. "
        "A house rule goes in the same way: `answers: everyone`, `face down: 3`, "
        "`board: one die`. For less help, type `level: paper` or `level: hints`.\n\n"
        "Name the players in seat order, clockwise, yourself included.",
        card=setup.cards[-1].name,
    )
    return "\n".join([*cards, *rules, tips])
