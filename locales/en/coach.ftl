### The coach: hints, verdicts and reasons.
###
### A $tactic is one of the keys in tactic-name. $connect is how many discs in a line win. The
### messages in the first group are parts that English shares between its sentences. Another
### language may write each sentence out for each tactic.

## Parts

line-in-words =
    { $connect ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $connect }
    }
short-line-in-words =
    { $connect ->
        [3] two
        [4] three
        [5] four
        [6] five
        [7] six
        [8] seven
       *[other] all but one
    }
tactic-name =
    { $tactic ->
        [win] { line-in-words } in a row
        [both-ends] { short-line-in-words } in a row with both ends open
        [two-threats] two threats at once
        [several] several threats at once
        [stacked] one threat on top of another
        [seven] one threat on top of another, from two lines in the shape of a 7
        [forcing] a run of forcing moves
       *[trap] a trap with no way out
    }
tactic-effect =
    { $tactic ->
        [stacked] puts { tactic-name }
        [seven] puts { tactic-name }
        [forcing] starts { tactic-name }
        [trap] sets { tactic-name }
       *[other] makes { tactic-name }
    }
# What a move did well.
merit =
    { $merit ->
        [both-ends] made a line with both ends open
        [two-threats] made two threats at once
        [stacked] put one threat on top of another
        [seven] made a trap in the shape of a 7
        [forcing] began a run of forcing moves
        [trap] left no good reply
        [only-win] was the only one that kept the win
       *[only-move] was the only one that did not lose
    }
# $gain is what the better column gains: a better result, only time in a lost game, or a likely gain that is not proven.
better-move =
    { $gain ->
        [time] { $Player } would have held out longer in column { $better }
        [likely] { $Player } would probably have done better in column { $better }
       *[result] { $Player } should have played column { $better }
    }

## Small print

note-plan = Win or block first, and never play right under the other side's threat. Dots are the cells that the plan allows; with none to take, any safe move will do.
note-threat = A threat is an empty cell where one more disc would win.
note-rows = Rows count from the bottom: the first is odd, the second is even, and so on.
note-under = The sign under the gap is where the loser does not want to play.

## A hint's first step. $marked is discs or cells.

look-at =
    { $marked ->
        [discs] Look at the marked discs
       *[cells] Look at the marked cells
    }
clue-two-threats = Look at the marked cells: { $opponent } has two threats, places where one more disc wins
clue-block = { look-at }: { $opponent } needs only one more
clue-trap = { look-at }: { $opponent } is setting a trap
clue-tactic =
    { $tactic ->
        [win] { look-at }: you need only one more
        [both-ends] { look-at }: can you add one, and leave both ends open?
        [two-threats] { look-at }: can you make two places to win at once?
        [forcing] { look-at }: can you force one block after another?
        [trap] { look-at }: they can become a trap with no way out
       *[stacked] { look-at }: can you make two places to win, one on top of the other?
    }
clue-line = { look-at }: one more would finish their line
clue-cells = Look at the marked cells: one of them is the move
clue-likely-cells = Look at the marked cells: one of them looks best

## Its second and third steps. $moves counts the numbered moves on the board.

hint-move = Play column { $column }
hint-likely-move = Column { $column } looks best
hint-prevents = Column { $column } spoils { $opponent }'s idea of column { $trap }, which { tactic-effect }
hint-blocks = Column { $column } blocks the threat to win there; any other move loses at once
hint-blocks-in-vain = Column { $column } blocks the threat to win there, though perfect play would still beat you
hint-lost-to-stacked = Column { $column } blocks a threat, but the game is lost: a second is right on top of it
hint-lost-to-two = Column { $column } blocks one threat, but the game is lost: the other is still open
hint-only-draw = Column { $column } is the only one that holds the draw
hint-draws = Column { $column } holds the draw, and nothing wins
hint-holds-out = Column { $column } holds out longest, though perfect play would still beat you
hint-looks-best = Column { $column } looks best: an estimate, as there was no proof in time
hint-wins-at-once = Column { $column } wins at once
hint-wins-by-tactic = Column { $column } wins: it { tactic-effect }
hint-wins-by-filling =
    { $moves ->
        [1] Column { $column } wins: you have { tactic-name }, so fill column { $fill }
       *[other] Column { $column } wins: after the numbered moves, you have { tactic-name }, so fill column { $fill }
    }
hint-wins-by-plan = Column { $column } wins by a plan, which aims at the marked { line-in-words }
hint-wins-deep = Column { $column } wins with perfect play
# These two are for a board that shows no marks.
hint-leads-to-tactic = Column { $column } wins: it leads to { tactic-name }
hint-leads-to-plan = Column { $column } wins: it leads to a plan that beats every defence

## Verdicts

verdict-heading =
    Move { $number }: { $player } played column { $column }, { $verdict ->
        [oversight] an oversight
        [longest-defence] the longest defence
        [already-lost] in a game already lost
        [best] a best move
        [good] a good move
        [missed-win] a missed win
        [blunder] a blunder
        [likely-mistake] probably a mistake
       *[unknown] not proven
    }
verdict-unproven = There was no proof in time. By an estimate, it leaves { $player } chances of about { $percent }%.
verdict-outcome =
    { $result ->
        [draw] It holds the draw.
        [loss] It loses against perfect play.
       *[win] It wins with perfect play.
    }
likely-mistake = It leaves { $player } chances of about { $played }%, and column { $better } would have kept about { $top }%. That is an estimate, as there was no proof in time.
# $result is win, draw or loss, and $turns is how many turns the winner needs.
move-result =
    { $result ->
        [draw] holds the draw
        [loss] loses in { $turns }
       *[win] { $turns ->
            [1] wins at once
           *[other] wins in { $turns }
        }
    }
verdict-result = It { move-result }.
verdict-result-beside-best =
    It { move-result }; column { $best } { $best-result ->
        [draw] holds the draw
        [loss] loses in { $best-turns }
       *[win] { $best-turns ->
            [1] wins at once
           *[other] wins in { $best-turns }
        }
    }.

## Why a move was a mistake
##
## $win says how the game can be won: at-once, tactic, tactic-later (after the numbered moves), plan
## or plan-later. $column is the winner's first move.

winning-way =
    { $win ->
        [at-once] win at once, in column { $column }
        [tactic] play column { $column }, which { tactic-effect }
        [tactic-later] win: the numbered moves lead to { tactic-name }
        [plan] play column { $column }, and aim at the marked { line-in-words }
       *[plan-later] play the numbered moves, and aim at the marked { line-in-words }
    }
reason-missed = { $Winner } could { winning-way }.
reason-allowed = Now { $winner } can { winning-way }.
reason-allowed-and-better = { better-move }, because now { $winner } can { winning-way }.
reason-unblocked = This leaves { $winner }'s threat in column { $column } unblocked.
reason-under-threat = This disc is right under a threat, so { $winner } wins on top, in column { $column }.
reason-better = { better-move }.

how-fills = { $Winner } then fills column { $column }: if { $loser } blocks the lower threat, the upper one wins.
how-both-ends = { $Loser } can block only one end.
how-two-threats = { $Loser } can block only one.
how-stacked = When { $loser } blocks the lower one, { $winner } wins right above it.
how-forcing = Follow the numbers: { $loser } must block each threat, until { $winner } has two.
how-no-safe-move = Then every move that { $loser } has left lets { $winner } win at once.
how-quiet-move = Whatever { $loser } replies, { $winner } wins by threats, and the numbers show one way.
how-plan-under =
    { $lacking ->
        [1] { $Loser } will run out of safe moves: here, that means filling the cell under the gap in column { $column }, and { $winner } wins on top.
       *[other] Here, { $winner } gets every gap but one, and then { $loser } must play under that one, in column { $column }.
    }
how-plan-ends = No defence stops the plan: here, { $winner } finishes it in column { $column }.

# $verdict is missed-win or blunder.
deep-result =
    { $verdict ->
        [missed-win] This lets a win slip to a draw.
       *[blunder] This loses against perfect play.
    }
deep-better = { $Player } should have played column { $better }.
deep-keeping =
    { $result ->
        [draw] { $count ->
            [one] Only { $columns } holds the draw.
           *[other] The draw is held in { $columns }.
        }
       *[win] { $count ->
            [one] Only { $columns } keeps the win.
           *[other] The win is kept in { $columns }.
        }
    }

## How a game was finished. $moves counts the numbered moves, and $since is the move that lost the
## game in theory, or 0 if the loser never had more.

finish-heading = How { $player } lost, as { $colour }: move { $number }
finish-unblocked = { $Winner } needed only one more disc, in column { $column }, and { $loser } did not block it.
finish-under-threat = That move let { $winner } drop on top of it, in column { $column }, and make { line-in-words } in a row.
finish-no-safe-move = { $Winner } { finish-last-move }, and { $loser } had no safe move left. Each one let { $winner } win on top, as in column { $threat }.
finish-forced =
    { $kind ->
        [block] { $Winner } threatened to win with disc 1, so { $loser } had to block with disc 2, in column { $column }.
        [blocks] Each of { $winner }'s numbered discs threatened to win, and the next number is the block that { $loser } had to make.
       *[only] From there { $loser } had only one safe move each turn: follow the numbers.
    }
finish-last-move =
    { $moves ->
        [1] answered in column { $column }
       *[other] then dropped disc { $moves }, in column { $column }
    }
finish-tactic = { $Winner } { finish-last-move }, and had { tactic-name }.
finish-apart = { $Winner } could win in { $columns }, and { $loser } could block only one.
finish-stacked = When { $loser } blocked in column { $column }, { $winner } could win right above it.
finish-better =
    { $result ->
        [at-once] { $Loser } could have won at once, in column { $better }.
        [draw] { $Loser } should have played column { $better }, which holds the draw.
       *[win] { $Loser } should have played column { $better }, which wins in the end.
    }
lost-since =
    { $since ->
        [0] In theory the game was lost from the start
       *[other] In theory the game had been lost since move { $since }
    }
lost-already = In theory the game was already lost
# $lost is one of those two.
finish-lost = { $lost }.
finish-lost-but-better = { $lost }, but column { $better } would have held out longer.
finish-step = How { $player } lost: step { $step } of { $steps }

## Plans. $rules is a list of the rules below, and $columns is "columns" or "every-column".

plan-rules = Apart from any numbered moves, { $player } follows a plan: { $rules }.
plan-stars =
    { $count ->
        [one] { $Player } takes the star in { $columns } as soon as a disc can land there.
       *[other] { $Player } takes the stars in { $columns } as soon as a disc can land there.
    }
plan-rules-after-stars = Otherwise, and apart from any numbered moves, { $player } follows a plan: { $rules }.
rule-on-top = answer on top in { $columns }
rule-even = take the even rows in { $columns }
rule-odd = take the odd rows in { $columns }
rule-free = play freely in { $columns }
rule-keep-out = keep out of the rest
rule-any-safe-move = make any safe move
every-column = every column

## A win, told one move at a time

step-prepares-trap = { $Player } plays column { $column }. It is a quiet move, which prepares the trap.
step-prepares-plan = { $Player } plays column { $column }. It is a quiet move, which prepares the plan.
step-tactic = { $Player } plays column { $column }, which { tactic-effect }.
step-plan-begins = { $Player } plays column { $column }, and the plan begins.
step-wins = { $Player } plays column { $column }, and has { line-in-words } in a row.
step-attack =
    { $kind ->
        [block] { $Player } blocks in column { $column }.
        [star] { $Player } takes the star in column { $column }.
        [on-top] { $Player } answers on top, in column { $column }.
        [dot] { $Player } takes a dot, in column { $column }.
        [wait] { $Player } can't safely take a dot, and waits in column { $column }.
       *[plain] { $Player } plays column { $column }.
    }
step-threatens = That threatens to win in { $columns }.
step-must-block = { $Player } makes the forced block, in column { $column }.
step-blocks-under-threat = { $Player } blocks in column { $column }, right under the second threat.
step-blocks-one = { $Player } blocks in column { $column }, but the threat in column { $open } is still open.
step-no-safe-move = { $Player } has no safe move left, and plays under a threat in column { $column }.
step-tries = { $Player } tries column { $column }.
step-waiting = Both sides make waiting moves, and the board fills up.
step-out-of-moves = Now { $player } has no safe move left: each lets the other side win on top.

## The panel in study

given-position = The position as given
given-position-advice = Drop discs to try a line, or play on from here.
move-number = Move { $number }
judging = Judging…
empty-board = The empty board
after-move = After move { $number }
scores-owner = The scores over the columns are { $player }'s.
scores-best =
    { $result ->
        [draw] Column { $column } holds the draw.
        [loss] Column { $column } holds out longest.
       *[win] { $turns ->
            [1] Column { $column } wins at once.
           *[other] Column { $column } wins within { $turns } turns.
        }
    }
scores-estimated = A percentage is an estimate of the chances, where a draw counts half, and #1 looks best.
scores-rough = Under these rules the estimates are rough.
scores-deepening = The search goes deeper while you look.
last-move-mistake = { $Player }'s last move was a mistake.
last-move-likely-mistake = { $Player }'s last move was probably a mistake.
last-move-merit = { $Player }'s last move { merit }.
try-a-line = Drop discs to try a line.
why-missed = The win that move { $number } missed: step { $step } of { $steps }
why-loses = Why move { $number } loses: step { $step } of { $steps }
retry-advice = Find a better move for { $player }.
retry-right = You found it
retry-merit = That move { merit }.
retry-holds-out = It holds out longer, though perfect play would still beat you.
retry-wrong = Not that one
retry-loses = That loses against perfect play.
retry-draws = That only draws.
retry-looks-worse = By an estimate, another column has much better chances.
retry-slow = There is a quicker win.

## The review of a whole game

review-judging = Judging the moves: { $count } of { $total }…
review-praise = Well played, { $player }: move { $number } { merit }.
review-accuracy =
    { $count ->
        [0] { $Player } gave away no win or draw.
        [one] { $Player } gave away a win or a draw once.
        [2] { $Player } gave away a win or a draw twice.
       *[other] { $Player } gave away a win or a draw { $count } times.
    }
review-likely-mistakes =
    { $count ->
        [one] By the estimates, one move of { $player }'s was probably a mistake.
       *[other] By the estimates, { $count } moves of { $player }'s were probably mistakes.
    }
review-unproven =
    { $count ->
        [one] One move could not be proven in time, and is shown as an estimate.
       *[other] { $count } of { $total } moves could not be proven in time, and are shown as estimates.
    }
review-unknown-order =
    The game began from { $discs ->
        [one] 1 disc
       *[other] { $discs } discs
    } whose order is unknown, so they are not judged.
review-move =
    Move { $number }: { $colour } in column { $column }, { $verdict ->
        [best] best
        [oversight] oversight
        [good] good
        [missed-win] missed win
        [blunder] blunder
        [likely-mistake] probably a mistake
        [unknown] not proven
       *[pending] not yet judged
    }
standing-winning = { $player } winning
standing-drawn = drawn
standing-unproven = not proven
# For a screen reader. $stretches is a list of review-stretch.
review-graph = Graph: { $stretches }
review-stretch = from move { $number }, { $standing }
