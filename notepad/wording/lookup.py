"""Short answers about one card, one player, or the envelope."""

from notepad.analysis.position import Position
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.game.setup import sizes_of
from notepad.wording.names import called, has, has_not, kind_titles
from notepad.wording.prose import Prose, Sentence, Tone

_HARDLY = 0.005  # an estimate below this is left out


def _chance(say: Language, position: Position, chance: float) -> str:
    return say.roughly(chance) if position.estimated else say.percent(chance)


def whereabouts(say: Language, position: Position, card: int) -> Sentence:
    setup, odds = position.setup, position.odds[card]
    if 1 in odds:
        fact = has(say, setup, odds.index(1), [card])
        return Sentence(say("Proved: {fact}.", fact=fact), Tone.GOOD)
    places = sorted((h for h, chance in enumerate(odds) if chance), key=lambda h: -odds[h])
    listed = ", ".join(f"{called(say, setup, h)} {_chance(say, position, odds[h])}" for h in places)
    still_open = say("{card} is still open.", card=setup.cards[card].name)
    return Sentence(f"{still_open} {say('The odds: {odds}.', odds=listed)}")


def hand_prose(say: Language, game: Game, position: Position, player: int) -> Prose:
    """Leaves out that the player lacks the cards which are proved to be elsewhere."""
    setup, odds = game.setup, position.odds
    held = [card for card in setup.deck if odds[card][player] == 1]
    lacked = [card for card in setup.deck if odds[card][player] == 0 and 1 not in odds[card]]
    sizes = say.any_of(map(str, sorted(sizes_of(setup, player))))
    dealt = say("Cards dealt to {who}: {n}.", who=setup.players[player], n=sizes)
    facts = [has(say, setup, player, held)] if held else []
    facts += [has_not(say, setup, [player], lacked)] if lacked and player != setup.me else []
    proved = say("Proved: {fact}.", fact="; ".join(facts)) if facts else say("None is known yet.")
    return [Sentence(f"{dealt} {proved}")]


def candidates_prose(say: Language, position: Position) -> Prose:
    """Lists the cards that may be in the envelope, the likeliest first, and then the best guess."""
    setup, prose = position.setup, Prose()
    least = _HARDLY if position.estimated else 0
    for kind, title in enumerate(kind_titles(say, setup.kinds)):
        odds = {card: position.odds[card][setup.envelope] for card in setup.of_kind(kind)}
        left = sorted((card for card in odds if odds[card] > least), key=lambda card: -odds[card])
        named = (f"{setup.cards[card].name} {_chance(say, position, odds[card])}" for card in left)
        prose.append(Sentence(f"{title}: {', '.join(named)}"))
    cards, chance = position.solutions[0]
    best = say(
        "Likeliest: {cards}, {chance}.",
        cards=setup.listed(cards),
        chance=_chance(say, position, chance),
    )
    return [Sentence(best, Tone.STRONG), *prose]
