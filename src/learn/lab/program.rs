//! A whole small program: the rules, the lesson's `game.py` with the sliders' values, and a few lines
//! that give it a window.

use super::program_source::{ProgramRule, game_source, joined_source};
use crate::{
    base::{quantity::Key, text::Lang},
    lessons,
    model::{
        lesson::{Frame, LessonEntry, MapSupport},
        param::{Param, Params},
        tilemap::TileMap,
        timeline::Timeline,
    },
    python::{Code, Notation, PythonError, print_program},
};
use std::rc::Rc;

/// What each of the files in `assets/programs/` gives a game, with values of the right types.
const SUPPLIED: &str = include_str!("../../../assets/programs/supplied.py");
/// A game has this in place of the map's rows, which are far too many to translate quickly.
const ROWS: &str = r#""MAP", "MAP""#;

/// Why a program cannot be written.
#[derive(Debug)]
pub struct ProgramError {
    /// The lesson that the code was borrowed from, unless it is the open lesson's own.
    pub lender: Option<Key>,
    /// The Python that `error` points into.
    pub source: String,
    pub error: Box<PythonError>,
}

impl ProgramError {
    pub fn message(&self, program: Program, lang: Lang) -> String {
        let name = lang.text(&format!("program-{}", program.name()));
        let problem = self.error.message_with_position(&self.source, lang);
        let message =
            if self.lender.is_some() { "program-cannot-borrow" } else { "program-cannot" };
        let lesson = &lessons::topic(self.lender.unwrap_or_default(), lang);
        lang.format(message, &[("program", &name), ("lesson", lesson), ("problem", &problem)])
    }
}

/// The kinds of program that a student can take away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Tkinter,
    Pygame,
    Html,
    Processing,
}

impl Program {
    /// Each name also gives the messages `program-<name>` and `program-<name>-how`.
    pub const ALL: [(&str, Self); 4] = [
        ("tkinter", Self::Tkinter),
        ("pygame", Self::Pygame),
        ("html", Self::Html),
        ("processing", Self::Processing),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub fn notation(self) -> Notation {
        match self {
            Self::Tkinter | Self::Pygame => Notation::Python,
            Self::Html => Notation::JavaScript,
            Self::Processing => Notation::Processing,
        }
    }

    /// The name is never `pygame.py`, which would import itself.
    pub fn file_name(self, lesson: &LessonEntry) -> String {
        let ending = match self {
            Self::Tkinter => "_tkinter.py",
            Self::Pygame => "_pygame.py",
            Self::Html => "_game.html",
            Self::Processing => "_game.pde",
        };
        // Processing makes a class of a sketch's name, so it refuses a hyphen.
        let id = if self == Self::Processing {
            &lesson.info.id.replace('-', "_")
        } else {
            lesson.info.id
        };
        format!("{id}{ending}")
    }

    fn template(self) -> &'static str {
        match self {
            Self::Tkinter => include_str!("../../../assets/programs/with_tkinter.py"),
            Self::Pygame => include_str!("../../../assets/programs/with_pygame.py"),
            Self::Html => include_str!("../../../assets/programs/page.html"),
            Self::Processing => include_str!("../../../assets/programs/sketch.pde"),
        }
    }

    /// Checks that the student's code, for this lesson and for those that it borrows from, can be
    /// said in this program's language.
    pub fn check(self, code: &Code, frame: &Frame) -> Result<(), ProgramError> {
        let borrowed = frame.running_borrowed_code().map(|(id, code)| (Some(*id), &**code));
        for (lender, code) in [(None, code)].into_iter().chain(borrowed) {
            if let Err(error) = code.print(self.notation()) {
                return Err(ProgramError { lender, source: code.source.clone(), error });
            }
        }
        Ok(())
    }

    /// Says which of the settings in `params` are changed, and mean nothing to a program.
    pub fn left_out(lesson: &LessonEntry, params: &Params, lang: Lang) -> Option<String> {
        let (info, defaults) = (lesson.info, Params::defaults(lesson.info.params));
        let game = format!("\n{}", info.rule.file("game.py"));
        let is_carried = |param: &&Param| {
            let is_level =
                matches!(param, Param::Choice { names, .. } if names[0] == MapSupport::OWN_LEVEL);
            let is_in_game = game.contains(&format!("\n{} = ", param.key()));
            is_level || is_in_game || info.rule.switches.contains(&param.key())
        };
        let keys = info.params.iter().filter(|param| !is_carried(param)).map(Param::key);
        let changed = keys.filter(|key| params.current(key) != defaults.current(key));
        let changed: Vec<_> = changed.map(|key| format!("`{}`", params.current(key))).collect();
        (!changed.is_empty())
            .then(|| lang.format("program-left-out", &[("settings", &changed.join(", "))]))
    }

    /// Writes the whole program. It begins where the run began, under the settings of the shown frame.
    pub fn write(
        self,
        lesson: &LessonEntry,
        code: &Rc<Code>,
        timeline: &Timeline,
        lang: Lang,
    ) -> Result<String, ProgramError> {
        let how = lang.text(&format!("program-{}-how", self.name()));
        self.write_with(Some(&how), lesson, code, timeline, lang)
    }

    /// Writes the pygame program without the line on installing pygame, which the studio does not need.
    pub fn write_for_studio(
        lesson: &LessonEntry,
        code: &Rc<Code>,
        timeline: &Timeline,
        lang: Lang,
    ) -> Result<String, ProgramError> {
        Self::Pygame.write_with(None, lesson, code, timeline, lang)
    }

    fn write_with(
        self,
        how_to_run: Option<&str>,
        lesson: &LessonEntry,
        code: &Rc<Code>,
        timeline: &Timeline,
        lang: Lang,
    ) -> Result<String, ProgramError> {
        let start = timeline.start();
        self.check(code, &start)?;
        let game = game_source(lesson, &start, lang);
        let rules = ProgramRule::all(lesson, code, &start, lang);
        let (future_imports, source) = joined_source(&rules, &game, self.template(), lang);
        let mut printed = match print_program(&source, SUPPLIED, self.notation()) {
            Ok(printed) => printed,
            Err(error) => {
                return Err(ProgramError { lender: None, source: source + "\n" + SUPPLIED, error });
            }
        };
        if let (Some(map), Some(start)) = (start.map(), printed.rfind(ROWS)) {
            printed.replace_range(start..start + ROWS.len(), &rows(map));
        }

        let left_out = Self::left_out(lesson, start.params(), lang);
        let how: Vec<_> = [how_to_run, left_out.as_deref()].into_iter().flatten().collect();
        let controls = [&*lesson.text(lang, "program-controls"), &*lang.text("program-restart")];
        let fillings = [
            ("TITLE", lesson.info.id.to_owned()),
            ("LANG", lang.code().to_owned()),
            ("WINDOW", lang.text("program-window").into()),
            ("HOW_TO_RUN", lang.sentences(&how).replace('`', "")),
            ("CONTROLS", lang.sentences(&controls)),
            ("BUTTONS", buttons(&game, lang)),
        ];
        let filled = |part: &str| {
            fillings.iter().fold(part.to_owned(), |part, (place, text)| part.replace(place, text))
        };
        let (before, after) =
            self.template().split_once("PROGRAM\n").expect("a template has a place for it");
        let first = if self.notation() == Notation::Python { &future_imports } else { "" };
        let before =
            if how.is_empty() { before.trim_start_matches("# HOW_TO_RUN\n") } else { before };
        let before = filled(before.trim_end_matches(['#', '/', ' ']));
        Ok(format!("{first}{before}{printed}{}", filled(after)))
    }
}

/// The web page's buttons, one for each key that `game` reads.
fn buttons(game: &str, lang: Lang) -> String {
    let all = [
        ("is_held(", "arrowleft", "←".into()),
        ("is_held(", "arrowright", "→".into()),
        ("restart(", "r", lang.text("program-restart-button")),
        ("jump_pressed(", " ", lang.text("program-jump-button")),
    ];
    let used = all.into_iter().filter(|(call, ..)| game.contains(call));
    let button =
        |(_, key, label)| format!(r#"  <button value="{key}" tabindex="-1">{label}</button>"#);
    used.map(button).collect::<Vec<_>>().join("\n")
}

fn rows(map: &TileMap) -> String {
    map.write().lines().map(|row| format!("\n    \"{row}\",")).collect::<String>() + "\n"
}
