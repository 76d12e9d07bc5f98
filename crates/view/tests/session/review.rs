//! The review of a finished game: what it dwells on, and how it shows a mistake.

use connect4_engine::Level;
use connect4_formats::Colour;
use connect4_rules::{Rules, Side};
use connect4_session::BoardCommand::{Drop, Redo, Undo};
use connect4_session::Command::ToggleStudy;
use connect4_session::Refusal;
use connect4_session::StudyCommand::{GoTo, NextMistake, ShowWhy, ToggleScores, TryAgain, TryIt};
use connect4_view::{Capabilities, Mark};

use crate::driver::{Driver, labels, setup};

/// The review of a seeded game of random moves, with its verdicts in and no reasons looked for.
fn random_review(controllers: [&str; 2], seed: u64) -> Driver {
    let played = Driver::at("").engine.play_game(Rules::CLASSIC, [Level::Random; 2], seed).unwrap();
    let mut game = Driver::new(setup(controllers, &played.to_string()));
    game.send(ToggleStudy);
    while game.panel().review.unwrap().moves.iter().any(|it| it.bar.is_none()) {
        game.work();
    }
    game
}

/// The moves that "Next mistake" goes round, from the one on the board.
fn mistakes_offered(game: &mut Driver) -> Vec<usize> {
    let mut numbers = Vec::new();
    while let Some(number) = game.current_move().filter(|it| !numbers.contains(it)) {
        numbers.push(number);
        if game.session.apply(NextMistake.into()).is_err() {
            break;
        }
    }
    numbers
}

#[test]
fn a_review_opens_on_the_finish_and_goes_on_to_the_losers_turning_point() {
    let mut game = Driver::studying("56454442455545336336");
    assert!(game.advice().starts_with("How Player 1 lost, as black: move 17"));
    let review = game.panel().review.unwrap();
    assert!(review.moves[0].is_mistake && review.moves[16].description.ends_with("oversight"));
    assert_eq!(mistakes_offered(&mut game), [17, 5]);
}

#[test]
fn a_review_dwells_on_the_person_and_offers_at_most_two_more_mistakes() {
    let seats = [(["human", "easy"], Side::First), (["easy", "human"], Side::Second)];
    let mut has_left_some_out = false;
    for (seed, (controllers, side)) in (0..6).zip(seats.into_iter().cycle()) {
        let mut game = random_review(controllers, seed);
        let moves = game.panel().review.unwrap().moves;
        let own = moves.iter().filter(|it| it.is_instructive && Side::after(it.number - 1) == side);
        let offered = mistakes_offered(&mut game);
        has_left_some_out |= offered.len() == 3 && own.count() > 3;
        assert!(offered.len() <= 3, "{offered:?}");
        assert!(offered.iter().all(|number| Side::after(number - 1) == side), "{offered:?}");

        let summary = game.panel().review.unwrap().summary;
        let praise: Vec<_> = summary.iter().filter(|it| it.starts_with("Well played")).collect();
        assert!(praise.iter().all(|it| !it.contains("Computer")), "{summary:?}");
    }
    assert!(has_left_some_out);
}

#[test]
fn a_review_does_not_move_the_board_once_the_player_has() {
    let mut game = Driver::new(setup(["human", "easy"], "1122334"));
    game.send(ToggleStudy);
    game.ask(Undo);
    assert_eq!(game.moves(), "112233");
}

#[test]
fn next_mistake_goes_round_from_wherever_the_player_is_looking() {
    let mut game = random_review(["human", "easy"], 2);
    let offered = mistakes_offered(&mut game);
    assert!(offered.len() > 1, "{offered:?}");
    for look in [ShowWhy, TryAgain] {
        for (place, &number) in offered.iter().enumerate() {
            game.send(GoTo(number));
            game.send(look);
            game.send(NextMistake);
            assert_eq!(game.current_move(), Some(offered[(place + 1) % offered.len()]));
        }
    }
}

#[test]
fn a_mistake_and_the_next_players_scores_are_never_shown_together() {
    let mut game = Driver::studying("56454442455545336336");
    game.ask(GoTo(5));
    assert!(game.advice().starts_with("Move 5: Player 1 played column 4, a blunder"));
    assert!(game.column_labels().is_empty());
    assert_eq!(game.marked(Mark::Best), ["e3"]);

    game.ask(ToggleScores);
    assert!(game.advice().starts_with("After move 5. The scores over the columns are Player 2's."));
    assert_eq!(game.column_labels()[3], "wins in 17");
    assert!(game.marked(Mark::Best).is_empty() && !game.advice().contains("blunder"));
    assert_eq!(labels(&game.panel().buttons)[0], "See the mistake");
}

#[test]
fn a_mistake_is_explained_with_what_is_on_the_board() {
    let mut game = Driver::studying("44553");
    game.ask(GoTo(4));
    assert_eq!(
        game.panel().text,
        "Now Player 1 can play column 3, which makes three in a row with both ends open. \
         Player 2 can block only one end. Player 2 should have played column 3."
    );
    assert_eq!(game.marked(Mark::Threat(Colour::Black)), ["b1", "f1"]);
    assert_eq!(game.marked(Mark::Step(1, Colour::Black)), ["c1"]);
    assert!(game.marked(Mark::Best).is_empty(), "a tick would seem to praise the numbered move");
}

#[test]
fn a_missed_win_is_shown_where_it_could_be_played() {
    let mut game = Driver::studying("4455661");
    game.ask(GoTo(7));
    assert_eq!(game.moves(), "445566");
    assert!(game.panel().text.starts_with("Player 1 could win at once, in column "));
    assert_eq!(game.marked(Mark::Played), ["a1"]);
    game.ask(Drop(2));
    assert!(game.advice().starts_with("You found it"), "{}", game.advice());
}

#[test]
fn show_why_tells_each_step_and_leads_back_to_its_mistake() {
    let mut game = Driver::studying("44553");
    game.ask(GoTo(4));
    game.ask(ShowWhy);
    assert_eq!((game.moves().as_str(), game.view().board.drops), ("44553", 1));
    let mut story = vec![game.advice()];
    while game.session.apply(Redo.into()).is_ok() {
        story.push(game.advice());
    }
    assert_eq!(
        story,
        [
            "Why move 4 loses: step 1 of 3. Player 1 plays column 3, which makes three in a row \
             with both ends open. Player 2 can block only one end.",
            "Why move 4 loses: step 2 of 3. Player 2 blocks in column 2, but the threat in column \
             6 is still open.",
            "Why move 4 loses: step 3 of 3. Player 1 plays column 6, and has four in a row.",
        ]
    );
    assert_eq!((game.status().as_str(), game.current_move()), ("Player 1 wins!", Some(4)));

    for _ in 0..3 {
        game.ask(Undo);
    }
    assert!(game.advice().starts_with("Move 4: "), "{}", game.advice());
    game.ask(ShowWhy);
    game.ask(Drop(0));
    assert!(game.advice().starts_with("After move 6"), "a drop leaves the line");
}

#[test]
fn a_quiet_step_says_what_it_is_for() {
    let mut game = Driver::studying("264322332333");
    game.ask(GoTo(12));
    game.ask(ShowWhy);
    assert!(game.advice().contains("a quiet move, which prepares the plan"), "{}", game.advice());
}

#[test]
fn an_early_mistake_gets_the_columns_that_keep_the_result_and_has_nothing_to_show() {
    let mut game = Driver::studying("4455362");
    game.ask(GoTo(3));
    let text = game.panel().text;
    let expected =
        "This loses against perfect play. Only column 4 keeps the win. After column 4 the win is ";
    assert!(text.starts_with(expected) && text.ends_with("on each later turn."), "{text}");
    assert_eq!([game.refusal(ShowWhy), game.refusal(TryIt)], [0; 2].map(|_| Refusal::ReasonIsDeep));
}

#[test]
fn a_better_defence_in_a_lost_game_is_not_called_a_loss() {
    let mut game = Driver::studying("56454442455545336336");
    game.ask(TryAgain);
    game.ask(Drop(0));
    assert!(game.advice().starts_with("You found it. It holds out longer"), "{}", game.advice());
}

#[test]
fn a_printed_review_draws_only_the_mistakes_that_it_dwells_on() {
    let mut game = Driver::at("4455362").on(Capabilities::LINES);
    game.ask(ToggleStudy);
    let points = game.panel().review.unwrap().turning_points;
    let drawn: Vec<_> = points.iter().map(|it| (&it.heading[..6], it.diagram.is_some())).collect();
    assert_eq!(drawn, [("How Pl", true), ("Move 3", false)]);
    assert_eq!(points[0].diagram.as_ref().unwrap().game.to_string(), "4455");
}
