//! A whole small program: the rule, the lesson's `game.py` with the sliders' values, and a few lines
//! that give it a window.

use crate::{
    base::{
        quantity::{Value, Values},
        text::Lang,
    },
    model::{
        lesson::{Frame, LessonEntry},
        tilemap::TileMap,
    },
    python::{Code, Notation, PythonError, literal, print_program},
};

/// What each of the files in `assets/programs/` gives a game, with values of the right types.
const SUPPLIED: &str = include_str!("../../../assets/programs/supplied.py");
/// A game has this in place of the map's rows, which may be more than the evaluator allows in a statement.
const ROWS: &str = r#""MAP", "MAP""#;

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

    /// Writes the whole program, which starts from the values in `frame`.
    pub fn write(
        self,
        lesson: &LessonEntry,
        code: &Code,
        frame: &Frame,
        lang: Lang,
    ) -> Result<String, Box<PythonError>> {
        code.print(self.notation())?;
        let values = frame.values(lang);
        let game: String = lesson
            .info
            .rule
            .file("game.py")
            .lines()
            .map(|line| with_value(line, &values) + "\n")
            .collect();
        let has_import = code.source.lines().any(|line| line.trim_end() == "import math");
        let import = if game.contains("math.") && !has_import { "import math\n" } else { "" };
        let source = format!(
            "{}\n\n\n# {}\n{import}{game}",
            code.source.trim_end(),
            lang.text("program-game")
        );
        let mut printed = print_program(&source, SUPPLIED, self.notation())?;
        if let (Some(map), Some(start)) = (frame.map(), printed.rfind(ROWS)) {
            printed.replace_range(start..start + ROWS.len(), &rows(map));
        }
        let (before, after) =
            self.template().split_once("PROGRAM\n").expect("a template has a place for it");
        let how = [
            lang.text(&format!("program-{}-how", self.name())),
            lesson.text(lang, "program-controls"),
        ];
        let filled = |part: &str| {
            let part = part
                .replace("HOW_TO_RUN", &how[0].replace('`', ""))
                .replace("CONTROLS", &how[1])
                .replace("LANG", lang.code());
            part.replace("TITLE", lesson.info.id).replace("WINDOW", &lang.text("program-window"))
        };
        Ok(format!(
            "{}{printed}{}",
            filled(before.trim_end_matches(['#', '/', ' '])),
            filled(after)
        ))
    }
}

/// A line such as `speed = 3`, at the left edge, takes the value that has its name.
fn with_value(line: &str, values: &Values) -> String {
    match line.split_once(" = ").and_then(|(key, _)| values.get(key)) {
        Some((quantity, Value::Number(number))) => format!("{} = {}", quantity.key, number + 0.0),
        Some((quantity, value)) => format!("{} = {}", quantity.key, literal(value)),
        None => line.to_owned(),
    }
}

fn rows(map: &TileMap) -> String {
    map.write().lines().map(|row| format!("\n    \"{row}\",")).collect::<String>() + "\n"
}
