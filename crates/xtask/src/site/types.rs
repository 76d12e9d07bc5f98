//! The protocol between the page and its host, as TypeScript.

use std::collections::BTreeMap;

use connect4_page::protocol::{FromPage, ToPage};
use connect4_page::tournament::protocol::{FromTournamentPage, TournamentUpdate};
use ts_rs::{Config, TS, TypeVisitor};

/// The declaration of every type that a message can hold.
pub fn protocol() -> String {
    let mut declarations = Declarations { config: Config::new(), by_name: BTreeMap::new() };
    declarations.visit::<FromPage>();
    declarations.visit::<ToPage>();
    declarations.visit::<FromTournamentPage>();
    declarations.visit::<TournamentUpdate>();
    declarations.by_name.into_values().collect()
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only the types that have a declaration would get a file.
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("export {}\n", T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}
