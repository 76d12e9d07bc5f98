//! How routes and pages reach the tournaments.

use std::sync::Arc;

use connect4_online::api::{NewTournament, TournamentAction};
use connect4_online::{SeatPass, Tournament, TournamentId};

use super::{Games, checked_terms, player_name};
use crate::error::ApiError;
use crate::game_budget::GameBudget;
use crate::games::database::StoredTournament;
use crate::games::order::{Order, TournamentChange, TournamentOrder, Via};
use crate::games::secrets::{Token, hash_of_pass, random_id, random_pass};
use crate::games::subscription::TournamentSubscription;
use crate::games::tournament_snapshot::TournamentSnapshot;

impl Games {
    /// Makes a tournament whose organiser has `token`. `count` charges it to its address's daily
    /// limit, and is called only if the `order` is valid.
    pub async fn create_tournament(
        &self,
        order: NewTournament,
        token: &Token,
        count: impl FnOnce() -> Result<(), ApiError>,
    ) -> Result<TournamentId, ApiError> {
        let id: TournamentId = random_id();
        let tournament = Tournament::new(id.clone(), checked_terms(order)?);
        count()?;
        let organiser = token.hash_in_tournament(&id);
        let stored = StoredTournament { tournament, organiser, tokens: Vec::new() };
        self.change_tournament(&id, TournamentChange::Create(Box::new(stored))).await?;
        Ok(id)
    }

    /// Adds a player, and returns their index. A token that has a place already keeps that one.
    pub async fn join_tournament(
        &self,
        id: &TournamentId,
        name: &str,
        token: &Token,
        via: Via,
    ) -> Result<usize, ApiError> {
        let change = TournamentChange::Join(player_name(name)?, token.hash_in_tournament(id), via);
        let snapshot = self.change_tournament(id, change).await?;
        snapshot.viewer(Some(token)).player.ok_or(ApiError::NoPlace)
    }

    /// Makes the pass with which another client can take over the place of `player`.
    pub async fn make_player_pass(
        &self,
        id: &TournamentId,
        organiser: &Token,
        player: usize,
    ) -> Result<SeatPass, ApiError> {
        let pass = random_pass();
        let token = organiser.hash_in_tournament(id);
        let change = TournamentChange::OpenPass { token, player, pass: hash_of_pass(&pass) };
        self.change_tournament(id, change).await?;
        Ok(pass)
    }

    /// Gives `token` the place that `pass` is for, and returns the index of its player.
    pub async fn take_place(
        &self,
        id: &TournamentId,
        pass: &SeatPass,
        token: &Token,
        via: Via,
    ) -> Result<usize, ApiError> {
        let (hash, pass) = (token.hash_in_tournament(id), hash_of_pass(pass));
        let snapshot =
            self.change_tournament(id, TournamentChange::UsePass { token: hash, pass, via });
        snapshot.await?.viewer(Some(token)).player.ok_or(ApiError::NoPlace)
    }

    pub async fn act_in_tournament(
        &self,
        id: &TournamentId,
        token: &Token,
        mut action: TournamentAction,
        budget: GameBudget,
    ) -> Result<Arc<TournamentSnapshot>, ApiError> {
        if let TournamentAction::Rename { name, .. } = &mut action {
            *name = player_name(name)?;
        }
        self.change_tournament(
            id,
            TournamentChange::Act(token.hash_in_tournament(id), action, budget),
        )
        .await
    }

    pub async fn read_tournament(
        &self,
        id: &TournamentId,
    ) -> Result<Arc<TournamentSnapshot>, ApiError> {
        self.ask(|answer| Order::Tournament(id.clone(), TournamentOrder::Read(answer))).await
    }

    /// The player who has `token` counts as there for as long as the subscription lasts.
    pub async fn follow_tournament(
        &self,
        id: &TournamentId,
        token: Option<&Token>,
    ) -> Result<TournamentSubscription, ApiError> {
        let listener = self.new_listener(token.map(|token| token.hash_in_tournament(id)));
        let order = |order| Order::Tournament(id.clone(), order);
        let registration = self.registration(order(TournamentOrder::Unsubscribe(listener)))?;
        let feed = self.ask(|answer| order(TournamentOrder::Subscribe(listener, answer))).await?;
        Ok(TournamentSubscription::new(feed, registration))
    }

    async fn change_tournament(
        &self,
        id: &TournamentId,
        change: TournamentChange,
    ) -> Result<Arc<TournamentSnapshot>, ApiError> {
        self.ask(|answer| Order::Tournament(id.clone(), TournamentOrder::Change(change, answer)))
            .await
    }
}
