# Two players set four cards aside, face down. A card that neither holds
# need not be in the envelope, so an unanswered suggestion earns a look at one.
players: Ann, Bob
me: Ann
hand: Scarlet, Mustard, Knife, Rope, Kitchen, Hall, Study
face down: 4

Ann suggests Plum, Wrench, Lounge: nobody shows
pile has Wrench   # just as well that she did not accuse
Bob suggests White, Knife, Library: Ann shows Knife
Ann suggests Plum, Revolver, Ballroom: Bob shows Ballroom
Bob suggests Green, Lead Pipe, Lounge: nobody shows   # his look makes no entry
Ann suggests Scarlet, Revolver, Hall: nobody shows
pile has Green
