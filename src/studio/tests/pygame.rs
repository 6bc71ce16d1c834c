//! Our pygame and Pygame Zero against the real ones, on the programs in `tests/python/pygame`.
//!
//! Beside each program is what it printed under `tests/python/pygame/reference`. A first line that
//! starts with `# --` holds the options for both runs.

use crate::{
    base::text::Lang,
    studio::{
        headless::{Console, Format, Options, play},
        project::Project,
        run::{Run, Script},
    },
    testing::asked_for,
};
use serde_json::Value;
use std::{fs, path::PathBuf, process::Command};

/// The programs that make up their cases from the seed.
const GENERATED: [&str; 6] =
    ["rects", "vectors", "colors", "sprites", "zero_shapes", "numpy_numbers"];
const WRITTEN_OUT: [&str; 5] = ["events", "star_import", "zero_hooks", "zero_text", "game"];

fn path(file: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/python/pygame", file].iter().collect()
}

fn read(file: &str) -> String {
    fs::read_to_string(path(file)).expect(file)
}

struct Trial {
    name: String,
    source: String,
    cases: String,
    options: Vec<String>,
}

/// What a run printed or watched, and its last picture as a PNG file.
struct Seen {
    text: String,
    png: Option<Vec<u8>>,
}

impl Trial {
    fn of(name: &str, file: &str) -> Self {
        let source = read(file);
        let first = source.lines().next().filter(|line| line.starts_with("# --")).unwrap_or("#");
        let options = first.split(' ').skip(1).map(str::to_owned).collect();
        Self { name: name.to_owned(), source, cases: read("programs/cases.py"), options }
    }

    fn program(name: &str) -> Self {
        Self::of(name, &format!("programs/{name}.py"))
    }

    fn values<'a>(&'a self, option: &'a str) -> impl Iterator<Item = &'a str> {
        self.options.chunks(2).filter(move |pair| pair[0] == option).map(|pair| pair[1].as_str())
    }

    fn number(&self, option: &str) -> Option<u32> {
        self.values(option).last().map(|number| number.parse().unwrap())
    }

    fn ours(&self) -> Seen {
        let mut project = Project::new(&self.name, "main.py", self.source.as_bytes()).unwrap();
        project.insert("cases.py", self.cases.as_bytes()).unwrap();
        let watches: Vec<_> = self.values("--watch").map(str::to_owned).collect();
        let options = Options {
            frames: self.number("--frames").unwrap_or(60),
            script: Script::parse(self.values("--at")).unwrap(),
            format: (!watches.is_empty()).then_some(Format::Json),
            watches,
            has_xray: false,
            lang: Lang::En,
        };
        let mut run = Run::new(&project, self.number("--seed").unwrap_or(0).into(), None);
        let (mut out, mut error) = (Vec::new(), Vec::new());
        let mut console = Console { input: &mut &[][..], out: &mut out, error: &mut error };
        let outcome = play(&mut run, &options, &mut console).unwrap();
        assert_eq!(outcome.exit_code, 0, "{}: {}", self.name, String::from_utf8_lossy(&error));
        Seen { text: String::from_utf8(out).unwrap(), png: outcome.png() }
    }

    fn real(&self) -> Seen {
        let folder = tempfile::tempdir().unwrap();
        let [main, cases, shot] =
            ["main.py", "cases.py", "shot.png"].map(|name| folder.path().join(name));
        fs::write(&main, &self.source).unwrap();
        fs::write(cases, &self.cases).unwrap();
        let mut command = Command::new("python3");
        command.arg(path("reference")).arg(main).args(&self.options).arg("--shot").arg(&shot);
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Seen { text: String::from_utf8(output.stdout).unwrap(), png: fs::read(shot).ok() }
    }

    fn assert_same_text(&self, ours: &str, real: &str) {
        if self.values("--watch").next().is_some() {
            let rows = real.lines().map(|row| serde_json::from_str::<Value>(row).unwrap());
            assert_eq!(serde_json::from_str::<Value>(ours).unwrap(), rows.collect::<Value>());
            return;
        }
        // Our messages name a native class without its module.
        let plain = |text: &str| {
            ["rect", "math", "color"].iter().fold(text.to_owned(), |text, module| {
                text.replace(&format!("'pygame.{module}."), "'")
            })
        };
        for (ours, real) in plain(ours).lines().zip(plain(real).lines()) {
            assert_eq!(ours, real, "{} {:?}", self.name, self.options);
        }
        assert_eq!(ours.lines().count(), real.lines().count(), "{}", self.name);
    }
}

#[test]
fn each_program_prints_what_it_printed_under_the_real_library() {
    for name in GENERATED.into_iter().chain(WRITTEN_OUT) {
        let trial = Trial::program(name);
        trial.assert_same_text(&trial.ours().text, &read(&format!("programs/{name}.txt")));
    }
}

#[test]
fn sounds_follow_the_virtual_clock() {
    assert_eq!(Trial::of("mixer", "mixer.py").ours().text, "done\n");
}

#[test]
#[ignore = "needs pygame-ce and pgzero"]
fn generated_cases_agree_with_the_real_library() {
    let seed = asked_for("UGOKI_SEED").unwrap_or(1);
    for seed in (seed..).take(asked_for("UGOKI_PYGAME_SEEDS").unwrap_or(1) as usize) {
        for name in GENERATED {
            let mut trial = Trial::program(name);
            trial.cases = trial.cases.replace("ROUNDS = 2", "ROUNDS = 5");
            trial.options.extend(["--seed".to_owned(), seed.to_string()]);
            trial.assert_same_text(&trial.ours().text, &trial.real().text);
        }
    }
}

#[test]
#[ignore = "needs pygame-ce and pgzero"]
fn games_give_the_same_values_and_last_picture_as_under_the_real_library() {
    for name in ["game", "zero_hooks", "events"] {
        let trial = Trial::program(name);
        let (ours, real) = (trial.ours(), trial.real());
        trial.assert_same_text(&ours.text, &real.text);
        let [ours, real] =
            [ours, real].map(|seen| image::load_from_memory(&seen.png.unwrap()).unwrap());
        assert_eq!((ours.width(), ours.height()), (real.width(), real.height()), "{name}");
        let parts = ours.into_rgb8().into_raw().into_iter().zip(real.into_rgb8().into_raw());
        // Blending may round the other way.
        assert!(parts.map(|(a, b)| a.abs_diff(b)).max() <= Some(1), "{name}");
    }
}
