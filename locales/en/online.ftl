### A game by link, once a server has it. The static site has no server, and leaves this file out.

title-own-turn = Your turn – { game-title }
title-listening = { game-title } – listening at { $address }

## The link and the invitation

invite-title = Pass the link on
about-invitation = The first friend to open it and press Play gets the seat. Anyone after that watches.
game-link-title = The link to this game
about-watching = Anyone who opens it can watch.
only-this-machine = Only this machine can open it. For a friend on your network, run "connect4 serve --lan".
on-no-network = This computer is on no network, so only it can open this link. Join one, and make a new link.
listening = This computer is listening on your local network until you quit. Your friend must be on the same network.
other-address = This link has another address than this page, and there you would be a stranger. To come back yourself, use Games on this page.
qr-code = The link as a QR code
status-invited = { $player } invites you to play
terms-goal = Line up { $connect } on a board of { $columns } × { $rows }.
terms-host-starts = { $player } starts.
terms-guest-starts = You start.
terms-opening =
    { $count ->
        [one] The game begins with 1 disc on the board.
       *[other] The game begins with { $count } discs on the board.
    }
just-watch = Just watch

## Seats that change hands

move-seat = Move my seat to another device
about-moving-seat = Open this link there, or scan it. Keep it private: whoever uses it takes your seat. It works once, within a day.
hand-over-seat = Give { $player } their seat back
about-handing-over = If { $player } has lost the browser that they played in, send this link to them alone. Whoever uses it takes their seat. It works once, within a day.
free-seat = Free { $player }'s seat for someone else
free-seat-title = Free the seat?
about-freeing-seat = Whoever has it can then only watch, and the next to open the link can take it.
free-it = Free it
take-over-title = Play on here?
about-taking-over = This link moves a seat in this game to here. The device that had it can then only watch.
play-here = Play here
lost-seat = Your seat by link has been moved or freed, so it is no longer here

# What a chat shows for a game's link.
preview-invitation = { $player } invites you to play { game-title }
    .description = There is no account, and nothing to install.
preview-game = { $first } against { $second } – { game-title }
    .description = Open the link to watch.
preview-expired = { game-title }: this link has expired
    .description = { about-expired }

## The game

status-connecting = Connecting…
status-waiting = Waiting for a friend
status-expired = This link has expired
about-expired = Its game was too old or was cancelled, or the link was cut short.
connection-lost = { $Cause }. Trying again…
connection-lost-timed = { $Cause }. The clock runs on, unless the server is down.
status-called-off = Called off
about-called-off = One player never moved, so it counts for nobody
pass-it-on = You are the host. Pass the link on to a friend.
seat-is-free = The other seat is still free
watching = You are watching. If a seat is yours, your opponent can give it back under Link.
long-gone = { $player } has been gone for long, so you may claim the game
never-came = { $player } has been gone for long without a move, so you may call it off
cut-short = The server is busy, so the computer had less time to think.
stayed-away = { $player } stayed away too long
own-stayed-away = You stayed away too long
left-clock-running = That game's clock runs on. It is listed under Games.
cancelled-invitation = The invitation is cancelled

presence-own = you
presence-here = here
presence-away = away
presence-not-joined = not joined
presence-unknown = unknown
presence-and-clock = { $presence }, { $time } left

# In these, $kind is draw, takeback or rematch.
offer-received =
    { $kind ->
        [draw] { $player } offers a draw
        [takeback] { $player } asks to take a move back
       *[rematch] { $player } asks for a rematch
    }
offer-made =
    { $kind ->
        [draw] You have offered { $player } a draw
        [takeback] You have asked { $player } for your move back
       *[rematch] You have asked { $player } for a rematch
    }
offer-declined =
    { $kind ->
        [draw] { $player } declined the draw
        [takeback] { $player } says that the move stands
       *[rematch] { $player } declined the rematch
    }
offer-changed =
    { $kind ->
        [draw] The offer has changed to a draw: answer again
        [takeback] The offer has changed to taking a move back: answer again
       *[rematch] The offer has changed to a rematch: answer again
    }
accept-offer =
    { $kind ->
        [draw] Accept the draw
        [takeback] Allow it
       *[rematch] Play again
    }
offer-during-review = { $player } asks for a rematch. Leave the review to answer.

send-link = Send the link
cancel-invitation = Cancel the invitation
take-seat = Take the seat
leave-link = Leave
    .tip = Your seat is kept, and the game is listed under Games
take-back = Take back
    .tip = Ask to take your last move back
offer-draw = Draw
    .tip = Offer a draw
resign = Resign
    .tip = Give up this game
game-link = Link
    .tip = The link to this game, and ways to move a seat
decline = Decline
withdraw = Withdraw
    .tip = Take your offer back
claim = Claim the game
call-off = Call it off
resign-title = Resign?
about-resigning = Your opponent wins this game.

## The way to a tournament, and a game in one

tournament = Tournament
    .tip = For a class, a club or a party. Players join by a QR code.
about-hosting-tournament = This computer will listen on your local network, so that players who are on it can join. You run the tournament in your browser. Keep this window open until it is over.
open-browser = Open the browser
hosting-tournament = This computer is listening on your local network until you quit. If no browser has opened, open this link in one.
to-tournament = Table
    .tip = Look at the tournament. Your game goes on.
back-to-tournament = Back to the tournament
make-first-move = Make your first move now, or you forfeit this game
about-second-game = At 1–1 the quicker win decides. Discs in the first game: { $count }
watching-tournament = You are watching. If a place is yours, the organiser can give it back.
called-off-in-tournament = The organiser has called this game off

## The list of games by link

games-by-link = Games by link
back-to-timed-game = Your timed game
host-again = Host this computer's earlier games again
listening-at = This computer is listening at { $address } until you quit.
forget-game = Forget this game
forget-title = Forget this game?
about-forgetting = It leaves your list. Only its link can bring it back.
forget-it = Forget it
a-friend = a friend
listed-own-timed-move = Your clock is running against { $player }
listed-own-move = { $player } is waiting for your move
listed-opponents-move = You are waiting for { $player } to move
listed-rematch-received = { $player } asks for a rematch
listed-rematch-asked = You have asked { $player } for a rematch
listed-won = You won your game with { $player }
listed-lost = { $player } won your game
listed-tied = Your game with { $player } was a tie
listed-called-off = Your game with { $player } was called off
listed-unknown = You have a game with { $player }
listed-invitation = Your invitation is waiting for a friend
listed-missing = The server can't find your game with { $player }
# In these three, $game is one of the sentences above. $id is the start of the game's id.
listed-with-detail =
    { $moves ->
        [0] { $game } (link { $id }…)
        [one] { $game } (after 1 move)
       *[other] { $game } (after { $moves } moves)
    }
listed-as-alert = { $game }. It is listed under Games.
listed-as-offer =
    { $others ->
        [0] By link: { $game }
       *[other] By link: { $game } (and { $others } more under Games)
    }
unreadable-bookmarks =
    This list lacks { $count ->
        [one] 1 game
       *[other] { $count } games
    } by link whose bookmark is damaged, or from a newer Connect 4. The link to a game still opens your seat.

## Why a server did not answer. Each is the cause in a longer message.

network-lost = the connection to the server was lost
network-game-not-found = the server can't find your game
network-bad-state = the server sent something that is not a game
network-strange-answer = no Connect 4 server answers at that address ({ $status })
network-unreachable = the server can't be reached ({ $cause })
network-too-slow = the server can't be reached (it did not answer in time)
network-no-tls = the server can't be reached (it has no TLS; try http://)
network-through-proxy = { $cause }, through the proxy { $proxy }; to go without it, name the server in NO_PROXY
# $cause is in English.
network-cannot-host = this computer can't host a game: { $cause }
key-unusable = the key to your seats, { $file }, can't be used: { $cause }
key-damaged = the key to your seats, { $file }, can't be used: it is damaged; restore it, or delete it and lose your seats

## Why a server refused. Each of these, too, is the cause in a longer message.

server-bad-clock = the server does not take that clock; choose another
server-bad-moves = a game can't start from those moves
server-cannot-unseat = only the host can free a seat, and only before the guest has moved
server-opponent-is-here = that seat's player has the game open, and can move the seat themselves
server-bad-pass = that link has been used, or is too old; ask for a new one
server-column-full = column { $column } is full; choose another
server-no-such-column = there is no column { $column }; choose another
server-seats-taken = both seats are taken
server-not-started = nobody has joined yet; send a friend the link
server-game-over = the game is over
server-game-not-over = the game is not over yet
server-not-your-turn = it is not your turn
server-stale-ply = the board has changed
server-stale-round = the game is in round { $round } now
server-offer-waiting = answer your opponent's offer first
server-no-such-offer = that offer is not open
server-nothing-to-take-back = you have no move to take back
server-too-soon-to-claim = a game can be claimed only when the side to move has long gone
server-in-tournament = a game in a tournament does not allow that
server-bad-length = the server does not take that length or that pause; choose another
server-no-fair-start = a fair start is only for the classic board, 7 × 6 with 4 in a line
server-tournament-not-started = the tournament has not started yet
server-tournament-started = the tournament has started already
server-tournament-over = the tournament is over
server-tournament-full = the tournament is full; it takes { $limit } players
server-too-few-players = a tournament needs two players; wait for more to join
server-no-place-in-bracket = a latecomer to a knockout needs a bye in its first round, and there is none
server-no-such-player = there is no such player
server-no-such-result = that game does not count in this tournament
server-not-admitted = the organiser has to let you in first
server-no-such-tournament = there is no such tournament; it may have expired, or its link was cut short
server-no-place = this browser may not do that in this tournament
server-no-seat = you have no seat in this game
server-no-such-game = there is no such game; it may have expired
server-too-many-requests = there are too many requests from your address; try again later
server-too-many-new-games = there are too many new games from your address; try again later
server-too-many-watchers = there are too many watchers of this game; try again later
server-full = the server is full; try again later
server-disk-full = the server's disk is full, so that was not done; try again later
server-storage-failed = the server's storage failed, so that was not done; try again later
server-storage-damaged = the server's stored games are damaged; whoever runs it must restore a backup
server-stopping = the server is stopping; try again soon
server-no-database = this server holds no games by link; start it with --data and a folder of its own
# $text is in English.
server-said = the server refused: { $text }
