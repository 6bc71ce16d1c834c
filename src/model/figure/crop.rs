//! Cuts off the parts of a primitive that lie very far outside its canvas. A student's code can put
//! a point a billion pixels away, where a rasteriser's fixed-point numbers overflow.

use super::Primitive;
use crate::base::math::{Rect, Vec2, convex};

/// Whatever is within this distance of the canvas is left exactly as it is.
const MARGIN: f64 = 10_000.0;
/// The part of a huge circle that is near the canvas is drawn with this many straight sides.
const ARC_SIDES: u32 = 200;

impl Primitive {
    /// A primitive that looks the same within `clip`, or `None` if none of it is near.
    pub fn cropped(self, clip: Rect) -> Option<Self> {
        let near = clip.expanded(MARGIN);
        let is_near = |points: &[Vec2]| points.iter().all(|point| near.contains(*point));
        let crop = |[from, to]: [Vec2; 2]| {
            if is_near(&[from, to]) {
                Some([from, to])
            } else {
                convex::clip_segment(from, to, &near.corners())
            }
        };
        let crop_rect = |rect: Rect| {
            rect.overlaps(near)
                .then(|| Rect::spanning(near.nearest(rect.min), near.nearest(rect.max)))
        };
        let is_near_circle =
            |centre, radius| is_near(&Rect::around(centre, Vec2::splat(2.0 * radius)).corners());
        match self {
            Self::Line { ref points, width, .. } if !is_near(points) => {
                let mut segments = Vec::new();
                self.for_each_segment(|from, to| segments.push([from, to]));
                Self::Segments { segments, width }.cropped(clip)
            }
            Self::Segments { segments, width } if !is_near(segments.as_flattened()) => {
                let segments: Vec<_> = segments.into_iter().filter_map(crop).collect();
                (!segments.is_empty()).then_some(Self::Segments { segments, width })
            }
            Self::Polygon(corners) | Self::Fan(corners) if !is_near(&corners) => {
                let corners = convex::intersection(&corners, &near.corners());
                (corners.len() > 2).then_some(Self::Polygon(corners))
            }
            Self::Disc { centre, radius } if !is_near_circle(centre, radius) => {
                Self::Polygon([vec![centre], arc_facing(clip, centre, radius)].concat())
                    .cropped(clip)
            }
            Self::Ring { centre, radius, width } if !is_near_circle(centre, radius) => {
                Self::Line { points: arc_facing(clip, centre, radius), closed: false, width }
                    .cropped(clip)
            }
            Self::Rounded { rect, radius, width } if !is_near(&rect.corners()) => {
                Some(Self::Rounded {
                    rect: crop_rect(rect)?,
                    radius: radius.min(MARGIN / 2.0),
                    width,
                })
            }
            Self::Blocks(blocks) if !blocks.iter().all(|block| is_near(&block.corners())) => {
                Some(Self::Blocks(blocks.into_iter().filter_map(crop_rect).collect()))
            }
            Self::Stencil { rect, .. } | Self::Picture { rect, .. }
                if !near.contains(rect.centre()) =>
            {
                None
            }
            unchanged => Some(unchanged),
        }
    }
}

/// The arc of a circle whose sector holds all of `clip`.
fn arc_facing(clip: Rect, centre: Vec2, radius: f64) -> Vec<Vec2> {
    let (toward, reach) = (clip.centre() - centre, clip.size().length());
    let half =
        if toward.length() > reach { 2.0 * reach / toward.length() } else { std::f64::consts::PI };
    let angle =
        |side: u32| toward.angle() + half * (2.0 * f64::from(side) / f64::from(ARC_SIDES) - 1.0);
    (0..=ARC_SIDES).map(|side| centre + Vec2::polar(radius, angle(side))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::vec2;

    const CLIP: Rect = Rect { min: Vec2::ZERO, max: vec2(600.0, 400.0) };

    #[test]
    fn a_far_line_keeps_its_slope_and_a_far_shape_goes() {
        let line = Primitive::Line {
            points: vec![vec2(10.0, 20.0), vec2(-2e9, -1e9)],
            closed: false,
            width: 1.0,
        };
        let Some(Primitive::Segments { segments, .. }) = line.cropped(CLIP) else { panic!() };
        let [from, to] = segments[0];
        assert_eq!(from, vec2(10.0, 20.0));
        assert!((to - vec2(-MARGIN, 15.0 - MARGIN / 2.0)).length() < 0.01, "{to:?}");
        assert!(Primitive::Disc { centre: vec2(1e9, 0.0), radius: 5.0 }.cropped(CLIP).is_none());
    }

    #[test]
    fn a_huge_disc_still_covers_what_is_inside_it() {
        // Its rim is the line x = 100, to within a ten-thousandth of a pixel.
        let disc = Primitive::Disc { centre: vec2(100.0 - 1e9, 200.0), radius: 1e9 };
        let Some(Primitive::Polygon(corners)) = disc.cropped(CLIP) else { panic!() };
        let seen = convex::intersection(&corners, &CLIP.corners());
        let area: f64 = convex::sides(&seen).map(|(a, b)| a.perpendicular().dot(b) / 2.0).sum();
        assert!((area.abs() - 100.0 * 400.0).abs() < 1.0, "{area}");
    }
}
