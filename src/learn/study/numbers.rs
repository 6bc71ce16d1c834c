//! Draws a question's numbers from a seed.

use super::{Formulas, Scope, Variables};
use crate::base::math::Rng;

const MAX_TRIES: usize = 10_000;
/// A range with more values than this has a mistaken step.
const MAX_RANGE_STEPS: f64 = 1e9;

/// One line of a question's `numbers`.
pub enum Draw {
    /// Picks one value, by the three formulas low, high and step.
    Range(String, Formulas),
    /// Picks one of the rows, which has a formula for each name.
    Rows(Vec<String>, Vec<Formulas>),
    Let(Vec<String>, Formulas),
    /// Starts again from the first line, unless every one of these tests holds.
    Need(Formulas),
}

/// The lines of `numbers`, in order.
pub struct Numbers(pub Vec<Draw>);

impl Numbers {
    pub fn names(&self) -> Vec<&str> {
        let names = self.0.iter().flat_map(|line| match line {
            Draw::Range(name, _) => std::slice::from_ref(name),
            Draw::Rows(names, _) | Draw::Let(names, _) => names,
            Draw::Need(_) => &[],
        });
        names.map(String::as_str).collect()
    }

    /// The sets of numbers that `seed` gives and that meet every need. They are always the same,
    /// which lets a saved attempt be stored as its seed.
    pub fn draws(&self, seed: u32) -> impl Iterator<Item = Variables> {
        let mut rng = Rng(seed.into());
        (0..MAX_TRIES).filter_map(move |_| self.try_drawing(&mut rng))
    }

    fn try_drawing(&self, rng: &mut Rng) -> Option<Variables> {
        let mut variables = Variables::new();
        for line in &self.0 {
            let scope = Scope::of(&variables);
            let (names, values) = match line {
                Draw::Range(name, range) => {
                    let [low, high, step] = range.values(scope)[..] else { return None };
                    let value = is_range(low, high, step).then(|| rng.between(low, high, step))?;
                    (std::slice::from_ref(name), vec![value])
                }
                Draw::Rows(names, rows) => (&names[..], rows[rng.below(rows.len())].values(scope)),
                Draw::Let(names, formulas) => (&names[..], formulas.values(scope)),
                Draw::Need(tests) if tests.values(scope).contains(&0.0) => return None,
                Draw::Need(_) => continue,
            };
            variables.extend(names.iter().cloned().zip(values));
        }
        Some(variables)
    }
}

/// Whether steps of this size lead from `low` to `high`.
pub fn is_range(low: f64, high: f64, step: f64) -> bool {
    (0.0..MAX_RANGE_STEPS).contains(&((high - low) / step))
}
