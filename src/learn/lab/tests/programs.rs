//! Runs the standalone programs in Python, Node and Java, and compares their values with the lessons'.

use super::runs::Playthrough;
use crate::{base::text::Lang, learn::lab::Program, lessons, python::tests::languages};
use std::process::Command;

/// Plays every run of every lesson with `play`, which returns what the program prints.
fn programs_agree(program: Program, within: f64, play: impl Fn(&str, &Playthrough) -> Vec<String>) {
    let mut differences = Vec::new();
    for (lesson, lang) in lessons::ALL.iter().zip(Lang::ALL.into_iter().cycle()) {
        for playthrough in Playthrough::all(lesson) {
            let lines = play(&playthrough.source(program, lang), &playthrough);
            if let Some(difference) = playthrough.first_difference(&lines, within) {
                differences.push(format!("{program:?} {}, {difference}", lesson.info.id));
            }
        }
    }
    assert!(differences.is_empty(), "{differences:#?}");
}

/// Adds a last statement to `play_frame`, where its local variables are in scope. `end` is the text
/// that follows the function's body.
fn ending_frames_with(statement: &str, source: &str, end: &str) -> String {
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
def send_input(x, y, mouse, left, right, space):{send_input}
def report(*values):
    print(*values, flush=True)
    if not test_inputs:
        os._exit(0)
",
        playthrough.inputs
    );
    let source = ending_frames_with(&format!("report({})", playthrough.names()), source, "\n\n")
        .replace("def play_frame():", "def play_frame():\n    send_input(*test_inputs.pop(0))");
    let mut python = Command::new("timeout");
    python.args(["30", "python3"]).env("PYGAME_HIDE_SUPPORT_PROMPT", "1");
    languages::run(&mut python, "game.py", &(harness + &source))
}

/// Sends Tk's own events, which reach the program through its bindings.
const TKINTER_INPUT: &str = "
    window.update()
    window.focus_force()
    canvas.event_generate('<Motion>', x=x, y=y)
    canvas.event_generate('<ButtonPress-1>' if mouse else '<ButtonRelease-1>', x=x, y=y)
    for key, is_down in ('Left', left), ('Right', right), ('space', space):
        window.event_generate('<KeyPress>' if is_down else '<KeyRelease>', keysym=key)";

/// A posted event does not change the state that pygame reports, so its queries are replaced.
const PYGAME_INPUT: &str = "
    pygame.mouse.get_pos = lambda: (x, y)
    pygame.mouse.get_pressed = lambda: (mouse, 0, 0)
    pygame.key.get_pressed = lambda: {pygame.K_LEFT: left, pygame.K_RIGHT: right}
    if space:
        events.append(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE))";

#[test]
#[ignore = "needs python3 with tkinter and pygame, and a display"]
fn the_python_programs_run_in_real_windows_and_get_the_lessons_numbers() {
    for (program, input) in [(Program::Tkinter, TKINTER_INPUT), (Program::Pygame, PYGAME_INPUT)] {
        programs_agree(program, 1e-12, |source, playthrough| {
            play_python(source, playthrough, input)
        });
    }
}

#[test]
#[ignore = "needs java"]
fn the_sketches_compile_and_get_the_lessons_numbers() {
    programs_agree(Program::Processing, 1e-5, |source, playthrough| {
        // A sketch already has a `height`, so the program's own is printed as `height_`.
        let report = format!("println({});", playthrough.names().replace("height", "height_"));
        let sketch = ending_frames_with(&report, source, "\n}");
        let inputs = format!("{:?}", playthrough.inputs).replace('[', "{").replace(']', "}");
        languages::processing(&[format!(
            "{sketch}
void send_key(int code, int is_down) {{
  keyCode = code;
  key = code == ' ' ? ' ' : (char) 0xffff;
  if (is_down == 1) keyPressed(); else keyReleased();
}}
void run() {{
  settings();
  setup();
  for (int[] row : new int[][] {inputs}) {{
    mouseX = row[0];
    mouseY = row[1];
    mousePressed = row[2] == 1;
    send_key(LEFT, row[3]);
    send_key(RIGHT, row[4]);
    send_key(' ', row[5]);
    draw();
  }}
}}"
        )])
    });
}

/// Stands in for the parts of a browser that the page's script uses.
const BROWSER: &str = "
const listeners = {};
const addEventListener = (name, listener) => { listeners[name] = listener; };
const getContext = () => new Proxy({}, { get: () => () => {} });
const element = { addEventListener, getContext, get clientWidth() { return this.width; } };
const document = { addEventListener, querySelector: () => element };
const requestAnimationFrame = () => {};
function send_input([offsetX, offsetY, mouse, left, right, space]) {
  listeners[mouse ? 'pointerdown' : 'pointerup']({ offsetX, offsetY });
  for (const [key, is_down] of [['ArrowLeft', left], ['ArrowRight', right], [' ', space]]) {
    listeners[is_down ? 'keydown' : 'keyup']({ key, preventDefault() {} });
  }
}
";

#[test]
#[ignore = "needs node"]
fn the_web_pages_scripts_get_the_lessons_numbers() {
    programs_agree(Program::Html, 1e-12, |page, playthrough| {
        let script = page.split_once("<script>").unwrap().1.split_once("</script>").unwrap().0;
        let report = format!("console.log([{}].join(' '));", playthrough.names());
        languages::node(&format!(
            "{BROWSER}{}for (const row of {:?}) {{ send_input(row); tick(due); }}",
            ending_frames_with(&report, script, "\n}"),
            playthrough.inputs
        ))
    });
}
