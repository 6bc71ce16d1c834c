//! Checks hits, pushes and bounces, by worked cases and against `geo`.

use super::rule::{hit, way_out};
use crate::{
    base::math::{Rect, Vec2, vec2},
    lessons::testing::{flag, frames, number, outline, seeded},
};
use geo::{Distance, Euclidean, Point};
use proptest::prelude::*;

#[test]
fn a_ball_off_a_corner_misses_though_the_boxes_overlap() {
    let start = &frames("circle-box", "cx=14 cy=14 r=5 bx=0 by=0 bw=10 bh=10", "", 0)[0];
    assert_eq!([number(start, "near_x"), number(start, "near_y")], [10.0, 10.0]);
    assert!((number(start, "distance") - 5.657).abs() < 5e-4 && !flag(start, "hit"));
}

#[test]
fn a_side_reverses_one_part_of_the_velocity_and_a_corner_met_head_on_both() {
    for (set, after) in
        [("cx=250 cy=110 vx=3 vy=4", [3.0, -4.0]), ("cx=150 cy=100 vx=3 vy=4", [-3.0, -4.0])]
    {
        let end = &frames("circle-box", &format!("{set} r=20 response=bounce"), "", 10)[10];
        assert!((number(end, "vx") - after[0]).abs() + (number(end, "vy") - after[1]).abs() < 1e-9);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn hits_and_pushes_agree_with_geo([x, y] in prop::array::uniform2(-40.0..80.0), [w, h, r] in prop::array::uniform3(1.0..40.0_f64)) {
        let brick = Rect::new(0.0, 0.0, w, h);
        let distance = |at: Vec2| Euclidean.distance(&Point::new(at.x, at.y), &outline(&brick.corners()));
        let centre = vec2(x, y);
        prop_assume!((distance(centre) - r).abs() > 1e-6);
        prop_assert_eq!(hit(centre, r, brick), distance(centre) < r);
        let (normal, depth) = way_out(centre, r, brick);
        prop_assert!((distance(centre + normal * depth) - r).abs() < 1e-9);
    }
}
