### Setting up a position by hand. $first is the colour that usually starts: black or yellow.

editor-status = { $Colour } to move
editor-empty = The board is empty.
editor-ready = { editor-counts }: ready.
editor-finished = { editor-counts }: a finished game.
editor-counts = { $first-count } { $first } and { $red-count } red
editor-wrong-counts = { editor-counts }: the sides take turns, so they are at most one disc apart.
editor-wrong-mover = No game reaches this with { $colour } to move. Let { $other } move instead.
editor-floating = The disc in column { $column }, row { $row } is floating. Fill the hole under it, or take it out.

editor-click = Click a hole for { $first }, again for red, and again to empty it. A right click gives red at once.
editor-tap = Tap a hole for { $first }, again for red, and again to empty it. The buttons on top drop discs in turn.
editor-or-type = Or type each column's number, and then { $first-key } or { $red-key } for each of its discs from the bottom. Backspace takes one out.
editor-type = Type each column's number, and then its discs from the bottom, as in 4{ $first-key }{ $red-key }{ $first-key }.

editor-cancel = Cancel
    .tip = Back to the game as it was
editor-undo = Undo
    .tip = Take back a change
editor-redo = Redo
    .tip = Make it again
editor-clear = Clear
    .tip = Take out every disc
editor-mirror = Mirror
    .tip = Exchange left and right
editor-switch = Switch turn
    .tip = Let { $colour } move
editor-done = Done
    .tip = Open the position, with its best move
editor-take-out = Take out
editor-change = Change a disc
editor-choose-row = Choose a row

refused-while-editing = Finish setting up, or cancel it
refused-not-editing = That is only for setting up a position
refused-no-such-cell = The board has no such cell
refused-no-discs = The board is empty
refused-mover-is-forced = The side with fewer discs is to move
