//! Draws the moving box, the wall, and the times at which the two overlap on each axis.

use super::*;
use crate::{
    lessons::common::drawing,
    model::{
        figure::{Bind, Figure, Knob, Label, Pen, Style},
        lesson::View,
    },
};

const DOCK_HEIGHT: f64 = 92.0;
const STROBE_FRAMES: u32 = 8;

pub fn draw(view: &View<Sweep>, figure: &mut Figure) {
    let (state, params, mut area) = (view.state, view.params, figure.area());
    let dock = (view.shows(TIMES) && !figure.is_thumbnail()).then(|| area.take_bottom(DOCK_HEIGHT));
    let (at, velocity, wall, grown) =
        (state.at, params.point(VELOCITY), wall(params), grown(params));
    let (body, tip, (hit, t)) =
        (|at| Rect::at(at, size(params)), at + velocity, code::sweep(at, params));
    let pen = &mut drawing::plane(figure, area, [at, tip, wall.min, wall.max]);

    if view.shows(TIMES) {
        let visible = pen.camera.visible();
        pen.rect(
            Rect::spanning(vec2(grown.min.x, visible.min.y), vec2(grown.max.x, visible.max.y)),
            Style::of(X_IN).wash(0.09),
        );
        pen.rect(
            Rect::spanning(vec2(visible.min.x, grown.min.y), vec2(visible.max.x, grown.max.y)),
            Style::of(Y_IN).wash(0.07),
        );
    }
    if view.shows(GROWN) {
        pen.rect(grown, Style::of(THICKNESS).width(2.0).dashed().filled(0.14));
    }
    pen.rect(wall, Style::role(Role::Enemy).wash(0.5));
    pen.rect(wall, Style::INK.width(2.5));
    if view.shows(STROBE) {
        strobe(view, pen);
    }
    pen.rect(body(at), Style::role(Role::Hero).wash(0.6));
    pen.rect(body(at), Style::INK.width(2.5));
    if let Some((pinned, pinned_params)) = view.pinned() {
        pen.rect(Rect::at(pinned.at, size(pinned_params)), Style::GHOST);
        drawing::pinned_label(view, pen, Rect::at(pinned.at, size(pinned_params)), &["x"]);
    }
    if velocity != Vec2::ZERO {
        pen.arrow(at, tip, Style::INK.linked(VX.quantity).width(2.5));
    }
    if view.shows(CHECKS) && params.choice(METHOD) != Method::Swept {
        for position in state.checks(params) {
            let is_caught = rule::inside(position, grown) && !view.masks(NAIVE_HIT);
            let style = if is_caught { Style::of(NAIVE_HIT) } else { Style::of(PIECES.quantity) };
            pen.rect(body(position), style.width(2.0).dashed());
            pen.dots([position], 4.5, style.wash(1.0));
            if is_caught {
                pen.rect(body(position).within(wall), drawing::OVERLAP);
                break;
            }
        }
    }
    if view.shows(TIMES) && !view.masks(T) {
        // These dots mark the ends of the time bars on the velocity arrow.
        for (span, quantity) in state.crossings(params).into_iter().zip([X_IN, Y_IN]) {
            let times = span
                .into_iter()
                .flat_map(<[f64; 2]>::from)
                .filter(|time| (0.0..=1.0).contains(time));
            pen.dots(times.map(|time| at + velocity * time), 5.0, Style::of(quantity).wash(1.0));
        }
    }
    if view.shows(CONTACT) && hit && !view.masks(T) {
        let stop = rule::advanced(at, velocity, t, grown);
        pen.line(at, stop, Style::of(T).width(5.0));
        pen.rect(body(stop), Style::of(T).width(2.5).filled(0.2));
        drawing::value_label(view, pen, T, body(stop).point(0.0, 1.0), vec2(-1.0, 1.0), 8.0);
    }
    if view.shows(GROWN) && !view.shows(TIMES) {
        let text = view.fill("[w] + [bw] = [=thickness]");
        pen.label(
            Label::near(text, Style::of(THICKNESS), grown.point(0.5, 0.0), Vec2::UP, 8.0)
                .size(16.0),
        );
    }
    pen.handle("velocity", tip, Bind::measured_from(at, VELOCITY));
    pen.handle("mover", at, Bind::point(MOVER)).knob(Knob::Small).with_body(body(at));
    pen.handle("wall", wall.min, Bind::point(CORNER)).knob(Knob::Small).with_body(wall);
    if let Some(dock) = dock {
        // The badge is the swept test's verdict, which another method may not share.
        if params.choice(METHOD) == Method::Swept {
            drawing::hit_badge(view, figure, area, 0.0, hit);
        }
        bars(view, &mut drawing::dock(figure, dock), dock);
    }
}

/// Draws the box in recent and coming frames, numbered, as the chosen method plays them.
fn strobe(view: &View<Sweep>, pen: &mut Pen) {
    let past = view.recent(STROBE_FRAMES).map(|(frame, state, _)| (frame, state.at));
    let mut positions: Vec<_> = past.filter(|(_, at)| *at != view.state.at).collect();
    let mut state = view.state.clone();
    for ahead in 1..=STROBE_FRAMES {
        let next = state.next(view.params);
        if next == state {
            break;
        }
        positions.push((view.frame + ahead, next.at));
        state = next;
    }
    let visible = pen.camera.visible();
    for (frame, at) in positions.into_iter().filter(|(_, at)| visible.contains(*at)) {
        let body = Rect::at(at, size(view.params));
        pen.rect(body, Style::role(Role::Hero).wash(0.25));
        pen.rect(body, Style::GUIDE);
        pen.dots([at], 2.5, Style::GUIDE.wash(1.0));
        let text = view.fill(&frame.to_string());
        pen.label(
            Label::near(text, Style::GUIDE, body.point(0.5, 1.0), Vec2::DOWN, 5.0)
                .small()
                .optional(),
        );
    }
}

/// Draws one frame of time from left to right, with a bar for when each axis overlaps.
fn bars(view: &View<Sweep>, pen: &mut Pen, dock: Rect) {
    let (start, end) = (dock.min.x + 48.0, dock.max.x - 32.0);
    let point_at = |time: f64, down: f64| {
        vec2(start + (end - start) * time.clamp(0.0, 1.0), dock.min.y + down)
    };
    let (spans, is_shown) = (view.state.spans(view.params), !view.masks(T));
    pen.reserve(dock);
    for (time, text) in [(0.0, "t = 0"), (0.5, "0.5"), (1.0, "1")] {
        pen.line(point_at(time, 8.0), point_at(time, 66.0), Style::GUIDE.faded(0.6));
        pen.label(
            Label::fixed(view.fill(text), Style::GUIDE, point_at(time, 78.0), vec2(0.5, 0.5))
                .small(),
        );
    }
    for ((enter, leave), (name, quantity, down)) in
        spans.into_iter().zip([("x", X_IN, 22.0), ("y", Y_IN, 50.0)])
    {
        let style = Style::of(quantity);
        pen.line(point_at(0.0, down), point_at(1.0, down), Style::GUIDE);
        pen.label(
            Label::fixed(
                view.fill(name),
                style,
                point_at(0.0, down) + Vec2::LEFT * 22.0,
                vec2(0.5, 0.5),
            )
            .size(16.0),
        );
        if is_shown && enter.max(0.0) < leave.min(1.0) {
            pen.rounded(
                Rect::spanning(point_at(enter, down - 8.0), point_at(leave, down + 8.0)),
                3.0,
                style.width(2.0).filled(0.6),
            );
        }
    }
    if let Some((enter, leave)) = rule::shared(spans).filter(|_| is_shown) {
        pen.rect(Rect::spanning(point_at(enter, 8.0), point_at(leave, 64.0)), drawing::OVERLAP);
        pen.line(point_at(enter, 5.0), point_at(enter, 67.0), Style::of(T).width(4.0));
    }
}
