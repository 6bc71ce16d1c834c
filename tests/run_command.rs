//! `ugoki run`, through the binary.

use crate::{
    limits::packed,
    program::{error_message, output, sample, ugoki},
};
use serde_json::{Value, json};
use std::{
    fs,
    io::Write,
    process::{Output, Stdio},
};
use tempfile::TempDir;

const GAME: &str = "
import pygame
pygame.init()
screen = pygame.display.set_mode((64, 48))
def main():
    clock, x, seen = pygame.time.Clock(), 20, None
    print('start')
    while True:
        for event in pygame.event.get():
            if event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONDOWN):
                seen = pygame.event.event_name(event.type)
                click = getattr(event, 'pos', None)
        x -= 2 * pygame.key.get_pressed()[pygame.K_LEFT]
        screen.fill('navy')
        screen.set_at((x, 5), 'red')
        pygame.display.flip()
        clock.tick(30)
main()
";

/// A folder whose `game/main.py` is a program.
struct Program(TempDir);

impl Program {
    fn new(source: &str) -> Self {
        let program = Self(tempfile::tempdir().unwrap());
        fs::create_dir(program.path("game")).unwrap();
        fs::write(program.path("game/main.py"), source).unwrap();
        program
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    /// The exit code and the two streams. The options are separated by spaces.
    fn run(&self, options: &str, input: &str) -> (i32, String, String) {
        let mut command = ugoki();
        command.args(["run", &self.path("game/main.py")]).args(options.split_whitespace());
        command
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
        (
            status.code().unwrap(),
            String::from_utf8(stdout).unwrap(),
            String::from_utf8(stderr).unwrap(),
        )
    }
}

#[test]
fn a_game_is_played_watched_and_photographed() {
    let program = Program::new(GAME);
    let options = "--frames 5 --at 2-3:left --at 4:pointer=12,8 --at 5:click --format json --shot a.png \
                   --watch x --watch seen --watch click --watch pygame.time.get_ticks()";
    let (code, rows, printed) = program.run(options, "");
    let row = |frame: i32, x: i32, seen: Value, click: Value| {
        let time = 33 * (frame - 1);
        json!({"frame": frame, "x": x, "seen": seen, "click": click, "pygame.time.get_ticks()": time})
    };
    let expected = [
        row(1, 20, Value::Null, Value::Null),
        row(2, 18, json!("KeyDown"), Value::Null),
        row(3, 16, json!("KeyDown"), Value::Null),
        row(4, 16, json!("KeyUp"), Value::Null),
        row(5, 16, json!("MouseButtonDown"), json!([12, 8])),
    ];
    assert_eq!((code, printed.as_str()), (0, "start\n"));
    assert_eq!(serde_json::from_str::<Vec<Value>>(&rows).unwrap(), expected);
    let shot = image::open(program.path("a.png")).unwrap().into_rgb8();
    assert_eq!(
        (shot.dimensions(), shot[(16, 5)].0, shot[(20, 5)].0),
        ((64, 48), [255, 0, 0], [0, 0, 128])
    );
}

#[test]
fn a_table_is_csv_and_is_empty_before_there_is_a_value() {
    let source = "import time\ntime.sleep(0.11)\nname = '=1+1'\ntime.sleep(1)\n";
    let (code, rows, said) =
        Program::new(source).run("--frames 7 --watch name --watch 1,2 --watch typo", "");
    assert!(code == 0 && rows.starts_with("frame,name,\"1,2\",typo\n1,,\"(1, 2)\",\n"), "{rows}");
    assert!(rows.ends_with("6,,\"(1, 2)\",\n7,'=1+1,\"(1, 2)\",\n"), "{rows}");
    assert!(said.contains("“typo” had no value") && said.lines().count() == 1, "{said}");
}

#[test]
fn a_program_with_no_window_prints_and_reads_as_in_cpython() {
    let program =
        Program::new("import random\nprint(input('? '), random.randint(1, 1000))\ninput()\n");
    // CPython gives 865 for the seed 0, and 655 for 42.
    assert_eq!(program.run("", "名前\r\n\n"), (0, "? 名前 865\n".into(), String::new()));
    let (code, printed, said) = program.run("--seed -42", "a");
    assert!((code, printed.as_str()) == (1, "? a 655\n") && said.contains("EOFError"), "{said}");
}

#[test]
fn pygame_zero_needs_no_go() {
    let program = Program::new(
        "x = 0\ndef update():\n    global x\n    x += keyboard.right\ndef draw():\n    screen.clear()\n",
    );
    assert_eq!(program.run("--frames 3 --at 2:right --watch x", "").1, "frame,x\n1,0\n2,1\n3,1\n");
}

#[test]
fn the_exit_code_says_how_it_ended() {
    for (source, expected, words) in [
        ("import sys\nsys.exit()", 0, ""),
        ("raise SystemExit(7)", 7, ""),
        ("raise SystemExit('bye')", 1, "bye"),
        ("def f():\n    1 / 0\nf()", 1, "\"main.py\", line 2, in f\n    1 / 0\nZeroDivisionError"),
        ("import tkinter\nw = tkinter.Tk()\nw.after(1, lambda: 1 / 0)\nw.mainloop()", 1, "line 3"),
        ("x = 1\nif x = 1: pass", 2, "line 2"),
        ("if True:\npass", 2, "IndentationError"),
        ("print 'hello'", 2, "Python 2"),
        ("import socket\nsocket.socket()", 2, "does not run `socket"),
    ] {
        let (code, _, said) = Program::new(source).run("", "");
        assert!(code == expected && said.contains(words), "{source}: {code} {said}");
    }
}

#[test]
fn a_program_is_a_folder_a_stored_project_or_a_link() {
    let program = Program::new("import part\n");
    fs::write(program.path("game/part.py"), b"print('\x93\xAE\x82\xAB')\r\n").unwrap();
    assert_eq!(output(&["run", &program.path("game")]), "動き\n");
    let stored = sample("project-1.json");
    let link = format!("https://example.org/#{}", packed(&fs::read_to_string(&stored).unwrap()));
    for typed in [&stored, &link] {
        assert_eq!(output(&["run", typed]), "120\n");
    }
    assert!(error_message(&["run", &link[..60]]).contains("cut short"));
}

#[cfg(unix)]
#[test]
fn a_program_cannot_read_or_write_outside_its_folder() {
    let program = Program::new(
        "import os
for path in '../secret.txt', 'link.txt', 'up/secret.txt', '/etc/passwd', 'own.txt':
    print(os.path.exists(path), end=' ')
open('own.txt', 'w').write('changed')
open('new.txt', 'w').close()",
    );
    for name in ["secret.txt", "game/own.txt"] {
        fs::write(program.path(name), "kept").unwrap();
    }
    std::os::unix::fs::symlink("../secret.txt", program.path("game/link.txt")).unwrap();
    std::os::unix::fs::symlink("..", program.path("game/up")).unwrap();
    for typed in ["game/main.py", "game"] {
        assert_eq!(output(&["run", &program.path(typed)]), "False False False False True ");
    }
    assert_eq!(fs::read_to_string(program.path("game/own.txt")).unwrap(), "kept");
    assert!(!fs::exists(program.path("game/new.txt")).unwrap());
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    let program = Program::new("");
    let (file, shot) = (program.path("game/main.py"), program.path("a.png"));
    for (args, cause) in [
        (&[][..], "Name a program"),
        (&["nothing.py"], "no such file"),
        (&["nothing"], "no such file"),
        (&[&sample("runs/meadow.txt")], "not a program"),
        (&[&file, "--at", "5:lfet"], "left"),
        (&[&file, "--at", "0:left"], "is 1"),
        (&[&file, "--seed", "1.5"], "whole number"),
        (&[&file, "--watch", "x ="], "not a Python expression"),
        (&[&file, "--shot", "a.jpg"], ".png"),
        (&[&file, "--shot", &shot], "no window"),
    ] {
        let message = error_message(&[&["run"], args].concat());
        assert!(message.contains(cause), "{args:?}: {message}");
    }
}

#[test]
fn a_number_is_set_before_the_first_line_runs() {
    let program = Program::new("W, H = 4, 3\nSPEED = 0.5\nAREA = W * H\nprint(AREA, SPEED)\n");
    let (code, printed, _) = program.run("--set W=-10 --set SPEED=2", "");
    assert_eq!((code, printed.as_str()), (0, "-30 2.0\n"));
    for (option, cause) in [("AREA=1", "It has: W, H, SPEED"), ("W=wide", "such as SPEED=5")] {
        let (code, printed, error) = program.run(&format!("--lang en --set {option}"), "");
        assert!(code == 2 && printed.is_empty() && error.contains(cause), "{error}");
    }
}

#[test]
fn the_xray_adds_findings_and_advice_to_each_row() {
    let source = "import math, pygame\nscreen = pygame.display.set_mode((200, 200))\nx, y = 10, 20\nwhile True:\n    \
                  a = math.atan2(60 - y, 40 - x)\n    step = math.cos(math.degrees(a))\n    \
                  pygame.draw.circle(screen, 'red', (x, y), 5)\n    print('drawn')\n    pygame.display.flip()\n";
    let program = Program::new(source);
    let (code, rows, printed) = program.run("--frames 1 --xray --watch x", "");
    let finding = json!({"kind": "direction", "file": "main.py", "line": 5, "points": [[10.0, 20.0], [40.0, 60.0]], "result": 40_f64.atan2(30.0)});
    let advice = json!({"name": "degrees", "file": "main.py", "line": 6});
    let expected = json!([{"frame": 1, "x": 10, "xray": [finding], "advice": [advice]}]);
    assert_eq!(
        (code, serde_json::from_str::<Value>(&rows).unwrap(), &*printed),
        (0, expected, "drawn\n")
    );
    let (_, table, _) = program.run("--frames 1 --xray --format csv", "");
    assert!(table.starts_with("frame,xray,advice\n1,\"[{"), "{table}");
}
