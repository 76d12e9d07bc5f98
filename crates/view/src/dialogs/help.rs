//! The rules, and the keys of the mode that has the board.

use connect4_words::{Phrase, msg};

use super::contents::Contents;
use crate::Key;
use crate::board::column_range;

pub(super) fn fill(contents: &mut Contents<'_>) {
    let scene = contents.scene;
    contents.title = msg!("help-title");
    contents.paragraph(msg!("rules-of-play", connect = scene.game.rules().connect()));
    let colour = scene.naming.colour_name(scene.naming.first_colour);
    if scene.capabilities.may_be_phone {
        contents.paragraph(msg!("help-tap", colour = colour));
    } else if scene.capabilities.has_pointer {
        contents.paragraph(msg!("help-click", colour = colour));
    }

    let names = |keys: &[Key]| Phrase::items(keys.iter().map(|&key| scene.key_name(key)).collect());
    let mut rows = Vec::new();
    for (meaning, keys) in &scene.keys.help {
        let is_digits = keys.contains(&Key::Char('1'));
        rows.push([
            if is_digits { column_range(scene).into() } else { names(keys) },
            meaning.clone(),
        ]);
    }
    if scene.capabilities.has_pointer {
        // The system takes these two, and tells the front end of a copy or a paste.
        rows.push([names(&[Key::Ctrl('c'), Key::Ctrl('v')]), msg!("keys-copy-paste")]);
    }
    contents.table(rows, Some(msg!("help-keys")));

    if !scene.capabilities.has_pointer {
        let signs = [
            ["(x)".into(), msg!("sign-last")],
            ["*x*".into(), msg!("sign-winning")],
            ["!x".into(), msg!("sign-threat")],
            ["?".into(), msg!("sign-reason")],
            ["+".into(), msg!("sign-best")],
            ["1x".into(), msg!("sign-step")],
            [msg!("mark-played"), msg!("sign-played")],
        ];
        contents.table(signs.into(), Some(msg!("help-signs")));
    }
}
