//! What the organiser sees: the controls, every player, and the panels that open from those.

use connect4_online::SeatPass;
use connect4_online::api::{Entry, Format, SideNumber, TournamentAction, TournamentStatus};
use connect4_online::tournament::Verdict;
use connect4_rules::Side;
use connect4_words::{Phrase, msg};

use super::protocol::{Block, Effect, Emphasis, Panel, Row, TournamentButton};
use super::scene::{Scene, about_terms, estimated_minutes};

/// An arena may have given one player thousands. Older ones can be corrected through the API.
const MOST_LISTED_GAMES: usize = 300;

impl Scene<'_> {
    pub(super) fn for_organiser(&self) -> Vec<Block> {
        let (writer, tournament) = (self.writer, self.seen.tournament);
        let mut blocks = vec![Block::Buttons(self.controls())];
        match self.status() {
            TournamentStatus::Waiting => {
                let players = self.seen.overview.order.len();
                let minutes = estimated_minutes(tournament.terms(), players);
                let estimate = (players > 1).then(|| msg!("estimate-now", minutes = minutes));
                let about = [about_terms(tournament.terms())].into_iter().chain(estimate);
                blocks.push(writer.paragraph(msg!("about-inviting"), Emphasis::Plain));
                blocks.extend(self.invitation());
                blocks.push(writer.paragraph(Phrase::sentences(about.collect()), Emphasis::Faint));
            }
            TournamentStatus::Playing if self.format() == Format::Knockout => {}
            TournamentStatus::Playing => blocks.push(self.leaders()),
            TournamentStatus::Finished => blocks.extend(self.winners()),
        }
        blocks.extend(self.seen.player.into_iter().flat_map(|player| self.own_place(player)));

        let with_entry = |entry| {
            let players = 0..tournament.players().len();
            players.filter(move |&player| tournament.players()[player].entry == entry)
        };
        let late = with_entry(Entry::Late).filter(|&it| tournament.check_admission(it).is_ok());
        let admit = |player| {
            let label = msg!("let-in-player", player = self.name(player));
            writer.suggested(label, TournamentAction::Admit { player })
        };
        blocks.push(Block::Buttons(late.map(admit).collect()));
        // The table changes with each result, and a row must not move under a finger.
        let mut everyone = self.seen.overview.order.clone();
        if self.status() == TournamentStatus::Playing {
            everyone.sort_by_cached_key(|&it| tournament.players()[it].name.to_lowercase());
        }
        let everyone =
            everyone.into_iter().chain(with_entry(Entry::Late)).chain(with_entry(Entry::Removed));
        let row = |player| Row {
            note: self.note(player).map(|note| writer.say(note)).unwrap_or_default(),
            panel: Some(Panel::Player(player)),
            ..self.row(player)
        };
        if !tournament.players().is_empty() {
            blocks.push(writer.paragraph(msg!("about-tapping-player"), Emphasis::Faint));
            blocks.push(Block::Rows(everyone.map(row).collect()));
        }
        blocks
    }

    /// The title and the contents of a panel, unless it no longer applies. `pass` is the one that
    /// the server has made for it.
    pub(super) fn panel(
        &self,
        panel: Panel,
        pass: Option<&SeatPass>,
    ) -> Option<(Phrase, Vec<Block>)> {
        let (writer, tournament) = (self.writer, self.seen.tournament);
        let is_over = self.status() == TournamentStatus::Finished;
        let plain = |text| writer.paragraph(text, Emphasis::Plain);
        let close = Block::Buttons(vec![writer.button(msg!("close"), None)]);
        let question = |at_stake, go_ahead, action: TournamentAction| {
            let buttons =
                vec![writer.button(msg!("cancel"), None), writer.button(go_ahead, action)];
            vec![plain(at_stake), Block::Buttons(buttons)]
        };
        let name = |player: usize| (player < tournament.players().len()).then(|| self.name(player));
        Some(match panel {
            Panel::Invitation | Panel::Join | Panel::End | Panel::Remove(_) if is_over => {
                return None;
            }
            Panel::Invitation => {
                (msg!("tournament-scan"), [self.invitation(), vec![close]].concat())
            }
            Panel::Join => (msg!("play-too"), vec![self.join_form(), close]),
            Panel::End => (
                msg!("end-title"),
                question(msg!("about-ending"), msg!("end-now"), TournamentAction::End),
            ),
            Panel::Player(player) => {
                (name(player)?, [self.about_player(player), vec![close]].concat())
            }
            Panel::Pass(player) => {
                let title = msg!("pass-title", player = name(player)?);
                let code = pass.map(|pass| Block::Code {
                    url: self.link() + &pass.fragment(),
                    label: writer.say(msg!("qr-code")),
                });
                let about = plain(msg!("about-place-link", player = self.name(player)));
                (title, [about].into_iter().chain(code).chain([close]).collect())
            }
            Panel::Remove(player) => (
                msg!("remove-title", player = name(player)?),
                question(
                    msg!("about-removing"),
                    msg!("remove-player"),
                    TournamentAction::Remove { player },
                ),
            ),
            Panel::Correct(index) => {
                let [first, second] =
                    tournament.pairings().get(index)?.players.map(|it| self.name(it));
                (
                    msg!("correct-title", first = first, second = second),
                    self.corrections(index, close),
                )
            }
        })
    }

    fn controls(&self) -> Vec<TournamentButton> {
        let (writer, tournament) = (self.writer, self.seen.tournament);
        let id = tournament.id();
        let projector =
            writer.button(msg!("open-projector"), Effect::OpenTab(id.projector_query()));
        let join =
            self.seen.player.is_none().then(|| writer.button(msg!("play-too"), Some(Panel::Join)));
        match self.status() {
            TournamentStatus::Waiting => {
                let start = writer.suggested(msg!("start"), TournamentAction::Start);
                [start, projector].into_iter().chain(join).collect()
            }
            TournamentStatus::Playing => {
                let pause = if tournament.is_paused() {
                    writer.suggested(msg!("tournament-resume"), TournamentAction::Resume)
                } else {
                    writer.button(msg!("tournament-pause"), TournamentAction::Pause)
                };
                let invite = writer.button(msg!("show-code"), Some(Panel::Invitation));
                let end = writer.button(msg!("end-early"), Some(Panel::End));
                [pause, projector, invite, end].into_iter().chain(join).collect()
            }
            TournamentStatus::Finished => {
                let name = tournament.terms().name.replace(|it: char| !it.is_alphanumeric(), "-");
                let address = format!("api/tournaments/{id}/results.csv");
                let file = Effect::Download(address, format!("{name}.csv"));
                vec![writer.suggested(msg!("save-results"), file), projector, writer.home_button()]
            }
        }
    }

    fn about_player(&self, player: usize) -> Vec<Block> {
        let (writer, tournament) = (self.writer, self.seen.tournament);
        let entry = tournament.players()[player].entry;
        let mut blocks = vec![Block::Name {
            label: writer.say(msg!("player-name")),
            value: tournament.players()[player].name.clone(),
            button: writer.say(msg!("rename-player")),
            player: Some(player),
        }];
        let mut buttons = Vec::new();
        if self.status() != TournamentStatus::Finished {
            buttons.push(writer.button(msg!("move-place"), Some(Panel::Pass(player))));
            if !entry.is_admitted() {
                match tournament.check_admission(player) {
                    Ok(()) => buttons
                        .push(writer.suggested(msg!("let-in"), TournamentAction::Admit { player })),
                    Err(rejection) => {
                        let why = msg!("with-full-stop", text = rejection);
                        blocks.push(writer.paragraph(why, Emphasis::Faint));
                    }
                }
            }
            if entry != Entry::Removed {
                buttons.push(writer.button(msg!("remove-player"), Some(Panel::Remove(player))));
            }
        }
        blocks.push(Block::Buttons(buttons));
        let indexes = (0..tournament.pairings().len()).rev();
        let games = Vec::from_iter(
            indexes.filter_map(|it| self.game_row(it, player)).take(MOST_LISTED_GAMES),
        );
        if !games.is_empty() {
            blocks.extend([writer.heading(msg!("games-to-correct")), Block::Rows(games)]);
        }
        blocks
    }

    /// The line for the game with this `index`, if `player` had a part in it and it is over.
    fn game_row(&self, index: usize, player: usize) -> Option<Row> {
        let pairing = &self.seen.tournament.pairings()[index];
        let side = pairing.side_of(player)?;
        let result = match pairing.verdict()? {
            Verdict::Won(winner) if winner == side => "won",
            Verdict::Won(_) => "lost",
            Verdict::WonByForfeit(winner) if winner == side => "won-by-forfeit",
            Verdict::WonByForfeit(_) => "forfeited",
            Verdict::Tied => "tied",
            Verdict::CalledOff => "called-off",
            Verdict::Void => return None,
        };
        let opponent = self.name(pairing.players[side.opponent().index()]);
        Some(Row {
            name: self.writer.say(msg!("game-against", player = opponent)),
            note: self.writer.say(msg!("game-result", result = result)),
            panel: Some(Panel::Correct(index)),
            ..Row::default()
        })
    }

    /// A button for each result. The one that counts now stands out.
    fn corrections(&self, index: usize, close: Block) -> Vec<Block> {
        let tournament = self.seen.tournament;
        let (pairing, game) = (&tournament.pairings()[index], tournament.id().game(index));
        let button = |winner: Option<Side>| {
            let label = match winner {
                Some(side) => {
                    msg!("correct-to-win", player = self.name(pairing.players[side.index()]))
                }
                None => msg!("correct-to-tie"),
            };
            let action =
                TournamentAction::Correct { game: game.clone(), winner: winner.map(SideNumber) };
            let counts_now = |it: Verdict| it != Verdict::CalledOff && it.winner() == winner;
            TournamentButton {
                is_suggested: pairing.verdict().is_some_and(counts_now),
                ..self.writer.button(label, action)
            }
        };
        let about = match (self.format(), self.status()) {
            (Format::Knockout, TournamentStatus::Finished) => msg!("about-correcting-old-knockout"),
            (Format::Knockout, _) => msg!("about-correcting-knockout"),
            _ => msg!("about-correcting"),
        };
        vec![
            self.writer.paragraph(about, Emphasis::Plain),
            Block::Buttons([Some(Side::First), None, Some(Side::Second)].map(button).into()),
            Block::Buttons(vec![
                self.writer.button(msg!("see-game"), Effect::OpenTab(game.query())),
            ]),
            close,
        ]
    }
}
