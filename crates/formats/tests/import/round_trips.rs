use connect4_coach::Rng;
use connect4_formats::ImportHints;

use crate::writers::{boards, grid, move_lists, random_game};
use crate::{read, read_all};

#[test]
fn a_grid_in_any_style_gives_its_discs_and_no_moves() {
    let mut rng = Rng::new(1);
    for _ in 0..600 {
        let game = random_game(&mut rng);
        let text = grid(&game, &mut rng);
        let found = read(&text);
        let is_assumed = !found.assumptions.is_empty();
        let has_same_discs = |cell| found.game().get(cell).is_some() == game.get(cell).is_some();
        assert!(
            found.game().rules() == game.rules() && game.rules().cells().all(has_same_discs),
            "{text}"
        );
        // Of two symbols with no custom, either may be taken to have begun.
        let is_custom_known = !text.contains('@');
        assert!(found.game().key() == game.key() || (is_assumed && !is_custom_known), "{text}");
        assert!(found.game().played_moves().is_empty());
    }
}

#[test]
fn every_other_board_gives_its_discs_and_every_list_its_moves() {
    let mut rng = Rng::new(2);
    for _ in 0..20 {
        let game = random_game(&mut rng);
        for text in boards(&game) {
            let found = read(&text).record.game;
            assert!(found.key() == game.key() && found.played_moves().is_empty(), "{text}");
        }
        for text in move_lists(&game) {
            assert_eq!(read(&text).game(), &game, "{text}");
        }
    }
}

#[test]
fn many_of_one_form_give_many_positions() {
    let mut rng = Rng::new(3);
    for seed in 0..45 {
        let games = [(); 3].map(|()| random_game(&mut rng));
        let grids = games.each_ref().map(|game| grid(game, &mut Rng::new(seed)));
        let form = seed as usize % 15;
        let lists = games.each_ref().map(|game| boards(game).swap_remove(form));
        // Of two symbols with no custom, one grid may show who began the others.
        for texts in [grids, lists].into_iter().filter(|texts| !texts[0].contains('@')) {
            let has_header = texts[0].starts_with(['a', 'p', 'i']) && texts[0].lines().count() == 2;
            let rest = texts[1..]
                .iter()
                .map(|text| if has_header { text.lines().last().unwrap() } else { text });
            let text = [&texts[0][..]].into_iter().chain(rest).collect::<Vec<_>>().join("\n\n\n");
            let one_by_one = texts.map(|text| read(&text).game().to_string());
            assert_eq!(read_all(&text, &ImportHints::default()), one_by_one, "{text}");
        }
    }
}
