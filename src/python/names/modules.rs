//! Finds the source of a module, in the project or in the library.

use super::outline::{Form, Outline};
use include_dir::{Dir, include_dir};

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/python");
const FOLDERS: [&str; 3] = ["std", "games", "stubs"];

/// The module whose names a Pygame Zero program has without importing them.
pub const PYGAME_ZERO: &str = "pgzero.builtins";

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
    let sources = |path: &str| {
        let file =
            FOLDERS.iter().find_map(|folder| LIBRARY.get_file(format!("{folder}/{path}")))?;
        file.contents_utf8().map(str::to_owned)
    };
    let outline = read(name, "py", &sources).or_else(|| read(name, "pyi", &sources))?;
    Some(Outline { is_library: true, ..outline })
}

/// The library's modules in `package`, or at the top if that is empty.
pub fn in_library(package: &str) -> Vec<String> {
    let folders = FOLDERS.iter().filter_map(|folder| {
        LIBRARY.get_dir(format!("{folder}/{}", package.replace('.', "/")).trim_end_matches('/'))
    });
    let paths = folders.flat_map(Dir::entries).map(|entry| entry.path());
    let names = paths
        .filter(|path| path.extension().is_none_or(|ending| ending != "typed"))
        .filter_map(|path| path.file_stem()?.to_str());
    names.filter(|name| !name.starts_with('_')).map(str::to_owned).collect()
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
