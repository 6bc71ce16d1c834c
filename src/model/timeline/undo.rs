use super::run::Recording;
use std::collections::VecDeque;

const MAX_STEPS: usize = 200;
/// About 3 MB of log; the oldest steps go first.
const MAX_EVENTS: usize = 120_000;

/// A run as it stood before an edit.
pub struct Snapshot {
    pub recording: Recording,
    pub cursor: u32,
}

#[derive(Default)]
pub struct UndoStack {
    pub past: VecDeque<Snapshot>,
    pub future: VecDeque<Snapshot>,
}

impl UndoStack {
    pub fn remember(&mut self, snapshot: Snapshot) {
        self.future.clear();
        self.past.push_back(snapshot);
        let events =
            |past: &VecDeque<Snapshot>| past.iter().map(|s| s.recording.size()).sum::<usize>();
        while self.past.len() > MAX_STEPS
            || (self.past.len() > 1 && events(&self.past) > MAX_EVENTS)
        {
            self.past.pop_front();
        }
    }
}
