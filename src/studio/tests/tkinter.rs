//! tkinter and PIL. The expected text and pictures beside each program were made under real Tk by
//! `tests/python/tkinter/reference`, with `--frames 200` for text and `--frames 20` for a picture.

use crate::{
    base::text::Lang,
    studio::{
        headless::{self, Console, Options, Outcome},
        project::Project,
        run::{
            Input, Run, Script,
            tests::{play as play_on, value},
        },
    },
    testing::asked_for,
};
use std::{fs, path::PathBuf, process::Command};

const TEXT_FRAMES: u32 = 200;
const PICTURE_FRAMES: u32 = 20;

fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/python/tkinter").join(name)
}

fn read(name: &str, extension: &str) -> String {
    fs::read_to_string(path(&format!("programs/{name}.{extension}"))).unwrap_or_default()
}

struct Played {
    run: Run,
    outcome: Outcome,
    printed: String,
    errors: String,
}

/// `input` has one entry of `--at` on each line.
fn play(source: &str, seed: u64, frames: u32, input: &str) -> Played {
    let project = Project::new("test", "main.py", source.as_bytes()).unwrap();
    let script = Script::parse(input.lines()).unwrap();
    let options = Options {
        frames,
        script,
        watches: Vec::new(),
        format: None,
        has_xray: false,
        lang: Lang::En,
    };
    let (mut run, mut out, mut error) = (Run::new(&project, seed, None), Vec::new(), Vec::new());
    let mut console = Console { input: &mut std::io::empty(), out: &mut out, error: &mut error };
    let outcome = headless::play(&mut run, &options, &mut console).unwrap();
    let [printed, errors] = [out, error].map(|bytes| String::from_utf8(bytes).unwrap());
    Played { run, outcome, printed, errors }
}

fn printed(source: &str, seed: u64, input: &str) -> String {
    let played = play(source, seed, TEXT_FRAMES, input);
    assert_eq!(played.errors, "");
    played.printed
}

fn assert_prints_as_recorded(name: &str) {
    let (ours, real) = (printed(&read(name, "py"), 0, &read(name, "at")), read(name, "txt"));
    for (ours, real) in ours.lines().zip(real.lines()) {
        assert_eq!(ours, real, "{name}");
    }
    assert_eq!(ours.lines().count(), real.lines().count(), "{name}");
    assert!(!real.is_empty());
}

/// The share of pixels in which a channel is more than 32 away from that in the real picture.
fn share_of_wrong_pixels(name: &str, seed: u64, real: &[u8]) -> f64 {
    let played = play(&read(name, "py"), seed, PICTURE_FRAMES, "");
    assert_eq!(played.errors, "");
    let ours = played.outcome.png().unwrap();
    let [ours, real] = [&ours[..], real].map(|png| image::load_from_memory(png).unwrap().to_rgb8());
    assert_eq!(ours.dimensions(), real.dimensions());
    let pairs = ours.pixels().zip(real.pixels());
    let wrong = pairs.filter(|(a, b)| (0..3).any(|i| a[i].abs_diff(b[i]) > 32)).count();
    wrong as f64 / f64::from(real.width() * real.height())
}

#[test]
fn items_are_where_tk_finds_them() {
    assert_prints_as_recorded("item_geometry");
    assert_prints_as_recorded("item_order");
}

#[test]
fn widgets_are_where_tk_puts_them() {
    assert_prints_as_recorded("layouts");
    assert_prints_as_recorded("text_sizes");
}

#[test]
fn widgets_answer_and_refuse_as_in_tk() {
    assert_prints_as_recorded("widgets");
}

#[test]
fn events_and_timers_come_in_tks_order() {
    assert_prints_as_recorded("input_events");
    assert_prints_as_recorded("update_loop");
}

#[test]
fn pillow_gives_the_same_pixels() {
    assert_prints_as_recorded("pillow");
}

#[test]
fn pictures_look_like_tks() {
    for (name, tolerance) in [("pictures", 0.03), ("crowd", 0.0)] {
        let real = fs::read(path(&format!("programs/{name}.png"))).unwrap();
        let share = share_of_wrong_pixels(name, 0, &real);
        assert!(share <= tolerance, "{name}: {share}");
    }
}

#[test]
fn mainloop_has_sixty_frames_a_second_and_goes_on_after_an_error() {
    let source = "import tkinter
root = tkinter.Tk()
def tick(count):
    root.after(100, tick, count + 1)
    print(10 // (count - 2))
root.after(100, tick, 1)
root.mainloop()";
    let played = play(source, 0, 18, "");
    assert_eq!((played.printed.as_str(), played.outcome.exit_code), ("-10\n10\n", 1));
    assert!((played.run.time() - 300.0).abs() < 1e-3);
    assert!(played.errors.starts_with("Exception in Tkinter callback\nTraceback"));
    assert!(played.errors.contains("line 5, in tick"), "{}", played.errors);
}

#[test]
fn dialogs_and_menus_take_taps_and_keys() {
    let keys = "2:right\n4:left\n6:return\n8:1\n10:7\n12:return\n14:escape\n16:escape";
    let mut run = play(&read("dialogs", "py"), 0, 18, keys).run;
    for label in ["いいえ", "4", "OK", "2", "OK", "Game", "Quit"] {
        let place = value(&mut run, &format!("place_of('{label}')"));
        let (x, y) = serde_json::from_str(&place).unwrap();
        let press = Input::ButtonDown { button: 1, x, y };
        run.begin_frame(&[press.clone(), press.release().unwrap()]);
        let frame = run.frame() + 2;
        play_on(&mut run, frame);
    }
    assert_eq!(run.output().text(), "True 17\nFalse None\nFalse 42\nquit\n");
}

#[test]
fn a_program_with_no_loop_leaves_its_picture_and_its_keys() {
    let source = "import tkinter
canvas = tkinter.Canvas(width=8, height=5)
canvas.pack()
for name in ('Pri' + 'or', 'sla' + 'sh'):
    canvas.bind_all(f'<KeyPress-{name}>', print)";
    let played = play(source, 0, 60, "");
    assert_eq!(played.outcome.picture.unwrap().size(), [10, 7]);
    assert_eq!(*played.run.keys(), ["page up", "/"]);
}

#[test]
fn a_frame_costs_no_more_when_items_pile_up() {
    let source = "import tkinter
canvas = tkinter.Canvas(width=200, height=200)
canvas.pack()
def step(n):
    for i in range(50):
        canvas.create_oval(n, 4 * i, n + 9, 4 * i + 9, fill='red')
    canvas.after(16, step, n + 1)
canvas.after(16, step, 0)
canvas.mainloop()";
    let mut run = play(source, 0, 11, "").run;
    let early = run.frame_fuel();
    // Now and then a frame also pays for turning the kept picture into pixels.
    let mut late = u64::MAX;
    for frame in 22..25 {
        play_on(&mut run, frame);
        late = late.min(run.frame_fuel());
    }
    assert!(late < early * 5 / 4, "{early} then {late}");
}

/// What a program prints under real Tk.
fn under_real_tk(name: &str, seed: u64, frames: u32, more: &[&str]) -> String {
    let mut command = Command::new("python3");
    command.arg(path("reference")).arg(path(&format!("programs/{name}.py"))).args(more);
    command.args(["--seed", &seed.to_string(), "--frames", &frames.to_string()]);
    for entry in read(name, "at").lines() {
        command.args(["--at", entry]);
    }
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Python with tkinter and Pillow, and a display"]
fn generated_programs_agree_with_real_tk() {
    let first = asked_for("UGOKI_SEED").unwrap_or(1);
    let seeds = first..first + asked_for("UGOKI_TK_PROGRAMS").unwrap_or(1);
    for (name, tolerance) in [("item_geometry", 0.005), ("item_order", 0.0), ("layouts", 0.0)] {
        let (mut line_count, mut wrong) = (0, Vec::new());
        for seed in seeds.clone() {
            let real = under_real_tk(name, seed, TEXT_FRAMES, &[]);
            let ours = printed(&read(name, "py"), seed, "");
            assert_eq!(ours.lines().count(), real.lines().count(), "{name} {seed}");
            line_count += real.lines().count();
            let pairs = ours.lines().zip(real.lines()).filter(|(ours, real)| ours != real);
            wrong.extend(pairs.map(|(ours, real)| format!("seed {seed}: {ours}, not {real}")));
        }
        println!("{name}: {} of {line_count} lines differ", wrong.len());
        let allowed = (tolerance * line_count as f64).ceil() as usize;
        assert!(wrong.len() <= allowed, "{name}: {wrong:#?}");
    }
    let folder = tempfile::tempdir().unwrap();
    let shot = folder.path().join("crowd.png");
    for seed in seeds {
        under_real_tk("crowd", seed, PICTURE_FRAMES, &["--shot", shot.to_str().unwrap()]);
        assert!(share_of_wrong_pixels("crowd", seed, &fs::read(&shot).unwrap()) <= 0.0, "{seed}");
    }
}

#[test]
#[ignore = "needs Python with tkinter and Pillow, and a display"]
fn the_recorded_results_are_real_tks() {
    for name in ["widgets", "input_events", "update_loop", "pillow"] {
        assert_eq!(under_real_tk(name, 0, TEXT_FRAMES, &[]), read(name, "txt"), "{name}");
    }
}
