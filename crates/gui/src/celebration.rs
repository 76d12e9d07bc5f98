//! The moment after a game has ended. Like a falling disc, it only shows what has happened.

use std::f32::consts::{PI, TAU};

use connect4_view::{Finale, GameState, Mood, View};
use eframe::egui::{Context, Painter, Rect, Vec2, vec2};

use crate::art::{self, Paint};
use crate::theme::GOLD;

const SECONDS: f64 = 1.1;
const CONFETTI: usize = 44;
/// The golden angle, in turns, which spreads any number of pieces evenly.
const SPREAD: f32 = 0.382;

/// How far the present celebration has got.
#[derive(Default)]
pub(crate) struct Celebration {
    endings_seen: usize,
    began: Option<f64>,
    /// From 0 to 1 while there is one.
    progress: Option<f32>,
}

impl Celebration {
    /// Catches up with the view. A new ending waits while a disc `is_falling`, and is then returned.
    pub fn advance<'a>(
        &mut self,
        context: &Context,
        view: &'a View,
        is_falling: bool,
    ) -> Option<&'a Finale> {
        let now = context.input(|input| input.time);
        let is_new =
            !is_falling && std::mem::replace(&mut self.endings_seen, view.endings) != view.endings;
        if is_new {
            self.began = Some(now);
        }
        self.began.take_if(|began| {
            view.finale.is_none() || view.reduces_motion || now - *began > SECONDS
        });
        self.progress = self.began.map(|began| ((now - began) / SECONDS) as f32);
        if self.progress.is_some() {
            context.request_repaint();
        }
        view.finale.as_ref().filter(|_| is_new)
    }

    /// How much of the winning line has been drawn, from 0 to 1.
    pub fn line_share(&self) -> f32 {
        self.progress.map_or(1.0, |progress| (progress * 3.5).min(1.0))
    }

    /// How many times its usual size the score is. It swells once.
    pub fn score_scale(&self) -> f32 {
        1.0 + 0.45 * self.progress.map_or(0.0, |progress| ((progress * 2.0).min(1.0) * PI).sin())
    }

    /// Throws up confetti in the winner's colour over the `board`.
    pub fn paint_confetti(&self, painter: &Painter, view: &View, board: Rect) {
        let (Some(progress), Some(Finale { mood: Mood::Win, .. }), GameState::Won(colour)) =
            (self.progress, &view.finale, view.status.state)
        else {
            return;
        };
        let fade = (3.0 * (1.0 - progress)).min(1.0);
        let size = board.size().min_elem();
        for piece in 0..CONFETTI {
            let speed = 0.25 + 0.5 * (piece as f32 / CONFETTI as f32).sqrt();
            let thrown = Vec2::angled(TAU * SPREAD * piece as f32)
                * speed
                * (1.0 - (1.0 - progress).powi(3));
            let place =
                board.center() + (thrown + vec2(0.0, 0.35 * progress * progress - 0.1)) * size;
            if piece % 3 == 0 {
                art::star(painter, place, size * 0.03, GOLD.gamma_multiply(fade));
            } else {
                let face = Paint::of(painter, colour).face.gamma_multiply(fade);
                painter.circle(place, size * 0.016, face, (1.5, GOLD.gamma_multiply(fade)));
            }
        }
    }
}
