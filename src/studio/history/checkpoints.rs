//! Snapshots of a run at regular frames, which thin out to stay within their memory.

use crate::{
    python::data::Seen,
    studio::run::{Run, Snapshot},
};
use std::collections::VecDeque;

/// The frames from one checkpoint to the next, while they all fit. A seek then costs less than
/// playing a second does, and ten minutes of a usual game fit without thinning.
const FIRST_INTERVAL: u32 = 50;
/// A frame is forgotten once it is both this many frames and this many milliseconds old.
const KEPT_FRAMES: u32 = 36_000;
const KEPT_MILLISECONDS: f64 = 600_000.0;

struct Checkpoint {
    snapshot: Snapshot,
    /// The memory that it does not share with the next checkpoint. Counted this way round, a picture
    /// that is painted long after it was drawn still counts at its painted size.
    bytes: usize,
}

pub struct Checkpoints {
    kept: VecDeque<Checkpoint>,
    interval: u32,
    max_bytes: usize,
    first_frame: u32,
}

impl Checkpoints {
    pub fn new(max_bytes: usize) -> Self {
        Self { kept: VecDeque::new(), interval: FIRST_INTERVAL, max_bytes, first_frame: 1 }
    }

    pub fn bytes(&self) -> usize {
        self.kept.iter().map(|checkpoint| checkpoint.bytes).sum()
    }

    /// The earliest frame that has not been forgotten.
    pub fn first_frame(&self) -> u32 {
        self.first_frame
    }

    /// The latest snapshot that is not after `frame`.
    pub fn before(&self, frame: u32) -> Option<&Snapshot> {
        let count = self.kept.partition_point(|kept| kept.snapshot.frame() <= frame);
        Some(&self.kept[count.checked_sub(1)?].snapshot)
    }

    /// Forgets the checkpoints after `frame`.
    pub fn cut(&mut self, frame: u32) {
        self.kept.retain(|kept| kept.snapshot.frame() <= frame);
        self.measure(self.kept.len().saturating_sub(1));
    }

    /// Takes a checkpoint of a run whose frame has just ended, if one is due. Returns the bytes
    /// that were looked at.
    pub fn offer(&mut self, run: &mut Run) -> usize {
        let previous = self.kept.back().map(|kept| &kept.snapshot);
        if !self.is_due(run.frame()) || previous.is_some_and(|last| last.frame() >= run.frame()) {
            return 0;
        }
        let snapshot = run.snapshot(previous);
        self.kept.push_back(Checkpoint { snapshot, bytes: 0 });
        let bytes = self.measure(self.kept.len().saturating_sub(2));
        self.forget_old(run);
        while self.bytes() > self.max_bytes {
            self.thin();
        }
        bytes
    }

    /// Frame 1 is always due, since it holds the program's start, which may be slow.
    fn is_due(&self, frame: u32) -> bool {
        (frame - 1).is_multiple_of(self.interval)
    }

    fn forget_old(&mut self, run: &Run) {
        let is_old = |kept: &Checkpoint| {
            run.frame() - kept.snapshot.frame() >= KEPT_FRAMES
                && run.time() - kept.snapshot.time() >= KEPT_MILLISECONDS
        };
        while self.kept.get(1).is_some_and(is_old) {
            self.kept.pop_front();
            self.first_frame = self.kept[0].snapshot.frame();
        }
    }

    /// Drops one checkpoint. When only those at the interval are left, the interval doubles.
    fn thin(&mut self) {
        let last = self.kept.len() - 1;
        let index = loop {
            let spare = (1..last).find(|index| !self.is_due(self.kept[*index].snapshot.frame()));
            if let Some(index) = spare {
                break index;
            }
            self.interval = self.interval.saturating_mul(2);
            if last < 2 {
                break last;
            }
        };
        self.kept.remove(index);
        self.measure(index.saturating_sub(1));
    }

    /// Counts the checkpoint at `index`, and the next if that is the last. Returns the bytes of both.
    fn measure(&mut self, index: usize) -> usize {
        let (seen, is_next_last) = (&mut Seen::default(), index + 2 == self.kept.len());
        let next_bytes = self.kept.get(index + 1).map_or(0, |next| next.snapshot.bytes(seen));
        if is_next_last {
            self.kept[index + 1].bytes = next_bytes;
        }
        self.kept.get_mut(index).map_or(0, |kept| {
            kept.bytes = kept.snapshot.bytes(seen);
            kept.bytes + next_bytes
        })
    }
}
