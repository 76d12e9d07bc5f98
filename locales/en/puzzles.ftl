### Puzzles, the frame around a lesson's task, and a win that is being tried out.

# What a puzzle is about.
theme-name =
    { $theme ->
        [win] a win in one
        [block] a threat to block
        [under-threat] the cell under a threat
        [both-ends] a line with both ends open
        [two-threats] two threats at once
        [stacked] stacked threats
        [forcing] a run of forcing moves
        [quiet-move] a quiet trap
        [plan] a plan
        [opening] the opening
       *[deep] a deep win
    }

## The menus

theme-title =
    { $theme ->
        [win] A win in one
        [block] A threat to block
        [under-threat] The cell under a threat
        [both-ends] A line with both ends open
        [two-threats] Two threats at once
        [stacked] Stacked threats
        [forcing] A run of forcing moves
        [quiet-move] A quiet trap
        [opening] The opening
       *[plan] A plan to follow
    }
any-theme = Any kind
own-mistakes =
    { $count ->
        [0] Your own mistakes (none to solve)
       *[other] Your own mistakes ({ $count })
    }
lesson-entry = { $number }. { $title }
lesson-entry-done = { $number }. { $title } (done)

## Headings

puzzle = Puzzle
puzzle-win = { $player } to play and win in { $turns }
puzzle-save = { $player } to play: find the only move that saves the game
puzzle-follow = { $player } to play: follow the plan
puzzle-look = { $player } to play: look closely
puzzle-own-mistake = { $player } to play: a position from { $name }'s own game
puzzle-lesson = Lesson { $number }: { $title } ({ $task } of { $tasks })
trial-win = Try it: win for { $player }
trial-defend = Try it: defend for { $player }

## What to do

puzzle-finding = Finding one…
puzzle-checking = Checking…
note-staged = This position is made up for practice, and is no example of good play.
ask-only-move = There is exactly one right move.
ask-theme = Look for { theme-name }. { ask-only-move }
ask-better-move = It went wrong here. Find a better move.
ask-win = You can win at once. Where?
ask-stay-safe = Some moves here lose at once. Make one that does not.
ask-force = Play the win yourself. Look for { theme-name }.
ask-start-in = Start in column { $column }.
ask-numbered-moves = Play the numbered moves that have your colour.
ask-aim = You aim at the marked { line-in-words }.
# $reason says why the plan plays where the dots are.
ask-dot =
    { $reason ->
        [win] Now finish your line.
        [block] Now you must block, on the dot.
        [aim] Take the dot: it is part of your line.
        [on-top] Answer right on top, on the dot.
        [any] Any dot keeps the win.
       *[one] The dot keeps the win.
    }
ask-defend = { $Player } will follow the plan. Drop where you like, and see if you can stop it.

## How a try went

right-so-far = Right so far.
solved = Solved!
solved-theme = It was about { theme-name }.
solved-next = The next has difficulty { $difficulty } of { $hardest }.
solved-for-good = It will not come back.
solved-with-help = It will come back until you solve it unaided.
trial-plan-held = The plan held, as it does against every defence.
trial-plan-won = You did it, against the best defence.
trial-won = You did it: there was no way to stop that.

not-that-one = Not that one.
step-to-see = Step forward to see it.
missed-plan = It is no sure win, so follow the marks.
missed-force = It leaves the other side a way out of your threats.
missed-better = There is a better move.
missed-win = You could have won at once.
try-only-draws = It only draws against column { $reply }.
try-loses = It loses in the end, to column { $reply }.
try-too-slow = Against column { $reply } it wins in { $turns }, which is too slow.
