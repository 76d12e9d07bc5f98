### Reading a position that was pasted or loaded. A message that starts in lower case is the
### $cause in a longer one.

## Why a text is no position

known-forms = moves, a FEN, a grid, a link, a table or a saved game
import-at-line = line { $line }: { $cause }
import-empty = it is empty; give { known-forms }
import-only-comments = every line starts with #, and so is a comment; take the # off the position
import-no-form = it is no position in any known form; give { known-forms }
import-long-line = it is over 128 KiB long; give each position a line
import-counts-from-zero = all of it seems to count from 0, so no more is read: { $cause }
import-several-links = it has links to two positions; give each a line
import-empty-field = its position is blank; write - for the empty board
import-list-length =
    it is a list of { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, and a board { $columns } wide and { $rows } high has { $area }
import-link-without-moves = the link holds no moves; it should end as in ?moves=4453 or ?pos=4453
import-game-link = the link is to a game on a server; "connect4 join" opens it
import-link-value = its "{ $key }" is damaged; ask for the link again
import-no-grid = it holds no grid; write a line for each row
import-json = the JSON is damaged or cut short: { $cause }
import-json-shape = the JSON holds no position; give it "moves", "steps", or a "board" that is a list of whole rows or of all the cells
import-replay-step = in step { $step } of the replay, the board is not one move after the last
import-table-header = the table's header names no position; call that column moves, fen or board
import-row-length =
    the row has { $fields ->
        [one] 1 field
       *[other] { $fields } fields
    }, and the header { $header }; put quotes around a list of moves
import-size-field = its size has "{ $field }" where a whole number should be
import-rounded = a spreadsheet has rounded the moves like a number; store that column as text
import-one-game-or-two = lines { $first } and { $second } could be one game or two; put each game on one line
import-several = lines { $first } and { $second } each start a position; give only one

link-not-whole = give the whole link, such as https://example.org/?game=k3x9m2p7q4w8z5b6
link-damaged-id = the game's id is damaged; ask for the link again
link-to-tournament = that is the link to a tournament; open it in a browser

## Why moves are no game. The columns that exist are numbered from $first to $last.

moves-at-move = move { $number }: { $cause }
moves-blank = no column was given; choose a column from { $first } to { $last }
moves-not-a-column = "{ $text }" is not a column; choose a column from { $first } to { $last }
moves-missing-commas = "{ $text }" is not a column; choose a column from { $first } to { $last }, with commas between moves
moves-zero = there is no column 0; choose a column from { $first } to { $last }
moves-no-letters = letters stop at 26 columns; choose a column from { $first } to { $last }
moves-full = column { $column } is full
moves-game-over = the game is over
# A $cell is a column's letter and a row's number, such as d1.
moves-cell-below-board = { $cell } is below the board; a disc in that column lands in row { $row }
moves-cell-taken = { $cell } is taken; a disc in that column lands in row { $row }
moves-cell-floating = { $cell } would float; a disc in that column lands in row { $row }
moves-run-among-separators = "{ $text }" is not one column; separate all of the moves, or none of them
moves-numbers-among-letters = numbers and letters are mixed; write every column the same way
moves-misplaced-turn = the turn number "{ $turn }." is out of place; look for a missing or extra move
moves-stray-comma = nothing stands before a comma; add the move, or remove the comma

## Why a FEN or a grid is no position. The x and o of a FEN are never translated.

position-uneven-row = row { $row } from the top has { $cells } cells, and the first has { $expected }
position-floating = the disc in column { $column }, row { $row } is floating: the cell under it is empty
position-wrong-mover = by the count of discs the side to move is { $expected }, not "{ $found }"
fen-counts = the counts are wrong: { $first } of x and { $second } of o, where x starts and so has as many discs as o, or one more
# The $symbol comes with quotes around it.
fen-symbol = { $symbol } is not x, o or a number of empty cells
fen-run = a run of empty cells is 1 to { $most }
fen-extra = "{ $text }" does not belong in a FEN; end it after the side to move
fen-moves = after the FEN, { $cause }
grid-missing = there is no grid; write a line for each row, as in |x|o| | |
grid-several = there are { $count } grids; give one
grid-third-symbol = "{ $symbol }" is no disc; a grid has two kinds of disc, and one of empty cell
grid-unread-row = it holds discs, but is no row of the grid; give it { $cells } cells and keep any words apart from them, or remove it
grid-counts = the counts are wrong: { $first-count } of { $first } and { $second-count } of { $second }, where the sides take turns and so are at most one disc apart
grid-unknown-mover = "{ $found }" can't be the side to move; the discs are { $first } and { $second }

## Why discs are no position

impossible-floating = a disc in column { $column } is floating: the cell under it is empty
impossible-counts = the counts are wrong: the first side has { $first } discs, and the second { $second }
impossible-play-after-win = play went on after a win: a line was complete before the last disc
impossible-unreachable = no order of moves reaches this position with the two sides taking turns
impossible-search-limit = no order of moves was found within the limit of the search; give the moves instead

## What had to be assumed of a position

assumed-mover = either side could have begun, so it is assumed that { $mover } is to move
assumed-size = the grid is taken for a whole board: { $columns } wide, { $rows } high, connect { $connect }
assumed-rows =
    the grid got { $count ->
        [one] 1 empty row
       *[other] { $count } empty rows
    } on top
assumed-layout =
    the cells are read { $layout ->
        [bottom-first] from the bottom row up
        [columns-up] column by column, each from the bottom
        [columns-down] column by column, each from the top
       *[top-first] from the top row down
    }, as otherwise discs would float
assumed-result = the item after the cells is taken for a result
assumed-from-one = the list's columns are taken to count from 1
assumed-field = the position is read from "{ $field }"; rename that to use another
# $lines is a list of at most six numbers, of the $count that there are.
assumed-words =
    { $count ->
        [one] the words on line { $lines } are passed over
       *[other] the words on lines { $lines } are passed over
    }
assumed-many-words = the words on lines { $lines } and others are passed over
assumed-figures = "{ $figures }" after the position is passed over; if it is more moves, write them all in one way
assumed-rows-are-moves = lines of 1s and 2s are read as a game each
assumed-score = "{ $moves } { $score }" is read as the moves { $moves } and a score; write { $all-moves } if it is all moves
assumed-impossible-score = "{ $moves } { $score }" is read as the moves { $moves } and a score, but { $score } can be no score there; write { $all-moves } if it is all moves

## An $assumption from above, with the way to change it

switch-turn-by-keys = { $assumption }; { $edit } and then { $switch } switches the turn
switch-turn-by-menu = { $assumption }; you can switch the turn under Study, in Set up a position
switch-turn-by-line = { $assumption }; if not, add the line "{ $other } to move"
add-missing-rows = { $assumption }; if its empty top rows are left out, add them
