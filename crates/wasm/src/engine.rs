//! The engine's worker.

use std::time::Duration;

use connect4_coach::EngineContext;
use connect4_engine::{Book, Opponent, Options, book_pieces};
use connect4_session::{Answer, WantedJob};
use js_sys::Function;
use wasm_bindgen::prelude::*;

/// WebAssembly never gives memory back, and a table that grows may leave its old places unused.
const TABLE_MIB: usize = 32;

/// The engine, for JavaScript.
#[wasm_bindgen]
pub struct EngineHost(EngineContext);

#[wasm_bindgen]
impl EngineHost {
    /// Creates an engine. Without a sound `book` it is slower in the opening, and as exact.
    #[wasm_bindgen(constructor)]
    pub fn new(book: Option<Vec<u8>>) -> Self {
        let book = book.and_then(|bytes| Book::from_bytes(bytes).ok());
        let options = Options::minimal().memory_mib(TABLE_MIB).book(book);
        Self(EngineContext::of(Opponent::without_network(options), None))
    }

    /// Whether `job` is on a board for which the network makes the estimates.
    #[wasm_bindgen(js_name = needsNetwork)]
    pub fn needs_network(job: &str) -> Result<bool, JsError> {
        Ok(serde_json::from_str::<WantedJob>(job)?.job.needs_network())
    }

    /// Takes the network, and says whether its file was whole.
    #[wasm_bindgen(js_name = addNetwork)]
    pub fn add_network(&mut self, file: &[u8]) -> bool {
        self.0.opponent().add_network(file)
    }

    /// The numbers of the pieces of the book that could speed up `job`.
    #[wasm_bindgen(js_name = piecesFor)]
    pub fn pieces_for(job: &str) -> Result<Vec<usize>, JsError> {
        let WantedJob { job, .. } = serde_json::from_str(job)?;
        let games = job.positions_to_solve();
        let pieces = if job.spreads_over_opening() {
            book_pieces::wanted_widely(&games)
        } else {
            games.iter().flat_map(book_pieces::wanted).collect()
        };
        Ok(pieces.into_iter().collect())
    }

    /// The number of the piece that is wanted for work on a whole opening.
    #[wasm_bindgen(js_name = widePiece)]
    pub fn wide_piece() -> usize {
        book_pieces::WIDE_PIECE
    }

    /// Takes a piece of the book, unless it is damaged.
    #[wasm_bindgen(js_name = addPiece)]
    pub fn add_piece(&mut self, piece: Vec<u8>) -> Result<(), JsError> {
        self.0.solver()?.add_book(Book::from_bytes(piece)?);
        Ok(())
    }

    /// Does `job`, and calls `send` with each answer.
    pub fn run(
        &mut self,
        job: &str,
        #[wasm_bindgen(
            unchecked_param_type = "(answer: string, isFinal: boolean, paceMs: number) => void"
        )]
        send: &Function,
    ) -> Result<(), JsError> {
        let WantedJob { id, job } = serde_json::from_str(job)?;
        let mut send_answer = |answer: Answer| {
            let pace = if answer.drops_disc() { Answer::WATCHABLE_PACE } else { Duration::ZERO };
            let json = serde_json::to_string(&(id, &answer)).expect("an answer is plain data");
            let pace_ms = pace.as_millis() as f64;
            send.call3(&JsValue::NULL, &json.into(), &answer.is_final().into(), &pace_ms.into())
                .expect("posting a message does not fail");
        };
        let answer = job.run(&mut self.0, &mut send_answer);
        send_answer(answer);
        Ok(())
    }
}
