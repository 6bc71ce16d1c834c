//! Turns the arguments into a checked request.

use super::{
    arguments::{Arguments, bad_value, parse_whole},
    error::{Allowed, CliError, Result},
    lesson_argument::Source,
    list,
    program::RunRequest,
    syntax::{self, SyntaxError},
    trace::{MAX_FRAMES, Trace},
};
use crate::{
    base::text::{Lang, number},
    lessons::address,
    model::{
        page::{Page, Scene},
        tilemap::MapWarning,
        timeline::KEPT_FRAMES,
    },
    platform::Store,
    share::{
        self, SceneFile, Shared,
        export::{
            figure,
            worksheet::{MAX_VERSIONS, worksheet},
        },
    },
    studio::headless::Format,
    ui::{InitialLesson, InitialProgram, LaunchOptions},
};
use clap::{ArgMatches, error::ErrorKind};
use egui::ThemePreference;
use std::{cell::RefCell, ffi::OsString, ops::RangeInclusive, path::PathBuf};

const WINDOW_SIDE: RangeInclusive<u32> = 320..=8192;

/// What the command line asks for, checked and ready to be carried out.
pub enum Request {
    Window {
        launch: Box<LaunchOptions>,
        size: Option<[u32; 2]>,
    },
    Print(String),
    Link(String),
    /// The report of `check` on code that runs but gives a wrong result.
    Wrong(String),
    /// The table of a class, unless nothing could be read, and what was refused.
    Class {
        table: Option<String>,
        problems: Vec<String>,
    },
    Trace(Trace),
    Run(Box<RunRequest>),
    Save {
        path: PathBuf,
        text: String,
        as_png: bool,
    },
    Book {
        folder: PathBuf,
        app: String,
    },
}

impl Request {
    /// Whatever the user should know about their map is added to `warnings`.
    pub fn parse(
        args: &[OsString],
        lang: Lang,
        warnings: &RefCell<Vec<MapWarning>>,
    ) -> Result<Self> {
        let matches = match syntax::command(lang).try_get_matches_from(args) {
            Ok(matches) => matches,
            Err(shown)
                if matches!(shown.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
            {
                return Ok(Self::Print(shown.to_string()));
            }
            Err(error) => return Err(CliError::Syntax(SyntaxError::new(&error, args))),
        };
        let (command, own) = matches.subcommand().unwrap_or(("", &matches));
        let arguments = Arguments { own, root: &matches, lang, warnings };
        arguments.choice("lang", &Lang::ALL.map(|lang| (lang.code(), lang)))?;
        match command {
            "list" if arguments.value("lesson").is_none() => {
                Ok(Self::Print(list::lessons(own.get_flag("all"), lang)))
            }
            "list" => Ok(Self::Print(list::names(arguments.lesson()?, lang))),
            "trace" => arguments.trace().map(Self::Trace),
            "run" => Ok(Self::Run(arguments.run()?.into())),
            "code" => arguments.code(),
            "check" => arguments.check(),
            "figure" => arguments.figure(),
            "worksheet" => arguments.worksheet(),
            "link" => arguments.link(),
            "class" => arguments.class(),
            "book" => arguments.book(),
            "web-text" => Ok(Self::Print(list::web_text())),
            "web-preview" => Ok(Self::Print(list::web_preview())),
            "open" => arguments.open().or_else(|error| match arguments.initial_class()? {
                None => Err(error),
                class => arguments.launch(None, class),
            }),
            _ => arguments.launch(None, None),
        }
    }
}

/// The last step's layers and sliders, with the lesson's default values.
fn free_play(mut page: Page) -> Scene {
    let Scene { layers, controls, .. } =
        page.steps.pop().map(|step| step.scene).unwrap_or_default();
    Scene { layers, controls, ..Scene::default() }
}

impl Arguments<'_> {
    fn figure(&self) -> Result<Request> {
        let cover = |page: Page| Scene { layers: page.cover.layers, ..Scene::default() };
        let SceneFile { lesson, mut scene, .. } = self.scene(self.source()?, cover)?;
        let path = self.output();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if extension != "svg" && extension != "png" {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            return Err(bad_value("output", &name, Allowed::PictureFile));
        }
        scene.timed_inputs.extend(self.timed_inputs(lesson)?);
        scene.frame = self.count("frames", 0..=KEPT_FRAMES)?.unwrap_or(scene.frame);
        // Where code fails, the lesson's own rule stands in, and the picture would not be the code's.
        let run = Trace {
            lesson,
            setup: scene.setup(lesson, &[], None),
            recorded: scene.timed_inputs.clone(),
            timed_inputs: Vec::new(),
            frames: scene.frame,
            format: Format::Csv,
        };
        self.try_code(&run, &scene.code)?;
        let text = scene.inspect(lesson, self.lang, |context| figure::as_svg_file(lesson, context));
        Ok(Request::Save { path, text, as_png: extension == "png" })
    }

    fn worksheet(&self) -> Result<Request> {
        let lesson = self.lesson()?;
        let (versions, seed) =
            (self.count("versions", 1..=MAX_VERSIONS)?, self.count("seed", 0..=u32::MAX)?);
        let text = worksheet(lesson, versions.unwrap_or(1), seed.unwrap_or(1), self.lang);
        Ok(Request::Save { path: self.output(), text, as_png: false })
    }

    fn trace(&self) -> Result<Trace> {
        let SceneFile { lesson, scene, .. } = self.scene(self.source()?, |_| Scene::default())?;
        let trace = Trace {
            lesson,
            setup: scene.setup(lesson, &[], None),
            timed_inputs: self.timed_inputs(lesson)?,
            frames: self.count("frames", 0..=MAX_FRAMES)?.unwrap_or(scene.frame.max(60)),
            recorded: scene.timed_inputs,
            format: self
                .choice("format", &[("csv", Format::Csv), ("json", Format::Json)])?
                .unwrap_or(Format::Csv),
        };
        // The run is tried first, so that a table is never left half written.
        self.try_code(&trace, &scene.code)?;
        Ok(trace)
    }

    /// Refuses `code`, if there is any, when it cannot be read or fails in a frame of `run`.
    fn try_code(&self, run: &Trace, code: &str) -> Result<()> {
        if !code.is_empty() {
            run.lesson.info.rule.compile(code).map_err(|error| self.python_error(error, code))?;
        }
        match run.first_error() {
            Some((frame, error)) => {
                Err(CliError::InFrame(frame, self.python_error(error.into(), code).into()))
            }
            None => Ok(()),
        }
    }

    fn link(&self) -> Result<Request> {
        let text = match self.source()? {
            Source::Shared(shared @ (Shared::Page(..) | Shared::Assignment(_)), _) => {
                let mut changes =
                    ["set", "lock", "note", "step", "map", "layer", "rule"].into_iter();
                if let Some(name) = changes.find(|name| self.own.contains_id(name)) {
                    return Err(CliError::NotForAPage { option: name });
                }
                shared.source()
            }
            source => {
                let mut file = self.scene(source, free_play)?;
                let locked = self.values("lock").map(|keys| ("lock", keys.replace(',', " ")));
                let note = self.value("note").map(|note| ("note", note.replace('\r', "")));
                for (name, words) in locked.chain(note) {
                    file.scene
                        .apply(name, &words, file.lesson.info)
                        .map_err(CliError::Directive)?;
                }
                file.write()
            }
        };
        if let Some(path) = self.path("output") {
            return Ok(Request::Save { path: path.clone(), text, as_png: false });
        }
        let link = share::link(&text, self.school()?.as_deref());
        link.map(Request::Link).ok_or(CliError::LinkTooLong)
    }

    /// The address that links lead to, which is `--app` or else the one in the settings.
    fn school(&self) -> Result<Option<String>> {
        let Some(typed) = self.value("app") else {
            let store = self.path("data").cloned().map_or_else(Store::in_data_folder, Store::at);
            return Ok(store
                .peek()
                .settings
                .get(share::SCHOOL)
                .and_then(|typed| share::app_address(typed)));
        };
        let error = || bad_value("app", typed, Allowed::SchoolAddress);
        share::app_address(typed).map(Some).ok_or_else(error)
    }

    fn book(&self) -> Result<Request> {
        let app = self.value("app").unwrap_or("../index.html");
        if !address::is_app(app) {
            return Err(bad_value("app", app, Allowed::AppAddress));
        }
        Ok(Request::Book { folder: self.output(), app: app.to_owned() })
    }

    fn open(&self) -> Result<Request> {
        match self.initial_program()? {
            None => self.launch(Some(self.initial_lesson()?), None),
            program => self.launch(None, program),
        }
    }

    fn initial_lesson(&self) -> Result<InitialLesson> {
        let (lesson, step, shared_lesson) = match self.source()? {
            Source::Lesson(lesson, step) if self.path("rule").is_none() => {
                // Free play has every slider, so that the value that was set can be seen.
                let free_play = || Page::built_in(lesson, self.lang).steps.len() - 1;
                let is_changed = self.values("set").next().is_some()
                    || self.path("map").is_some() && !lesson.info.borrows.is_empty();
                (lesson, step.unwrap_or_else(|| if is_changed { free_play() } else { 0 }), None)
            }
            Source::Shared(Shared::Page(page, text), path) if self.path("rule").is_none() => {
                let step = self.step(&page)?.unwrap_or(0);
                (page.steps[step].lesson, step, Some((Shared::Page(page, text), path)))
            }
            Source::Shared(Shared::Assignment(assignment), _) => {
                if let Some(option) = ["set", "step", "map", "layer", "rule"]
                    .into_iter()
                    .find(|name| self.own.contains_id(name))
                {
                    return Err(CliError::NotForAPage { option });
                }
                (
                    assignment.items[0].step(self.lang).lesson,
                    0,
                    Some((Shared::Assignment(assignment), None)),
                )
            }
            scene => {
                let file = self.scene(scene, free_play)?;
                let (lesson, step, shared_lesson) =
                    (file.lesson, file.step, Some((Shared::Scene(file.into()), None)));
                return Ok(InitialLesson {
                    lesson,
                    step,
                    edits: Vec::new(),
                    map: None,
                    shared_lesson,
                });
            }
        };
        let (edits, map) = (self.edits(lesson)?, self.map(lesson)?);
        self.warnings.borrow_mut().extend(lesson.setup(&[], &edits, map.clone()).warning);
        Ok(InitialLesson { lesson, step, edits, map, shared_lesson })
    }

    fn launch(
        &self,
        initial_lesson: Option<InitialLesson>,
        initial_program: Option<InitialProgram>,
    ) -> Result<Request> {
        let size = self.value("size").map(|typed| {
            let plain = number::to_ascii(typed);
            let sides = plain.split_once(['x', 'X', '×']);
            let size = sides.and_then(|(w, h)| {
                Some([parse_whole(w, &WINDOW_SIDE)?, parse_whole(h, &WINDOW_SIDE)?])
            });
            size.ok_or_else(|| bad_value("size", typed, Allowed::WindowSize(WINDOW_SIDE)))
        });
        let theme = self.choice(
            "theme",
            &[("light", ThemePreference::Light), ("dark", ThemePreference::Dark)],
        )?;
        let launch = LaunchOptions {
            insists_on_lang: self.value("lang").is_some(),
            theme,
            warnings: self.warnings.take(),
            question: initial_lesson.as_ref().and_then(|_| self.question()),
            initial_lesson,
            initial_program,
            store: self.path("data").cloned().map(Store::at),
            presents: [self.own, self.root]
                .into_iter()
                .any(|matches| ArgMatches::get_flag(matches, "present")),
            ..LaunchOptions::new(self.lang)
        };
        Ok(Request::Window { launch: Box::new(launch), size: size.transpose()? })
    }
}
