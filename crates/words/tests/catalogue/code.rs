//! What Rust source asks of the catalogue.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::{Expr, Ident, LitStr, Token};

/// One phrase that the code makes.
pub struct Use {
    /// The file and the line.
    pub place: String,
    pub id: String,
    /// The names of its arguments, in alphabetical order.
    pub arguments: Vec<String>,
}

/// What has been found in the files so far.
#[derive(Default)]
pub struct Code {
    pub uses: Vec<Use>,
    /// The file of each call of `Phrase::message`, whose id can't be read from the source.
    pub computed_ids: Vec<String>,
    /// Every string literal, as it is written. An attribute is asked for by one, such as `"tip"`.
    pub literals: BTreeSet<String>,
}

impl Code {
    /// Adds the `source` of the file with this `path`.
    pub fn add_file(&mut self, path: &str, source: &str) {
        self.add_tokens(path, source.parse().expect(path));
    }

    /// It reads tokens, and not a syntax tree, so as to see inside other macros, such as `vec!`.
    fn add_tokens(&mut self, path: &str, stream: TokenStream) {
        use TokenTree::{Group, Ident, Literal, Punct};
        let tokens = Vec::from_iter(stream);
        for index in 0..tokens.len() {
            match &tokens[index..] {
                [Ident(name), Punct(mark), Group(inside), ..]
                    if name == "msg" && mark.as_char() == '!' =>
                {
                    let place = format!("{path}:{}", name.span().start().line);
                    let (id, arguments) = id_and_arguments.parse2(inside.stream()).expect(&place);
                    self.uses.push(Use { place, id, arguments });
                }
                [Ident(kind), Punct(_), Punct(_), Ident(function), ..]
                    if kind == "Phrase" && function == "message" =>
                {
                    self.computed_ids.push(path.to_owned());
                }
                [Group(inside), ..] => self.add_tokens(path, inside.stream()),
                [Literal(literal), ..] => _ = self.literals.insert(literal.to_string()),
                _ => {}
            }
        }
    }
}

/// Parses what stands between the brackets of `msg!`.
fn id_and_arguments(input: ParseStream<'_>) -> syn::Result<(String, Vec<String>)> {
    let id = input.parse::<LitStr>()?.value();
    let mut arguments = Vec::new();
    while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
        arguments.push(input.parse::<Ident>()?.to_string());
        input.parse::<Token![=]>()?;
        input.parse::<Expr>()?;
    }
    arguments.sort();
    Ok((id, arguments))
}
