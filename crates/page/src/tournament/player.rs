//! What a player sees between games, and what someone sees who has not joined. It has only the top
//! of the table, so its size does not grow with the field.

use connect4_online::api::{Entry, Format, TournamentAction, TournamentStatus};
use connect4_online::tournament::{Prospect, Verdict};
use connect4_words::{Phrase, msg};

use super::protocol::{Block, Effect, Emphasis, TournamentInput};
use super::scene::{Scene, about_terms, points_text};

const MOST_ROWS: usize = 10;

impl Scene<'_> {
    /// The page of anyone but the organiser. Only a browser that `can_store` its token can join.
    pub(super) fn for_player(&self, can_store: bool) -> Vec<Block> {
        let is_over = self.status() == TournamentStatus::Finished;
        let mut blocks = if is_over { self.winners() } else { Vec::new() };
        match self.seen.player {
            Some(player) => blocks.extend(self.own_place(player)),
            None if is_over => {}
            None if can_store => blocks.push(self.join_form()),
            None => blocks
                .push(self.writer.paragraph(msg!("tournament-needs-storage"), Emphasis::Warning)),
        }
        if !is_over && (self.seen.player.is_none() || self.status() == TournamentStatus::Waiting) {
            let terms = about_terms(self.seen.tournament.terms());
            blocks.push(self.writer.paragraph(terms, Emphasis::Faint));
        }
        blocks.extend(self.table_or_bracket(MOST_ROWS));
        if is_over {
            let history = self.writer.paragraph(msg!("tournament-history"), Emphasis::Faint);
            blocks.extend(self.seen.player.map(|_| history));
            blocks.push(Block::Buttons(vec![self.writer.home_button()]));
        }
        blocks
    }

    pub(super) fn join_form(&self) -> Block {
        Block::Name {
            label: self.writer.say(msg!("your-name")),
            value: String::new(),
            button: self.writer.say(msg!("tournament-join")),
            player: None,
        }
    }

    /// The question to someone who has opened a private link.
    pub(super) fn offer_of_place(&self) -> Vec<Block> {
        let writer = self.writer;
        let stay_out = Effect::Go(self.seen.tournament.id().query());
        match self.seen.player_of_pass {
            Some(player) => vec![
                writer.paragraph(
                    msg!("take-place-title", player = self.name(player)),
                    Emphasis::Large,
                ),
                writer.paragraph(msg!("about-taking-place"), Emphasis::Plain),
                Block::Buttons(vec![
                    writer.suggested(msg!("play-here"), Effect::Send(TournamentInput::TakePlace)),
                    writer.button(msg!("cancel"), stay_out),
                ]),
            ],
            None => vec![
                writer.paragraph(msg!("spent-place-link"), Emphasis::Warning),
                Block::Buttons(vec![writer.suggested(msg!("back-to-tournament"), stay_out)]),
            ],
        }
    }

    /// Where `player` stands, what comes next for them, and what they can do about it.
    pub(super) fn own_place(&self, player: usize) -> Vec<Block> {
        let (writer, name) = (self.writer, self.name(player));
        let large = |text| writer.paragraph(text, Emphasis::Large);
        let plain = |text| writer.paragraph(text, Emphasis::Plain);
        let entry = self.seen.tournament.players()[player].entry;
        match (entry, self.status()) {
            (Entry::Removed, _) => return vec![plain(msg!("own-removed", player = name))],
            (Entry::Late, TournamentStatus::Finished) => return Vec::new(),
            (Entry::Late, _) if self.seen.tournament.check_admission(player).is_err() => {
                return vec![plain(msg!("own-too-late"))];
            }
            (Entry::Late, _) => {
                return vec![large(msg!("own-late", player = name)), plain(msg!("keep-page-open"))];
            }
            (_, TournamentStatus::Waiting) => {
                return vec![
                    large(msg!("own-joined", player = name)),
                    plain(msg!("keep-page-open")),
                ];
            }
            _ => {}
        }
        let overview = self.seen.overview;
        let standing = overview.standings[player];
        let (rank, count) = (standing.rank, overview.order.len());
        let is_over = self.status() == TournamentStatus::Finished;
        let place = match (self.format(), overview.prospects[player]) {
            (Format::Knockout, Prospect::Done) => {
                msg!("own-last-place", player = name, rank = rank, count = count)
            }
            (Format::Knockout, _) => msg!("own-still-in", player = name),
            _ => {
                let points = points_text(standing.half_points());
                msg!("own-place", player = name, rank = rank, count = count, points = points)
            }
        };
        let mut blocks = vec![if is_over { plain(place) } else { large(place) }];
        blocks.extend(self.about_last_duel(player).map(plain));
        if is_over {
            return blocks;
        }
        blocks.push(plain(self.what_is_next(player, entry)));
        let button = match (overview.prospects[player], entry) {
            (Prospect::Game(index), _) => {
                let game = self.seen.tournament.id().game(index);
                Some(writer.suggested(msg!("back-to-own-game"), Effect::Go(game.query())))
            }
            (Prospect::Done, _) => None,
            (_, Entry::Resting) => {
                Some(writer.suggested(msg!("own-ready"), TournamentAction::Ready))
            }
            _ => (self.format() == Format::Arena)
                .then(|| writer.button(msg!("own-rest"), TournamentAction::Rest)),
        };
        blocks.push(Block::Buttons(Vec::from_iter(button)));
        blocks
    }

    fn forfeited_last_game(&self, player: usize) -> bool {
        let mut games = self.seen.tournament.pairings().iter().rev();
        let last = games.find_map(|game| Some((game.side_of(player)?, game.verdict())));
        last.is_some_and(|(side, verdict)| verdict == Some(Verdict::WonByForfeit(side.opponent())))
    }

    fn what_is_next(&self, player: usize, entry: Entry) -> Phrase {
        let tournament = self.seen.tournament;
        match (self.seen.overview.prospects[player], self.format()) {
            (Prospect::Game(_), _) => msg!("next-own-game"),
            (Prospect::Done, _) => msg!("next-none"),
            (_, Format::Arena) if tournament.time_left_ms(self.seen.now) == Some(0) => {
                msg!("next-none")
            }
            (_, Format::Arena) if entry == Entry::Resting && self.forfeited_last_game(player) => {
                msg!("next-resting-after-forfeit")
            }
            (_, Format::Arena) if entry == Entry::Resting => msg!("next-resting"),
            _ if entry == Entry::Resting => msg!("next-after-forfeit"),
            (Prospect::Opponent(opponent), _) => {
                msg!("next-opponent", player = self.name(opponent))
            }
            (Prospect::Bye, _) => msg!("next-bye"),
            (Prospect::Unknown, _) if tournament.is_paused() => msg!("next-after-pause"),
            (Prospect::Unknown, Format::Arena) => msg!("next-whoever-is-free"),
            (Prospect::Unknown, _) => msg!("next-winner-of-duel"),
        }
    }
}
