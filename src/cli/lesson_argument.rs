//! The LESSON argument, which may also be a link, a code or a file, and the options that change its scene.

use super::{
    arguments::Arguments,
    error::{CliError, FileError, Result},
};
use crate::{
    base::text::{Lang, Origin},
    learn::practice::Location,
    lessons::{
        self,
        address::{self, Address, AddressError},
        in_studio,
    },
    model::{
        lesson::{LessonEntry, StepId},
        page::{Page, Scene},
        param::{Edit, Params},
        tilemap::{MAX_BYTES, TileMap},
        timeline::TimedInput,
    },
    platform,
    share::{self, SceneFile, Shared, export::game, link_code},
    studio::project::MAX_STORED_BYTES,
};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

/// What the LESSON argument turned out to be.
pub enum Source {
    /// A built-in lesson, with the index of the step that `--step` or a link names.
    Lesson(&'static LessonEntry, Option<usize>),
    /// A scene or a page, with its path if it came from a file.
    Shared(Shared, Option<PathBuf>),
}

fn read_source(path: &Path, lang: Lang) -> Result<Source> {
    if path.extension().is_some_and(|ending| ending == "html")
        && let Ok(bytes) = platform::read_file(path, MAX_STORED_BYTES)
        && let Some(held) = game::stored_in_file(&bytes)
    {
        let refuse = |error| CliError::CannotOpen(path.to_owned(), FileError::Shared(error));
        return Ok(Source::Shared(Shared::read(&held).map_err(refuse)?, None));
    }
    let text = platform::read_text(path, share::MAX_BYTES, Origin::of_prose(lang))
        .map_err(FileError::Read);
    match text.and_then(|text| Shared::read(&text).map_err(FileError::Shared)) {
        Ok(shared) => Ok(Source::Shared(shared, Some(path.to_owned()))),
        Err(error) => Err(CliError::CannotOpen(path.to_owned(), error)),
    }
}

impl Arguments<'_> {
    pub fn lesson(&self) -> Result<&'static LessonEntry> {
        let typed = self.value("lesson").unwrap_or_default();
        if let Some(lesson) = in_studio::find(typed) {
            return Err(CliError::LessonIsInStudio(lesson.id));
        }
        let index =
            lessons::find(typed).ok_or_else(|| AddressError::UnknownLesson(typed.to_owned()));
        Ok(&lessons::ALL[index.map_err(CliError::Address)?])
    }

    pub fn source(&self) -> Result<Source> {
        let (typed, lang) = (self.value("lesson").unwrap_or_default(), self.lang);
        let path = Path::new(typed);
        let (lesson, linked_step) = match (self.lesson(), typed.split_once('#')) {
            (Ok(lesson), _) => (lesson, None),
            _ if path.exists() => return read_source(path, lang),
            _ if link_code::unpack(typed).is_some() => {
                return Ok(Source::Shared(Shared::read(typed).map_err(CliError::Shared)?, None));
            }
            (Err(unknown), Some((_, fragment))) => {
                let location = Location::parse(fragment).map_err(CliError::Address)?;
                let Address { lesson, step } = location.ok_or(unknown)?.address();
                let lesson = &lessons::ALL[lesson];
                // What a script gets from a link with no step stays the same when a lesson gains a new opening.
                let is_bare = !address::plain(fragment).contains('/')
                    && self.root.subcommand_name() != Some("open");
                (
                    lesson,
                    if is_bare { lesson.info.find_step(&StepId::Number(1)) } else { Some(step) },
                )
            }
            _ if typed.contains("://") => return Err(CliError::EmptyLink),
            _ if path.extension().is_some() => return read_source(path, lang),
            (Err(unknown), None) => return Err(unknown),
        };
        let asked =
            self.value("step").map(|typed| Address::in_lesson(lessons::index_of(lesson), typed));
        let asked = asked.transpose().map_err(CliError::Address)?;
        Ok(Source::Lesson(lesson, asked.map(|address| address.step).or(linked_step)))
    }

    /// The question that the argument's address names, if it names one.
    pub fn question(&self) -> Option<Location> {
        let (_, fragment) = self.value("lesson")?.split_once('#')?;
        Location::parse(fragment).ok()?.filter(|location| !matches!(location, Location::Step(_)))
    }

    /// The index of the step that `--step` names, in a page that is not one of [`lessons::ALL`].
    pub fn step(&self, page: &Page) -> Result<Option<usize>> {
        let Some(typed) = self.value("step") else { return Ok(None) };
        let known = || (0..page.steps.len()).map(|index| page.step_id(index).to_string()).collect();
        let found = page.find_step(&StepId::parse(typed));
        found.map(Some).ok_or_else(|| CliError::NoStep { typed: typed.to_owned(), known: known() })
    }

    /// The scene that `source` stands for, changed by the options. A lesson with no step stands for
    /// the scene that `default_scene` makes from its page.
    pub fn scene(&self, source: Source, default_scene: fn(Page) -> Scene) -> Result<SceneFile> {
        let SceneFile { lesson, step, mut scene, question } = match source {
            Source::Lesson(lesson, step) => {
                let mut page = Page::built_in(lesson, self.lang);
                let last = page.steps.len() - 1;
                let scene = match step {
                    Some(step) => page.steps.swap_remove(step).scene,
                    None => default_scene(page),
                };
                SceneFile { lesson, step: step.unwrap_or(last), scene, question: None }
            }
            Source::Shared(Shared::Page(..) | Shared::Assignment(_), _) => {
                return Err(CliError::NotAScene);
            }
            Source::Shared(..) if self.value("step").is_some() => {
                return Err(CliError::SceneHasStep);
            }
            Source::Shared(Shared::Scene(file), _) => *file,
        };
        match self.rule(lesson)? {
            Some((id, source)) if id == lesson.info.id => scene.code = source,
            borrowed => scene.borrowed.extend(borrowed),
        }
        let mut chosen = self.edits(lesson)?;
        chosen.extend(TimedInput::edits(&self.timed_inputs(lesson)?, 0));
        let setup = scene.setup(lesson, &chosen, self.map(lesson)?);
        self.warnings.borrow_mut().extend(setup.warning.clone());
        Ok(SceneFile { lesson, step, scene: scene.starting_from(lesson, setup), question })
    }

    pub fn edits(&self, lesson: &LessonEntry) -> Result<Vec<Edit>> {
        let params = Params::defaults(lesson.info.params);
        let edits = self.values("set").map(|assignment| params.parse_assignment(assignment));
        edits.map(|edit| edit.map_err(CliError::Param)).collect()
    }

    pub fn map(&self, lesson: &LessonEntry) -> Result<Option<Rc<TileMap>>> {
        let Some(path) = self.path("map") else {
            return self.value("layer").map_or(Ok(None), |_| Err(CliError::LayerWithoutMap));
        };
        if lesson.info.map_support.is_none() {
            return Err(CliError::TakesNoMap { lesson: lesson.info.id });
        }
        let text = platform::read_text(path, MAX_BYTES, Origin::Japanese).map_err(FileError::Read);
        let read = text
            .and_then(|text| {
                TileMap::read_layer(&text, self.value("layer")).map_err(FileError::Map)
            })
            .map_err(|error| CliError::CannotReadMap(path.clone(), error))?;
        self.warnings.borrow_mut().extend(read.warnings);
        Ok(Some(Rc::new(read.map)))
    }

    pub fn timed_inputs(&self, lesson: &LessonEntry) -> Result<Vec<TimedInput>> {
        let timed_inputs = self.values("at").map(|typed| TimedInput::parse(typed, lesson.info));
        timed_inputs.map(|input| input.map_err(CliError::TimedInput)).collect()
    }
}
