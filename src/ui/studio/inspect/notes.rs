//! The value that stands beside each line of the code.

use crate::{
    base::{
        quantity::Role,
        text::{Lang, number},
    },
    studio::{
        trace::{Shown, StepKind},
        xray::{Finding, Report, Shape, TEXT},
    },
    ui::studio::{
        StudioScreen,
        editor::{Note, Notes},
        play::Player,
    },
};

/// A value that is one of the figure's numbers has that number's colour.
fn role_of(value: &Shown, finding: Option<&Finding>) -> Role {
    let number = match *value {
        Shown::Flag(flag) => return if flag { Role::Hit } else { Role::Reach },
        Shown::Integer(integer) => integer as f64,
        Shown::Float(float) => float,
        _ => return Role::Guide,
    };
    let legs = match finding.map(|finding| &finding.shape) {
        Some(Shape::Direction { from, to, .. } | Shape::Step { from, to, .. }) => *to - *from,
        Some(Shape::Circles { centres: [from, to], .. }) => *to - *from,
        _ => return Role::Guide,
    };
    let is_leg = |(leg, _): &(f64, Role)| *leg != 0.0 && (leg.abs() - number.abs()).abs() < 1e-9;
    [(legs.x, Role::X), (legs.y, Role::Y)]
        .iter()
        .find(|leg| is_leg(leg))
        .map_or(Role::Guide, |(_, role)| *role)
}

fn note(report: &Report, index: usize, finding: Option<&Finding>, lang: Lang) -> Option<Note> {
    let step = &report.steps[index];
    let angle =
        finding.filter(|finding| finding.origin.line == step.line).and_then(
            |finding| match finding.shape {
                Shape::Direction { result, is_in_degrees: false, .. }
                    if step.value == Some(Shown::Float(result)) =>
                {
                    Some(result)
                }
                _ => None,
            },
        );
    let (text, role) = match (step.kind, &step.value, angle) {
        (.., Some(radians)) => (
            format!("{} = {}°", number::show(radians, 2), number::show(radians.to_degrees(), 1)),
            Role::Angle,
        ),
        (StepKind::For, Some(_), _) => {
            let (turn, count) = report.steps.turn(index);
            (
                TEXT.format(
                    lang,
                    "turn",
                    &[("turn", &turn.to_string()), ("count", &count.to_string())],
                ),
                Role::Guide,
            )
        }
        (StepKind::For, None, _) => (TEXT.text(lang, "turn.over").into_owned(), Role::Guide),
        // That a call was given `self` is no news.
        (StepKind::Enter, Some(Shown::Items(items, ..)), _)
            if items.iter().all(Shown::is_opaque) =>
        {
            return None;
        }
        (_, value, _) if !step.changed.is_empty() => {
            let own = value.iter().filter(|value| !value.is_opaque()).map(Shown::to_string);
            let changes = report.changes_in(step).map(|(name, now)| format!("{name} = {now}"));
            (own.chain(changes).collect::<Vec<_>>().join("; "), Role::Guide)
        }
        // A whole number that the program does not use is nearly always the id of a canvas item.
        (StepKind::Other, Some(Shown::Integer(_)), _) => return None,
        (_, value, _) => value
            .as_ref()
            .filter(|value| !value.is_opaque())
            .map(|value| (value.to_string(), role_of(value, finding)))?,
    };
    Some(Note { line: step.line.number as usize, text, role })
}

impl StudioScreen {
    /// Nothing is noted beside code that has changed since it ran, and no values while they would flicker.
    pub(in crate::ui::studio) fn notes(&self, path: &str, text: &str, lang: Lang) -> Option<Notes> {
        let report = self.report()?;
        let file = report
            .line(path, 1)
            .filter(|line| report.file(*line).is_some_and(|file| file.text == text))?
            .file;
        let finding = self.selection().map(|shown| &shown.main);
        let role =
            finding.filter(|_| !self.inspector.is_stepping()).map_or(Role::Angle, Finding::role);
        let line = self
            .shown_line()
            .filter(|line| line.file == file)
            .map(|line| (line.number as usize, role));
        let drawing = || report.step_of(self.picked_thing()?.drawn_at);
        // Beside an error, the values must be those of the turn that failed.
        let has_failed = self.player.as_ref().is_some_and(Player::is_at_error);
        let failing = report.steps.len().checked_sub(1).filter(|_| has_failed);
        let found = || report.step_of(finding?.origin);
        let index = self.step_index().or(failing).or_else(found).or_else(drawing);
        let index =
            index.filter(|_| self.player.as_ref().is_some_and(|player| !player.is_playing()));
        let around = index
            .map(|index| report.steps.around(index, !self.inspector.is_stepping()))
            .unwrap_or_default();
        let own = around.into_iter().filter(|(line, _)| line.file == file);
        Some(Notes {
            line,
            values: own.filter_map(|(_, index)| note(report, index, finding, lang)).collect(),
        })
    }
}
