//! Checks what `docs/architecture.md` says each part of `src/` may import.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use syn::{Expr, Item, UseTree, punctuated::Punctuated, token::Comma, visit::Visit};

/// A module's or an item's path from the crate's root, such as `["ui", "kit", "theme"]`.
type Name = Vec<String>;

/// In these folders, each part may import only the parts before it.
const ORDERS: [(&str, &str); 5] = [
    ("", "base python model lessons learn studio classroom share platform ui cli"),
    ("base", "deferred math text quantity expression picture sound style undo"),
    ("model", "param tilemap figure lesson timeline page"),
    ("learn", "study lab practice glossary progress notes"),
    ("ui", "action kit state lesson map_editor studio classroom shell app"),
];

/// Each of these folders, with the paths that it must not name.
const FORBIDDEN: [(&str, &str); 2] = [
    (
        "base python model lessons learn studio classroom share",
        "egui eframe std::fs std::time web_time",
    ),
    ("ui::state", "egui::Ui egui::Painter ui::kit"),
];

fn name(written: &str) -> Name {
    written.split("::").filter(|part| !part.is_empty()).map(String::from).collect()
}

/// What one source file says outside its tests, with each path as it is written.
#[derive(Default)]
struct Module {
    /// The full path of each name that a `use` brings in.
    imports: BTreeMap<String, Name>,
    paths: Vec<Name>,
}

impl Module {
    fn parse(source: &str) -> Self {
        let mut module = Self::default();
        module.visit_file(&syn::parse_file(source).unwrap());
        module
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |last: &syn::Ident| {
            let last = Some(last.to_string()).filter(|last| last != "self");
            prefix.iter().cloned().chain(last).collect::<Name>()
        };
        let path = match tree {
            UseTree::Path(path) => return self.add_use(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(prefix, tree));
            }
            UseTree::Name(leaf) => with(&leaf.ident),
            UseTree::Rename(leaf) => with(&leaf.ident),
            UseTree::Glob(_) => prefix.to_vec(),
        };
        self.imports.insert(path[path.len() - 1].clone(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(inner) if inner.ident == "tests" => {}
            Item::Use(import) => self.add_use(&[], &import.tree),
            _ => syn::visit::visit_item(self, item),
        }
    }

    /// Reads the arguments of `format!`, `vec!` and other macros that take expressions.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Comma>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
        self.visit_path(&call.path);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<Name, Module>);

impl Crate {
    fn read() -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        modules
    }

    fn add_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "testing" | "main" => continue,
                "mod" | "lib" => parent.to_vec(),
                stem => [parent, &[stem.to_owned()]].concat(),
            };
            if path.is_dir() {
                self.add_folder(&path, &name);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                self.0.insert(name, Module::parse(&fs::read_to_string(path).unwrap()));
            }
        }
    }

    /// Follows `path`, as written in the module `from`, through every `use` to where it is defined.
    fn resolve(&self, from: &[String], path: &[String]) -> Name {
        let mut at = from.to_vec();
        for (index, part) in path.iter().enumerate() {
            let child = [&at, std::slice::from_ref(part)].concat();
            let import = |name: &str| self.0.get(&at)?.imports.get(name);
            match (part.as_str(), import(part)) {
                ("crate", _) => at.clear(),
                ("super", _) => drop(at.pop()),
                _ if self.0.contains_key(&child) => at = child,
                (_, Some(import)) if import[0] != *part => at = self.resolve(&at, import),
                // The module has `use super::*`.
                _ if index == 0 && import("super").is_some() => {
                    return self.resolve(&at[..at.len() - 1], path);
                }
                // Another crate's path, or one that starts at a type of this module.
                _ if index == 0 => return path.to_vec(),
                _ => at = child,
            }
        }
        at
    }

    /// Each module, with each thing that it names.
    fn references(&self) -> impl Iterator<Item = (&Name, Name)> {
        self.0.iter().flat_map(move |(from, module)| {
            module.paths.iter().map(move |path| (from, self.resolve(from, path)))
        })
    }

    /// The files and folders directly in `folder`, each with those of them that it imports. What
    /// the folder's own `mod.rs` defines is shared by all of them.
    fn parts_of(&self, folder: &[String]) -> BTreeMap<String, BTreeSet<String>> {
        let part = |name: &Name| {
            let part = name.get(..=folder.len()).filter(|part| part.starts_with(folder))?;
            self.0.contains_key(part).then(|| part[folder.len()].clone())
        };
        let mut parts: BTreeMap<_, _> =
            self.0.keys().filter_map(part).map(|part| (part, BTreeSet::new())).collect();
        for (from, module) in &self.0 {
            let Some(user) = part(from) else { continue };
            let used = module.paths.iter().filter_map(|path| part(&self.resolve(from, path)));
            parts.get_mut(&user).unwrap().extend(used.filter(|used| *used != user));
        }
        parts
    }

    /// The parts of `folder` that are in a ring of imports, or that lead from one ring to another.
    fn ring_in(&self, folder: &[String]) -> Vec<String> {
        let mut parts = self.parts_of(folder);
        loop {
            let before = parts.clone();
            parts.retain(|part, uses| {
                uses.iter().any(|used| before.contains_key(used))
                    && before.values().any(|uses| uses.contains(part))
            });
            if parts.len() == before.len() {
                return parts.into_keys().collect();
            }
        }
    }
}

#[test]
fn each_layer_imports_only_the_layers_before_it() {
    let modules = Crate::read();
    for (folder, order) in ORDERS {
        let (parts, order) = (modules.parts_of(&name(folder)), Vec::from_iter(order.split(' ')));
        assert_eq!(parts.len(), order.len(), "src/{folder} holds {:?}", parts.keys());
        for (index, part) in order.iter().enumerate() {
            for used in &parts[*part] {
                assert!(order[..index].contains(&used.as_str()), "{folder}/{part} imports {used}");
            }
        }
    }
}

#[test]
fn no_folder_has_a_ring_of_imports() {
    let modules = Crate::read();
    let rings = modules.0.keys().map(|folder| (folder.join("/"), modules.ring_in(folder)));
    assert_eq!(rings.filter(|(_, ring)| !ring.is_empty()).collect::<Vec<_>>(), []);
}

#[test]
fn the_model_knows_no_window_and_the_state_draws_nothing() {
    let starts_with_any =
        |path: &Name, list: &str| list.split(' ').any(|start| path.starts_with(&name(start)));
    for (from, used) in Crate::read().references() {
        for (folders, forbidden) in FORBIDDEN {
            let is_breach = starts_with_any(from, folders) && starts_with_any(&used, forbidden);
            assert!(!is_breach, "{} names {}", from.join("/"), used.join("::"));
        }
    }
}

#[test]
fn a_ring_is_found_however_its_imports_are_spelled() {
    let with_last = |last: &str| {
        let files = [
            ("", "mod f;"),
            ("f", "pub use b::B; pub struct Shared;"),
            ("f::a", "use super::{B, Shared};"),
            ("f::b", "fn run() { crate::f::c::inner::run() }"),
            ("f::c", "use super::Shared;"),
            ("f::c::inner", last),
            ("f::outside", "use crate::f::{a::{self, A}};"),
        ];
        Crate(files.map(|(path, source)| (name(path), Module::parse(source))).into())
    };
    assert_eq!(with_last("use super::super::a::A;").ring_in(&name("f")), ["a", "b", "c"]);
    assert_eq!(with_last("mod tests { use crate::f::a::A; }").ring_in(&name("f")), [""; 0]);
    let renamed = with_last("use std::fs as disk; use std::time; fn f(_: time::Instant) {}");
    assert!(renamed.references().any(|(_, used)| used == name("std::time::Instant")));
    assert!(renamed.references().any(|(_, used)| used == name("std::fs")));
}
