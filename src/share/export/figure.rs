//! A lesson's frame as a picture, and its run as a table.

use super::{csv, svg};
use crate::{
    base::{
        math::{Vec2, vec2},
        quantity::plain_text,
    },
    model::{
        figure::{Canvas, Figure, Lens},
        lesson::{LessonEntry, ViewContext},
    },
};

/// The canvas of an exported figure, which always has the same width.
pub fn canvas(height: f64) -> Canvas {
    Canvas { size: vec2(620.0, height), smallest_text: 13.0, ..Canvas::default() }
}

/// What a screen reader calls the figure.
pub fn name(lesson: &LessonEntry, context: &ViewContext) -> String {
    let (topic, caption) = (lesson.text(context.lang, "topic"), plain_text(&context.caption()));
    context.lang.format("canvas-name", &[("topic", &topic), ("caption", &caption)])
}

/// The frame as an SVG file that needs no font and no style sheet, without buttons or knobs.
pub fn as_svg_file(lesson: &LessonEntry, context: &ViewContext) -> String {
    view_as_svg_file(lesson, context, None, |figure| context.draw(figure))
}

/// Like [`as_svg_file`], for what `draw` makes. `zoom` is the size and the lenses of a canvas that
/// the user has zoomed, whose shape the file then takes.
pub fn view_as_svg_file(
    lesson: &LessonEntry,
    context: &ViewContext,
    zoom: Option<(Vec2, Vec<Lens>)>,
    draw: impl FnOnce(&mut Figure),
) -> String {
    let whole = canvas(520.0);
    let canvas = match zoom {
        Some((size, lenses)) => {
            Canvas { size: vec2(size.x.round(), size.y.round()), lenses, ..whole }
        }
        None => whole,
    };
    svg::file(canvas, &name(lesson, context), context.lang, |figure| {
        draw(figure);
        figure.remove_buttons();
        figure.keep_free_handles(|_| false);
    })
}

/// Every recorded frame, with the columns of `ugoki trace`.
pub fn run_as_csv(context: &ViewContext) -> String {
    let history = context.history;
    let keys = context.values.readouts().map(|(quantity, _)| quantity.key.to_owned());
    let mut rows = vec![["frame".to_owned()].into_iter().chain(keys).collect()];
    for (number, frame) in (history.first..).zip(&history.frames) {
        let values = frame.values(context.lang);
        let fields = values.readouts().map(|(_, value)| value.to_csv_field());
        rows.push([number.to_string()].into_iter().chain(fields).collect());
    }
    csv::table(&rows)
}
