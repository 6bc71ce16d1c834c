//! Checks each comparison against integer arithmetic.

use super::rule::{Circle, Compare, hit};
use crate::{base::math::vec2, lessons::testing::seeded};
use proptest::prelude::*;

fn circle([x, y, r]: [i32; 3]) -> Circle {
    Circle { centre: vec2(x.into(), y.into()), radius: r.into() }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    /// The numbers are small and whole, so exact touching is common and integers give the answer.
    #[test]
    fn each_comparison_agrees_with_integer_squares_either_way_round(
        a in prop::array::uniform3(0..7_i32), b in prop::array::uniform3(0..7_i32),
    ) {
        let order = ((a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2)).cmp(&(a[2] + b[2]).pow(2));
        for (compare, expected) in [
            (Compare::Less, order.is_lt()),
            (Compare::LessOrEqual, order.is_le()),
            (Compare::Greater, order.is_gt()),
            (Compare::GreaterOrEqual, order.is_ge()),
            (Compare::Equal, order.is_eq()),
        ] {
            prop_assert_eq!(hit(circle(a), circle(b), compare), expected);
            prop_assert_eq!(hit(circle(b), circle(a), compare), expected);
        }
    }
}
