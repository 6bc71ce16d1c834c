//! Finds the source of a module, in the project or in the library.

use super::outline::{Form, Outline};
use crate::python::{library, start};

const FOLDERS: [&str; 3] = ["std", "games", "stubs"];
/// The modules that the machine makes, with no file.
const NATIVE: [&str; 2] = ["builtins", "math"];

/// The module whose names a Pygame Zero program has without importing them.
pub const PYGAME_ZERO: &str = "pgzero.builtins";

/// What Pygame Zero sets up only as it runs, written so that it can be read.
const SET_UP_LATER: [(&str, &str); 2] = [
    (PYGAME_ZERO, "from pgzero.screen import Screen as _Screen\nscreen: _Screen"),
    ("pgzero.actor", "add_methods(Actor, ZRect)"),
];

/// Gives the source of one of a project's files, by its path.
pub type Sources<'a> = &'a dyn Fn(&str) -> Option<String>;

fn read(name: &str, ending: &str, sources: Sources) -> Option<Outline> {
    let path = name.replace('.', "/");
    if let Some(source) = sources(&format!("{path}/__init__.{ending}")) {
        return Some(Outline::read(name, name, &source));
    }
    let package = name.rsplit_once('.').map_or("", |(package, _)| package);
    Some(Outline::read(name, package, &sources(&format!("{path}.{ending}"))?))
}

pub fn of_project(name: &str, sources: Sources) -> Option<Outline> {
    read(name, "py", sources)
}

pub fn of_library(name: &str) -> Option<Outline> {
    let later =
        SET_UP_LATER.iter().find(|(module, _)| *module == name).map_or("", |(_, lines)| lines);
    let sources = |path: &str| {
        let source =
            FOLDERS.iter().find_map(|folder| library::source(&format!("{folder}/{path}")))?;
        Some(format!("{source}{later}"))
    };
    let outline =
        read(name, "py", &sources).or_else(|| read(name, "pyi", &sources)).or_else(|| {
            Some(Outline::read(
                name,
                "",
                &start().stub_of(Some(name).filter(|name| NATIVE.contains(name))?)?,
            ))
        })?;
    Some(Outline { is_library: true, ..outline })
}

/// The library's modules in `package`, or at the top if that is empty.
pub fn library_modules(package: &str) -> Vec<String> {
    let folder = |top| format!("{top}/{}", package.replace('.', "/"));
    let files = FOLDERS.iter().flat_map(|top| library::names_in(folder(top).trim_end_matches('/')));
    let modules = files
        .map(|file| file.trim_end_matches(".py"))
        .chain(NATIVE.into_iter().filter(|_| package.is_empty()));
    modules
        .filter(|name| !name.starts_with('_') && !name.contains('.'))
        .map(str::to_owned)
        .collect()
}

pub fn imported_by(outline: &Outline) -> Vec<String> {
    let modules = outline.definitions.iter().flat_map(|definition| match &definition.form {
        Form::Import { module, name: Some(name) } => {
            vec![module.clone(), format!("{module}.{name}")]
        }
        Form::Import { module, name: None } => vec![module.clone()],
        _ => Vec::new(),
    });
    modules.chain(outline.stars.iter().cloned()).collect()
}

/// Whether a file looks like a Pygame Zero program, which need not import anything.
pub fn is_pygame_zero(file: &Outline) -> bool {
    let imported = imported_by(file);
    let imports = |name: &str| imported.iter().any(|module| module.starts_with(name));
    let has_hook = file.definitions.iter().any(|definition| {
        definition.owner.is_none() && matches!(&*definition.name, "draw" | "WIDTH")
    });
    imports("pgz") || (has_hook && !imports("pygame") && !imports("tkinter"))
}
