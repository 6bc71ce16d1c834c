//! The caption while the X-ray is on, a thing is picked, or a frame is stepped through.

use super::words::{marked, place_words};
use crate::{
    base::{
        quantity::{Rich, Role, Span},
        text::Lang,
    },
    studio::{
        trace::{Line, Shown, StepKind},
        xray::{Report, TEXT},
    },
    ui::{
        action::{AppAction, InspectAction, StudioAction},
        studio::{
            StudioScreen, Tab,
            panels::Caption,
            play::{Player, State},
        },
    },
};

fn plain(lang: Lang, id: &str) -> Caption {
    Caption::of(vec![Span::plain(TEXT.text(lang, id))])
}

/// The start of an expression, which leaves a caption room for the rest.
fn short(name: &str) -> String {
    name.chars().take(40).collect()
}

/// A list that is shown only in part also has its length, since the change may be past the cut.
fn change_sentence(lang: Lang, name: &str, value: &Shown) -> Rich {
    let (id, count) = match value {
        Shown::Items(items, count, _) if items.len() < *count => ("ran-change.long", *count),
        _ => ("ran-change", 0),
    };
    let (name, value, count) = (short(name), value.to_string(), count.to_string());
    marked(lang, id, &[("name", &name), ("value", &value), ("count", &count)], Role::Angle)
}

impl StudioScreen {
    /// A line's file is named unless it is the one in sight.
    pub(super) fn place(&self, lang: Lang, path: &str, line: u32) -> String {
        let is_in_sight = matches!(&self.tab, Tab::File(open) if open == path)
            || self.program.project().sources().nth(1).is_none();
        place_words(lang, line, (!is_in_sight).then_some(path))
    }

    fn place_in(&self, lang: Lang, report: &Report, line: Line) -> String {
        self.place(lang, report.path(line), line.number)
    }

    pub(in crate::ui::studio) fn inspection_caption(
        &self,
        lang: Lang,
        player: &Player,
    ) -> Option<Caption> {
        let is_at_crash = player.state() == State::Failed && self.is_at_end_of_frame();
        let has_other_news = is_at_crash && self.picked_thing().is_none()
            || player.state() == State::Busy && !self.inspector.is_stepping();
        if !self.inspector.is_in_use() || has_other_news || self.is_run_stale() {
            return None;
        }
        let Some(report) = self.report() else { return Some(plain(lang, "nothing.waiting")) };
        if self.inspector.is_stepping() {
            let sentence = self.step_index().map(|index| self.step_sentence(lang, report, index));
            return Some(sentence.map_or_else(|| plain(lang, "by-lines.none"), Caption::of));
        }
        let has_topics = report.findings.windows(2).any(|pair| pair[0].topic() != pair[1].topic());
        let next = (self.inspector.is_xray_on && has_topics).then_some(InspectAction::NextFinding);
        if let Some(finding) = self.selection().map(|shown| &shown.main) {
            let words = finding.sentence(lang, &self.place_in(lang, report, finding.origin.line));
            let button = finding
                .kind()
                .link(lang)
                .filter(|_| !player.is_playing())
                .map(|(words, address)| (words, AppAction::GoTo(address)));
            return Some(Caption { button, next, ..Caption::of(words) });
        }
        let Some(thing) = self.picked_thing().filter(|thing| thing.drawn_by.number > 0) else {
            // A game stands still after a crash, and it is the crash that one wants to see.
            let button =
                player.last_with_findings().filter(|_| !player.is_playing()).map(|frame| {
                    let name = TEXT.format(lang, "nothing.back", &[("frame", &frame.to_string())]);
                    (name, StudioAction::Seek(frame).into())
                });
            let id = if report.is_cut { "nothing.too-long" } else { "nothing" };
            return (self.inspector.is_xray_on && !self.is_windowless())
                .then(|| Caption { button, ..plain(lang, id) });
        };
        let moved = thing
            .sources
            .iter()
            .flatten()
            .map(|source| source.origin.line.number)
            .find(|line| *line > 0);
        let (id, moved) = moved
            .map_or(("thing.sentence", String::new()), |line| ("thing.moved", line.to_string()));
        let words = TEXT.format(
            lang,
            id,
            &[("place", &self.place_in(lang, report, thing.drawn_by)), ("moved", &moved)],
        );
        Some(Caption { next, ..Caption::of(vec![Span::plain(words)]) })
    }

    fn step_sentence(&self, lang: Lang, report: &Report, index: usize) -> Rich {
        let step = &report.steps[index];
        let has_printed =
            index.checked_sub(1).map_or(report.frame == 1 && step.printed > 0, |before| {
                report.steps[before].printed < step.printed
            });
        let id = match (step.kind, &step.value) {
            _ if report.is_cut && index + 1 == report.steps.len() => "by-lines.cut",
            (StepKind::Enter, None) => "ran-enter",
            (StepKind::Enter, Some(_)) => "ran-enter.with",
            (StepKind::Assign, Some(_)) => "ran-assign",
            (StepKind::If, Some(Shown::Flag(true))) => "ran-if",
            (StepKind::If, _) => "ran-if.false",
            (StepKind::While, Some(Shown::Flag(true))) => "ran-while",
            (StepKind::While, _) => "ran-while.false",
            (StepKind::For, Some(_)) => "ran-for",
            (StepKind::For, None) => "ran-for.over",
            (StepKind::Return, Some(_)) => "ran-return",
            _ if has_printed => "ran-other.printed",
            _ => "ran-other",
        };
        let value = match (&step.value, step.kind) {
            (Some(Shown::Items(items, ..)), StepKind::Enter) => {
                items.iter().map(Shown::to_string).collect::<Vec<_>>().join(", ")
            }
            (value, _) => value.as_ref().map(Shown::to_string).unwrap_or_default(),
        };
        let (turn, count) = if step.kind == StepKind::For {
            report.steps.turn(index)
        } else {
            (0, report.steps.len())
        };
        let (place, name) = (self.place_in(lang, report, step.line), short(report.name_in(step)));
        let [turn, count] = [turn, count].map(|each| each.to_string());
        let mut words = marked(
            lang,
            id,
            &[
                ("place", &place),
                ("name", &name),
                ("value", &value),
                ("turn", &turn),
                ("count", &count),
            ],
            Role::Angle,
        );
        for (name, value) in report.changes_in(step) {
            words.extend((lang == Lang::En).then(|| Span::plain(" ")));
            words.extend(change_sentence(lang, name, value));
        }
        words
    }
}
