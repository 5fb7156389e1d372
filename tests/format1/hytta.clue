# På hytta: fire spillere, så to kort blir til overs og ligger åpne på bordet.
# (At the cabin: four players, so two cards are left over and lie face up.)
utgave: classic-no
spillere: Kari, Ola, Bjørn, Åse
meg: Kari
hånd: Scarlet, Kniv, Kjøkkenet, Salongen
åpne kort: Green, Biblioteket

Kari foreslår Plum, Tau, Hallen: Ola viser Tau
Ola foreslår White, Kniv, Dansesalen: Bjørn viser
Bjørn foreslår Mustard, Blyrør, Biblioteket: Åse viser
Åse foreslår Peacock, Revolver, Salongen: Kari viser Salongen

# Ingen kan vise et åpent kort, så her spør Kari egentlig bare om Hallen.
Kari foreslår Green, Kniv, Hallen: ingen viser
Ola foreslår Plum, Lysestaken, Vinterhagen: Bjørn viser
Bjørn foreslår Peacock, Blyrør, Hallen: Ola viser
Åse foreslår White, Skiftenøkkel, Hallen: Bjørn viser

Kari foreslår Plum, Revolver, Kjøkkenet: Åse viser Revolver
Ola foreslår Scarlet, Lysestaken, Biblioteket: Bjørn viser   # må være Lysestaken
Bjørn foreslår Green, Skiftenøkkel, Salongen: Åse viser
Kari foreslår Plum, Blyrør, Hallen: ingen viser
Kari anklager Plum, Blyrør, Hallen: riktig
