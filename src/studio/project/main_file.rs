//! Chooses the source that a person would run.

use super::{Project, mentions::Mentions, path};
use std::{cmp::Reverse, collections::BTreeSet};

/// Names that say that a file is to be run, the clearest first.
const USUAL_NAMES: [&str; 7] = ["main", "__main__", "game", "run", "play", "start", "app"];

/// Returns `None` if the project has no source.
pub fn choose(project: &Project) -> Option<&str> {
    let sources: Vec<_> =
        project.sources().map(|(path, text)| (path, text.len(), Mentions::of(text))).collect();
    let mut imported = BTreeSet::new();
    for (path, _, mentions) in &sources {
        let modules = mentions.imports.iter().chain(&mentions.members);
        let names = modules.filter_map(|module| module.rsplit('.').next());
        imported.extend(names.filter(|name| *name != path::stem(path)));
    }
    let with_library: BTreeSet<_> = sources
        .iter()
        .filter(|(_, _, mentions)| mentions.library().is_some())
        .map(|(path, ..)| path::stem(path))
        .collect();

    let best = sources.iter().max_by_key(|(path, size, mentions)| {
        let stem = path::stem(path);
        let is_tool = matches!(stem, "setup" | "__init__" | "conf" | "conftest")
            || path.split('/').any(|name| name.starts_with("test_") || name == "tests");
        let starts_window = mentions.needs_pgzrun()
            || ["set_mode", "mainloop", "Tk", "go"].into_iter().any(|name| mentions.has_name(name));
        let mut own_modules = mentions.imports.iter().flat_map(|module| module.split('.'));
        let is_game = starts_window || own_modules.any(|name| with_library.contains(name));
        let usual = USUAL_NAMES.iter().position(|name| name.eq_ignore_ascii_case(stem));
        (
            !is_tool,
            usual == Some(0) && !path.contains('/'),
            is_game,
            !imported.contains(stem),
            Reverse(path.matches('/').count()),
            Reverse(usual.unwrap_or(USUAL_NAMES.len())),
            stem.eq_ignore_ascii_case(&project.name),
            starts_window || mentions.strings.contains(&"__main__"),
            // A book's folder holds each stage of one game, and the longest is the finished one.
            *size,
        )
    });
    best.map(|(path, ..)| *path)
}
