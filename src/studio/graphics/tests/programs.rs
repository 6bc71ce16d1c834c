//! Python programs that draw, against pygame-ce and against the limits.

use crate::{
    base::text::Lang,
    studio::{
        headless::{Console, Options, play},
        project::tests::project,
        run::{Run, Script},
    },
    testing::asked_for,
};
use data_encoding::HEXLOWER;
use std::process::Command;

const DRAWING: &str = include_str!("../../../../tests/python/graphics/drawing.py");

/// The exit code of a program, and all that it prints.
fn run(source: &str) -> (u8, String) {
    let mut run = Run::new(&project(&[("main.py", source)]), 0, None);
    let options = Options {
        frames: 1000,
        script: Script::default(),
        watches: Vec::new(),
        format: None,
        has_xray: false,
        lang: Lang::En,
    };
    let (mut out, mut error) = (Vec::new(), Vec::new());
    let mut console = Console { input: &mut &b""[..], out: &mut out, error: &mut error };
    let outcome = play(&mut run, &options, &mut console).unwrap();
    (outcome.exit_code, String::from_utf8([out, error].concat()).unwrap())
}

fn printed(source: &str) -> String {
    let (exit_code, text) = run(source);
    assert_eq!(
        exit_code,
        0,
        "{}",
        &text[text.floor_char_boundary(text.len().saturating_sub(900))..]
    );
    text
}

#[test]
fn calls_give_the_results_and_errors_that_were_recorded_from_pygame() {
    let ours = printed(include_str!("../../../../tests/python/graphics/calls.py"));
    let recorded = include_str!("../../../../tests/python/graphics/calls.txt");
    let [ours, recorded] = [&ours[..], recorded].map(|text| text.lines().collect::<Vec<_>>());
    assert_eq!(ours.len(), recorded.len());
    for (ours, recorded) in ours.chunks(2).zip(recorded.chunks(2)) {
        assert_eq!(ours, recorded);
    }
}

#[test]
fn what_is_too_large_is_refused_before_it_is_made() {
    let calls = [
        "Surface((30000, 30000))",
        "Surface((2**30, 0))",
        "[Surface((4000, 4000)) for _ in range(50)]",
        "transform.scale(s, (10**9, 10**9))",
        "transform.rotozoom(s, 10, 1e30)",
        "transform.gaussian_blur(Surface((3000, 3000)), 2000)",
        "font.Font(None, 10**6).render('a' * 999, True, 0)",
        "mask.Mask((10**6, 10**6))",
        "draw.polygon(Surface((4000, 4000)), 0, [(0, 0), (9, 4000)] * 10**4)",
    ];
    for call in calls {
        let (exit_code, said) = run(&format!(
            "from pygame import Surface, draw, font, mask, transform\nfont.init()\ns = Surface((9, 9))\n{call}"
        ));
        assert!(exit_code == 2 && said.contains("line 4"), "{call}: {said}");
    }
}

#[test]
fn a_subsurface_outside_a_window_that_shrank_is_an_error() {
    let source = "import pygame\npart = pygame.display.set_mode((90, 90)).subsurface(50, 50, 9, 9)\n\
                  pygame.display.set_mode((9, 9))\npart.fill('red')";
    let (exit_code, said) = run(source);
    assert!(exit_code == 1 && said.contains("pygame.error"), "{said}");
}

#[test]
fn a_checkpoint_of_a_game_holds_its_drawing_and_not_its_pixels() {
    let source = "import pygame\nscreen = pygame.display.set_mode((800, 600))\nwhile True:\n \
                  screen.fill('navy'); pygame.draw.circle(screen, 'red', (9, 9), 5); pygame.display.flip()";
    let mut run = crate::studio::run::tests::start(source);
    crate::studio::run::tests::play(&mut run, 3);
    let picture = run.picture().unwrap();
    assert_eq!(picture.rgba()[4 * (9 * 800 + 9)..][..4], [255, 0, 0, 255]);
    assert!(picture.memory(&mut Default::default()) < 2000);
}

#[test]
fn fuzzed_calls_with_extreme_numbers_return_or_raise() {
    let program = include_str!("../../../../tests/python/graphics/extremes.py");
    let rounds = if asked_for("UGOKI_FUZZ_SECONDS").is_some() { 900 } else { 20 };
    let seed = asked_for("UGOKI_SEED").unwrap_or(1);
    let counts = printed(&format!("SEED, ROUNDS = {seed}, {rounds}\n{program}"));
    let counts: Vec<u32> = counts.split_whitespace().map(|count| count.parse().unwrap()).collect();
    assert!(counts[0] > counts[1] && counts[1] > 0, "{counts:?}");
}

/// How far one of our pictures may be from pygame's. The manual states the same.
struct Tolerance {
    /// In each channel.
    levels: u8,
    /// How many pixels away the matching colour may be.
    reach: i32,
    /// The pixels that may differ by more.
    strays: usize,
}

fn tolerance(family: &str) -> Tolerance {
    let (levels, reach, strays) = match family {
        "shape" | "surface" | "transform" | "mask" => (0, 0, 0),
        "blend" | "filter" => (3, 0, 0),
        "smoothscale" => (6, 0, 0),
        "curve" => (0, 1, 40),
        "rotozoom" => (3, 1, 8),
        "smooth" => (96, 1, 4),
        "gfxdraw" => (96, 2, 24),
        _ => panic!("{family}"),
    };
    Tolerance { levels, reach, strays }
}

/// How many pixels of `a` have a channel outside the range of those near them in `b`.
fn strays(a: &[u8], b: &[u8], width: i32, Tolerance { levels, reach, .. }: &Tolerance) -> usize {
    let height = a.len() as i32 / 4 / width.max(1);
    let is_stray = |&index: &i32| {
        let near = |place: i32, side: i32| (place - reach).max(0)..=(place + reach).min(side - 1);
        let (columns, rows) = (near(index % width, width), near(index / width, height));
        (0..4).any(|channel| {
            let own = a[(4 * index + channel) as usize];
            let points = rows.clone().flat_map(|y| columns.clone().map(move |x| y * width + x));
            let mut others = points.map(|index| b[(4 * index + channel) as usize]);
            others.clone().all(|other| own > other.saturating_add(*levels))
                || others.all(|other| own < other.saturating_sub(*levels))
        })
    };
    (0..width * height).filter(is_stray).count()
}

#[test]
#[ignore = "needs pygame-ce"]
fn seeded_drawing_gives_pygames_values_and_pixels() {
    let first = asked_for("UGOKI_SEED").unwrap_or(1);
    for seed in first..first + asked_for("UGOKI_DRAWINGS").unwrap_or(1) {
        let source = format!("SEED, ROUNDS = {seed}, 12\n{DRAWING}");
        let mut python = Command::new("python3");
        let real =
            python.env("PYGAME_HIDE_SUPPORT_PROMPT", "1").args(["-c", &source]).output().unwrap();
        assert!(real.status.success(), "{}", String::from_utf8_lossy(&real.stderr));
        let (real, ours) = (String::from_utf8(real.stdout).unwrap(), printed(&source));
        assert_eq!(ours.lines().count(), real.lines().count());
        for (ours, real) in ours.lines().zip(real.lines()).filter(|(ours, real)| ours != real) {
            let [ours, real] = [ours, real].map(|line| line.split('|').collect::<Vec<_>>());
            assert_eq!(ours[..3], real[..3], "seed {seed}");
            let [a, b] = [ours[3], real[3]].map(|hex| HEXLOWER.decode(hex.as_bytes()).unwrap());
            let (width, tolerance) = (real[4].parse().unwrap(), tolerance(real[0]));
            let count = strays(&a, &b, width, &tolerance).max(strays(&b, &a, width, &tolerance));
            assert!(
                count <= tolerance.strays,
                "seed {seed}: {count} pixels differ after {}",
                real[1]
            );
        }
    }
}
