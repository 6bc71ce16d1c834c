//! The Python of a standalone program, before it is translated and given a window.

use crate::{
    base::{
        quantity::{Value, Values},
        text::Lang,
    },
    model::{
        lesson::{Frame, Info, LessonEntry},
        param::Params,
    },
    python::{self, Code, literal},
};
use std::rc::Rc;

/// A rule that a program calls.
pub struct ProgramRule {
    code: Rc<Code>,
    /// The name that `game.py` calls it by.
    called: String,
    /// The comment above it. A program with one rule needs none.
    heading: Option<String>,
}

impl ProgramRule {
    /// The lesson's own rule, which is `code`, and then those that it borrows.
    pub fn all(lesson: &LessonEntry, code: &Rc<Code>, frame: &Frame, lang: Lang) -> Vec<Self> {
        let lenders = lesson.info.borrows;
        let borrowed = |lender: &&'static Info| {
            let own = frame.running_borrowed_code().find(|(id, _)| *id == lender.id);
            let listing = || {
                let listing = lender.rule.listing(&Params::defaults(lender.params));
                lender.rule.compile(&listing).expect("a lesson's listing runs")
            };
            // The rules of `circles` and `boxes` are both named `hit`.
            let name = lender.rule.signature.name;
            let is_shared =
                lenders.iter().filter(|other| other.rule.signature.name == name).count() > 1;
            let heading = if own.is_some() { "program-own-rule" } else { "program-rule" };
            Self {
                code: own.map_or_else(listing, |(_, code)| Rc::clone(code)),
                called: if is_shared { format!("{}_{name}", lender.id) } else { name.to_owned() },
                heading: Some(lang.format(heading, &[("lesson", lender.id)])),
            }
        };
        let own =
            Self { code: Rc::clone(code), called: code.signature.name.to_owned(), heading: None };
        [own].into_iter().chain(lenders.iter().map(borrowed)).collect()
    }
}

/// The lesson's `game.py` with the values of `start`, and a function that goes back to them.
pub fn game_source(lesson: &LessonEntry, start: &Frame, lang: Lang) -> String {
    let (game, values) = (lesson.info.rule.file("game.py"), start.values(lang));
    let lines: String = game.lines().map(|line| with_value(line, &values) + "\n").collect();
    let (heading, restarting) = (lang.text("program-game"), lang.text("program-start"));
    format!("# {heading}\n{lines}\n\n# {restarting}\n{}", restart_function(game))
}

/// A line such as `speed = 3`, at the left edge, takes the value that has its name.
fn with_value(line: &str, values: &Values) -> String {
    match line.split_once(" = ").and_then(|(key, _)| values.get(key)) {
        Some((quantity, Value::Number(number))) => format!("{} = {}", quantity.key, number + 0.0),
        Some((quantity, value)) => format!("{} = {}", quantity.key, literal(value)),
        None => line.to_owned(),
    }
}

/// Writes `restart()`, for the variables that `game` lists in its `global` statements.
fn restart_function(game: &str) -> String {
    let lists = game.lines().filter_map(|line| line.trim_start().strip_prefix("global "));
    let mut names = Vec::new();
    for name in lists.flat_map(|list| list.split(", ")) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let kept: String = names.iter().map(|name| format!("first_{name} = {name}\n")).collect();
    let listed: String =
        names.chunks(6).map(|some| format!("    global {}\n", some.join(", "))).collect();
    let restored: String =
        names.iter().map(|name| format!("    {name} = first_{name}\n")).collect();
    format!("{kept}\n\ndef restart():\n{listed}{restored}")
}

/// Puts the rules and the `game` in one file, with no name that clashes there or in `window`.
/// Returns the `__future__` imports apart, as Python takes those only at the very top.
pub fn joined_source(
    rules: &[ProgramRule],
    game: &str,
    window: &str,
    lang: Lang,
) -> (String, String) {
    let named: Vec<_> = rules.iter().map(|rule| (&*rule.code, rule.called.clone())).collect();
    let parts = python::join(&named, game, window);
    let mut imports = Vec::from_iter(game.contains("math.").then_some("import math"));
    let mut sections = Vec::new();
    for (rule, part) in rules.iter().zip(&parts) {
        let (moved, kept): (Vec<_>, Vec<_>) =
            part.source.lines().partition(|line| goes_first(line));
        imports.extend(moved);
        let changes: Vec<_> =
            part.renamed.iter().map(|(old, new)| format!("{old} → {new}")).collect();
        let renamed = (!changes.is_empty())
            .then(|| lang.format("program-renamed", &[("names", &changes.join(", "))]));
        let comments: String =
            rule.heading.iter().chain(&renamed).map(|comment| format!("# {comment}\n")).collect();
        sections.push(comments + kept.join("\n").trim());
    }
    imports.sort_unstable();
    imports.dedup();
    let (future, imports): (Vec<_>, Vec<_>) =
        imports.into_iter().partition(|line| line.contains("__future__"));
    let as_lines =
        |lines: Vec<&str>| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
    let gap = if imports.is_empty() { "" } else { "\n\n" };
    (as_lines(future), format!("{}{gap}{}\n\n\n{game}", as_lines(imports), sections.join("\n\n\n")))
}

/// Whether `line` is an import that belongs above all the rules. Further down, a `*` would replace
/// an earlier rule's names.
fn goes_first(line: &str) -> bool {
    let code = line.split('#').next().unwrap_or_default().trim_end();
    let is_future = code.starts_with("from __future__ ") && !code.contains([';', '(', '\\']);
    is_future || matches!(code, "import math" | "from math import *")
}
