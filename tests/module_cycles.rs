//! No module imports another that imports it, directly or through others.
//!
//! A module here is a file. An import is a path that starts with `crate`, `super`, `self` or the
//! name of a child module, and it counts for the file that defines the item, through any
//! re-exports. A re-export is no import itself, and neither is anything under `#[cfg(test)]`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::slice;

use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree, Visibility};

/// The names from a crate's root to a module or an item, such as `["modes", "desk", "Desk"]`.
type Names = Vec<String>;

/// The paths that one file holds, as they are written.
#[derive(Default)]
struct Module {
    children: Vec<String>,
    paths: Vec<Names>,
    /// What each name that a `use` brings in stands for. A glob's name is `*`.
    uses: Vec<(String, Names)>,
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.content.is_none() && !item.attrs.iter().any(is_for_tests) {
            self.children.push(item.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if item.attrs.iter().any(is_for_tests) {
            return;
        }
        for (name, path) in branches(&item.tree) {
            if matches!(item.vis, Visibility::Inherited) {
                self.paths.push(path.clone());
            }
            self.uses.push((name, path));
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    attribute.meta.require_list().is_ok_and(|list| list.tokens.to_string() == "test")
}

/// Each name that a `use` brings in, with its path.
fn branches(tree: &UseTree) -> Vec<(String, Names)> {
    match tree {
        UseTree::Name(it) => vec![(it.ident.to_string(), vec![it.ident.to_string()])],
        UseTree::Rename(it) => vec![(it.rename.to_string(), vec![it.ident.to_string()])],
        UseTree::Glob(_) => vec![("*".to_owned(), Vec::new())],
        UseTree::Group(group) => group.items.iter().flat_map(branches).collect(),
        UseTree::Path(it) => {
            let prefixed = |(name, rest)| (name, [vec![it.ident.to_string()], rest].concat());
            branches(&it.tree).into_iter().map(prefixed).collect()
        }
    }
}

struct Crate(BTreeMap<Names, Module>);

impl Crate {
    /// `source_of` gives the text of the module with these names.
    fn read(source_of: impl Fn(&[String]) -> String) -> Self {
        let mut modules = BTreeMap::new();
        let mut unread = vec![Names::new()];
        while let Some(names) = unread.pop() {
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&source_of(&names)).unwrap());
            unread.extend(
                module.children.iter().map(|it| [&names[..], slice::from_ref(it)].concat()),
            );
            modules.insert(names, module);
        }
        Self(modules)
    }

    /// The module that defines what `path` names, when it is written in the module `at`.
    fn home_of(&self, at: &[String], path: &[String]) -> Names {
        let Some((first, rest)) = path.split_first() else { return at.to_vec() };
        let module = &self.0[at];
        let through = |(_, target): &(String, Names)| [target, rest].concat();
        match first.as_str() {
            "crate" => self.home_of(&[], rest),
            "super" => self.home_of(&at[..at.len() - 1], rest),
            "self" => self.home_of(at, rest),
            _ if module.children.contains(first) => {
                self.home_of(&[at, slice::from_ref(first)].concat(), rest)
            }
            _ => match module.uses.iter().find(|(name, path)| name == first && path[0] != *first) {
                Some(found) => self.home_of(at, &through(found)),
                None => self.home_by_glob(at, path).unwrap_or(at.to_vec()),
            },
        }
    }

    /// The same for a name that a child of `at` re-exports, where `at` has `use child::*`.
    fn home_by_glob(&self, at: &[String], path: &[String]) -> Option<Names> {
        let module = &self.0[at];
        let globs = module.uses.iter().filter(|(name, _)| name == "*");
        let children = globs.map(|(_, child)| [at, child].concat());
        children
            .filter(|child| self.0.contains_key(child))
            .find_map(|child| Some(self.home_of(&child, path)).filter(|home| *home != child))
    }

    fn imports_of(&self, at: &Names) -> BTreeSet<Names> {
        let homes = self.0[at].paths.iter().map(|path| self.home_of(at, path));
        homes.filter(|home| home != at).collect()
    }

    /// The modules that import themselves through others, each with the first such other.
    fn cycles(&self) -> Vec<String> {
        let imports = BTreeMap::from_iter(self.0.keys().map(|at| (at, self.imports_of(at))));
        let reaches = |from: &Names, goal: &Names| {
            let mut seen = BTreeSet::new();
            let mut next = vec![from];
            while let Some(module) = next.pop() {
                next.extend(imports[module].iter().filter(|it| seen.insert(*it)));
            }
            seen.contains(goal)
        };
        let cycles = imports.iter().filter_map(|(at, others)| {
            let other = others.iter().find(|other| reaches(other, at))?;
            Some(format!("{} -> {}", at.join("::"), other.join("::")))
        });
        cycles.collect()
    }
}

fn source_in(folder: &Path, names: &[String]) -> String {
    let path = folder.join(names.join("/"));
    let files =
        [path.with_extension("rs"), path.join("mod.rs"), path.join("lib.rs"), path.join("main.rs")];
    files.iter().find_map(|file| fs::read_to_string(file).ok()).expect("a module has a file")
}

#[test]
fn no_crate_has_a_cycle_of_modules() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let mut cycles = Vec::new();
    for folder in crates.chain([root.to_owned()]) {
        let found = Crate::read(|names| source_in(&folder.join("src"), names)).cycles();
        let name = folder.file_name().unwrap().display();
        cycles.extend(found.iter().map(|cycle| format!("{name}: {cycle}")));
    }
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn a_cycle_is_found_through_re_exports_and_other_modules() {
    let cycles_with = |last: &'static str| {
        let source = |names: &[String]| match names.join("::").as_str() {
            "" => "mod a; mod b; mod c; pub use a::A; pub use c::*;",
            "a" => "use crate::b::B; pub struct A(B);",
            "b" => "pub struct B(super::D);",
            "c" => "mod d; pub use d::D;",
            _ => last,
        };
        Crate::read(|names| source(names).to_owned()).cycles()
    };
    assert_eq!(cycles_with("use crate::A;"), ["a -> b", "b -> c::d", "c::d -> a"]);
    assert_eq!(cycles_with("#[cfg(test)] mod tests { use crate::A; }"), [""; 0]);
}
