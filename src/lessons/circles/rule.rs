//! The test for a hit between two circles.

use crate::base::math::Vec2;

/// A circle in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f64,
}

/// The operator that compares the distance with the sum of the radii.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compare {
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
}

impl Compare {
    pub fn holds(self, a: f64, b: f64) -> bool {
        match self {
            Self::Less => a < b,
            Self::LessOrEqual => a <= b,
            Self::Greater => a > b,
            Self::GreaterOrEqual => a >= b,
            Self::Equal => a == b,
        }
    }

    /// Returns the operator as a program spells it.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::Equal => "==",
        }
    }
}

/// Two circles hit when the distance between their centres is less than the sum of their radii.
/// `compare` lets a student try other operators.
pub fn hit(a: Circle, b: Circle, compare: Compare) -> bool {
    let dx = b.centre.x - a.centre.x;
    let dy = b.centre.y - a.centre.y;
    let distance = (dx * dx + dy * dy).sqrt();
    compare.holds(distance, a.radius + b.radius)
}
