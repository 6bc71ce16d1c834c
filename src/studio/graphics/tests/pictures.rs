//! Whether a picture has been painted must never show, and an unpainted one must stay small.

use super::{any_area, any_bitmap, any_color, between};
use crate::{
    base::math::Rng,
    python::data::Seen,
    studio::graphics::{
        area::Area,
        bitmap::Bitmap,
        picture::{Action, Operation, Painter, Picture},
        pixel::{Arithmetic, Blend, Mode, OPAQUE, alpha},
        transform::Transform,
    },
    testing::{on_a_small_stack, pick},
};

const OVER: Mode = Mode { blend: Blend::Over, target_has_alpha: false, ..Mode::RAW };

fn any_mode(rng: &mut Rng, source: &Bitmap) -> Mode {
    let blends = [Blend::Replace, Blend::Over, Blend::Over, Blend::Rgba(Arithmetic::Subtract)];
    let mode = Mode {
        blend: pick(rng, &blends),
        alpha: pick(rng, &[255, 255, 255, 90]),
        key: pick(rng, &[None, None, Some(source.at(0, 0))]),
        source_has_alpha: rng.below(3) > 0,
        target_has_alpha: true,
    };
    pick(rng, &[mode, mode, Mode::RAW])
}

fn blit(source: &Picture, [x, y]: [i32; 2], mode: Mode) -> Operation {
    let area = Area::of_size(source.size()).moved([x, y]);
    Operation { area, action: Action::Blit { source: source.clone(), from: [0, 0], mode } }
}

fn memory(picture: &Picture) -> usize {
    picture.memory(&mut Seen::default())
}

#[test]
fn pictures_have_the_pixels_of_bitmaps_that_are_painted_at_once() {
    const SIZE: [i32; 2] = [14, 9];
    for seed in 0..30 {
        let rng = &mut Rng(seed);
        let fresh = |bitmap: Bitmap| (Picture::of_bitmap(bitmap.clone()), bitmap);
        let mut all = [(); 3].map(|()| fresh(any_bitmap(rng, SIZE)));
        let (mut painter, mut snapshots) = (Painter::default(), Vec::new());
        for _ in 0..150 {
            let (source, pixels) = pick(rng, &all);
            let (picture, bitmap) = &mut all[rng.below(3)];
            let (part, mode) = (any_area(rng, SIZE), any_mode(rng, &pixels));
            let (area, allowance) =
                (pick(rng, &[part, part, Area::of_size(SIZE)]), pick(rng, &[0, 1 << 20]));
            match rng.below(12) {
                0..=3 => {
                    let from = [0, 1].map(|axis| between(rng, 0, SIZE[axis] - area.size()[axis]));
                    bitmap.blit(area, &pixels, from, mode);
                    picture.draw(
                        Operation { area, action: Action::Blit { source, from, mode } },
                        allowance,
                    );
                }
                4..=6 => {
                    let color = any_color(rng);
                    bitmap.blit(area, &Bitmap::filled(SIZE, color), [0, 0], mode);
                    picture
                        .draw(Operation { area, action: Action::Fill { color, mode } }, allowance);
                }
                7 => {
                    let flip = Transform::Flip { x: true, y: false };
                    (*bitmap, *picture) =
                        (flip.apply(&pixels, SIZE), source.transformed(flip, SIZE, false));
                }
                8 => (*picture, *bitmap) = (source.part(Area::of_size(SIZE)), pixels),
                9 => assert_eq!(painter.paint(picture), bitmap.pixels(), "seed {seed}"),
                10 => assert_eq!(picture.pixels().pixels(), bitmap.pixels(), "seed {seed}"),
                _ => snapshots.push((picture.clone(), bitmap.clone())),
            }
            assert!(
                !picture.is_opaque() || bitmap.pixels().iter().all(|&pixel| alpha(pixel) == 255)
            );
        }
        for (picture, bitmap) in &snapshots {
            assert_eq!(painter.paint(picture), bitmap.pixels(), "seed {seed}");
        }
    }
}

#[test]
fn a_sprites_runs_change_nothing_but_the_speed() {
    let rng = &mut Rng(1);
    for _ in 0..300 {
        let (sprite, mut plain) = (any_bitmap(rng, [40, 4]), any_bitmap(rng, [40, 4]));
        let mode = Mode { target_has_alpha: rng.below(2) == 0, ..any_mode(rng, &sprite) };
        if !mode.target_has_alpha {
            plain = plain.map(|pixel| pixel | OPAQUE);
        }
        let (mut fast, part) = (plain.clone(), any_area(rng, [40, 4]));
        plain.blit(Area::of_size(part.size()), &sprite, part.corner(), mode);
        fast.blit_sprite(Area::of_size(part.size()), &sprite, part.corner(), mode);
        assert_eq!(fast.pixels(), plain.pixels(), "{mode:?}");
    }
}

#[test]
fn laying_a_pixel_over_another_is_within_rounding_of_the_true_mixture() {
    let rng = &mut Rng(2);
    for _ in 0..2000 {
        let (below, above) = (any_color(rng) | OPAQUE, any_color(rng));
        let mut result = [below];
        OVER.apply(&mut result, &[above]);
        let [below, above, result] =
            [below, above, result[0]].map(|pixel| pixel.to_le_bytes().map(f64::from));
        for channel in 0..3 {
            let exact = below[channel] + (above[channel] - below[channel]) * above[3] / 255.0;
            assert!((result[channel] - exact).abs() <= 1.0);
        }
    }
}

#[test]
fn a_frame_holds_no_pixels_of_its_own_even_after_it_is_shown() {
    let rng = &mut Rng(3);
    let (sprite, mut painter) = (Picture::of_bitmap(any_bitmap(rng, [16, 16])), Painter::default());
    let mut screen = Picture::filled([320, 240], OPAQUE);
    for _ in 0..5 {
        let clear = Action::Fill { color: OPAQUE, mode: Mode::RAW };
        screen.draw(Operation { area: Area::of_size([320, 240]), action: clear }, 0);
        for n in 0..20 {
            let turned = sprite.transformed(Transform::Turn(1), [16, 16], false);
            screen.draw(blit(&turned, [10 * n, 5 * n], OVER), 0);
        }
        painter.paint(&screen);
        assert!(memory(&screen) < 10_000, "{}", memory(&screen));
    }
}

#[test]
fn tiles_that_are_redrawn_without_clearing_replace_the_old_ones() {
    let tile = Picture::of_bitmap(Bitmap::filled([32, 32], OPAQUE | 7));
    let mut screen = Picture::filled([320, 256], OPAQUE);
    for _ in 0..40 {
        let shown = screen.clone();
        for n in 0..80 {
            screen.draw(blit(&tile, [n % 10 * 32, n / 10 * 32], Mode::RAW), 0);
        }
        assert!(memory(&shown) < 40_000, "{}", memory(&shown));
    }
}

#[test]
fn endless_chains_keep_little_alive_and_need_little_stack() {
    on_a_small_stack(|| {
        let dot = Picture::of_bitmap(Bitmap::filled([1, 1], 0x8000_00ff));
        let mut trail = Picture::filled([8, 8], OPAQUE);
        for _ in 0..20_000 {
            let _shown = trail.clone();
            trail.draw(blit(&dot, [1, 1], OVER), 64 << 20);
        }
        assert!(memory(&trail) < 20 << 20);
        assert_eq!(trail.rgba()[36..40], [255, 0, 0, 255]);
        drop(trail);

        let mut copy = Picture::of_bitmap(any_bitmap(&mut Rng(4), [8, 8]));
        let mut mirror = copy.clone();
        for _ in 0..2000 {
            copy = copy.transformed(Transform::Turn(1), [8, 8], false);
            mirror.draw(blit(&mirror.clone(), [0, 0], OVER), 64 << 20);
            assert!(memory(&copy) < 5000 && memory(&mirror) < 20_000);
        }
    });
}

#[test]
fn a_thumbnail_does_not_keep_its_large_source_alive() {
    let photo = Picture::of_bitmap(Bitmap::filled([500, 500], OPAQUE));
    assert!(memory(&photo.transformed(Transform::Scale, [10, 10], false)) < 1000);
}
