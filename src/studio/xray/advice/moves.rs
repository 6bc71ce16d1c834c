//! A `Rect` that drops fractions, a faster diagonal, and a chaser that shakes.

use super::{Memory, Mistake, Mistakes};
use crate::{
    base::math::{Vec2, vec2},
    studio::{
        run::Input,
        trace::{Form, Move, Slot},
        xray::{Finding, Shape, ThingId, scene::Scene, step},
    },
};
use rustc_hash::FxHashMap;

/// For how many frames in a row each must be seen.
const TRUNCATED_FRAMES: u32 = 8;
const DIAGONAL_FRAMES: u32 = 4;
const SHAKING_FRAMES: u32 = 6;
/// A smaller fraction of a pixel is not missed.
const MIN_FRACTION: f64 = 0.02;

const DIRECTION_KEYS: [([&str; 2], Vec2); 4] = [
    (["left", "a"], Vec2::LEFT),
    (["right", "d"], Vec2::RIGHT),
    (["up", "w"], Vec2::UP),
    (["down", "s"], Vec2::DOWN),
];

/// How a thing has answered the keys.
#[derive(Clone, Copy, Default)]
struct Steering {
    /// Its speed when one direction was held.
    straight: Option<f64>,
    /// Whether it has stood still with none held.
    has_rested: bool,
    diagonal_frames: u32,
}

#[derive(Default)]
pub struct Moves {
    held: [bool; 4],
    truncated: Memory<Slot, u32>,
    /// Each position's last move, and how many times in a row that has turned back over a target.
    turns: Memory<Slot, (f64, u32)>,
    steering: Memory<ThingId, Steering>,
}

impl Moves {
    pub fn note_input(&mut self, event: &Input) {
        if let Input::KeyDown { name, .. } | Input::KeyUp { name } = event
            && let Some(index) =
                DIRECTION_KEYS.iter().position(|(names, _)| names.contains(&name.as_str()))
        {
            self.held[index] = event.is_press();
        }
    }

    pub fn look(&mut self, scene: &Scene, findings: &[Finding], shown: &mut Mistakes) {
        let numbers = scene.numbers;
        // Each search goes through the whole frame.
        let mut searches = 8;
        for change in &scene.trace.moves {
            let Some(slot) = numbers.named(change.new).map(|named| named.slot) else { continue };
            let by = numbers.value(change.new) - numbers.value(change.old);
            if change.is_whole && (by - by.round()).abs() >= MIN_FRACTION {
                let count = *self.truncated.renew(slot, |count| count.map_or(1, |count| count + 1));
                shown.extend(
                    (count >= TRUNCATED_FRAMES).then_some((Mistake::Truncated, change.origin.line)),
                );
            }
            if by.abs() >= 0.5 && !self.turns.now.contains_key(&slot) {
                let count = self
                    .turns
                    .last
                    .get(&slot)
                    .filter(|(last, _)| last * by < 0.0)
                    .map_or(0, |(_, count)| count + 1);
                self.turns.renew(slot, |_| (by, count));
                if count >= SHAKING_FRAMES && searches > 0 && step::axis_of(scene, change).is_some()
                {
                    searches -= 1;
                    shown.extend(
                        crosses_target(scene, change)
                            .then_some((Mistake::Shakes, change.origin.line)),
                    );
                }
            }
        }
        self.look_at_steering(scene, findings, shown);
        self.truncated.end_frame();
        self.turns.end_frame();
        self.steering.end_frame();
    }

    fn look_at_steering(&mut self, scene: &Scene, findings: &[Finding], shown: &mut Mistakes) {
        let held = DIRECTION_KEYS.iter().zip(self.held).filter(|(_, is_held)| *is_held);
        let wanted = held.fold(Vec2::ZERO, |sum, ((_, way), _)| sum + *way);
        let mut steps = FxHashMap::default();
        for finding in findings {
            if let (&Shape::Step { from, to, is_polar: false, .. }, Some(id)) =
                (&finding.shape, finding.things[0])
            {
                steps.entry(id).or_insert((Vec2::ZERO, finding.origin.line)).0 += to - from;
            }
        }
        for thing in scene.things.iter() {
            let step = steps.get(&thing.id);
            let renewed = self.steering.renew(thing.id, |last| {
                let (mut steering, by) =
                    (last.copied().unwrap_or_default(), step.map_or(Vec2::ZERO, |(by, _)| *by));
                let speed = by.x.abs().max(by.y.abs());
                let follows = speed > 0.0 && (by - wanted * speed).length() < 1e-6;
                let is_diagonal = follows && wanted.scaled(wanted) == vec2(1.0, 1.0);
                // With no straight move to compare, a whole number shows that nothing was shortened.
                let is_too_fast = steering
                    .straight
                    .map_or(steering.has_rested && speed.fract() == 0.0, |straight| {
                        (straight - speed).abs() < 1e-6
                    });
                steering.diagonal_frames =
                    if is_diagonal && is_too_fast { steering.diagonal_frames + 1 } else { 0 };
                steering.straight =
                    if follows && !is_diagonal { Some(speed) } else { steering.straight };
                if wanted == Vec2::ZERO {
                    steering.has_rested = speed == 0.0;
                }
                steering
            });
            let is_shown = renewed.diagonal_frames >= DIAGONAL_FRAMES;
            shown.extend(step.filter(|_| is_shown).map(|(_, line)| (Mistake::Diagonal, *line)));
        }
    }
}

/// Whether a move goes past another position, which the old one was subtracted from or compared with.
fn crosses_target(scene: &Scene, change: &Move) -> bool {
    let numbers = scene.numbers;
    let (own, by) = (scene.side(change.old), numbers.value(change.new) - numbers.value(change.old));
    let differences = numbers.ids().filter_map(|id| {
        if let Form::Subtract(a, b) = *numbers.form(id) { Some([a, b]) } else { None }
    });
    let comparisons =
        scene.trace.comparisons.iter().map(|compared| [compared.lesser, compared.greater]);
    let mut pairs = differences.chain(comparisons).flat_map(|[a, b]| [[a, b], [b, a]]);
    pairs.any(|[chaser, target]| {
        let share = (numbers.value(target) - numbers.value(chaser)) / by;
        // A ball that is stuck in a wall also turns back each time, but over no other thing.
        (0.0..=1.0).contains(&share) && scene.same_thing_score(&own, &scene.side(chaser)) >= 4 && {
            let target = scene.side(target);
            scene.is_position(&target) && scene.same_thing_score(&own, &target) < 4
        }
    })
}
