//! The programs that a student can begin from, in `assets/starters`.

use super::project::{Project, built_in::STARTERS};
use crate::base::text::Lang;
use include_dir::Dir;

/// A starter, by its folder's name. That also gives the messages `starter-NAME` and its `.note`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Starter(pub &'static str);

impl Starter {
    pub const BLANK: Self = Self("blank");
    /// From the simplest to the longest.
    pub const GAMES: [Self; 6] = [
        Self("hits"),
        Self("chaser"),
        Self("breakout"),
        Self("shooter"),
        Self("bird"),
        Self("platformer"),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::BLANK].into_iter().chain(Self::GAMES)
    }

    /// A small picture of a game, as a PNG file.
    pub fn preview(self) -> Option<&'static [u8]> {
        Some(STARTERS.get_file(format!("{}.png", self.0))?.contents())
    }

    /// The blank one has no name, and so is called "My program" in whichever language.
    pub fn project(self, lang: Lang) -> Project {
        let folder = STARTERS.get_dir(self.0).expect("a starter has its folder");
        let main = STARTERS.get_file(format!("{}/main.py", self.0));
        let source = main.and_then(|file| file.contents_utf8()).expect("a starter has a source");
        let name = (self != Self::BLANK).then(|| lang.text(&format!("starter-{}", self.0)));
        let source = with_comments_in(source, lang);
        let mut project = Project::new(&name.unwrap_or_default(), "main.py", source.as_bytes())
            .expect("a starter is within the limits");
        for file in folder.dirs().flat_map(Dir::files) {
            let path = &file.path().to_string_lossy()[self.0.len() + 1..];
            project.insert(path, file.contents()).expect("a starter is within the limits");
        }
        project
    }
}

/// A starter has each comment twice, after `# en:` and `# ja:`.
fn with_comments_in(source: &str, lang: Lang) -> String {
    let (own, other) = match lang {
        Lang::En => ("# en:", "# ja:"),
        Lang::Ja => ("# ja:", "# en:"),
    };
    let lines = source.lines().filter(|line| !line.trim_start().starts_with(other));
    lines.map(|line| line.replacen(own, "#", 1) + "\n").collect()
}
