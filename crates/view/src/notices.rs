//! The remark on the last command: why it was refused, or what it did.

use connect4_formats::{Assumption, Colour};
use connect4_online::api::OfferKind;
use connect4_rules::{Impossible, MoveError, NotationError, Side};
use connect4_session::{Flaw, LESSONS, Notice, OnlineRefusal, Refusal};
use connect4_words::{Phrase, msg};

use crate::scene::Scene;
use crate::{Key, Message, MessageKind, listed_games, problems};

/// The session's notice, if it has one.
pub(crate) fn message(scene: &Scene<'_>) -> Option<Message> {
    let notice = scene.session.shared().notice.as_ref()?;
    let phrase = match notice {
        Notice::Refused(refused) => refusal(scene, refused),
        Notice::LeftGameCanBeUndone => msg!("left-game-can-be-undone"),
        Notice::LeftGameIsInHistory => msg!("left-game-is-in-history"),
        Notice::Assumed(assumptions) => assumed(scene, assumptions),
        Notice::Copied if scene.game.given_discs() > 0 => msg!("copied-position"),
        Notice::Copied => msg!("copied-moves"),
        Notice::CopiedLink => msg!("copied-link"),
        Notice::CutShort => msg!("cut-short"),
        Notice::LeftClockRunning => msg!("left-clock-running"),
        Notice::LinkGameEnded(link) => {
            let ended = scene.session.bookmarks().listing_of(link)?;
            msg!("listed-as-alert", game = listed_games::link_game(ended))
        }
        Notice::LostSeat => msg!("lost-seat"),
        Notice::ChangedMessage => msg!("changed-message"),
        Notice::ConflictingMessage => msg!("conflicting-message"),
        Notice::TakenUpElsewhere => msg!("taken-up-elsewhere"),
        Notice::UndoneWinStands => msg!("undone-win-stands"),
        Notice::OtherPair => msg!("other-pair"),
        Notice::RematchBegun => msg!("rematch-begun"),
        Notice::OutdatedMessage => msg!("outdated-message"),
        Notice::CancelledInvitation => msg!("cancelled-invitation"),
        Notice::RequestFailed(error) => problems::network(error).on_its_own(),
        Notice::Saved(path) => msg!("saved-file", file = path.as_path()),
    };
    let kind = match notice {
        Notice::Refused(_)
        | Notice::RequestFailed(_)
        | Notice::LeftClockRunning
        | Notice::ChangedMessage => MessageKind::Notice,
        Notice::Assumed(_) => MessageKind::Assumption,
        _ => MessageKind::Done,
    };
    Some(Message::new(kind, scene.say(phrase)))
}

/// The `$kind` of a message about an offer.
pub(crate) fn offer_key(kind: OfferKind) -> &'static str {
    match kind {
        OfferKind::Draw => "draw",
        OfferKind::Takeback => "takeback",
        OfferKind::Rematch => "rematch",
    }
}

/// Why a command is refused.
pub(crate) fn refusal(scene: &Scene<'_>, refusal: &Refusal) -> Phrase {
    let number = |column| scene.naming.number(column);
    match refusal {
        Refusal::IllegalMove(MoveError::ColumnFull(column)) => {
            msg!("refused-column-full", column = number(*column))
        }
        Refusal::IllegalMove(MoveError::GameOver) => msg!("refused-game-over"),
        Refusal::IllegalMove(_) => {
            let last = scene.game.rules().columns() - 1;
            msg!("refused-no-such-column", first = number(0), last = number(last))
        }
        Refusal::UnreadableMove(error) => unreadable_move(scene, error),
        Refusal::Settings(invalid) => Phrase::from(invalid).on_its_own(),
        Refusal::Online(refusal) => online_refusal(*refusal),
        Refusal::OfferChanged(kind) => msg!("offer-changed", kind = offer_key(*kind)),
        Refusal::Impossible(found) => flaw(scene, *found),
        Refusal::SameNames => msg!("refused-same-names"),
        Refusal::NotWhileEditing => msg!("refused-while-editing"),
        Refusal::NotEditing => msg!("refused-not-editing"),
        Refusal::NoSuchCell => msg!("refused-no-such-cell"),
        Refusal::NoDiscs => msg!("refused-no-discs"),
        Refusal::MoverIsForced => msg!("refused-mover-is-forced"),
        Refusal::ComputerPaused => msg!("refused-computer-paused"),
        Refusal::ComputersTurn => msg!("refused-computers-turn"),
        Refusal::NothingToPause => msg!("refused-nothing-to-pause"),
        Refusal::NothingToUndo => msg!("refused-nothing-to-undo"),
        Refusal::NothingToRedo => msg!("refused-nothing-to-redo"),
        Refusal::NothingToContinue => msg!("refused-nothing-to-continue"),
        Refusal::NothingToHint => msg!("refused-nothing-to-hint"),
        Refusal::NotWhilePlaying => msg!("refused-while-playing"),
        Refusal::NotWhileStudying => msg!("refused-while-studying"),
        Refusal::StartOfGame if scene.game.given_discs() > 0 => {
            msg!("refused-earlier-moves-unknown")
        }
        Refusal::StartOfGame => msg!("refused-start-of-game"),
        Refusal::EndOfLine => msg!("refused-end-of-line"),
        Refusal::NoSuchMove => msg!("refused-no-such-move"),
        Refusal::NoMistakeFound => msg!("refused-no-mistake-found"),
        Refusal::NotAtMistake => msg!("refused-not-at-mistake"),
        Refusal::ReasonIsDeep => msg!("refused-reason-is-deep"),
        Refusal::ReasonPending => msg!("refused-reason-pending"),
        Refusal::NoPlan => msg!("refused-no-plan"),
        Refusal::NotInOpening => msg!("refused-not-in-opening"),
        Refusal::OpeningOver => msg!("refused-opening-over"),
        Refusal::NoSuchLesson => msg!("refused-no-such-lesson", count = LESSONS.len()),
        Refusal::NoSuchTheme => msg!("refused-no-such-theme"),
        Refusal::NoOwnMistakes => msg!("refused-no-own-mistakes"),
        Refusal::PlanIsHint => msg!("refused-plan-is-hint"),
        Refusal::PositionFinished => msg!("refused-position-finished"),
        Refusal::PuzzleNeedsMove => msg!("refused-puzzle-needs-move"),
        Refusal::PuzzleBusy => msg!("refused-busy"),
        Refusal::PuzzleSolved => msg!("refused-puzzle-solved"),
        Refusal::PuzzleFailed => msg!("refused-puzzle-failed"),
        Refusal::AtWrongTry => msg!("refused-at-wrong-try"),
        Refusal::DialogNotOpen => msg!("refused-dialog-not-open"),
    }
}

/// What is wrong with discs that were set out by hand, and how to mend it.
pub(crate) fn flaw(scene: &Scene<'_>, flaw: Flaw) -> Phrase {
    let colour_name = |colour| scene.naming.colour_name(colour);
    match flaw {
        Flaw::Counts([first_count, red_count]) => msg!(
            "editor-wrong-counts",
            first = colour_name(Colour::Black),
            first_count = first_count,
            red_count = red_count,
        ),
        Flaw::WrongMover(colour) => {
            msg!(
                "editor-wrong-mover",
                colour = colour_name(colour),
                other = colour_name(colour.other())
            )
        }
        Flaw::Impossible(Impossible::Floating(cell)) => msg!(
            "editor-floating",
            column = scene.naming.number(cell.column),
            row = scene.game.rules().row_number(cell),
        ),
        Flaw::Impossible(other) => msg!("with-full-stop", text = &other),
    }
}

fn online_refusal(refusal: OnlineRefusal) -> Phrase {
    match refusal {
        OnlineRefusal::Rejected(rejection) => Phrase::from(rejection).on_its_own(),
        OnlineRefusal::BadAddress => msg!("refused-bad-address"),
        OnlineRefusal::NoFairStart => msg!("refused-no-fair-start"),
        OnlineRefusal::NoGame => msg!("refused-no-link-game"),
        OnlineRefusal::LeaveFirst => msg!("refused-leave-first"),
        OnlineRefusal::BoardIsFixed => msg!("board-is-fixed"),
        OnlineRefusal::NoCoach => msg!("refused-no-coach"),
        OnlineRefusal::Watching => msg!("refused-watching"),
        OnlineRefusal::AlreadySeated => msg!("refused-already-seated"),
        OnlineRefusal::NotConnected => msg!("refused-not-connected"),
        OnlineRefusal::Missing => msg!("about-expired"),
        OnlineRefusal::Busy => msg!("refused-busy"),
        OnlineRefusal::Offered => msg!("refused-already-offered"),
        OnlineRefusal::BoardChanged => msg!("refused-board-changed"),
        OnlineRefusal::FriendsTurn => msg!("refused-friends-turn"),
    }
}

/// Only line mode names a column by text.
fn unreadable_move(scene: &Scene<'_>, error: &NotationError) -> Phrase {
    if error.is_zero_column() {
        msg!("lines-column-zero", cause = error)
    } else if scene.game.is_over() {
        msg!("lines-move-after-end", cause = error)
    } else {
        Phrase::from(error).on_its_own()
    }
}

/// Each assumption as a sentence, with the way to change it at the board.
fn assumed(scene: &Scene<'_>, assumptions: &[Assumption]) -> Phrase {
    let mut sentences = Vec::new();
    for (index, assumption) in assumptions.iter().enumerate() {
        let text = match assumption {
            Assumption::Mover { mover, other } => assumed_mover(scene, mover, other),
            Assumption::Size { usual_rows: Some(_), .. } => {
                msg!("add-missing-rows", assumption = assumption)
            }
            _ => assumption.into(),
        };
        let is_last = index + 1 == assumptions.len();
        sentences.push(if is_last {
            text.on_its_own()
        } else {
            msg!("with-full-stop", text = text)
        });
    }
    Phrase::sentences(sentences)
}

/// The side that was assumed to move has the symbol `mover`, and the other side has `other`.
fn assumed_mover(scene: &Scene<'_>, mover: &str, other: &str) -> Phrase {
    // A font may lack an emoji, so such a mover is named by its colour on the board.
    let colour = scene.naming.colour(Side::after(scene.game.moves().len()));
    let mover = if mover.is_ascii() { mover.into() } else { scene.naming.colour_name(colour) };
    let assumption = msg!("assumed-mover", mover = mover);
    if scene.capabilities.may_be_phone {
        msg!("switch-turn-by-menu", assumption = assumption)
    } else if scene.capabilities.can_redraw {
        let [edit, switch] = ['e', 't'].map(|letter| scene.key_name(Key::Char(letter)));
        msg!("switch-turn-by-keys", assumption = assumption, edit = edit, switch = switch)
    } else {
        msg!("switch-turn-by-line", assumption = assumption, other = other)
    }
}
