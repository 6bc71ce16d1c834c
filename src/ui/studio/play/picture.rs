//! The program's picture on the graphics card.

use crate::studio::graphics::{Painter, Picture};
use egui::{
    Color32, ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions, Vec2,
    vec2,
};

/// The picture that shows. It is painted only when it is drawn, and has changed.
#[derive(Default)]
pub struct ShownPicture {
    pub picture: Option<Picture>,
    /// That of the program's window. Many a game puts its score there.
    pub title: Option<String>,
    painter: Painter,
    /// The texture, and what it was last given.
    texture: Option<(TextureHandle, Picture, TextureFilter)>,
}

impl ShownPicture {
    /// In the program's pixels.
    pub fn size(&self) -> Option<Vec2> {
        let [width, height] = self.picture.as_ref()?.size();
        (width > 0 && height > 0).then(|| vec2(width as f32, height as f32))
    }

    pub fn texture(&mut self, ctx: &Context, magnification: TextureFilter) -> Option<TextureId> {
        let picture = self.picture.as_ref()?;
        let is_current = |(_, last, filter): &(_, Picture, TextureFilter)| {
            last == picture && *filter == magnification
        };
        if !self.texture.as_ref().is_some_and(is_current) {
            let max_side = ctx.input(|input| input.max_texture_side);
            let size = picture.size().map(|side| side as usize);
            let image = opaque_image(self.painter.paint(picture), size, max_side);
            let options = TextureOptions { magnification, ..TextureOptions::LINEAR };
            let handle = match self.texture.take() {
                Some((mut handle, ..)) => {
                    handle.set(image, options);
                    handle
                }
                None => ctx.load_texture("stage", image, options),
            };
            self.texture = Some((handle, picture.clone(), magnification));
        }
        self.texture.as_ref().map(|(handle, ..)| handle.id())
    }

    /// A browser that has lost WebGL has lost the texture too.
    pub fn forget_texture(&mut self) {
        self.texture = None;
    }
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
    fn a_picture_too_large_for_a_texture_keeps_every_other_pixel() {
        let image = opaque_image(&(0..15).collect::<Vec<_>>(), [5, 3], 4);
        let reds: Vec<_> = image.pixels().iter().map(Color32::r).collect();
        assert_eq!((image.resolution(), reds), ([3, 2], vec![0, 2, 4, 10, 12, 14]));
    }
}
