//! Quantities and parameters that several lessons share.

use crate::{
    base::quantity::{Quantity, Role, Unit},
    model::param::Choice,
};

pub const DX: Quantity = Quantity::pixels("dx", Role::X);
pub const DY: Quantity = Quantity::pixels("dy", Role::Y);
pub const DISTANCE: Quantity = Quantity::pixels("distance", Role::Length);
pub const DEGREES: Quantity = Quantity::new("degrees", Role::Angle, Unit::Degrees).written("θ");
pub const RADIANS: Quantity =
    Quantity::new("radians", Role::Angle, Unit::Radians).written("θ").linked_to("degrees");
pub const HIT: Quantity = Quantity::new("hit", Role::Hit, Unit::None);

/// Whether the lesson's main point follows the pointer without being dragged.
pub const FOLLOW: Choice<bool> = Choice::switch("follow", false);
