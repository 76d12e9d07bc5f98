//! In a made-up language, any Latin word that shows has not come from the catalogue.

use connect4_desktop::HostSetup;
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, FileCommand, LearnCommand, StudyCommand,
};
use connect4_words::Catalogue;
use eframe::egui::Shape;
use egui_kittest::kittest::NodeT;

use crate::Window;

impl Window {
    /// All that is painted as text, and all that a screen reader is told.
    fn all_text(&self) -> Vec<String> {
        let mut texts = Vec::new();
        for clipped in &self.ui.output().shapes {
            if let Shape::Text(text) = &clipped.shape {
                texts.push(text.galley.text().to_owned());
            }
        }
        for node in self.ui.root().children_recursive() {
            let node = node.accesskit_node();
            texts.extend([node.label(), node.value(), node.description()].into_iter().flatten());
        }
        texts
    }
}

#[test]
fn no_english_shows_in_any_mode_or_dialog() {
    let mut setup = HostSetup::default();
    setup.presentation.catalogue = Catalogue::for_language(Catalogue::MADE_UP);
    setup.session.first_game.game = "445536".parse().unwrap();
    let mut window = Window::open(setup);
    let dialogs = [
        DialogKind::Help,
        DialogKind::StudyMenu,
        DialogKind::Lessons,
        DialogKind::Themes,
        DialogKind::Progress,
        DialogKind::Players,
        DialogKind::Settings,
        DialogKind::Games,
        DialogKind::Friend,
    ];
    let others = [
        DialogCommand::Close.into(),
        Command::Hint,
        Command::Quit,
        DialogCommand::Close.into(),
        BoardCommand::Drop(1).into(),
        Command::ToggleStudy,
        StudyCommand::GoTo(6).into(),
        LearnCommand::NextLesson.into(),
        Command::EditPosition,
        Command::BackToPlay,
        FileCommand::Paste("4444444".to_owned()).into(),
    ];
    for command in dialogs.map(Command::from).into_iter().chain(others) {
        window.ui.state_mut().host().apply(command.clone()).unwrap();
        window.settle();
        let texts = window.all_text();
        assert!(texts.iter().any(|text| text.contains('д')), "{command:?}: {texts:?}");
        // A single letter is a key, "4xox" is keys too, and a path is the player's own.
        let has_word = |text: &&String| {
            let has_two_letters = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
            text.replace("4xox", "").as_bytes().windows(2).any(has_two_letters)
                && !text.ends_with(".c4")
        };
        assert_eq!(texts.iter().find(has_word), None, "{command:?}");
    }
}
