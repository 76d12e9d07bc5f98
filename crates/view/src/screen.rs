//! The view as a whole: the parts that the mode gives, and those that every mode has.

use connect4_formats::Colour;
use connect4_session::{HintStep, Notice, OnlineRefusal, Refusal, Session};
use connect4_words::coach::hints;
use connect4_words::{Phrase, msg};

use crate::scene::{Scene, previewed_settings};
use crate::{
    Finale, KeyBinding, Message, MessageKind, PlayerView, Presentation, View, dialogs,
    listed_games, modes, notices, toolbar,
};

/// What `session` looks like now.
pub fn view(session: &Session, presentation: &Presentation) -> View {
    let scene = Scene::new(session, presentation, modes::keys(session, presentation.capabilities));
    let parts = modes::parts(&scene);
    let online = session.modes().online();
    let is_awaited = online.and_then(|it| it.game.as_ref()).is_some_and(|game| game.is_own_turn())
        || session.urgent_link().is_some()
        || session.offered_link().is_some_and(|listed| listed.awaited.is_own_move());
    let title = match session.listening_at() {
        _ if is_awaited => msg!("title-own-turn"),
        Some(address) => msg!("title-listening", address = address.origin()),
        None => msg!("game-title"),
    };
    let remembered = &session.shared().remembered;
    View {
        mode: parts.mode,
        title: scene.say(title),
        online: online.map(|online| modes::online_view(&scene, online)),
        status: parts.status,
        finale: parts.mood.map(Finale::from),
        endings: session.shared().endings,
        message: message(&scene, parts.message),
        players: Colour::BOTH.map(|colour| {
            let player = scene.naming.player_with(colour);
            PlayerView { name: scene.say(player.name.clone()), symbol: player.symbol }
        }),
        board: parts.board,
        tally: parts.tally,
        toolbar: parts.toolbar,
        menu: toolbar::menu(&scene),
        next_steps: parts.next_steps,
        coach: parts.coach,
        dialog: dialogs::front(&scene),
        is_computer_thinking: session.modes().top().is_none() && session.modes().desk.is_thinking(),
        opponents_move: parts.opponents_move.map(|phrase| scene.say(phrase)),
        has_sound: remembered.sound,
        reduces_motion: remembered.reduced_motion,
        theme: previewed_settings(session).theme,
        text_percent: remembered.text_size.percent(),
        discs: scene.naming.discs,
        has_ended: session.has_ended(),
        keys: dialogs::keys(session, &scene.keys, scene.capabilities)
            .unwrap_or(scene.keys)
            .bindings,
    }
}

/// The keys of [`view`], without the work of the rest of it.
pub fn key_bindings(session: &Session, presentation: &Presentation) -> Vec<KeyBinding> {
    let keys = modes::keys(session, presentation.capabilities);
    dialogs::keys(session, &keys, presentation.capabilities).unwrap_or(keys).bindings
}

/// The one message to show. A clock that runs out of sight comes first, then a notice, then a hint,
/// and then what the mode `says`.
fn message(scene: &Scene<'_>, says: Option<Message>) -> Option<Message> {
    if let Some(urgent) =
        scene.session.urgent_link().filter(|_| scene.session.offered_link().is_none())
    {
        let text = msg!("listed-as-alert", game = listed_games::link_game(urgent));
        return Some(Message::new(MessageKind::Notice, scene.say(text)));
    }
    // A friend's question must not vanish because a finger has touched the board.
    let game = scene.session.modes().online().and_then(|online| online.game.as_ref());
    let has_question = game.is_some_and(|game| game.opponents_offer().is_some());
    let is_stray_drop = matches!(
        scene.session.shared().notice,
        Some(Notice::Refused(
            Refusal::Online(OnlineRefusal::Rejected(_)) | Refusal::IllegalMove(_)
        ))
    );
    if has_question && is_stray_drop && scene.capabilities.can_redraw {
        return says;
    }
    // A hint that was cut short says so itself.
    let hint_cut_short = is_cut_short(scene).then(|| hint(scene)).flatten();
    hint_cut_short.or_else(|| notices::message(scene)).or_else(|| hint(scene)).or(says)
}

fn hint(scene: &Scene<'_>) -> Option<Message> {
    let Scene { naming, game, .. } = scene;
    let (kind, phrase) = match scene.hint() {
        None if scene.awaits_hint() => (MessageKind::Activity, msg!("thinking")),
        None => return None,
        Some((hint, step)) => (
            MessageKind::Hint,
            match step {
                HintStep::WhereToLook => {
                    modes::nudge(scene).unwrap_or_else(|| hints::where_to_look(naming, hint, game))
                }
                HintStep::Move => hints::the_move(naming, hint),
                HintStep::Why if scene.capabilities.can_redraw => hints::why(naming, hint, game),
                HintStep::Why => hints::why_without_marks(naming, hint, game),
            },
        ),
    };
    let warning = is_cut_short(scene).then(|| msg!("cut-short"));
    let sentences = warning.into_iter().chain([phrase]).collect();
    Some(Message::new(kind, scene.say(Phrase::sentences(sentences))))
}

fn is_cut_short(scene: &Scene<'_>) -> bool {
    scene.session.shared().notice == Some(Notice::CutShort)
}
