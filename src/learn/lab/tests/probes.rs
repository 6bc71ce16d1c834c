//! Inputs for judging the check by. They are drawn directly, and owe nothing to its scenes.

use crate::{
    base::{math::Rng, quantity::Value},
    model::lesson::LessonEntry,
};

/// Each grid's step, and its number of steps on either side of 0. On the coarse ones, edges often
/// meet exactly.
const GRIDS: [(f64, f64); 6] =
    [(1.0, 3.0), (0.25, 8.0), (1.0, 12.0), (10.0, 20.0), (0.125, 100.0), (0.015_625, 30_000.0)];

struct Draw<'a> {
    rng: &'a mut Rng,
    step: f64,
    reach: f64,
    /// Whether a jump may be in the phase "wait", which only a switch brings about.
    waits: bool,
}

impl Draw<'_> {
    fn signed(&mut self) -> f64 {
        self.rng.between(-self.reach, self.reach, 1.0) * self.step
    }

    fn size(&mut self) -> f64 {
        self.signed().abs()
    }

    fn positive(&mut self) -> f64 {
        self.size() + self.step
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.below(options.len())]
    }

    /// An angle above −180 and up to 180.
    fn degrees(&mut self) -> f64 {
        let step = self.pick(&[45.0, 1.0, 0.125]);
        self.rng.between(step - 180.0, 180.0, step)
    }

    /// One number for each letter: `n` for any, `s` for a size, and `p` for a size above 0.
    fn numbers(&mut self, kinds: &str) -> Vec<f64> {
        let draw = |kind| match kind {
            'n' => self.signed(),
            's' => self.size(),
            _ => self.positive(),
        };
        kinds.chars().map(draw).collect()
    }

    fn jump(&mut self) -> Vec<Value> {
        let (phase, ceiling) = (
            self.pick(&["ready", "up", "down", if self.waits { "wait" } else { "ready" }]),
            self.size() * 2.0,
        );
        let is_in_air = ["up", "down"].contains(&phase);
        let height = if is_in_air { self.positive().min(ceiling) } else { 0.0 };
        let state = [Value::Word(phase), height.into(), self.pick(&[true, false]).into()];
        let tuning = self.numbers("spp").into_iter().chain([ceiling]);
        state.into_iter().chain(tuning.map(Value::from)).collect()
    }

    /// Inputs that the lesson could give its rule.
    fn inputs(&mut self, id: &str) -> Vec<Value> {
        let numbers = match id {
            "direction" => self.numbers("nnnn"),
            "step" => {
                let at = self.numbers("nnnn");
                let theta = libm::atan2(at[3] - at[1], at[2] - at[0]);
                [at, vec![theta], self.numbers("ss")].concat()
            }
            "circles" => self.numbers("nnsnns"),
            "boxes" => self.numbers("nnssnnss"),
            "circle-box" => self.numbers("nnsnnss"),
            "sweep" => self.numbers("nnssnnnnss"),
            "walls" => {
                // The room keeps both ends of a move at 0 or more.
                let ends = self.numbers("ssss");
                let moving = vec![ends[0], ends[1], ends[2] - ends[0], ends[3] - ends[1]];
                [moving, self.numbers("psspp")].concat()
            }
            "scroll" => self.numbers("nppp"),
            "turning" => vec![self.degrees(), self.degrees(), self.size().min(180.0)],
            "gravity" => [self.numbers("snp"), vec![self.pick(&[0.25, 0.5, 1.0, 2.5])]].concat(),
            "camera" => {
                let (facing, smooth) = (self.pick(&[1.0, -1.0]), self.rng.between(0.0, 1.0, 0.125));
                let dt = self.pick(&[0.5, 1.0, 1.25, 2.0, 6.0]);
                [self.numbers("nn"), vec![facing], self.numbers("ss"), vec![smooth, dt]].concat()
            }
            "polygons" => {
                let angle = self.degrees().to_radians();
                [self.numbers("nnnnnnnn"), vec![libm::cos(angle), libm::sin(angle)]].concat()
            }
            "pixels" => {
                let mut alpha = || self.pick(&[0.0, 1.0, 2.0, 64.0, 127.0, 128.0, 254.0, 255.0]);
                vec![alpha(), alpha(), f64::max(alpha(), 1.0)]
            }
            "jump" => return self.jump(),
            "game" => {
                let (hit, phase) = (self.pick(&[true, false]), self.pick(&["ready", "up", "down"]));
                return vec![
                    hit.into(),
                    Value::Word(phase),
                    self.size().into(),
                    self.size().into(),
                ];
            }
            _ => panic!("there are no probes for {id}"),
        };
        numbers.into_iter().map(Value::from).collect()
    }
}

pub fn probes(lesson: &LessonEntry, listing: &str, count: usize) -> Vec<Vec<Value>> {
    let (rng, waits) = (&mut Rng(2026), listing.contains("wait"));
    let draw = |(step, reach)| Draw { rng, step, reach, waits }.inputs(lesson.info.id);
    GRIDS.into_iter().cycle().take(count).map(draw).collect()
}
