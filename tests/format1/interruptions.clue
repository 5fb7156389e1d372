# A noisy evening. What was not asked or not heard must not count as a pass.
players: Ann, Bob, Cy, Dee, Eve, Finn
me: Ann
hand: Scarlet, Knife, Hall

Ann suggests Plum, Rope, Study: Bob skipped, Dee shows Rope   # they forgot Bob
Cy is away   # the doorbell
Bob suggests Green, Wrench, Lounge: Eve shows
Dee suggests White, ?, Kitchen: Bob shows   # the dog barked over the weapon
Cy is back
Eve suggests Peacock, Revolver, Library: ?   # Ann was paying for the pizza
Finn accuses Mustard, Revolver, Ballroom: wrong
Ann suggests Mustard, Lead Pipe, Ballroom: Finn shows Lead Pipe   # out, but still answering
