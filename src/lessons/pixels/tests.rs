//! Checks each method, and which pixels are tested.

use super::rule::{overlap, pixels};
use crate::{
    base::{math::Rect, picture::Bitmap},
    lessons::testing::{flag, frames, number, outline, seeded},
};
use geo::{Area, BooleanOps};
use proptest::prelude::*;
use std::rc::Rc;

#[test]
fn overlapping_corners_hit_as_boxes_and_by_their_glow_but_not_as_masks() {
    for (set, hit, tested) in [
        ("method=box", true, 0.0),
        ("method=small", false, 0.0),
        ("", false, 35.0),
        ("threshold=1", true, 35.0),
        ("box_first=off", false, 256.0),
    ] {
        let start = &frames("pixels", set, "", 0)[0];
        assert_eq!((flag(start, "hit"), number(start, "tested")), (hit, tested), "{set}");
    }
}

#[test]
fn the_overlap_in_the_formula_is_that_of_the_boxes_that_are_tested() {
    // The whole boxes overlap by 5 × 7, and an inset of 2 takes 4 from each.
    let start = &frames("pixels", "method=small inset=2", "", 0)[0];
    assert_eq!((number(start, "wide"), number(start, "high")), (1.0, 3.0));
}

#[test]
fn a_picture_is_fitted_to_the_box_as_soon_as_it_is_given() {
    // The gem's mask is |x| + |y| <= 8: four triangles of 8 + 7 + ... + 1 pixels. A strip that is
    // two pixels high covers its two longest rows.
    for (height, shared) in [(8, 144.0), (1, 32.0)] {
        let mut frame = frames("pixels", "x1=18 y1=10", "", 0).remove(0);
        frame.set_player_image(Some(&Rc::new(
            Bitmap::new(8, height, vec![255; 32 * height]).unwrap(),
        )));
        assert_eq!(number(&frame, "shared"), shared);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_pixels_tested_are_the_area_that_geo_finds([x, y] in prop::array::uniform2(-20..20_i32), side in 4..24_i32) {
        let boxes = [(0, 0), (x, y)].map(|(x, y)| Rect::new(x.into(), y.into(), side.into(), side.into()));
        let [a, b] = boxes.map(|rect| outline(&rect.corners()));
        let count = overlap(boxes).into_iter().flat_map(pixels).count();
        prop_assert!((count as f64 - a.intersection(&b).unsigned_area()).abs() < 1e-3);
    }

    #[test]
    fn testing_the_boxes_first_never_changes_the_answer(x in 0..36, y in -8..28, threshold in 1..256) {
        let shared = |switch| number(&frames("pixels", &format!("x1={x} y1={y} threshold={threshold} box_first={switch}"), "", 0)[0], "shared");
        prop_assert_eq!(shared("on"), shared("off"));
    }
}
