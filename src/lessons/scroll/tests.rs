//! Checks the clamp, and that the player stays out of the blocks.

use super::{DUNGEON, rule::clamped};
use crate::{
    base::math::Rect,
    lessons::testing::{frames, number, seeded},
    model::tilemap::TileMap,
};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_clamped_view_stays_in_a_world_that_is_large_enough(
        raw in -1e5..1e5_f64, view in 1..2000_u16, spare in 0..5000_u16,
    ) {
        let (view, world) = (f64::from(view), f64::from(view + spare));
        let offset = clamped(raw, view, world);
        prop_assert!(0.0 <= offset && offset + view <= world);
        prop_assert!(offset == raw || offset == 0.0 || offset + view == world);
    }

    #[test]
    fn a_small_world_has_equal_margins(raw in -1e5..1e5_f64, world in 1..600_u16) {
        let left = -clamped(raw, 640.0, world.into());
        prop_assert_eq!(left, 640.0 - left - f64::from(world));
    }

    #[test]
    fn the_player_never_enters_a_block(
        moves in prop::collection::vec((1..200_u32, 0..60_u32, 0..3_usize), 12),
        walk_speed in 0.0..100.0_f64, jump_speed in 0.5..100.0_f64,
    ) {
        let timed_input = |(start, length, action): &(u32, u32, usize)| {
            format!("{start}-{}:{} ", start + length, ["left", "right", "jump"][*action])
        };
        let set = format!("walk_speed={walk_speed} jump_speed={jump_speed}");
        let map = TileMap::built_in(DUNGEON);
        for frame in frames("scroll", &set, &moves.iter().map(timed_input).collect::<String>(), 240) {
            let body = Rect::new(number(&frame, "player_x"), number(&frame, "player_y"), 32.0, 32.0);
            prop_assert!(map.is_free(body, 32.0), "{body:?}");
        }
    }
}
