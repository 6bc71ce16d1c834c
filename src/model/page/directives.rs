//! A scene as lines such as `show: triangle arc`, in a page's comment or a scene's file.

use super::{Control, Scene};
use crate::{
    base::text::{self, Lang, quote},
    model::{
        lesson::{Info, LessonEntry},
        param::{Param, Params},
        tilemap::TileMap,
        timeline::{Script, TimedInput},
    },
    python,
};
use std::{fmt::Display, rc::Rc};

pub const MAX_NOTE_CHARS: usize = 5_000;
/// Far more than any lesson has names, and few enough to look through in every frame.
const MAX_WORDS: usize = 1_000;
const FOLDED: &str = "folded";

/// One `name: words` line, with the `| ` lines under it.
pub struct Directive<'a> {
    /// From 1.
    pub line: usize,
    pub name: &'a str,
    pub words: &'a str,
    block: String,
}

/// Says where `problem` is.
pub fn at_line(lang: Lang, line: usize, problem: &str) -> String {
    lang.format("page-error", &[("line", &line.to_string()), ("problem", problem)])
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
            Some(Self { line, name: name.trim(), words: words.trim(), block })
        })
    }

    pub fn refuse(&self, lang: Lang, problem: &str) -> String {
        at_line(lang, self.line, problem)
    }

    /// The lesson that its words name.
    pub fn lesson(
        &self,
        lessons: &'static [LessonEntry],
        lang: Lang,
    ) -> Result<&'static LessonEntry, String> {
        lessons.iter().find(|lesson| lesson.info.id.eq_ignore_ascii_case(self.words)).ok_or_else(
            || {
                let ids: Vec<_> = lessons.iter().map(|lesson| lesson.info.id).collect();
                self.refuse(lang, &text::unknown(lang, "unknown-lesson", self.words, &ids))
            },
        )
    }

    /// Checks that its words are the version of a format that this Ugoki reads.
    pub fn version(&self, known: u64, lang: Lang) -> Result<(), String> {
        match self.words.parse::<u64>() {
            Ok(version) if version > known => Err(lang.text("import-newer").into_owned()),
            Ok(1..) => Ok(()),
            _ => {
                Err(self
                    .refuse(lang, &lang.format("bad-version", &[("typed", &quote(self.words))])))
            }
        }
    }

    /// A text may start on the direction's own line.
    fn text(&self) -> String {
        let parts = [self.words, &self.block].into_iter().filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join("\n")
    }
}

impl Scene {
    pub const DIRECTIVES: [&str; 12] = [
        "set", "show", "controls", "lock", "plot", "at", "frame", "stop", "note", "map", "code",
        "borrow",
    ];

    pub fn apply_directive(
        &mut self,
        directive: &Directive,
        info: &Info,
        lang: Lang,
    ) -> Result<(), String> {
        self.apply(directive.name, &directive.text(), info, lang)
            .map_err(|problem| directive.refuse(lang, &problem))
    }

    pub fn apply(&mut self, name: &str, text: &str, info: &Info, lang: Lang) -> Result<(), String> {
        match Self::DIRECTIVES[find(name, &Self::DIRECTIVES, lang)?] {
            "note" => self.take_note(text, lang),
            "map" => self.take_map(text, info, lang),
            "code" | "borrow" if !python::can_be_edited(text) => {
                Err(text::too_large(lang, python::MAX_BYTES))
            }
            "code" => {
                self.code = python::tidied(text);
                Ok(())
            }
            "borrow" => {
                let (id, code) = text.split_once('\n').unwrap_or((text, ""));
                let ids: Vec<_> = info.borrows.iter().map(|lender| lender.id).collect();
                let id = ids[find(id.trim(), &ids, lang)?];
                self.borrowed.retain(|(known, _)| *known != id);
                self.borrowed.push((id, python::tidied(code)));
                Ok(())
            }
            name => text.split_whitespace().try_for_each(|word| self.take(name, word, info, lang)),
        }
    }

    fn take_note(&mut self, note: &str, lang: Lang) -> Result<(), String> {
        if note.chars().nth(MAX_NOTE_CHARS).is_some() {
            return Err(lang.format("text-too-long", &[("limit", &MAX_NOTE_CHARS.to_string())]));
        }
        self.note = note.to_owned();
        Ok(())
    }

    fn take_map(&mut self, rows: &str, info: &Info, lang: Lang) -> Result<(), String> {
        if info.mapped.is_none() {
            return Err(lang.format("has-no-map", &[("lesson", info.id)]));
        }
        let read = TileMap::read(rows)
            .map_err(|error| lang.format("in-the-map", &[("cause", &error.message(lang))]))?;
        self.map = Some(Rc::new(read.map));
        Ok(())
    }

    fn take(&mut self, name: &str, word: &str, info: &Info, lang: Lang) -> Result<(), String> {
        let frames = || {
            let frames = word.parse().ok().filter(|frames| *frames <= Script::MAX_FRAMES);
            let most = Script::MAX_FRAMES.to_string();
            frames.ok_or_else(|| {
                lang.format("page-frames", &[("typed", &quote(word)), ("most", &most)])
            })
        };
        let keys = || info.params.iter().map(Param::key).collect::<Vec<_>>();
        match (name, word) {
            ("set", _) => {
                let edit = Params::defaults(info.params).parse_assignment(word);
                self.edits.push(edit.map_err(|error| error.message(lang))?);
            }
            ("show", "all") => self.layers = info.layers.to_vec(),
            ("show", _) => add(&mut self.layers, info.layers[find(word, info.layers, lang)?]),
            ("controls", "all") => self.controls = Control::all(info).collect(),
            ("controls", _) => {
                let all: Vec<_> = Control::all(info).collect();
                let names: Vec<_> = all.iter().map(|control| control.name()).collect();
                add(&mut self.controls, all[find(word, &names, lang)?]);
            }
            ("lock", "all") => self.locked = keys(),
            ("lock", _) => add(&mut self.locked, keys()[find(word, &keys(), lang)?]),
            ("plot", FOLDED) => self.folds_plot = true,
            ("plot", _) => self.plot = find(word, info.plots, lang)?,
            ("at", _) => {
                let timed_input =
                    [TimedInput::parse(word, info).map_err(|error| error.message(lang))?];
                self.edits.extend(TimedInput::edits(&timed_input, 0));
                self.timed_inputs.extend(timed_input);
            }
            ("frame", _) => self.frame = frames()?,
            _ => self.stop = Some(frames()?),
        }
        if self.edits.len().max(self.timed_inputs.len()) > MAX_WORDS {
            return Err(lang.format("too-many-words", &[("limit", &MAX_WORDS.to_string())]));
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

fn find(word: &str, names: &[&str], lang: Lang) -> Result<usize, String> {
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(word));
    place.ok_or_else(|| text::unknown(lang, "unknown-name", word, names))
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
