//! Whole programs in the studio, against CPython and pygame-ce.

use crate::{
    base::math::Rng,
    game::{self, Game},
    heading, resident_megabytes,
    studio::{
        project::Project,
        run::{Run, Status},
    },
    timing::median,
};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

const ROUNDS: usize = 5;
const TIMED_FRAMES: u32 = 600;
/// Ten minutes at the 16 ms of `tick(60)`.
const TEN_MINUTES: u32 = 37_500;
const SEEKS: usize = 300;

/// Runs a program, and prints the seconds that it took, without the start of Python itself.
const PROGRAM_TIMER: &str = "
import random, runpy, sys, time
random.seed(0)
start = time.perf_counter()
runpy.run_path(sys.argv[1], run_name='__main__')
print(time.perf_counter() - start)
";

/// Runs a game with no waiting, and prints its score and the seconds of each frame after the first.
const FRAME_TIMER: &str = "
import pygame, random, runpy, sys, time
random.seed(0)
times, real_flip = [], pygame.display.flip
def flip():
    real_flip()
    times.append(time.perf_counter())
    if len(times) > int(sys.argv[2]):
        print(sys._getframe(1).f_globals['score'], (times[-1] - times[0]) / (len(times) - 1), sep='\\n')
        sys.exit()
pygame.display.flip = flip
pygame.time.Clock = type('Clock', (), {'tick': lambda self, fps: 16})
runpy.run_path(sys.argv[1], run_name='__main__')
";

pub fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/programs")
}

pub fn project(file: &Path) -> Project {
    Project::new("", "main.py", &fs::read(file).expect("the program exists")).expect("it is text")
}

/// What CPython printed before the timer's last line, and the seconds on that line.
fn in_cpython(timer: &str, file: &Path) -> (String, f64) {
    let mut python = Command::new("python3");
    python.envs([
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("PYGAME_HIDE_SUPPORT_PROMPT", "1"),
    ]);
    let output = python.args(["-c", timer]).arg(file).arg(TIMED_FRAMES.to_string()).output();
    let output = output.expect("python3 runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8_lossy(&output.stdout);
    let (before, last) = printed.trim_end().rsplit_once('\n').expect("the program prints");
    (before.to_owned(), last.parse().expect("the timer prints a number"))
}

pub fn measure_language() {
    let entries = fs::read_dir(programs().join("language")).expect("the folder exists").flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "py"));
    files.sort();
    heading(&["Program", "Ugoki, ms", "CPython, ms", "Faster by (goal: 2, at least 1)"]);
    let mut product = 1.0;
    for file in &files {
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            let (mut run, start) = (Run::new(&project(file), 0, None), Instant::now());
            run.begin_frame(&[]);
            while matches!(run.status(), Status::Running) {
                run.work(&mut 1_000_000, None);
            }
            ours = ours.min(start.elapsed().as_secs_f64());
            let (printed, seconds) = in_cpython(PROGRAM_TIMER, file);
            assert_eq!(run.output().text().trim_end(), printed, "{:?}", run.status());
            theirs = theirs.min(seconds);
        }
        let name = file.file_stem().unwrap_or_default().display();
        println!("| `{name}` | {:.0} | {:.0} | {:.2} |", ours * 1e3, theirs * 1e3, theirs / ours);
        product *= theirs / ours;
    }
    println!("| Geometric mean | | | {:.2} |", product.powf(1.0 / files.len() as f64));
}

/// The mean seconds of a frame.
fn time_frames(game: &mut Game, frames: u32) -> f64 {
    let start = Instant::now();
    game.play(frames);
    start.elapsed().as_secs_f64() / f64::from(frames)
}

fn time_seek(game: &mut Game, frame: u32) -> f64 {
    let start = Instant::now();
    game.history.seek(frame);
    game.arrive();
    assert_eq!(game.history.run().frame(), frame);
    start.elapsed().as_secs_f64()
}

pub const GAMES: [(&str, &str); 2] = [("200 sprites", "sprites.py"), ("40 × 26 tiles", "tiles.py")];

pub fn measure_frames() {
    heading(&["A frame of", "Ugoki, µs", "CPython with pygame-ce, µs", "Ratio (goal: 2)"]);
    for (name, file) in GAMES.map(|(name, file)| (name, programs().join(file))) {
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            let mut game = Game::new(&project(&file));
            game.play(1);
            ours = ours.min(time_frames(&mut game, TIMED_FRAMES));
            let (score, seconds) = in_cpython(FRAME_TIMER, &file);
            let own = game.history.run_mut().watch(&["score".to_owned()]).remove(0);
            assert_eq!(own.map(|value| value.text), Ok(score));
            theirs = theirs.min(seconds);
        }
        println!("| {name} | {:.0} | {:.0} | {:.2} |", ours * 1e6, theirs * 1e6, ours / theirs);
    }
}

pub fn measure_seeks() {
    heading(&[
        "Ten minutes of",
        "Playing 60 frames, ms",
        "Median seek, ms",
        "Slowest seek, ms",
        "Slowest, in frames (goal: 60)",
        "History, MB (goal: 200)",
        "Growth of the process, MB",
    ]);
    // The games are kept, so that one cannot reuse the memory that the other has freed.
    let mut games = Vec::new();
    for (name, file) in GAMES {
        let (mut game, before) =
            (Game::new(&project(&programs().join(file))), resident_megabytes());
        let frame = time_frames(&mut game, TEN_MINUTES);
        let (grown, rng) = (resident_megabytes() - before, &mut Rng(1));
        let targets = (0..SEEKS).map(|_| 1 + rng.below(TEN_MINUTES as usize) as u32);
        let targets: Vec<_> = targets.chain([1, TEN_MINUTES]).collect();
        let mut times = vec![f64::MAX; targets.len()];
        // Each seek starts from far away. It counts as the best of three passes, to leave out noise.
        for _ in 0..3 {
            for (target, best) in targets.iter().zip(&mut times) {
                time_seek(&mut game, (target + TEN_MINUTES / 2) % TEN_MINUTES + 1);
                *best = best.min(time_seek(&mut game, *target));
            }
        }
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!(
            "| {name} | {:.1} | {:.1} | {:.1} | {:.0} | {:.0} | {grown:.0} |",
            60.0 * frame * 1e3,
            median(times) * 1e3,
            slowest * 1e3,
            slowest / frame,
            game.history.bytes() as f64 / 1e6,
        );
        games.push(game);
    }
}

pub fn measure_replays() {
    heading(&["Starter", "Replay ÷ real time (goal: 50)"]);
    for (name, speed) in game::replay_speeds() {
        println!("| `{name}` | {speed:.0} |");
    }
}
