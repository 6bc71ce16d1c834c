//! A project that is also a lesson, as it has a page among its files.

use crate::{
    base::text::{self, DecodeError, Lang, Origin},
    lessons::in_studio::{PAGE_FILES, StudioLesson, parse_page},
    model::page::{self, Page, PageError},
    studio::project::Project,
};

/// Why a project's page cannot be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonError {
    file: &'static str,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
enum Cause {
    Decode(DecodeError),
    Page(PageError),
    /// The Japanese page has this many steps, and the English one that many.
    StepCounts(usize, usize),
}

impl LessonError {
    pub fn message(&self, lang: Lang) -> String {
        let cause = match &self.cause {
            Cause::Decode(error) => error.message(lang),
            Cause::Page(error) => error.message(lang),
            Cause::StepCounts(own, other) => lang.format(
                "step-counts-differ",
                &[("own", &own.to_string()), ("other", &other.to_string())],
            ),
        };
        format!("{}: {cause}", self.file)
    }
}

/// The page in each language. `None` if the project has none: another `lesson.md` lacks the format's name.
pub fn pages(project: &Project) -> Option<Result<[Page; 2], LessonError>> {
    let sources: Vec<_> = project.sources().map(|(path, _)| path).collect();
    let read = |file: &'static str, is_translation: bool| {
        let refuse = |cause| LessonError { file, cause };
        match text::decode(project.files().get(file)?, page::MAX_BYTES, Origin::Japanese) {
            Ok(source) if !is_translation && !source.contains(page::FORMAT) => None,
            Ok(source) => Some(
                parse_page(&source, &sources, is_translation)
                    .map_err(|error| refuse(Cause::Page(error))),
            ),
            Err(error) => Some(Err(refuse(Cause::Decode(error)))),
        }
    };
    let (file, first) = PAGE_FILES.into_iter().find_map(|file| Some((file, read(file, false)?)))?;
    let [_, english, japanese] = PAGE_FILES;
    Some(first.and_then(|first| {
        let second = match read(japanese, true).filter(|_| file == english).transpose()? {
            Some(own) if own.steps.len() != first.steps.len() => {
                return Err(LessonError {
                    file: japanese,
                    cause: Cause::StepCounts(own.steps.len(), first.steps.len()),
                });
            }
            Some(own) => own.with_scenes_of(&first),
            None => first.clone(),
        };
        Ok([first, second])
    }))
}

/// A built-in lesson's files, before any edit.
pub fn project(lesson: &StudioLesson, lang: Lang) -> Project {
    Project::from_files(lesson.topic(lang), lesson.files())
        .expect("a built-in lesson is within the limits")
}
