//! What every part of a tournament's view is made from.

use connect4_online::api::{Format, State, TournamentAction, TournamentStatus};
use connect4_online::tournament::{Attendance, Overview, Terms};
use connect4_online::{ServerUrl, Tournament, Uptime};
use connect4_words::terms::{about_clock, about_goal};
use connect4_words::{Catalogue, Phrase, msg};

use super::protocol::{Block, Effect, Emphasis, Panel, TournamentButton, TournamentInput};

/// A tournament as one reader finds it.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    /// The tournament.
    pub tournament: &'a Tournament,
    /// All that follows from its games.
    pub overview: &'a Overview,
    /// By player.
    pub attendance: &'a [Attendance],
    /// The server's time.
    pub now: Uptime,
    /// Whether the reader is the organiser.
    pub is_organiser: bool,
    /// The reader's index, if they have joined.
    pub player: Option<usize>,
    /// The player whose place the pass in the reader's link is for, if it is a good one.
    pub player_of_pass: Option<usize>,
    /// The games that a projector has asked for.
    pub boards: &'a [State],
}

/// Makes the blocks that hold only words.
#[derive(Clone, Copy)]
pub(super) struct Writer(pub Catalogue);

impl Writer {
    pub fn say(self, phrase: Phrase) -> String {
        self.0.say(&phrase)
    }

    pub fn paragraph(self, text: Phrase, emphasis: Emphasis) -> Block {
        Block::Paragraph(self.say(text), emphasis)
    }

    pub fn heading(self, text: Phrase) -> Block {
        Block::Heading(self.say(text))
    }

    pub fn button(self, label: Phrase, effect: impl Into<Effect>) -> TournamentButton {
        TournamentButton { label: self.say(label), effect: effect.into(), is_suggested: false }
    }

    pub fn suggested(self, label: Phrase, effect: impl Into<Effect>) -> TournamentButton {
        TournamentButton { is_suggested: true, ..self.button(label, effect) }
    }

    /// The way to the game's own page.
    pub fn home_button(self) -> TournamentButton {
        self.button(msg!("tournament-home"), Effect::Go("./".to_owned()))
    }
}

impl From<TournamentAction> for Effect {
    fn from(action: TournamentAction) -> Self {
        Self::Send(TournamentInput::Act(action))
    }
}

impl From<Option<Panel>> for Effect {
    fn from(panel: Option<Panel>) -> Self {
        Self::Send(TournamentInput::Open(panel))
    }
}

pub(super) struct Scene<'a> {
    pub seen: Seen<'a>,
    pub writer: Writer,
    /// What links start with.
    pub server: &'a ServerUrl,
}

impl Scene<'_> {
    pub fn status(&self) -> TournamentStatus {
        self.seen.tournament.status()
    }

    pub fn format(&self) -> Format {
        self.seen.tournament.terms().format
    }

    pub fn name(&self, player: usize) -> Phrase {
        (&self.seen.tournament.players()[player].name).into()
    }

    pub fn link(&self) -> String {
        format!("{}{}", self.server, self.seen.tournament.id().query())
    }

    /// The QR code by which players join, with a warning if no other machine could use it.
    pub fn invitation(&self) -> Vec<Block> {
        let code = Block::Code { url: self.link(), label: self.writer.say(msg!("qr-code")) };
        let warning = self.writer.paragraph(msg!("tournament-only-here"), Emphasis::Warning);
        [code].into_iter().chain(self.server.is_loopback().then_some(warning)).collect()
    }

    /// How the tournament stands in a few words, and the time that is counted down to beside them.
    pub fn headline(&self) -> (Phrase, Option<Uptime>) {
        let Seen { tournament, overview, now, .. } = self.seen;
        let round = tournament.pairings().last().map_or(1, |last| last.round);
        match (self.status(), tournament.time_left_ms(now), tournament.next_round_time(now)) {
            (TournamentStatus::Waiting, ..) => {
                (msg!("tournament-joined", count = overview.order.len()), None)
            }
            (TournamentStatus::Finished, ..) => (msg!("tournament-finished"), None),
            _ if tournament.is_paused() => (msg!("tournament-paused"), None),
            (_, Some(0), _) => (msg!("tournament-last-games"), None),
            (_, Some(left), _) => (msg!("tournament-time-left"), Some(now + left)),
            (_, None, Some(then)) => (msg!("tournament-next-games"), Some(then)),
            _ => (msg!("tournament-round", round = round, rounds = overview.rounds), None),
        }
    }
}

/// What the players of a tournament on these `terms` can expect.
pub(super) fn about_terms(terms: &Terms) -> Phrase {
    let opening = terms.opening_length();
    let sentences = [
        match terms.format {
            Format::Arena => msg!("about-arena", minutes = terms.minutes()),
            Format::RoundRobin => msg!("about-round-robin"),
            Format::Knockout => msg!("about-knockout"),
        },
        about_goal(terms.rules),
    ];
    let opening = (opening > 0).then(|| msg!("terms-opening", count = opening));
    let clock = terms.clock.map_or(msg!("about-no-tournament-clock"), |it| about_clock(Some(it)));
    Phrase::sentences(sentences.into_iter().chain(opening).chain([clock]).collect())
}

/// About how many minutes the tournament takes with so many `players`.
pub(super) fn estimated_minutes(terms: &Terms, players: usize) -> u64 {
    terms.estimate(players).as_secs().div_ceil(60)
}

/// "2½"
pub(super) fn points_text(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}
