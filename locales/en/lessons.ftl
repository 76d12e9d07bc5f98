### The lessons. Each task has a question, a nudge for a wrong first move that loses nothing at once,
### and a moral for when it is solved. None names a colour or a column's number, since the settings
### change both.

lesson-four-in-a-row = Four in a row
lesson-four-in-a-row-1 = Four of your discs in a line win the game. You have three, one on top of another. Drop the fourth.
    .nudge = A disc falls to the lowest free cell. Drop it on your tower of three.
    .moral = That is a line straight up. A line can also lie flat.
lesson-four-in-a-row-2 = Now make four in a row along the bottom.
    .nudge = Your three discs lie side by side. Add one at either end.
    .moral = That is a flat line. There is one more kind, and it is the hardest to see.
lesson-four-in-a-row-3 = A line can slant, like stairs. Find your three discs on a slant, and add the fourth.
    .nudge = Start at your disc in the middle of the bottom row, and climb to the left.
    .moral = Up, flat or slanting: four in a line wins. On every turn, first look for a win.

lesson-block = Block a threat
lesson-block-1 = A threat is an empty cell where one more disc would make four. The other side has one, and it is marked. Fill it yourself.
    .nudge = Drop your disc in the marked cell.
    .moral = That is a block. If you can't win, look next for a threat to block.
lesson-block-2 = This time the threat is not marked. It can be a gap inside a line. Block it.
    .nudge = Look along the bottom row.
    .moral = A line with a gap is as dangerous as three side by side.
lesson-block-3 = Find the other side's threat, and block it.
    .nudge = Look along the slants.
    .moral = Slants are the lines that people miss most. Check both ways from the last disc.
lesson-block-4 = You both have a threat, and it is your turn. What comes first?
    .nudge = There is no need to block if the game ends now.
    .moral = Win if you can. Block only if you can't.

lesson-centre = The centre
lesson-centre-1 = You move first. Choose the cell that is part of the most lines of four.
    .nudge = A corner is part of only three lines. Go further from the edges.
    .moral = Seven lines run through that cell. It is the only first move that wins against perfect play.
lesson-centre-2 = Now you move second. Which free cell is part of the most lines?
    .nudge = Cells higher up have more slants through them.
    .moral = Ten lines run through that one. Every flat or slanting line needs a cell of the middle column.
lesson-centre-3 = You moved first again. The best cell on the board is now in reach. Take it.
    .nudge = Stay in the middle.
    .moral = Thirteen lines run through it. The middle is often a good place, though not always the best.

lesson-under-a-threat = Never under a threat
lesson-under-a-threat-1 = The other side's threat is marked. It can't be played yet, because the cell under it is empty. Make any move that keeps it so.
    .nudge = Keep out of the column with the mark.
    .moral = A disc under a threat lifts the other side into it. Leave that cell empty.
lesson-under-a-threat-2 = Now two columns are traps, and nothing is marked. Play in any other.
    .nudge = Find the other side's three in a row, and look under each end.
    .moral = Before each move, look at the cell above yours. Would it make four for the other side?
lesson-under-a-threat-3 = Three columns are left, and only one is safe. Which?
    .nudge = Picture the other side's disc on top of yours.
    .moral = As the board fills, safe moves run out. Many games are won that way.

lesson-both-ends = Both ends open
lesson-both-ends-1 = Make three in a row with a free cell at each end. Then win.
    .nudge = Add to your two discs, and leave room on both sides.
    .moral = Only one end can be blocked, so you win at the other.
lesson-both-ends-2 = The same trick can start from a gap. Win with it.
    .nudge = Look between your two discs.
    .moral = Two discs with room around them are already a danger.
lesson-both-ends-3 = Now the trick is aimed at you. Stop it while there is time.
    .nudge = Play right beside the other side's pair.
    .moral = Close one end while there are only two. At three it is too late.

lesson-two-threats = Two threats at once
lesson-two-threats-1 = One disc can make two threats at once. Find it, and then win.
    .nudge = Look for a cell in the bottom row that leaves two gaps to fill.
    .moral = Only one cell can be blocked in a turn, so two threats win.
lesson-two-threats-2 = The two threats can be in different lines. Make them, and win.
    .nudge = Look for a cell that joins two of your pairs.
    .moral = Cells where two of your lines cross are the ones to watch.
lesson-two-threats-3 = Once more: make two threats, and win.
    .nudge = Try each column in your head, and count the threats that it makes.
    .moral = Look for this on every turn, and check that the other side has no such move.

lesson-stacked = Stacked threats and the 7
lesson-stacked-1 = One move gives you two threats in the same column, one on top of the other. Find it, and win.
    .nudge = Take the corner that is in line with your discs in the bottom row.
    .moral = The block lifts you into the threat above it. These are stacked threats.
lesson-stacked-2 = Stack two threats again, and win.
    .nudge = Find a move that must be blocked right under another of your threats.
    .moral = Stacked threats win even when they are high up: just fill their column.
lesson-stacked-3 = Three in a row and three on a slant can make the shape of a 7, either way round. Finish yours, and win.
    .nudge = Add a third disc to your pair in the third row.
    .moral = Both lines of a 7 end in one column, one above the other. Build it when you can.

lesson-forcing = Forcing moves
lesson-forcing-1 = A move that makes a threat forces a block, so you know the reply. Force one, and go on until you win.
    .nudge = Start with three in the bottom row.
    .moral = Forcing moves let you look far ahead, because the other side has no choice.
lesson-forcing-2 = Force a block, and then make two threats.
    .nudge = Try each move that makes a threat, and picture the block.
    .moral = Each block adds a disc, and so brings a new cell into reach.
lesson-forcing-3 = This run is longer. Keep making threats until you win.
    .nudge = Start with a threat on the left.
    .moral = Force only when you see the end. A threat that is blocked is gone for good.

lesson-follow-up = The follow-up
lesson-follow-up-1 = Count the rows from the bottom: the second, fourth and sixth are even, and your threat is in one. Play the numbered move. After that, always answer on top of the other side's disc.
    .nudge = Play the numbered move first.
    .moral = Answering on top is called the follow-up. It gives you every even cell that is left.
lesson-follow-up-2 = You have no threat yet, but two of your slants need only even cells. Play the numbered move, and follow up until one is yours.
    .nudge = Play the numbered move first.
    .moral = The other side got only odd cells, and they made no line. If you moved second, check who would win by the follow-up.

lesson-odd-and-even = Odd and even
lesson-odd-and-even-1 = As the board fills, the even rows tend to go to whoever moved second. That is you. Make a threat in the second row.
    .nudge = Look at the slant that climbs left from your disc at the bottom right.
    .moral = That is an even threat. It waits there, and wins when the other columns are full.
lesson-odd-and-even-2 = The odd rows (first, third and fifth) tend to go to whoever moved first. Now that is you. Make a threat in the third row.
    .nudge = Look at the slant that climbs right from two of your discs.
    .moral = That is an odd threat. When the rest is full, the other side has to play under it.
lesson-odd-and-even-3 = You moved first. Find the move that makes a threat in the right kind of row.
    .nudge = You want an odd row. Look at the slant that climbs left.
    .moral = Moved first: build odd threats. Moved second: build even ones.

lesson-opening = How to open
lesson-opening-1 = You moved first, and you have both stayed in the middle. Only one move keeps your win.
    .nudge = There is still room in the middle.
    .moral = While the other side answers on top of you, stay in the middle.
lesson-opening-2 = This time the answer came beside you, and the middle would give up your win. Find a move that keeps it.
    .nudge = Stay in the bottom row, on the open side of your disc, and leave a gap.
    .moral = When the first answer is in the bottom row, play there too: on the open side, with a gap of one.
lesson-opening-3 = The answer came further out, and again the middle gives up your win. Keep it.
    .nudge = Play on the open side of your disc, with a gap of one.
    .moral = The open side, with a gap of one, keeps your win against every first answer in the bottom row.
lesson-opening-4 = The crossed disc is a slip: only the middle wins as a first move. Take the draw that it gives you.
    .nudge = Try nearer the middle.
    .moral = Against perfect play the game is now a draw.
lesson-opening-5 = The crossed disc is a slip too, but it sets the commonest trap of the opening. Do not fall for it.
    .nudge = Count the other side's discs in the bottom row.
    .moral = Always watch the bottom row. To learn more lines, open Openings, under Study.
