//! The lesson `camera`: a dead zone, smoothing, look-ahead and parallax.

mod code;
mod explain;
mod figure;
pub(super) mod rule;
#[cfg(test)]
mod tests;

use super::common::motion;
use crate::{
    base::quantity::{Key, Quantity, Role, Unit, Values},
    model::{
        figure::GameKey,
        lesson::{Call, Info, Input, Layer, Lesson, Setup, Views, content},
        param::{Choice, Number, Params},
    },
};
const PLAYER: Number = Number::position("player", Role::X, 240.0).slider(0.0, 800.0, 1.0).placing();
const CAMERA: Number =
    Number::position("camera", Role::Angle, 240.0).slider(0.0, 800.0, 1.0).placing();
const SPEED: Number = Number::speed("speed", Role::X, 4.0).slider(0.0, 6.0, 0.5);
const ZONE: Number = Number::size("zone", Role::Reach, 30.0).slider(0.0, 150.0, 1.0);
const AHEAD: Number = Number::size("ahead", Role::Y, 60.0).slider(0.0, 200.0, 1.0);
const SMOOTH: Number = Number::new(ratio("smooth"), 0.1, (0.0, 1.0)).slider(0.0, 1.0, 0.01);
const FACTOR: Number = Number::new(ratio("factor"), 0.25, (0.0, 2.0)).slider(0.0, 1.0, 0.05);
const FPS: Number =
    Number::new(Quantity::new("fps", Role::Length, Unit::None), BASE_RATE, (1.0, 360.0))
        .slider(3.0, 144.0, 3.0);
const TIMED: Choice<bool> = Choice::switch("timed", true);
/// Whether the left screen's camera is locked to the player, or has the lesson's settings at
/// [`BASE_RATE`].
const LOCKED: Choice<bool> = Choice::new("rival", &["locked", "same"], &[true, false]);
const FACES: Choice<f64> = Choice::new("faces", &["right", "left"], &[1.0, -1.0]);
const RECORDED: Choice<bool> = Choice::new("run", &["recorded", "keys"], &[true, false]);

/// The position of the left screen's camera, which is there for comparison.
const LEFT_CAMERA: Quantity = Quantity::pixels("left_camera", Role::Guide);
const TARGET: Quantity = Quantity::pixels("target", Role::Y);
const GOAL: Quantity = Quantity::pixels("goal", Role::Reach);
const GAP: Quantity = Quantity::pixels("gap", Role::Length);
const SHARE: Quantity = ratio("share");
const DT: Quantity = Quantity::new("dt", Role::Length, Unit::Frames);
const SHIFT: Quantity = Quantity::pixels("shift", Role::Length);

const DEAD_ZONE: Layer = "dead-zone";
const EASING: Layer = "easing";
const TIMING: Layer = "timing";
const LOOK: Layer = "look";
const HILLS: Layer = "hills";

/// The frame rate that `smooth` is given for, and that the lesson itself runs at.
const BASE_RATE: f64 = 60.0;

/// The recorded run, as a number of frames and a direction for each leg. The player runs, stops,
/// fidgets, stops and runs back. The run ends where it began, so it loops.
const LEGS: [(u32, f64); 11] = [
    (70, 1.0),
    (40, 0.0),
    (6, -1.0),
    (6, 1.0),
    (6, -1.0),
    (6, 1.0),
    (6, -1.0),
    (6, 1.0),
    (34, 0.0),
    (70, -1.0),
    (50, 0.0),
];

const fn ratio(key: Key) -> Quantity {
    Quantity::new(key, Role::Length, Unit::Ratio)
}

/// Returns the direction that is held in this frame of the recorded run.
fn recorded(frame: u32) -> f64 {
    let mut left = frame % LEGS.iter().map(|leg| leg.0).sum::<u32>();
    for (frames, direction) in LEGS {
        if left < frames {
            return direction;
        }
        left -= frames;
    }
    0.0
}

fn dt(params: &Params) -> f64 {
    BASE_RATE / params[FPS]
}

fn share(params: &Params) -> f64 {
    if params.choice(TIMED) { rule::share(params[SMOOTH], dt(params)) } else { params[SMOOTH] }
}

/// The player and the cameras in one frame. A camera's position is the world x of the middle of its
/// screen.
#[derive(Clone, PartialEq)]
pub struct Camera {
    player: f64,
    facing: f64,
    camera: f64,
    /// A camera with the same settings, moved in every frame.
    base_rate_camera: f64,
    /// The number of frames of the recording that have been played.
    played: u32,
    /// The time that the camera has not used yet. Each frame adds `fps`, and each move takes 60.
    unused_time: f64,
}

impl Camera {
    fn target(&self, params: &Params) -> f64 {
        self.player + self.facing * params[AHEAD]
    }

    fn goal(&self, params: &Params) -> f64 {
        rule::goal(self.camera, self.target(params), params[ZONE])
    }

    fn left_camera(&self, params: &Params) -> f64 {
        if params.choice(LOCKED) { self.player } else { self.base_rate_camera }
    }
}

impl Lesson for Camera {
    const INFO: &'static Info = &Info {
        params: &[
            ZONE.param(),
            SMOOTH.param(),
            AHEAD.param(),
            FPS.param(),
            TIMED.param(),
            FACTOR.param(),
            LOCKED.param(),
            RECORDED.param(),
            SPEED.param(),
            PLAYER.param(),
            FACES.param(),
            CAMERA.param(),
        ],
        layers: &[DEAD_ZONE, EASING, TIMING, LOOK, HILLS],
        actions: &[GameKey::Left, GameKey::Right],
        plots: &["positions"],
        steering_starts_clock: true,
        needs: &["scroll"],
        is_further: true,
        numbered_steps: "dead-zone smoothing frame-rate allow-for-time look-ahead parallax recap",
        ..Info::new("camera", content!("camera"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(Setup { params, .. }: &Setup) -> Self {
        let camera = params[CAMERA];
        Self {
            player: params[PLAYER],
            facing: params.choice(FACES),
            camera,
            base_rate_camera: camera,
            played: 0,
            unused_time: 0.0,
        }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if key == PLAYER.key() {
            self.player = params[PLAYER];
        } else if key == FACES.param().key() {
            self.facing = params.choice(FACES);
        } else if key == CAMERA.key() {
            (self.camera, self.base_rate_camera) = (params[CAMERA], params[CAMERA]);
        }
    }

    fn step(&mut self, params: &Params, input: Input) {
        let mut direction = input.sideways();
        // A held key interrupts the recording.
        if direction == 0.0 && params.choice(RECORDED) {
            direction = recorded(self.played);
            self.played += 1;
        }
        if direction != 0.0 {
            self.facing = direction;
            self.player += direction * params[SPEED];
        }
        self.base_rate_camera =
            rule::follow(self.base_rate_camera, self.target(params), params[ZONE], params[SMOOTH]);
        self.unused_time += params[FPS];
        while self.unused_time >= BASE_RATE {
            self.unused_time -= BASE_RATE;
            self.camera = code::follow(self, params);
        }
    }

    fn is_still(&self, params: &Params) -> bool {
        motion::is_unchanged_by_step(self, params)
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (target, goal) = (self.target(params), self.goal(params));
        values.readout(PLAYER.quantity, self.player);
        values.readout(CAMERA.quantity, self.camera);
        values.readout(LEFT_CAMERA, self.left_camera(params));
        values.readout(TARGET, target);
        values.readout(GOAL, goal);
        values.readout(GAP, goal - self.camera);
        values.readout(SHARE, share(params));
        values.readout(SHIFT, self.camera * params[FACTOR]);
        values.working(DT, dt(params));
        values.working(Quantity::new("facing", Role::Y, Unit::None), self.facing);
        values.working(Quantity::pixels("move", Role::Angle), (goal - self.camera) * share(params));
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }
}
