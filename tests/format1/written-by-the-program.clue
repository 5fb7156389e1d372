# Simulated with seed 0: pencil, pencil, pencil, pencil
format: 1
edition: discover-the-secrets
suspects: Scarlet, Mustard, White, Green, Peacock, Plum
weapons: Candlestick, Knife, Pistol, Rope, Bat, Axe, Dumbbell, Poison, Trophy
rooms: Kitchen, Patio, Spa, Dining Room, Theatre, Living Room, Observatory, Hall, Guest House
answers: first
players: Ann, Bob, Cy, Dee
hand sizes: 5, 5, 5, 5
face down: 1
me: Ann
hand: Mustard, Candlestick, Pistol, Bat, Spa

Ann suggests Peacock, Rope, Observatory: Bob shows Observatory
Bob suggests Scarlet, Poison, Hall: Cy shows
Cy suggests Mustard, Rope, Patio: Dee shows
Dee suggests Plum, Candlestick, Observatory: Ann shows Candlestick
Ann suggests Plum, Rope, Patio: Bob shows Plum
Bob suggests White, Poison, Patio: Cy shows
Cy suggests Plum, Bat, Kitchen: Ann shows Bat
Dee suggests Green, Dumbbell, Kitchen: Cy shows
Ann suggests White, Trophy, Kitchen: Dee shows White
Bob suggests White, Rope, Living Room: Cy shows
Cy suggests Peacock, Pistol, Spa: Ann shows Pistol
Dee suggests Scarlet, Bat, Spa: Ann shows Spa
Ann suggests Green, Trophy, Kitchen: Cy shows Green
Bob suggests Mustard, Axe, Patio: Dee shows
Cy suggests White, Candlestick, Kitchen: Dee shows
Dee suggests Peacock, Bat, Guest House: Ann shows Bat
Ann suggests Scarlet, Axe, Guest House: Bob shows Guest House
Bob suggests Mustard, Rope, Hall: Dee shows
Cy suggests Peacock, Axe, Guest House: Bob shows
Dee suggests Mustard, Knife, Observatory: Ann shows Mustard
Ann suggests Peacock, Axe, Dining Room: Bob shows Dining Room
Bob suggests Peacock, Axe, Spa: Ann shows Spa
Cy suggests Mustard, Knife, Patio: Dee shows
Dee suggests Scarlet, Knife, Observatory: Bob shows
Ann suggests Peacock, Knife, Kitchen: Bob shows Knife
Bob suggests Peacock, Rope, Kitchen: Dee shows
Cy suggests Mustard, Axe, Kitchen: Ann shows Mustard
Dee suggests Scarlet, Trophy, Observatory: Bob shows
Ann suggests Scarlet, Dumbbell, Hall: Cy shows Dumbbell
Bob suggests Peacock, Pistol, Kitchen: Ann shows Pistol
Cy suggests Peacock, Knife, Dining Room: Bob shows
Dee suggests Peacock, Trophy, Guest House: Bob shows
Ann suggests Peacock, Trophy, Hall: Dee shows Hall
Bob suggests Peacock, Axe, Theatre: Dee shows
Cy suggests Plum, Axe, Dining Room: Bob shows
Dee suggests Peacock, Dumbbell, Dining Room: Bob shows
Ann suggests Peacock, Axe, Patio: Dee shows Patio
Bob suggests Peacock, Axe, Kitchen: nobody shows
Bob accuses Peacock, Trophy, Kitchen: right
Bob has Plum, Knife, Dining Room, Observatory, Guest House
Cy has Scarlet, Green, Dumbbell, Poison, Living Room
Dee has White, Rope, Patio, Theatre, Hall
