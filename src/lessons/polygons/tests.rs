//! Checks gaps and dents, by worked cases and against `geo`.

use super::rule::{best_axis, dents, gap, overlaps, shadow, turned_box};
use crate::{
    base::math::vec2,
    lessons::testing::{flag, frames, number, outline, seeded},
};
use geo::{Area, ConvexHull, Intersects, Validation};
use proptest::prelude::*;

#[test]
fn a_gap_on_one_axis_is_a_miss_whichever_axis_is_shown() {
    let across = &frames("polygons", "beam=0", "", 0)[0];
    assert_eq!([number(across, "low"), number(across, "high")], [10.0, 180.0]);
    assert!(number(across, "gap") < 0.0 && !flag(across, "hit"));
    // From the box's centre to corner 3 is (40, 60), and half the box is 35.
    let best = &frames("polygons", "axis=best beam=0", "", 0)[0];
    assert!((number(best, "gap") - (20.0 * 3.0_f64.sqrt() + 30.0 - 35.0)).abs() < 1e-9);
}

#[test]
fn only_touching_is_a_miss() {
    for (x, hit) in [(-25.0, false), (-24.75, true)] {
        assert_eq!(
            flag(&frames("polygons", &format!("angle=0 x={x} y=-50"), "", 0)[0], "hit"),
            hit
        );
    }
}

#[test]
fn a_dent_is_found_and_fools_the_test() {
    let dart = [vec2(180.0, -40.0), vec2(-20.0, 70.0), vec2(90.0, -40.0), vec2(-20.0, -150.0)];
    assert_eq!(dents(dart), [dart[2]]);
    assert!(!outline(&dart).intersects(&outline(&turned_box(
        vec2(10.0, -40.0),
        vec2(60.0, 60.0),
        30.0
    ))));
    let start =
        &frames("polygons", "x=10 y=-40 w=60 h=60 x2=-20 y2=70 x3=90 y3=-40 x4=-20 y4=-150", "", 0)
            [0];
    assert!(flag(start, "hit") && !flag(start, "convex"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn hits_and_convexity_agree_with_geo(
        [x, y, degrees] in prop::array::uniform3(-90.0..90.0),
        [w, h] in prop::array::uniform2(1.0..120.0),
        corners in prop::array::uniform4((-80.0..80.0, -80.0..80.0)),
    ) {
        let (turned, free) = (turned_box(vec2(x, y), vec2(w, h), degrees), corners.map(|(x, y)| vec2(x, y)));
        let judged = outline(&free);
        let is_convex = judged.is_valid() && judged.convex_hull().unsigned_area() - judged.unsigned_area() < 1e-6;
        prop_assert_eq!(dents(free).is_empty(), is_convex);

        let gap_on = |axis| gap([shadow(turned, axis), shadow(free, axis)]);
        let (hit, meets) = (overlaps(gap_on(best_axis(degrees, free, gap_on))), judged.intersects(&outline(&turned)));
        // A dent can invent a hit, but never hide one.
        prop_assert!(hit == meets || (hit && !is_convex));
    }
}
