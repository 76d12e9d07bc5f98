//! What the server keeps of one open page of a tournament.

use connect4_online::api::ErrorBody;
use connect4_online::tournament::{Prospect, Terms};
use connect4_online::{SeatPass, ServerUrl, TournamentId};
use connect4_words::{Catalogue, Phrase, msg};

use super::projector::choose_boards;
use super::protocol::{Block, Emphasis, Panel, TournamentInput, TournamentView};
use super::scene::{Scene, Seen, Writer};
use super::set_up;

/// One open page of a tournament. It has no I/O: the server asks the tournament for what an input
/// wants, and tells this how that went.
pub struct TournamentPage {
    writer: Writer,
    server: ServerUrl,
    has_token: bool,
    /// Whether the page is for a projector.
    pub is_projector: bool,
    /// The pass in the page's own link.
    pub pass: Option<SeatPass>,
    /// The pass that the server has made for the open panel.
    pub pass_to_show: Option<SeatPass>,
    /// What the form that sets a tournament up now asks for, if that is valid.
    pub terms: Option<Terms>,
    /// The query of the page that takes this one's place.
    pub next_query: Option<String>,
    /// The index of the game that the player has left to look at the table.
    game_left: Option<usize>,
    panel: Option<Panel>,
    refusal: Option<Phrase>,
    boards: Vec<usize>,
}

impl TournamentPage {
    /// The page with this `query` on `server`. One that `has_token` can join, or make a tournament.
    pub fn new(query: &str, language: &str, server: ServerUrl, has_token: bool) -> Self {
        Self {
            writer: Writer(Catalogue::for_language(language).isolating_names()),
            server,
            has_token,
            is_projector: TournamentId::is_projector_query(query),
            pass: SeatPass::find(query),
            pass_to_show: None,
            terms: None,
            next_query: None,
            game_left: TournamentId::game_left_in(query),
            panel: None,
            refusal: None,
            boards: Vec::new(),
        }
    }

    /// Notes how `input` went. A panel stays open until what it is for has been done.
    pub fn note_result(&mut self, input: &TournamentInput, result: Result<(), ErrorBody>) {
        self.refusal = result.err().map(|error| msg!("with-full-stop", text = &error));
        match *input {
            _ if self.refusal.is_some() => {}
            TournamentInput::Open(panel) => self.panel = panel,
            TournamentInput::Join(_) | TournamentInput::Act(_) => self.panel = None,
            TournamentInput::Preview(_)
            | TournamentInput::Create(_)
            | TournamentInput::TakePlace => {}
        }
    }

    /// The indexes of the games whose boards the next view should be given.
    pub fn wanted_boards(&mut self, seen: Seen<'_>) -> &[usize] {
        if self.is_projector {
            choose_boards(&mut self.boards, seen.tournament, seen.overview);
        }
        &self.boards
    }

    /// The view of the page that sets a tournament up.
    pub fn set_up_view(&self) -> TournamentView {
        let blocks = if self.has_token {
            set_up::blocks(self.writer, self.terms.as_ref())
        } else {
            vec![self.writer.paragraph(msg!("tournament-needs-storage"), Emphasis::Warning)]
        };
        TournamentView { blocks, ..self.blank_view(msg!("new-tournament")) }
    }

    /// The view of a tournament that can't be opened, for this reason.
    pub fn failure_view(&self, error: &ErrorBody) -> TournamentView {
        let cause = self.writer.paragraph(msg!("with-full-stop", text = error), Emphasis::Warning);
        let blocks = vec![cause, Block::Buttons(vec![self.writer.home_button()])];
        TournamentView { blocks, ..self.blank_view(msg!("tournament")) }
    }

    /// The view of a tournament.
    pub fn view(&self, seen: Seen<'_>) -> TournamentView {
        let scene = Scene { seen, writer: self.writer, server: &self.server };
        let id = seen.tournament.id();
        let (status, countdown_to) = scene.headline();
        let mut view = self.blank_view((&seen.tournament.terms().name).into());
        (view.status, view.countdown_to) = (self.writer.say(status), countdown_to);
        if self.is_projector {
            [view.blocks, view.side] = scene.projector();
            return view;
        }
        // A private link that has been used here is of no more interest.
        let is_pass_spent = seen.player_of_pass.is_none() && seen.player.is_some();
        if self.pass.is_some() && self.has_token && !is_pass_spent {
            view.blocks = scene.offer_of_place();
            return view;
        }
        if seen.is_organiser {
            view.blocks = scene.for_organiser();
            let panel = self.panel.and_then(|panel| scene.panel(panel, self.pass_to_show.as_ref()));
            view.panel = panel.map(|(title, blocks)| (self.writer.say(title), blocks));
        } else {
            view.blocks = scene.for_player(self.has_token);
        }
        view.own_query = (seen.is_organiser || seen.player.is_some()).then(|| id.query());
        if let Some(Prospect::Game(index)) = seen.player.map(|it| seen.overview.prospects[it])
            && self.game_left != Some(index)
        {
            // An organiser who plays may first finish what they are doing in a panel.
            if view.panel.is_some() {
                view.warning.get_or_insert(self.writer.say(msg!("own-game-waits")));
            } else {
                view.go_to = Some(id.game(index).query());
            }
        }
        view
    }

    fn blank_view(&self, title: Phrase) -> TournamentView {
        TournamentView {
            title: self.writer.say(title),
            warning: self.refusal.clone().map(|refusal| self.writer.say(refusal)),
            go_to: self.next_query.clone(),
            ..TournamentView::default()
        }
    }
}
