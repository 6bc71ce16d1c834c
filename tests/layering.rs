//! The table of modules in `docs/architecture.md`.

use std::{fs, path::Path};

/// A module may use only those before it, which also rules out cycles.
const ORDER: [&str; 25] = [
    "math", "text", "quantity", "script", "picture", "param", "sound", "tilemap", "figure",
    "lesson", "timeline", "page", "lab", "practice", "lessons", "address", "share", "glossary",
    "style", "export", "progress", "report", "platform", "ui", "cli",
];

/// The code under `path`, without comments or tests.
fn code(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect()
    } else {
        let source = fs::read_to_string(path).unwrap();
        let lines = source.split("mod tests {").next().unwrap().lines();
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    }
}

/// The first name of each path that begins at `crate::`, those in braces included.
fn modules_used(code: &str) -> Vec<String> {
    let mut used = Vec::new();
    for path in code.split("crate::").skip(1) {
        let (mut depth, mut name) = (0, Some(String::new()));
        for c in path.chars().filter(|c| !c.is_whitespace()) {
            if c.is_alphanumeric() || c == '_' {
                name.iter_mut().for_each(|name| name.push(c));
                continue;
            }
            used.extend(name.take().filter(|name| !name.is_empty()));
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => name = Some(String::new()),
                _ => {}
            }
        }
    }
    used
}

#[test]
fn imports_go_one_way_and_only_the_window_knows_egui() {
    assert_eq!(modules_used("use crate::{a::{x, y}, b}; crate::c::f(d, e)"), ["a", "b", "c"]);
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(
        fs::read_dir(&src).unwrap().count(),
        ORDER.len() + ["lib.rs", "main.rs", "testing.rs"].len()
    );
    for (place, module) in ORDER.into_iter().enumerate() {
        let code = code(&src.join(module));
        for used in modules_used(&code) {
            assert!(ORDER[..=place].contains(&used.as_str()), "{module} uses {used}");
        }
        if !["platform", "ui", "cli"].contains(&module) {
            for outside in ["egui", "eframe", "std::fs", "std::time"] {
                assert!(!code.contains(outside), "{module} names {outside}");
            }
        }
    }
}
