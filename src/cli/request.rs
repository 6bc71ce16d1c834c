//! From arguments to a checked request.

use super::{
    list, syntax,
    trace::{Format, MAX_FRAMES, Trace},
};
use crate::{
    address::{self, Address},
    export::{
        figure,
        worksheet::{MOST_VERSIONS, worksheet},
    },
    lesson::{Layers, Registered},
    lessons,
    page::{Page, Scene},
    param::{Edit, Params},
    platform::{self, Store},
    text::{self, Lang, number, quote},
    tilemap::{MAX_BYTES, TileMap},
    timeline::{Cue, KEPT_FRAMES},
    ui::{Launch, Opening},
};
use clap::{ArgMatches, error::ErrorKind};
use egui::ThemePreference;
use std::{ffi::OsString, ops::RangeInclusive, path::PathBuf, rc::Rc};

const WINDOW_SIDE: RangeInclusive<u32> = 320..=8192;

pub enum Request {
    Window { launch: Launch, size: Option<[u32; 2]> },
    Print(String),
    Trace(Trace),
    Save { path: PathBuf, text: String, as_png: bool },
    Book { folder: PathBuf, app: String },
}

impl Request {
    pub fn parse(args: &[OsString], lang: Lang) -> Result<Self, String> {
        let matches = match syntax::command(lang).try_get_matches_from(args) {
            Ok(matches) => matches,
            Err(shown)
                if matches!(shown.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
            {
                return Ok(Self::Print(shown.to_string()));
            }
            Err(error) => return Err(syntax::explain(&error, args, lang)),
        };
        let (command, own) = matches.subcommand().unwrap_or(("", &matches));
        let given = Given { own, root: &matches, lang };
        given.choice("lang", &Lang::ALL.map(|lang| (lang.code(), lang)))?;
        match command {
            "list" if given.value("lesson").is_none() => Ok(Self::Print(list::lessons(lang))),
            "list" => Ok(Self::Print(list::names(&lessons::ALL[given.lesson()?], lang))),
            "trace" => given.trace().map(Self::Trace),
            "figure" => given.figure(),
            "worksheet" => given.worksheet(),
            "book" => given.book(),
            "open" => given.launch(Some(given.opening()?)),
            _ => given.launch(None),
        }
    }
}

struct Given<'a> {
    own: &'a ArgMatches,
    /// Window options may also come before the command.
    root: &'a ArgMatches,
    lang: Lang,
}

impl Given<'_> {
    fn value(&self, name: &str) -> Option<&str> {
        let mut places = [self.own, self.root].into_iter();
        places.find_map(|matches| matches.try_get_one::<String>(name).ok()?).map(String::as_str)
    }

    fn values(&self, name: &str) -> impl Iterator<Item = &String> {
        self.own.get_many(name).into_iter().flatten()
    }

    fn refuse(&self, name: &str, typed: &str, allowed: &str) -> String {
        let key = format!("--{name}");
        self.lang.format(
            "refuse-value",
            &[("key", &key), ("typed", &quote(typed)), ("allowed", allowed)],
        )
    }

    fn range_in_words(&self, message: &str, range: &RangeInclusive<u32>) -> String {
        self.lang.format(
            message,
            &[("low", &range.start().to_string()), ("high", &range.end().to_string())],
        )
    }

    fn choice<T: Copy>(&self, name: &str, options: &[(&str, T)]) -> Result<Option<T>, String> {
        let Some(typed) = self.value(name) else { return Ok(None) };
        let found = options.iter().find(|(option, _)| option.eq_ignore_ascii_case(typed));
        found.map(|(_, value)| Some(*value)).ok_or_else(|| {
            let names: Vec<_> = options.iter().map(|(option, _)| *option).collect();
            self.refuse(
                name,
                typed,
                &self.lang.format("allowed-choice", &[("names", &names.join(", "))]),
            )
        })
    }

    fn count(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
        let Some(typed) = self.value(name) else { return Ok(None) };
        let refusal = || self.refuse(name, typed, &self.range_in_words("allowed-whole", &range));
        whole(typed, &range).map(Some).ok_or_else(refusal)
    }

    fn lesson(&self) -> Result<usize, String> {
        let typed = self.value("lesson").unwrap_or_default();
        lessons::find(typed)
            .ok_or_else(|| text::unknown(self.lang, "unknown-lesson", typed, &lessons::ids()))
    }

    /// If a link stands in place of the lesson.
    fn address(&self) -> Result<Option<Address>, String> {
        let link = self.value("lesson").and_then(|typed| typed.split_once('#'));
        link.map_or(Ok(None), |(_, fragment)| {
            Address::parse(fragment).map_err(|astray| astray.message(self.lang))
        })
    }

    fn edits(&self, lesson: &Registered) -> Result<Vec<Edit>, String> {
        let params = Params::defaults(lesson.info.params);
        let edits = self.values("set").map(|assignment| params.parse_assignment(assignment));
        edits.collect::<Result<_, _>>().map_err(|refusal| refusal.message(self.lang))
    }

    fn map(&self, lesson: &Registered) -> Result<Option<Rc<TileMap>>, String> {
        let Some(path) = self.own.get_one::<PathBuf>("map") else { return Ok(None) };
        if lesson.info.settle_on_map.is_none() {
            let with_maps =
                lessons::ALL.iter().filter(|lesson| lesson.info.settle_on_map.is_some());
            let ids: Vec<_> = with_maps.map(|lesson| lesson.info.id).collect();
            return Err(self.lang.format(
                "map-not-taken",
                &[("lesson", lesson.info.id), ("names", &ids.join(", "))],
            ));
        }
        let bytes = platform::read_file(path, MAX_BYTES)
            .map_err(|error| platform::describe(&error, self.lang));
        let map =
            bytes.and_then(|bytes| TileMap::read(&bytes).map_err(|error| error.message(self.lang)));
        map.map(|map| Some(Rc::new(map))).map_err(|cause| {
            self.lang.format(
                "map-unreadable",
                &[("file", &path.display().to_string()), ("cause", &cause)],
            )
        })
    }

    fn cues(&self, lesson: &Registered) -> Result<Vec<Cue>, String> {
        let cues = self.values("at").map(|cue| Cue::parse(cue, lesson.info));
        cues.collect::<Result<_, _>>().map_err(|error| error.message(self.lang))
    }

    fn output(&self) -> PathBuf {
        self.own.get_one::<PathBuf>("output").cloned().unwrap_or_default()
    }

    fn figure(&self) -> Result<Request, String> {
        let (place, named_step) = self.lesson_and_step()?;
        let (lesson, path) = (&lessons::ALL[place], self.output());
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if ending != "svg" && ending != "png" {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            return Err(self.refuse("output", &name, &self.lang.text("allowed-picture")));
        }
        // Without a step, the values are those that `trace` starts from.
        let mut page = Page::built_in(lesson, self.lang);
        let mut scene = match named_step {
            Some(step) => page.steps.swap_remove(step).scene,
            None => Scene { layers: page.cover.layers, ..Scene::default() },
        };
        scene.cues.extend(self.cues(lesson)?);
        scene.frame = self.count("frames", 0..=KEPT_FRAMES)?.unwrap_or(scene.frame);
        let chosen: Vec<_> =
            self.edits(lesson)?.into_iter().chain(Cue::edits(&scene.cues, 0)).collect();
        let timeline = scene.stage(lesson, &lesson.setup(&scene.edits, &chosen, self.map(lesson)?));
        let (values, layers) =
            (timeline.frame().values(self.lang), Layers::new(lesson.info.layers, &scene.layers));
        let text = figure::as_svg_file(lesson, &timeline.context(&values, &layers, self.lang));
        Ok(Request::Save { path, text, as_png: ending == "png" })
    }

    fn worksheet(&self) -> Result<Request, String> {
        let lesson = &lessons::ALL[self.lesson()?];
        let (versions, seed) =
            (self.count("versions", 1..=MOST_VERSIONS)?, self.count("seed", 0..=u32::MAX)?);
        let text = worksheet(lesson, versions.unwrap_or(1), seed.unwrap_or(1), self.lang);
        Ok(Request::Save { path: self.output(), text, as_png: false })
    }

    fn trace(&self) -> Result<Trace, String> {
        let lesson = &lessons::ALL[self.lesson()?];
        let cues = self.cues(lesson)?;
        let mut edits = self.edits(lesson)?;
        edits.extend(Cue::edits(&cues, 0));
        Ok(Trace {
            lesson,
            setup: lesson.setup(&[], &edits, self.map(lesson)?),
            cues,
            frames: self.count("frames", 0..=MAX_FRAMES)?.unwrap_or(60),
            format: self
                .choice("format", &[("csv", Format::Csv), ("json", Format::Json)])?
                .unwrap_or(Format::Csv),
        })
    }

    fn book(&self) -> Result<Request, String> {
        let app = self.value("app").unwrap_or("../index.html");
        if !address::is_app(app) {
            return Err(self.refuse("app", app, &self.lang.text("allowed-app")));
        }
        Ok(Request::Book { folder: self.output(), app: app.to_owned() })
    }

    /// The step is the one that `--step` or a link names, if either does.
    fn lesson_and_step(&self) -> Result<(usize, Option<usize>), String> {
        let address = self.address()?;
        let place = address.map_or_else(|| self.lesson(), |address| Ok(address.lesson))?;
        let steps = Page::built_in(&lessons::ALL[place], self.lang).steps.len() as u32;
        let step = self.count("step", 1..=steps)?.map(|number| number as usize - 1);
        Ok((place, step.or(address.map(|address| address.step))))
    }

    fn opening(&self) -> Result<Opening, String> {
        let (place, step) = self.lesson_and_step()?;
        let lesson = &lessons::ALL[place];
        let edits = self.edits(lesson)?;
        // Free play is the step where every value that was set can be seen.
        let free_play = || Page::built_in(lesson, self.lang).steps.len() - 1;
        let step = step.unwrap_or_else(|| if edits.is_empty() { 0 } else { free_play() });
        Ok(Opening { lesson: place, step, edits, map: self.map(lesson)? })
    }

    fn launch(&self, opening: Option<Opening>) -> Result<Request, String> {
        let size = self.value("size").map(|typed| {
            let plain = number::to_ascii(typed);
            let sides = plain.split_once(['x', 'X', '×']);
            let size =
                sides.and_then(|(w, h)| Some([whole(w, &WINDOW_SIDE)?, whole(h, &WINDOW_SIDE)?]));
            size.ok_or_else(|| {
                self.refuse("size", typed, &self.range_in_words("allowed-size", &WINDOW_SIDE))
            })
        });
        let theme = self.choice(
            "theme",
            &[("light", ThemePreference::Light), ("dark", ThemePreference::Dark)],
        )?;
        let mut places = [self.own, self.root].into_iter();
        let data = places.find_map(|matches| matches.get_one::<PathBuf>("data"));
        let (insists_on_lang, store) = (self.value("lang").is_some(), data.cloned().map(Store::at));
        let launch = Launch { lang: self.lang, insists_on_lang, theme, opening, store };
        Ok(Request::Window { launch, size: size.transpose()? })
    }
}

fn whole(typed: &str, range: &RangeInclusive<u32>) -> Option<u32> {
    let value = number::parse(typed)?;
    Some(value as u32).filter(|whole| f64::from(*whole) == value && range.contains(whole))
}
