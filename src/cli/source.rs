//! What stands in a command's place for a lesson, and the options that change its scene.

use super::given::Given;
use crate::{
    base::text::{self, quote},
    lessons::{self, address::Address},
    model::{
        lesson::LessonEntry,
        page::{Page, Scene},
        param::{Edit, Params},
        tilemap::{MAX_BYTES, TileMap},
        timeline::TimedInput,
    },
    platform,
    share::{self, SceneFile, Shared, code},
};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

pub enum Source {
    /// With the step that `--step` or a link names, if either does.
    Lesson(&'static LessonEntry, Option<usize>),
    /// With its file, if it came from one.
    Shared(Shared, Option<PathBuf>),
}

impl Given<'_> {
    pub fn lesson(&self) -> Result<&'static LessonEntry, String> {
        let typed = self.value("lesson").unwrap_or_default();
        let unknown = || text::unknown(self.lang, "unknown-lesson", typed, &lessons::ids());
        lessons::find(typed).map(|place| &lessons::ALL[place]).ok_or_else(unknown)
    }

    pub fn source(&self) -> Result<Source, String> {
        let (typed, lang) = (self.value("lesson").unwrap_or_default(), self.lang);
        let path = Path::new(typed);
        let (lesson, linked_step) = match (self.lesson(), typed.split_once('#')) {
            (Ok(lesson), _) => (lesson, None),
            _ if path.exists() => return self.file(path),
            _ if code::unpack(typed).is_some() => {
                return Shared::read(typed, lang).map(|shared| Source::Shared(shared, None));
            }
            (Err(unknown), Some((_, fragment))) => {
                let address = Address::parse(fragment).map_err(|error| error.message(lang))?;
                let Address { lesson, step } = address.ok_or(unknown)?;
                (&lessons::ALL[lesson], Some(step))
            }
            _ if typed.contains("://") => return Err(lang.text("link-has-nothing").into_owned()),
            _ if path.extension().is_some() => return self.file(path),
            (Err(unknown), None) => return Err(unknown),
        };
        let step = self.step(&Page::built_in(lesson, lang))?;
        Ok(Source::Lesson(lesson, step.or(linked_step)))
    }

    fn file(&self, path: &Path) -> Result<Source, String> {
        let (lang, name) = (self.lang, path.file_name().unwrap_or_default().to_string_lossy());
        let shared = platform::read_text(path, share::MAX_BYTES, lang)
            .and_then(|text| Shared::read(&text, lang));
        shared.map(|shared| Source::Shared(shared, Some(path.to_owned()))).map_err(|cause| {
            lang.format("cannot-open", &[("file", &quote(&name)), ("cause", &cause)])
        })
    }

    /// From 0.
    pub fn step(&self, page: &Page) -> Result<Option<usize>, String> {
        Ok(self.count("step", 1..=page.steps.len() as u32)?.map(|number| number as usize - 1))
    }

    /// The scene that `source` stands for, changed by the options. A lesson with no step stands for
    /// its defaults, dressed by `dress`.
    pub fn scene(&self, source: Source, dress: fn(Page) -> Scene) -> Result<SceneFile, String> {
        let SceneFile { lesson, step, mut scene } = match source {
            Source::Lesson(lesson, step) => {
                let mut page = Page::built_in(lesson, self.lang);
                let last = page.steps.len() - 1;
                let scene = match step {
                    Some(step) => page.steps.swap_remove(step).scene,
                    None => dress(page),
                };
                SceneFile { lesson, step: step.unwrap_or(last), scene }
            }
            Source::Shared(Shared::Page(..), _) => {
                return Err(self.lang.text("not-a-scene").into());
            }
            Source::Shared(..) if self.value("step").is_some() => {
                return Err(self.lang.text("scene-has-step").into_owned());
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
        Ok(SceneFile { lesson, step, scene: scene.starting_from(lesson, setup) })
    }

    pub fn edits(&self, lesson: &LessonEntry) -> Result<Vec<Edit>, String> {
        let params = Params::defaults(lesson.info.params);
        let edits = self.values("set").map(|assignment| params.parse_assignment(assignment));
        edits.collect::<Result<_, _>>().map_err(|error| error.message(self.lang))
    }

    pub fn map(&self, lesson: &LessonEntry) -> Result<Option<Rc<TileMap>>, String> {
        let Some(path) = self.path("map") else { return Ok(None) };
        if lesson.info.mapped.is_none() {
            let with_maps = lessons::ALL.iter().filter(|lesson| lesson.info.mapped.is_some());
            let ids: Vec<_> = with_maps.map(|lesson| lesson.info.id).collect();
            return Err(self.lang.format(
                "map-not-taken",
                &[("lesson", lesson.info.id), ("names", &ids.join(", "))],
            ));
        }
        let bytes = platform::read_file(path, MAX_BYTES)
            .map_err(|error| platform::describe(&error, self.lang));
        let read =
            bytes.and_then(|bytes| platform::read_map(&bytes, self.lang)).map_err(|cause| {
                self.lang.format(
                    "map-unreadable",
                    &[("file", &path.display().to_string()), ("cause", &cause)],
                )
            })?;
        self.warnings.borrow_mut().extend(read.warnings);
        Ok(Some(Rc::new(read.map)))
    }

    pub fn timed_inputs(&self, lesson: &LessonEntry) -> Result<Vec<TimedInput>, String> {
        let timed_inputs =
            self.values("at").map(|timed_input| TimedInput::parse(timed_input, lesson.info));
        timed_inputs.collect::<Result<_, _>>().map_err(|error| error.message(self.lang))
    }
}
