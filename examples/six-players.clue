# Six players, halfway through. Ann has seen only two cards,
# but the answers she did not see have told her far more.
players: Ann, Bob, Cy, Dee, Eve, Finn
me: Ann
hand: Candlestick, Library, Hall

Ann suggests Plum, Lead Pipe, Dining Room: Cy shows Dining Room
Bob suggests Peacock, Revolver, Conservatory: Eve shows
Cy suggests Plum, Candlestick, Hall: Eve shows   # so it is Plum
Dee suggests White, Wrench, Library: Finn shows
Eve suggests Scarlet, Revolver, Conservatory: Finn shows
Finn suggests White, Rope, Library: Ann shows Library
Ann suggests Peacock, Lead Pipe, Billiard Room: Bob shows Billiard Room
Bob suggests Green, Revolver, Hall: Ann shows Hall
Cy suggests Mustard, Knife, Study: Dee shows
