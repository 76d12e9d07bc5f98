//! Finds JSON, or a printed Python dictionary, on a line.

use serde_json::{Value, json};

use super::error::ImportError;
use super::hints::ImportHints;

/// The JSON in `line`, if it holds an object or several whole boards. A plain list is
/// left to the other readers.
pub(super) fn json_in<'a>(line: &'a str, hints: &ImportHints) -> Option<&'a str> {
    let text = &line[line.find(['{', '['])?..];
    // A log's time may stand in brackets before an object.
    let text = match text.split_once('{') {
        Some((before, _)) if before.contains(']') => &text[before.len()..],
        _ => text,
    };
    let text = text.rfind(['}', ']']).map_or(text, |end| &text[..=end]);
    let inside = text.trim_start_matches(['[', ' ', '\t']);
    let is_object = inside
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with(['"', '\'']) && rest.contains(':'));
    let first_list = inside.split(']').next().unwrap_or_default();
    let is_three_deep =
        text[..text.len() - inside.len()].matches('[').count() > 2 && text.contains(',');
    let is_list_of_boards = text.matches('[').count() > 1
        && (first_list.split(',').count() == hints.area() || is_three_deep);
    ((is_object || is_list_of_boards) && !line.trim_start().starts_with('#')).then_some(text)
}

/// A value for each position in `text`, or its one fault.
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
        Ok(Value::Array(items)) => return items.into_iter().map(Ok).collect(),
        other => other.map_err(|error| ImportError::Json(error.to_string())),
    }]
}

/// Whether `items` are the two agents in one step of a Kaggle episode.
fn is_step(items: &[Value]) -> bool {
    items.len() == 2 && (1..).zip(items).all(|(mark, agent)| agent["observation"]["mark"] == mark)
}

fn python_as_json(text: &str) -> String {
    // An observation is often printed with its configuration beside it.
    let text = text.replace("} {", if text.matches("board").count() == 1 { ", " } else { "} {" });
    let text = text.replace('\'', "\"").replace("None", "null").replace("NaN", "null");
    text.replace("True", "true").replace("False", "false")
}
