//! Shapes against their geometry. `programs.rs` holds them against pygame.

use super::{any_area, between};
use crate::{
    base::math::Rng,
    studio::graphics::{
        area::Area,
        bitmap::Bitmap,
        shape::{Ink, Shape},
    },
    testing::pick,
};

const SIZE: [i32; 2] = [40, 30];
const WHOLE: Area = Area::of_size(SIZE);

fn painted(shape: &Shape, clip: Area) -> Bitmap {
    let mut bitmap = Bitmap::filled(SIZE, 0);
    shape.paint(&mut bitmap, [0, 0], clip, Ink { color: !0, is_blended: false });
    bitmap
}

fn points_of(area: Area) -> impl Iterator<Item = [i32; 2]> {
    area.rows().flat_map(move |y| area.columns().map(move |x| [x as i32, y as i32]))
}

fn any_shape(rng: &mut Rng, number: fn(&mut Rng) -> i32) -> Shape {
    let points: Vec<_> = (0..between(rng, 3, 6)).map(|_| [number(rng), number(rng)]).collect();
    let area = Area::new(number(rng), number(rng), number(rng).max(2), number(rng).max(2));
    let (center, radius, any_width) = (points[0], number(rng).max(1), number(rng).max(1));
    let (width, is_closed) = (pick(rng, &[0, 1, 3, any_width]), rng.below(2) == 0);
    let some = [(); 4].map(|()| rng.below(2) == 0);
    let quarters = pick(rng, &[[false; 4], some]);
    match rng.below(8) {
        0 => Shape::Lines { points, is_closed, width: width.max(1) },
        1 => Shape::SmoothLines {
            points: points.iter().map(|p| p.map(|n| n as f32)).collect(),
            is_closed,
            width,
        },
        2 => Shape::Polygon(points),
        3 => Shape::Rect { area, width, radii: [(); 4].map(|()| number(rng)) },
        4 => Shape::Circle { center, radius, width, quarters },
        5 => Shape::SmoothEllipse { center, radii: [radius, any_width], width, quarters },
        6 => Shape::Ellipse { area, width },
        _ => Shape::Arc { area, start: number(rng).into(), stop: number(rng).into(), width },
    }
}

#[test]
fn a_clip_only_hides_pixels_and_the_measured_area_holds_the_rest() {
    let rng = &mut Rng(1);
    for _ in 0..300 {
        let (shape, clip) = (any_shape(rng, |rng| between(rng, -10, 45)), any_area(rng, SIZE));
        let (whole, clipped) = (painted(&shape, WHOLE), painted(&shape, clip));
        let measured = shape.measure(clip).0.unwrap_or_default();
        for [x, y] in points_of(WHOLE) {
            let expected = if clip.contains([x, y]) { whole.at(x, y) } else { 0 };
            assert_eq!(clipped.at(x, y), expected, "{shape:?}");
            assert!(expected == 0 || measured.contains([x, y]), "{shape:?}");
        }
    }
}

#[test]
fn a_huge_shape_is_no_more_work_than_a_few_that_fill_the_clip() {
    let rng = &mut Rng(2);
    let huge = |rng: &mut Rng| {
        let (small, large) = (between(rng, -5, 45), between(rng, -1_000_000_000, 1_000_000_000));
        pick(rng, &[i32::MIN, i32::MAX, large, small, small])
    };
    for _ in 0..2000 {
        let shape = any_shape(rng, huge);
        assert!(shape.measure(WHOLE).1 < 200 * WHOLE.pixel_count(), "{shape:?}");
    }
}

#[test]
fn a_circles_edge_is_within_a_pixel_of_its_radius_however_large_that_is() {
    for radius in [3, 11, 500, 70_000, 1_000_000_000] {
        // The edge passes through the middle of the bitmap.
        let center = [20 - radius / 5 * 3, 15 + radius / 5 * 4];
        let disc =
            painted(&Shape::Circle { center, radius, width: 0, quarters: [false; 4] }, WHOLE);
        for [x, y] in points_of(WHOLE) {
            let distance = (f64::from(x - center[0]) + 0.5).hypot(f64::from(y - center[1]) + 0.5);
            let outside = distance - f64::from(radius);
            assert!(if disc.at(x, y) == 0 { outside > -1.0 } else { outside < 1.0 }, "{radius}");
        }
    }
}

#[test]
fn a_line_from_far_away_keeps_within_half_a_pixel_of_its_course() {
    let line = Shape::Lines {
        points: vec![[-900_000_000, -299_999_990], [900_000_000, 300_000_010]],
        is_closed: false,
        width: 1,
    };
    let bitmap = painted(&line, WHOLE);
    let marked: Vec<_> = points_of(WHOLE).filter(|&[x, y]| bitmap.at(x, y) != 0).collect();
    assert_eq!(marked.len(), 40);
    assert!(marked.iter().all(|&[x, y]| (f64::from(y) - 10.0 - f64::from(x) / 3.0).abs() <= 0.5));
}
