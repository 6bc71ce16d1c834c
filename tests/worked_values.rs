//! The numbers that the classic programs give, worked out from the rules.

use crate::program::trace;

fn assert_near(got: f64, expected: f64, within: f64) {
    assert!((got - expected).abs() <= within, "{got} is not {expected}");
}

#[test]
fn direction_in_each_quadrant_on_the_seam_and_on_the_spot() {
    for (dx, dy, degrees) in
        [(3, 4, 53.13), (-3, 4, 126.87), (-5, 0, 180.0), (0, -5, -90.0), (0, 0, 0.0)]
    {
        for y_axis in ["down", "up"] {
            let set =
                format!("x=10 y=20 target_x={} target_y={} y_axis={y_axis}", 10 + dx, 20 + dy);
            let run = trace("direction", &set, &["--frames", "0"]);
            assert_near(run.at(0, "degrees"), degrees, 0.005);
            assert_near(run.at(0, "radians"), f64::to_radians(degrees), 0.0001);
            assert_eq!([run.at(0, "dx"), run.at(0, "dy")], [dx, dy].map(f64::from));
            assert_eq!(run.at(0, "distance"), if (dx, dy) == (0, 0) { 0.0 } else { 5.0 });
        }
    }
    assert_eq!(trace("direction", "x=0 y=0 target_x=-5 target_y=-0", &[]).at(0, "degrees"), 180.0);
    assert_near(trace("direction", "", &[]).at(0, "radians"), 0.6435, 0.00005);
}

#[test]
fn step_along_the_axis() {
    for (set, xs) in [
        ("target_x=10 speed=3 arrive=zone", &[3.0, 6.0, 6.0, 6.0][..]),
        ("target_x=10 speed=3 arrive=snap", &[3.0, 6.0, 9.0, 10.0, 10.0]),
        ("target_x=10 speed=3 arrive=never", &[3.0, 6.0, 9.0, 12.0, 9.0, 12.0]),
        ("target_x=30 speed=12", &[12.0, 24.0, 36.0, 24.0, 36.0]),
        ("target_x=30 speed=12 reaim=on_move", &[12.0, 24.0, 36.0, 48.0, 60.0, 72.0]),
    ] {
        let run = trace("step", &format!("x=0 y=0 target_y=0 {set}"), &[]);
        assert_eq!((1..=xs.len()).map(|frame| run.at(frame, "x")).collect::<Vec<_>>(), xs, "{set}");
        assert!((0..=60).all(|frame| run.at(frame, "degrees") > -180.0));
    }
}

#[test]
fn step_snaps_in_exactly_40_frames_and_keeps_facing() {
    let run = trace("step", "x=0 y=0 target_x=72 target_y=96 arrive=snap", &[]);
    assert_eq!(run.frames_where("arrived", true), Vec::from_iter(40..=60));
    assert_eq!(
        [run.at(0, "vx"), run.at(41, "vx"), run.at(40, "x"), run.at(40, "y")],
        [0.0, 0.0, 72.0, 96.0]
    );
    assert_near(run.at(1, "vx"), 1.8, 1e-12);
    assert_near(run.at(1, "vy"), 2.4, 1e-12);
    for frame in [0, 60] {
        assert_near(run.at(frame, "degrees"), 53.13, 0.005);
    }
}

#[test]
fn step_starts_again_when_the_target_leaves() {
    for reaim in ["always", "on_move"] {
        let set = format!("x=0 y=0 target_x=10 target_y=0 reaim={reaim}");
        let run = trace("step", &set, &["--at", "10:target_x=-50", "--frames", "11"]);
        assert_eq!(run.frames_where("arrived", true), Vec::from_iter(2..=9));
        assert_eq!([run.at(10, "x"), run.at(11, "x"), run.at(11, "degrees")], [3.0, 0.0, 180.0]);
    }
}

#[test]
fn circles_hit_from_151_to_449() {
    let scene = "x1=300 y1=200 r1=100 x2=0 y2=200 r2=50 vx2=1";
    let hits = |compare| {
        trace("circles", &format!("{scene} compare={compare}"), &["--frames", "600"])
            .frames_where("hit", true)
    };
    assert_eq!(hits("lt"), Vec::from_iter(151..=449));
    assert_eq!(hits("le"), Vec::from_iter(150..=450));
    assert_eq!(hits("eq"), [150, 450]);
    assert_eq!(hits("gt"), Vec::from_iter((0..150).chain(451..=600)));
    assert_eq!(hits("ge"), Vec::from_iter((0..=150).chain(450..=600)));
    assert!(trace("circles", "x1=0 y1=0 r1=5.1 x2=3 y2=4 r2=0", &[]).is_hit());
    assert!(!trace("circles", "x1=0 y1=0 r1=5 x2=3 y2=4 r2=0", &[]).is_hit());
}

#[test]
fn setting_a_position_in_mid_run_puts_the_thing_there() {
    let run = trace("circles", "x2=0 vx2=1", &["--at", "10:x2=0"]);
    assert_eq!([9, 10, 11].map(|frame| run.at(frame, "x2")), [9.0, 1.0, 2.0]);
}

#[test]
fn boxes_hit_from_176_to_349() {
    let run = trace(
        "boxes",
        "px=0 py=175 pw=75 ph=75 vx=1 ex=250 ey=200 ew=100 eh=100",
        &["--frames", "400"],
    );
    assert_eq!(run.frames_where("hit", true), Vec::from_iter(176..=349));
    assert_eq!(run.frames_where("hit_y", true).len(), 401);
}

#[test]
fn boxes_that_touch_points_and_crosses() {
    let touching = "px=0 py=0 pw=10 ph=10 ex=0 ey=10 ew=10 eh=10";
    let pointer = "pw=0 ph=0 ex=100 ey=50 ew=100 eh=50";
    for (set, hit) in [
        (touching.to_owned(), false),
        (format!("{touching} touching=hit"), true),
        (format!("{pointer} px=150 py=75"), true),
        (format!("{pointer} px=100 py=75"), false),
        (format!("{pointer} px=150 py=900"), false),
        (format!("{pointer} px=150 py=900 axes=x"), true),
        (format!("{pointer} px=150 py=900 axes=y"), false),
        ("px=4 py=0 pw=2 ph=10 ex=0 ey=4 ew=10 eh=2".to_owned(), true),
    ] {
        assert_eq!(trace("boxes", &set, &[]).is_hit(), hit, "{set}");
    }
}

#[test]
fn jump_overshoots_at_19_and_lands_at_37() {
    let run = trace("jump", "", &["--at", "1-60:jump", "--at", "25:jump"]);
    for frame in 0..=60_u8 {
        let expected = if frame <= 18 { 10 * frame } else { 10 * 37_u8.saturating_sub(frame) };
        assert_eq!(run.at(frame.into(), "height"), f64::from(expected), "frame {frame}");
    }
    assert_eq!(run.frames_where("phase", "up"), Vec::from_iter(1..=18));
    assert_eq!(run.frames_where("phase", "down"), Vec::from_iter(19..=36));
}

#[test]
fn jump_waits_and_turns_at_a_low_ceiling() {
    let run = trace("jump", "wait=5", &["--at", "1:jump", "--at", "40:jump", "--at", "43:jump"]);
    assert_eq!(run.frames_where("phase", "wait"), Vec::from_iter(37..=41));
    assert_eq!(run.frames_where("phase", "ready"), [0, 42]);
    let run = trace("jump", "ceiling=95", &["--at", "1:jump"]);
    assert_eq!([9, 10, 18, 19].map(|frame| run.at(frame, "height")), [90.0, 85.0, 5.0, 0.0]);
}

#[test]
fn tilt_has_a_dead_zone_and_the_stage_has_edges() {
    for (tilt, after_one, at_end) in
        [(0.05, 300.0, 300.0), (-0.05, 300.0, 300.0), (0.5, 320.0, 600.0), (-1.0, 260.0, 0.0)]
    {
        let run = trace("jump", &format!("tilt={tilt}"), &[]);
        assert_eq!((run.at(1, "x"), run.at(60, "x")), (after_one, at_end));
    }
    assert_eq!(trace("jump", "", &["--at", "1-10:right"]).at(60, "x"), 300.0 + 10.0 * 0.15 * 40.0);
}

#[test]
fn scroll_offsets() {
    let run = trace("scroll", "player_x=736 player_y=496", &[]);
    assert_eq!([run.pair(0, "offset"), run.pair(0, "screen")], [(416.0, 256.0), (320.0, 240.0)]);
    assert_eq!(
        ["columns", "rows", "tiles_drawn"].map(|key| run.at(0, key)),
        [40.0, 26.0, 20.0 * 15.0]
    );
    assert_eq!(
        run.at(0, "solid"),
        include_str!("../lessons/scroll/dungeon.map").matches('B').count() as f64
    );
    for (set, raw, offset) in [
        ("player_x=32 player_y=32", (-288.0, -208.0), (0.0, 0.0)),
        ("player_x=32 player_y=32 clamp=off", (-288.0, -208.0), (-288.0, -208.0)),
        ("player_x=1216 player_y=704", (896.0, 464.0), (640.0, 352.0)),
        ("player_x=736 player_y=496 anchor=centre", (432.0, 272.0), (432.0, 272.0)),
        ("player_x=0 player_y=0 tile=12", (-320.0, -240.0), (-80.0, -84.0)),
    ] {
        let run = trace("scroll", set, &[]);
        assert_eq!((run.pair(0, "raw"), run.pair(0, "offset")), (raw, offset), "{set}");
    }
}

#[test]
fn the_player_walks_jumps_twice_and_slides_down_walls() {
    assert_eq!(
        trace("scroll", "", &["--at", "5-40:right"]).pair(60, "player"),
        (736.0 + 36.0 * 2.5, 480.0)
    );

    // After n frames a jump has risen 6n − 0.2·n(n + 1)/2.
    let run = trace("scroll", "", &["--at", "1:jump", "--at", "11:jump", "--at", "21:jump"]);
    assert_near(run.at(10, "player_y"), 480.0 - 49.0, 1e-9);
    assert_near(run.at(40, "player_y"), 480.0 - 49.0 - 87.0, 1e-9);

    let run = trace("scroll", "player_x=32 player_y=420", &["--at", "1-10:left"]);
    assert_eq!(run.at(10, "player_x"), 32.0);
    assert_near(run.at(10, "player_y"), 420.0 + 11.0, 1e-9);
}
