### Buttons and keys. A button's tip says what it does, where its label does not say it all.

tip-with-key = { $tip } ({ $key })
tip-only-key = Key: { $key }

## The toolbar

new-game = New game
    .tip = Start again with the same sides
rematch = Rematch
    .tip = Play again, and the other player starts
pause = Pause
    .tip = Stop the clock or the computer for now
resume = Resume
    .tip = Go on with the game
undo = Undo
    .tip = Take back a move
redo = Redo
    .tip = Play it again
opponent = Opponent
    .tip = Play a person or the computer, or use a clock
study = Study
    .tip = Hints, analysis, lessons and progress
# In a terminal's line of keys, for play-friend.
friend = Friend
analysis = Analysis
review = Review
    .tip = See where the game was won and lost
leave = Leave
    .tip = Back to the game as it was
back = Back
    .tip = Step back
forward = Forward
    .tip = Step forward
puzzles = Puzzles
    .tip = Find the win, or the move that saves the game
games = Games
    .tip = The history, saving and loading, copy and paste
mute = Mute
    .tip = Turn the sound off
unmute = Unmute
    .tip = Turn the sound on
settings = Settings
    .tip = Names, board, sound and looks
help = Help
    .tip = The rules and the keys
quit = Quit
share = Share
    .tip = A link to the game on the board
more = More
    .tip = Puzzles, saved games, settings and help

## Under the board on a phone

play-computer = Play the computer
change-level = Change the level
continue = Continue it
see-result = See it

## The ways to study

hint = Hint
    .tip = Where to look, then the move, then why
hint-next-move = The move
    .tip = Show the move
hint-next-why = Why?
    .tip = Show why it is the move
analysis-and-review = Analysis and review
    .tip = Every column's result, and each mistake so far
lessons = Lessons
    .tip = From the rules to the opening, two minutes each
puzzles-by-theme = Puzzles by theme
    .tip = One tactic at a time, or your own mistakes
progress = Progress
    .tip = Your results, and what costs you games
set-up = Set up a position
    .tip = Copy a real board, and see its best move
paste-a-position = Paste a position
    .tip = From moves, a grid or a link

## The coach's panel

show-why = Show why
show-how = Show how
how-exactly = How exactly?
    .tip = The rule for each column
just-picture = Just the picture
earlier-mistake = Earlier
    .tip = The turning point before this
back-to-finish = The finish
    .tip = Back to how the game was lost
explore-here = Explore
    .tip = Each column of this opening, and how hard it is
try-again = Try again
next-mistake = Next mistake
back-to-game = Back to the game
play-from-here = Play from here
choose-opponent = Choose an opponent
edit = Set up
    .tip = Change this position
skip = Skip
next-puzzle = Next puzzle
next-step = Next step
try-it = Try it
    .tip = Play this win yourself, against the best defence
defend = Defend
    .tip = Try to stop the plan
scores = Scores
    .tip = What each column is worth to the next player
see-mistake = See the mistake
    .tip = What was wrong with the last move
back-to-review = Back to the review
themes = Themes
all-lessons = All lessons
next-task = Next
next-lesson = Next lesson
finish-course = Finish

## What keys do, where no button says it

keys-drop-there = Drop in that column
keys-go-there = Choose that column
keys-choose-column = Choose a column
keys-drop-here = Drop a disc
keys-pause = Pause or resume
keys-accept = Accept an offer
keys-decline = Decline or withdraw an offer
keys-copy-paste = Copy, paste
# In a terminal's line of keys, where there is little room.
keys-short-drop = drop
keys-short-choose = choose

## The names of keys

key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Shift+{ $key }
key-command = Cmd+{ $key }
key-command-shift = Cmd+Shift+{ $key }
key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-enter = Enter
key-space = Space
key-backspace = Backspace
key-escape = Esc
