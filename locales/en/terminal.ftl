### What only a terminal says. The web page's download leaves this file out.

## The full-screen game

terminal-any-key = Any key closes this
terminal-scroll = ↑↓ for more
# Each of these stands after the name of a key, at the foot of a dialog.
terminal-choose = choose
terminal-open = open
terminal-switch = switch
terminal-next-field = next field
terminal-confirm = confirm
terminal-back = back
# Over the moves that were copied. Not every terminal lets a program copy.
terminal-copied = The moves
terminal-text-too-long = There is room for at most { $limit } bytes here.
terminal-too-small = Too small for the board: enlarge to { $width } x { $height }, or q to quit.
terminal-moves = Moves: { $moves }
terminal-way-back = If you have a seat, it is kept. The same command comes back to it.

## Line mode and printed reviews. Scripts read these, so they are always shown in English.

lines-greeting = Type a column number and press Enter. Type help for the other commands.
lines-players = { $first } plays { $first-symbol }, and { $second } plays { $second-symbol }.
lines-column-range = { $first } to { $last }
lines-help-drop = drop a disc in that column
lines-help-desk =
    undo       take back a move, or a new game
    redo       play it again; after a wrong try at a puzzle, step forward
    new        start again with the same sides
    rematch    start again with the sides swapped
    resume     let two computers play on after an undo
    hint       the best column, and why
    puzzle     a new puzzle
    retry      try a puzzle's move again
    lessons    list the lessons
    lesson N   start that lesson, or without N the next one
    next       go on with the lesson
    close      leave the puzzles or the lesson
    progress   everyone's results, lessons and mistakes
    review     judge every move so far
    save FILE  save the game
    load FILE  load a saved game, or a position in any form
    help       print this
    quit       leave
lines-help-link =
    undo       ask to take your last move back
    draw       offer a draw
    rematch    ask to play again, with the sides swapped
    accept     agree to your opponent's offer
    decline    turn it down, or withdraw your own
    claim      take the win from an opponent who has long gone
    resign     give up this game
    help       print this
    quit       leave, and keep your seat
lines-unreadable = That can't be read: { $cause }; choose a column from { lines-column-range }
lines-column-zero = { $Cause }, or pass --zero-based to count from 0
lines-move-after-end = { $Cause } (help lists the commands)
lines-file-needed = Name the file, as in: { $command } game.c4
lines-not-replaced = { $file } already exists, and was not replaced; choose another name
lines-lesson-number = Give a number from 1 to { $count }, as in: lesson 2
lines-no-review = A review is of a game; type close to leave the puzzles
lines-puzzle-symbols = Black is x, and Red is o.
lines-plan-key = Numbers are the moves to come, "!" is a threat, "=" the line that a plan aims at, "^" the cell under it, "*" a star and "•" a dot.
lines-coaching = { $heading }. { $text }
lines-coaching-with-commands = { $heading }. { $text } ({ $commands })
lines-no-offer = No offer is open
lines-no-answer = the server has not answered; run this again to see how the game stands
lines-no-game = that game can't be opened. { $cause }
lines-player-state = { $player } ({ $symbol }): { $state }.
lines-tally = Games won: { $score }

printed-no-moves = There are no moves to review.
printed-graph = { $black } is winning above the line, and { $red } below it.
moves-key = Columns played (? is a mistake):
graph-key = Up: { $black }. Down: { $red }. ? a mistake, @ this move
printed-key = On the boards, "+" is the better move and "no" the mistake. { lines-plan-key }
printed-just-played = ^ just played
printed-other-mistakes = The other mistakes:
summary-read =
    { $count ->
        [one] 1 game was read.
       *[other] { $count } games were read.
    }
summary-nothing-kept =
    { $count ->
        [one] In 1 game, no move was proven to have a win or a draw to keep.
       *[other] In { $count } games, no move was proven to have a win or a draw to keep.
    }
