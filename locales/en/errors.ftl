### What went wrong. Each message names the cause and the way out. One that starts in lower case
### is the $cause in a longer message.

## Problems, which stay on the screen until they are closed

problem-no-puzzle = No puzzle could be found on this board; try one nearer to the classic size.
problem-settings-unreadable = The settings in { $place } can't be read: { $cause }. The defaults are in use, and the file is kept.
problem-settings-unstored = The settings apply now, but can't be saved in { $place }: { $cause }
problem-progress-unreadable = The records in { $place } can't be read: { $cause }. New ones start from nothing, and the file is kept.
problem-progress-unstored = Results and lessons count for now, but can't be saved in { $place }: { $cause }
problem-games-unstored = Games can't be kept in { $place }: { $cause }. This one is still here, and can be saved somewhere else.
problem-paste = That can't be pasted: { $cause }
problem-link = This link can't be opened: { $cause }
problem-other-server = That game is on another server. Open its link in the browser's address bar.
problem-no-server = This site holds no games by link. Check the link with whoever sent it.
problem-load = { $file } can't be loaded: { $cause }
problem-game-undeleted = The game could not be deleted from { $place }: { $cause }
problem-save = { $file } can't be saved: { $cause }; try another place
# The $place of a page's settings.
this-browser = this browser

## The engine

engine-crashed = The engine failed; please report this
engine-not-downloaded = The engine has not been downloaded yet. Check the connection, and try again.
engine-board-too-large = This board is too large for the solver; use a smaller one
engine-out-of-memory = { $size } MiB of memory can't be had for the table; ask for less
engine-bad-book = The opening book is damaged, or has a wrong score; leave it out, or delete it and its journal and make it again
engine-server-busy = The server is too busy to start a search; try again later
engine-out-of-time = The search took too long, and was stopped
engine-no-thread = The system refused to start a thread; close other programs, or raise the limit on processes

## The system

system-not-found = there is no such file or folder
system-not-folder = there is a file where a folder should be
system-denied = permission is denied
system-read-only = it is read-only
system-not-plain = it is not a plain file
system-disk-full = the disk is full
system-refused = the connection was refused

## Names and settings

name-blank = a name needs 1 to { $most } characters that can be seen
name-long = a name has at most { $most } characters, not { $length }
name-control = a name can't hold the control character '{ $character }'; leave it out
symbol-length = a symbol is exactly one character, such as x, not { $length } characters
symbol-invisible = the symbol { $code } is invisible; choose a visible character, such as x
symbols-equal = both players have the symbol { $symbol }; give them different symbols
settings-bad-clock = a clock has 10 to 86400 seconds, and an increment of up to 3600
settings-difficulty = a puzzle's difficulty is { $easiest } to { $hardest }

size-rows = a board has 1 to { $most } rows, not { $count }
size-columns = a board has 1 to { $most } columns, not { $count }
size-short-line = a winning line is at least { $least } discs long, not { $connect }
size-long-line = a line of { $connect } does not fit on this board, where the longest is { $longest }; connect fewer, or use a larger board

## Files

text-too-large = it is larger than the limit of { $size } MiB
text-not-text = line { $line }: the line is not UTF-8 text
json-newer = they are version { $version }, from a newer Connect 4
json-no-version = they lack "version": 1, as a plain whole number
json-bad-mistake = a mistake's moves, "{ $moves }", are no game on the classic board

record-newer = it is a version { $version } game, from a newer Connect 4; update to open it
record-no-heading = it is damaged: its first line should be "{ $heading } 2"
record-no-end = it is damaged or cut short: its last line should be "{ $end }"
record-bad-line = line { $line } is damaged: it should be KEY: VALUE, with one of the keys { $keys }
record-repeated-key = lines { $earlier } and { $later } both give "{ $key }"; remove one
record-missing-key = it is damaged: it has no "{ $key }:" line
record-bad-value = line { $line } ({ $key }): { $cause }
# The words that a file must hold, such as human and black, are never translated.
value-not-number = it is not a whole number
value-not-seat = it should be 1 or 2
value-not-player = a player is human, auto or a level, and the levels are random, beginner, easy, medium, hard and perfect
value-other-size = its size is not the one in rows and columns
value-not-clock = it should be 10 to 86400 seconds and an increment of up to 3600, as in 180+2
value-not-message = it should be a seat and a number, as in 1 2345
value-not-ending = it should be agreed, or resigned, time or abandoned and the loser's seat, in a game that its moves do not end
value-not-colour = it should be black or red

browser-unreadable = the browser could not read it; choose it again
backup-foreign = it is not a backup from this game; choose a file that ends in .c4backup
backup-damaged = it is damaged or cut short; copy it again, or save a new backup
backup-newer = it is from a newer Connect 4; load it where the game is up to date
backup-too-large = it holds more than any backup from this game does
backup-no-room = this browser's storage is full or forbidden, so nothing was added; try another browser
backup-bad-settings = its settings can't be read: { $cause }
backup-bad-progress = its records can't be added: { $cause }
