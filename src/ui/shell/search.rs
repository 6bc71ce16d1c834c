//! What the home screen's search finds, and the list of terms.

use crate::{
    base::{quantity::Span, text::quote},
    learn::glossary::{self, Target},
    ui::{
        action::{Dialog, Intent, Open},
        kit::{
            context::Look,
            widgets::{Button, CARD_ROUNDING, Setting, Text, label, paint_card, show_focus},
        },
    },
};
use egui::{CursorIcon, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

pub fn results(ui: &mut Ui, query: &str, look: &mut Look, intents: &mut Vec<Intent>) {
    let (lang, palette, found) = (look.lang, look.palette, glossary::search(query));
    if found.is_empty() {
        let nothing = lang.format("search-nothing", &[("typed", &quote(query.trim()))]);
        label(ui, look, &nothing, Setting::prose(16, 25), palette.ink);
        return terms(ui, look, intents);
    }
    ui.spacing_mut().item_spacing.y = 8.0;
    let width = ui.available_width().min(760.0);
    for entry in found {
        let (kind, intent) = match entry.target {
            Target::Term(id) => ("found-term", Intent::Dialog(Some(Dialog::Term(id)))),
            Target::Lesson(place) => ("found-lesson", Intent::Open(Open::Lesson(place))),
            Target::Step(address) => ("found-step", Intent::GoTo(address)),
        };
        let words =
            [&entry.titles, &entry.details].map(|texts| [Span::plain(&texts[lang as usize])]);
        let kind = [Span::plain(lang.text(kind))];
        let kind = Text::new(ui, look, &kind, Setting::prose(13, 24), 70.0);
        let title = Text::new(ui, look, &words[0], Setting::prose(17, 24).bold(), width - 104.0);
        let detail = Text::new(ui, look, &words[1], Setting::prose(15, 22), width - 104.0);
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
        kind.paint(ui, look, rect.min + vec2(14.0, 10.0), palette.guide, None);
        title.paint(ui, look, rect.min + vec2(90.0, 10.0), palette.ink, None);
        detail.paint(ui, look, rect.min + vec2(90.0, 10.0 + title.height()), palette.guide, None);
        if response.hovered() {
            ui.painter().rect_stroke(rect, CARD_ROUNDING, (2.0, palette.ink), StrokeKind::Inside);
        }
        show_focus(ui, &response, rect, CARD_ROUNDING, palette);
        intents.extend(response.clicked().then_some(intent));
    }
}

pub fn terms(ui: &mut Ui, look: &mut Look, intents: &mut Vec<Intent>) {
    ui.spacing_mut().item_spacing.y = 8.0;
    label(ui, look, &look.lang.text("glossary"), Setting::prose(19, 27).bold(), look.palette.ink);
    ui.horizontal_wrapped(|ui| {
        for term in glossary::terms() {
            let is_pressed = Button::new(term.title(look.lang)).show(ui, look.palette).clicked();
            intents.extend(is_pressed.then_some(Intent::Dialog(Some(Dialog::Term(term.id)))));
        }
    });
}
