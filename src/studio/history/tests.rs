use super::*;
use crate::{
    base::math::Rng,
    studio::{project::tests::project, run::tests::value},
    testing::pick,
};

/// It reads keys and the clock, draws without clearing, prints, sleeps and writes a file.
const GAME: &str = r#"
import random, pygame
pygame.init()
screen = pygame.display.set_mode((40, 30))
clock, x, dots = pygame.time.Clock(), 20, []
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            print("shot at", pygame.time.get_ticks())
            with open("shots.txt", "a") as file:
                file.write(str(x))
            pygame.time.wait(120)
    keys = pygame.key.get_pressed()
    x += keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
    dots = dots[-5:] + [pygame.Rect(x, random.randrange(30), 3, 3)]
    pygame.draw.rect(screen, [random.randrange(256) for _ in "rgb"], dots[0])
    pygame.display.flip()
    clock.tick(60)
"#;

/// It moves by `SPEED` in each frame in which a key is down.
const WALKER: &str = "
import _host
SPEED, x, is_held = 1, 0, False
while True:
    for event in _host.take_events():
        is_held = event[0] == 'key_down'
    x += SPEED * is_held
    _host.advance(16)
    _host.end_frame()
";

fn start(source: &str) -> History {
    History::new(&project(&[("main.py", source)]), 7, None)
}

fn arrive(history: &mut History, slice: u64) {
    while !history.work(slice) {}
}

fn play(history: &mut History, frames: u32) {
    for _ in 0..frames {
        history.step();
        arrive(history, 1_000_000);
    }
}

fn seek(history: &mut History, frame: u32) {
    history.seek(frame);
    arrive(history, 777);
    assert_eq!(history.run.frame(), frame);
}

fn release(name: &str) -> Input {
    Input::KeyUp { name: name.into() }
}

#[test]
fn a_seek_gives_the_state_and_the_picture_that_playing_gave() {
    let state = |history: &mut History| {
        let run = history.run_mut();
        let seen = (run.picture().unwrap().rgba(), run.output().text(), run.written().clone());
        (value(run, "x, dots"), run.time(), run.duration(), seen)
    };
    let (mut history, rng) = (start(GAME), &mut Rng(1));
    let mut played = Vec::new();
    for _ in 0..150 {
        let key = pick(rng, &["left", "right", "left", "right", "space"]);
        match rng.below(5) {
            0 => history.send(Input::key_down(key)),
            1 | 2 => history.send(release(key)),
            _ => {}
        }
        play(&mut history, 1);
        played.push(state(&mut history));
    }
    assert!(!history.run.written().is_empty() && played[0].3.0 != played[149].3.0);
    for frame in [1, 150, 149, 51].into_iter().chain((0..8).map(|_| 1 + rng.below(150) as u32)) {
        seek(&mut history, frame);
        assert!(state(&mut history) == played[frame as usize - 1], "frame {frame}");
    }
}

#[test]
fn playing_on_repeats_the_input_until_a_key_is_pressed() {
    let mut history = start(WALKER);
    history.send(Input::key_down("a"));
    play(&mut history, 40);
    history.send(release("a"));
    play(&mut history, 20);
    seek(&mut history, 10);
    history.send(Input::Pointer { x: 1, y: 1 });
    play(&mut history, 20);
    assert_eq!((value(&mut history.run, "x").as_str(), history.last_frame()), ("30", 60));

    // The key was down in this frame, but nobody holds it now.
    history.cut();
    play(&mut history, 5);
    assert_eq!((value(&mut history.run, "x").as_str(), history.last_frame()), ("30", 35));
    seek(&mut history, 32);
    history.send(Input::key_down("b"));
    play(&mut history, 1);
    assert_eq!((value(&mut history.run, "x").as_str(), history.last_frame()), ("31", 33));
}

#[test]
fn edited_code_gets_the_same_input_even_after_an_error() {
    let mut played = start(WALKER);
    play(&mut played, 10);
    played.send(Input::key_down("a"));
    play(&mut played, 30);
    let mut broken = played.replayed(&project(&[("main.py", "if")]));
    arrive(&mut broken, 10_000);
    assert!(matches!(broken.run.status(), Status::Failed(_)) && broken.last_frame() == 1);
    let mut faster = broken.replayed(&project(&[("main.py", &WALKER.replace("= 1, 0", "= 3, 0"))]));
    arrive(&mut faster, 10_000);
    assert_eq!((value(&mut faster.run, "x").as_str(), faster.run.frame()), ("90", 40));
    assert_eq!(value(&mut played.run, "x"), "30");
}

#[test]
fn a_watch_is_read_in_the_past_and_follows_a_new_future() {
    let mut history = start(WALKER);
    play(&mut history, 10);
    history.send(Input::key_down("a"));
    play(&mut history, 390);
    let watch = |history: &mut History, expression| {
        history.watch(Some(expression));
        arrive(history, 10_000);
        history.track().unwrap().readings.clone()
    };
    let expected = (160..=400).map(|frame| (frame, Reading::Number(f64::from(frame - 10))));
    assert_eq!(watch(&mut history, "x"), expected.collect());

    watch(&mut history, "abs(x % 100 - 50) < 3");
    history.read_every_frame();
    arrive(&mut history, 10_000);
    let track = history.track().unwrap();
    assert_eq!([1, 58, 399].map(|frame| track.next_true(frame)), [58, 158, 58].map(Some));
    assert_eq!(track.rows()[..2], [["frame", "abs(x % 100 - 50) < 3"], ["1", "False"]]);

    watch(&mut history, "x, -x");
    seek(&mut history, 12);
    history.cut();
    assert_eq!(history.track().unwrap().rows()[11..], [["11", "1", "-1"], ["12", "2", "-2"]]);
    for hopeless in ["nothing", "x +", "sum(range(10**12))", "1e300", "'text'"] {
        assert_eq!(watch(&mut history, hopeless)[&12], Reading::Nothing);
    }
}

#[test]
fn one_can_step_back_from_a_crash_and_typed_lines_are_replayed() {
    let mut history = start(
        "import _host\nn = int(input('n? '))\nwhile True:\n    n -= 1\n    1 / n\n    _host.end_frame()\n",
    );
    play(&mut history, 1);
    assert!(matches!(history.run.status(), Status::NeedsLine));
    history.answer("3");
    play(&mut history, 9);
    assert!(matches!(history.run.status(), Status::Failed(_)) && history.last_frame() == 3);
    seek(&mut history, 2);
    assert_eq!(value(&mut history.run, "n"), "1");
    let same = history.run.project().clone();
    let mut history = history.replayed(&same);
    arrive(&mut history, 10_000);
    assert_eq!(
        (value(&mut history.run, "n").as_str(), history.run.output().text().as_str()),
        ("1", "n? 3\n")
    );
}

#[test]
fn checkpoints_thin_out_within_their_memory() {
    let source = "import _host\nn = 0\nwhile True:\n    n += 1\n    if n % 50 == 1: big = f'{n:1000}' * 200\n    _host.end_frame()\n";
    let run = || Run::new(&project(&[("main.py", source)]), 0, None);
    let mut first = History::with_limit(run(), usize::MAX);
    play(&mut first, 1);
    // The second has room for five more checkpoints, and the last for none at all.
    for (limit, least) in [(first.bytes() + 1_200_000, first.bytes() + 400_000), (1_000, 0)] {
        let mut history = History::with_limit(run(), limit);
        for _ in 0..500 {
            play(&mut history, 1);
            assert!(history.bytes() <= limit);
        }
        assert!(history.bytes() >= least);
        for frame in [499, 1, 250] {
            seek(&mut history, frame);
            assert_eq!(value(&mut history.run, "n"), frame.to_string());
        }
    }
}
