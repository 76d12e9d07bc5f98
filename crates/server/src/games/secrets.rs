//! Tokens, passes and ids, which nobody can guess.

use std::str::FromStr;
use std::time::SystemTime;

use connect4_online::api::{ErrorCode, Whose};
use connect4_online::{GameId, LinkError, Role, SeatPass, TournamentId};
use data_encoding::{BASE32_DNSSEC, BASE64URL_NOPAD};
use sha2::{Digest, Sha256};

use crate::error::ApiError;

const TOKEN_BYTES: usize = 32;
/// Few enough for a QR code that is easy to scan.
const PASS_BYTES: usize = 15;
const ID_BYTES: usize = 10;

/// The secret that holds a seat. It has no `Debug`, so that it can't reach a log.
#[derive(Clone)]
pub(crate) struct Token(String);

/// All that is stored of a token.
pub(super) type TokenHash = [u8; 32];

/// The hashes of the tokens that hold a game's seats, by role. A free seat has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Seats(pub [Option<TokenHash>; 2]);

impl Seats {
    /// The seat that `token` holds. A client with no token holds none.
    pub fn role_of(&self, token: Option<TokenHash>) -> Option<Role> {
        Role::BOTH.into_iter().find(|role| token.is_some() && self.0[role.index()] == token)
    }
}

impl Token {
    pub fn random() -> Self {
        Self(BASE64URL_NOPAD.encode(&random_bytes::<TOKEN_BYTES>()))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The hash includes the game's id, so the database does not show which seats in different
    /// games are one person's. A token is too long to guess, and so needs no slow hash.
    ///
    /// A place in a tournament holds a seat in each of its games, so those share the tournament's hash.
    pub(super) fn hash(&self, id: &GameId) -> TokenHash {
        match id.in_tournament() {
            Some((tournament, _)) => self.hash_in_tournament(&tournament),
            None => self.hash_with(id.as_str()),
        }
    }

    pub(super) fn hash_in_tournament(&self, id: &TournamentId) -> TokenHash {
        self.hash_with(id.as_str())
    }

    fn hash_with(&self, id: &str) -> TokenHash {
        Sha256::digest(format!("{id} {}", self.0)).into()
    }

    /// The pass that this token's holder gets for a seat. It is the same all day, so to ask again
    /// does not spoil a link that has just been sent. It is another on the next day, or once one of
    /// the `seat_changes` is, so a link that has lapsed or been used never works again.
    pub(super) fn pass(&self, id: &GameId, whose: Whose, seat_changes: [u32; 2]) -> SeatPass {
        let changes = seat_changes[0] + seat_changes[1];
        let day = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 86_400;
        let secret = Sha256::digest(format!("pass {id} {whose:?} {day} {changes} {}", self.0));
        BASE32_DNSSEC.encode(&secret[..PASS_BYTES]).into()
    }
}

/// All that is stored of a pass.
pub(super) fn hash_of_pass(pass: &SeatPass) -> TokenHash {
    Sha256::digest(pass.fragment()).into()
}

impl FromStr for Token {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Self, ApiError> {
        let is_plain =
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if is_plain && (32..=128).contains(&text.len()) {
            Ok(Self(text.to_owned()))
        } else {
            Err(ApiError::bad_request(
                ErrorCode::BadToken,
                "a token is 32 to 128 random letters, digits, - and _",
            ))
        }
    }
}

/// The id of a new game or tournament.
pub(super) fn random_id<Id: FromStr<Err = LinkError>>() -> Id {
    BASE32_DNSSEC.encode(&random_bytes::<ID_BYTES>()).parse().expect("it is 16 letters and digits")
}

pub(super) fn random_pass() -> SeatPass {
    BASE32_DNSSEC.encode(&random_bytes::<PASS_BYTES>()).into()
}

fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).expect("every supported system has random numbers");
    bytes
}
