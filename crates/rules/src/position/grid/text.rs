//! A game's grid, read and written.

use super::finding::find_grids;
use super::options::GridOptions;
use crate::position::error::{PositionError, PositionFault};
use crate::{Game, Player, Rules};

impl Game {
    /// The position in `grid`, where `connect` discs in a line win. All of its discs are
    /// [given](Self::given_discs).
    ///
    /// The grid may have any frame, spacing and labels, and any two symbols. Gravity tells
    /// which cells are empty and which way is up, and the counts tell who began. Where
    /// either side could have, it is `x`, `1` or red, unless a caption says "o to move".
    /// Other words, over the grid or beside its rows, are passed over.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let game = Game::from_grid("|.|o|.|\n|.|x|.|", 3)?;
    /// assert_eq!(game.to_fen(), "1o1/1x1 x");
    /// assert_eq!(Game::from_grid("[[0, 2, 0], [0, 1, 0]]", 3)?, game);
    /// # Ok::<(), connect4_rules::PositionError>(())
    /// ```
    pub fn from_grid(grid: &str, connect: usize) -> Result<Self, PositionError> {
        let size = [Rules::CLASSIC.rows(), Rules::CLASSIC.columns()];
        let players = [Player::new("Player 1", 'x'), Player::new("Player 2", 'o')];
        let (to_move, usual_starter, captions) = Default::default();
        let options =
            GridOptions { size, connect, pads: false, players, to_move, usual_starter, captions };
        match &find_grids(grid.lines(), 1, &options)[..] {
            [] => Err(PositionError(PositionFault::GridMissing)),
            [grid] => Ok(grid.read(&options)?.game),
            several => Err(PositionError(PositionFault::SeveralGrids(several.len()))),
        }
    }

    /// The position as a grid, which [`from_grid`](Self::from_grid) reads.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let game: Game = "3x2 connect 3: 22".parse()?;
    /// assert_eq!(game.to_grid(), "\
    /// |1|2|3|
    /// -------
    /// | |o| |
    /// | |x| |
    /// ");
    /// # Ok::<(), connect4_rules::ParseError>(())
    /// ```
    pub fn to_grid(&self) -> String {
        let players = ['x', 'o'].map(|symbol| Player::new("", symbol));
        self.to_board(players.each_ref()).to_text(1, |_| 1)
    }
}
