//! The messages between a tournament's page and the server, which travel as JSON.

use connect4_online::api::{NewTournament, TournamentAction};
use connect4_view::Thumbnail;
use serde::{Deserialize, Serialize};

/// What the page sends. It has no `Debug`, so that a token can't reach a log.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FromTournamentPage {
    /// It comes first, and once.
    Start {
        /// The page's address from its `?`, with any pass after a `#`.
        query: String,
        /// The browser's secret. It has none if it can't store one, or is a projector.
        token: Option<String>,
        /// The BCP 47 tag of the reader's language, if one was asked for.
        language: Option<String>,
        /// Whether the page is out of sight.
        is_hidden: bool,
    },
    /// Asks only for an update, to learn that the server is there.
    Tick,
    /// Whether the page is now out of sight, as on a locked phone.
    Hidden(bool),
    /// Something that the reader did. An update follows.
    Input(TournamentInput),
}

/// Something that the reader did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum TournamentInput {
    /// Changed the form that sets a tournament up.
    Preview(NewTournament),
    /// Confirmed that form.
    Create(NewTournament),
    /// Joined under this name.
    Join(String),
    /// Agreed to take over the place that the link's pass is for.
    TakePlace,
    /// Did something as the organiser, or as a player.
    Act(TournamentAction),
    /// Opened a panel over the page, or closed it.
    Open(Option<Panel>),
}

/// Something that the organiser can open over the page. Each number is a player's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Panel {
    /// The link and its QR code.
    Invitation,
    /// The way to play too.
    Join,
    /// The question before the tournament is ended.
    End,
    /// What can be done about a player.
    Player(usize),
    /// The private link that gives a player their place on another phone.
    Pass(usize),
    /// The question before a player is removed.
    Remove(usize),
    /// The results that the game with this index can be given.
    Correct(usize),
}

/// What the server sends.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TournamentUpdate {
    /// What to draw, unless it is what was last sent.
    pub view: Option<TournamentView>,
    /// The server's time, in milliseconds, for the countdown.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub now: u64,
    /// How many inputs it follows.
    pub inputs_done: usize,
    /// Names the page's files. A page that comes back to a server with others loads those.
    pub page_version: String,
}

/// All that the page draws.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TournamentView {
    /// The tournament's name.
    pub title: String,
    /// How it stands, in a few words.
    pub status: String,
    /// The server's time that is counted down to, beside the status.
    #[cfg_attr(feature = "typescript", ts(type = "number | null"))]
    pub countdown_to: Option<u64>,
    /// Why the last input was refused.
    pub warning: Option<String>,
    /// The page's contents.
    pub blocks: Vec<Block>,
    /// What a projector shows beside those.
    pub side: Vec<Block>,
    /// The panel that is open over the page: its title, and its contents.
    pub panel: Option<(String, Vec<Block>)>,
    /// The query of the page to go to at once, such as the player's game.
    pub go_to: Option<String>,
    /// The query under which the browser should list this tournament as its own.
    pub own_query: Option<String>,
}

/// A part of the page.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Block {
    /// A heading.
    Heading(String),
    /// Some text.
    Paragraph(String, Emphasis),
    /// A link, and what to call its QR code.
    Code {
        /// The link.
        url: String,
        /// For a screen reader.
        label: String,
    },
    /// A box for a name, and its button.
    Name {
        /// What to call the box.
        label: String,
        /// What it holds at first.
        value: String,
        /// What to call the button.
        button: String,
        /// The player to rename. With none, the reader joins.
        player: Option<usize>,
    },
    /// A row of buttons.
    Buttons(Vec<TournamentButton>),
    /// The table, or a list of players or of games.
    Rows(Vec<Row>),
    /// The first three places.
    Podium(Vec<Row>),
    /// Columns of a knockout's duels, each with a title.
    Bracket(Vec<(String, Vec<DuelView>)>),
    /// Games that are under way, each with its players' names by side.
    Boards(Vec<([String; 2], Thumbnail)>),
    /// The form that sets a tournament up.
    SetUp(Box<SetUpForm>),
    /// The tournaments that this browser has listed as its own, under this heading.
    OwnTournaments(String),
}

/// How much a paragraph stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Emphasis {
    /// It is the main thing on the page.
    Large,
    /// It is ordinary.
    Plain,
    /// It is an aside.
    Faint,
    /// It says that something is wrong.
    Warning,
}

/// A button, or a link that looks like one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TournamentButton {
    /// What it says.
    pub label: String,
    /// What it does.
    pub effect: Effect,
    /// Whether it is the likely next step.
    pub is_suggested: bool,
}

/// What a button does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Effect {
    /// Sends this.
    Send(TournamentInput),
    /// Confirms the form that sets a tournament up.
    Create,
    /// Goes to this address.
    Go(String),
    /// Opens this address in another tab.
    OpenTab(String),
    /// Saves what is at this address, under this name.
    Download(String, String),
}

/// A line of a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Row {
    /// A rank, or a round's number.
    pub number: String,
    /// Who.
    pub name: String,
    /// A word on how they stand, such as "away".
    pub note: String,
    /// Their points.
    pub points: String,
    /// Whether it is the reader's own.
    pub is_own: bool,
    /// What a tap on it opens.
    pub panel: Option<Panel>,
}

/// Two players' meeting in a knockout.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DuelView {
    /// The two players.
    pub rows: [Row; 2],
    /// Which of them has won.
    pub winner: Option<usize>,
    /// Whether it ended level on points.
    pub was_level: bool,
}

/// The form that sets a tournament up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SetUpForm {
    /// What it asks for until something is changed.
    pub order: NewTournament,
    /// What to call the box for the name.
    pub name: String,
    /// The choices, in order.
    pub choices: Vec<SetUpChoice>,
    /// What to call the fold that holds the board's numbers.
    pub board: String,
    /// What to call the columns, the rows, and the length of a line.
    pub numbers: [String; 3],
}

/// A choice in that form.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SetUpChoice {
    /// What to call it.
    pub label: String,
    /// The field of the order that it sets.
    #[cfg_attr(feature = "typescript", ts(type = "keyof NewTournament"))]
    pub field: &'static str,
    /// What to call each option, and the field's value for it.
    #[cfg_attr(feature = "typescript", ts(type = "[string, unknown][]"))]
    pub options: Vec<(String, serde_json::Value)>,
}
