//! The review of a whole game: its moves, its graph and its summary.

use connect4_coach::{
    Accuracy, Explanation, Judgement, Standing, Verdict, finest_move, finish_to_tell,
    turning_points,
};
use connect4_formats::Colour;
use connect4_rules::{Game, Side};
use connect4_words::coach::finish::{heading, story};
use connect4_words::coach::verdicts;
use connect4_words::{Catalogue, Naming, Phrase, msg};

use crate::advice::Advice;
use crate::markup::Markup;
use crate::{Bar, Diagram, ReviewView, ReviewedMove, TurningPoint};

/// The review of `game` to print, in English, from the judgement of each played move. It dwells
/// on the mistakes of `learner`, or of both sides.
pub fn printed_review(
    game: &Game,
    judgements: &[Judgement],
    learner: Option<Side>,
    naming: &Naming,
) -> ReviewView {
    let judgements = judgements.iter().map(Some).collect();
    Review { game, judgements, learner, naming, catalogue: Catalogue::english() }.whole()
}

/// What a review is made from.
pub(crate) struct Review<'a> {
    pub game: &'a Game,
    /// The judgement of each played move, as far as they are in.
    pub judgements: Vec<Option<&'a Judgement>>,
    /// The side whose mistakes it dwells on, unless it is both.
    pub learner: Option<Side>,
    pub naming: &'a Naming,
    pub catalogue: Catalogue,
}

impl Review<'_> {
    /// The review for a screen that steps through the game. The move with the `current` number,
    /// from 1, is marked.
    pub fn view(&self, current: Option<usize>) -> ReviewView {
        let played = self.game.played_moves().iter().zip(&self.judgements);
        let numbered = (self.game.given_discs() + 1..).zip(played);
        let moves = numbered.map(|(number, (&column, &judgement))| ReviewedMove {
            number,
            colour: self.naming.colour(Side::after(number - 1)),
            label: format!("{}{}", self.naming.number(column), judgement.map_or("", sign)),
            description: self.say(verdicts::description(self.naming, number, column, judgement)),
            is_current: current == Some(number),
            is_mistake: judgement.is_some_and(|it| it.verdict.is_mistake()),
            is_instructive: judgement.is_some_and(Judgement::is_instructive),
            bar: judgement.map(|judgement| self.bar(judgement)),
        });
        let winning = |colour| Standing::Winning(self.naming.first_colour.side_of(colour));
        ReviewView {
            moves: moves.collect(),
            summary: self.summary().into_iter().map(|line| self.say(line)).collect(),
            graph_legend: Colour::BOTH
                .map(|it| self.say(verdicts::standing(self.naming, winning(it)))),
            graph_description: self.say(self.graph_description()),
            turning_points: Vec::new(),
        }
    }

    /// The review for printing. It has the finish and the turning points in full, and a line for
    /// each other mistake.
    pub fn whole(&self) -> ReviewView {
        let judged = self.judged();
        let finish = finish_to_tell(self.game, self.learner);
        let plainest = turning_points(&judged, self.learner, finish.as_ref());
        let is_told = |it: &&Judgement| {
            plainest.contains(it)
                || finish.as_ref().is_some_and(|finish| finish.before == it.before)
        };
        let others = judged.iter().filter(|it| it.is_instructive() && !is_told(it));
        let others = others.map(|other| TurningPoint {
            heading: self.say(verdicts::heading(self.naming, other)),
            paragraphs: Vec::new(),
            diagram: None,
        });
        let first = finish.iter().map(|it| self.finish_in_full(it, &judged));
        let turning_points =
            first.chain(plainest.iter().map(|it| self.in_full(it))).chain(others).collect();
        ReviewView { turning_points, ..self.view(None) }
    }

    fn say(&self, phrase: Phrase) -> String {
        self.catalogue.say(&phrase)
    }

    fn judged(&self) -> Vec<&Judgement> {
        self.judgements.iter().flatten().copied().collect()
    }

    fn in_full(&self, judgement: &Judgement) -> TurningPoint {
        let game = match judgement.explanation() {
            Some(explanation) => explanation.start(),
            None => judgement.before.after(judgement.column).expect("the move was played"),
        };
        let mut markup = Markup::new(&game, self.naming, self.catalogue);
        markup.shows_rules = true;
        markup.add_mistake(judgement);
        let mut advice = Advice::on_move(self.naming, judgement);
        if let Some(explanation) = judgement.explanation() {
            advice.terms.add_rules(self.naming, &explanation.win, &game);
        }
        let just_played = (game != judgement.before).then_some(judgement.column);
        self.turning_point(&advice, &game, markup, just_played)
    }

    fn finish_in_full(&self, finish: &Explanation, judged: &[&Judgement]) -> TurningPoint {
        let game = finish.start();
        let mut markup = Markup::new(&game, self.naming, self.catalogue);
        markup.add_finish(finish, judged.iter().copied().find(|it| it.before == finish.before));
        let advice =
            Advice::plain(heading(self.naming, finish), story(self.naming, finish, judged));
        self.turning_point(&advice, &game, markup, Some(finish.played))
    }

    fn turning_point(
        &self,
        advice: &Advice,
        game: &Game,
        markup: Markup<'_>,
        just_played: Option<usize>,
    ) -> TurningPoint {
        let text = self.catalogue.say(&advice.text);
        TurningPoint {
            heading: self.catalogue.say(&advice.heading),
            paragraphs: [vec![text], advice.small_print(self.catalogue)].concat(),
            diagram: Some(Diagram {
                marks: markup.marks,
                symbols: self.naming.players.each_ref().map(|player| player.symbol),
                first_colour: self.naming.first_colour,
                first_number: self.naming.number(0),
                just_played,
                game: game.clone(),
            }),
        }
    }

    fn bar(&self, judgement: &Judgement) -> Bar {
        let for_first_side = judgement.graph_height();
        Bar {
            height: if self.naming.first_colour == Colour::Black {
                for_first_side
            } else {
                -for_first_side
            },
            is_estimate: judgement.standing() == Standing::Unproven,
        }
    }

    /// The graph in words: each stretch of moves in which the same side was winning, or neither.
    fn graph_description(&self) -> Phrase {
        let mut starts = self.judged();
        starts.dedup_by_key(|judgement| judgement.standing());
        let stretches = starts.iter().map(|first| {
            let standing = verdicts::standing(self.naming, first.standing());
            msg!("review-stretch", number = first.move_number(), standing = standing)
        });
        msg!("review-graph", stretches = Phrase::clauses(stretches.collect()))
    }

    fn summary(&self) -> Vec<Phrase> {
        let judged = self.judged();
        let total = self.judgements.len();
        let mut lines = if judged.len() < total {
            vec![msg!("review-judging", count = judged.len(), total = total)]
        } else {
            self.praise_and_accuracy(&judged)
        };
        if self.game.given_discs() > 0 {
            lines.push(msg!("review-unknown-order", discs = self.game.given_discs()));
        }
        lines
    }

    fn praise_and_accuracy(&self, judged: &[&Judgement]) -> Vec<Phrase> {
        let mut lines = Vec::new();
        for side in Side::BOTH.into_iter().filter(|&side| self.learner.is_none_or(|it| it == side))
        {
            lines
                .extend(finest_move(judged, side).and_then(|it| verdicts::praise(self.naming, it)));
        }
        let unproven = judged.iter().filter(|it| it.verdict == Verdict::Unknown).count();
        for side in Side::BOTH {
            let accuracy = Accuracy::of(side, judged);
            let player = self.naming.name(side);
            let line =
                msg!("review-accuracy", player = player.clone(), count = accuracy.mistakes());
            // To say that nothing was given away takes a proof of every move.
            let is_known = accuracy.mistakes() > 0 || (accuracy.proven > 0 && unproven == 0);
            lines.extend(is_known.then_some(line));
            let count =
                judged.iter().filter(|it| it.mover() == side && it.is_likely_mistake()).count();
            let line = msg!("review-likely-mistakes", player = player, count = count);
            lines.extend((count > 0).then_some(line));
        }
        if unproven > 0 {
            lines.push(msg!("review-unproven", count = unproven, total = judged.len()));
        }
        lines
    }
}

/// The sign that chess players would put after the move. A guess has one of its own.
fn sign(judgement: &Judgement) -> &'static str {
    match judgement.verdict {
        Verdict::Blunder => "??",
        Verdict::MissedWin => "?",
        _ if judgement.is_likely_mistake() => "~?",
        _ if judgement.is_instructive() => "?!",
        _ => "",
    }
}
