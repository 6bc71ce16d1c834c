//! The thing that was tapped: following it through other frames and other code, and its card.

use crate::{
    base::{quantity::Face, text::number},
    studio::{
        trace::Line,
        xray::{Report, TEXT, Thing},
    },
    ui::{
        action::{AppAction, InspectAction},
        kit::{
            context::UiContext,
            fonts::font,
            touch,
            widgets::{Button, Icon, Row, card_heading, describe, paint_one_line},
        },
        studio::{CONTROL_SIDE, StudioScreen},
    },
};
use egui::{Role, Ui, vec2};

/// The thing as it was last seen, and the stretch of frames in which its id holds.
pub struct Picked {
    pub thing: Thing,
    stretch: (u64, u32),
}

/// The thing in another recording that is most like `thing`.
pub fn counterpart<'a>(report: &'a Report, thing: &Thing) -> Option<&'a Thing> {
    let start = |thing: &Thing| thing.trail.first().copied().unwrap_or(thing.position);
    let unlikeness = |other: &&Thing| {
        let distance =
            (other.position - thing.position).length().min((start(other) - start(thing)).length());
        let growth = (other.bounds.size() - thing.bounds.size()).length();
        distance + 4.0 * growth + if other.drawn_by == thing.drawn_by { 0.0 } else { 1e4 }
    };
    let is_alike = |other: &&Thing| {
        other.drawn_by == thing.drawn_by || other.bounds.size() == thing.bounds.size()
    };
    report.things.iter().filter(is_alike).min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
}

impl StudioScreen {
    pub(super) fn follow_picked(&mut self) {
        let Some((report, player)) = self.report().cloned().zip(self.player.as_ref()) else {
            return;
        };
        let (stretch, inspector) = ((player.revision, report.stretch), &mut self.inspector);
        let found = match (inspector.tap.take(), &inspector.picked) {
            (Some((point, reach)), picked) => {
                // A second tap on a thing, or one on the backdrop, lets it go.
                let is_same = |thing: &&Thing| {
                    picked.as_ref().is_some_and(|picked| {
                        picked.thing.id == thing.id || report.is_backdrop(thing)
                    })
                };
                let found = report.thing_at(point, reach).filter(|thing| !is_same(thing));
                inspector.picked = None;
                found
            }
            (None, Some(picked)) if picked.stretch == stretch => report.thing(picked.thing.id),
            (None, Some(picked)) => counterpart(&report, &picked.thing),
            (None, None) => None,
        };
        if let Some(thing) = found {
            inspector.picked = Some(Picked { thing: thing.clone(), stretch });
        }
    }

    /// The height that [`Self::thing_panel`] takes, if there is a thing.
    pub(in crate::ui::studio) fn thing_panel_height(&self, ui: &Ui) -> Option<f32> {
        self.picked_thing().map(|_| 4.0 * row_height(ui))
    }

    pub(in crate::ui::studio) fn thing_panel(
        &self,
        ui: &mut Ui,
        cx: &UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let Some((report, thing)) = self.report().zip(self.picked_thing()) else { return };
        let (lang, palette, height) = (cx.lang, cx.palette, row_height(ui));
        ui.spacing_mut().item_spacing.y = 0.0;
        let new_row = |ui: &mut Ui| Row {
            rest: ui.allocate_space(vec2(ui.available_width(), height)).1,
            gap: 4.0,
        };
        let mut row = new_row(ui);
        let close = Button::new(TEXT.text(lang, "thing.close")).icon_only(Icon::Close).quiet();
        if close.put(ui, "let-go", row.right(height), palette).clicked() {
            actions.push(InspectAction::LetGo.into());
        }
        card_heading(ui, cx, &TEXT.text(lang, "thing"), row.rest);
        let coordinate = |name: &str, axis: usize, drawn: f64| {
            let source = thing.sources[axis].as_ref();
            // The end of a long name is what tells x from y.
            let label =
                source.and_then(|source| source.label.as_ref()).map(|label| label.text.as_str());
            let label = label.map(|text| {
                if text.len() > 9 { text.rsplit('.').next().unwrap_or(text) } else { text }
            });
            let value = number::show(source.map_or(drawn, |source| source.value), 1);
            (
                format!("{} = {value}", label.filter(|text| text.len() <= 9).unwrap_or(name)),
                source.map(|source| source.origin.line),
                Face::Code,
            )
        };
        let drawn_by =
            (TEXT.text(lang, "thing.drawn-by").into_owned(), Some(thing.drawn_by), Face::Regular);
        let rows =
            [coordinate("x", 0, thing.position.x), coordinate("y", 1, thing.position.y), drawn_by];
        for (index, (words, line, face)) in rows.into_iter().enumerate() {
            let (mut row, line) = (new_row(ui), line.filter(|line: &Line| line.number > 0));
            let name = line.map_or_else(
                || TEXT.text(lang, "thing.still").into_owned(),
                |line| TEXT.format(lang, "thing.line", &[("line", &line.number.to_string())]),
            );
            let button = Button::new(name).small().quiet().enabled(line.is_some());
            let place = row.right(button.width(ui) - 12.0);
            paint_one_line(ui, row.rest, &words, font(face, 13.0), palette.ink);
            describe(ui, ui.scope_id().with(("thing", index)), row.rest, Role::Label, || {
                words.clone()
            });
            let is_clicked = button.put(ui, ("line", index), place, palette).clicked();
            let line = line.filter(|_| is_clicked);
            actions.extend(line.map(|line| {
                InspectAction::ShowLine(report.path(line).to_owned(), line.number).into()
            }));
        }
    }
}

fn row_height(ui: &Ui) -> f32 {
    if touch::is_in_use(ui) { CONTROL_SIDE } else { 27.0 }
}
