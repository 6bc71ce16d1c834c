//! Going through a frame one line at a time, forward and back.

use crate::ui::studio::{
    StudioScreen,
    play::{Player, State},
};

/// A tkinter game may have this many frames in a row in which none of its lines run.
const MAX_IDLE_FRAMES: u32 = 120;

/// The step that shows.
#[derive(Clone, Copy)]
pub struct Stepping {
    /// An index past the frame's last step stands for that step.
    index: usize,
    /// While frames are passed over in search of the next line: the frame that was left, and how
    /// many more may be tried.
    search: Option<(u32, u32)>,
}

impl Stepping {
    const fn at(index: usize) -> Self {
        Self { index, search: None }
    }
}

impl StudioScreen {
    pub(in crate::ui::studio) fn step_index(&self) -> Option<usize> {
        Some(self.inspector.stepping?.index.min(self.report()?.steps.len().checked_sub(1)?))
    }

    /// The step that shows and the last one, for the timeline.
    pub(in crate::ui::studio) fn step_span(&self) -> Option<(usize, usize)> {
        Some((self.step_index()?, self.report()?.steps.len() - 1))
    }

    /// False while the user is stepping by lines, and is before the frame's last one.
    pub(in crate::ui::studio) fn is_at_end_of_frame(&self) -> bool {
        self.step_span().is_none_or(|(index, last)| index == last)
    }

    /// Whether the run has printed or asked, and never opened a window.
    pub(in crate::ui::studio) fn is_windowless(&self) -> bool {
        let is_over = |player: &Player| {
            !player.can_go_on() || player.state() == State::Asking || player.has_console()
        };
        self.player.as_ref().is_some_and(|player| !player.has_picture() && is_over(player))
    }

    /// Whether the run has no window and only one frame, so that it can be stepped only by lines.
    pub(in crate::ui::studio) fn has_only_lines(&self) -> bool {
        self.is_windowless() && self.player.as_ref().is_some_and(|player| *player.span().end() == 1)
    }

    pub(super) fn toggle_stepping(&mut self) {
        if self.inspector.stepping.take().is_some() {
            return;
        }
        if self.player.is_none() || self.is_run_stale() {
            self.run();
            self.with_player(Player::step_forward);
        }
        self.pause();
        // A crash is stepped back from, and what the X-ray shows is stepped on from.
        let has_failed = self.player.as_ref().is_some_and(Player::is_at_error);
        let shown = self
            .selection()
            .zip(self.report())
            .and_then(|(shown, report)| report.step_of(shown.main.origin));
        self.inspector.stepping =
            Some(Stepping::at(if has_failed { usize::MAX } else { shown.unwrap_or(0) }));
        (self.inspector.wants_line, self.is_error_folded) = (true, false);
        // tkinter goes on after an error, so the frame may end with other lines.
        let player = self.player.as_ref().filter(|player| player.run().is_at_callback_error());
        if let Some(place) = player.and_then(Player::place).cloned() {
            self.step_to_last_run_of(place.file, place.line);
        }
    }

    pub(super) fn step_to_last_run_of(&mut self, path: String, line: u32) {
        self.go_to_step(usize::MAX);
        self.inspector.wanted_step = Some((path, line));
    }

    pub(super) fn go_to_step(&mut self, index: usize) {
        self.inspector.stepping = Some(Stepping::at(index));
    }

    /// Goes to the next step on a line that was tapped, or else to its first.
    pub(super) fn step_to_line(&mut self, path: &str, number: u32) {
        let Some((report, now)) = self.report().zip(self.step_index()) else { return };
        let (line, count) = (report.line(path, number), report.steps.len());
        let next = (1..=count)
            .map(|ahead| (now + ahead) % count)
            .find(|index| Some(report.steps[*index].line) == line);
        self.go_to_step(next.unwrap_or(now));
    }

    /// One line on while stepping, and otherwise one frame. A program with no window has only lines.
    pub(in crate::ui::studio) fn step_forward(&mut self) {
        if !self.inspector.is_stepping() {
            return self.with_player(Player::step_forward);
        }
        self.inspector.wants_line = true;
        match (self.step_span(), &mut self.player) {
            (Some((index, last)), _) if index < last => self.go_to_step(index + 1),
            (_, Some(player)) if player.state() == State::Paused => {
                self.inspector.stepping =
                    Some(Stepping { index: 0, search: Some((player.frame(), MAX_IDLE_FRAMES)) });
                player.step_forward();
            }
            _ => {}
        }
    }

    pub(in crate::ui::studio) fn step_back(&mut self) {
        self.inspector.wants_line = self.inspector.is_stepping() || self.has_only_lines();
        if !self.inspector.is_stepping() && self.has_only_lines() {
            self.pause();
            return self.go_to_step(usize::MAX);
        }
        let frame =
            self.report().filter(|_| self.inspector.is_stepping()).map(|report| report.frame);
        match (self.step_index(), frame, &mut self.player) {
            (Some(index @ 1..), ..) => self.go_to_step(index - 1),
            (_, Some(frame), Some(player)) if frame > *player.span().start() => {
                player.seek(frame - 1);
                self.go_to_step(usize::MAX);
            }
            (_, None, Some(player)) if !self.inspector.is_stepping() => player.step_back(),
            _ => {}
        }
    }

    pub(in crate::ui::studio) fn can_step(&self) -> [bool; 2] {
        let Some(player) = &self.player else { return [false; 2] };
        let frames = [player.frame() > *player.span().start(), player.can_go_on()];
        match self.step_span() {
            Some((index, last)) => {
                [frames[0] || index > 0, index < last || player.state() == State::Paused]
            }
            None => [frames[0] || self.has_only_lines(), frames[1]],
        }
    }

    /// Goes to the step that was asked for, or passes over the frames in which no line ran.
    pub(super) fn follow_stepping(&mut self) {
        if let Some(report) = self.report().cloned()
            && let Some((path, number)) = self.inspector.wanted_step.take()
            && let Some(line) = report.line(&path, number)
            && let Some(index) = report.steps.iter().rposition(|step| step.line == line)
            && self.inspector.is_stepping()
        {
            self.go_to_step(index);
            self.inspector.wants_line = true;
        }
        let Some(Stepping { index, search: Some((left, tries)) }) = self.inspector.stepping else {
            return;
        };
        let has_lines =
            self.report().is_some_and(|report| report.frame > left && !report.steps.is_empty());
        let player = self
            .player
            .as_mut()
            .filter(|player| !has_lines && tries > 0 && player.state() == State::Paused);
        self.inspector.stepping =
            Some(Stepping { index, search: player.is_some().then(|| (left, tries - 1)) });
        self.inspector.wants_line = true;
        if let Some(player) = player {
            player.step_forward();
        }
    }

    /// The part of `output` that had been printed by the step that shows. `total` counts all of it.
    pub(in crate::ui::studio) fn printed_by_step<'a>(
        &self,
        output: &'a str,
        total: u64,
    ) -> &'a str {
        let Some((index, _)) = self.step_span().filter(|(index, last)| index < last) else {
            return output;
        };
        let later =
            self.report().map_or(0, |report| total.saturating_sub(report.steps[index].printed));
        &output[..output.floor_char_boundary(output.len().saturating_sub(later as usize))]
    }
}
