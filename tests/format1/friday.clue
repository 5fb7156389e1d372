# Friday at Dee's: a classic game, played to the end.
# Dee accuses too soon. Ann waits for proof, and gets it on Bob's turn.
format: 1
edition: classic
players: Ann, Bob, Cy, Dee
me: Ann
hand sizes: 5, 5, 4, 4
hand: Scarlet, Knife, Rope, Hall, Study

Ann suggests Plum, Wrench, Kitchen: Bob shows Wrench
Bob suggests Green, Rope, Lounge: Dee shows
Cy suggests White, Knife, Library: Ann shows Knife
Dee suggests Plum, Revolver, Ballroom: nobody shows   # a hush falls

# Ann names two of her own cards, so only the third can be shown.
Ann suggests Scarlet, Rope, Ballroom: Dee shows Ballroom   # so Dee was bluffing
Bob suggests Mustard, Candlestick, Hall: Cy shows
Cy suggests Peacock, Lead Pipe, Study: Dee shows
Dee suggests Plum, Revolver, Library: Bob shows

Ann suggests Green, Revolver, Lounge: Dee shows Green
Bob suggests Peacock, Wrench, Billiard Room: Cy shows
Cy suggests Plum, Candlestick, Dining Room: Bob shows
Dee accuses Plum, Revolver, Kitchen: wrong   # Dee is out, but goes on answering

Ann suggests Plum, Knife, Lounge: Dee shows Lounge
Bob suggests White, Revolver, Kitchen: Cy shows
Cy suggests Mustard, Revolver, Conservatory: nobody shows
Ann suggests Peacock, Knife, Billiard Room: Cy shows Billiard Room
Bob suggests Green, Lead Pipe, Conservatory: Dee shows
Cy suggests Scarlet, Candlestick, Conservatory: Ann shows Scarlet
Ann accuses Plum, Revolver, Conservatory: right

# The hands, laid open afterwards. `clue replay --as Cy` uses them.
Bob has White, Candlestick, Wrench, Dining Room, Library
Cy has Mustard, Peacock, Kitchen, Billiard Room
Dee has Green, Lead Pipe, Ballroom, Lounge
