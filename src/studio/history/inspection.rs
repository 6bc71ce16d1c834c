//! The X-ray's reports on a history's latest frames.
//!
//! Frames are recorded only while something asks for it, and only those just before the target.

use crate::studio::{
    run::{FUEL_PER_MILLISECOND, Input, Run},
    xray::{Advice, Report, TRAIL_LENGTH, Xray},
};
use std::{collections::VecDeque, ops::Range, rc::Rc};

/// The frames before a target are recorded for at most about this much fuel, which shortens the
/// trails of a heavy program and keeps its seeks quick.
const LEAD_FUEL: u64 = 150 * FUEL_PER_MILLISECOND;
const MIN_LEAD: u32 = 12;
/// Older reports are dropped once all hold this many steps, things and findings, or about 40 MB.
const MAX_ITEMS: usize = 250_000;
const MAX_REPORTS: usize = 240;

#[derive(Default)]
pub struct Inspection {
    pub xray: Xray,
    /// The frames that `xray` has seen in a row. The first have only short trails.
    seen: Range<u32>,
    /// A report for each of the seen frames in which anything happened.
    reports: VecDeque<Rc<Report>>,
    /// All that any stretch of frames has shown.
    advice: Vec<Advice>,
    /// Whether the frame that is under way is being recorded.
    pub is_recording: bool,
    /// What the last recorded frame that did anything cost.
    frame_fuel: u64,
}

impl Inspection {
    /// How many frames before a target should be recorded.
    pub fn lead(&self) -> u32 {
        (LEAD_FUEL / self.frame_fuel.max(1)).clamp(MIN_LEAD.into(), TRAIL_LENGTH as u64) as u32
    }

    /// Whether a frame's report is kept, with enough frames before it.
    pub fn has(&self, frame: u32) -> bool {
        let is_kept = self.reports.front().is_some_and(|first| first.frame <= frame);
        is_kept
            && self.seen.contains(&frame)
            && (self.seen.start <= 1 || frame >= self.seen.start + self.lead() / 3)
    }

    /// Whether it has seen the frames up to this one, and so can go on from there.
    pub fn ends_at(&self, frame: u32) -> bool {
        self.seen.end == frame + 1
    }

    /// `earlier` gives the input of all the frames before.
    pub fn begin_frame<'a>(&mut self, frame: u32, earlier: impl FnOnce() -> &'a [Input]) {
        if self.seen.end != frame || self.is_recording {
            self.xray.start_again(earlier());
            (self.seen, self.reports) = (frame..frame, VecDeque::new());
        }
        self.is_recording = true;
    }

    /// A frame begins that is not recorded.
    pub fn skip_frame(&mut self) {
        if std::mem::take(&mut self.is_recording) {
            self.xray.recorder.discard();
        }
    }

    pub fn end_frame(&mut self, run: &Run, input: &[Input]) {
        let mut report = self.xray.end_frame(run, input);
        (self.seen.end, self.is_recording) = (run.frame() + 1, false);
        for advice in self.xray.advice() {
            let is_same = |known: &Advice| {
                (known.mistake, &known.file, known.line)
                    == (advice.mistake, &advice.file, advice.line)
            };
            self.advice.extend((!self.advice.iter().any(is_same)).then(|| advice.clone()));
        }
        // The picture still shows what an earlier frame did.
        if let Some(last) = self.reports.back().filter(|_| !report.has_drawn) {
            if report.steps.is_empty() {
                return;
            }
            if report.findings.is_empty() {
                report.findings.clone_from(&last.findings);
            }
        }
        self.frame_fuel = if run.frame() > 1 { run.frame_fuel() } else { 0 };
        self.reports.push_back(Rc::new(report));
        let size =
            |report: &Rc<Report>| report.steps.len() + report.things.len() + report.findings.len();
        while self.reports.len() > MAX_REPORTS
            || self.reports.len() > 1 && self.reports.iter().map(size).sum::<usize>() > MAX_ITEMS
        {
            self.reports.pop_front();
        }
    }

    /// The report on what shows at `frame`.
    pub fn report(&self, frame: u32) -> Option<&Rc<Report>> {
        self.reports
            .iter()
            .rfind(|report| report.frame <= frame)
            .filter(|_| self.seen.contains(&frame))
    }

    /// The latest of the kept frames before `frame` that has any finding.
    pub fn last_with_findings(&self, frame: u32) -> Option<u32> {
        let has_findings =
            |report: &&Rc<Report>| report.frame < frame && !report.findings.is_empty();
        self.reports.iter().rfind(has_findings).map(|report| report.frame)
    }

    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }

    /// Forgets the frames after `frame`, which are about to get other input.
    pub fn cut(&mut self, frame: u32) {
        self.advice.retain(|advice| advice.frame <= frame);
        if self.seen.end > frame + 1 {
            self.seen = 0..0;
        }
    }
}
