//! Finds JSON, or a printed Python dictionary, on a line, and cuts it into positions.
//!
//! Kaggle's ConnectX writes much of it. An *episode* there is a list of *steps*. A step is a list
//! of the two *agents*, each with an `observation` that holds the `board` and its own `mark`.

use serde_json::{Value, json};

use super::error::ImportError;
use super::hints::ImportHints;

/// The JSON in `line`, if it is an object or a list of whole boards. Any other list, such as
/// `[4, 4, 5]`, is left for `one_line` to read.
pub(super) fn json_in<'a>(line: &'a str, hints: &ImportHints) -> Option<&'a str> {
    let text = &line[line.find(['{', '['])?..];
    // A log may put its time in brackets first: `[10:32] {"moves": "44"}`.
    let text = match text.split_once('{') {
        Some((before, _)) if before.contains(']') => &text[before.len()..],
        _ => text,
    };
    let text = text.rfind(['}', ']']).map_or(text, |end| &text[..=end]);
    let innermost = text.trim_start_matches(['[', ' ', '\t']);
    let is_object = innermost
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with(['"', '\'']) && rest.contains(':'));

    // Each board in a list is either all of its cells, or a list of rows.
    let first_list = innermost.split(']').next().unwrap_or_default();
    let has_flat_boards =
        text.matches('[').count() > 1 && first_list.split(',').count() == hints.area();
    let depth = text[..text.len() - innermost.len()].matches('[').count();
    let has_boards_of_rows = depth > 2 && text.contains(',');
    let is_comment = line.trim_start().starts_with('#');
    ((is_object || has_flat_boards || has_boards_of_rows) && !is_comment).then_some(text)
}

/// A value for each position in the JSON `text`, or else its one error.
pub(super) fn positions_in(text: &str) -> Vec<Result<Value, ImportError>> {
    let parsed = serde_json::from_str(text)
        .or_else(|error| serde_json::from_str(&python_as_json(text)).map_err(|_| error));
    vec![match parsed {
        Ok(Value::Array(steps)) if steps.iter().all(|step| step[0].is_object()) => {
            Ok(json!({"steps": steps}))
        }
        Ok(Value::Array(agents)) if is_step(&agents) => {
            // The first agent has the board, and the active one is to move.
            let active = agents.iter().find(|agent| agent["status"] == "ACTIVE");
            let mark = active.map(|agent| &agent["observation"]["mark"]);
            Ok(json!({"board": agents[0]["observation"]["board"], "mark": mark}))
        }
        Ok(Value::Array(positions)) => return positions.into_iter().map(Ok).collect(),
        other => other.map_err(|error| ImportError::Json(error.to_string())),
    }]
}

/// Whether `items` are the two agents in one step of an episode.
fn is_step(items: &[Value]) -> bool {
    items.len() == 2 && (1..).zip(items).all(|(mark, agent)| agent["observation"]["mark"] == mark)
}

fn python_as_json(text: &str) -> String {
    // `print(observation, configuration)` gives two dictionaries that describe one board.
    let has_one_board = text.matches("board").count() == 1;
    let text = if has_one_board { &text.replace("} {", ", ") } else { text };
    let text = text.replace('\'', "\"").replace("None", "null").replace("NaN", "null");
    text.replace("True", "true").replace("False", "false")
}
