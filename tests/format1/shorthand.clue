A game typed in a hurry
Players: Ann; Anna; Nora; Bjørn
hand sizes: 5 5 4 4
me: ann
hand: miss scarlett, dagger, rope, hall, study

1. me plum spanner kit anna wr
2. anna rev green lead lounge bjorn
3. Nora suggested Mrs. White with the Knife in the Library — I showed Knife.
4. bj plum revolver ball -
5. anna has one of white, lounge
6. nora acc peacock can con w
