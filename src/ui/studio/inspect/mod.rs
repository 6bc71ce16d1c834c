//! Looking inside a run: the X-ray, asking about a thing, and going through a frame by lines.

mod advice;
mod figure;
mod notes;
mod overlay;
mod sentences;
mod stepping;
mod thing;
mod variables;
mod words;

use super::{
    StudioScreen, Tab,
    play::{Player, State},
};
use crate::{
    base::math::{Vec2, vec2},
    studio::{
        trace::Line,
        xray::{Focus, Kind, Mistake, Report, Selection, Thing},
    },
    ui::action::InspectAction,
};
use std::rc::Rc;
use stepping::Stepping;
use thing::Picked;

/// What the person has asked to see.
#[derive(Default)]
pub struct Inspector {
    pub is_xray_on: bool,
    /// The file and the line whose findings are shown, and perhaps which kind of them.
    line: Option<(String, u32, Option<Kind>)>,
    picked: Option<Picked>,
    /// A tap on the picture, and how far it reaches, while its frame is still being recorded.
    tap: Option<(Vec2, f64)>,
    stepping: Option<Stepping>,
    /// The file and the line whose last step is to be shown, once the frame has been recorded.
    wanted_step: Option<(String, u32)>,
    /// The findings that were chosen from a report for a focus.
    selected: Option<(Rc<Report>, Focus, Option<Selection>)>,
    /// Whether the editor should go to the line that is shown, once that is known.
    wants_line: bool,
}

impl Inspector {
    pub fn is_in_use(&self) -> bool {
        self.is_xray_on || self.picked.is_some() || self.tap.is_some() || self.stepping.is_some()
    }

    pub fn is_stepping(&self) -> bool {
        self.stepping.is_some()
    }

    /// A new run has other things, and plays.
    pub fn start_again(&mut self) {
        *self = Self { is_xray_on: self.is_xray_on, line: self.line.take(), ..Self::default() };
    }

    /// With the X-ray off, a tapped thing is let go too, so that playing costs nothing extra.
    pub fn play_on(&mut self) {
        (self.stepping, self.wanted_step, self.tap) = (None, None, None);
        self.picked.take_if(|_| !self.is_xray_on);
    }
}

impl StudioScreen {
    fn report(&self) -> Option<&Rc<Report>> {
        self.player.as_ref()?.report.as_ref().filter(|_| self.inspector.is_in_use())
    }

    fn picked_thing(&self) -> Option<&Thing> {
        self.report()?.thing(self.inspector.picked.as_ref()?.thing.id)
    }

    /// The findings to show. While stepping, they are those of the line that has just run.
    fn selection(&self) -> Option<&Selection> {
        self.inspector.selected.as_ref().filter(|_| self.report().is_some())?.2.as_ref()
    }

    /// Chooses the findings again, if the frame or what is pointed at has changed.
    fn select(&mut self) {
        let Some(report) = self.report().filter(|_| self.inspector.is_xray_on).cloned() else {
            self.inspector.selected = None;
            return;
        };
        let line = self.inspector.line.as_ref();
        let focus = Focus {
            line: line.and_then(|(path, number, _)| report.line(path, *number)),
            kind: line.and_then(|(.., kind)| *kind),
            thing: self.picked_thing().map(|thing| thing.id),
            step: self.step_index(),
        };
        let selected = &mut self.inspector.selected;
        if !selected
            .as_ref()
            .is_some_and(|(old, known, _)| Rc::ptr_eq(old, &report) && *known == focus)
        {
            *selected = Some((Rc::clone(&report), focus, report.select(focus)));
        }
    }

    /// The line that the caption speaks of.
    fn shown_line(&self) -> Option<Line> {
        let step =
            self.step_index().zip(self.report()).map(|(index, report)| report.steps[index].line);
        let finding = || Some(self.selection()?.main.origin.line);
        step.or_else(finding).or_else(|| Some(self.picked_thing()?.drawn_by))
    }

    /// Call it before the run moves on in each frame, and again after.
    pub(super) fn follow_inspection(&mut self) {
        let Some(player) = &mut self.player else { return };
        player.inspect(self.inspector.is_in_use(), self.inspector.picked.is_some());
        if !player.has_arrived() {
            return self.select();
        }
        self.follow_picked();
        self.follow_stepping();
        self.select();
        let is_still = self.player.as_ref().is_some_and(|player| !player.is_playing());
        if std::mem::take(&mut self.inspector.wants_line) && is_still {
            self.reveal(self.shown_line());
        }
    }

    /// Brings a line into sight, unless the sliders are in use where the code would be.
    fn reveal(&mut self, line: Option<Line>) {
        let Some((report, line)) = self.report().zip(line).filter(|(_, line)| line.number > 0)
        else {
            return;
        };
        let path = report.path(line).to_owned();
        if self.tab != Tab::Sliders && self.program.project().source(&path).is_some() {
            self.editor.reveal(&path, line.number as usize);
            self.tab = Tab::File(path);
        }
    }

    pub(super) fn inspect(&mut self, action: InspectAction) {
        self.inspector.wants_line = true;
        match action {
            InspectAction::ToggleXray => {
                self.inspector.is_xray_on ^= true;
                self.inspector.line = None;
                if self.player.as_ref().is_some_and(Player::is_playing) {
                    self.give_keys_to_program();
                }
            }
            InspectAction::NextFinding => self.choose_next_finding(),
            InspectAction::Tap { x, y, reach } => {
                (self.inspector.tap, self.inspector.line) = (Some((vec2(x, y), reach)), None);
                self.inspector.stepping = None;
            }
            InspectAction::LetGo => self.inspector.picked = None,
            InspectAction::ChooseLine(path, number) => {
                self.inspector.wants_line = false;
                self.step_to_line(&path, number);
                self.inspector.line = Some((path, number, None));
            }
            InspectAction::ShowLine(path, number) => {
                self.inspector.wants_line = false;
                self.editor.reveal(&path, number as usize);
                self.tab = Tab::File(path);
            }
            InspectAction::ShowAdvice(advice) => {
                self.with_player(|player| player.seek(advice.frame));
                self.editor.reveal(&advice.file, advice.line as usize);
                self.tab = Tab::File(advice.file.clone());
                let line = Some((advice.file.clone(), advice.line, None));
                self.inspector = Inspector { is_xray_on: true, line, ..Inspector::default() };
                // A skipped item has no figure, but its step shows the list.
                if advice.mistake == Mistake::Skips {
                    self.step_to_last_run_of(advice.file, advice.line);
                }
            }
            InspectAction::ToggleStepping => self.toggle_stepping(),
            InspectAction::GoToStep(index) => self.go_to_step(index),
        }
    }

    /// After a pause or a seek, the line that the X-ray shows comes into sight.
    pub(super) fn note_pause(&mut self) {
        self.inspector.wants_line = true;
    }

    fn choose_next_finding(&mut self) {
        let (Some(report), shown) = (self.report().cloned(), self.selection()) else { return };
        let (topics, now) = (report.topics(), shown.map(|shown| shown.main.topic()));
        let next = topics.iter().find(|topic| Some(**topic) > now).or(topics.first());
        self.inspector.line =
            next.map(|(line, kind)| (report.path(*line).to_owned(), line.number, Some(*kind)));
        self.inspector.picked = None;
    }

    /// Whether the picture stands still, so that a tap picks a thing and is not sent to the program.
    pub(super) fn can_pick_things(&self) -> bool {
        let is_still = |player: &Player| {
            matches!(player.state(), State::Paused | State::Ended | State::Failed)
        };
        !self.is_full_window && self.player.as_ref().is_some_and(is_still)
    }
}
