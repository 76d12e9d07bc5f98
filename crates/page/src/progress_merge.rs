//! Adding a backup's progress to the browser's, so that each game counts once.
//!
//! Results are only counts, so two files alone can't show which games they have in common. Each
//! result therefore has a *source*: the browser where it was played, or its round by link if two
//! browsers may both have seen that end. A browser keeps the results of every source but itself,
//! and its own are what is left of its total. Of two copies of a source's count, the larger is
//! kept. The merged total is the sum over the sources.

use connect4_session::Progress;
use connect4_session::formats::{JsonFileError, read_progress, write_progress};
use serde_json::{Map, Value};

use crate::protocol::Profile;

const COUNTS: [&str; 3] = ["wins", "ties", "losses"];

/// The fields of a [`Profile`] that hold progress.
pub(crate) struct MergedProgress {
    pub progress: String,
    pub sources: Vec<(String, String)>,
}

/// Adds the progress of `backup` to that of `here`.
pub(crate) fn merge_progress(
    here: &Profile,
    backup: &Profile,
) -> Result<MergedProgress, JsonFileError> {
    let (mut total, mut sources) = split(here)?;
    let (backups_total, backups_sources) = split(backup)?;
    for (name, results) in &backups_sources {
        add_results(sources.entry(name).or_insert(Value::Null), results, u64::max);
    }

    add_lists(&mut total, &backups_total);
    let mut sums = Value::Null;
    for results in sources.values() {
        add_results(&mut sums, results, u64::saturating_add);
    }
    for entry in total["results"].as_array_mut().into_iter().flatten() {
        combine_counts(entry, &sums[pairing_of(entry)], |_, sum| sum);
    }

    let mut source_files = Vec::new();
    for (name, results) in sources.iter().filter(|(name, _)| **name != here.id) {
        let mut file = fields_of(None)?;
        file["results"] = entries_of(results).map(|(_, entry)| entry.clone()).collect();
        source_files.push((name.clone(), file_of(&file)?));
    }
    Ok(MergedProgress { progress: file_of(&total)?, sources: source_files })
}

/// An object that has entries of a file's `results`, each under its [`pairing_of`]. Null has none.
/// JSON's own map serves throughout, since every other kind adds to the page's download.
type Results = Value;

/// The fields of a profile's progress, and its results by source, with its own among them.
fn split(profile: &Profile) -> Result<(Value, Map<String, Results>), JsonFileError> {
    let total = fields_of(profile.progress.as_deref())?;
    let mut own = results_in(&total);
    let mut sources = Map::new();
    for (name, file) in &profile.sources {
        let results = results_in(&fields_of(Some(file))?);
        for (pairing, entry) in entries_of(&results) {
            if let Some(own) = own.get_mut(pairing) {
                combine_counts(own, entry, u64::saturating_sub);
            }
        }
        sources.insert(name.clone(), results);
    }
    sources.insert(profile.id.clone(), own);
    Ok((total, sources))
}

/// Adds each entry of `other` to `results`. Where both have one, `combine` gives its counts.
fn add_results(results: &mut Results, other: &Results, combine: fn(u64, u64) -> u64) {
    for (pairing, entry) in entries_of(other) {
        match &mut results[pairing] {
            free @ Value::Null => *free = entry.clone(),
            known => combine_counts(known, entry, combine),
        }
    }
}

fn entries_of(results: &Results) -> impl Iterator<Item = (&String, &Value)> {
    results.as_object().into_iter().flatten()
}

/// Adds what `total` lacks to the end of each of its lists.
fn add_lists(total: &mut Value, other: &Value) {
    let mistake_of = |it: &Value| format!("{}{}", it["name"], it["moves"]);
    add_list(&mut total["lessons"], &other["lessons"], &Value::to_string, &|_, _| ());
    add_list(&mut total["link_rounds"], &other["link_rounds"], &Value::to_string, &|_, _| ());
    add_list(&mut total["mistakes"], &other["mistakes"], &mistake_of, &|known, other| {
        known["solved"] = (known["solved"] == true || other["solved"] == true).into();
    });
    add_list(&mut total["results"], &other["results"], &pairing_of, &|known, other| {
        // The strength of `auto` that rests on more games is the better guess.
        if other["fit"]["games"].as_u64() > known["fit"]["games"].as_u64() {
            known["fit"] = other["fit"].clone();
        }
    });
}

/// Adds each item of `other` to `list` or, if that has one with the same key, to that item.
fn add_list(
    list: &mut Value,
    other: &Value,
    key_of: &dyn Fn(&Value) -> String,
    add_to_item: &dyn Fn(&mut Value, &Value),
) {
    let Some(list) = list.as_array_mut() else { return };
    let mut places = Map::new();
    for (place, item) in list.iter().enumerate() {
        places.insert(key_of(item), place.into());
    }
    for item in other.as_array().into_iter().flatten() {
        match places.get(&key_of(item)).and_then(Value::as_u64) {
            Some(place) => add_to_item(&mut list[place as usize], item),
            None => list.push(item.clone()),
        }
    }
}

fn results_in(fields: &Value) -> Results {
    let mut results = Value::Null;
    for entry in fields["results"].as_array().into_iter().flatten() {
        results[pairing_of(entry)] = entry.clone();
    }
    results
}

/// Who played whom.
fn pairing_of(entry: &Value) -> String {
    format!("{}{}", entry["name"], entry["against"])
}

fn combine_counts(entry: &mut Value, other: &Value, combine: fn(u64, u64) -> u64) {
    for key in COUNTS {
        let count = |entry: &Value| entry[key].as_u64().unwrap_or_default();
        entry[key] = combine(count(entry), count(other)).into();
    }
}

/// The checked fields of a file of progress, with none left out.
fn fields_of(file: Option<&str>) -> Result<Value, JsonFileError> {
    let progress = file.map_or(Ok(Progress::default()), |file| read_progress(file.as_bytes()))?;
    Ok(serde_json::from_str(&write_progress(&progress)).expect("the file is JSON"))
}

/// The file with these fields, if it could be read again.
fn file_of(fields: &Value) -> Result<String, JsonFileError> {
    let file = write_progress(&read_progress(fields.to_string().as_bytes())?);
    read_progress(file.as_bytes()).and(Ok(file))
}
