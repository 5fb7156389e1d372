"""Counting, searching and proving over numbered cards. Internal: see `notepad` for the API.

The words used throughout:

card      a number; its *kind* is 0 (suspect), 1 (weapon) or 2 (room)
holder    a number; whatever has cards. The last holder is the *envelope*
deck      the cards' kinds, and the size of each holder's hand
unsure    said of a holder whose hand may be one card smaller
space     how many more cards a hand can take
deal      one holder for every card
fact      something known about one holder's hand, tagged with the log line it came from
clause    the cards of a "holds at least one of these" fact
barred    a triple that the envelope is known not to be
mask      a set of cards as the bits of an int
"""
