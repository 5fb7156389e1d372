"""The boxes, and one box's cards."""

from collections.abc import Sequence

from notepad.common.language import Language
from notepad.editions.edition import Edition
from notepad.wording.names import kind_titles
from notepad.wording.prose import GAP, Columns, Prose, Sentence, Tone


def shelf_prose(say: Language, editions: Sequence[Edition]) -> Prose:
    rows = [[say("Edition"), say("Box"), say("Cards")]]
    for edition in editions:
        counts = [len(edition.names(kind)) for kind in range(3)]
        counts[-1] = edition.rooms_in_box or counts[-1]
        rows.append([edition.id, say.title(edition.title), " + ".join(map(str, counts))])
    return [Columns(rows)]


def box_prose(say: Language, edition: Edition) -> Prose:
    leftovers = {
        "dealt": say("Leftover cards are dealt."),
        "face up": say("Leftover cards lie face up."),
        "face down": say("Leftover cards lie face down."),
    }
    answers = (
        say("Everyone who can, shows.") if edition.everyone else say("The first who can, shows.")
    )
    prose: Prose = [Sentence(f"{edition.id}: {say.title(edition.title)}", Tone.STRONG)]
    prose.append(Sentence(f"{answers} {leftovers.get(edition.leftovers or '', '')}".rstrip()))
    board = (
        say("The board is the classic one.") if edition.board else say("Its board is not known.")
    )
    rules = [say("It is played with one die.")] * (edition.dice == 1)
    rules += [say("To accuse, you must first walk to the middle.")] * edition.to_middle
    prose.append(Sentence(" ".join([board, *rules])))
    for kind, title in enumerate(kind_titles(say, edition.kinds)):
        prose += [GAP, Sentence(title, Tone.STRONG)]
        for card in (card for card in edition.cards if card.kind == kind):
            others = f"({', '.join(card.aliases)})" if card.aliases else ""
            prose.append(Sentence(f"  {card.name}", aside=others))
    if edition.rooms_in_box:
        note = say(
            "Its rules count {n} rooms: name those that you have in a `rooms` header.",
            n=edition.rooms_in_box,
        )
        prose += [GAP, Sentence(note, Tone.WARN)]
    return prose
