//! What the home screen's search finds, and what is under the lessons: help by symptom and the terms.

use crate::{
    base::{quantity::Span, text::quote},
    learn::glossary::{self, Target},
    model::lesson::StepId,
    ui::{
        action::{AppAction, Dialog, LessonSlot},
        kit::{
            context::UiContext,
            widgets::{
                Button, CARD_ROUNDING, Icon, Text, TextStyle, label, paint_card, show_focus,
            },
        },
    },
};
use egui::{CursorIcon, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

pub fn results(ui: &mut Ui, query: &str, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
    let (lang, palette, found) = (cx.lang, cx.palette, glossary::search(query));
    if found.is_empty() {
        let nothing = lang.format("search-nothing", &[("typed", &quote(query.trim()))]);
        label(ui, cx, &nothing, TextStyle::prose(16, 25), palette.ink);
        return terms(ui, cx, actions);
    }
    ui.spacing_mut().item_spacing.y = 8.0;
    let width = ui.available_width().min(760.0);
    for entry in found {
        let (kind, action) = match entry.target {
            Target::Term(id) => ("found-term", AppAction::ShowDialog(Dialog::Term(id))),
            Target::Lesson(place) => {
                ("found-lesson", AppAction::OpenLesson(LessonSlot::Own(place)))
            }
            Target::Step(address) => ("found-step", AppAction::GoTo(address)),
            Target::InStudio(id, step) => (
                if step.is_some() { "found-step" } else { "found-lesson" },
                AppAction::OpenStudioLesson(id, step.map(|index| StepId::Number(index + 1))),
            ),
        };
        let words =
            [&entry.titles, &entry.details].map(|texts| [Span::plain(&texts[lang as usize])]);
        let kind = [Span::plain(lang.text(kind))];
        let kind = Text::new(ui, cx, &kind, TextStyle::prose(13, 24), 70.0);
        let title = Text::new(ui, cx, &words[0], TextStyle::prose(17, 24).bold(), width - 104.0);
        let detail = Text::new(ui, cx, &words[1], TextStyle::prose(15, 22), width - 104.0);
        let (id, rect) = ui.allocate_space(vec2(width, title.height() + detail.height() + 20.0));
        let response =
            ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                format!("{}: {}", words[0][0].text, words[1][0].text),
            )
        });
        paint_card(ui, rect, palette);
        kind.paint(ui, cx, rect.min + vec2(14.0, 10.0), palette.guide, None);
        title.paint(ui, cx, rect.min + vec2(90.0, 10.0), palette.ink, None);
        detail.paint(ui, cx, rect.min + vec2(90.0, 10.0 + title.height()), palette.guide, None);
        if response.hovered() {
            ui.painter().rect_stroke(rect, CARD_ROUNDING, (2.0, palette.ink), StrokeKind::Inside);
        }
        show_focus(ui, &response, rect, CARD_ROUNDING, palette);
        actions.extend(response.clicked().then_some(action));
    }
}

pub fn terms(ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
    ui.spacing_mut().item_spacing.y = 8.0;
    label(ui, cx, &cx.lang.text("symptoms.home"), TextStyle::prose(19, 27).bold(), cx.palette.ink);
    let help = Button::new(cx.lang.text("symptoms.find")).icon(Icon::Help);
    actions.extend(help.show(ui, cx.palette).clicked().then_some(AppAction::ShowSymptoms(None)));
    ui.add_space(8.0);
    label(ui, cx, &cx.lang.text("glossary"), TextStyle::prose(19, 27).bold(), cx.palette.ink);
    ui.horizontal_wrapped(|ui| {
        for term in glossary::terms() {
            let is_pressed = Button::new(term.title(cx.lang)).show(ui, cx.palette).clicked();
            actions.extend(is_pressed.then_some(AppAction::ShowDialog(Dialog::Term(&term.id))));
        }
    });
}
