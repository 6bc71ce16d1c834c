//! Checks each method, by worked cases and against `geo`.

use super::rule::{grown, sweep};
use crate::{
    base::math::{Rect, vec2},
    lessons::testing::{flag, frames, number, outline, seeded},
};
use geo::{ConvexHull, Distance, Euclidean, Intersects};
use proptest::prelude::*;

/// Returns `naive_hit`, `hit` and `t` for the first move.
fn first_move(set: &str) -> (bool, bool, f64) {
    let start = &frames("sweep", set, "", 0)[0];
    (flag(start, "naive_hit"), flag(start, "hit"), number(start, "t"))
}

#[test]
fn a_fast_point_jumps_a_wall_that_the_sweep_finds() {
    assert_eq!(
        first_move("x=0 y=0 w=0 h=0 vx=50 vy=0 bx=10 bw=32 by=-16 bh=32"),
        (false, true, 0.2)
    );
}

#[test]
fn touching_is_a_miss_and_starting_inside_is_a_hit_at_once() {
    // These moves end on a face, slide along one, leave one, and graze a corner.
    for set in ["vx=180", "y=120", "x=260 vx=-50", "x=160 y=220 vx=200 vy=-200"] {
        assert_eq!(first_move(set), (false, false, 1.0), "{set}");
    }
    assert_eq!(first_move("x=290"), (false, true, 0.0));
    assert_eq!(first_move("x=290 vx=0"), (true, true, 0.0));
}

#[test]
fn each_method_ends_where_its_tests_let_it() {
    for (set, x) in [
        ("method=naive", 380.0),
        ("method=steps pieces=3", 180.0),
        ("method=steps pieces=5", 380.0),
        ("method=swept", 260.0),
    ] {
        assert_eq!(number(&frames("sweep", set, "", 1)[1], "x"), x, "{set}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn hits_and_times_agree_with_geo([x, y, vx, vy] in prop::array::uniform4(-80.0..80.0), [w, h, bw, bh] in prop::array::uniform4(1.0..50.0_f64)) {
        let (at, size, velocity, wall) = (vec2(x, y), vec2(w, h), vec2(vx, vy), Rect::new(0.0, 0.0, bw, bh));
        let corners = |t: f64| Rect::at(at + velocity * t, size).corners();
        let solid = outline(&wall.corners());
        let meets_by = |t| outline(&[corners(0.0), corners(t)].concat()).convex_hull().intersects(&solid);
        let (hit, t) = sweep(at, velocity, grown(wall, size));
        prop_assert_eq!(hit, meets_by(1.0));
        if hit {
            prop_assert!(Euclidean.distance(&outline(&corners(t)), &solid) < 1e-9);
            prop_assert!(t == 0.0 || !meets_by(t - 1e-6));
        } else {
            prop_assert_eq!(t, 1.0);
        }
    }
}
