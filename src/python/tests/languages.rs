//! Runs a program in another language, and returns the lines that it prints.

use std::{fs, process::Command};

const OFFSCREEN: &str = include_str!("../../../tests/languages/Offscreen.java");
/// Prints where Processing's own library is. The Python package py5 ships it.
const FIND_PROCESSING: &str = "import importlib.metadata
print(importlib.metadata.distribution('py5').locate_file('py5/jars/core.jar'))";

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

/// Runs each sketch in turn, in Processing's library: its `setup()`, and then its `play()`.
pub fn processing(sketches: &[String]) -> Vec<String> {
    // Processing's editor puts a sketch in a class, and makes its methods public.
    let class = |(index, sketch): (usize, &String)| {
        let sketch = format!("\n{sketch}").replace("\nvoid ", "\npublic void ");
        format!("class Sketch{index} extends Offscreen {{{sketch}\n}}\n")
    };
    let classes: String = sketches.iter().enumerate().map(class).collect();
    let all: String = (0..sketches.len()).map(|index| format!("Sketch{index}.class, ")).collect();
    let main = format!(
        "class Main {{
  public static void main(String[] args) throws Exception {{
    for (Class<?> each : new Class<?>[] {{{all}}}) {{
      var sketch = (Offscreen) each.getDeclaredConstructor().newInstance();
      sketch.begin();
      sketch.play();
    }}
  }}
}}"
    );
    let (imports, offscreen) = OFFSCREEN.split_once("\n\n").unwrap();
    let mut java = Command::new("java");
    java.args(["-Dfile.encoding=UTF-8", "-Djava.awt.headless=true", "-XX:TieredStopAtLevel=1"]);
    java.arg("-cp").arg(&python(FIND_PROCESSING)[0]);
    run(&mut java, "Main.java", &format!("{imports}\n{main}\n{offscreen}{classes}"))
}
