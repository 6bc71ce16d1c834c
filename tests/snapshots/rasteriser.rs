//! Paints egui's triangles on the CPU, as egui_kittest's own renderer needs a graphics adapter.

use egui::{
    Color32, ColorImage, Context, FullOutput, ImageData, Pos2, Rect, TextureFilter, TextureId,
    TexturesDelta,
    epaint::{Primitive, Vertex},
    pos2,
};
use egui_kittest::TestRenderer;
use image::{Rgba, RgbaImage};
use std::collections::HashMap;

/// Premultiplied red, green, blue and alpha from 0 to 255, in gamma space as egui blends them.
type Channels = [f32; 4];

fn channels(colour: Color32) -> Channels {
    colour.to_array().map(f32::from)
}

fn weighted_sum(parts: &[(Channels, f32)]) -> Channels {
    let mut sum = [0.0; 4];
    for ([red, green, blue, alpha], weight) in parts {
        sum = [
            sum[0] + red * weight,
            sum[1] + green * weight,
            sum[2] + blue * weight,
            sum[3] + alpha * weight,
        ];
    }
    sum
}

struct Texture {
    image: ColorImage,
    filter: TextureFilter,
}

impl Texture {
    fn sample(&self, uv: Pos2) -> Channels {
        let [width, height] = self.image.resolution();
        let texel = |x: f32, y: f32| {
            channels(self.image[((x as usize).min(width - 1), (y as usize).min(height - 1))])
        };
        let (x, y) = (uv.x * width as f32, uv.y * height as f32);
        if self.filter == TextureFilter::Nearest {
            return texel(x, y);
        }
        let (left, top) = ((x - 0.5).floor(), (y - 0.5).floor());
        let (across, down) = (x - 0.5 - left, y - 0.5 - top);
        weighted_sum(&[
            (texel(left, top), (1.0 - across) * (1.0 - down)),
            (texel(left + 1.0, top), across * (1.0 - down)),
            (texel(left, top + 1.0), (1.0 - across) * down),
            (texel(left + 1.0, top + 1.0), across * down),
        ])
    }
}

/// It paints one pixel to a point, which is the harness's default.
#[derive(Default)]
pub struct Rasteriser {
    textures: HashMap<TextureId, Texture>,
}

impl TestRenderer for Rasteriser {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (id, changes) in delta.set.drain() {
            for change in changes {
                let ImageData::Color(patch) = &change.image;
                let Some([left, top]) = change.pos else {
                    let (image, filter) = (ColorImage::clone(patch), change.options.magnification);
                    self.textures.insert(id, Texture { image, filter });
                    continue;
                };
                let image = &mut self.textures.get_mut(&id).unwrap().image;
                for (index, colour) in patch.pixels().iter().enumerate() {
                    image[(left + index % patch.width(), top + index / patch.width())] = *colour;
                }
            }
        }
        delta.clear();
    }

    fn render(&mut self, ctx: &Context, output: &FullOutput) -> Result<RgbaImage, String> {
        let screen = ctx.viewport_rect();
        let mut image = RgbaImage::new(screen.width() as u32, screen.height() as u32);
        for clipped in ctx.tessellate(output.shapes.clone(), 1.0) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            let (texture, clip) =
                (&self.textures[&mesh.texture_id], clipped.clip_rect.intersect(screen));
            for corners in mesh.triangles() {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                fill_triangle(&mut image, clip, corners, texture);
            }
        }
        Ok(image)
    }
}

/// Twice the signed area of the triangle `from`, `to`, `point`.
fn signed_area(from: Pos2, to: Pos2, point: Pos2) -> f64 {
    let offset = |a: f32, b: f32| f64::from(a) - f64::from(b);
    offset(to.x, from.x) * offset(point.y, from.y) - offset(to.y, from.y) * offset(point.x, from.x)
}

/// The x of the edge from `top` to `bottom` at height `y`, if the edge spans that height.
fn crossing(top: Pos2, bottom: Pos2, y: f32) -> Option<f32> {
    let along = (y - top.y) / (bottom.y - top.y);
    (top.y..bottom.y).contains(&y).then_some(top.x + along * (bottom.x - top.x))
}

/// Fills the pixels whose centres are inside. A centre on an edge belongs to the triangle to its
/// right or below it, so that neighbouring triangles never blend a pixel twice.
fn fill_triangle(image: &mut RgbaImage, clip: Rect, mut corners: [Vertex; 3], texture: &Texture) {
    corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let [a, b, c] = corners;
    let area = signed_area(a.pos, b.pos, c.pos);
    let shade = |centre: Pos2| {
        let [wa, wb, wc] = [(b, c), (c, a), (a, b)]
            .map(|(from, to)| (signed_area(from.pos, to.pos, centre) / area) as f32);
        let tint = weighted_sum(&[
            (channels(a.color), wa),
            (channels(b.color), wb),
            (channels(c.color), wc),
        ]);
        let texel = texture.sample(a.uv * wa + b.uv.to_vec2() * wb + c.uv.to_vec2() * wc);
        [0, 1, 2, 3].map(|channel| tint[channel] * texel[channel] / 255.0)
    };
    // Most of the window is flat colour, which is shaded once to keep unoptimised tests quick.
    let is_flat = [b, c].iter().all(|other| (other.color, other.uv) == (a.color, a.uv));
    let flat = is_flat.then(|| shade(a.pos));

    let pixels = |from: f32, to: f32| (from - 0.5).ceil() as u32..(to - 0.5).ceil() as u32;
    for y in pixels(a.pos.y.max(clip.top()), c.pos.y.min(clip.bottom())) {
        let middle = y as f32 + 0.5;
        let short = crossing(a.pos, b.pos, middle).or(crossing(b.pos, c.pos, middle));
        let Some((long, short)) = crossing(a.pos, c.pos, middle).zip(short) else { continue };
        for x in pixels(long.min(short).max(clip.left()), long.max(short).min(clip.right())) {
            let colour = flat.unwrap_or_else(|| shade(pos2(x as f32 + 0.5, middle)));
            let Rgba(under) = image.get_pixel_mut(x, y);
            let showing = 1.0 - colour[3] / 255.0;
            for (under, over) in under.iter_mut().zip(colour) {
                *under = (over + f32::from(*under) * showing + 0.5) as u8;
            }
        }
    }
}
