//! The lesson's plot, drawn with egui_plot.

use super::ShownFrame;
use crate::{
    base::{
        math::{Vec2, scale},
        quantity::{Face, Unit},
    },
    model::lesson::{Axis, Plot, Series},
    ui::{
        action::LessonAction,
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{
                Button, Icon, Row, Text, TextStyle, card_heading, describe, paint_card, region,
            },
        },
    },
};
use egui::{Align2, Color32, CursorIcon, Pos2, Rect, Role, Sense, Stroke, Ui, pos2, vec2};
use egui_plot::{
    AxisHints, GridMark, Line, LineStyle, PlotBounds, PlotPoint, PlotTransform, PlotUi, Points,
    Polygon, VLine,
};

/// A plot that is taller than this only looks stretched.
const MAX_HEIGHT: f32 = 300.0;

pub fn plot(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut UiContext,
    shown: ShownFrame,
    actions: &mut Vec<LessonAction>,
) {
    paint_card(ui, rect, cx.palette);
    let names = shown.session.lesson.info.plots;
    let plot = shown.context.plot(names[shown.session.plot]);
    let title = |name: &str| shown.text(&format!("plot-{name}"));
    let inner = rect.shrink2(vec2(14.0, 8.0));
    let (header, rest) = inner.split_top_bottom_at_y(inner.top() + 28.0);
    let mut beside_title = Row { rest: header, gap: 10.0 };
    if let [only] = names {
        beside_title.left(card_heading(ui, cx, &title(only), header).width());
    } else {
        beside_title.gap = 5.0;
        for (index, name) in names.iter().enumerate() {
            let tab = Button::new(title(name)).small().selected(index == shown.session.plot);
            let rect = beside_title.left(tab.width(ui));
            if tab.put(ui, ("plot", index), rect, cx.palette).clicked() {
                actions.push(LessonAction::ShowPlot(index));
            }
        }
    }

    let spans = plot.legend(shown.context.values);
    let style = TextStyle::prose(14, 20);
    // The legend's position depends on its number of spans, not on their width, so that it does not
    // jump as its numbers change.
    let fits_beside = names.len() == 1 && spans.len() <= 2 && beside_title.rest.width() > 150.0;
    let area = if fits_beside { beside_title.rest.with_min_y(header.top() + 4.0) } else { rest };
    let legend = Text::new(ui, cx, &spans, style, area.width());
    legend.put(
        ui,
        cx,
        ui.scope_id().with("legend"),
        area.min + vec2(0.0, if fits_beside { 0.0 } else { 2.0 }),
        cx.palette.guide,
    );
    let chart = rest.with_min_y(rest.top() + if fits_beside { 2.0 } else { legend.height() + 4.0 });
    let chart =
        Rect::from_center_size(chart.center(), chart.size().min(vec2(f32::INFINITY, MAX_HEIGHT)));
    let name = || title(names[shown.session.plot]).into_owned();
    describe(ui, ui.scope_id().with("plot name"), chart, Role::Figure, name);
    if !ui.is_rect_visible(chart) {
        return;
    }
    let (response, transform) = draw_plot(
        &mut region(ui, "chart", chart.with_max_y(chart.bottom() - 10.0)),
        &plot,
        false,
        cx,
    );

    let is_timed = plot.x.unit == Unit::Frames;
    let x_name = plot.x.title(shown.context.values, shown.context.lang);
    let under = pos2(transform.frame().center().x, chart.bottom() + 5.0);
    ui.painter().text(
        under,
        Align2::CENTER_BOTTOM,
        x_name,
        font(Face::Regular, 13.0),
        cx.palette.guide,
    );
    label_bands(ui, &plot, &transform, cx);
    let note_at = transform.frame().lerp_inside(vec2(0.55, 0.72));
    if plot.series.iter().any(|series| series.is_masked) {
        empty_note(ui, note_at, "veiled-caption", cx);
    } else if plot.is_waiting(shown.context.cursor) {
        empty_note(ui, note_at, "plot-empty", cx);
    }

    let pointer =
        ui.pointer_interact_pos().filter(|_| response.contains_pointer() || response.dragged());
    if let Some(series) = pointer.and_then(|pointer| series_at(&plot, &transform, pointer)) {
        cx.highlight.point(ui, series.quantity.link);
    }
    if is_timed && let Some(pointer) = pointer {
        ui.set_cursor_icon(CursorIcon::ResizeHorizontal);
        if response.dragged() {
            let frame =
                transform.value_from_position(pointer).x.clamp(plot.x.range.0, plot.x.range.1);
            actions.push(LessonAction::Seek(frame.round() as u32));
        }
    }
}

/// Shows a button that opens the plot, for a step that does not need the plot yet.
pub fn folded_plot(
    ui: &mut Ui,
    cx: &UiContext,
    shown: ShownFrame,
    actions: &mut Vec<LessonAction>,
) {
    let button = Button::new(cx.lang.text("show-plot")).icon(Icon::Down).small().quiet();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 40.0));
    if button.put(ui, "show plot", rect, cx.palette).clicked() {
        actions.push(LessonAction::ShowPlot(shown.session.plot));
    }
}

/// Says why the plot is empty. The note has a background, so that no line runs through it.
fn empty_note(ui: &Ui, at: Pos2, message: &str, cx: &UiContext) {
    let (painter, words) = (ui.painter(), cx.lang.text(message).into_owned());
    let words = painter.layout_no_wrap(words, font(Face::Regular, 13.0), cx.palette.guide);
    let rect = Rect::from_center_size(at, words.size());
    painter.rect_filled(rect.expand2(vec2(5.0, 1.0)), 4.0, cx.palette.paper);
    painter.galley(rect.min, words, cx.palette.guide);
}

fn ticks(axis: &Axis, max_ticks: f64) -> impl Fn(egui_plot::GridInput) -> Vec<GridMark> + use<> {
    let ((low, high), step) = (axis.range, axis.tick_step(max_ticks));
    move |_| {
        scale::multiples(step, low, high).map(|value| GridMark { value, step_size: step }).collect()
    }
}

/// Fills `ui` with the axes and the lines.
pub fn draw_plot(
    ui: &mut Ui,
    plot: &Plot,
    is_y_down: bool,
    cx: &UiContext,
) -> (egui::Response, PlotTransform) {
    let palette = cx.palette;
    let size = ui.max_rect().size();
    let hints = |hints: AxisHints<'static>, axis: &Axis| {
        let axis = axis.clone();
        let hints =
            hints.formatter(move |mark, _| axis.tick_label(mark.value)).label_spacing(4.0..=5.0);
        hints.tick_label_color(palette.guide).tick_label_font(font(Face::Regular, 12.5))
    };
    let pad = |(low, high): (f64, f64), fraction: f64| {
        (low - (high - low) * fraction - 1e-9, high + (high - low) * fraction + 1e-9)
    };
    let ((left, right), (bottom, top)) = (pad(plot.x.range, 0.06), pad(plot.y.range, 0.1));
    // This is the distance on the y axis that one point of the screen stands for.
    let y_per_point = (top - bottom) / f64::from(size.y);
    let output = egui_plot::Plot::new("plot")
        .width(size.x)
        .height(size.y)
        .min_size(vec2(40.0, 40.0))
        .sense(Sense::CLICK | Sense::DRAG)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .invert_y(is_y_down)
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .grid_color(palette.border)
        .grid_spacing(4.0..=5.0)
        .x_grid_spacer(ticks(&plot.x, f64::from(size.x) / 62.0))
        .y_grid_spacer(ticks(&plot.y, (f64::from(size.y) / 34.0).clamp(2.5, 5.0)))
        .custom_x_axes(vec![hints(AxisHints::new_x(), &plot.x)])
        .custom_y_axes(vec![hints(AxisHints::new_y(), &plot.y).min_thickness(42.0)])
        .show(ui, |chart| {
            chart.set_plot_bounds(PlotBounds::from_min_max([left, bottom], [right, top]));
            for band in &plot.bands {
                let (from, to) = band.range;
                let shade =
                    Polygon::new("", vec![[from, bottom], [to, bottom], [to, top], [from, top]]);
                let fill = palette.role(band.role).gamma_multiply(0.13);
                // With no colour at all, egui_plot would choose one for the edge.
                chart.polygon(
                    shade.fill_color(fill).stroke(Stroke::new(0.0, fill)).allow_hover(false),
                );
            }
            if let Some(now) = plot.series.iter().find_map(Series::marker) {
                chart.vline(
                    VLine::new("", now.x)
                        .stroke(Stroke::new(1.2, palette.guide))
                        .allow_hover(false),
                );
            }
            for series in &plot.series {
                draw_series(chart, series, y_per_point, cx);
            }
        });
    (output.response, output.transform)
}

fn draw_series(chart: &mut PlotUi, series: &Series, y_per_point: f64, cx: &UiContext) {
    let role = series.quantity.role;
    let color =
        if series.ghost { cx.palette.guide.gamma_multiply(0.75) } else { cx.palette.role(role) };
    let line = |points: Vec<[f64; 2]>, width: f32, color: Color32| {
        // egui_plot must not merge the points into a band: they are already thinned, and would make
        // a blot.
        Line::new("", points).stroke(Stroke::new(width, color)).allow_hover(false).allow_band(false)
    };
    for points in series.lines.iter().map(|points| thinned(points, y_per_point)) {
        if !series.ghost && cx.highlight.is_on(Some(series.quantity.link)) {
            chart.line(line(points.clone(), 11.0, cx.palette.glow(role).gamma_multiply(1.4)));
        }
        let style =
            if series.dashed { LineStyle::Dashed { length: 7.0 } } else { LineStyle::Solid };
        chart.line(line(points, if series.ghost { 1.8 } else { 2.6 }, color).style(style));
    }
    if let Some(now) = series.marker() {
        let marker = |radius: f32, color: Color32| {
            Points::new("", vec![[now.x, now.y]]).radius(radius).color(color).allow_hover(false)
        };
        chart.points(marker(5.5, color));
        if series.dashed {
            chart.points(marker(3.2, cx.palette.paper));
        }
    }
}

/// Returns `points` without those that would not visibly bend the line.
fn thinned(points: &[Vec2], y_per_point: f64) -> Vec<[f64; 2]> {
    const TOLERANCE: f64 = 0.25;
    let Some((first, rest)) = points.split_first() else { return Vec::new() };
    let mut kept = vec![[first.x, first.y]];
    let (mut start, mut last) = (*first, *first);
    // A line from `start` with a slope in this range passes close to every point skipped so far.
    let (mut min_slope, mut max_slope) = (f64::NEG_INFINITY, f64::INFINITY);
    for point in rest {
        let slope = (point.y - start.y) / (point.x - start.x);
        if !(min_slope..=max_slope).contains(&slope) {
            kept.push([last.x, last.y]);
            (start, min_slope, max_slope) = (last, f64::NEG_INFINITY, f64::INFINITY);
        }
        let (rise, run) = (point.y - start.y, point.x - start.x);
        min_slope = min_slope.max((rise - TOLERANCE * y_per_point) / run);
        max_slope = max_slope.min((rise + TOLERANCE * y_per_point) / run);
        last = *point;
    }
    kept.push([last.x, last.y]);
    kept
}

/// Writes each band's name on it if there is room, so that colour is not the only cue.
fn label_bands(ui: &Ui, plot: &Plot, transform: &PlotTransform, cx: &UiContext) {
    for band in &plot.bands {
        let (left, right) = (
            transform.position_from_point_x(band.range.0),
            transform.position_from_point_x(band.range.1),
        );
        if right - left < 14.0 {
            continue;
        }
        let name = ui.painter().layout_no_wrap(
            band.name.clone(),
            font(Face::Bold, 12.5),
            cx.palette.role(band.role),
        );
        if name.size().x < right - left {
            let corner = pos2((left + right - name.size().x) / 2.0, transform.frame().top() - 1.0);
            ui.painter().galley(corner, name, Color32::PLACEHOLDER);
        }
    }
}

/// Returns the nearest series that is close to the pointer, ignoring ghosts.
fn series_at<'a>(plot: &'a Plot, transform: &PlotTransform, pointer: Pos2) -> Option<&'a Series> {
    let to_vec2 = |point: Pos2| Vec2 { x: point.x.into(), y: point.y.into() };
    let on_screen =
        |point: &Vec2| to_vec2(transform.position_from_point(&PlotPoint::new(point.x, point.y)));
    let distance = |series: &Series| {
        let segments = series.lines.iter().flat_map(|line| line.array_windows());
        let to_line =
            segments.map(|[a, b]| to_vec2(pointer).distance_to_segment(on_screen(a), on_screen(b)));
        let to_dot = series.marker().map(|now| (on_screen(&now) - to_vec2(pointer)).length());
        to_line.chain(to_dot).fold(f64::INFINITY, f64::min)
    };
    let near =
        plot.series.iter().filter(|series| !series.ghost).map(|series| (series, distance(series)));
    near.filter(|(_, distance)| *distance < 12.0)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(series, _)| series)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_every_corner_and_nothing_on_a_straight_stretch() {
        let heights = [0.0, 10.0, 20.0, 30.0, 20.0, 30.0, 20.0, 20.0, 20.0];
        let points: Vec<_> = (0..).zip(heights).map(|(x, y)| Vec2 { x: f64::from(x), y }).collect();
        let corners = [[0.0, 0.0], [3.0, 30.0], [4.0, 20.0], [5.0, 30.0], [6.0, 20.0], [8.0, 20.0]];
        assert_eq!(thinned(&points, 1.0), corners);
    }
}
