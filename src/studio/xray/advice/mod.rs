//! Names a classic mistake, but only once the run has shown it.

mod angles;
mod hits;
mod moves;

use super::{Finding, report::path_of, scene::Scene};
use crate::studio::{
    run::{Input, Run, Warning, WarningKind},
    trace::Line,
};
use rustc_hash::FxHashMap;
use std::hash::Hash;

const MAX_ADVICE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Degrees,
    Swapped,
    Truncated,
    Diagonal,
    Shakes,
    Tunnels,
    HitBox,
    Skips,
    Misspelt,
    Unplaced,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Self::Degrees => "degrees",
            Self::Swapped => "swapped",
            Self::Truncated => "truncated",
            Self::Diagonal => "diagonal",
            Self::Shakes => "shakes",
            Self::Tunnels => "tunnels",
            Self::HitBox => "hit-box",
            Self::Skips => "skips",
            Self::Misspelt => "misspelt",
            Self::Unplaced => "unplaced",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub mistake: Mistake,
    pub file: String,
    pub line: u32,
    /// The frame that showed it.
    pub frame: u32,
    /// The names that its sentences quote, each after the argument of the message that it is.
    pub names: Vec<(&'static str, String)>,
}

impl Advice {
    /// The advice that a run's libraries give, which needs no recording.
    pub fn of_warnings(run: &Run) -> impl Iterator<Item = Self> {
        run.warnings().iter().cloned().map(|Warning { kind, file, line }| {
            let (mistake, names) = match kind {
                WarningKind::Misspelt { name, meant } => {
                    (Mistake::Misspelt, vec![("name", name), ("meant", meant)])
                }
                WarningKind::Unplaced { class } => (Mistake::Unplaced, vec![("name", class)]),
            };
            Self { mistake, file, line, frame: run.frame(), names }
        })
    }
}

/// The mistakes that one frame has shown.
type Mistakes = Vec<(Mistake, Line)>;

/// What is remembered of each of several things from the last frame in which anything happened.
struct Memory<K, V> {
    last: FxHashMap<K, V>,
    now: FxHashMap<K, V>,
}

impl<K, V> Default for Memory<K, V> {
    fn default() -> Self {
        Self { last: FxHashMap::default(), now: FxHashMap::default() }
    }
}

impl<K: Hash + Eq, V> Memory<K, V> {
    /// Makes this frame's value from the last frame's. What is not renewed is forgotten.
    fn renew(&mut self, key: K, make: impl FnOnce(Option<&V>) -> V) -> &V {
        let value = make(self.last.get(&key));
        self.now.entry(key).insert_entry(value).into_mut()
    }

    fn end_frame(&mut self) {
        self.last = std::mem::take(&mut self.now);
    }
}

#[derive(Default)]
pub struct Advisor {
    angles: angles::Angles,
    moves: moves::Moves,
    hits: hits::Hits,
    advice: Vec<Advice>,
}

impl Advisor {
    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }

    pub fn note_input(&mut self, event: &Input) {
        self.moves.note_input(event);
    }

    pub fn look(&mut self, scene: &Scene, findings: &[Finding], frame: u32) {
        let mut shown: Mistakes =
            scene.trace.skips.iter().map(|line| (Mistake::Skips, *line)).collect();
        self.angles.look(scene, findings, &mut shown);
        // A tkinter game often has frames between its own, in which nothing moves.
        if scene.trace.drawn.is_some() {
            self.moves.look(scene, findings, &mut shown);
            self.hits.look(scene, findings, &mut shown);
        }
        for (mistake, line) in shown.into_iter().filter(|(_, line)| line.number > 0) {
            let (file, line) = (path_of(&scene.trace.files[usize::from(line.file)]), line.number);
            // One mistake is often made for x and again for y, a few lines on.
            let is_known = |known: &Advice| {
                known.mistake == mistake && known.file == file && known.line.abs_diff(line) <= 8
            };
            if self.advice.len() < MAX_ADVICE && !self.advice.iter().any(is_known) {
                self.advice.push(Advice {
                    mistake,
                    file: file.to_owned(),
                    line,
                    frame,
                    names: Vec::new(),
                });
            }
        }
    }
}
