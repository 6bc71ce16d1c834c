//! Runs the printed rules and programs in Python, Node and Java, and compares their results with
//! the lessons' own.

use super::variants;
use crate::{
    base::{quantity::Value, text::Lang},
    learn::lab::{Check, Program},
    lessons,
    model::{
        figure::GameKey,
        lesson::{Call, Frame, LessonEntry, Setup},
        param::Params,
        timeline::TimedInput,
    },
    python::{Kind, Notation, tests::languages},
};
use std::{ops::Range, process::Command};

/// Writes the inputs of each call as one line.
fn table(calls: &[&Call]) -> Vec<String> {
    calls
        .iter()
        .map(|call| {
            call.inputs.iter().map(|input| input.to_csv_field()).collect::<Vec<_>>().join(" ")
        })
        .collect()
}

/// Returns the printed rule, followed by a loop that calls it with each line of `file`.
fn driver(lesson: &LessonEntry, params: &Params, notation: Notation, file: &str) -> String {
    let rule = lesson.info.rule;
    let code = rule.compile(&rule.listing(params)).unwrap().print(notation).unwrap();
    let argument = |(index, (_, kind)): (usize, &(&str, Kind))| match (kind, notation) {
        (Kind::OneOf(_), _) => format!("w[{index}]"),
        (Kind::Flag, Notation::Processing) => format!("w[{index}].equals(\"true\")"),
        (Kind::Flag, _) => format!("w[{index}] == 'true'"),
        (_, Notation::Python) => format!("float(w[{index}])"),
        (_, Notation::JavaScript) => format!("Number(w[{index}])"),
        _ => format!("Float.parseFloat(w[{index}])"),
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

/// Whether a printed word is `value`. A number may be off by the fraction `within`.
fn is_close(word: &str, value: Value, within: f64) -> bool {
    match value {
        Value::Number(number) => word
            .parse::<f64>()
            .is_ok_and(|printed| (printed - number).abs() <= within * number.abs().max(20.0)),
        _ => word.eq_ignore_ascii_case(&value.to_csv_field()),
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
            (languages::python(&source(Notation::Python)), 1e-14),
            (languages::node(&source(Notation::JavaScript)), 1e-14),
            (languages::processing(&[source(Notation::Processing)]), 1e-6),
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

const FRAMES: u32 = 60;

/// One way to play a lesson and its take-away program for [`FRAMES`] frames.
#[derive(Clone, Copy, Debug, Default)]
struct Run {
    /// The starting parameters, spelt as for `--set`.
    set: &'static str,
    /// The keys that are pressed, spelt as for `--at`.
    keys: &'static str,
    drags: &'static [Drag],
    /// The two parameters that a drag sets.
    dragged: [&'static str; 2],
    /// Where the lesson's origin is in the program's window.
    origin: [i32; 2],
    /// The variables that are compared at the end of every `play_frame`. Each is `name`, or
    /// `name:key` if the lesson has another name for it.
    compared: &'static str,
}

/// The pointer is held down from frame `first` to frame `last`, and moves at a steady speed.
#[derive(Debug)]
struct Drag {
    first: u32,
    last: u32,
    from: [i32; 2],
    per_frame: [i32; 2],
}

impl Drag {
    const fn click(frame: u32, at: [i32; 2]) -> Self {
        Self { first: frame, last: frame, from: at, per_frame: [0, 0] }
    }
}

/// Crosses the window from left to right and then from top to bottom, so that a dragged shape
/// enters and leaves a shape in the middle on all four sides.
const CROSS: &[Drag] = &[
    Drag { first: 4, last: 31, from: [61, 183], per_frame: [16, 1] },
    Drag { first: 33, last: 58, from: [263, 11], per_frame: [1, 15] },
];

/// Between them, a lesson's runs make every argument of its rule matter.
fn runs(id: &str) -> Vec<Run> {
    let plain = |set, compared| Run { set, compared, ..Run::default() };
    let with_keys = |set, keys, compared| Run { keys, ..plain(set, compared) };
    let with_drag = |set, dragged, compared| Run { drags: CROSS, dragged, ..plain(set, compared) };
    let target = ["target_x", "target_y"];
    match id {
        "direction" => vec![with_drag("x=210 y=130", target, "target_x target_y theta:radians")],
        "step" => vec![
            plain("speed=2.5 arrive=snap", "x y"),
            Run { drags: const { &[Drag::click(20, [130, 70])] }, ..with_drag("", target, "x y") },
        ],
        "circles" => vec![with_drag("x2=0 vx2=1.5", ["x2", "y2"], "x2 y2 is_hit:hit")],
        "boxes" => {
            vec![with_drag("px=10 vx=2 pw=90 ph=45 ey=170 eh=60", ["px", "py"], "px py is_hit:hit")]
        }
        "jump" => {
            // The second press is in mid-air. The first run turns at `max_height`, and the second at
            // the ceiling.
            let (keys, compared) =
                ("3:jump 6:jump 10-20:left 30-35:right 40:jump", "phase height x");
            vec![
                with_keys("max_height=50 up_speed=12 down_speed=7 tilt=0.0625", keys, compared),
                with_keys("ceiling=55 up_speed=12 down_speed=7 wait=3", keys, compared),
            ]
        }
        // The walk and the jump take the view in and out of the clamp on both axes.
        "scroll" => vec![with_keys(
            "player_x=900 view_h=700 anchor=centre",
            "3-40:right 20:jump 50-60:left",
            "player_x player_y offset_x offset_y screen_x screen_y",
        )],
        "game" => {
            let compared = "player_x player_y state:phase";
            vec![
                plain("player_y=100", compared),
                // The player stomps on an enemy.
                with_keys(
                    "player_x=452 player_y=200 enemy_speed=0",
                    "50:jump 52-60:right",
                    compared,
                ),
                // The player falls against an enemy's side and restarts. The phase is not compared,
                // because a restart resets it in the lesson and not in the program.
                with_keys(
                    "player_x=500 player_y=210 enemy_speed=0",
                    "2-9:left",
                    "player_x player_y",
                ),
            ]
        }
        "turning" => vec![with_drag("speed=2 rate=7.5", target, "x y heading")],
        "circle-box" => vec![
            plain("cx=130 cy=30 r=20 vx=3 vy=3 response=bounce", "cx cy"),
            with_drag("r=30", ["cx", "cy"], "cx cy is_hit:hit"),
        ],
        "polygons" => vec![Run {
            origin: [300, 200],
            ..with_drag("spin=6.5", ["x", "y"], "beam low high gap is_hit:hit")
        }],
        // The low threshold of the second run falls within the pictures' faint glow.
        "pixels" => vec![
            plain("x1=1 y1=5 vx=0.25", "left:x1 tested shared"),
            plain("x1=1 y1=5 vx=0.25 threshold=30", "left:x1 tested shared"),
        ],
        // The mover hits the wall's left side and its top, and then just misses two of its corners.
        "sweep" => vec![Run {
            drags: const {
                &[
                    Drag::click(15, [271, 110]),
                    Drag::click(30, [311, 115]),
                    Drag::click(45, [231, 270]),
                ]
            },
            ..with_drag("method=swept x=225 h=30 vx=4 vy=2", ["x", "y"], "x y")
        }],
        // The player slides off the end of the wall's top, and then off the end of its left side.
        "walls" => vec![
            plain("x=120 y=20 vx=2.5 vy=2 size=30 bx=130 by=80 bw=70 bh=50", "x y"),
            plain("x=70 y=60 vx=2.5 vy=2 size=30 bx=130 by=80 bw=70 bh=50", "x y"),
        ],
        "gravity" => vec![
            plain("x=120 gap=100 fps=30", "height speed x"),
            with_keys("fps=30 air_jumps=1", "3:jump 20:jump", "height speed x"),
        ],
        "camera" => vec![with_keys(
            "run=keys player=400 smooth=0.05 fps=30",
            "5-20:right 30-60:left",
            "player camera",
        )],
        _ => panic!("the lesson `{id}` needs a run"),
    }
}

impl Run {
    /// The pointer's position in the window, or `None` while it is not held down.
    fn pointer(&self, frame: u32) -> Option<[i32; 2]> {
        let drag = self.drags.iter().find(|drag| (drag.first..=drag.last).contains(&frame))?;
        let elapsed = (frame - drag.first) as i32;
        Some([0, 1].map(|axis| drag.from[axis] + drag.per_frame[axis] * elapsed))
    }

    /// Pairs each compared variable of the program with its key in the lesson.
    fn variables(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.compared.split(' ').map(|word| word.split_once(':').unwrap_or((word, word)))
    }
}

/// A run that the lesson has played, ready for a program to play too.
struct Playthrough {
    lesson: &'static LessonEntry,
    run: Run,
    /// Frames 0 to [`FRAMES`] of the lesson.
    frames: Vec<Frame>,
    /// One row for each frame from 1 on: the pointer's x and y, and then 0 or 1 for the mouse
    /// button, left, right and the space bar.
    inputs: Vec<[i32; 6]>,
}

impl Playthrough {
    fn all(lesson: &'static LessonEntry) -> Vec<Self> {
        runs(lesson.info.id).into_iter().map(|run| Self::new(lesson, run)).collect()
    }

    fn new(lesson: &'static LessonEntry, run: Run) -> Self {
        let mut params = Params::defaults(lesson.info.params);
        for word in run.set.split_whitespace() {
            params.apply(params.parse_assignment(word).unwrap());
        }
        let parse = |word: &str| TimedInput::parse(word, lesson.info).unwrap();
        let mut timed_inputs: Vec<_> = run.keys.split_whitespace().map(parse).collect();
        let mut inputs = Vec::new();
        for frame in 1..=FRAMES {
            let pointer = run.pointer(frame);
            if let Some(at) = pointer {
                timed_inputs.extend([0, 1].map(|axis| {
                    parse(&format!("{frame}:{}={}", run.dragged[axis], at[axis] - run.origin[axis]))
                }));
            }
            let [x, y] = pointer.unwrap_or_default();
            let input = TimedInput::input(&timed_inputs, frame);
            let [left, right, space] = [GameKey::Left, GameKey::Right, GameKey::Jump]
                .map(|action| input.has(action).into());
            inputs.push([x, y, pointer.is_some().into(), left, right, space]);
        }
        let start = lesson.start(&Setup { params, map: None, warning: None });
        let frames =
            TimedInput::play(&timed_inputs, &[], start).take(FRAMES as usize + 1).collect();
        Self { lesson, run, frames, inputs }
    }

    /// Writes the program as it is handed to a student at frame 0.
    fn source(&self, program: Program, lang: Lang) -> String {
        let (rule, start) = (self.lesson.info.rule, &self.frames[0]);
        let code = rule.compile(&rule.listing(start.params())).unwrap();
        program.write(self.lesson, &code, start, lang).unwrap()
    }

    /// The compared variables, as the arguments of a call.
    fn names(&self) -> String {
        self.run.variables().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
    }

    /// Describes the first of a program's lines, one for each frame, that the lesson disagrees with.
    fn first_difference(&self, lines: &[String], within: f64) -> Option<String> {
        assert_eq!(lines.len(), FRAMES as usize, "{:?}", self.run);
        (1..).zip(lines).find_map(|(number, line)| {
            let values = self.frames[number].values(Lang::En);
            let expected: Vec<_> =
                self.run.variables().map(|(_, key)| values.get(key).unwrap().1).collect();
            let words: Vec<_> = line.split_whitespace().collect();
            let agrees = words.len() == expected.len()
                && words.iter().zip(&expected).all(|(word, value)| is_close(word, *value, within));
            (!agrees).then(|| format!("frame {number}: {line} for {expected:?} in {:?}", self.run))
        })
    }
}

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
fn play_python(source: &str, playthrough: &Playthrough, send_input: &str) -> Vec<String> {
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

/// Plays the pygame program with Ugoki's stand-ins in place of its window. A frame that raises an
/// exception reports no values.
fn play_without_window(source: &str, playthrough: &Playthrough) -> Vec<String> {
    const STAND_INS: &str = include_str!("../../../../assets/programs/supplied.py");
    const SEND_INPUT: &str = "
    global pointer_x, pointer_y, is_dragging, is_held, jump_pressed
    pointer_x, pointer_y, is_dragging = lambda: x, lambda: y, lambda: mouse == 1
    is_held = lambda arrow: {'left': left, 'right': right}[arrow] == 1
    jump_pressed = lambda: space == 1";
    const MAIN_LOOP: &str = "
memory = {}
recall, remember = lambda number: memory.get(number, 0), memory.__setitem__
while True:
    try:
        play_frame()
    except (TypeError, ArithmeticError):
        report()
";
    let game = source.split_once("pygame.init()").unwrap().0.replace("import pygame\n", "");
    play_python(&format!("{game}{STAND_INS}{MAIN_LOOP}"), playthrough, SEND_INPUT)
}

/// Finds the arguments of each call of the function `name` in Python source.
fn arguments_of_calls(source: &str, name: &str) -> Vec<Vec<Range<usize>>> {
    let arguments_from = |mut start: usize| {
        let (mut arguments, mut depth) = (Vec::new(), 0);
        for (at, byte) in source.bytes().enumerate().skip(start) {
            match (byte, depth) {
                (b',' | b')', 0) => {
                    arguments.push(start..at);
                    start = at + 1;
                    if byte == b')' {
                        break;
                    }
                }
                (b'(', _) => depth += 1,
                (b')', _) => depth -= 1,
                _ => {}
            }
        }
        arguments
    };
    source
        .match_indices(&format!(" {name}("))
        .filter(|(at, _)| !source[..*at].ends_with("def"))
        .map(|(at, opening)| arguments_from(at + opening.len()))
        .collect()
}

/// A program in which one call of the rule has wrong arguments.
struct Mutant {
    /// The wrong arguments as they are written.
    change: String,
    source: String,
}

/// Neighbouring inputs of a rule that give the same result in either order.
const INTERCHANGEABLE: [[&str; 2]; 2] = [["alpha1", "alpha2"], ["facing", "ahead"]];

/// Makes each argument of each call of the rule wrong in turn, and swaps each pair of neighbours.
fn mutants(source: &str, lesson: &LessonEntry) -> Vec<Mutant> {
    let signature = &lesson.info.rule.signature;
    let mut mutants = Vec::new();
    let mut add = |range: Range<usize>, change: String| {
        let source = [&source[..range.start], &change, &source[range.end..]].concat();
        mutants.push(Mutant { change, source });
    };
    for arguments in arguments_of_calls(source, signature.name) {
        assert_eq!(arguments.len(), signature.inputs.len(), "{}", lesson.info.id);
        let text = |range: &Range<usize>| source[range.clone()].trim();
        for (argument, (_, kind)) in arguments.iter().zip(signature.inputs) {
            let wrong = match kind {
                Kind::Number => format!("{} + 25", text(argument)),
                Kind::Flag => format!("not {}", text(argument)),
                Kind::OneOf(words) => format!("{:?}", words[0]),
            };
            add(argument.clone(), wrong);
        }
        for ([first, second], [(a, _), (b, _)]) in
            arguments.array_windows().zip(signature.inputs.array_windows())
        {
            if !INTERCHANGEABLE.contains(&[a, b]) {
                add(first.start..second.end, format!("{}, {}", text(second), text(first)));
            }
        }
    }
    mutants
}

#[test]
#[ignore = "needs python3"]
fn the_runs_catch_a_program_that_gives_its_rule_a_wrong_argument() {
    let mut uncaught = Vec::new();
    for lesson in lessons::ALL {
        let playthroughs = Playthrough::all(lesson);
        let difference = |playthrough: &Playthrough, source: &str| {
            playthrough.first_difference(&play_without_window(source, playthrough), 1e-12)
        };
        // Every run's program has the same calls, so its mutants come in the same order.
        let mut mutants_by_run = Vec::new();
        for playthrough in &playthroughs {
            let source = playthrough.source(Program::Pygame, Lang::En);
            assert_eq!(difference(playthrough, &source), None, "{}", lesson.info.id);
            mutants_by_run.push(mutants(&source, lesson));
        }
        assert!(!mutants_by_run[0].is_empty(), "{} never calls its rule", lesson.info.id);
        for (index, Mutant { change, .. }) in mutants_by_run[0].iter().enumerate() {
            let is_caught =
                playthroughs.iter().zip(&mutants_by_run).any(|(playthrough, mutants)| {
                    difference(playthrough, &mutants[index].source).is_some()
                });
            if !is_caught {
                uncaught.push(format!("{}: {change}", lesson.info.id));
            }
        }
    }
    assert!(uncaught.is_empty(), "{uncaught:#?}");
}
