//! One term of the glossary: a sentence and a small figure.

use crate::{
    base::quantity::plain_text,
    learn::study::Term,
    lessons::{self, address::Address},
    ui::{
        action::AppAction,
        kit::{
            context::UiContext,
            highlight::Highlight,
            painter::FigurePainter,
            widgets::{Button, TextStyle, describe, label},
        },
    },
};
use egui::{Role, StrokeKind, Ui, vec2};

/// `offers_lesson` adds a button that leads to the step that teaches it.
pub fn show(
    ui: &mut Ui,
    term: &Term,
    offers_lesson: bool,
    cx: &mut UiContext,
    actions: &mut Vec<AppAction>,
) {
    let (lang, palette, lesson) = (cx.lang, cx.palette, term.lesson);
    label(ui, cx, &term.meaning(lang), TextStyle::prose(16, 25), palette.ink);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 310.0));
    let figure_painter = FigurePainter::new(rect.shrink(2.0));
    term.scene().inspect(lesson, lang, |context| {
        let drawing = ui.fonts_mut(|fonts| {
            figure_painter.lower(fonts, Vec::new(), Vec::new(), |figure| {
                context.draw(figure);
                figure.keep_free_handles(|_| false);
            })
        });
        figure_painter.paint(ui.painter(), &drawing, palette, &Highlight::default());
        describe(ui, id, rect, Role::Figure, || plain_text(&context.caption()));
    });
    ui.painter().rect_stroke(rect, 8.0, (1.0, palette.border), StrokeKind::Inside);
    if let Some(place) = lessons::find(lesson.info.id).filter(|_| offers_lesson)
        && Button::new(lang.text("term-lesson")).show(ui, palette).clicked()
    {
        actions.push(AppAction::GoTo(Address { lesson: place, step: term.step }));
    }
}
