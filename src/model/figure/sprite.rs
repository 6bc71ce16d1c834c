//! The characters, drawn from simple shapes.

use super::{Primitive, Style, drawing_builder::DrawingBuilder};
use crate::base::{
    math::{Rect, Vec2, convex, vec2},
    quantity::Role,
};

/// One of the characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sprite {
    /// An arrowhead, with its heading on the canvas.
    Ship(f64),
    /// A square with a face. It holds the direction of its gaze, with x and y from −1 to 1.
    Hopper(Vec2),
    /// A round character, which leaves the corners of its box empty.
    Ball,
    /// The enemy: a diamond.
    Gem,
}

impl Sprite {
    /// The convex outline of the picture in `rect`.
    pub fn outline(self, rect: Rect) -> Vec<Vec2> {
        match self {
            Self::Ship(_) | Self::Hopper(_) => rect.corners().to_vec(),
            Self::Ball => convex::ellipse(rect.centre(), rect.size() / 2.0, 40),
            Self::Gem => convex::ellipse(rect.centre(), rect.size() / 2.0, 4),
        }
    }

    /// A dashed style gives a ghost: a grey outline with no face.
    pub(super) fn lower(self, rect: Rect, style: Style, out: &mut DrawingBuilder) {
        let is_ghost = style.dashed;
        let paint = match self {
            _ if is_ghost => Style::GUIDE.wash(0.18),
            Self::Gem => Style::role(Role::Enemy).wash(1.0),
            _ => Style::role(Role::Hero).wash(1.0),
        };
        let paint = paint.faded(style.opacity);
        let width = (rect.width() / 12.0).clamp(1.0, 2.5);
        let edge = Style::role(if is_ghost { Role::Guide } else { Role::Length });
        let edge = edge.width(width).faded(style.opacity);
        match self {
            Self::Ship(heading) => {
                let forward = Vec2::polar(rect.width() / 2.0, heading);
                let point = |on: f64, aside: f64| {
                    rect.centre() + forward * on + forward.perpendicular() * aside
                };
                let (nose, tail) = (point(1.0, 0.0), point(-0.3, 0.0));
                let (left, right) = (point(-0.68, -0.64), point(-0.68, 0.64));
                // Two convex halves that overlap, so that no seam shows between them.
                let overlap = if is_ghost { 0.0 } else { 0.05 };
                out.polygon(vec![nose, point(-0.3, overlap), left], paint);
                out.polygon(vec![nose, right, point(-0.3, -overlap)], paint);
                out.outline(vec![nose, right, tail, left], edge);
                return;
            }
            Self::Hopper(_) => {
                out.rounded(rect, rect.width() * 0.26, paint);
                out.rounded(rect, rect.width() * 0.26, edge);
            }
            Self::Ball | Self::Gem => {
                out.polygon(self.outline(rect), paint);
                out.outline(self.outline(rect), edge);
            }
        }
        if !is_ghost {
            self.face(rect, style, out);
        }
    }

    fn face(self, rect: Rect, style: Style, out: &mut DrawingBuilder) {
        let size = rect.width().min(rect.height());
        let look = match self {
            Self::Hopper(look) => look * 0.1,
            _ => Vec2::ZERO,
        };
        let ink = Style::role(Role::HeroInk).faded(style.opacity);
        let at = |x: f64, y: f64| rect.centre() + (vec2(x, y) + look) * size;
        let eye = if self == Self::Gem { 0.05 } else { 0.07 };
        for side in [-1.0, 1.0] {
            let centre = at(side * eye * 2.4, -0.07);
            out.push(Primitive::Disc { centre, radius: size * eye }, ink);
            if self == Self::Gem {
                let brow = vec![at(side * 0.05, -0.14), at(side * 0.19, -0.2)];
                out.stroke(brow, ink.width(size * 0.03));
            }
        }
        if size > 24.0 {
            let curve = if self == Self::Gem { -0.04 } else { 0.05 };
            let mouth = [-1.0, -0.5, 0.0, 0.5, 1.0]
                .map(|t: f64| at(t * 0.11, 0.14 + curve * (1.0 - t * t)));
            out.stroke(mouth.to_vec(), ink.width(size * 0.04));
        }
    }
}
