"""What else people call the cards: colours, everyday words, and the names in other boxes.

Each item is `names printed in our boxes: other words`. A card with one of the printed names, in
any box, answers to the whole item. The other words are model-chosen, not taken from any box.
"""

from functools import cache

from notepad.common.text import key_of
from notepad.editions.cards import Card

_SUSPECTS = (
    "Scarlet, Scarlett, Röd, Gloria, Amapola, Mademoiselle Rose: "
    "red, rød, røde, röda, rot, rouge, rojo, roja, Mrs. Scarlet, Frøken Scarlet, Frøken Rød",
    "Mustard, Senap, Gatow, Rubio, Moutarde: "
    "yellow, gul, gule, gula, sennep, gelb, jaune, amarillo, mostaza, oberst, obersten, colonel",
    "White, Vit, Weiß, Blanco, Leblanc: "
    "hvit, hvite, kvit, vita, blanc, blanche, blanca, Miss White, Ms. White, Fru Hvit",
    "Green, Grün, Grön, Prado, Olive: grønn, grønne, gröna, vert, verde, pastor, presten",
    "Peacock, Blå, Porz, Celeste, Pervenche: "
    "blue, blåa, blau, bleu, azul, påfugl, Miss Peacock, Ms. Peacock",
    "Plum, Plommon, Bloom, Mora, Violet: "
    "purple, lilla, lila, fiolett, violett, morado, plomme, professoren, Mr. Plum",
    "Orchid: pink, rosa, orkide, Mrs. Orchid",
    "Madame Rose: pink, rosa",
    "Gray: grey, grå, Sergeant Grey, Sgt. Grey",
    "Brunette: brown, brun",
    "Peach: orange, oransje, fersken",
    "Roodhart: red, rood, Scarlet",
    "Van Geelen: yellow, geel, Mustard",
    "De Wit: White",
    "Groenewoud: Green",
    "Blaauw van Draet: blue, blauw, Peacock",
    "Pimpel: purple, paars, Plum",
)
_WEAPONS = (
    "Candlestick, Lysestaken, Ljusstaken, Leuchter, Candelabro, Chandelier: "
    "candle, candleholder, candelabra, lysestake, ljusstake, stake, staken, kerze, "
    "Kerzenständer, bougeoir",
    "Knife, Dagger, Kniv, Dolken, Dolch, Puñal, Poignard: "
    "blade, kniven, dolk, messer, couteau, dague, cuchillo",
    "Lead Pipe, Blyrør, Blyröret, Heizungsrohr, Tubería, Matraque: "
    "pipe, lead bar, blyrøret, jernrør, rør, røret, järnrör, bleirohr, rohr, tuyau, tubo",
    "Revolver, Pistol, Pistolen, Pistole, Pistola: gun, handgun, revolveren, pistolet",
    "Rope, Tau, Repet, Seil, Cuerda, Corde: noose, tauet, rep, reip, reipet, strick, soga",
    "Wrench, Skiftenøkkel, Skiftnyckeln, Rohrzange, Llave inglesa, Clé anglaise: "
    "spanner, monkey wrench, skiftenøkkelen, skrunøkkel, nøkkel, rørtang, skiftnyckel, "
    "Schraubenschlüssel, zange, clé à molette",
    "Poison: gift, giften",
    "Horseshoe: hestesko, hesteskoen",
    "Axe: hatchet, øks, øksen, øksa",
    "Bat: balltre, balltreet",
    "Dumbbell: barbell, weight, manual, manualen",
    "Trophy: cup, pokal, pokalen, trofé",
    "Carlottas Spell Book: Carlotta's Spell Book",
    "Frankensteins Chain: Frankenstein's Chain",
    "Ghost klovnens Bomb: Ghost Clown's Bomb",
    "Rødskjeggs Sword: Redbeard's Sword, Red Beard's Sword",
)
_ROOMS = (
    "Kitchen, Kjøkkenet, Köket, Küche, Cocina, Cuisine: kjøkken, kök",
    "Ballroom, Dansesalen, Danssalongen, Musikzimmer, Salón de baile, Salle de bal: "
    "dance hall, ballsal, ballsalen, ballrom, dansesal, festsalen, balsal, balsalen, Ballsaal",
    "Conservatory, Vinterhagen, Vinterträdgården, Wintergarten, Invernadero, Véranda: "
    "greenhouse, sunroom, winter garden, vinterhage, drivhus, drivhuset, konservatoriet, "
    "växthuset, serre",
    "Dining Room, Spisestuen, Matsalen, Speisezimmer, Comedor, Salle à manger: "
    "diner, dinner room, spisestue, spisestua, spisesalen, matsal, Esszimmer",
    "Billiard Room, Biljardrommet, Biljardrummet, Billardzimmer, Sala de billar, "
    "Salle de billard: billiards, billiards room, pool room, game room, games room, biljard, "
    "biljardrom",
    "Library, Biblioteket, Bibliothek, Biblioteca, Bibliothèque: bibliotek",
    "Lounge, Living Room, Salongen, Salon: sitting room, parlour, parlor, salong, stue, stuen, "
    "stua, dagligstuen, vardagsrum, vardagsrummet, Wohnzimmer",
    "Hall, Hallen, Halle, Vestíbulo: hallway, entrance, entrance hall, foyer, lobby, gang, "
    "gangen, entré, entreen",
    "Study, Arbeidsværelset, Arbetsrummet, Arbeitszimmer, Estudio, Bureau: office, kontor, "
    "kontoret, arbeidsrom, arbeidsrommet, arbeidsværelse, arbetsrum, Büro",
    "Theatre: theater, cinema, teater, teateret, kino",
    "Patio: terrace, terrasse, terrassen",
    "Observatory: observatoriet",
    "Guest House: gjestehus, gjestehuset",
    "Courtyard: yard, gårdsplassen",
    "Fountain: fontene, fontenen",
    "Gazebo: lysthus, lysthuset",
    "Graveyard: cemetery, kirkegården, gravplassen",
)


@cache
def _by_printed_name() -> dict[tuple[int, tuple[str, ...]], list[str]]:
    table: dict[tuple[int, tuple[str, ...]], list[str]] = {}
    for kind, items in enumerate((_SUSPECTS, _WEAPONS, _ROOMS)):
        for item in items:
            printed, others = (part.split(", ") for part in item.split(": "))
            table |= {(kind, key_of(name)): printed + others for name in printed}
    return table


def nicknames_of(card: Card) -> list[str]:
    table = _by_printed_name()
    found = (table.get((card.kind, key_of(name)), []) for name in card.names)
    return list(dict.fromkeys(nickname for listed in found for nickname in listed))
