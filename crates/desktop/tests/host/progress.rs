use std::fs;
use std::path::PathBuf;

use connect4_desktop::Host;
use connect4_session::{DialogCommand, DialogKind};
use connect4_view::Field;
use tempfile::TempDir;

use crate::{assert_problem, at_home, dialog, folders, play};

const FIRST_PLAYER_WINS: &str = "1212121";

fn file(home: &TempDir) -> PathBuf {
    folders(home).data.join("progress.json")
}

/// Player 1's results against Player 2, as the screen of progress gives them.
fn results(host: &mut Host) -> Option<String> {
    host.apply(DialogKind::Progress).unwrap();
    let fields = dialog(host).unwrap().fields;
    host.apply(DialogCommand::Close).unwrap();
    let heading = fields.iter().position(|field| *field == Field::Heading("Player 1".into()))?;
    let Field::Table { rows, .. } = fields[heading + 1].clone() else { panic!("{fields:?}") };
    let [_, count] = rows.into_iter().find(|[opponent, _]| opponent == "Against Player 2")?;
    Some(count)
}

#[test]
fn a_result_is_written_and_read_back() {
    let home = tempfile::tempdir().unwrap();
    play(&mut at_home(&home), "121212");
    assert!(!file(&home).exists());

    play(&mut at_home(&home), FIRST_PLAYER_WINS);
    assert!(file(&home).exists());
    assert_eq!(results(&mut at_home(&home)).as_deref(), Some("won 1, tied 0, lost 0"));
}

#[test]
fn two_copies_keep_each_others_results() {
    let home = tempfile::tempdir().unwrap();
    for mut host in [at_home(&home), at_home(&home)] {
        play(&mut host, FIRST_PLAYER_WINS);
    }
    assert_eq!(results(&mut at_home(&home)).as_deref(), Some("won 2, tied 0, lost 0"));
}

#[test]
fn a_damaged_file_is_named_and_set_aside_whole() {
    let home = tempfile::tempdir().unwrap();
    play(&mut at_home(&home), FIRST_PLAYER_WINS);
    let sound = fs::read_to_string(file(&home)).unwrap();
    let damaged_texts = [
        sound[..sound.len() / 2].to_owned(),
        sound.replace(r#""losses": 1"#, r#""losses": -1"#),
        sound.replace(r#""version": 2"#, r#""version": 3"#),
    ];
    for (index, text) in damaged_texts.iter().enumerate() {
        fs::write(file(&home), text).unwrap();
        let mut host = at_home(&home);
        assert_problem(&mut host, "progress.json can't be read");
        host.apply(DialogCommand::Close).unwrap();
        assert_eq!(results(&mut host), None);
        assert_eq!(&fs::read_to_string(file(&home)).unwrap(), text);

        play(&mut host, FIRST_PLAYER_WINS);
        drop(host);
        let kept = file(&home).with_added_extension(format!("kept-{}", index + 1));
        assert_eq!(&fs::read_to_string(kept).unwrap(), text);
        assert_eq!(fs::read_to_string(file(&home)).unwrap(), sound);
    }
}

#[test]
fn a_file_that_the_system_will_not_give_stays_in_its_place() {
    let home = tempfile::tempdir().unwrap();
    let mut host = at_home(&home);
    fs::create_dir_all(file(&home)).unwrap();
    play(&mut host, FIRST_PLAYER_WINS);
    assert_problem(&mut host, "can't be saved");
    assert!(file(&home).is_dir());
}

#[test]
fn a_result_that_cannot_be_saved_still_counts() {
    let home = tempfile::tempdir().unwrap();
    fs::write(folders(&home).data, "a file where the folder should be").unwrap();
    let mut host = at_home(&home);
    play(&mut host, FIRST_PLAYER_WINS);
    assert_problem(&mut host, "can't be kept");
    host.apply(DialogCommand::Close).unwrap();
    assert_eq!(dialog(&mut host), None, "one folder's failure is told once");
    assert_eq!(results(&mut host).as_deref(), Some("won 1, tied 0, lost 0"));
}
