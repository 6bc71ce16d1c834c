use super::{Index, help::SENTENCES};
use crate::base::text::Lang;

const HELPERS: &str = "SPEED = 3\nclass Ship:\n    def fire(self, power=1): pass\n";

fn index(source: &str) -> Index {
    let mut index = Index::default();
    index.read(source, &|path| (path == "helpers.py").then(|| HELPERS.to_owned()));
    index
}

/// The names that are offered where `marked` has a `|`.
fn offered(marked: &str) -> Vec<String> {
    let before = marked.split('|').next().unwrap();
    let found = index(&marked.replace('|', "")).complete(before, before.matches('\n').count());
    found.into_iter().map(|suggestion| suggestion.name).collect()
}

#[test]
fn own_names_are_offered_from_the_nearest_scope_out() {
    let source =
        "zoom = 1\ndef other(zed): pass\ndef f(zone):\n    for zombie in []:\n        zo|\nZOO = 2";
    assert_eq!(offered(source), ["zone", "zombie", "zoom", "ZOO"]);
    assert_eq!(offered("whi|"), ["while"]);
    assert_eq!(offered("速さ = 1\nprint(速|"), ["速さ"]);
    for silent in [
        "zoom = 1 # zo|",
        "zoom = 1\na = 'zo|",
        "zoom = 1\ndef zo|",
        "a = 1.|",
        "a = b\nb = a\na.|",
    ] {
        assert_eq!(offered(silent), [""; 0], "{silent}");
    }
}

#[test]
fn members_are_found_through_classes_lists_and_other_files() {
    let source = "from helpers import *\nclass Boss(Ship):\n    def __init__(self):\n        self.fury = 1\n\
                  def make():\n    return Boss()\nall = []\nall.append(make())\n";
    for end in ["for boss in all:\n    boss.f|", "all[0].f|", "a = (1,\ndef g():\n    make().f|"] {
        assert_eq!(offered(&format!("{source}{end}")), ["fire", "fury"], "{end}");
    }
    assert_eq!(offered("import helpers as h\nh.|"), ["SPEED", "Ship"]);
    assert_eq!(offered("from helpers import Ship\nShip().fire(powe|")[0], "power=");
}

#[test]
fn help_gives_the_parameters_without_self_or_annotations() {
    let source = "class A:\n    def __init__(self, x: int, *, at: tuple[int, int] = (0, 0)) -> None: pass\nA((1, ";
    assert_eq!(index(source).help_on_call(source, 2).unwrap().signature, "A(x, *, at=(0, 0))");
    for (module, name, signature) in
        [("math", "atan2", "atan2(y, x)"), ("random", "randint", "randint(a, b)")]
    {
        let source = format!("import {module}\n{module}.{name}");
        assert_eq!(index(&source).help_on_name(&source, 1).unwrap().signature, signature);
    }
}

#[test]
fn the_librarys_names_come_from_its_own_source() {
    let pygame =
        "import pygame as pg\nfrom pygame.locals import *\nscreen = pg.display.set_mode((1, 1))\n";
    let cases = [
        ("", "enum", "enumerate"),
        ("a = []\n", "a.app", "append"),
        ("", "'a'.upp", "upper"),
        ("", "import pyg", "pygame"),
        ("import math\n", "math.hyp", "hypot"),
        ("", "from random import randi", "randint"),
        ("import os\n", "os.path.jo", "join"),
        (pygame, "K_LE", "K_LEFT"),
        (pygame, "pg.KEYD", "KEYDOWN"),
        (pygame, "pg.draw.cir", "circle"),
        (pygame, "pg.mixer.music.pl", "play"),
        (pygame, "def show(screen):\n    screen.bli", "blit"),
        (pygame, "pg.image.load('a').convert_alpha().get_rect().cent", "center"),
        (pygame, "class A(pg.sprite.Sprite):\n    def f(self):\n        self.ki", "kill"),
        (pygame, "pg.time.Clock().ti", "tick"),
        (pygame, "pg.Vector2(1, 2).normalize().rot", "rotate"),
        ("def draw():\n", "    screen.draw.te", "text"),
        ("import pgzrun\nship = Actor('a')\n", "ship.collider", "colliderect"),
        ("import pgzrun\nship = Actor('a')\n", "ship.lef", "left"),
        ("import pgzrun\n", "clock.sch", "schedule"),
        ("import tkinter\nc = tkinter.Canvas()\n", "c.create_o", "create_oval"),
        ("import tkinter\n", "tkinter.Entry().ins", "insert"),
        ("from tkinter import *\n", "Tk().mainl", "mainloop"),
    ];
    let wrong = cases.into_iter().filter_map(|(before, typed, name)| {
        let first = offered(&format!("{before}{typed}|")).into_iter().next();
        (first.as_deref() != Some(name)).then_some((typed, first))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), []);
    assert!(!offered("import random\nrandom.|").contains(&"TYPE_CHECKING".to_owned()));
}

#[test]
fn each_sentence_of_help_is_found_from_its_name() {
    let mut index = Index::default();
    let is_lost = |id: &&str| {
        let path = id.replace('-', ".");
        let source = format!("import {}\n{path}", id.split('-').next().unwrap());
        index.read(&source, &|_| None);
        let help = index.help_on_name(&source, 1);
        Lang::ALL.into_iter().any(|lang| {
            help.as_ref().and_then(|help| help.sentence(lang)) != Some(SENTENCES.text(lang, id))
        })
    };
    assert_eq!(SENTENCES.ids().into_iter().filter(is_lost).collect::<Vec<_>>(), [""; 0]);
}
