//! The page that sets a tournament up. Its defaults fit a lesson.

use connect4_online::api::{Clock, Format, NewTournament};
use connect4_online::tournament::Terms;
use connect4_rules::Rules;
use connect4_words::terms::clock_option;
use connect4_words::{Phrase, msg};
use serde::Serialize;
use serde_json::json;

use super::protocol::{Block, Effect, Emphasis, SetUpChoice, SetUpForm};
use super::scene::{Writer, about_terms, estimated_minutes};

const MINUTES: [u32; 4] = [10, 20, 30, 45];
const CLOCKS: [Option<Clock>; 4] = [
    Some(Clock { seconds: 60, increment: 1 }),
    Some(Clock { seconds: 120, increment: 2 }),
    Some(Clock { seconds: 300, increment: 3 }),
    None,
];
/// The estimate is given for a club and for a class of these sizes.
const USUAL_FIELDS: [usize; 2] = [12, 30];

/// The form, and what to expect of the `terms` that it now asks for, if those are valid.
pub(super) fn blocks(writer: Writer, terms: Option<&Terms>) -> Vec<Block> {
    let estimate = |terms: &Terms| {
        let [few, many] = USUAL_FIELDS;
        match USUAL_FIELDS.map(|players| estimated_minutes(terms, players)) {
            [minutes, other] if minutes == other => msg!("estimate-for-any", minutes = minutes),
            [shorter, longer] => {
                msg!(
                    "estimate-by-field",
                    few = few,
                    shorter = shorter,
                    many = many,
                    longer = longer
                )
            }
        }
    };
    let remark =
        |text: Option<Phrase>, emphasis| writer.paragraph(text.unwrap_or("".into()), emphasis);
    vec![
        Block::SetUp(Box::new(form(writer))),
        remark(terms.map(estimate), Emphasis::Plain),
        Block::Buttons(vec![
            writer.suggested(msg!("make-tournament"), Effect::Create),
            writer.home_button(),
        ]),
        remark(terms.map(about_terms), Emphasis::Faint),
        Block::OwnTournaments(writer.say(msg!("own-tournaments"))),
    ]
}

fn form(writer: Writer) -> SetUpForm {
    let rules = Rules::CLASSIC;
    let formats = [
        (msg!("format-arena"), Format::Arena),
        (msg!("format-round-robin"), Format::RoundRobin),
        (msg!("format-knockout"), Format::Knockout),
    ];
    let lengths = MINUTES.map(|minutes| (msg!("arena-minutes", minutes = minutes), minutes));
    let starts = [(msg!("start-empty"), false), (msg!("fair-start"), true)];
    SetUpForm {
        order: NewTournament {
            name: writer.say(msg!("usual-tournament-name")),
            minutes: Some(NewTournament::USUAL_MINUTES),
            rows: Some(rules.rows()),
            columns: Some(rules.columns()),
            connect: Some(rules.connect()),
            clock: CLOCKS[1],
            ..NewTournament::default()
        },
        name: writer.say(msg!("tournament-name")),
        choices: vec![
            choice(writer, msg!("tournament-format"), "format", formats),
            choice(writer, msg!("arena-length"), "minutes", lengths),
            choice(writer, msg!("clock"), "clock", CLOCKS.map(|it| (clock_option(it), it))),
            choice(writer, msg!("start-from"), "fair_start", starts),
        ],
        board: writer.say(msg!("other-board")),
        numbers: [msg!("board-columns"), msg!("board-rows"), msg!("board-connect")]
            .map(|label| writer.say(label)),
    }
}

fn choice(
    writer: Writer,
    label: Phrase,
    field: &'static str,
    options: impl IntoIterator<Item = (Phrase, impl Serialize)>,
) -> SetUpChoice {
    let options = options.into_iter().map(|(label, value)| (writer.say(label), json!(value)));
    SetUpChoice { label: writer.say(label), field, options: options.collect() }
}
