# Master Detective: thirty cards, and everyone who can, shows.
edition: master-detective
players: Ann, Bob, Cy, Dee
hand sizes: 7, 7, 7, 6
me: Ann
hand: Scarlet, White, Plum, Knife, Lead Pipe, Trophy Room, Studio

Ann suggests Peach, Revolver, Kitchen: Cy shows Revolver, Dee shows Kitchen
Bob suggests Brunette, Rope, Conservatory: Dee shows
Cy suggests Gray, Wrench, Dining Room: Bob shows
Dee suggests White, Poison, Drawing Room: Ann shows White, Cy shows
Bob has Carriage House   # Ann crosses a snoop space
Ann suggests Mustard, Rope, Fountain: Bob shows Mustard, Dee shows Fountain
Cy suggests Rose, Candlestick, Fountain: Dee shows, Bob shows
Dee suggests Green, Candlestick, Conservatory: Bob shows, Cy shows
Bob suggests Rose, Rope, Kitchen: Dee shows
