//! Label placement. Labels never overlap each other or leave their area; where they can, they also
//! keep off lines and characters. Diagram text goes first, then free labels in the order drawn,
//! then optional ones.

use super::{
    Font, Item, Label, Primitive, Style, drawing_builder::DrawingBuilder, label::Placement,
};
use crate::base::{
    math::{Rect, Vec2, convex, vec2},
    quantity::Role,
};
use std::f64::consts::FRAC_PI_4;

const LINE_HEIGHT: f64 = 1.22;

/// Places labels one at a time, around what is already drawn.
pub(super) struct Placer {
    /// Line segments, each with its bounding box, which rules most of them out quickly.
    segments: Vec<(Rect, [Vec2; 2])>,
    /// The centre and radius of each circle's outline.
    rings: Vec<(Vec2, f64)>,
    /// The areas of characters and knobs.
    solids: Vec<Rect>,
    reserved: Vec<Rect>,
    /// Blocks, axes, dots and faint lines: a label may lie on them, with a halo.
    busy: Vec<Rect>,
    placed: Vec<Rect>,
    #[cfg(test)]
    pub unplaced: Vec<String>,
}

/// A piece of a label in one colour: its text, its style and its width.
type Run = (String, Style, f64);

impl Placer {
    pub fn new(backdrop: &[Item], items: &[Item], solids: Vec<Rect>, reserved: Vec<Rect>) -> Self {
        let mut busy = Vec::with_capacity(256);
        for item in backdrop.iter().filter(|item| item.role != Role::Grid) {
            item.primitive.for_each_segment(|a, b| busy.push(Rect::spanning(a, b)));
        }

        let (mut segments, mut rings) = (Vec::with_capacity(256), Vec::new());
        for item in items {
            match item.primitive {
                Primitive::Blocks(_) => busy.push(item.clip),
                Primitive::Disc { centre, radius } if radius < 6.0 => {
                    busy.push(Rect::around(centre, Vec2::splat(2.0 * radius)));
                }
                Primitive::Ring { centre, radius, .. } if item.opacity <= 0.5 => {
                    busy.extend(
                        convex::sides(&convex::ellipse(centre, Vec2::splat(radius), 16))
                            .map(|(a, b)| Rect::spanning(a, b)),
                    );
                }
                _ if item.opacity <= 0.5 => {
                    item.primitive.for_each_segment(|a, b| busy.push(Rect::spanning(a, b)));
                }
                Primitive::Ring { centre, radius, .. } => rings.push((centre, radius)),
                _ => item
                    .primitive
                    .for_each_segment(|a, b| segments.push((Rect::spanning(a, b), [a, b]))),
            }
        }
        Self {
            segments,
            rings,
            solids,
            reserved,
            busy,
            placed: Vec::with_capacity(48),
            #[cfg(test)]
            unplaced: Vec::new(),
        }
    }

    pub fn place_all(
        &mut self,
        mut labels: Vec<Label>,
        smallest_text: f64,
        measure: &mut dyn FnMut(&str, Font) -> f64,
        out: &mut DrawingBuilder,
    ) {
        labels.sort_by_key(|label| {
            (label.optional, matches!(label.placement, Placement::Free { .. }))
        });
        for label in labels {
            let (font, runs) = typeset(&label, smallest_text, measure);
            let size = vec2(width_of(&runs), font.size * LINE_HEIGHT);
            let Some(rect) = self.find_room(&label, size) else {
                #[cfg(test)]
                if !label.optional {
                    self.unplaced.push(crate::base::quantity::plain_text(&label.text));
                }
                continue;
            };
            self.placed.push(rect);
            out.clip = label.clip;
            if let Placement::Free { gap, .. } = label.placement {
                self.draw_halo_and_leader(&label, rect, gap, out);
            }
            let mut corner = rect.min;
            for (text, style, width) in runs {
                let rect = Rect::at(corner, vec2(width, size.y));
                out.push(Primitive::Text { rect, text, font }, style.faded(1.0));
                corner.x += width;
            }
        }
    }

    /// Draws a halo if lines run under the label, and a leader line if it is far from its subject.
    fn draw_halo_and_leader(&self, label: &Label, rect: Rect, gap: f64, out: &mut DrawingBuilder) {
        let nearest = rect.expanded(3.0).nearest(label.anchor);
        let slack = match label.placement {
            Placement::Free { slide, .. } => slide.length(),
            Placement::Fixed { .. } => 0.0,
        };
        if (nearest - label.anchor).length() > gap + slack + 24.0 {
            out.stroke(vec![label.anchor, nearest], label.style.width(1.0).faded(0.6));
        }
        if self.clutter(rect) > 0.0 || self.busy.iter().any(|area| area.overlaps(rect)) {
            let halo = Rect { min: rect.min - vec2(3.0, 0.0), max: rect.max + vec2(3.0, 0.0) };
            out.rounded(halo, 6.0, Style::role(Role::Paper).wash(0.9));
        }
    }

    fn find_room(&self, label: &Label, size: Vec2) -> Option<Rect> {
        let bounds = label.clip.expanded(-2.0);
        match label.placement {
            Placement::Fixed { align, .. } => {
                let rect = Rect::at(label.anchor - size.scaled(align), size);
                let clear =
                    !label.optional || (self.clutter(rect) == 0.0 && !self.is_reserved(rect));
                let spacing = if label.optional { 2.0 } else { 0.0 };
                let fits =
                    rect.within(label.clip) == rect && self.is_vacant(rect.expanded(spacing));
                (clear && fits).then_some(rect)
            }
            Placement::Free { side, gap, slide } => {
                let mut best: Option<(f64, Rect)> = None;
                // An optional label stays on its own side, or goes.
                let farthest = if label.optional { 1.45 } else { f64::INFINITY };
                for (penalty, shift, side, gap) in candidates(side, gap, slide) {
                    if penalty > best.map_or(farthest, |(cost, _)| cost) {
                        break;
                    }
                    let wanted = rect_beside(label.anchor + shift, side, gap, size);
                    let corners = Rect { max: bounds.max - size, ..bounds };
                    let rect = Rect::at(corners.nearest(wanted.min), size);
                    let fits = rect.within(label.clip) == rect;
                    if !fits || !self.is_vacant(rect.expanded(3.0)) || self.is_reserved(rect) {
                        continue;
                    }
                    let pushed = (rect.min - wanted.min).length();
                    let cost = penalty + self.clutter(rect) + pushed.min(200.0) / 25.0;
                    if best.is_none_or(|(best_cost, _)| cost < best_cost) {
                        best = Some((cost, rect));
                    }
                }
                best.filter(|(cost, _)| *cost < farthest).map(|(_, rect)| rect)
            }
        }
    }

    fn is_vacant(&self, rect: Rect) -> bool {
        !self.placed.iter().any(|other| other.overlaps(rect))
    }

    fn is_reserved(&self, rect: Rect) -> bool {
        self.reserved.iter().any(|area| area.overlaps(rect))
    }

    /// The cost of what a label here would cover.
    fn clutter(&self, rect: Rect) -> f64 {
        let rect = rect.expanded(1.5);
        let window = rect.corners();
        let on_segment = self.segments.iter().any(|(bounds, [a, b])| {
            bounds.overlaps(rect) && convex::clip_segment(*a, *b, &window).is_some()
        });
        let on_ring = self.rings.iter().any(|(centre, radius)| {
            let reaches_out = window.iter().any(|corner| (*corner - *centre).length() > *radius);
            reaches_out && (rect.nearest(*centre) - *centre).length() < *radius
        });
        let on_solid = self.solids.iter().any(|solid| solid.overlaps(rect));
        f64::from(u8::from(on_segment || on_ring) * 4 + u8::from(on_solid) * 9)
    }
}

fn width_of(runs: &[Run]) -> f64 {
    runs.iter().map(|(_, _, width)| width).sum()
}

/// Joins spans of one colour, and shrinks the font if the text is too wide for its room.
fn typeset(
    label: &Label,
    smallest: f64,
    measure: &mut dyn FnMut(&str, Font) -> f64,
) -> (Font, Vec<Run>) {
    let mut runs: Vec<Run> = Vec::with_capacity(2);
    for span in &label.text {
        let style = match span.names {
            Some((role, link)) => Style { role, link: Some(link), ..label.style },
            None => label.style,
        };
        match runs.last_mut() {
            Some((text, last, _)) if (last.role, last.link) == (style.role, style.link) => {
                text.push_str(&span.text);
            }
            _ => runs.push((span.text.clone(), style, 0.0)),
        }
    }
    let room = match label.placement {
        Placement::Fixed { room, .. } => room,
        Placement::Free { .. } => label.clip.width() - 4.0,
    };
    let mut font = Font { size: label.font.size.max(smallest), ..label.font };
    loop {
        for (text, _, width) in &mut runs {
            *width = measure(text, font);
        }
        // Whole sizes only: each new size adds glyphs to the font atlas.
        let fitting = (font.size * room / width_of(&runs)).floor();
        if width_of(&runs) <= room || font.size <= 10.0 {
            return (font, runs);
        }
        font.size = fitting.max(10.0);
    }
}

/// The positions to try, best first, as (penalty, shift of the anchor, side, gap).
fn candidates(side: Vec2, gap: f64, slide: Vec2) -> impl Iterator<Item = (f64, Vec2, Vec2, f64)> {
    let turned = move |eighths: f64| Vec2::polar(1.0, side.angle() + eighths * FRAC_PI_4);
    let along = [(0.0, Vec2::ZERO), (0.4, slide), (0.4, -slide)];
    let close = along.into_iter().map(move |(penalty, shift)| (penalty, shift, side, gap));
    let farther = [14.0, 30.0].map(|more| (0.5 + more / 40.0, Vec2::ZERO, side, gap + more));
    // A line has two sides, but across a point is the last place to look for its label.
    let opposite = along
        .into_iter()
        .filter(move |_| slide != Vec2::ZERO)
        .map(move |(penalty, shift)| (1.5 + penalty, shift, -side, gap));
    let rings = [0.0, 22.0, 48.0, 80.0, 120.0, 170.0, 240.0].into_iter().flat_map(move |more| {
        [1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, 0.0].into_iter().enumerate().map(
            move |(i, eighths)| {
                (2.0 + more / 16.0 + i as f64 * 0.1, Vec2::ZERO, turned(eighths), gap + more)
            },
        )
    });
    close.chain(farther).chain(opposite).chain(rings)
}

/// The rectangle that lies wholly beyond the line `gap` from `anchor` in the direction `side`.
fn rect_beside(anchor: Vec2, side: Vec2, gap: f64, size: Vec2) -> Rect {
    // The touching point slides from the middle of an edge to a corner as the side turns.
    let lean = vec2((side.x * 2.5).clamp(-1.0, 1.0), (side.y * 2.5).clamp(-1.0, 1.0));
    Rect::around(anchor + side * gap + lean.scaled(size / 2.0), size)
}
