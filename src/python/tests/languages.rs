//! Runs a program in another language, and returns the lines that it prints.

use std::{fs, process::Command};

/// Stand-ins for the parts of Processing that printed code uses.
const PROCESSING: &str = include_str!("../../../tests/languages/Processing.java");

pub fn run(command: &mut Command, file: &str, source: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), source).unwrap();
    let output = command.arg(file).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{:.3000}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

pub fn python(source: &str) -> Vec<String> {
    run(Command::new("python3").env("PYTHONUTF8", "1"), "main.py", source)
}

pub fn node(source: &str) -> Vec<String> {
    run(&mut Command::new("node"), "main.js", source)
}

/// Runs each sketch in turn: its `setup()`, and then a second of its `draw()`.
pub fn processing(sketches: &[String]) -> Vec<String> {
    let class =
        |(index, sketch)| format!("class Sketch{index} extends Processing {{\n{sketch}\n}}\n");
    let classes: String = sketches.iter().enumerate().map(class).collect();
    let calls: String =
        (0..sketches.len()).map(|index| format!("new Sketch{index}().run();\n")).collect();
    let source = format!(
        "class Main {{ public static void main(String[] args) {{\n{calls}}} }}\n{PROCESSING}{classes}"
    );
    run(Command::new("java").arg("-Dfile.encoding=UTF-8"), "Main.java", &source)
}
