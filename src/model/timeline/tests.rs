//! Tests of playing, scrubbing, editing and undoing a run.

use super::{Timeline, run::KEPT_FRAMES};
use crate::{
    lessons::{self, testing::number},
    model::{figure::GameKey, lesson::Input},
};

const NOTHING: Input = Input { left: false, right: false, jump: false };
const JUMP: Input = Input { jump: true, ..NOTHING };

fn timeline(id: &str) -> Timeline {
    let lesson = &lessons::ALL[lessons::find(id).unwrap()];
    Timeline::new(lesson, &lesson.setup(&[], &[], None), None)
}

fn set(timeline: &mut Timeline, assignment: &str) {
    timeline.edit(&[timeline.frame().params().parse_assignment(assignment).unwrap()]);
    timeline.end_gesture();
}

fn step(timeline: &mut Timeline, frames: u32) {
    (0..frames).for_each(|_| timeline.step_forward(NOTHING));
}

fn shown(timeline: &Timeline, key: &str) -> f64 {
    number(timeline.frame(), key)
}

/// A run in which jump is pressed at frame 1, stepped on to frame `frames`.
fn jumped(frames: u32) -> Timeline {
    let mut timeline = timeline("jump");
    timeline.press(JUMP);
    step(&mut timeline, frames);
    timeline
}

#[test]
fn two_seconds_are_120_frames_on_any_display() {
    for (hertz, speed, frames) in
        [(24, 1.0, 120), (60, 1.0, 120), (144, 1.0, 120), (75, 0.1, 12), (30, 4.0, 480)]
    {
        let mut timeline = timeline("circles");
        set(&mut timeline, "vx2=1");
        timeline.clock.speed = speed;
        timeline.toggle_play();
        (0..2 * hertz).for_each(|_| drop(timeline.advance(1.0 / f64::from(hertz), NOTHING)));
        assert_eq!(
            (timeline.cursor(), shown(&timeline, "x2")),
            (frames, 460.0 + f64::from(frames))
        );
    }
}

#[test]
fn a_long_stall_is_not_made_up() {
    let mut timeline = timeline("step");
    timeline.toggle_play();
    timeline.advance(3600.0, NOTHING);
    assert_eq!(timeline.cursor(), 6);
}

#[test]
fn a_press_waits_for_one_frame_and_is_used_once() {
    let mut timeline = timeline("jump");
    timeline.clock.speed = 0.1;
    timeline.press(JUMP);
    timeline.advance(1.0 / 60.0, NOTHING);
    assert!(timeline.latched().has(GameKey::Jump));
    (0..600).for_each(|_| drop(timeline.advance(1.0 / 60.0, NOTHING)));
    // One jump is 37 frames, after which the clock stops by itself.
    assert_eq!((timeline.cursor(), timeline.is_running()), (37, false));
}

#[test]
fn scrubbing_and_hovering_keep_the_future_but_an_edit_or_a_press_drops_it() {
    let mut timeline = jumped(30);
    timeline.seek(5);
    timeline.toggle_play();
    timeline.follow(&[timeline.frame().params().parse_assignment("tilt=1").unwrap()]);
    assert_eq!((shown(&timeline, "height"), timeline.run.history.last()), (50.0, 30));
    timeline.press(JUMP);
    step(&mut timeline, 1);
    assert_eq!(timeline.run.history.last(), 6);
    timeline.seek(3);
    set(&mut timeline, "max_height=100");
    assert_eq!(timeline.run.history.last(), 3);
}

#[test]
fn an_edit_while_paused_recomputes_the_shown_frame() {
    let mut timeline = jumped(3);
    set(&mut timeline, "up_speed=25");
    assert_eq!((timeline.cursor(), shown(&timeline, "height")), (3, 10.0 + 10.0 + 25.0));
}

#[test]
fn a_moving_thing_is_put_exactly_where_it_is_set() {
    let mut timeline = timeline("circles");
    set(&mut timeline, "vx2=5");
    step(&mut timeline, 4);
    // 460 is also where it started, which must not pass for "no change".
    set(&mut timeline, "x2=460");
    assert_eq!(shown(&timeline, "x2"), 460.0);
    step(&mut timeline, 1);
    assert_eq!(shown(&timeline, "x2"), 465.0);
}

#[test]
fn undo_brings_back_the_value_and_the_future_that_it_dropped() {
    let mut timeline = jumped(30);
    timeline.seek(10);
    for speed in ["up_speed=20", "up_speed=30"] {
        timeline.edit(&[timeline.frame().params().parse_assignment(speed).unwrap()]);
    }
    timeline.undo();
    assert_eq!((shown(&timeline, "height"), timeline.run.history.last()), (100.0, 30));
    assert!(!timeline.can_undo(), "one drag is one step");
    timeline.redo();
    assert_eq!((shown(&timeline, "height"), timeline.run.history.last()), (120.0, 10));
}

#[test]
fn against_a_ghost_a_setting_applies_to_the_whole_run() {
    let mut timeline = jumped(8);
    timeline.toggle_ghost();
    set(&mut timeline, "up_speed=15");
    assert_eq!(shown(&timeline, "height"), 8.0 * 15.0);
    assert_eq!(number(timeline.ghost_history().unwrap().frame(8), "height"), 80.0);

    timeline.restart();
    timeline.replay();
    (0..60).for_each(|_| drop(timeline.advance(1.0 / 60.0, NOTHING)));
    assert_eq!((timeline.cursor(), shown(&timeline, "height")), (8, 120.0));
}

#[test]
fn history_keeps_ten_minutes_and_play_goes_on() {
    let mut timeline = timeline("circles");
    set(&mut timeline, "vx2=1");
    step(&mut timeline, KEPT_FRAMES + 500);
    assert_eq!(timeline.span(), 500..=36_500);
    timeline.seek(0);
    assert_eq!((timeline.cursor(), shown(&timeline, "x2")), (500, 960.0));
    set(&mut timeline, "r1=5");
    timeline.undo();
    timeline.seek(36_500);
    assert_eq!(shown(&timeline, "x2"), 460.0 + 36_500.0);
}

#[test]
fn every_lesson_replays_its_log_to_the_same_bits() {
    for lesson in lessons::ALL {
        let mut timeline = timeline(lesson.info.id);
        for frame in 0..300 {
            let (input, moves) = (lesson.demo)(frame);
            let params = timeline.frame().params();
            let edits: Vec<_> =
                moves.iter().map(|(number, value)| params.nearest(number, *value)).collect();
            timeline.perform(input, &edits);
        }
        let readouts = |timeline: &Timeline| -> Vec<Vec<_>> {
            let frames = timeline
                .run
                .history
                .frames
                .iter()
                .map(|frame| frame.values(crate::base::text::Lang::En));
            frames.map(|values| values.readouts().map(|(_, value)| value).collect()).collect()
        };
        let played = readouts(&timeline);
        assert_ne!(played[0], played[150], "{} should move", lesson.info.id);
        timeline.restart();
        timeline.undo();
        timeline.drop_frames();
        timeline.resume();
        assert_eq!(readouts(&timeline), played, "{}", lesson.info.id);
    }
}

#[test]
fn at_the_end_of_a_scene_play_starts_again_with_the_new_values_and_steering_goes_on() {
    let mut timeline = timeline("step");
    timeline.stop = Some(10);
    let play_a_second =
        |timeline: &mut Timeline| (0..60).for_each(|_| drop(timeline.advance(1.0 / 60.0, NOTHING)));
    timeline.toggle_play();
    play_a_second(&mut timeline);
    set(&mut timeline, "speed=10");
    timeline.toggle_play();
    play_a_second(&mut timeline);
    assert_eq!(timeline.cursor(), 10);
    assert!((shown(&timeline, "distance") - (400.0 - 10.0 * 10.0)).abs() < 1e-9);

    set(&mut timeline, "target_x=0");
    play_a_second(&mut timeline);
    assert!(shown(&timeline, "distance") < 10.0);
}

#[test]
fn a_jump_sounds_as_it_is_played_and_a_refused_one_does_not() {
    let lesson = &lessons::ALL[lessons::find("jump").unwrap()];
    let mut timeline = Timeline::new(lesson, &lesson.setup(&[], &[], None), None);
    let mut sounds = Vec::new();
    for frame in 0..60 {
        timeline.press(Input { jump: [0, 10, 50].contains(&frame), ..Input::default() });
        sounds.extend(timeline.advance(1.0 / 60.0, Input::default()));
    }
    assert_eq!(sounds, [crate::base::sound::Sound::Jump; 2]);
    for frame in (0..60).rev().chain(0..60) {
        timeline.seek(frame);
        assert_eq!(timeline.advance(1.0 / 60.0, Input::default()), []);
    }
}
