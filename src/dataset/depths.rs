//! The numbers of discs that `--depth` names.

use std::collections::BTreeSet;
use std::str::FromStr;

use connect4_rules::Rules;

use crate::error::{CliError, CliResult};

const ADVICE: &str = "give numbers of discs or ranges of them, such as 8-20 or 10,20,30-35";

/// Numbers of discs, of which there is at least one.
#[derive(Clone)]
pub struct Depths(BTreeSet<u8>);

impl Depths {
    /// Those of `wanted` from the least, or else all at which a game under `rules` can go on.
    pub fn on_board(wanted: Option<&Self>, rules: Rules) -> CliResult<Vec<usize>> {
        let Some(Self(wanted)) = wanted else { return Ok((0..rules.area()).collect()) };
        let depths: Vec<usize> = wanted.iter().map(|&depth| depth.into()).collect();
        match depths.iter().find(|&&depth| depth >= rules.area()) {
            None => Ok(depths),
            Some(depth) => Err(CliError::bad_input(format_args!(
                "{depth} discs leave no move to score; give a --depth of at most {}",
                rules.area() - 1
            ))),
        }
    }
}

impl FromStr for Depths {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |digits: &str| digits.trim().parse::<u8>().map_err(|_| ADVICE);
        let mut depths = BTreeSet::new();
        for part in text.split(',') {
            let (least, most) = part.split_once('-').unwrap_or((part, part));
            let range = number(least)?..=number(most)?;
            if range.is_empty() {
                return Err(ADVICE);
            }
            depths.extend(range);
        }
        Ok(Self(depths))
    }
}
