### The main screen: the lines under the status, the tally, and the board.

thinking = Thinking…
paused = Paused
clock-waits = The clock starts once you have both moved
clock-paused = The clock is paused. Resume it, or just move.
fair-start-first = A fair start: from here, neither side can force a win
fair-start-second = The same fair start, from the other side
unfinished-game =
    Your last game is unfinished, after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
# $offer is a sentence such as unfinished-game.
offer-over-new-game = This is a new fair start. { $offer }
offer-with-key = { $offer }: { $key } continues it
score = { $left } – { $right }

## Over a column, in two short lines. Each "short" form is for a cell of three letters.

label-pending = …
    .short = …
# An estimate of a column's chances, over its place among the columns.
label-chances = { $percent }%
    .short = { $percent }%
label-rank = #{ $rank }
    .short = #{ $rank }
label-wins = wins
    .short = w
label-draw = draw
    .short = d
label-loses = loses
    .short = l
label-in = in { $turns }
    .short = { $turns }

# A plan's rule for a column. The second line is under the first.
label-only-star = only
    .second = star
    .short = {"*"}
label-keep-out = keep
    .second = out
    .short = no
label-even-rows = even
    .second = rows
    .short = evn
label-odd-rows = odd
    .second = rows
    .short = odd
label-any-row = any
    .second = row
    .short = any

## For a screen reader

computer-played = Computer played column { $column }
opponent-played = { $player } played column { $column }
tally = Games won: { $left } ({ $left-colour }) { $left-wins }, { $right } ({ $right-colour }) { $right-wins }
# Each state is a presence, a clock, or both.
tally-and-states = { $tally }. { $left }: { $left-state }. { $right }: { $right-state }
time-left = { $time } left
drop-button = Drop in column { $column }
drop-button-ready = { $colour } disc ready
drop-button-empty = no disc
# $contents is a list of the messages below, after the disc's colour and its player.
cell = Column { $column }, row { $row }: { $contents }
cell-empty = empty
cell-winning = winning
cell-last = last move
cell-threat = { $colour } threat
cell-dot = a dot of the plan
cell-star = a star of the plan
cell-aim = part of the line that { $colour } aims at
cell-under = the cell that gives the game away
cell-step = numbered move { $number }, { $colour }
cell-played = the move played
cell-reason = marked by the coach
cell-best = best move

## What a command did

left-game-can-be-undone = Undo brings back the game that you left
left-game-is-in-history = The game that you left is in the history
copied-position = Copied the position
copied-moves = Copied the moves
copied-link = Copied the link
saved-file = Saved { $file }

## Why a command was refused

refused-column-full = Column { $column } is full
refused-game-over = The game is over: start a new one, or undo
refused-no-such-column = Choose a column from { $first } to { $last }
refused-computer-paused = The computer is paused; resume it to play on
refused-computers-turn = It is the computer's turn
refused-nothing-to-pause = No clock is running, and the computer is not to move
refused-nothing-to-undo = Nothing to undo
refused-nothing-to-redo = Nothing to redo
refused-nothing-to-continue = There is no unfinished game to continue
refused-nothing-to-hint = The game is over, so there is no move to hint at
refused-while-playing = That is only for a review or a puzzle
refused-while-studying = Close the study first
refused-earlier-moves-unknown = The moves before this position are not known
refused-start-of-game = This is the start of the game
refused-end-of-line = This is the end of the line
refused-no-such-move = The game is not that long
refused-no-mistake-found = No other mistake has been found
refused-not-at-mistake = Go to a mistake first
refused-reason-is-deep = This mistake has no short reason
refused-reason-pending = One moment: the reason is on its way
refused-no-plan = There is no plan here to defend against
refused-not-in-opening = Only the first eight discs on the classic board can be explored
refused-opening-over = The opening is over; step back, or play on from here
refused-no-such-lesson = The lessons are numbered 1 to { $count }
refused-no-such-theme = There are no puzzles about that
refused-no-own-mistakes = No mistake of yours is waiting; a review finds them
refused-plan-is-hint = No move stops this plan
refused-position-finished = The game is over here
refused-puzzle-needs-move = Drop a disc, or leave
refused-busy = One moment
refused-puzzle-solved = It is solved; go on, or leave
refused-puzzle-failed = That try was wrong; try again
refused-at-wrong-try = This is your try; try again
refused-dialog-not-open = That dialog is no longer open
