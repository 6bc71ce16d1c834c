//! Checks the hit test against a count of shared cells, and the order of the six cases.

use super::{
    Boxes,
    diagrams::case,
    rule::{Shadow, Touching, hit},
};
use crate::lessons::testing::{frames, seeded};
use proptest::prelude::*;

fn shadow((start, length): (i32, i32)) -> Shadow {
    Shadow { start: start.into(), length: length.into() }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn boxes_hit_when_they_share_a_cell_either_way_round(
        [px, py, ex, ey] in prop::array::uniform4((0..8_i32, 1..6_i32)),
    ) {
        // When touching is a hit, the line after the last cell belongs to the box too.
        for touching in [Touching::Miss, Touching::Hit] {
            let has = |(start, length): (i32, i32), at| (start..start + length + i32::from(touching == Touching::Hit)).contains(&at);
            let shared = (0..14).any(|x| (0..14).any(|y| has(px, x) && has(py, y) && has(ex, x) && has(ey, y)));
            prop_assert_eq!(hit([(shadow(px), shadow(ex)), (shadow(py), shadow(ey))], touching), shared);
            prop_assert_eq!(hit([(shadow(ex), shadow(px)), (shadow(ey), shadow(py))], touching), shared);
        }
    }
}

#[test]
fn the_six_cases_come_in_the_order_that_they_are_drawn() {
    // The enemy's shadow runs from 250 to 350.
    let players = [(100, 50), (230, 50), (260, 50), (200, 200), (320, 50), (350, 50)];
    for (expected, (px, pw)) in players.into_iter().enumerate() {
        let frame = &frames("boxes", &format!("pw={pw}"), "", 0)[0];
        assert_eq!(case(&Boxes { px: px.into() }, frame.params()), expected);
    }
}
