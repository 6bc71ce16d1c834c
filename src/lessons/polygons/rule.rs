//! The separating axis test, for shapes with four corners.

use crate::base::math::{Vec2, convex, vec2};

/// A shape's corners, in order around it.
pub type Corners = [Vec2; 4];

/// This tolerance keeps rounding from turning shapes that only touch into a hit.
const EPSILON: f64 = 1e-9;

/// Returns the unit vector at this angle, exact at multiples of 90°.
pub fn unit_vector(degrees: f64) -> Vec2 {
    let unit = Vec2::polar(1.0, degrees.to_radians());
    if degrees % 90.0 == 0.0 { vec2(unit.x.round(), unit.y.round()) } else { unit }
}

pub fn turned_box(centre: Vec2, size: Vec2, degrees: f64) -> Corners {
    let along = unit_vector(degrees);
    let (u, v) = (along * (size.x / 2.0), along.perpendicular() * (size.y / 2.0));
    [centre - u - v, centre + u - v, centre + u + v, centre - u + v]
}

/// Returns the low and high ends of a shape's shadow on an axis.
pub fn shadow(shape: Corners, axis: Vec2) -> [f64; 2] {
    let [a, b, c, d] = shape.map(|corner| corner.dot(axis));
    [a.min(b).min(c).min(d), a.max(b).max(c).max(d)]
}

/// Returns the distance between two shadows, which is negative if they overlap.
pub fn gap([[box_low, box_high], [low, high]]: [[f64; 2]; 2]) -> f64 {
    (low - box_high).max(box_low - high)
}

pub fn overlaps(gap: f64) -> bool {
    gap < -EPSILON
}

/// Returns the side normal with the widest gap. Opposite sides of the box share an axis.
pub fn best_axis(box_degrees: f64, shape: Corners, gap: impl Fn(Vec2) -> f64) -> Vec2 {
    let along = unit_vector(box_degrees);
    let normals = convex::sides(&shape).filter_map(|(a, b)| (b - a).perpendicular().unit());
    let others = [along.perpendicular()].into_iter().chain(normals).map(|axis| (axis, gap(axis)));
    let (best, _) =
        others.fold(
            (along, gap(along)),
            |best, next| if next.1 > best.1 + EPSILON { next } else { best },
        );
    // Both directions along the axis work. Always choosing the same one keeps the ruler from
    // flipping.
    if (best.x, best.y) < (0.0, 0.0) { -best } else { best }
}

/// Whether the corners go round from +x towards +y.
pub fn is_clockwise([a, b, c, d]: Corners) -> bool {
    (c - a).perpendicular().dot(d - b) >= 0.0
}

/// Returns the corners that turn against the shape: one for a dent, and two if its sides cross.
pub fn dents(shape: Corners) -> Vec<Vec2> {
    let way = if is_clockwise(shape) { 1.0 } else { -1.0 };
    let turn = |i: usize| {
        (shape[i] - shape[(i + 3) % 4]).perpendicular().dot(shape[(i + 1) % 4] - shape[i])
    };
    (0..4).filter(|&i| turn(i) * way < -EPSILON).map(|i| shape[i]).collect()
}
