//! A plot drawn as a figure, because the window's plot widget cannot be exported.

use crate::{
    base::{
        math::{Rect, Vec2, scale::multiples, vec2},
        quantity::{Role, Span},
    },
    model::{
        figure::{Figure, Label, Style},
        lesson::{Plot, ViewContext},
    },
};

/// Draws the bands, the grid with its labels, and then each series.
pub fn draw(plot: &Plot, context: &ViewContext, figure: &mut Figure) {
    let area = figure.area();
    let frame = Rect { min: area.min + vec2(60.0, 26.0), max: area.max - vec2(26.0, 50.0) };
    let fraction = |(low, high): (f64, f64), value: f64| (value - low) / (high - low).max(1e-9);
    let to_canvas = |point: Vec2| {
        frame.point(fraction(plot.x.range, point.x), 1.0 - fraction(plot.y.range, point.y))
    };
    let vertical_at = |x: f64| [0.0, 1.0].map(|down| frame.point(fraction(plot.x.range, x), down));
    let label = |text: String, style, point, align| {
        Label::fixed(vec![Span::plain(text)], style, point, align).size(14.0).light()
    };
    let (mut pen, grid) = (figure.overlay(area), Style::role(Role::Grid).width(1.2));

    for band in &plot.bands {
        let shade = Rect::spanning(vertical_at(band.range.0)[0], vertical_at(band.range.1)[1]);
        pen.rect(shade, Style::role(band.role).wash(0.13));
        pen.label(
            label(band.name.clone(), Style::role(band.role), shade.point(0.5, 0.0), vec2(0.5, 1.2))
                .optional(),
        );
    }
    for x in multiples(plot.x.tick_step(7.0), plot.x.range.0, plot.x.range.1) {
        pen.path(vertical_at(x), grid);
        pen.label(label(plot.x.tick_label(x), Style::GUIDE, vertical_at(x)[1], vec2(0.5, -0.4)));
    }
    for y in multiples(plot.y.tick_step(4.0), plot.y.range.0, plot.y.range.1) {
        let ends = [plot.x.range.0, plot.x.range.1].map(|x| to_canvas(vec2(x, y)));
        pen.path(ends, grid);
        pen.label(label(
            plot.y.tick_label(y),
            Style::GUIDE,
            ends[0] - vec2(9.0, 0.0),
            vec2(1.0, 0.5),
        ));
    }
    pen.label(label(
        plot.x.title(context.values, context.lang),
        Style::GUIDE,
        frame.point(0.5, 1.0),
        vec2(0.5, -1.6),
    ));

    let mut pen = figure.overlay(frame.expanded(7.0));
    for series in &plot.series {
        let style = if series.ghost { Style::GUIDE } else { Style::of(series.quantity).width(2.6) };
        for line in &series.lines {
            pen.path(
                line.iter().copied().map(to_canvas),
                if series.dashed { style.dashed() } else { style },
            );
        }
        pen.dots(series.now.map(to_canvas), 5.5, style);
        pen.dots(
            series.now.filter(|_| series.dashed).map(to_canvas),
            3.2,
            Style::role(Role::Paper),
        );
    }
}
