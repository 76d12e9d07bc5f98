//! Joins the page's scripts into one, which packs smaller than many and takes one request.

use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use oxc_allocator::Allocator;
use oxc_ast::ast::{Declaration, ImportDeclarationSpecifier, Statement};
use oxc_parser::Parser;
use oxc_span::{GetSpan, SourceType};

use crate::files::Files;

/// The script that starts the page.
const ENTRY: &str = "static/start.js";

/// A worker imports this too, so it also stays a file of its own.
const SHARED_WITH_WORKERS: &str = "static/fetch-bytes.js";

/// Puts all that the page's first script imports into that script.
pub fn join(files: &mut Files) -> Result<()> {
    let mut joined = Joined::default();
    joined.add(files, ENTRY, &mut Vec::new())?;
    files.0.retain(|path, _| path == SHARED_WITH_WORKERS || !joined.paths.contains(path));
    files.add(ENTRY, joined.text);
    Ok(())
}

/// Modules as one script. Each runs in a function that returns its exports, so no names can clash.
#[derive(Default)]
struct Joined {
    text: String,
    paths: Vec<String>,
}

impl Joined {
    /// Adds the module at `path`, after those that it imports, and returns its number. The
    /// `importers` are the modules that wait for it.
    fn add(&mut self, files: &Files, path: &str, importers: &mut Vec<String>) -> Result<usize> {
        if let Some(number) = self.paths.iter().position(|it| it == path) {
            return Ok(number);
        }
        ensure!(!importers.iter().any(|it| it == path), "web/{path} imports itself, by a circle");
        let source = files.0.get(path).with_context(|| format!("web/{path} is missing"))?;
        let source = str::from_utf8(source)?;
        let allocator = Allocator::default();
        let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
        if let Some(error) = parsed.diagnostics.first() {
            bail!("web/{path}: {error}");
        }

        importers.push(path.to_owned());
        let (mut body, mut exports) = (String::new(), Vec::new());
        for statement in &parsed.program.body {
            let unknown = || format!("web/{path} has an import or export that can't be joined");
            if let Statement::ImportDeclaration(import) = statement {
                let number = self.add(files, &beside(path, &import.source.value), importers)?;
                for specifier in import.specifiers.iter().flatten() {
                    let ImportDeclarationSpecifier::ImportSpecifier(names) = specifier else {
                        bail!(unknown());
                    };
                    let (local, imported) = (&names.local, &names.imported);
                    writeln!(body, "const {local} = module{number}.{imported};")?;
                }
            } else if let Statement::ExportDeclaration(export) = statement {
                let declaration = &export.declaration;
                exports.push(exported_name(declaration).with_context(unknown)?);
                writeln!(body, "{}", declaration.span().source_text(source))?;
            } else {
                ensure!(!statement.is_module_declaration(), unknown());
                writeln!(body, "{}", statement.span().source_text(source))?;
            }
        }
        importers.pop();

        let (number, exports) = (self.paths.len(), exports.join(", "));
        self.text += &match path {
            // A block, unlike a plain function, may `await`.
            ENTRY => format!("{{\n{body}}}\n"),
            _ => {
                format!("const module{number} = (() => {{\n{body}return {{ {exports} }};\n}})();\n")
            }
        };
        self.paths.push(path.to_owned());
        Ok(number)
    }
}

/// The name of a function, a class or one constant. A variable's later values would be lost.
fn exported_name(declaration: &Declaration) -> Option<String> {
    let name = match declaration {
        Declaration::VariableDeclaration(it)
            if it.kind.is_const() && it.declarations.len() == 1 =>
        {
            it.declarations[0].id.get_binding_identifier()
        }
        other => other.id(),
    };
    name.map(ToString::to_string)
}

/// The path that `relative` stands for in the file at `path`.
fn beside(path: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = path.split('/').collect();
    parts.pop();
    for part in relative.split('/').filter(|&part| part != ".") {
        if part == ".." {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(entry: &str, imported: &str) -> Result<Files> {
        let mut files = Files::default();
        files.add(ENTRY, entry);
        files.add("page/a.js", imported);
        join(&mut files).map(|()| files)
    }

    #[test]
    fn an_imported_module_comes_first_and_its_file_goes() {
        let entry = r#"import { a as b } from "../page/a.js"; b();"#;
        let mut files = joined(entry, "export function a() {}").unwrap();
        assert_eq!(
            files.take_text(ENTRY).unwrap(),
            "const module0 = (() => {\nfunction a() {}\nreturn { a };\n})();\n\
             {\nconst b = module0.a;\nb();\n}\n"
        );
        assert!(files.0.is_empty());
    }

    #[test]
    fn a_module_that_would_mean_something_else_is_refused() {
        let entry = r#"import { a } from "../page/a.js";"#;
        for imported in ["export let a = 1;", "export {};", r#"import "../static/start.js";"#] {
            assert!(joined(entry, imported).is_err(), "{imported}");
        }
    }
}
