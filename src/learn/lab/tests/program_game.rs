//! The game's standalone program against the game in the app, over whole levels.

use super::{
    lesson,
    mutants::play_without_window,
    programs::assert_programs_agree,
    runs::{Playthrough, Run},
};
use crate::{
    base::{math::Rng, quantity::Key, text::Lang},
    learn::lab::Program,
    model::{page::Scene, tilemap::TileMap, timeline::TimedInput},
};
use std::rc::Rc;

const COMPARED: &str = "player_x player_y phase coins stomps hurts won offset_x offset_y";
const SWITCHES: &str = "coyote=on buffer=on homing=on smooth_camera=on";

fn played(set: &str, keys: &str, frames: u32, mut scene: Scene) -> Playthrough {
    let game = lesson("game");
    scene.apply("set", set, game.info).unwrap();
    let keys = keys.split_whitespace().map(|word| TimedInput::parse(word, game.info).unwrap());
    let run = Run { compared: COMPARED, ..Run::default() };
    Playthrough::from_setup(game, run, scene.setup(game, &[], None), keys.collect(), frames)
}

/// Ten seconds of running, mostly to the right, and jumping.
fn random_keys(rng: &mut Rng) -> String {
    let third_of_a_second = |index: usize| {
        let (first, way) = (20 * index + 1, ["left", "right", "right", "right"][rng.below(4)]);
        format!("{first}-{}:{way} {}:jump ", first + rng.below(20), first + rng.below(19))
    };
    (0..30).map(third_of_a_second).collect()
}

fn assert_agrees(playthrough: &Playthrough, what: &str) {
    let lines = play_without_window(&playthrough.source(Program::Pygame, Lang::En), playthrough);
    assert_eq!(playthrough.first_difference(&lines, 1e-9), None, "{what}");
}

fn with_drafts(drafts: &[(Key, &str)]) -> Scene {
    let borrowed = drafts.iter().map(|(id, source)| (*id, (*source).to_owned()));
    Scene { borrowed: borrowed.collect(), ..Scene::default() }
}

#[test]
#[ignore = "needs python3 with py5, node and java"]
fn the_keys_that_finish_each_level_in_the_app_finish_it_in_the_program() {
    let playthroughs = ["meadow", "burrow", "islands"].map(|level| {
        let path = format!("{}/tests/samples/runs/{level}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        let after = |name| {
            text.lines().filter_map(|line| line.strip_prefix(name)).collect::<Vec<_>>().join(" ")
        };
        let frames = after("frame: ").parse().unwrap();
        let playthrough = played(&after("set: "), &after("at: "), frames, Scene::default());
        assert!(playthrough.frames[frames as usize - 1].is_won());
        assert_agrees(&playthrough, level);
        playthrough
    });
    for program in [Program::Html, Program::Processing] {
        assert_programs_agree(program, &playthroughs);
    }
}

#[test]
#[ignore = "needs python3"]
fn the_program_is_the_game_under_every_switch_and_in_a_crowd() {
    let rng = &mut Rng(5);
    for (index, switches) in SWITCHES.split(' ').chain([SWITCHES]).enumerate() {
        let set = format!("level={} {switches}", ["meadow", "burrow", "islands"][index % 3]);
        assert_agrees(&played(&set, &random_keys(rng), 600, Scene::default()), &set);
    }
    let crowd =
        format!("{0}\n{0}\n{1}\nP{1}\n{2}", ".E".repeat(30), ".".repeat(60), "B".repeat(60));
    let scene = Scene { map: Some(Rc::new(TileMap::built_in(&crowd))), ..Scene::default() };
    assert_agrees(&played("sight=400 enemy_speed=0.7", &random_keys(rng), 600, scene), "crowd");
}

#[test]
#[ignore = "needs python3"]
fn the_program_makes_the_students_mistake_in_each_borrowed_rule() {
    let (set, keys) = (format!("{SWITCHES} enemy_speed=2"), random_keys(&mut Rng(2)));
    let stock = played(&set, &keys, 600, Scene::default());
    let stock = play_without_window(&stock.source(Program::Pygame, Lang::En), &stock);
    let mistakes = [
        "reversed",
        "swapped",
        "unsquared",
        "touching",
        "no-ready",
        "no-clamp",
        "long-way",
        "one-edge",
    ];
    for (lender, mistake) in lesson("game").info.borrows.iter().zip(mistakes) {
        let source = lender.rule.file(&format!("mistakes/{mistake}.py"));
        let playthrough = played(&set, &keys, 600, with_drafts(&[(lender.id, source)]));
        assert!(playthrough.first_difference(&stock, 1e-9).is_some(), "{mistake} does not show");
        assert_agrees(&playthrough, mistake);
    }
}

#[test]
#[ignore = "needs python3 with tkinter, pygame-ce and py5, node, java and a display"]
fn drafts_that_share_names_each_keep_their_own_meaning() {
    let jump = "from __future__ import annotations
import math as m
LIMIT: Pixels = 2
def gcd(a):
    return m.floor(a) * LIMIT
def jump(phase, height, pressed, max_height, up_speed, down_speed, ceiling):
    if pressed:
        return 'down', min(height + gcd(20.5), ceiling)
    height = max(height - 1, 0)
    return 'down' if height > 0 else 'ready', height
";
    let circles = "from math import *
LIMIT = 100
m = 1
def hit(x1, y1, r1, x2, y2, r2):
    circles_hit = hypot(x2 - x1, y2 - y1) < LIMIT * m
    return circles_hit
";
    let scroll = "def hypot(a):
    return a - 40
def hit():
    return 40
def scroll(player, size, view, world):
    return hypot(player), hit()
";
    let scene = with_drafts(&[("jump", jump), ("circles", circles), ("scroll", scroll)]);
    let playthrough = [played("", "1-30:right 5:jump", 40, scene)];
    // The jump is 2 × 20 high, the coins are within 100, and the screen starts 40 to the left.
    let values = playthrough[0].frames[4].values(Lang::En);
    let numbers = ["player_y", "offset_x"].map(|key| values.number(key).unwrap());
    assert_eq!(numbers, [324.0 - 40.0, 68.0 + 5.0 * 3.5 - 40.0]);
    assert!(values.number("coins").unwrap() > 0.0);
    for (_, program) in Program::ALL {
        assert_programs_agree(program, &playthrough);
    }
}
