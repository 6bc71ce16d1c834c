//! A scene as lines such as `show: triangle arc`, in a page's comment or a scene's file.

use super::{Control, LineError, PageError, Scene};
use crate::{
    base::text::{number, quote},
    model::{
        lesson::{Info, LessonEntry},
        param::{Param, Params},
        tilemap::TileMap,
        timeline::{SavedRun, TimedInput},
    },
    python,
};
use std::{fmt::Display, rc::Rc};

pub const MAX_NOTE_CHARS: usize = 5_000;
/// The most edits or timed inputs in a scene: far more than a lesson needs, and few enough to look
/// through in every frame.
const MAX_WORDS: usize = 1_000;
const FOLDED: &str = "folded";

/// One `name: words` line, with the `| ` lines under it.
pub struct Directive<'a> {
    /// The line's number, counted from 1.
    pub line: usize,
    /// The name in small ASCII letters, however it was typed.
    pub name: String,
    pub words: &'a str,
    block: String,
}

impl<'a> Directive<'a> {
    /// `first` is the number of the first line. Blank lines and `#` remarks are passed over.
    pub fn all(text: &'a str, first: usize) -> impl Iterator<Item = Self> {
        let quoted = |line: &'a str| {
            let rest = line.trim_start().strip_prefix('|')?;
            Some(rest.strip_prefix(' ').unwrap_or(rest))
        };
        let is_read =
            |(_, line): &(usize, &str)| !matches!(line.trim().chars().next(), None | Some('#'));
        let mut lines = (first..).zip(text.lines()).filter(is_read).peekable();
        std::iter::from_fn(move || {
            let (line, written) = lines.next()?;
            let (name, words) = written.split_once([':', '：']).unwrap_or((written, ""));
            let mut block = String::new();
            while let Some(more) = lines.peek().and_then(|(_, next)| quoted(next)) {
                block.extend([more, "\n"]);
                lines.next();
            }
            block.pop();
            Some(Self {
                line,
                name: number::to_ascii(name).trim().to_ascii_lowercase(),
                words: words.trim(),
                block,
            })
        })
    }

    /// The lesson that the directive's words name.
    pub fn lesson(
        &self,
        lessons: &'static [LessonEntry],
    ) -> Result<&'static LessonEntry, PageError> {
        let found = lessons.iter().find(|lesson| lesson.info.id.eq_ignore_ascii_case(self.words));
        found.ok_or_else(|| {
            let known = lessons.iter().map(|lesson| lesson.info.id).collect();
            LineError::UnknownLesson { typed: quote(self.words), known }.at(self.line)
        })
    }

    /// Checks that the directive's words are a format version from 1 to `latest`.
    pub fn check_version(&self, latest: u64) -> Result<(), PageError> {
        match self.words.parse::<u64>() {
            Ok(version) if version > latest => Err(PageError::Newer),
            Ok(1..) => Ok(()),
            _ => Err(LineError::BadVersion { typed: quote(self.words) }.at(self.line)),
        }
    }

    /// The words and the `| ` lines together, as a text may start on the directive's own line.
    pub fn text(&self) -> String {
        let parts = [self.words, &self.block].into_iter().filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join("\n")
    }
}

impl Scene {
    const DIRECTIVES: [&str; 12] = [
        "set", "show", "controls", "lock", "plot", "at", "frame", "stop", "note", "map", "code",
        "borrow",
    ];

    pub fn apply_directive(&mut self, directive: &Directive, info: &Info) -> Result<(), PageError> {
        self.apply(&directive.name, &directive.text(), info)
            .map_err(|error| error.at(directive.line))
    }

    /// Applies the directive `name: text` to this scene of the lesson `info`.
    pub fn apply(&mut self, name: &str, text: &str, info: &Info) -> Result<(), LineError> {
        match Self::DIRECTIVES[find(name, &Self::DIRECTIVES)?] {
            "note" => self.set_note(text),
            "map" => self.set_map(text, info),
            "code" | "borrow" if !python::can_be_edited(text) => {
                Err(LineError::CodeTooLarge { max_bytes: python::MAX_BYTES })
            }
            "code" => {
                self.code = python::normalise_source(text);
                Ok(())
            }
            "borrow" => {
                let (id, code) = text.split_once('\n').unwrap_or((text, ""));
                let ids: Vec<_> = info.borrows.iter().map(|lender| lender.id).collect();
                let id = ids[find(id.trim(), &ids)?];
                self.borrowed.retain(|(known, _)| *known != id);
                self.borrowed.push((id, python::normalise_source(code)));
                Ok(())
            }
            name => text.split_whitespace().try_for_each(|word| self.apply_word(name, word, info)),
        }
    }

    fn set_note(&mut self, note: &str) -> Result<(), LineError> {
        if note.chars().nth(MAX_NOTE_CHARS).is_some() {
            return Err(LineError::NoteTooLong { max_chars: MAX_NOTE_CHARS });
        }
        self.note = note.to_owned();
        Ok(())
    }

    fn set_map(&mut self, rows: &str, info: &Info) -> Result<(), LineError> {
        if info.map_support.is_none() {
            return Err(LineError::TakesNoMap { lesson: info.id });
        }
        let read = TileMap::read(rows).map_err(LineError::Map)?;
        self.map = Some(Rc::new(read.map));
        Ok(())
    }

    fn apply_word(&mut self, name: &str, word: &str, info: &Info) -> Result<(), LineError> {
        let frames = || {
            let frames = word.parse().ok().filter(|frames| *frames <= SavedRun::MAX_FRAMES);
            frames.ok_or_else(|| LineError::BadFrames {
                typed: quote(word),
                max: SavedRun::MAX_FRAMES,
            })
        };
        let keys = || info.params.iter().map(Param::key).collect::<Vec<_>>();
        match (name, word) {
            ("set", _) => {
                let edit = Params::defaults(info.params).parse_assignment(word);
                self.edits.push(edit.map_err(LineError::Param)?);
            }
            ("show", "all") => self.layers = info.layers.to_vec(),
            ("show", _) => add(&mut self.layers, info.layers[find(word, info.layers)?]),
            ("controls", "all") => self.controls = Control::all(info).collect(),
            ("controls", _) => {
                let all: Vec<_> = Control::all(info).collect();
                let names: Vec<_> = all.iter().map(|control| control.name()).collect();
                add(&mut self.controls, all[find(word, &names)?]);
            }
            ("lock", "all") => self.locked = keys(),
            ("lock", _) => add(&mut self.locked, keys()[find(word, &keys())?]),
            ("plot", FOLDED) => self.folds_plot = true,
            ("plot", _) => self.plot = find(word, info.plots)?,
            ("at", _) => {
                let timed_input = [TimedInput::parse(word, info).map_err(LineError::TimedInput)?];
                self.edits.extend(TimedInput::edits(&timed_input, 0));
                self.timed_inputs.extend(timed_input);
            }
            ("frame", _) => self.frame = frames()?,
            _ => self.stop = Some(frames()?),
        }
        if self.edits.len().max(self.timed_inputs.len()) > MAX_WORDS {
            return Err(LineError::TooManyWords { max: MAX_WORDS });
        }
        Ok(())
    }

    /// The lines that [`Self::apply_directive`] makes this scene from.
    pub fn directives(&self, info: &Info) -> String {
        let controls: Vec<_> = self.controls.iter().map(|control| control.name()).collect();
        let plot = [info.plots[self.plot]].into_iter().chain(self.folds_plot.then_some(FOLDED));
        let frame = Some(self.frame).filter(|frame| *frame > 0);
        [
            listed("set", &self.edits),
            listed("show", &self.layers),
            listed("controls", &controls),
            listed("lock", &self.locked),
            listed("plot", &plot.collect::<Vec<_>>()),
            listed("at", &self.timed_inputs),
            listed("frame", frame.as_slice()),
            listed("stop", self.stop.as_slice()),
            block("note", &self.note),
            self.map.as_ref().map(|map| block("map", &map.write())).unwrap_or_default(),
            block("code", self.code.strip_suffix('\n').unwrap_or(&self.code)),
            self.borrowed
                .iter()
                .map(|(id, code)| {
                    block("borrow", code.trim_end()).replacen(':', &format!(": {id}"), 1)
                })
                .collect(),
        ]
        .concat()
    }
}

/// The index of `word` in `names`, in any case.
pub(super) fn find(word: &str, names: &[&str]) -> Result<usize, LineError> {
    let index = names.iter().position(|name| name.eq_ignore_ascii_case(word));
    index.ok_or_else(|| LineError::unknown_name(word, names))
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

fn listed(name: &str, words: &[impl Display]) -> String {
    let line = |words: &[_]| {
        let words: Vec<_> = words.iter().map(ToString::to_string).collect();
        format!("{name}: {}\n", words.join(" "))
    };
    words.chunks(8).map(line).collect()
}

fn block(name: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let lines = text.split('\n').map(|line| format!("| {line}\n"));
    [format!("{name}:\n")].into_iter().chain(lines).collect()
}
