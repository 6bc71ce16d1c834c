//! The lesson `jump`: a jump goes through the phases ready, up, down and perhaps wait.

mod code;
mod diagram;
mod explain;
mod figure;
pub(super) mod rule;
#[cfg(test)]
mod tests;

use crate::{
    base::{
        quantity::{Key, Quantity, Role, Unit, Value, Values},
        sound::Sound,
    },
    model::{
        figure::{Figure, GameKey},
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Plot, Setup, View, Views, content},
        param::{Choice, Number, Params},
    },
};
use rule::{Jumper, Phase, Tuning};

const STAGE_WIDTH: f64 = 600.0;

const MAX_HEIGHT: Number = Number::size("max_height", Role::Reach, 180.0).slider(0.0, 300.0, 1.0);
const UP_SPEED: Number =
    Number::speed("up_speed", Role::Y, 10.0).slider(1.0, 40.0, 1.0).above_zero();
const DOWN_SPEED: Number =
    Number::speed("down_speed", Role::Y, 10.0).slider(1.0, 40.0, 1.0).above_zero();
const WAIT: Number =
    Number::new(Quantity::new("wait", Role::Length, Unit::Frames), 0.0, (0.0, 10_000.0))
        .slider(0.0, 60.0, 1.0);
const CEILING: Number = Number::size("ceiling", Role::Guide, 600.0).slider(0.0, 600.0, 1.0);
const TILT: Number = Number::new(Quantity::new("tilt", Role::X, Unit::Ratio), 0.0, (-1.0, 1.0))
    .slider(-1.0, 1.0, 0.01)
    .tilting();
const KEY_TILT: Number =
    Number::new(Quantity::new("key_tilt", Role::X, Unit::Ratio), 0.15, (0.0, 1.0))
        .slider(0.0, 1.0, 0.01);
const X: Number = Number::position("x", Role::X, 300.0).slider(0.0, STAGE_WIDTH, 1.0).placing();
const AIR_JUMPS: Number =
    Number::new(Quantity::new("air_jumps", Role::Angle, Unit::None), 0.0, (0.0, 3.0))
        .slider(0.0, 3.0, 1.0);
const TAP_ANYWHERE: Choice<bool> = Choice::new("trigger", &["button", "anywhere"], &[false, true]);

const PHASE: Quantity = Quantity::new("phase", Role::Angle, Unit::None);
const HEIGHT: Quantity = Quantity::pixels("height", Role::Y);
const USED: Quantity = Quantity::new("used", Role::Angle, Unit::None);
const TOUCHED: Quantity = Quantity::pixels("touched", Role::Y);
const AIRTIME: Quantity = Quantity::new("airtime", Role::Length, Unit::Frames);
const TILT_NOW: Quantity = Quantity { key: "tilt_now", ..TILT.quantity };
const SLIDE: Quantity = Quantity::new("slide", Role::X, Unit::PixelsPerFrame);

const DIAGRAM: Layer = "diagram";
const ARROW: Layer = "arrow";
const MARK: Layer = "mark";
const GHOSTS: Layer = "ghosts";
const OVERSHOOT: Layer = "overshoot";
const REFUSED: Layer = "refused";
const FORECAST: Layer = "forecast";
const GAUGE: Layer = "gauge";

/// No forecast looks further ahead than this.
const MAX_FORECAST_FRAMES: usize = 1_200;

/// The character in one frame, with the input that it was given.
#[derive(Clone)]
pub struct Jump {
    jumper: Jumper,
    /// The jumper in the previous frame.
    before: Jumper,
    pressed: bool,
    x: f64,
    /// The arrow key that is held: −1 for left, 1 for right and 0 for neither.
    keys: f64,
    /// The jumps made in the air since the last landing.
    used: f64,
    /// The height that the latest jump began from.
    take_off: f64,
}

fn tuning(take_off: f64, params: &Params) -> Tuning {
    Tuning {
        max_height: take_off + params[MAX_HEIGHT],
        up_speed: params[UP_SPEED],
        down_speed: params[DOWN_SPEED],
        ceiling: params[CEILING],
        wait: params[WAIT],
    }
}

/// Predicts the rest of this jump or, on the ground, the whole of the next.
fn forecast(from: Jumper, take_off: f64, params: &Params) -> impl Iterator<Item = Jumper> {
    let from = if from.phase == Phase::Wait { Jumper::STANDING } else { from };
    let has_budget = || params.code.as_ref().is_none_or(|code| !code.is_low_on_budget());
    let in_air = move |jumper: &Jumper| jumper.is_in_air() && has_budget();
    let next =
        move |jumper: &Jumper| in_air(jumper).then(|| code::jump(*jumper, false, take_off, params));
    std::iter::successors(Some(code::jump(from, true, take_off, params)), next)
        .take(MAX_FORECAST_FRAMES)
}

impl Jump {
    fn tilt(&self, params: &Params) -> f64 {
        if self.keys == 0.0 { params[TILT] } else { self.keys * params[KEY_TILT] }
    }

    /// The height that the jump in progress began from, or 0 on the ground.
    fn base(&self) -> f64 {
        if self.jumper.is_in_air() { self.take_off } else { 0.0 }
    }

    /// Whether Jump was pressed in this frame and had no effect.
    fn was_refused(&self) -> bool {
        // A student's code may take a press in mid-air.
        let was_taken = self.before.phase != Phase::Up && self.jumper.phase == Phase::Up;
        self.pressed && self.before.phase != Phase::Ready && !was_taken
    }

    /// Whether the first test, `up`, ran in this frame.
    fn rose(&self) -> bool {
        self.before.phase == Phase::Up || (self.pressed && !self.was_refused())
    }

    /// Whether the second test, `down`, ran in this frame.
    fn fell(&self) -> bool {
        self.before.phase == Phase::Down || (self.rose() && self.jumper.phase != Phase::Up)
    }
}

/// Returns x after one frame at this tilt, kept on the stage.
fn moved_sideways(x: f64, tilt: f64) -> f64 {
    (x + rule::sideways(tilt)).clamp(0.0, STAGE_WIDTH)
}

impl Lesson for Jump {
    const INFO: &'static Info = &Info {
        params: &[
            MAX_HEIGHT.param(),
            UP_SPEED.param(),
            DOWN_SPEED.param(),
            WAIT.param(),
            CEILING.param(),
            TILT.param(),
            TAP_ANYWHERE.param(),
            KEY_TILT.param(),
            X.param(),
            AIR_JUMPS.param(),
        ],
        layers: &[DIAGRAM, ARROW, MARK, GHOSTS, OVERSHOOT, REFUSED, FORECAST, GAUGE],
        actions: &[GameKey::Left, GameKey::Right, GameKey::Jump],
        plots: &["height"],
        steering_starts_clock: true,
        numbered_steps: "play state up-and-down top mid-air ceiling sideways recap",
        ..Info::new("jump", content!("jump"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(setup: &Setup) -> Self {
        let x = moved_sideways(setup.params[X], 0.0);
        Self {
            jumper: Jumper::STANDING,
            before: Jumper::STANDING,
            pressed: false,
            x,
            keys: 0.0,
            used: 0.0,
            take_off: 0.0,
        }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if key == X.key() {
            self.x = moved_sideways(params[X], 0.0);
        }
    }

    fn step(&mut self, params: &Params, input: Input) {
        (self.before, self.pressed, self.keys) = (self.jumper, input.jump, input.sideways());
        if !self.jumper.is_in_air() {
            (self.used, self.take_off) = (0.0, 0.0);
        } else if input.jump && self.used + 1.0 <= params[AIR_JUMPS] {
            // The rule then takes the press as if the character stood where it is.
            (self.used, self.take_off, self.before.phase) =
                (self.used + 1.0, self.jumper.height, Phase::Ready);
        }
        self.jumper = code::jump(self.before, input.jump, self.take_off, params);
        self.x = moved_sideways(self.x, self.tilt(params));
    }

    fn is_still(&self, params: &Params) -> bool {
        let next = code::jump(self.jumper, false, self.take_off, params);
        (self.jumper.phase, next.phase, next.height)
            == (Phase::Ready, Phase::Ready, self.jumper.height)
            && self.keys == 0.0
            && moved_sideways(self.x, params[TILT]) == self.x
    }

    fn read(&self, params: &Params, values: &mut Values) {
        values.readout(PHASE, Value::Word(self.jumper.phase.name()));
        values.readout(HEIGHT, self.jumper.height);
        values.readout(X.quantity, self.x);
        values.working(TOUCHED, self.jumper.touched);
        values.working(USED, if self.jumper.is_in_air() { self.used } else { 0.0 });
        values.working(TILT_NOW, self.tilt(params));
        values.working(SLIDE, rule::sideways(self.tilt(params)));
        let airtime = forecast(Jumper::STANDING, 0.0, params).count();
        values.working(AIRTIME, (airtime < MAX_FORECAST_FRAMES).then_some(airtime as f64));
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn sound(&self) -> Option<Sound> {
        (self.pressed && !self.was_refused()).then_some(Sound::Jump)
    }

    fn demo(frame: u32) -> DemoInput {
        let right = (frame / 60).is_multiple_of(2);
        (Input { left: !right, right, jump: frame % 60 == 8 }, Vec::new())
    }
}
