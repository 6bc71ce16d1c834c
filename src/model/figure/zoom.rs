//! The user's zooming and panning of a figure.

use crate::base::math::{Rect, Vec2, vec2};

const MAX_MAGNIFICATION: f64 = 8.0;

/// The user's zoom on one camera. It always shows a part of what the camera alone would.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub(super) magnification: f64,
    /// The offset from the middle of the whole view to the middle of the zoomed one, as a fraction
    /// of the whole view's size.
    pub(super) shift: Vec2,
}

impl Lens {
    pub const NONE: Self = Self { magnification: 1.0, shift: Vec2::ZERO };

    /// Zooms by `factor`, and carries what was at `from` in `area` to `to`.
    pub fn moved(self, area: Rect, factor: f64, from: Vec2, to: Vec2) -> Self {
        let magnification = (self.magnification * factor).clamp(1.0, MAX_MAGNIFICATION);
        let per_size = vec2(1.0 / area.width().max(1.0), 1.0 / area.height().max(1.0));
        let fraction = |point: Vec2| (point - area.centre()).scaled(per_size);
        let shift = self.shift + fraction(from) / self.magnification - fraction(to) / magnification;
        let leeway = Rect::around(Vec2::ZERO, Vec2::splat(1.0 - 1.0 / magnification));
        if magnification > 1.001 {
            Self { magnification, shift: leeway.nearest(shift) }
        } else {
            Self::NONE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::figure::{Camera, Framing};

    #[test]
    fn what_is_under_the_fingers_stays_there_and_the_view_stays_inside_the_whole() {
        let area = Rect::new(0.0, 50.0, 400.0, 200.0);
        let whole =
            Camera::fit(area, &Framing::new(Rect::new(0.0, 0.0, 40.0, 20.0), 0.0).y_up(true));
        let (from, to) = (vec2(100.0, 100.0), vec2(130.0, 90.0));
        let lens = Lens::NONE.moved(area, 2.0, from, to);
        assert_eq!(whole.through(lens).zoom, 20.0);
        assert!((whole.through(lens).to_canvas(vec2(10.0, 15.0)) - to).length() < 1e-9);

        let flung = whole.through(lens.moved(area, 100.0, from, vec2(1e6, 1e6)));
        assert_eq!(flung.visible(), Rect::new(0.0, 17.5, 5.0, 2.5));
        assert_eq!(lens.moved(area, 0.1, from, to), Lens::NONE);
    }
}
