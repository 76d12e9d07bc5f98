//! A study. Its words and its marks are about one player's move at a time.

use connect4_coach::{Analysis, Assessment, Explanation, Judgement, Kind, Verdict};
use connect4_engine::{Opponent, Outcome};
use connect4_rules::Side;
use connect4_session::modes::{Focus, Study};
use connect4_session::{BoardCommand, Command, DialogKind, StudyCommand};
use connect4_words::coach::finish::{heading, story};
use connect4_words::coach::{keys, narration, reasons, verdicts};
use connect4_words::{Phrase, msg};

use super::online::message_over_review;
use super::parts::Parts;
use crate::advice::{Advice, Terms};
use crate::board::{board, hint_markup};
use crate::keys::{Keys, study_letters};
use crate::markup::Markup;
use crate::review::Review;
use crate::scene::Scene;
use crate::{Button, Capabilities, Message, MessageKind, ModeKind, toolbar};

pub(super) fn bind(keys: &mut Keys, capabilities: Capabilities) {
    keys.bind_drop();
    keys.bind_steps();
    for (letter, command, meaning) in study_letters() {
        keys.letter(letter, command, meaning);
    }
    keys.bind_rules();
    keys.bind_letters();
    keys.bind_shortcuts(capabilities);
}

pub(super) fn parts(scene: &Scene<'_>, study: &Study) -> Parts {
    let catalogue = scene.presentation.catalogue;
    let review = Review {
        game: study.played(),
        judgements: study.judgements(),
        learner: study.learner(),
        naming: &scene.naming,
        catalogue,
    };
    let review = if scene.capabilities.can_redraw {
        review.view(Some(study.current_move()))
    } else {
        review.whole()
    };
    let mut advice = advice(scene, study);
    if let Some(explanation) =
        shown_reason(study).filter(|_| scene.shows_rules() && !scene.game.is_over())
    {
        advice.terms.add_rules(&scene.naming, &explanation.win, &explanation.start());
    }
    let panel = advice.into_panel(catalogue, buttons(scene, study), Some(review));
    let toolbar = toolbar::for_stepping(scene, &panel.buttons);
    let board = board(scene, markup(scene, study), !scene.game.is_over());

    // A game that was resigned, or ended in some such way, says so at its last position.
    let record = Some(scene.session.modes().record()).filter(|record| record.game == *scene.game);
    let status = record.map_or(scene.game.status(), |record| record.status());
    let ending = record.and_then(|record| scene.naming.early_end(record, None));
    let remark = ending.map(|ending| Message::new(MessageKind::Activity, scene.say(ending)));
    Parts {
        message: message_over_review(scene).or(remark),
        coach: Some(panel),
        ..Parts::new(ModeKind::Study, scene.status(status, None), board, toolbar)
    }
}

/// The reason of a mistake that is drawn on the board.
fn shown_reason(study: &Study) -> Option<&Explanation> {
    match &study.focus {
        Focus::Why(explanation) => Some(explanation),
        Focus::Retry(_) => study.last_judgement()?.allowed_win(),
        Focus::Position => study.mistake()?.explanation(),
    }
}

/// A hint's marks stand in for the study's own, so that two reasons are never mixed.
fn markup<'a>(scene: &'a Scene<'_>, study: &Study) -> Markup<'a> {
    let mut markup = hint_markup(scene);
    match (&study.focus, study.mistake()) {
        _ if scene.hint().is_some() => {}
        _ if let Some(finish) = study.finish() => {
            markup.add_finish(finish, study.judgement_of(finish))
        }
        (_, Some(mistake)) => markup.add_mistake(mistake),
        (Focus::Why(explanation), _) => {
            // Other threats would hide the line that a plan aims at.
            if explanation.win.plan.is_none() {
                markup.add_threats();
                markup.add_new_threats();
            }
            if scene.game.to_move() != Some(explanation.winner()) {
                markup.add_lack_of_safe_moves(scene.game);
            }
            markup.add_win(&explanation.win, &explanation.start());
        }
        (Focus::Retry(_), _) => match study.last_judgement().and_then(Judgement::allowed_win) {
            Some(allowed) => markup.add_win(&allowed.win, scene.game),
            None => markup.add_threats(),
        },
        (Focus::Position, None) => markup.add_threats(),
    }
    if study.shows_scores() && markup.labels.is_empty() {
        markup.add_scores(study.analysis().unwrap_or(&Analysis::default()));
    }
    markup
}

fn buttons(scene: &Scene<'_>, study: &Study) -> Vec<Button> {
    let try_again = || scene.button(StudyCommand::TryAgain, msg!("try-again"));
    let back_to_game = || scene.button(StudyCommand::BackToGame, msg!("back-to-game"));
    let next_label = match (study.finish(), study.is_finish_next()) {
        (Some(_), _) => msg!("earlier-mistake"),
        _ if matches!(&study.focus, Focus::Why(it) if study.is_finish(it)) => {
            msg!("earlier-mistake")
        }
        (None, true) => msg!("back-to-finish"),
        (None, false) => msg!("next-mistake"),
    };
    let next_mistake = scene.button(StudyCommand::NextMistake, next_label);
    let try_it = scene.button(StudyCommand::TryIt, msg!("try-it"));
    let rules = shown_reason(study).and_then(|it| scene.rules_button(&it.win));
    let mut buttons = Vec::from_iter(scene.further_hint());
    if let Focus::Why(_) = study.focus {
        buttons
            .extend([scene.button(BoardCommand::Redo, msg!("next-step")).suggested(true), try_it]);
        buttons.extend(rules);
        buttons.extend(
            scene.shows_rules().then(|| scene.button(StudyCommand::Defend, msg!("defend"))),
        );
        buttons.extend([back_to_game(), next_mistake]);
    } else if study.finish().is_some() {
        let show_how = scene.button(StudyCommand::ShowWhy, msg!("show-how")).suggested(true);
        // Those that wait for the verdicts come last, so that no button moves when they appear.
        buttons.extend([show_how, try_it, try_again(), next_mistake]);
    } else if study.mistake().is_some() {
        buttons.extend([
            scene.button(StudyCommand::ShowWhy, msg!("show-why")).suggested(true),
            try_it,
        ]);
        buttons.extend(rules);
        buttons.extend([
            try_again(),
            scene.button(StudyCommand::Explore, msg!("explore-here")),
            next_mistake,
            scene.button(StudyCommand::ToggleScores, msg!("scores")),
        ]);
    } else {
        let is_retrying = matches!(study.focus, Focus::Retry(_));
        let has_left_game = study.shared_moves() < scene.game.moves().len();
        buttons.push(scene.button(StudyCommand::ToggleScores, msg!("see-mistake")));
        buttons.extend(is_retrying.then(try_again));
        buttons.push(next_mistake);
        buttons.extend((is_retrying || has_left_game).then(back_to_game));
        buttons.extend(ways_to_play_on(scene, study));
    }
    buttons
}

fn ways_to_play_on(scene: &Scene<'_>, study: &Study) -> Vec<Button> {
    let game = scene.game;
    let is_at_end = game == study.played();
    // A position that was entered opens for study before anyone has moved in it.
    let was_entered = game.given_discs() > 0 || scene.session.modes().desk.is_thinking();
    let mut buttons = Vec::new();
    if !is_at_end || was_entered {
        buttons.push(scene.button(StudyCommand::PlayFromHere, msg!("play-from-here")));
    }
    if is_at_end && was_entered && game.played_moves().is_empty() {
        buttons.push(scene.button(DialogKind::Players, msg!("choose-opponent")));
        buttons.push(scene.button(Command::EditPosition, msg!("edit")));
    }
    buttons
}

fn advice(scene: &Scene<'_>, study: &Study) -> Advice {
    let discs = scene.game.moves().len();
    match (&study.focus, study.last_judgement()) {
        _ if let Some(finish) = study.finish() => {
            let judgements: Vec<&Judgement> = study.judgements().into_iter().flatten().collect();
            // Beside a picture, "Red" is quicker to match to a disc than a name is.
            let naming = &scene.naming;
            let in_story =
                if scene.capabilities.has_pointer { &naming.by_colours() } else { naming };
            Advice::plain(heading(naming, finish), story(in_story, finish, &judgements))
        }
        (Focus::Why(explanation), _) => step_of_reason(scene, study, explanation),
        (Focus::Retry(start), _) if *start == discs => {
            let player = scene.naming.short_name(Side::after(discs));
            Advice::plain(msg!("try-again"), msg!("retry-advice", player = player))
        }
        (Focus::Retry(_), Some(it)) if it.is_instructive() => wrong_retry(scene, it),
        (Focus::Retry(_), Some(it)) if it.verdict != Verdict::Unknown => right_retry(scene, it),
        (_, last) if study.shows_scores() => scored_position(scene, study.analysis(), last),
        (_, Some(judgement)) => Advice::on_move(&scene.naming, judgement),
        (_, None) if discs == scene.game.given_discs() => {
            Advice::plain(msg!("given-position"), msg!("given-position-advice"))
        }
        (_, None) => Advice::plain(msg!("move-number", number = discs), msg!("judging")),
    }
}

/// The words under a row of scores, which are the next player's. Of the `last` move they name no
/// column, since the score over that column is no longer that move's.
fn scored_position(
    scene: &Scene<'_>,
    analysis: Option<&Analysis>,
    last: Option<&Judgement>,
) -> Advice {
    let discs = scene.game.moves().len();
    let is_given = discs == scene.game.given_discs();
    let side = Side::after(discs);
    let heading = match discs {
        0 => msg!("empty-board"),
        _ if is_given => msg!("given-position"),
        _ => msg!("after-move", number = discs),
    };
    let mut sentences = vec![msg!("scores-owner", player = scene.naming.short_name(side))];
    sentences.extend(analysis.and_then(|analysis| best_column(scene, analysis)));
    let mut terms = Terms::default();
    let player = scene.naming.short_name(!side);
    match last {
        _ if analysis.is_some_and(Analysis::has_estimates) => {
            sentences.push(msg!("scores-estimated"));
            if !Opponent::has_network_for(scene.game.rules()) {
                sentences.push(msg!("scores-rough"));
            }
            if scene.capabilities.can_redraw && analysis.is_some_and(Analysis::may_deepen) {
                sentences.push(msg!("scores-deepening"));
            }
        }
        Some(last) if last.is_likely_mistake() => {
            sentences.push(msg!("last-move-likely-mistake", player = player))
        }
        Some(last) if last.is_instructive() => {
            sentences.push(msg!("last-move-mistake", player = player))
        }
        Some(last) => {
            let merit = keys::merit(last);
            sentences
                .extend(merit.map(|merit| msg!("last-move-merit", player = player, merit = merit)));
            terms = Terms::of_merit(last);
        }
        None => sentences.extend(is_given.then(|| msg!("try-a-line"))),
    }
    Advice { heading, text: Phrase::sentences(sentences), terms }
}

fn best_column(scene: &Scene<'_>, analysis: &Analysis) -> Option<Phrase> {
    let best =
        scene.game.legal_columns_from_centre().find(|it| analysis.best_columns().contains(it))?;
    let Assessment::Proven { outcome, winner_drops } = analysis.assess(scene.game, best) else {
        return None;
    };
    Some(msg!(
        "scores-best",
        column = scene.naming.number(best),
        result = keys::result(outcome),
        turns = winner_drops.unwrap_or(0),
    ))
}

/// One step of an explanation, whose moves so far are on the board.
fn step_of_reason(scene: &Scene<'_>, study: &Study, explanation: &Explanation) -> Advice {
    let Scene { naming, game, .. } = scene;
    let (start, win) = (explanation.start(), &explanation.win);
    let played = game.moves().len() - start.moves().len();
    // Without the rules, all the waiting moves are one step.
    let waiting = if scene.shows_rules() { 0..0 } else { win.waiting_moves() };
    let steps_in = |moves: usize| moves - waiting.clone().skip(1).filter(|&it| it < moves).count();
    let (step, steps) = (steps_in(played), steps_in(win.moves().len()));
    let number = explanation.move_number();
    Advice {
        heading: if study.is_finish(explanation) {
            let player = naming.name(!explanation.winner());
            msg!("finish-step", player = player, step = step, steps = steps)
        } else if explanation.was_missed {
            msg!("why-missed", number = number, step = step, steps = steps)
        } else {
            msg!("why-loses", number = number, step = step, steps = steps)
        },
        text: if waiting.contains(&(played - 1)) {
            narration::waiting(naming, game)
        } else {
            narration::step(naming, win, &start, game)
        },
        terms: Terms { threats: win.plan.is_none(), ..Terms::default() },
    }
}

fn right_retry(scene: &Scene<'_>, judgement: &Judgement) -> Advice {
    let mut sentences =
        Vec::from_iter(keys::merit(judgement).map(|it| msg!("retry-merit", merit = it)));
    sentences.push(if judgement.result == Some(Outcome::Loss) {
        msg!("retry-holds-out")
    } else {
        verdicts::comment(&scene.naming, judgement)
    });
    Advice {
        heading: msg!("retry-right"),
        text: Phrase::sentences(sentences),
        terms: Terms::of_merit(judgement),
    }
}

/// It never names the win that was missed, which would give the answer away.
fn wrong_retry(scene: &Scene<'_>, judgement: &Judgement) -> Advice {
    let allowed = judgement.allowed_win().filter(|it| it.win.kind() != Kind::Deep);
    let text = match (allowed, judgement.verdict) {
        (Some(explanation), _) => Phrase::sentences(reasons::sentences(&scene.naming, explanation)),
        (_, Verdict::Blunder) => msg!("retry-loses"),
        (_, Verdict::MissedWin) => msg!("retry-draws"),
        (_, Verdict::Unknown) => msg!("retry-looks-worse"),
        _ => msg!("retry-slow"),
    };
    Advice { heading: msg!("retry-wrong"), text, terms: Terms::of_reason(allowed) }
}
