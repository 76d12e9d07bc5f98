### The dialogs, but for those of a game by link.

close = Close
cancel = Cancel
play = Play
save = Save
problem-title = Something went wrong

## Help

help-title = How to play
help-click = { $Colour } starts. Click anywhere in a column, or use the keys.
help-tap = { $Colour } starts. Tap or click anywhere in a column.
help-keys = Keys
# What the signs on a terminal's board mean.
help-signs = Signs
sign-last = The last move
sign-winning = A winning disc
sign-threat = A threat
sign-reason = Look here
sign-best = The move to play
sign-step = A move to come
sign-aim = The line aimed at
sign-under = The cell under it
sign-star = A star: take it first
sign-dot = A dot: play here
sign-played = The move played
# What a terminal writes in the cell of that move. There is room for two letters.
mark-played = no

## Who plays

players-title = Who plays?
seat-is-played-by = Who plays for { $seat }: { $who }
clock-and-fair-start = Clock and fair start
clock-for-two = Clock, for two people
about-fair-start = With perfect play, whoever starts on the classic board wins. A fair start is four discs from which it is a draw. A rematch plays them again from the other side.
names-and-tally = Names and tally
    .tip = Change the names, or reset the tally
keep-tally = Same two people: keep the tally
reset-tally = Reset the tally to 0 – 0
other-pair = New names have their own tally. The old names keep theirs.
undone-win-stands = The win still counts, since no other move was played in its place
taken-up-elsewhere = This game has gone on in another tab. To play on here makes a second game.
refused-same-names = Give the two players different names

## Settings

name-of-seat = { $seat }'s name
# The two attributes are what a screen reader calls the minus and the plus.
board-columns = Columns
    .less = Decrease columns
    .more = Increase columns
board-rows = Rows
    .less = Decrease rows
    .more = Increase rows
board-connect = Line length
    .less = Decrease line length
    .more = Increase line length
classic-board = Back to the classic board
another-board = Another board starts a new game. Undo brings this one back.
discs = Discs
discs-black-red = Black and red
discs-red-yellow = Red and yellow
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
text-size = Text size
text-normal = Normal
text-large = Large
text-double = Double
sound = Sound
reduced-motion = Reduced motion

## Saved games

games-title = Saved games
history = History
history-reading = Reading the history…
history-empty = Finished games will be listed here.
history-players = { $first } against { $second }
history-by-message = A game by message
history-unfinished = Unfinished
# $date is date-and-time.
history-detail =
    { $date } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
# $time is such as 14:05.
date-and-time =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time }
history-continue = Continue
delete = Delete
delete-title = Delete this game?
# These are the three lines of the game's row.
about-deleting = { $players }: { $result } ({ $detail })
keep-game = Keep it
files-and-positions = Save, load or enter a position
files-positions-and-backup = Save, load, back up or enter a position
file = File
load = Load
save-as = Save as…
open-file = Open…
no-file-chosen = No file was chosen. You can also type its name above.
position = Moves, a grid, a link or a FEN
start-from-position = Start from this
paste-position = To start from moves, a grid or a link, just paste it.
copy-games-moves = Copy this game's moves
backup = Backup
about-backup = A browser may delete your games, progress and settings. A backup keeps them, and takes them to another browser. Keep it private: it also holds your seats in games by link.
save-backup = Save a backup
load-backup = Load a backup

replace-title = Replace the file?
file-exists = { $file } already exists.
keep-file = Keep it
replace-file = Replace it

## Sharing a position

share-finished = The link opens this game, ready to review. It holds the moves, and no names.
share-unfinished = The link opens this position, ready to play on. It holds the moves, and no names.
link = Link
share-link = Send it…
copy-link = Copy the link
copy-moves = Copy the moves

## Quitting

quit-title = Quit, and lose a game?
quit-not-stored = A game that you played could not be kept.
quit-unfinished-position = The position that you are setting up is not kept.
quit-still-saving = The game is still being saved. This closes as soon as it is.
quit-hosting-title = Quit, and stop hosting?
quit-hosting = The games and tournaments that this computer hosts are kept. Nobody can reach them until you host them again, under Games.
keep-playing = Keep playing

## Progress

progress-learning = Learning
progress-lessons = Lessons done
progress-mistakes = Own mistakes solved
progress-count = { $count } of { $total }
progress-results = Results
progress-no-results = Each name's wins, ties and losses will be listed here.
progress-opponent = Against { $opponent }
progress-against = won { $wins }, tied { $ties }, lost { $losses }
# $level is the strongest level that auto has passed.
progress-auto =
    { $level ->
        [random] Auto now plays more gently than beginner.
        [beginner] Auto now plays between beginner and easy.
        [easy] Auto now plays between easy and medium.
        [medium] Auto now plays between medium and hard.
       *[hard] Auto now plays as well as hard, or better.
    }
progress-puzzles = Puzzles solved
progress-openings = Openings to practise again
progress-reviewing = Reviewing your games: { $count } of { $total }…
summary-games =
    { $count ->
        [one] Moves that kept a win or a draw, in 1 game:
       *[other] Moves that kept a win or a draw, in { $count } games:
    }
summary-phase =
    { $phase ->
        [opening] The opening
        [middle] The middle game
       *[end] The ending
    }
summary-kept = { $kept } of { $total } ({ $percent }%)
summary-trend =
    { $trend ->
        [better] Improving
        [worse] Slipping
       *[steady] Steady
    }: { $recent }% in the last { $games } games, and { $earlier }% before.
summary-cost =
    { $theme ->
        [plan] Long plans
       *[other] { theme-title }
    }: cost { $count ->
        [one] 1 game
       *[other] { $count } games
    }
    .tip = Practise this
