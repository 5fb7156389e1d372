format: 1  # setup.2 by Ann
edition: classic
suspects: Scarlet, Mustard, White, Green, Peacock, Plum
weapons: Candlestick, Knife, Lead Pipe, Revolver, Rope, Wrench
rooms: Kitchen, Ballroom, Conservatory, Dining Room, Billiard Room, Library, Lounge, Hall, Study
answers: first
players: Ann, Bob, Cyril
hand sizes: 6, 6, 6
# seat: Ann: Ann
# seat: Bob: Bob
# seat: Cyril: Cy

Bob suggests Plum, Rope, Hall: Cyril shows  # bk0ahs-1.1 by Ann
# bk0ahs-2.2 by Ann
Cyril suggests Green, Wrench, Study: Bob shows  # bk0ahs-3.2 by Bob
