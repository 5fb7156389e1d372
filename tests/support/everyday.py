"""Common first names and words, listed from memory by a model, apart from the product's lists."""

NAMES = """
Abby Abe Ada Adam Al Alan Alex Alice Amy Andy Ann Anna Anne Ari Art Ava Barb Barney Bart Bea Bella
Ben Bess Beth Betty Bill Billy Bjørn Blanche Bo Bob Bom Bonnie Brad Bret Brian Bruce Bruno Burt Cal
Cam Candy Cara Carl Carol Carrie Cat Celeste Chad Chloe Chris Cleo Cole Colin Con Connie Cora Corey
Cy Dag Dan Dana Daphne Dave Dawn Dean Deb Dee Del Di Diane Dina Dino Dolly Dom Don Dora Doris Dot
Drew Ed Eddie Eleanor Eli Ella Emma Enid Eric Erin Eva Eve Fay Fen Finn Flo Fran Frank Fred Gabe
Gail Gary Gaz Gene Gina Glen Gloria Grace Gray Greg Gro Gun Gunn Gus Guy Hal Halle Hank Hanna Hans
Harry Heidi Homer Hope Hugh Ian Ida Ina Inge Iris Ivy Jack Jacob Jan Jane Jay Jean Jen Jill Jim Jo
Joe John Jon Joy Kai Kari Kas Kate Kay Ken Kim Kirk Kit Kitty Kjell Knut Kris Kurt Lars Lea Lee Len
Leo Les Lib Libby Lila Lily Lin Lisa Liv Liz Lo Lois Lou Lucy Luke Lynn Lys Mac Mae Mal Mandy Marge
Mark Mary Mat Matt Max May Meg Mel Mia Mike Millie Min Mo Molly Mona Mort Nan Nat Ned Neil Nell Nick
Nils Nina Noah Nora Ola Ole Oli Olive Olivia Oscar Owen Pam Pat Paul Pea Pearl Peg Penny Per Pete
Peter Phil Pia Pip Polly Pru Ray Red Reg Rev Rex Rich Rick Rita Ro Rob Rod Ron Rory Rosa Rose Ross
Roy Ruby Russ Ruth Sal Sally Sam Sara Scott Sean Serge Sid Sim Simon Siri Sly Sol Sophie Spike Stan
Stu Sue Sven Tara Ted Tess Theo Tia Tim Tina Tom Tor Tove Troy Tru Una Uwe Val Van Vera Vi Vic
Victor Vin Violet Viv Walt Wes Whit Will Win Wren Yves Zac Zoe Åse
""".split()  # noqa: SIM905
ENGLISH = """
the be to of and a in that have I it for not on with he as you do at this but his by from they we
say her she or an will my one all would there their what so up out if about who get which go me when
make can like time no just him know take people into year your good some could them see other than
then now look only come its over think also back after use two how our work first well way even new
want because any these give day most us is was are were had has did
""".split()  # noqa: SIM905
NORWEGIAN = """
og i det på som er en til å han av for med at var de ikke den har jeg om et men så seg hun hadde fra
vi du kan da ble ut skal vil ham etter over ved også bare eller sa nå dette noe være meg mot opp der
når inn dem kunne andre blir alle noen sin ha år henne må selv sier få kom denne enn to hans bli
ville før vært skulle går her slik gikk mer hva igjen fikk man alt mange ingen får oss hvor under
siden hele dag gang sammen ned din min
""".split()  # noqa: SIM905
