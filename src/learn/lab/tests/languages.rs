//! The printed rules and programs, run by the languages themselves.

use super::variants;
use crate::{
    base::{quantity::Value, text::Lang},
    learn::lab::{Check, Program},
    lessons,
    model::{
        lesson::{Call, LessonEntry, Setup},
        param::Params,
    },
    python::{Kind, Notation, tests::others},
};
use std::process::Command;

fn table(calls: &[&Call]) -> Vec<String> {
    calls
        .iter()
        .map(|call| call.inputs.iter().map(|input| input.in_full()).collect::<Vec<_>>().join(" "))
        .collect()
}

/// The listing, and a loop that calls it with each line of a file.
fn driver(lesson: &LessonEntry, params: &Params, notation: Notation, file: &str) -> String {
    let rule = lesson.info.rule;
    let code = rule.compile(&rule.listing(params)).unwrap().print(notation).unwrap();
    let argument = |(place, (_, kind)): (usize, &(&str, Kind))| match (kind, notation) {
        (Kind::OneOf(_), _) => format!("w[{place}]"),
        (Kind::Flag, Notation::Processing) => format!("w[{place}].equals(\"true\")"),
        (Kind::Flag, _) => format!("w[{place}] == 'true'"),
        (_, Notation::Python) => format!("float(w[{place}])"),
        (_, Notation::JavaScript) => format!("Number(w[{place}])"),
        _ => format!("Float.parseFloat(w[{place}])"),
    };
    let arguments: Vec<_> = rule.signature.inputs.iter().enumerate().map(argument).collect();
    let call = format!("{}({})", rule.signature.name, arguments.join(", "));
    code + &match notation {
        Notation::Python => format!(
            "for w in map(str.split, open({file:?})):\n    r = {call}\n    print(*(r if type(r) is tuple else [r]))\n"
        ),
        Notation::JavaScript => format!(
            "for (const line of require('fs').readFileSync({file:?}, 'utf8').split('\\n')) {{ const w = line.split(' '); console.log([{call}].flat().join(' ')); }}"
        ),
        _ => format!(
            "void setup() {{ try {{ for (String line : java.nio.file.Files.readAllLines(java.nio.file.Path.of({file:?}))) {{ String[] w = line.split(\" \"); println((Object) {call}); }} }} catch (java.io.IOException e) {{ throw new Error(e); }} }}"
        ),
    }
}

fn is_close(word: &str, value: Value, within: f64) -> bool {
    match value {
        Value::Number(number) => {
            (word.parse::<f64>().unwrap() - number).abs() <= within * number.abs().max(20.0)
        }
        _ => word.eq_ignore_ascii_case(&value.in_full()),
    }
}

#[test]
#[ignore = "needs python3, node and java"]
fn under_every_switch_python_node_and_java_agree_with_the_rust_rule() {
    for (lesson, params) in variants() {
        let check = Check::new(lesson, &params);
        let (calls, file) =
            (check.calls().collect::<Vec<_>>(), tempfile::NamedTempFile::new().unwrap());
        std::fs::write(&file, table(&calls).join("\n")).unwrap();
        let source = |notation| driver(lesson, &params, notation, file.path().to_str().unwrap());
        for (lines, within) in [
            (others::python(&source(Notation::Python)), 1e-14),
            (others::node(&source(Notation::JavaScript)), 1e-14),
            (others::processing(&[source(Notation::Processing)]), 1e-6),
        ] {
            assert_eq!(lines.len(), calls.len());
            for (line, call) in lines.iter().zip(&calls) {
                let words: Vec<_> = line.split_whitespace().collect();
                let agrees = words
                    .iter()
                    .zip(&call.results)
                    .all(|(word, value)| is_close(word, *value, within));
                assert!(agrees && words.len() == call.results.len(), "{line} {call:?} {params:?}");
            }
        }
    }
}

/// Each lesson, set moving, with the variables that are compared after 60 frames.
const RUNS: &[(&str, &str, &str)] = &[
    ("direction", "target_x=50", "target_x"),
    ("step", "speed=2.5 arrive=snap", "x y"),
    ("circles", "x2=0 vx2=1.5", "x2"),
    ("boxes", "px=10 vx=2", "px"),
    ("jump", "tilt=0.0625", "x"),
    ("scroll", "player_x=640 player_y=560", "player_x player_y"),
    ("game", "player_y=100", "player_x player_y"),
    ("turning", "speed=2 rate=1.5", "x y heading"),
    ("circle-box", "cx=130 cy=30 r=20 vx=3 vy=3 response=bounce", "cx cy"),
    ("polygons", "spin=1.5", "beam low high gap"),
    ("pixels", "x1=1 y1=5 vx=0.25", "x1 tested shared"),
    ("sweep", "method=swept vx=4 vy=0.5", "x y"),
    ("walls", "vx=2.5 vy=1", "x y"),
    ("gravity", "x=120 gap=100 fps=30", "speed x"),
    ("camera", "run=keys player=400 smooth=0.05 fps=30", "player camera"),
];

/// Checks what `run` prints, given a program and the names of its variables, against the lesson.
fn programs_agree(program: Program, within: f64, run: impl Fn(&str, &str) -> Vec<String>) {
    assert!(RUNS.iter().map(|(id, ..)| *id).eq(lessons::ids()));
    for ((id, set, keys), lang) in RUNS.iter().copied().zip(Lang::ALL.into_iter().cycle()) {
        let lesson = super::lesson(id);
        let mut params = Params::defaults(lesson.info.params);
        set.split(' ').for_each(|word| params.apply(params.parse_assignment(word).unwrap()));
        let code = lesson.info.rule.compile(&lesson.info.rule.listing(&params)).unwrap();
        let mut frame = lesson.start(&Setup { params, map: None, warning: None });
        let lines =
            run(&program.write(lesson, &code, &frame, lang).unwrap(), &keys.replace(' ', ", "));
        (0..60).for_each(|_| frame.step(Default::default()));
        let (words, values) =
            (lines.last().unwrap().split_whitespace().collect::<Vec<_>>(), frame.values(lang));
        assert_eq!(words.len(), keys.split(' ').count());
        for (word, key) in words.into_iter().zip(keys.split(' ')) {
            assert!(
                is_close(word, values.get(key).unwrap().1, within),
                "{id} {key}: {word} {:?}",
                values.get(key)
            );
        }
    }
}

/// Lets the program's own loop run, and stops it after its 60th frame.
fn run_python(program: &str, names: &str) -> Vec<String> {
    let watcher = format!(
        "import os, sys
frames = []
def watch(frame, event, _):
    if event == 'return' and frame.f_code.co_name == 'play_frame':
        frames.append(frame)
        if len(frames) == 60:
            print({names}, flush=True)
            os._exit(0)
sys.setprofile(watch)
"
    );
    others::run(Command::new("timeout").args(["30", "python3"]), "game.py", &(watcher + program))
}

#[test]
#[ignore = "needs python3 with tkinter and pygame, and a display"]
fn the_python_programs_run_in_real_windows_and_get_the_lessons_numbers() {
    programs_agree(Program::Tkinter, 1e-12, run_python);
    programs_agree(Program::Pygame, 1e-12, run_python);
}

#[test]
#[ignore = "needs java"]
fn the_sketches_compile_and_get_the_lessons_numbers() {
    programs_agree(Program::Processing, 1e-5, |sketch, names| {
        others::processing(&[format!("{sketch}void run() {{ super.run(); println({names}); }}")])
    });
}
