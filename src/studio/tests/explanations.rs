//! The libraries' own errors, in plain words.

use crate::{
    base::text::Lang,
    python::ErrorKind::{self, *},
    studio::{
        project::tests::project,
        run::{Run, Status, tests::play},
    },
};

fn check(start: &str, cases: &[(&str, ErrorKind, &str)]) {
    let wrong = cases.iter().filter_map(|(end, kind, words)| {
        let source = format!("{start}{end}\n");
        let mut run = Run::new(
            &project(&[
                ("main.py", &source),
                ("art/ship.png", "no picture"),
                ("images/cat.png", "no picture"),
                ("cast.py", "Actor('a')"),
            ]),
            0,
            None,
        );
        play(&mut run, 3);
        let Status::Failed(failure) = run.status() else { return Some(format!("{end}: no error")) };
        let found = failure.explanation.as_ref().unwrap();
        assert!(!found.text(Lang::Ja).is_ascii());
        (found.error.kind != *kind || !found.text(Lang::En).contains(words)).then(|| {
            format!("{end}: {:?}: {} ({})", found.error.kind, found.text(Lang::En), found.python)
        })
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn pygames_usual_errors_are_explained() {
    check(
        "import pygame\ns = pygame.Surface((4, 4))\n",
        &[
            ("pygame.image.load('ship.png')", MisnamedFile, "`art/ship.png`"),
            ("pygame.image.load('art/ship.png')", DamagedPicture, "PNG"),
            ("pygame.image.load('../boss.png')", FileOutside, "`../boss.png`"),
            ("pygame.event.get()", PygameNotStarted, "`pygame.init()`"),
            ("pygame.display.set_mode(640, 480)", BadPoint, "`set_mode"),
            ("s.fill((0, 0, 300))", BadColour, "255"),
            ("s.blit(s, 1, 2)", BadPoint, "`blit"),
            ("s.blit('ship.png', (1, 2))", NotASurface, "`blit`"),
            ("pygame.draw.rect(s, 'red', (1, 2))", BadRect, "four numbers"),
            ("s.x += 1", SurfaceHasNoPlace, "`rect = s.get_rect()`"),
            ("pygame.Vector2().normalize()", ZeroVector, "(0, 0)"),
            ("e = pygame.event.Event(pygame.QUIT)\ne.key", WrongEventType, "pygame.KEYDOWN"),
            (
                "class A(pygame.sprite.Sprite):\n    def __init__(self): pass\npygame.sprite.Group(A())",
                MissingSuperInit,
                "line 4",
            ),
        ],
    );
}

#[test]
fn a_submodule_that_ugoki_lacks_is_named_only_when_it_is_used() {
    check(
        "import pygame.midi\nfrom tkinter.tix import Tree\nfrom asyncio.windows_events import NULL\n",
        &[
            ("from pygame._sdl2 import Window\nWindow()", NotYetSupported, "`pygame._sdl2`"),
            ("from PIL import ImageGrab\nImageGrab.grab()", NotYetSupported, "`PIL.ImageGrab`"),
            ("pygame.midi.init()", NotYetSupported, "`pygame.midi`"),
            ("import pygame.locls", MisspeltName, "`locals`"),
        ],
    );
}

#[test]
fn pygame_zeros_usual_errors_are_explained() {
    check(
        "import pgzrun\n",
        &[
            ("import cast", NotImported, "`from pgzero.builtins import Actor`"),
            ("Actor('Cat')", CapitalInFileName, "small letters"),
            ("Actor('alien')", MissingFile, "`images/alien`"),
            ("def draw():\n    screen.blit('a', 0, 0)\npgzrun.go()", LoosePoint, "`(x, y)`"),
        ],
    );
}

#[test]
fn tks_usual_errors_are_explained() {
    check(
        "import tkinter as tk\nroot = tk.Tk()\n",
        &[
            ("c = tk.Canvas(root).pack()\nc.move(1, 2, 3)", NoneFromMethod, "`pack`, on line 3"),
            ("tk.Canvas(root, bg='blak')", BadTkColour, "\"red\""),
            ("root.bind('<left>', print)", BadEventName, "`left`"),
            ("tk.PhotoImage(file='boss.png')", MissingFile, "`boss.png`"),
        ],
    );
}
