"""The screens of a shared table: inviting, joining, the card that I saw, and two versions."""

import segno
from markupsafe import Markup

from notepad.actions.at_table import Versions, cards_unsaid
from notepad.actions.state import State
from notepad.common.decoding import packed, unpacked
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.game.game import Game
from notepad.game.seats import public_setup
from notepad.game.setup import sizes_of
from notepad.log.writer import log_lines
from notepad.table.record import Record
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.web.seating import Table
from notepad.wording.names import level_name


def invite(request: Request, state: State) -> Screen:
    """Where there is no host, and so no table's name, the link itself has the set-up."""
    game, address, name = state.need_game(), *map(request.fields.text, ("address", "table"))
    link = f"{address[:500]}#join/" + (
        name[:100] or "setup/" + packed(log_lines(public_setup(game.setup)))
    )
    try:
        code = segno.make(link, error="l", micro=False).svg_inline(omitsize=True, light="#fff")
    except segno.DataOverflowError:
        code = ""
    values = {"link": link, "code": Markup(code), "is_hosted": bool(name)}
    values["is_reached"] = "unreached" not in request.fields
    return Screen("invite", request.say("Invite the table"), values)


def invitation(request: Request) -> Record:
    if request.route[1:2] == ("setup",):
        return Record.read(unpacked("".join(request.route[2:3])).decode(errors="replace"))
    if not (text := "".join(request.fields.all("theirs"))):
        raise BadInput(Phrase("the computer has no such table; ask for its code again"))
    return Record.read(text)


def join(request: Request, state: State) -> Screen:
    """After a game at the same table, my seat is chosen already."""
    say, setup, last = request.say, invitation(request).setup, state.setup
    is_rematch = request.shared and request.route[1:] == (request.shared.rematch,)
    sizes = sorted({size for seat in setup.seats for size in sizes_of(setup, seat)})
    values = {
        "theirs": setup,
        "seating": Table(say, Game(setup, {})),
        "was": last.players[last.me] if is_rematch and last and last.me is not None else None,
        "sizes": say.any_of(sizes),
        "level": level_name(say, setup.level),
        "is_hosted": request.route[1:2] != ("setup",),
    }
    has_hand = bool(request.fields.all("hand")) and not request.do  # as after a reload
    return Screen("join", say("Join the table"), values, secret=has_hand)


def card(request: Request, state: State) -> Screen:
    """All three cards are offered, whatever I hold, so the screen tells a neighbour nothing."""
    game = state.need_game()
    unsaid = cards_unsaid(game)
    line = request.step(1, list(unsaid))
    values = {"line": line, "entry": game.entries[line], "shower": unsaid[line]}
    return Screen("which-card", request.say("Which card?"), values, tab="turn")


def versions(request: Request, state: State) -> Screen:
    game, say = state.need_game(), request.say
    if (found := Versions.of(game)) is None:
        raise BadInput(Phrase("that is no longer in the game"))
    values = {"found": found, "mine": Table(say, game.edited(found.line, found.mine))}
    return Screen("versions", say("Which is right?"), values, tab="turn")
