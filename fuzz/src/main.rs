//! Whatever the bytes, a reader gives a legal game or a cause that is safe to print.

#![no_main]

use connect4_formats::text::decode_each_line;
use connect4_formats::{
    Entry, Form, ImportHints, read_bookmark, read_game, read_link_query, read_positions,
    read_progress, read_settings,
};
use connect4_rules::{Game, Notation};
use connect4_words::OptionSyntax;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_last() else { return };
    let hints = hints(choice);
    let entries: Vec<Entry> = read_positions(decode_each_line(bytes), hints.clone()).collect();
    entries.iter().for_each(check);
    // A paste and a file with one position are the same position.
    if let (Ok(pasted), false) = (read_game(bytes, &hints), hints.is_stream) {
        let loaded: Vec<&Game> =
            entries.iter().flat_map(|it| &it.result).map(|it| it.game()).collect();
        assert_eq!(loaded, [pasted.game()]);
    }
    let _ = (read_settings(bytes), read_progress(bytes), read_bookmark(bytes));
    let _ = read_link_query(&String::from_utf8_lossy(bytes));
});

/// The last byte of the input chooses the flags. A line end chooses none.
fn hints(choice: u8) -> ImportHints {
    let choice = usize::from(choice ^ b'\n');
    let mut hints = ImportHints {
        is_stream: choice & 1 != 0,
        pads: choice & 2 != 0,
        notation: (choice & 4 != 0).then_some(Notation::ZERO_BASED),
        form: [Form::Moves, Form::Lines, Form::Grid, Form::Table]
            .get((choice >> 5).wrapping_sub(4))
            .copied(),
        ..ImportHints::default()
    };
    [hints.size.rows, hints.size.columns] = [[6, 7], [3, 4], [1, 9], [5, 11]][choice >> 3 & 3];
    hints
}

fn check(entry: &Entry) {
    let messages = match &entry.result {
        Ok(imported) => {
            assert_eq!(imported.game().to_string().parse().as_ref(), Ok(imported.game()));
            imported.assumptions.iter().map(|it| OptionSyntax::Flags.assumption(it)).collect()
        }
        Err(error) => vec![OptionSyntax::Flags.error(error)],
    };
    assert!(!messages.concat().contains(char::is_control), "{messages:?}");
}
