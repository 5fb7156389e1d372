# A spectator sees no card at all, and can still solve the case.
# First, three players who show on the same three cards must hold one each.
players: Ann, Bob, Cy

Ann suggests Scarlet, Knife, Hall: Bob shows
Bob suggests Scarlet, Knife, Hall: Cy shows
Cy suggests Scarlet, Knife, Hall: Ann shows
Ann suggests Plum, Rope, Study: nobody shows
Bob suggests Plum, Rope, Study: nobody shows   # and now Ann has passed too
