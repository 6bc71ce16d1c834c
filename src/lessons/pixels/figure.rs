//! Draws the two pictures pixel by pixel, with their boxes and the pixels that they share.

use super::*;
use crate::{
    lessons::common::{drawing, quantities},
    model::{
        figure::{Bind, Figure, Framing, Knob, Pen, Style},
        lesson::View,
    },
};

const STAGE: Rect = Rect::new(0.0, 0.0, 40.0, 28.0);
/// Alphas are drawn in this many shades, so that a picture is a few marks and not thousands.
const SHADES: usize = 16;

fn cell(pixel: Vec2) -> Rect {
    Rect::at(pixel, Vec2::splat(1.0))
}

fn paint(pen: &mut Pen, pixels: impl IntoIterator<Item = Vec2>, role: Role, opacity: f64) {
    pen.blocks(pixels.into_iter().map(cell), Style::role(role).faded(opacity));
}

fn pictures(view: &View<Pixels>, pen: &mut Pen) {
    let (state, params) = (view.state, view.params);
    for (which, role) in [(1, Role::Enemy), (0, Role::Hero)] {
        let mut shades = vec![Vec::new(); SHADES];
        for pixel in rule::pixels(state.boxes(params)[which]) {
            let alpha = state.alphas(pixel, params)[which];
            if view.shows(MASK) {
                shades[SHADES - 1].extend((alpha >= params[THRESHOLD]).then_some(pixel));
            } else if alpha > 0.0 {
                shades[alpha as usize * SHADES / 256].push(pixel);
            }
        }
        for (shade, pixels) in
            shades.into_iter().enumerate().filter(|(_, pixels)| !pixels.is_empty())
        {
            // The pictures are never quite opaque, so that each shows through the other.
            paint(pen, pixels, role, 0.1 + 0.05 * shade as f64);
        }
    }
}

fn marked_pixel(view: &View<Pixels>, pen: &mut Pen) {
    let (spot, boxes) = (cell(probe(view.params)), view.state.boxes(view.params));
    let reach = pen.world_length(15.0).max(1.3);
    pen.rect(spot, Style::INK.width(2.0));
    pen.circle(spot.centre(), reach, Style::INK.width(1.5));
    let gap = reach * pen.camera.zoom + 6.0;
    drawing::value_label(view, pen, ALPHA1, spot.centre(), vec2(1.0, -1.0), gap);
    if view.shows(SHARED_PIXELS) || boxes[1].contains(spot.centre()) {
        drawing::value_label(view, pen, ALPHA2, spot.centre(), vec2(-1.0, 1.0), gap);
    }
    let ring = Knob::Ring(reach * pen.camera.zoom + 2.0);
    pen.handle("probe", spot.centre(), Bind::measured_from(Vec2::splat(0.5), PROBE)).knob(ring);
}

pub fn draw(view: &View<Pixels>, figure: &mut Figure) {
    let (state, params, area) = (view.state, view.params, figure.area());
    let (boxes, method, shared) =
        (state.boxes(params), params.choice(METHOD), state.shared(params));
    let (hit, is_thumbnail) = (state.hit(&shared, params), figure.is_thumbnail());
    let is_probed = view.shows(PROBE_MARK) || params.code.is_some();
    let kept = boxes
        .into_iter()
        .flat_map(|rect| [rect.min, rect.max])
        .chain(is_probed.then(|| probe(params)));
    let framing = if is_thumbnail {
        Framing::new(Rect::new(3.0, 0.0, 32.0, 27.0), 4.0)
    } else {
        Framing::new(STAGE, 30.0).keeping(kept)
    };
    let pen = &mut figure.stage(area, &framing);

    pictures(view, pen);
    if let Some(searched) =
        state.searched(params).filter(|_| view.shows(TESTED_AREA) && !view.hides(TESTED))
    {
        pen.rect(searched, Style::of(TESTED).width(2.5).filled(0.16));
        drawing::value_label(view, pen, TESTED, searched.point(0.0, 1.0), vec2(-1.0, 1.0), 8.0);
    }
    if (view.shows(SHARED_PIXELS) || params.code.is_some()) && !view.masks(SHARED) {
        paint(pen, shared, Role::Hit, 0.9);
    }
    if pen.camera.zoom >= 4.0 {
        let visible = pen.camera.visible();
        pen.lattice(
            Rect::spanning(floored(visible.min), visible.max),
            1.0,
            Style::GUIDE.width(1.0).faded(0.2),
        );
    }
    if !is_thumbnail {
        pen.axes();
    }

    let outline =
        |own| if method == own { drawing::hit_outline(view, hit) } else { Style::GUIDE.dashed() };
    let has_boxes = view.shows(BOXES) || method == Method::Box;
    if has_boxes {
        for rect in boxes {
            pen.rect(rect, outline(Method::Box));
        }
    }
    if view.shows(SMALL) || method == Method::Small {
        let style = if method == Method::Small {
            outline(Method::Small)
        } else {
            Style::of(INSET.quantity).width(1.5).dashed()
        };
        for rect in state.small_boxes(params) {
            pen.rect(rect, style);
        }
    }
    if method == Method::Small {
        let ends = [boxes[0], state.small_boxes(params)[0]].map(|rect| rect.point(0.5, 1.0));
        pen.line(ends[0], ends[1], Style::of(INSET.quantity));
        drawing::value_label(view, pen, INSET.quantity, ends[0], Vec2::DOWN, 8.0);
    }
    if let Some(overlap) =
        state.overlap(params).filter(|_| method != Method::Pixels && !view.masks(quantities::HIT))
    {
        pen.rect(overlap, drawing::OVERLAP);
    }
    if let Some((pinned, pinned_params)) = view.pinned() {
        pen.rect(pinned.boxes(pinned_params)[0], Style::GHOST);
        drawing::pinned_label(view, pen, pinned.boxes(pinned_params)[0], &[SHARED.key]);
    }

    for (name, point, rect, knob) in
        [("second", SECOND, boxes[1], Knob::Small), ("first", FIRST, boxes[0], Knob::Large)]
    {
        // With no box, a knob at its corner would float.
        let (at, knob) = if has_boxes { (rect.min, knob) } else { (rect.centre(), Knob::Hidden) };
        pen.handle(name, at, Bind::measured_from(at - rect.min, point)).knob(knob).with_body(rect);
    }
    if is_probed {
        marked_pixel(view, pen);
    }
    drawing::hit_badge(view, figure, area, 0.0, hit);
}
