//! The lessons that are only a folder of pages and Python, as a teacher can write one.

use super::address;
use crate::{
    base::text::Lang,
    model::{
        lesson::StepId,
        page::{Page, PageError},
    },
};
use include_dir::{Dir, include_dir};

/// A lesson's page is the first of these, or else one or both of the others, in the order of `Lang::ALL`.
pub const PAGE_FILES: [&str; 3] = ["lesson.md", "lesson.en.md", "lesson.ja.md"];

#[derive(Debug, PartialEq)]
pub struct StudioLesson {
    pub id: &'static str,
    /// The ids of the lessons that its page takes as known.
    pub needs: &'static [&'static str],
    folder: Dir<'static>,
}

pub static ALL: [StudioLesson; 2] = [
    StudioLesson {
        id: "python",
        needs: &[],
        folder: include_dir!("$CARGO_MANIFEST_DIR/lessons/python"),
    },
    StudioLesson {
        id: "many",
        needs: &["python"],
        folder: include_dir!("$CARGO_MANIFEST_DIR/lessons/many"),
    },
];

pub fn find(id: &str) -> Option<&'static StudioLesson> {
    ALL.iter().find(|lesson| lesson.id == id)
}

/// The lesson and the step in an address such as `#python/if`.
pub fn parse_address(fragment: &str) -> Option<(&'static StudioLesson, Option<StepId>)> {
    let plain = address::plain(fragment);
    let (id, step) = plain.split_once('/').map_or((&*plain, None), |(id, step)| (id, Some(step)));
    Some((find(id)?, step.map(StepId::parse)))
}

/// Reads the page of any lesson in the studio. See [`Page::parse_for_program`].
pub fn parse_page(source: &str, sources: &[&str], is_translation: bool) -> Result<Page, PageError> {
    Page::parse_for_program(source, &super::ALL[0], sources, is_translation)
}

impl StudioLesson {
    /// The path and the text of each file but the teacher's notes.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let files = self.folder.files();
        let texts = files.filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
        texts.filter(|(path, _)| !path.starts_with("notes."))
    }

    pub fn text(&self, path: &str) -> Option<&'static str> {
        self.folder.get_file(path)?.contents_utf8()
    }

    pub fn notes(&self, lang: Lang) -> &'static str {
        self.text(&format!("notes.{}.md", lang.code())).unwrap_or_default()
    }

    pub fn page(&self, lang: Lang) -> Page {
        let sources: Vec<_> = self.files().map(|(path, _)| path).collect();
        let read = |lang: Lang| {
            let source = self.text(PAGE_FILES[1 + lang as usize]).unwrap_or_default();
            parse_page(source, &sources, lang != Lang::En).expect("built-in pages are valid")
        };
        let english = read(Lang::En);
        if lang == Lang::En { english } else { read(lang).with_scenes_of(&english) }
    }

    /// The page's title, which is found without reading the page.
    pub fn topic(&self, lang: Lang) -> &'static str {
        let source = self.text(PAGE_FILES[1 + lang as usize]).unwrap_or_default();
        source.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}
