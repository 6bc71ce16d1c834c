//! Draws findings over a program's picture, with the lessons' triangles, outlines and colours.

use crate::{
    base::{
        math::{Rect, Vec2, convex, vec2},
        quantity::{Rich, Role, Span},
        text::{Lang, number},
    },
    lessons::common::drawing,
    model::figure::{Figure, Framing, Label, Pen, RightTriangle, Style},
    studio::{
        trace::View,
        xray::{Finding, Selection, Shape, TEXT, Thing},
    },
};

const ACROSS: Style = Style::role(Role::X);
const DOWN: Style = Style::role(Role::Y);
const ANGLE: Style = Style::role(Role::Angle);
const REACH: Style = Style::role(Role::Reach).width(2.5);
const HIT: Style = Style::role(Role::Hit).width(3.0);
const TRAIL: Style = Style::role(Role::Hero);
const LABEL_SIZE: f64 = 16.0;
/// A step is drawn at least this long on the canvas, since a real one is a few pixels.
const STEP_SIZE: f64 = 90.0;
const INSET: Vec2 = vec2(250.0, 190.0);

/// What is drawn over one frame.
pub struct Overlay<'a> {
    /// The size of the program's window, which fills the canvas.
    pub window: Vec2,
    pub selection: Option<&'a Selection>,
    /// The thing that was tapped.
    pub thing: Option<&'a Thing>,
    /// Where that was before the code was changed.
    pub ghost: Option<&'a Thing>,
    pub lang: Lang,
}

fn equation(name: &str, value: f64) -> Rich {
    vec![Span::plain(format!("{name} = {}", number::show(value, 1)))]
}

impl Overlay<'_> {
    pub fn draw(&self, figure: &mut Figure) {
        let pen =
            &mut figure.stage(figure.area(), &Framing::new(Rect::at(Vec2::ZERO, self.window), 0.0));
        if let Some(ghost) = self.ghost {
            for point in ghost.trail.iter().rev().step_by(3) {
                pen.circle(
                    ghost.view.point(*point),
                    pen.world_length(3.0),
                    Style::INK.width(1.2).faded(0.7),
                );
            }
        }
        if let Some(thing) = self.thing {
            pen.dots(
                thing.trail.iter().rev().step_by(3).map(|point| thing.view.point(*point)),
                2.8,
                TRAIL,
            );
            pen.rounded(
                thing.bounds.expanded(pen.world_length(5.0)),
                6.0,
                TRAIL.width(2.0).dashed(),
            );
        }
        let Some(Selection { main, others }) = self.selection else { return };
        for (other, view) in others.iter().filter_map(|other| Some((other, other.view?))) {
            outline(pen, &other.shape, view, other.is_hit(), 0.75);
        }
        match main.view {
            Some(view) => self.whole(pen, main, view),
            None => self.inset(figure, main),
        }
    }

    /// A figure whose place is not known stands apart, at its own scale.
    fn inset(&self, figure: &mut Figure, finding: &Finding) {
        let whole = figure.area();
        let size = vec2(INSET.x.min(whole.width() - 16.0), INSET.y.min(whole.height() - 16.0));
        let mut card = Rect::at(whole.max - size - Vec2::splat(8.0), size);
        let pen = &mut figure.overlay(whole);
        pen.card(card, 10.0, Style::GUIDE);
        let title = vec![Span::plain(TEXT.text(self.lang, "inset"))];
        pen.label(
            Label::inside(title, Style::GUIDE, card.take_top(26.0).expanded(-4.0), 0.5).size(13.0),
        );
        let points = finding.own_points();
        let mut world =
            points.iter().fold(Rect::at(points[0], Vec2::ZERO), |all, point| all.including(*point));
        if let Shape::Circles { radii, .. } = finding.shape {
            world = world.expanded(radii[0].max(radii[1]));
        }
        let world =
            Rect::around(world.centre(), Vec2::splat(world.width().max(world.height()).max(1e-3)));
        self.whole(&mut figure.stage(card, &Framing::new(world, 34.0)), finding, View::PLAIN);
    }

    fn whole(&self, pen: &mut Pen, finding: &Finding, view: View) {
        outline(pen, &finding.shape, view, finding.is_hit(), 1.0);
        match finding.shape {
            Shape::Direction { from, to, result, is_in_degrees, .. } => {
                let (triangle, by) = (
                    RightTriangle::new(view.point(from), view.point(to)).ending_at_knob(),
                    to - from,
                );
                legs(pen, triangle, by);
                // Where the program measures with y upward, the figure agrees with its number.
                let (seen, given) = (
                    by.angle().to_degrees(),
                    if is_in_degrees { result } else { result.to_degrees() },
                );
                let shown = if (given + seen).abs() < 0.01 { given } else { seen };
                let text = vec![Span::plain(format!("{}°", number::show(shown, 1)))];
                let label = triangle.draw_angle(pen, by.angle(), text, ANGLE);
                pen.label(label.size(LABEL_SIZE));
            }
            Shape::Step { from, to, middle, .. } => {
                step(pen, view.point(middle), to - from, view.zoom, self.lang);
            }
            Shape::Circles { centres: [a, b], radii, .. } => {
                let triangle = RightTriangle::new(view.point(a), view.point(b));
                if (b - a).length() * view.zoom > pen.world_length(120.0) {
                    triangle.draw_legs(pen, ACROSS.width(2.0), DOWN.width(2.0));
                }
                pen.line(triangle.from, triangle.to, Style::INK.width(3.0));
                pen.label(
                    triangle
                        .slant_label(pen, equation("d", (b - a).length()), Style::INK)
                        .size(LABEL_SIZE),
                );
                let name = if radii[0] * radii[1] > 0.0 { "r1 + r2" } else { "r" };
                let (centre, other, radius) =
                    if radii[1] > 0.0 { (b, a, radii[1]) } else { (a, b, radii[0]) };
                let away = (centre - other).unit().unwrap_or(Vec2::DOWN);
                let rim = view.point(centre + away * radius);
                pen.label(
                    Label::near(equation(name, radii[0] + radii[1]), REACH, rim, away, 6.0)
                        .size(LABEL_SIZE),
                );
            }
            Shape::Boxes { boxes, reach, .. } => {
                reach_lines(pen, boxes, reach, view);
                for (along, style) in [(Vec2::RIGHT, ACROSS), (Vec2::DOWN, DOWN)] {
                    shadows(
                        pen,
                        boxes.map(|each| view.rect(each)),
                        (along, style),
                        view.zoom,
                        self.lang,
                    );
                }
            }
            Shape::Jump { ref path } => {
                let (start, now) = (view.point(path[0]), view.point(path[path.len() - 1]));
                let foot = vec2(now.x + pen.world_length(34.0), start.y);
                pen.line(start, foot, Style::GHOST);
                pen.arrow(foot, vec2(foot.x, now.y), DOWN);
                let text = equation(&TEXT.text(self.lang, "height"), (start.y - now.y) / view.zoom);
                pen.label(
                    pen.beside(text, DOWN, [foot, vec2(foot.x, now.y)], now).size(LABEL_SIZE),
                );
            }
            Shape::Scroll { offset, example, .. } => scroll(pen, offset, example, self.lang),
        }
    }
}

/// The bodies of a finding alone, with no numbers.
fn outline(pen: &mut Pen, shape: &Shape, view: View, is_hit: bool, opacity: f64) {
    let edge = if is_hit { HIT } else { REACH }.faded(opacity);
    let edge = if opacity < 1.0 { edge.width(1.8) } else { edge };
    match *shape {
        Shape::Circles { centres, radii, .. } => {
            let circles = [0, 1].map(|at| (view.point(centres[at]), radii[at] * view.zoom));
            for (centre, radius) in circles.into_iter().filter(|(_, radius)| *radius > 0.0) {
                pen.circle(centre, radius, edge.filled(0.12));
            }
            let [a, b] =
                circles.map(|(centre, radius)| convex::ellipse(centre, Vec2::splat(radius), 48));
            if is_hit
                && radii[0] * radii[1] > 0.0
                && (centres[1] - centres[0]).length() < radii[0] + radii[1]
            {
                pen.polygon(convex::intersection(&a, &b), drawing::OVERLAP.width(0.0));
            }
            pen.dots(circles.map(|(centre, _)| centre), 3.5, Style::INK.faded(opacity));
        }
        Shape::Boxes { boxes, .. } => {
            let [a, b] = boxes.map(|each| view.rect(each));
            if a.overlaps(b) {
                pen.rect(a.within(b), drawing::OVERLAP.width(0.0));
            }
            for rect in [a, b] {
                if rect.size() == Vec2::ZERO {
                    drawing::crosshair(pen, rect.min, edge);
                } else {
                    pen.rect(rect, edge.filled(0.1));
                }
            }
        }
        Shape::Direction { from, to, .. } => {
            let style = if opacity < 1.0 { Style::INK.width(1.5).faded(0.5) } else { Style::INK };
            RightTriangle::new(view.point(from), view.point(to))
                .ending_at_knob()
                .draw_slant(pen, style);
        }
        Shape::Jump { ref path } => {
            pen.dots(path.iter().map(|point| view.point(*point)), 3.0, DOWN.faded(opacity));
        }
        Shape::Step { .. } | Shape::Scroll { .. } => {}
    }
}

/// The two legs with their lengths, which are those of `by` however large they are drawn.
fn legs(pen: &mut Pen, triangle: RightTriangle, by: Vec2) {
    triangle.draw_legs(pen, ACROSS, DOWN);
    let is_slanted = by.x != 0.0 && by.y != 0.0;
    if by.x != 0.0 {
        pen.label(triangle.across_label(pen, equation("dx", by.x), ACROSS).size(LABEL_SIZE));
    }
    if by.y != 0.0 {
        pen.label(triangle.down_label(pen, equation("dy", by.y), DOWN).size(LABEL_SIZE));
    }
    if is_slanted {
        let length = vec![Span::plain(number::show(by.length(), 1))];
        pen.label(triangle.slant_label(pen, length, Style::INK).size(LABEL_SIZE).optional());
    }
}

fn step(pen: &mut Pen, from: Vec2, by: Vec2, zoom: f64, lang: Lang) {
    let wanted = pen.world_length(STEP_SIZE) / (by.length() * zoom).max(1e-9);
    let times = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0]
        .into_iter()
        .find(|times| *times >= 0.7 * wanted)
        .unwrap_or(200.0);
    let triangle = RightTriangle::new(from, from + by * (zoom * times));
    legs(pen, triangle, by);
    if by.x != 0.0 && by.y != 0.0 {
        triangle.draw_slant(pen, Style::INK);
    }
    if times > 1.0 {
        let text =
            vec![Span::plain(TEXT.format(lang, "enlarged", &[("times", &times.to_string())]))];
        pen.label(Label::near(text, Style::INK, triangle.to, by, 8.0).size(13.0).light());
    }
}

/// Each reach of a test by `abs`, from the point that it is measured from.
fn reach_lines(pen: &mut Pen, boxes: [Rect; 2], reach: [Option<f64>; 2], view: View) {
    for (along, reach) in [Vec2::RIGHT, Vec2::DOWN].into_iter().zip(reach) {
        let around = boxes.iter().find(|rect| rect.size().dot(along) > 0.0);
        let Some((around, reach)) = around.zip(reach) else { continue };
        let [from, to] = [0.0, reach].map(|length| view.point(around.centre() + along * length));
        pen.line(from, to, REACH);
        pen.dots([from], 3.5, Style::INK);
        let text = vec![Span::plain(number::show(reach, 1))];
        pen.label(Label::near(text, REACH, to, along, 6.0).size(LABEL_SIZE).optional());
    }
}

/// Each box's shadow along one axis, beside the two, with the gap or the overlap between them.
fn shadows(pen: &mut Pen, boxes: [Rect; 2], (along, style): (Vec2, Style), zoom: f64, lang: Lang) {
    let (away, unit, sight) = (vec2(along.y, along.x), pen.world_length(1.0), pen.camera.visible());
    // Beside a long wall they stay near the smaller box.
    let is_wall = |rect: &Rect| rect.size().dot(away) > 160.0 * unit;
    let near = boxes.into_iter().filter(|rect| !is_wall(rect)).reduce(Rect::union);
    let both = near.unwrap_or(boxes[0]);
    // They go above and to the left as in the lesson, unless there is no room there.
    let has_room = both.min.dot(away) - sight.min.dot(away) > 64.0 * unit;
    let (edge, out) = if has_room {
        (both.min.dot(away), -1.0)
    } else {
        (both.max.dot(away).min(sight.max.dot(away) - 64.0 * unit), 1.0)
    };
    let point = |place: f64, lane: f64| along * place + away * (edge + out * lane * unit);
    for (rect, lane, fill) in [(boxes[0], 14.0, 1.0), (boxes[1], 25.0, 0.2)] {
        let [start, end] = [rect.min, rect.max].map(|corner| corner.dot(along));
        for place in [start, end] {
            pen.line(
                point(place, lane),
                along * place + away * rect.centre().dot(away),
                style.width(1.0).faded(0.45),
            );
        }
        let bar = Rect::spanning(
            point(start, lane - 3.5),
            point(end.max(start + 2.0 * unit), lane + 3.5),
        );
        pen.rounded(bar, 3.0, style.width(1.5).filled(fill));
    }
    let low = boxes[0].min.dot(along).max(boxes[1].min.dot(along));
    let high = boxes[0].max.dot(along).min(boxes[1].max.dot(along));
    let has_point = boxes.iter().any(|rect| rect.size().dot(along) == 0.0);
    let surrounds = |rect: &Rect| rect.min.dot(along) < low && low < rect.max.dot(along);
    let id = if low > high {
        if has_point { "outside" } else { "apart" }
    } else if low < high {
        "overlap"
    } else if boxes.iter().any(surrounds) {
        "inside"
    } else {
        "touching"
    };
    let (axis, size) =
        (if along == Vec2::RIGHT { "x" } else { "y" }, number::show((high - low).abs() / zoom, 1));
    let text = vec![Span::plain(TEXT.format(lang, id, &[("axis", axis), ("size", &size)]))];
    pen.label(
        Label::near(
            text,
            style,
            sight.nearest(point(f64::midpoint(low, high), 29.0)),
            away * out,
            4.0,
        )
        .size(15.0),
    );
}

/// The two addresses of one thing, and of the screen's corner.
fn scroll(pen: &mut Pen, offset: Vec2, example: Vec2, lang: Lang) {
    drawing::crosshair(pen, example, Style::INK.width(2.0));
    for (along, style) in [(Vec2::RIGHT, ACROSS), (Vec2::DOWN, DOWN)] {
        let [offset, screen] = [offset, example].map(|point| point.dot(along));
        if offset != 0.0 || along == Vec2::RIGHT {
            let start = example - along * screen;
            pen.arrow(start, example, style);
            let [world, offset, screen] =
                [screen + offset, offset, screen].map(|each| number::show(each, 0));
            let offset = if offset.starts_with('−') { format!("({offset})") } else { offset };
            let text = TEXT.format(
                lang,
                "addresses",
                &[("world", &world), ("offset", &offset), ("screen", &screen)],
            );
            let label = pen.beside(
                vec![Span::plain(text)],
                style,
                [start, example],
                example + vec2(-1.0, 1.0),
            );
            pen.label(label.size(LABEL_SIZE));
        }
    }
}
