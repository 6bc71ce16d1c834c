//! Mistakes that a library notices, though the program goes on. The studio shows them as advice.

use super::Place;
use crate::{
    python::{
        data::{Object, Value},
        machine::Machine,
    },
    studio::project::Project,
};

#[derive(Clone, Debug, PartialEq)]
pub enum WarningKind {
    /// Pygame Zero found a name that is nearly that of a hook or a setting.
    Misspelt { name: String, meant: String },
    /// A tkinter widget of this class has never been put in its window.
    Unplaced { class: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub kind: WarningKind,
    pub file: String,
    pub line: u32,
}

fn words(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Whether a source has a call that would lay out the widget which `before` assigns to.
fn may_be_placed_later(project: &Project, before: &str) -> bool {
    // With no assignment, the widget is of a subclass that calls `__init__`.
    let name = before.split_once('=').and_then(|(target, _)| words(target).next_back());
    let calls = ["pack", "grid", "place"].map(|how| format!("{}.{how}(", name.unwrap_or("self")));
    let lines = project.sources().flat_map(|(_, source)| source.lines());
    let mut code = lines.filter(|line| !line.trim_start().starts_with('#'));
    code.any(|line| calls.iter().any(|call| line.contains(call)))
}

impl Warning {
    /// The warning is at the line that defines `name`, or else at the top of the main file.
    pub(super) fn misspelt(project: &Project, name: &str, meant: &str) -> Self {
        let defines = |line: &str| {
            let head = line.split_once(['(', '=']).map_or("", |(head, _)| head);
            !head.contains('#') && words(head).any(|word| word == name)
        };
        let is_top_level = |line: &str| !line.starts_with(char::is_whitespace);
        let main = project.source(project.main()).map(|source| (project.main(), source));
        let found = main.into_iter().chain(project.sources()).find_map(|(path, source)| {
            Some((path, source.lines().position(|line| is_top_level(line) && defines(line))?))
        });
        let (file, index) = found.unwrap_or((project.main(), 0));
        let kind = WarningKind::Misspelt { name: name.to_owned(), meant: meant.to_owned() };
        Self { kind, file: file.to_owned(), line: index as u32 + 1 }
    }

    /// `place` is from `_host.own_place`. A game may keep its canvas back while a title screen shows,
    /// so there is no warning if the window has something else and the code can still place it.
    pub(super) fn unplaced(
        machine: &Machine,
        project: &Project,
        place: Value,
        class: &str,
        is_window_empty: bool,
    ) -> Option<Self> {
        let &[code, pc] = machine.as_sequence(place)? else { return None };
        let Object::Code(code) = machine.heap.get(code)? else { return None };
        let span = code.places.get(usize::try_from(pc.as_small()?).ok()?)?.span();
        let before = code.file.text.get(..span.start)?.rsplit('\n').next()?;
        let Place { file, line, .. } = Place::in_file(&code.file, span);
        (is_window_empty || !may_be_placed_later(project, before)).then(|| Self {
            kind: WarningKind::Unplaced { class: class.to_owned() },
            file,
            line,
        })
    }
}
