//! What only the tools that make books need: turning a code back into discs, and writing a file.

use std::collections::BTreeMap;

use connect4_rules::{Rules, Side};

use super::{Book, MAGIC, VERSION};
use crate::Score;

/// The discs in a position's [code](super::position_code): the columns from the left, each from
/// the bottom up.
pub(crate) fn stacks_in(mut code: u128, rules: Rules) -> Vec<Vec<Side>> {
    let mut stacks = vec![Vec::new(); rules.columns()];
    for stack in stacks.iter_mut().rev() {
        // The lowest digit is the 0 that ends this column. Its discs come next, from the top.
        code /= 3;
        while !code.is_multiple_of(3) {
            stack.insert(0, Side::BOTH[(code % 3) as usize - 1]);
            code /= 3;
        }
    }
    stacks
}

impl Book {
    /// The bytes of a book that holds `scores`, whose keys are [codes](super::position_code).
    pub(crate) fn write(rules: Rules, scores: &BTreeMap<u128, Score>) -> Vec<u8> {
        let code_bytes = scores.keys().last().map_or(1, |code| (code | 1).ilog2() as usize / 8 + 1);
        let mut file = MAGIC.to_vec();
        file.push(VERSION);
        for number in [rules.rows(), rules.columns(), rules.connect(), code_bytes] {
            file.push(number as u8);
        }
        for (code, score) in scores {
            file.extend(&code.to_be_bytes()[16 - code_bytes..]);
            file.push(score.0 as u8);
        }
        file.extend(crc32fast::hash(&file).to_be_bytes());
        file
    }
}
