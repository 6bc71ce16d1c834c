//! The standard modules against CPython. Each program in `tests/python/library` has CPython's output
//! beside it.

use crate::studio::{
    project::tests::project,
    run::{
        Run, Status,
        tests::{play, start},
    },
};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

fn programs() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/python/library");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "py").collect();
    assert!(programs.len() >= 8);
    programs
}

fn assert_as_recorded(output: &str, program: &Path) {
    let recorded = fs::read_to_string(program.with_extension("out")).unwrap();
    let [found, recorded] = [output, &recorded].map(|text| text.lines().map(Some).chain([None]));
    for (number, (found, recorded)) in (1..).zip(found.zip(recorded)) {
        assert_eq!(found, recorded, "line {number} of the output of {}", program.display());
    }
}

fn output(mut run: Run) -> String {
    play(&mut run, 1_000);
    assert!(matches!(run.status(), Status::Ended { exit_code: 0 }), "{:?}", run.status());
    run.output().text()
}

#[test]
fn each_program_prints_what_cpython_did() {
    for program in programs() {
        assert_as_recorded(&output(start(&fs::read_to_string(&program).unwrap())), &program);
    }
}

#[test]
#[ignore = "needs Python 3.11"]
fn the_recordings_are_what_cpython_prints() {
    for program in programs() {
        let folder = tempfile::tempdir().unwrap();
        let mut python = Command::new("python3");
        let ran =
            python.args(["-I", "-Xutf8"]).arg(&program).current_dir(&folder).output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        assert_as_recorded(&String::from_utf8(ran.stdout).unwrap(), &program);
    }
}

/// Prints a program that imports each public name of the modules that it is given.
const IMPORT_EVERYTHING: &str = "
import importlib, inspect, sys
for module in sys.argv[1:]:
    members = inspect.getmembers(importlib.import_module(module), lambda x: not inspect.ismodule(x))
    print(f'from {module} import', ', '.join(name for name, _ in members if name[0] != '_'))
";

#[test]
#[ignore = "needs Python 3.11"]
fn any_name_of_cpythons_modules_can_be_imported() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/python/std");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let names = paths.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
    let mut python = Command::new("python3");
    python.args(["-I", "-c", IMPORT_EVERYTHING, "math", "os.path", "collections.abc"]);
    let ran = python.args(names.filter(|name| !name.starts_with('_'))).output().unwrap();
    let source = String::from_utf8(ran.stdout).unwrap();
    assert!(source.lines().count() > 45, "{}", String::from_utf8_lossy(&ran.stderr));
    assert_eq!(output(start(&(source + "print('done')"))), "done\n");
}

#[test]
fn chance_comes_from_the_runs_seed_alone() {
    let source = "import random\nprint(random.random())\nrandom.seed()\nprint(random.random())\n";
    let game = project(&[("main.py", source)]);
    let [first, again, other] = [7, 7, 8].map(|seed| output(Run::new(&game, seed, None)));
    // CPython gives this after `random.seed(7)`.
    assert!(first.starts_with("0.32383276483316237\n"), "{first}");
    assert_eq!(first, again);
    assert_ne!(first.lines().nth(1), other.lines().nth(1));
}

#[test]
fn a_file_with_no_stated_encoding_reads_as_its_author_saved_it() {
    let source = r#"
for encoding in ["cp932", "utf-8-sig", "utf-16"]:
    open("map.txt", "wb").write("ステージ\r\n１".encode(encoding))
    print(open("map.txt").readlines())
"#;
    assert_eq!(output(start(source)), "['ステージ\\n', '１']\n".repeat(3));
}

#[test]
fn only_a_name_that_the_real_module_has_is_ugokis_limit() {
    for (name, is_real) in [("statistics.NormalDist", true), ("statistics.average", false)] {
        let mut run = start(&format!("import statistics\n{name}"));
        play(&mut run, 1);
        let Status::Failed(failure) = run.status() else { panic!("{name}") };
        assert_eq!(failure.traceback.contains("AttributeError"), !is_real, "{failure:?}");
    }
}
