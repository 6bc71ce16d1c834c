//! The game's parameters, quantities and layers.

use super::LEVELS;
use crate::{
    base::quantity::{Key, Quantity, Role, Unit},
    model::{
        lesson::{Layer, MapSupport},
        param::{Choice, Number, Point},
    },
};

const fn up_to(key: Key, role: Role, default: f64, max: f64) -> Number {
    Number::new(Quantity::pixels(key, role), default, (0.0, max))
}

pub const PLAYER_X: Number =
    Number::position("player_x", Role::X, 68.0).slider(0.0, 2000.0, 1.0).placing();
pub const PLAYER_Y: Number =
    Number::position("player_y", Role::Y, 324.0).slider(0.0, 800.0, 1.0).placing();
pub const PLAYER: Point = Point(PLAYER_X, PLAYER_Y);
pub const RUN_SPEED: Number = Number::speed("run_speed", Role::X, 3.5).slider(0.0, 12.0, 0.1);
pub const MAX_HEIGHT: Number =
    Number::size("max_height", Role::Reach, 104.0).slider(0.0, 300.0, 1.0);
pub const UP_SPEED: Number =
    Number::speed("up_speed", Role::Y, 6.0).slider(1.0, 20.0, 0.5).above_zero();
pub const DOWN_SPEED: Number =
    Number::speed("down_speed", Role::Y, 6.0).slider(1.0, 20.0, 0.5).above_zero();
pub const ENEMY_SPEED: Number =
    Number::speed("enemy_speed", Role::Reach, 1.0).slider(0.0, 6.0, 0.1);
pub const SIGHT: Number = up_to("sight", Role::Guide, 160.0, 500.0).slider(0.0, 400.0, 5.0);
pub const COIN_R: Number = up_to("coin_r", Role::Reach, 9.0, 100.0).slider(0.0, 60.0, 1.0);
pub const PLAYER_R: Number = up_to("player_r", Role::Reach, 13.0, 100.0).slider(0.0, 60.0, 1.0);
pub const LEVEL: Choice<Option<usize>> = Choice::new(
    "level",
    &[MapSupport::OWN_LEVEL, LEVELS[0].0, LEVELS[1].0, LEVELS[2].0],
    &[None, Some(0), Some(1), Some(2)],
);

// These switches turn on what the further lessons teach.
pub const COYOTE: Choice<bool> = Choice::switch("coyote", false);
pub const BUFFER: Choice<bool> = Choice::switch("buffer", false);
pub const HOMING: Choice<bool> = Choice::switch("homing", false);
pub const SMOOTH_CAMERA: Choice<bool> = Choice::switch("smooth_camera", false);

pub const fn count(key: Key) -> Quantity {
    Quantity::new(key, Role::Length, Unit::None)
}

pub const PHASE: Quantity = Quantity::new("phase", Role::Angle, Unit::None);
pub const HEIGHT: Quantity = Quantity::pixels("height", Role::Y);
pub const COINS: Quantity = Quantity::new("coins", Role::Reach, Unit::None);
pub const STOMPS: Quantity = count("stomps");
pub const HURTS: Quantity = Quantity::new("hurts", Role::Hit, Unit::None);
pub const OFFSET: [Quantity; 2] =
    [Quantity::pixels("offset_x", Role::X), Quantity::pixels("offset_y", Role::Y)];
pub const DISTANCE: Quantity = Quantity::pixels("distance", Role::Length).written("d");
pub const REACH: Quantity = Quantity::pixels("reach", Role::Reach);
pub const VX: Quantity = Quantity::new("vx", Role::X, Unit::PixelsPerFrame);
pub const VY: Quantity = Quantity::new("vy", Role::Y, Unit::PixelsPerFrame);
pub const FEET: Quantity = Quantity::pixels("feet", Role::Y);
pub const ENEMY_Y: Quantity = Quantity::pixels("enemy_y", Role::Angle);

/// Each X-ray has the id of its lesson.
pub const XRAYS: [Layer; 6] = ["jump", "boxes", "circles", "direction", "step", "scroll"];
pub const STOMP: Layer = "stomp";
