### A tournament's own page. The static site has no server, and leaves this file out.

## Setting one up

new-tournament = A new tournament
tournament-name = Name
usual-tournament-name = Our tournament
tournament-format = Format
format-arena = Arena
format-round-robin = Round robin
format-knockout = Knockout
arena-length = Length
arena-minutes = { $minutes } min
other-board = Another board
make-tournament = Make the tournament
tournament-home = To the game
own-tournaments = Your tournaments
estimate-for-any = It takes about { $minutes } minutes with the last games, however many play.
estimate-by-field = It takes up to about { $shorter } minutes with { $few } players, and { $longer } with { $many }.
estimate-now =
    { $minutes ->
        [one] With these players it takes up to about a minute.
       *[other] With these players it takes up to about { $minutes } minutes.
    }
about-arena =
    { $minutes ->
        [one] For one minute, you get a new opponent after each game.
       *[other] For { $minutes } minutes, you get a new opponent after each game.
    } A win is 1 point, and a tie half.
about-round-robin = Everyone plays everyone once. A win is 1 point, and a tie half.
about-knockout = You play each opponent twice, and each of you starts once. The loser is out. If you win one each, the quicker win decides.
about-no-tournament-clock = There is no clock, but a move may take 5 minutes at most.
tournament-needs-storage = This browser does not allow storage, so it would forget who you are. Allow this site's cookies, or use another browser.

## How it stands. The two that end in a colon are followed by a countdown.

tournament-joined =
    { $count ->
        [0] Nobody has joined yet
        [one] 1 player has joined
       *[other] { $count } players have joined
    }
tournament-time-left = Time left:
tournament-next-games = Next games in:
tournament-round = Round { $round } of { $rounds }
tournament-last-games = Time is up: the last games are being played
tournament-paused = Paused
tournament-finished = Finished
tournament-scan = Scan the code to join
tournament-only-here = Only this computer can open that link. Join a network, and host the tournament from the window, or with "connect4 serve --lan".
tournament-others = And { $count } more
# $names is a list of $count names.
tournament-winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } share the win!
    }
about-arena-tie-break = Of players with the same points, the one who beat stronger opponents is ahead.
about-round-robin-tie-break = Of players with the same points, the winner of their own game is ahead, and then the one who beat stronger opponents.
tournament-no-winner = It ended with no winner
# $players is how many are left in that round.
knockout-round =
    { $players ->
        [2] Final
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Last { $players }
    }
duel-bye = no opponent
duel-legend = * Level on points. A forfeit, the quicker win or the time left decided.
# $rule is what settled a meeting in a knockout that was level on points.
about-level-duel =
    { $rule ->
        [forfeit] Your games were level, and { $player } won because of the forfeit.
        [quicker] You won one game each, and { $player } won in fewer moves.
        [time] Your games were level, and { $player } had more time left.
       *[seed] Your games were level in every way, and { $player } had joined first.
    }

## A player

tournament-join = Join
own-joined = You are in, { $player }!
own-late = { $player }, the organiser has to let you in
own-removed = The organiser has taken { $player } out of this tournament.
keep-page-open = Keep this page open. It takes you to each game, and back.
# $points is a number such as 2½.
own-place = { $player }: place { $rank } of { $count }. Points: { $points }
own-last-place = { $player }: place { $rank } of { $count }
own-knocked-out = { $Player } has knocked you out.
own-result-corrected = The organiser has corrected a result.
own-too-late = It is too late to join this knockout, but you can watch.
own-still-in = You are still in, { $player }
next-own-game = Your game is under way, and your clock may be running.
next-opponent = Next, you play { $player }.
next-bye = You have no game in the next round. Keep this page open.
next-whoever-is-free = You play again as soon as an opponent is free.
next-winner-of-duel = You are through to the next round, which begins when this one is over. Keep this page open.
next-after-pause = You play on when the pause is over. Keep this page open.
next-none = You have played all your games.
next-resting = You are taking a break, and get no games until you say that you are back.
next-resting-after-forfeit = You forfeited a game, so you get no more until you say that you are back.
next-after-forfeit = You missed a game. Say that you are back, or the next one waits only 15 seconds for you.
own-game-waits = Your game has begun. Close this to go to it.
back-to-own-game = Back to your game
own-rest = Take a break
own-ready = I am back
tournament-history = Your games are in your history, under More and then Games.
take-place-title = Play on here as { $player }?
about-taking-place = This link moves that place to here. The phone that had it can then only watch.
spent-place-link = That private link has been used, or is too old. Ask the organiser for a new one.

## The organiser

about-inviting = Players scan this code, or open its link. Press Start once they are in.
open-projector = Projector
play-too = Play too
tournament-pause = Pause
tournament-resume = Go on
show-code = QR code
end-early = End early
end-title = End the tournament now?
about-ending = Games under way are called off, and the table stands as it is. To let them finish, pause first.
end-now = End it
save-results = Save the results
about-tapping-player = Tap a player to rename them, correct a result, or give them their place on another phone.
player-playing = playing
player-resting = on a break
player-late = not let in
player-removed = removed
player-name = Name
rename-player = Rename
let-in = Let in
let-in-player = Let { $player } in
move-place = Move to another phone
pass-title = A new phone for { $player }
about-place-link = Show this code to { $player } alone. Whoever uses it takes their place. It works once, within a day.
remove-player = Remove
remove-title = Remove { $player }?
about-removing = They leave the table, and forfeit any games that they have left. You can let them in again, but those forfeits stand.
games-to-correct = Games, the latest first
game-against = Against { $player }
game-result =
    { $result ->
        [won] won
        [lost] lost
        [won-by-forfeit] won by forfeit
        [forfeited] forfeited
        [tied] tied
       *[called-off] called off
    }
correct-title = { $first } against { $second }
about-correcting = Choose the result that should count.
about-correcting-knockout = { about-correcting } If the other player then goes on, the later games of the one who did are played again.
about-correcting-old-knockout = { about-correcting } The knockout is over, so this can't change who went on to a later round.
correct-to-win = { $player } won
correct-to-tie = A tie
see-game = See the game
