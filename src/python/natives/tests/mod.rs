//! Tests of the whole language: against CPython, and against programs that try to break the machine.

mod against_cpython;
mod fuzz;

use crate::python::{
    data::SourceFile,
    machine::{Machine, Sources, Stop},
    start,
};
use std::{fs, path::PathBuf, rc::Rc};

/// The hand-written programs, each of which has CPython's output beside it.
struct Programs;

impl Programs {
    fn folder() -> PathBuf {
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/python/language")
    }

    /// Each program's file name, source and recorded output.
    fn all() -> Vec<[String; 3]> {
        let paths = fs::read_dir(Self::folder()).unwrap().map(|entry| entry.unwrap().path());
        let outputs = paths.filter(|path| path.extension().is_some_and(|end| end == "txt"));
        let read = |path| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        let mut all: Vec<_> = outputs
            .map(|output| {
                let source = output.with_extension("py");
                [source.file_name().unwrap().display().to_string(), read(source), read(output)]
            })
            .collect();
        all.sort();
        assert!(all.len() >= 10);
        all
    }
}

impl Sources for Programs {
    fn read(&self, path: &str) -> Option<Rc<SourceFile>> {
        Some(source_file(path, &fs::read_to_string(Self::folder().join(path)).ok()?))
    }

    fn has_folder(&self, path: &str) -> bool {
        Self::folder().join(path).is_dir()
    }
}

fn source_file(path: &str, text: &str) -> Rc<SourceFile> {
    Rc::new(SourceFile { path: path.into(), text: text.to_owned().into(), is_library: false })
}

/// A machine that is about to run `source`, or the error if that does not compile.
fn load(source: &str) -> Result<Machine, String> {
    let mut machine = start();
    machine.sources = Rc::new(Programs);
    let started = machine.start_main(&source_file("main.py", source), false);
    started.map(|()| machine).map_err(|failure| failure.to_string())
}

/// What a program prints, and then its traceback if it fails. `between` runs after each slice of fuel.
fn output_in_slices(source: &str, fuel: u64, mut between: impl FnMut(&mut Machine)) -> String {
    let mut machine = load(source).unwrap_or_else(|error| panic!("{error}\n{source}"));
    let mut output = String::new();
    loop {
        let stop = machine.run(fuel);
        output.extend(machine.take_output().into_iter().map(|(_, text)| text));
        match stop {
            Stop::Finished(_) => return output,
            Stop::Failed(failure) => return output + &failure.to_string(),
            _ => between(&mut machine),
        }
    }
}

fn output(source: &str) -> String {
    output_in_slices(source, 1 << 30, |_| panic!("it does not end:\n{source}"))
}

/// Names only the first line that differs, as the outputs are long.
fn assert_same(found: &str, expected: &str, program: &str) {
    let [found, expected] = [found, expected].map(|text| text.lines().map(Some).chain([None]));
    for (index, (found, expected)) in found.zip(expected).enumerate() {
        assert_eq!(found, expected, "line {} of the output of {program}", index + 1);
    }
}
