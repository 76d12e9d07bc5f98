### The explorer and the trainer of openings. $result is win, draw or loss. $ease is easy, tricky or
### hard, and $count is how many columns keep the result on a turn, or 0 if the turns are forced.

openings = Openings
    .tip = Explore the first eight discs, or practise them
explore-openings = Explore
    .tip = Each column's result, and how hard it is to play
practise = Practise
practise-first = Practise moving first
    .tip = Keep your win against the replies that people play
practise-second = Practise moving second
    .tip = Stay out of traps, and punish a slip

label-easy = easy
    .short = :)
label-tricky = tricky
    .short = !
label-hard = hard
    .short = !!

opening-ease =
    { $ease ->
        [easy] easy
        [tricky] tricky
       *[hard] hard
    }
opening-room =
    { $count ->
        [0] there is only a win to take or a threat to block
        [one] mostly just one column keeps it, on each later turn
       *[other] about { $count } columns keep it, on each later turn
    }
opening-leeway =
    { $result ->
        [loss] After column { $column } the other side's win is { opening-ease } to play: { opening-room }.
        [draw] After column { $column } the draw is { opening-ease } to hold: { opening-room }.
       *[win] After column { $column } the win is { opening-ease } to play: { opening-room }.
    }

## The explorer. In explorer-choice, $count is how many columns have the best result.

explorer-heading = Openings: move { $number }
explorer-measuring = Measuring how hard each column is…
explorer-choice =
    { $result ->
        [loss] Every column loses against perfect play, and column { $column } asks the most of the other side.
        [draw] { $count ->
            [one] Only column { $column } holds the draw for { $player }.
           *[other] { $Player } can hold a draw, most easily in column { $column }.
        }
       *[win] { $count ->
            [one] Only column { $column } wins for { $player }.
           *[other] { $Player } can win, most easily in column { $column }.
        }
    }
explorer-column =
    { $result ->
        [loss] Column { $column } { move-result }; { opening-ease } for the winner.
       *[other] Column { $column } { move-result }; { opening-ease }.
    }
explorer-how = Easy means that five columns or more keep the result on the next turns, against likely replies. Tricky is three or four, and hard is one or two.
explorer-over = The opening is over
explorer-over-advice = Step back to try another line, or play on from here.

## The trainer

drill-heading = Practise the opening as { $player }
drill-question =
    { $result ->
        [loss] Perfect play would beat you from here, so just stay out of quick traps.
        [draw] You have a draw. Find a move that keeps it.
       *[win] You are winning. Find a move that keeps the win.
    }
drill-habit = The habit to learn is to win, or block, or else play in the middle. You will be shown the few places where that fails.
drill-after-slip =
    { $result ->
        [draw] That reply was a slip, and now you can draw. Find the move.
       *[win] That reply was a slip, and now you can win. Find the move.
    }
drill-right =
    { $result ->
        [loss] That walks into no trap.
       *[other] Right.
    }
drill-right-but-longer = Right. Column { $column } wins too, and leaves fewer lines to learn.
drill-wrong =
    { $result ->
        [loss] Column { $column } is safer.
        [draw] It loses, and column { $column } keeps the draw.
       *[win] It gives up the win, and column { $column } keeps it.
    }
drill-done =
    { $result ->
        [loss] You are through the opening, and have fallen into no trap.
        [draw] You are through the opening, and still have a draw.
       *[win] You are through the opening, and still winning.
    }
next-line = Next line
