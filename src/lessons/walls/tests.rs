//! Checks sliding, corners and seams, and that the player stays out of the wall.

use super::{Method, rule::slide};
use crate::{
    base::math::{Rect, Vec2, vec2},
    lessons::testing::{frames, number, outline, seeded},
};
use geo::{Area, BooleanOps};
use proptest::prelude::*;

fn after(set: &str, last: u32, keys: [&str; 2]) -> [f64; 2] {
    let run = frames("walls", set, "", last);
    keys.map(|key| number(&run[last as usize], key))
}

#[test]
fn flush_with_a_wall_on_the_right_it_keeps_only_the_move_down() {
    let flush = "x=160 y=80 vx=2.5 vy=3";
    assert_eq!(after(flush, 0, ["moved_x", "moved_y"]), [0.0, 3.0]);
    assert_eq!(after(flush, 1, ["x", "y"]), [160.0, 83.0]);
    assert_eq!(after(&format!("{flush} method=stop"), 1, ["x", "y"]), [160.0, 80.0]);
}

#[test]
fn it_comes_to_rest_in_an_inside_corner() {
    assert_eq!(after("", 90, ["x", "y"]), [200.0 - 40.0, 240.0 - 40.0]);
}

#[test]
fn the_order_chooses_the_side_of_an_outside_corner() {
    let corner = "x=140 y=60 vx=50 vy=50 by=120 bh=120";
    assert_eq!(after(corner, 1, ["x", "y"]), [190.0, 80.0]);
    assert_eq!(after(&format!("{corner} method=y-first"), 1, ["x", "y"]), [160.0, 110.0]);
}

#[test]
fn only_the_shallowest_push_out_of_single_tiles_snags_on_a_seam() {
    let floor = "x=220 y=120 vx=-2 vy=4 bx=0 by=160 bw=360 bh=80";
    for (method, x) in [("shallowest", 200.0), ("shallowest merged=on", 160.0), ("x-first", 160.0)]
    {
        assert_eq!(after(&format!("{floor} method={method}"), 30, ["x", "y"]), [x, 120.0]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn geo_never_finds_it_inside_the_wall([x, y] in prop::array::uniform2(-70.0..110.0), [vx, vy] in prop::array::uniform2(-40.0..40.0), [w, h, size] in prop::array::uniform3(5.0..60.0_f64)) {
        let wall = Rect::new(0.3, 0.7, w, h);
        let shared = |at: Vec2| outline(&Rect::at(at, Vec2::splat(size)).corners()).intersection(&outline(&wall.corners())).unsigned_area();
        prop_assume!(shared(vec2(x, y)) == 0.0);
        for method in [Method::XFirst, Method::YFirst, Method::Stop, Method::Shallowest] {
            let mut at = vec2(x, y);
            for _ in 0..4 {
                at = slide(method, at, vec2(vx, vy), size, wall);
                prop_assert!(shared(at) < 1e-4);
            }
        }
    }
}
