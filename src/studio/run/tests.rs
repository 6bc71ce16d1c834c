use super::{clock::Clock, *};
use crate::{
    base::text::Lang,
    studio::{
        project::tests::{Disk, project},
        sound::tests::TONES,
    },
};

pub fn start(source: &str) -> Run {
    Run::new(&project(&[("main.py", source)]), 0, None)
}

/// Plays until this frame has ended, or the program cannot go on.
pub fn play(run: &mut Run, frame: u32) {
    loop {
        match run.status() {
            Status::FrameEnded if run.frame() < frame => run.begin_frame(&[]),
            Status::Running => run.work(&mut 1_000, None),
            _ => return,
        }
    }
}

pub fn value(run: &mut Run, expression: &str) -> String {
    run.watch(&[expression.to_owned()]).remove(0).unwrap().text
}

/// All that a program prints, which must run to its end.
fn printed(mut run: Run) -> String {
    play(&mut run, 1_000);
    assert!(matches!(run.status(), Status::Ended { exit_code: 0 }), "{:?}", run.status());
    run.output().text()
}

/// Each frame's time and duration, for a loop of `f`lips, `t`icks, `w`aits, `p`olls and reads of `i`nput.
fn frames(body: &str, milliseconds: f64, count: usize) -> Vec<(f64, f64)> {
    let (mut clock, mut frames) = (Clock::default(), Vec::new());
    for call in body.chars().cycle() {
        match call {
            'f' => {
                clock.end_frame();
                frames.push((clock.now(), clock.duration()));
            }
            't' => drop(clock.advance(milliseconds)),
            'w' => drop(clock.wait(milliseconds)),
            'p' => drop(clock.poll()),
            _ => clock.note_input_read(),
        }
        while frames.len() < count && clock.repeat() {
            frames.push((clock.now(), clock.duration()));
        }
        if frames.len() >= count {
            break;
        }
    }
    frames.truncate(count);
    frames
}

#[test]
fn the_clock_keeps_time_in_every_kind_of_loop() {
    for (body, milliseconds, frame, time) in [
        ("ipft", 16.0, 60, 59.0 * 16.0),
        ("itf", 1_000.0, 5, 5_000.0),
        ("ifw", 100.0, 11, 1_000.0),
        ("wtif", 100.0, 5, 1_000.0),
        // Each tick has two frames, or three.
        ("fft", 16.0, 60, 29.0 * 16.0),
        ("ffft", 33.0, 60, 19.0 * 33.0),
        // These have no tick or no flip, and get 60 frames a second.
        ("ipf", 0.0, 60, 1_000.0),
        ("ft", 0.0, 60, 1_000.0),
        ("ip", 0.0, 60, 1_000.0),
        ("it", 16.0, 60, 1_000.0),
        ("w", 10.0, 60, 1_000.0),
        ("w", 250.0, 60, 1_000.0),
        ("t", 500.0, 180, 3_000.0),
        ("w", f64::INFINITY, 60, 1_000.0),
        ("w", f64::NAN, 60, 1_000.0),
    ] {
        let frames = frames(body, milliseconds, frame);
        let shown: f64 = frames.iter().map(|(_, duration)| duration).sum();
        assert!((frames[frame - 1].0 - time).abs() < 1e-3, "{body}: {frames:?}");
        assert!((shown - time).abs() < 1e-3, "{body}: {frames:?}");
    }
}

#[test]
fn of_two_flips_for_a_tick_the_second_is_seen() {
    let durations: Vec<_> = frames("fft", 20.0, 12)[6..].iter().map(|frame| frame.1).collect();
    assert_eq!(durations, [0.0, 20.0, 0.0, 20.0, 0.0, 20.0]);
}

#[test]
fn a_second_of_sleep_is_sixty_frames() {
    let mut run = start("import time\nstage = 1\ntime.sleep(1)\nstage = 2\ntime.sleep(1)\n");
    for (frame, stage) in [(1, "1"), (60, "1"), (61, "2"), (120, "2")] {
        play(&mut run, frame);
        assert_eq!((run.frame(), value(&mut run, "stage").as_str()), (frame, stage));
    }
    play(&mut run, 999);
    assert_eq!((run.frame(), run.time()), (121, 2_000.0));
}

#[test]
fn a_watch_sees_the_function_and_leaves_no_trace() {
    let source = "import _host, random\nx = y = 1\ndef main():\n    x = 2\n    _host.end_frame()\n    print(random.random())\nmain()\n";
    let mut run = start(source);
    play(&mut run, 1);
    assert_eq!(value(&mut run, "x, y"), "(2, 1)");
    // This is CPython's first number for the seed 0.
    assert_eq!(value(&mut run, "random.random()"), "0.8444218515250481");
    assert_eq!(printed(run), "0.8444218515250481\n");
}

#[test]
fn an_endless_loop_gives_way_and_says_where_it_is() {
    let files = [("main.py", "import spin\n"), ("spin.py", "x = 0\nwhile True: x += 1\n")];
    let mut run = Run::new(&project(&files), 0, None);
    run.begin_frame(&[]);
    run.work(&mut 300_000, None);
    assert!(matches!(run.status(), Status::Running));
    assert_eq!(run.place().map(|place| (place.file, place.line)), Some(("spin.py".into(), 2)));
}

#[test]
fn only_the_end_of_the_output_is_kept() {
    let text =
        printed(start("print('あ' * 200_000)\nfor i in range(300):\n    print('い' * 300, i)\n"));
    assert!((90_000..110_000).contains(&text.len()) && text.ends_with("いい 299\n"));
}

#[test]
fn written_files_are_kept_apart_and_limited() {
    let source = r#"
import os
print(open("Data\\best.txt").read(), os.path.dirname(__file__), os.getcwd())
with open("data/best.txt", "w") as file:
    file.write("20")
with open("new.txt", "w") as file:
    file.write("new")
print(open(os.path.join(os.path.dirname(__file__), "data", "best.txt")).read(), os.listdir("."))
for path, size in ("../../outside.txt", 1), ("big", 5_000_000):
    try:
        with open(path, "w") as file:
            file.write("x" * size)
    except OSError as error:
        print(error.errno)
os.remove("big")
os.chdir("data")
print(open("best.txt").read())
"#;
    let files = project(&[("src/main.py", source), ("src/data/best.txt", "10"), ("a.txt", "")]);
    let mut run = Run::new(&files, 0, None);
    play(&mut run, 1);
    assert_eq!(Vec::from_iter(run.written().paths()), ["src/data/best.txt", "src/new.txt"]);
    assert_eq!(*run.project(), files);
    assert_eq!(printed(run), "10 /src /src\n20 ['data', 'main.py', 'new.txt']\n2\n28\n20\n");
}

#[test]
fn a_lone_file_takes_what_it_opens_and_notes_what_is_missing() {
    let disk =
        Disk(&[("Maps/1.map", "one"), ("maps2.py", "n = 2"), ("Random.py", "1 / 0"), (".key", "")]);
    let source = "import os, random, maps2\nprint(open('maps/%d.map' % 1).read(), maps2.n, os.listdir())\nopen('.key')\n";
    let mut run = Run::new(&project(&[("a.py", source)]), 0, Some(Rc::new(disk)));
    play(&mut run, 1);
    assert_eq!(run.output().text(), "one 2 ['Maps', 'Random.py', 'a.py', 'maps2.py']\n");
    assert_eq!(Vec::from_iter(run.project().files().paths()), ["Maps/1.map", "a.py", "maps2.py"]);
    assert_eq!(*run.missing_files(), [".key"]);
}

#[test]
fn a_sound_that_cannot_be_decoded_is_silent_with_a_notice() {
    let source = "import _host\nprint(_host.sound_length('a.wav'), _host.sound_length('b.mid'))\nfor name in 'a.wav', 'b.mid':\n    _host.play_sound(ord(name[0]), name, 0, 1, 0)\n";
    let mut files = project(&[("main.py", source), ("b.mid", "MThd")]);
    files.insert("a.wav", TONES[0]).unwrap();
    let mut run = Run::new(&files, 0, None);
    play(&mut run, 1);
    assert_eq!((run.output().text().as_str(), run.channels().len()), ("0.5 None\n", 1));
    assert_eq!(*run.notices(), [Notice::SilentSound { path: "b.mid".into() }]);
}

#[test]
fn each_kind_of_failure_has_its_line_and_its_words() {
    for (line, kind, words) in [
        ("[][0]", FailureKind::Raised, ""),
        ("if x", FailureKind::Syntax, ":"),
        ("import socket; socket.socket()", FailureKind::Unsupported, "socket"),
        ("x = [0] * 10 ** 9", FailureKind::Limit, "256 MB"),
        ("f = lambda: f(); f()", FailureKind::Limit, ""),
    ] {
        let mut run = start(&format!("x = 1\n{line}\n"));
        play(&mut run, 1);
        let Status::Failed(failure) = run.status() else { panic!("{line}") };
        assert_eq!((failure.kind, failure.place.as_ref().unwrap().line), (kind, 2), "{line}");
        assert!(failure.traceback.contains("File \"main.py\", line 2"), "{}", failure.traceback);
        assert!(Lang::ALL.iter().all(|lang| failure.message(*lang).contains(words)), "{line}");
    }
}

#[test]
fn the_keys_that_a_source_names_are_known_before_it_runs() {
    for (source, keys) in [
        (
            "if k[pygame.K_LEFT] or e.key in (K_a, K_KP1, K_LSHIFT): pass # K_x",
            "left,a,[1],left shift",
        ),
        ("keyboard.space, keys.K_1, keys.RETURN, scores.keys.up2, 'Left'", "space,1,return"),
        (
            "import tkinter\nbind('<KeyPress-z>'); bind('<Up>'); bind('<Button-1>'); bind('<1>')\n\
             if e.keysym == 'w' or key == 'Escape': pass\ntext(anchor='n', text='Next')",
            "z,up,w,escape",
        ),
    ] {
        assert_eq!(keys::named_in(&project(&[("a.py", source)])).join(","), keys);
    }
}

#[test]
fn a_script_presses_in_the_first_frame_and_releases_after_the_last() {
    let entries = ["5-9:left", "8-12:LEFT", "13:left", "１０：pointer=120,80", "12:click"];
    let script = Script::parse(entries).unwrap();
    let (down, up) = (Input::key_down("left"), Input::KeyUp { name: "left".into() });
    let (button, x, y) = (1, 120, 80);
    let expected = [
        (5, down.clone()),
        (10, Input::Pointer { x, y }),
        (12, Input::ButtonDown { button, x, y }),
        (13, up.clone()),
        (13, Input::ButtonUp { button, x, y }),
        (13, down),
        (14, up),
    ];
    let events =
        (1..20).flat_map(|frame| script.events(frame).into_iter().map(move |each| (frame, each)));
    assert_eq!(Vec::from_iter(events), expected);
    for bad in ["left", "0:left", "9-5:left", "5:lefty", "5:pointer=1", "5:pointer=nan,1", "-1:a"] {
        assert!(Script::parse([bad]).is_err(), "{bad}");
    }
}
