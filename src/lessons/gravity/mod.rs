//! The lesson `gravity`: a jump from a launch speed and gravity, and what makes it feel fair.

mod code;
mod explain;
mod figure;
pub(super) mod rule;
#[cfg(test)]
mod tests;

use crate::{
    base::{
        math::{Vec2, vec2},
        quantity::{Key, Quantity, Role, Unit, Values},
        sound::Sound,
    },
    model::{
        figure::GameKey,
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Setup, Views, content},
        param::{Choice, Number, Params},
    },
};
use rule::{Grace, Launch, Method};

const WIDTH: f64 = 360.0;
const BODY: f64 = 18.0;
/// The runner moves this many pixels to the right in a frame.
const RUN_SPEED: f64 = 2.0;
/// The x at which the gap begins.
const LEDGE: f64 = 160.0;
/// A runner that falls this far starts again.
const PIT: f64 = -45.0;
/// A `hold` of this many frames means that Jump is never released.
const HELD: f64 = 60.0;

const fn frames(key: Key, role: Role, default: f64, accepted: (f64, f64)) -> Number {
    Number::new(Quantity::new(key, role, Unit::Frames), default, accepted)
}

const JUMP_SPEED: Number = Number::speed("jump_speed", Role::Angle, 6.0).slider(1.0, 10.0, 0.5);
const GRAVITY: Number =
    Number::new(Quantity::new("gravity", Role::Hit, Unit::None), 0.2, (0.01, 10.0))
        .slider(0.1, 1.0, 0.05);
const FPS: Number = Number::new(Quantity::new("fps", Role::X, Unit::None), 60.0, (5.0, 240.0))
    .slider(6.0, 144.0, 2.0);
const METHOD: Choice<Method> =
    Choice::new("method", &["euler", "exact"], &[Method::Euler, Method::Exact]);
/// Whether the speed and gravity are worked out from a wanted height and rise time.
const DESIGNED: Choice<bool> = Choice::new("design", &["speed", "height"], &[false, true]);
const JUMP_HEIGHT: Number =
    Number::new(Quantity::pixels("jump_height", Role::Reach), 100.0, (1.0, 1000.0))
        .slider(10.0, 160.0, 1.0);
const RISE_TIME: Number = frames("rise_time", Role::X, 25.0, (1.0, 600.0)).slider(10.0, 60.0, 1.0);
const HOLD: Number = frames("hold", Role::Length, HELD, (1.0, HELD));
const AIR_JUMPS: Number =
    Number::new(Quantity::new("air_jumps", Role::Length, Unit::None), 0.0, (0.0, 3.0));
const COYOTE: Number = frames("coyote", Role::Reach, 0.0, (0.0, 60.0)).slider(0.0, 15.0, 1.0);
const BUFFER: Number = frames("buffer", Role::X, 0.0, (0.0, 60.0)).slider(0.0, 15.0, 1.0);
const GAP: Number =
    Number::new(Quantity::pixels("gap", Role::Length), 0.0, (0.0, 180.0)).slider(0.0, 180.0, 10.0);
const X: Number = Number::position("x", Role::X, 40.0).slider(0.0, WIDTH, 1.0).placing();

const HEIGHT: Quantity = Quantity::pixels("height", Role::Y);
const SPEED: Quantity = Quantity::new("speed", Role::Angle, Unit::PixelsPerFrame);
const APEX: Quantity = Quantity::pixels("apex", Role::Reach);
const DT: Quantity = Quantity::new("dt", Role::X, Unit::Frames).linked_to("fps");
const RISE: Quantity = Quantity::new("rise", Role::X, Unit::Frames);
const NEW_SPEED: Quantity = Quantity::new("new_speed", Role::Angle, Unit::PixelsPerFrame);
const NEW_HEIGHT: Quantity = Quantity::pixels("new_height", Role::Y);
const OLD_SPEED: Quantity = Quantity { key: "old_speed", ..SPEED };
const SPEED_USED: Quantity = Quantity { key: "speed_used", ..JUMP_SPEED.quantity };
const GRAVITY_USED: Quantity = Quantity { key: "gravity_used", ..GRAVITY.quantity };

const ARROW: Layer = "arrow";
const TRAIL: Layer = "trail";
const TICKS: Layer = "ticks";
const CURVE: Layer = "curve";
const TOP: Layer = "top";
const GRACE: Layer = "grace";

/// The runner in one frame. Physics runs in ticks, which come at the rate `fps`.
#[derive(Clone)]
pub struct Gravity {
    x: f64,
    height: f64,
    speed: f64,
    is_grounded: bool,
    /// The time that no tick has used yet. Each frame adds `fps`, and each tick takes 60.
    unused_time: f64,
    grace: Grace,
    air_jumps: u32,
    /// The number of frames since the latest jump began, or `None` outside a jump.
    jump_frames: Option<u32>,
    /// The x at which the feet were last on the ground.
    takeoff_x: f64,
    /// Where the feet were, if Jump was pressed in this frame.
    pressed_at: Option<Vec2>,
}

fn launch(params: &Params) -> Launch {
    if params.choice(DESIGNED) {
        Launch::designed(params[JUMP_HEIGHT], params[RISE_TIME])
    } else {
        Launch { speed: params[JUMP_SPEED], gravity: params[GRAVITY] }
    }
}

fn dt(params: &Params) -> f64 {
    60.0 / params[FPS]
}

fn apex(params: &Params) -> f64 {
    launch(params).apex(dt(params), params.choice(METHOD))
}

fn is_over_gap(x: f64, params: &Params) -> bool {
    LEDGE < x && x < LEDGE + params[GAP]
}

impl Gravity {
    fn standing(x: f64) -> Self {
        let x = x.clamp(0.0, WIDTH);
        Self {
            x,
            height: 0.0,
            speed: 0.0,
            is_grounded: true,
            unused_time: 0.0,
            grace: Grace::NONE,
            air_jumps: 0,
            jump_frames: None,
            takeoff_x: x,
            pressed_at: None,
        }
    }

    fn feet(&self) -> Vec2 {
        vec2(self.x, self.height)
    }

    /// Returns the speed that the next tick starts from or, on the ground, that a jump would.
    fn old_speed(&self, params: &Params) -> f64 {
        if self.is_grounded { launch(params).speed } else { self.speed }
    }

    fn next(&self, params: &Params) -> (f64, f64) {
        code::by_rule(self.height, self.old_speed(params), params)
    }

    fn tick(&mut self, params: &Params) {
        let before = self.feet();
        self.x = (self.x + RUN_SPEED * dt(params)) % WIDTH;
        if self.is_grounded {
            self.is_grounded = !is_over_gap(self.x, params);
            self.takeoff_x = self.x;
            return;
        }
        (self.height, self.speed) = code::fall(self.height, self.speed, params);
        if before.y < 0.0 {
            // The far wall of the gap is in the way.
            self.x = self.x.min(before.x.max(LEDGE + params[GAP] - BODY / 2.0));
        } else if self.height < 1e-9 && !is_over_gap(self.x, params) {
            *self = Self {
                unused_time: self.unused_time,
                grace: self.grace,
                pressed_at: self.pressed_at,
                ..Self::standing(self.x)
            };
        }
        if self.height < PIT {
            *self = Self { unused_time: self.unused_time, ..Self::standing(X.default) };
        }
    }
}

impl Lesson for Gravity {
    const INFO: &'static Info = &Info {
        params: &[
            JUMP_SPEED.param(),
            GRAVITY.param(),
            FPS.param(),
            METHOD.param(),
            DESIGNED.param(),
            JUMP_HEIGHT.param(),
            RISE_TIME.param(),
            HOLD.param(),
            AIR_JUMPS.param(),
            COYOTE.param(),
            BUFFER.param(),
            GAP.param(),
            X.param(),
        ],
        layers: &[ARROW, TRAIL, TICKS, CURVE, TOP, GRACE],
        actions: &[GameKey::Jump],
        plots: &["height"],
        steering_starts_clock: true,
        needs: &["jump"],
        is_further: true,
        numbered_steps: "velocity how-high design euler average hops forgive recap",
        ..Info::new("gravity", content!("gravity"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(setup: &Setup) -> Self {
        Self::standing(setup.params[X])
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if key == X.key() {
            *self = Self::standing(params[X]);
        }
    }

    fn step(&mut self, params: &Params, input: Input) {
        self.pressed_at = input.jump.then_some(self.feet());
        self.jump_frames = self.jump_frames.map(|frames| frames.saturating_add(1));
        if params[HOLD] < HELD && self.jump_frames == Some(params[HOLD] as u32) && self.speed > 0.0
        {
            self.speed /= 2.0;
        }
        let from_ground = self.grace.jumps(
            self.is_grounded,
            input.jump,
            params[COYOTE] as u32,
            params[BUFFER] as u32,
        );
        let from_air = !from_ground && input.jump && self.air_jumps < params[AIR_JUMPS] as u32;
        if from_ground || from_air {
            self.air_jumps += u32::from(from_air);
            (self.speed, self.is_grounded) = (launch(params).speed, false);
            (self.jump_frames, self.grace) = (Some(0), Grace::NONE);
        }
        self.unused_time += params[FPS];
        while self.unused_time >= 60.0 {
            self.unused_time -= 60.0;
            self.tick(params);
        }
    }

    fn is_still(&self, _: &Params) -> bool {
        false
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (launch, (new_height, new_speed)) = (launch(params), self.next(params));
        values.readout(HEIGHT, self.height);
        values.readout(SPEED, self.speed);
        values.readout(APEX, apex(params));
        values.readout(X.quantity, self.x);
        values.working(DT, dt(params));
        values.working(RISE, launch.rise());
        values.working(OLD_SPEED, self.old_speed(params));
        values.working(NEW_SPEED, new_speed);
        values.working(NEW_HEIGHT, new_height);
        values.working(SPEED_USED, launch.speed);
        values.working(GRAVITY_USED, launch.gravity);
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn sound(&self) -> Option<Sound> {
        (self.jump_frames == Some(0)).then_some(Sound::Jump)
    }

    fn demo(frame: u32) -> DemoInput {
        (Input { jump: frame % 90 == 8, ..Input::default() }, Vec::new())
    }
}
