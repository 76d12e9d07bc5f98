### What the other files build on: names, colours, lists and sentences.
###
### Where a variable holds words from this catalogue, such as "the computer" in $player, the same
### variable with a capital ($Player) gives them with a capital first letter. A person's name is
### always left as they wrote it.

game-title = Connect 4

## Putting sentences and lists together

between-sentences = {" "}
between-items = {", "}
between-clauses = {"; "}
# $others is one item, or several with between-items between them.
list = { $others } and { $last }
# Words that usually stand inside a sentence, such as the cause of an error, shown on their own.
on-its-own = { $Text }
# The same, with other sentences around them.
with-full-stop = { $Text }.

## Players

usual-name = Player { $number }
computer-name = Computer ({ $level })
# In the coach's sentences, where the level would be in the way.
the-computer = the computer
you = You
your-friend = Your friend

level-human = person
    .tip = Someone at this screen
level-bot = bot
    .tip = Your own program
level-auto = auto
    .tip = Gets stronger as you win, and gentler as you lose
level-random = random
    .tip = Drops anywhere
level-beginner = beginner
    .tip = Often misses your threats
level-easy = easy
    .tip = Blocks a threat, but plans nothing
level-medium = medium
    .tip = Sets simple traps
level-hard = hard
    .tip = Plans several moves ahead
level-perfect = perfect
    .tip = Never makes a mistake
# The same level on any board but 7×6, where it may have to guess.
level-strongest = strongest
    .tip = Plays a proven best move when it finds one in time, and otherwise its best guess

## The board

black = black
red = red
yellow = yellow
# $numbers is a list such as "2, 4 and 5".
columns =
    { $count ->
        [one] column { $numbers }
       *[other] columns { $numbers }
    }
rules-of-play = Take turns to drop a disc into a column. The first to line up { $connect } of their own, across, up or diagonally, wins; a full board with no line is a tie.

## How a game stands

status-turn = { $player }'s turn
status-won = { $player } wins!
status-tied = Tied game!
status-own-turn = Your turn
status-own-win = You win!
ended-agreed = A draw was agreed
ended-resigned = { $player } resigned
ended-out-of-time = { $player } ran out of time
ended-abandoned = { $player } forfeited the game
ended-own-resigned = You resigned
ended-own-out-of-time = You ran out of time
ended-own-abandoned = You forfeited the game
