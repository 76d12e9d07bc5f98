### Starting a game with a friend who is elsewhere, and playing one by sending positions.

## Making a game

play-friend = Play a friend
    .tip = Send a link to someone who is elsewhere
link-from-friend = Paste a link that a friend sent you
open-link = Open the link
paste-friends-link = To open a friend's link, close this and paste it. Or make a link to send:
make-own-link = Or make a link to send
server = Server
server-example = empty for this computer
# $server is an address, or this-computer.
hosted-by = Hosted by { $server }
this-computer = this computer
will-listen = This computer will listen on your local network, for a friend who is on it too.
your-name = Your name
who-starts = Who starts
starter-me = Me
starter-friend = My friend
starter-random = Random
clock = Clock
clock-none = None
    .tip = { about-no-clock }
# $terms is about-clock.
clock-minutes = { $minutes } min
    .tip = { $terms }
about-no-clock = With no clock, the game can last for days.
# $time is time-minutes or time-seconds.
about-clock =
    { $increment ->
        [0] Each has { $time }.
        [one] Each has { $time }, and 1 second more for each move.
       *[other] Each has { $time }, and { $increment } seconds more for each move.
    }
time-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
time-seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
start-from = Start from
start-empty = Empty board
    .tip = The usual start, which favours whoever moves first.
fair-start = Fair start
    .tip = Four discs, from which neither side can force a win.
start-position = This position
    .tip = The discs on the board now. Whoever starts gets the side that is to move, and your side becomes black.
start-position-by-message = { start-position }
    .tip = The discs on the board now. You get the side that is to move.
board-size = Board: { $columns } × { $rows }, { $connect } in a line
make-link = Make the link
asking-server = Asking the server…
board-is-fixed = Leave the game by link before you choose another board.

## By message

about-by-message = Make a move, and send your friend the link. They make theirs, and send a link back. Any chat or mail will do, and a game can last for days.
start = Start
send-move = Send your move
about-sending-move = Your friend opens this link, moves, and sends a new one back.
about-sending-end = This link shows your friend how the game ended.
outdated-message = This is the game as it stands, which has gone further than that link
rematch-begun = That game has a rematch already, and this is it
conflicting-message = That link has another move than the one that was played, so the game stays as it was
changed-message = An earlier move has been changed, and the game goes on from there
# It stands between the two names, in place of a score.
versus = vs
own-colour-by-message = You are { $colour }
move-and-send = Drop a disc, and then send your move
send-and-wait = Send your move, and then open the link that comes back

## Why a command was refused

refused-bad-address = Name the server as in 192.168.1.20:8044 or https://example.org/game/
refused-no-fair-start = A fair start is only for the classic board, 7 × 6 with 4 in a line
refused-no-link-game = That is only for a game by link
refused-leave-first = That is not for a game by link; leave it first
refused-no-coach = The coach waits until this game is over
refused-watching = You are only watching
refused-already-seated = You have a seat already
refused-not-connected = Not done: there is no connection. Try again when it is back
refused-already-offered = You have asked already
refused-board-changed = The board had just changed, so no disc was dropped
refused-friends-turn = It is your friend's turn: send your move
