//! Tournaments, played with real matches as the server plays them.

mod formats;
mod organising;
mod random_play;

use connect4_online::api::{
    Action, Format, NewTournament, OfferKind, State, Status, TournamentAction, TournamentState,
    TournamentStatus,
};
use connect4_online::tournament::{Attendance, Terms};
use connect4_online::{Match, Rejection, Role, Tournament, Uptime};
use connect4_rules::{Rules, Side};

/// A tournament, its games and its time.
struct Hall {
    tournament: Tournament,
    games: Vec<Match>,
    attendance: Vec<Attendance>,
    now: Uptime,
}

fn order(format: Format) -> NewTournament {
    NewTournament { name: "Club".into(), format, pause: Some(0.0), ..NewTournament::default() }
}

impl Hall {
    fn waiting(order: NewTournament, players: usize) -> Self {
        let terms = Terms::new(order, Rules::CLASSIC, Vec::new).unwrap();
        let tournament = Tournament::new("0123456789abcdef".parse().unwrap(), terms);
        let mut hall = Self { tournament, games: Vec::new(), attendance: Vec::new(), now: 0 };
        for player in 0..players {
            hall.join(&format!("P{player}")).unwrap();
        }
        hall
    }

    fn started(order: NewTournament, players: usize) -> Self {
        let mut hall = Self::waiting(order, players);
        hall.act(TournamentAction::Start).unwrap();
        hall
    }

    fn join(&mut self, name: &str) -> Result<usize, Rejection> {
        let player = self.tournament.join(name)?;
        self.attendance.push(Attendance::Unknown);
        Ok(player)
    }

    fn act(&mut self, action: TournamentAction) -> Result<(), Rejection> {
        self.act_as(None, action)
    }

    fn act_as(&mut self, player: Option<usize>, action: TournamentAction) -> Result<(), Rejection> {
        let before = self.tournament.clone();
        let result = self.tournament.apply(&action, player, self.now);
        assert!(result.is_ok() || self.tournament == before, "{action:?} was refused in part");
        for index in before.running_games() {
            self.tournament.update_match(index, &mut self.games[index], self.now);
        }
        self.settle();
        result
    }

    /// Takes any results, and makes the games that are due.
    fn settle(&mut self) {
        for index in self.running() {
            self.games[index].check_time(self.now);
            self.tournament.take_result(index, &self.games[index].state(self.now), self.now);
        }
        self.tournament.advance(&self.attendance, self.now, |_| true);
        for index in self.games.len()..self.tournament.pairings().len() {
            let mut game = self.tournament.new_match(index, self.now);
            self.tournament.update_match(index, &mut game, self.now);
            self.games.push(game);
        }
    }

    fn wait(&mut self, milliseconds: u64) {
        self.now += milliseconds;
        self.settle();
    }

    fn running(&self) -> Vec<usize> {
        self.tournament.running_games().collect()
    }

    /// The players of each game that is under way.
    fn running_pairs(&self) -> Vec<[usize; 2]> {
        self.running().into_iter().map(|index| self.tournament.pairings()[index].players).collect()
    }

    fn game(&self, index: usize) -> State {
        self.games[index].state(self.now)
    }

    fn play(&mut self, index: usize, side: Side, action: Action) -> Result<(), Rejection> {
        self.games[index].apply(Role::BOTH[side.index()], action.into(), self.now)
    }

    /// Drops in these columns, from 1.
    fn drop_discs(&mut self, index: usize, columns: &[usize]) {
        for &column in columns {
            let ply = self.game(index).moves.len();
            self.play(index, Side::after(ply), Action::Drop { column, ply }).unwrap();
        }
    }

    /// Ends a game by a resignation, or with no `winner` by agreement. It does not settle.
    fn end_game(&mut self, index: usize, winner: Option<Side>) {
        if let Some(winner) = winner {
            return self.play(index, winner.opponent(), Action::Resign).unwrap();
        }
        for side in Side::BOTH {
            self.play(index, side, Action::Offer { kind: OfferKind::Draw }).unwrap();
        }
    }

    /// Ends the games that are under way. `winner` chooses between each one's players.
    fn play_round(&mut self, winner: impl Fn([usize; 2]) -> Option<usize>) {
        for index in self.running() {
            let pairing = self.tournament.pairings()[index];
            self.end_game(index, winner(pairing.players).and_then(|it| pairing.side_of(it)));
        }
        self.settle();
    }

    fn play_out(&mut self, winner: impl Fn([usize; 2]) -> Option<usize>) {
        while !self.is_finished() {
            assert!(!self.running().is_empty(), "it is stuck");
            self.play_round(&winner);
        }
    }

    fn is_finished(&self) -> bool {
        self.tournament.status() == TournamentStatus::Finished
    }

    fn state(&self) -> TournamentState {
        self.tournament.state(&self.tournament.overview(), self.now)
    }

    fn ranks(&self) -> Vec<usize> {
        self.state().players.iter().map(|player| player.rank).collect()
    }

    fn points(&self) -> Vec<f64> {
        self.state().players.iter().map(|player| player.points).collect()
    }

    /// By player, how many more games they have started than not.
    fn start_surpluses(&self) -> Vec<i32> {
        let mut surpluses = vec![0; self.attendance.len()];
        for pairing in self.tournament.pairings() {
            surpluses[pairing.players[0]] += 1;
            surpluses[pairing.players[1]] -= 1;
        }
        surpluses
    }
}

fn earlier_joiner(players: [usize; 2]) -> Option<usize> {
    players.into_iter().min()
}

fn is_over(status: Status) -> bool {
    matches!(status, Status::Won | Status::Tied)
}
