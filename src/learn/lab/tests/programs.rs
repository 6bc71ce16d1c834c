//! Runs the standalone programs in Python, Node and Java, and compares their values with the lessons'.

use super::runs::Playthrough;
use crate::{base::text::Lang, learn::lab::Program, lessons, python::tests::languages};
use std::process::Command;

/// Plays each of `playthroughs` as `program`, and checks that it gets the lesson's numbers.
pub fn assert_programs_agree(program: Program, playthroughs: &[Playthrough]) {
    let in_turn = playthroughs.iter().zip(Lang::ALL.into_iter().cycle());
    let sources =
        in_turn.map(|(playthrough, lang)| (playthrough.source(program, lang), playthrough));
    let lines: Vec<_> = match program {
        Program::Tkinter => {
            sources.flat_map(|(source, each)| play_python(&source, each, TKINTER_INPUT)).collect()
        }
        Program::Pygame => {
            sources.flat_map(|(source, each)| play_python(&source, each, PYGAME_INPUT)).collect()
        }
        Program::Html => sources.flat_map(|(source, each)| play_page(&source, each)).collect(),
        Program::Processing => {
            let sketches: Vec<_> =
                sources.map(|(source, each)| playing_sketch(&source, each)).collect();
            languages::processing(&sketches)
        }
    };
    assert_eq!(lines.len(), playthroughs.iter().map(|each| each.frames.len()).sum::<usize>());
    let within = if program == Program::Processing { 1e-5 } else { 1e-12 };
    let mut rest = &lines[..];
    let differences = playthroughs.iter().filter_map(|playthrough| {
        let lines = rest.split_off(..playthrough.frames.len()).unwrap();
        let difference = playthrough.first_difference(lines, within)?;
        Some(format!("{program:?} {}, {difference}", playthrough.lesson.info.id))
    });
    let differences: Vec<_> = differences.collect();
    assert!(differences.is_empty(), "{differences:#?}");
}

fn every_run() -> Vec<Playthrough> {
    lessons::ALL.iter().flat_map(Playthrough::all).collect()
}

/// Adds a last statement to `play_frame`, where its local variables are in scope. `end` is the text
/// that follows the function's body.
pub fn ending_frames_with(statement: &str, source: &str, end: &str) -> String {
    let start = source.find(" play_frame()").unwrap();
    let (before, after) = source.split_at(start + source[start..].find(end).unwrap());
    format!("{before}\n    {statement}{after}")
}

/// Lets the program's own loop run, and stops it after the last frame. `send_input` is the body of a
/// function that hands the program one row of [`Playthrough::inputs`].
pub fn play_python(source: &str, playthrough: &Playthrough, send_input: &str) -> Vec<String> {
    let harness = format!(
        "import os
test_inputs = {:?}
def send_input(x, y, mouse, left, right, space, r):{send_input}
def report(*values):
    print(*values, flush=True)
    if not test_inputs:
        os._exit(0)
",
        playthrough.inputs
    );
    let source = ending_frames_with(&format!("report({})", playthrough.names()), source, "\n\n");
    // The input arrives just before the main loop's first line that reads it.
    let readers = ["    if \"r\" in presses:", "    if was_pressed(pygame.K_r):", "    try:"];
    let at = readers.iter().find_map(|line| source.rfind(line)).unwrap();
    let (before, after) = source.split_at(at);
    let source = format!("{before}    send_input(*test_inputs.pop(0))\n{after}");
    // Nothing is gained by waiting for each sixtieth of a second.
    let source = source.replace("clock.tick(60)", "clock.tick()").replace("due + 1 / 60", "due");
    let first_import = source.find("\nimport ").unwrap_or_default();
    let (future_imports, rest) = source.split_at(first_import);
    run_python(&format!("{future_imports}\n{harness}{rest}"))
}

pub fn run_python(source: &str) -> Vec<String> {
    let mut python = Command::new("timeout");
    python.args(["60", "python3"]).env("PYGAME_HIDE_SUPPORT_PROMPT", "1");
    languages::run(&mut python, "game.py", source)
}

/// Sends Tk's own events, which reach the program through its bindings.
const TKINTER_INPUT: &str = "
    window.update()
    window.focus_force()
    now = 10_000 - len(test_inputs)
    canvas.event_generate('<Motion>', x=x, y=y)
    canvas.event_generate('<ButtonPress-1>' if mouse else '<ButtonRelease-1>', x=x, y=y, time=now)
    for key, is_down in ('Left', left), ('Right', right), ('space', space), ('r', r):
        window.event_generate('<KeyPress>' if is_down else '<KeyRelease>', keysym=key, time=now)";

/// A posted event does not change the state that pygame reports, so its queries are replaced.
const PYGAME_INPUT: &str = "
    pygame.mouse.get_pos = lambda: (x, y)
    pygame.mouse.get_pressed = lambda: (mouse, 0, 0)
    pygame.key.get_pressed = lambda: {pygame.K_LEFT: left, pygame.K_RIGHT: right}
    for key, is_down in (pygame.K_SPACE, space), (pygame.K_r, r):
        if is_down:
            events.append(pygame.event.Event(pygame.KEYDOWN, key=key))";

#[test]
#[ignore = "needs python3 with tkinter and pygame-ce, and a display"]
fn the_python_programs_run_in_real_windows_and_get_the_lessons_numbers() {
    for program in [Program::Tkinter, Program::Pygame] {
        assert_programs_agree(program, &every_run());
    }
}

fn playing_sketch(source: &str, playthrough: &Playthrough) -> String {
    // A sketch already has a `height`, so the program's own is printed as `height_`.
    let report = format!("println({});", playthrough.names().replace("height", "height_"));
    let sketch = ending_frames_with(&report, source, "\n}");
    let rows = playthrough.inputs.iter().map(|row| row.map(|each| each.to_string()).join(" "));
    format!(
        r#"{sketch}
void play() {{
  for (String sent : split({:?}, ',')) {{
    String[] row = split(sent, ' ');
    mouseX = parseInt(row[0]);
    mouseY = parseInt(row[1]);
    mousePressed = row[2].equals("1");
    sendKey((char) CODED, LEFT, row[3]);
    sendKey((char) CODED, RIGHT, row[4]);
    sendKey(' ', ' ', row[5]);
    sendKey('r', 'R', row[6]);
    handleDraw();
  }}
}}"#,
        rows.collect::<Vec<_>>().join(",")
    )
}

#[test]
#[ignore = "needs java, and python3 with py5"]
fn the_sketches_run_in_processings_library_and_get_the_lessons_numbers() {
    assert_programs_agree(Program::Processing, &every_run());
}

/// Stands in for the parts of a browser that the page's script uses.
const BROWSER: &str = "
const listeners = {};
const addEventListener = (name, listener) => { listeners[name] = listener; };
const getContext = () => new Proxy({}, { get: () => () => {} });
const element = { addEventListener, getContext, get clientWidth() { return this.width; } };
const document = { addEventListener, querySelector: () => element, querySelectorAll: () => [] };
const requestAnimationFrame = () => {};
function send_input([offsetX, offsetY, mouse, left, right, space, r]) {
  listeners[mouse ? 'pointerdown' : 'pointerup']({ offsetX, offsetY });
  for (const [key, is_down] of [['ArrowLeft', left], ['ArrowRight', right], [' ', space], ['r', r]]) {
    listeners[is_down ? 'keydown' : 'keyup']({ key, preventDefault() {} });
  }
}
";

fn play_page(page: &str, playthrough: &Playthrough) -> Vec<String> {
    let script = page.split_once(r#"<script type="module">"#).unwrap().1;
    let script = script.split_once("</script>").unwrap().0;
    let report = format!("console.log([{}].join(' '));", playthrough.names());
    // The block gives the script a scope of its own, as a module has.
    languages::node(&format!(
        "'use strict';{BROWSER}{{{}for (const row of {:?}) {{ send_input(row); tick(due); }} }}",
        ending_frames_with(&report, script, "\n}"),
        playthrough.inputs
    ))
}

#[test]
#[ignore = "needs node"]
fn the_web_pages_scripts_get_the_lessons_numbers() {
    assert_programs_agree(Program::Html, &every_run());
}
