//! The program's picture on the graphics card.

use crate::studio::graphics::{Painter, Picture};
use egui::{
    Color32, ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions, Vec2,
    vec2,
};

/// A ghost takes two more copies of the picture, and a slider can make each copy 256 MB.
const MAX_GHOST_PIXELS: f32 = 4096.0 * 4096.0;

/// The picture that shows. It is painted only when it is drawn, and has changed.
#[derive(Default)]
pub struct ShownPicture {
    pub picture: Option<Picture>,
    /// The title of the program's window, in which many games put the score.
    pub title: Option<String>,
    /// The same frame before the code was changed.
    pub ghost: Option<Picture>,
    /// How light the picture was when it was last painted, from 0 to 1.
    pub lightness: f32,
    painters: [Painter; 2],
    /// The texture, and what it was last given.
    texture: Option<(TextureHandle, Contents)>,
}

/// A picture, its ghost, and how they are magnified.
type Contents = (Picture, Option<Picture>, TextureFilter);

impl ShownPicture {
    /// In the program's pixels.
    pub fn size(&self) -> Option<Vec2> {
        let [width, height] = self.picture.as_ref()?.size();
        (width > 0 && height > 0).then(|| vec2(width as f32, height as f32))
    }

    pub fn texture(&mut self, ctx: &Context, magnification: TextureFilter) -> Option<TextureId> {
        let picture = self.picture.as_ref()?;
        let has_room = self.size().is_some_and(|size| size.x * size.y <= MAX_GHOST_PIXELS);
        let ghost = self.ghost.as_ref().filter(|ghost| has_room && ghost.size() == picture.size());
        let contents = (picture.clone(), ghost.cloned(), magnification);
        if self.texture.as_ref().is_none_or(|(_, last)| *last != contents) {
            let max_side = ctx.input(|input| input.max_texture_side);
            let (size, [own, other]) =
                (picture.size().map(|side| side as usize), &mut self.painters);
            let pixels = own.paint(picture);
            let blended = ghost.map(|ghost| with_ghost(pixels, other.paint(ghost)));
            let image = opaque_image(blended.as_deref().unwrap_or(pixels), size, max_side);
            self.lightness = lightness(&image);
            let options = TextureOptions { magnification, ..TextureOptions::LINEAR };
            let handle = match self.texture.take() {
                Some((mut handle, ..)) => {
                    handle.set(image, options);
                    handle
                }
                None => ctx.load_texture("stage", image, options),
            };
            self.texture = Some((handle, contents));
        }
        self.texture.as_ref().map(|(handle, ..)| handle.id())
    }

    /// A browser that has lost WebGL has lost the texture too.
    pub fn forget_texture(&mut self) {
        self.texture = None;
    }
}

/// The mean lightness of a sample of pixels. The stride is prime, so that they are not in columns.
fn lightness(image: &ColorImage) -> f32 {
    let sample = image.pixels().iter().step_by(997);
    sample.clone().map(Color32::intensity).sum::<f32>() / sample.count().max(1) as f32
}

/// Each pixel is a quarter of the ghost's, so only what has changed is seen twice.
fn with_ghost(pixels: &[u32], ghost: &[u32]) -> Vec<u32> {
    let mix = |(own, other): (&u32, &u32)| {
        let (own, other) = (own.to_le_bytes().map(u16::from), other.to_le_bytes().map(u16::from));
        u32::from_le_bytes(std::array::from_fn(|index| ((3 * own[index] + other[index]) / 4) as u8))
    };
    pixels.iter().zip(ghost).map(mix).collect()
}

/// A picture that is larger than a texture can be is thinned out.
fn opaque_image(pixels: &[u32], [width, height]: [usize; 2], max_side: usize) -> ColorImage {
    let colour = |pixel: &u32| {
        let [red, green, blue, _] = pixel.to_le_bytes();
        Color32::from_rgb(red, green, blue)
    };
    let step = width.max(height).div_ceil(max_side);
    if step <= 1 {
        return ColorImage::new([width, height], pixels.iter().map(colour).collect());
    }
    let kept = pixels.chunks(width).step_by(step).flat_map(|row| row.iter().step_by(step));
    ColorImage::new([width, height].map(|side| side.div_ceil(step)), kept.map(colour).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ghost_shows_only_where_it_differs() {
        assert_eq!(
            with_ghost(&[0xFF12_34FF, 0, 200], &[0xFF12_34FF, 200, 0]),
            [0xFF12_34FF, 50, 150]
        );
    }

    #[test]
    fn a_picture_too_large_for_a_texture_keeps_every_other_pixel() {
        let image = opaque_image(&(0..15).collect::<Vec<_>>(), [5, 3], 4);
        let reds: Vec<_> = image.pixels().iter().map(Color32::r).collect();
        assert_eq!((image.resolution(), reds), ([3, 2], vec![0, 2, 4, 10, 12, 14]));
    }
}
