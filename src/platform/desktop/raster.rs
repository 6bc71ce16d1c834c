//! An exported figure as pixels, for a PNG file or the clipboard.

use crate::platform::PICTURE_SCALE;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

fn render(svg: &str) -> Pixmap {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())
        .expect("our own SVG is valid");
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width() * PICTURE_SCALE, size.height() * PICTURE_SCALE)
        .expect("a figure has a size");
    let scale = PICTURE_SCALE as f32;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels
}

/// The figure as the bytes of a PNG file.
pub fn png(svg: &str) -> std::io::Result<Vec<u8>> {
    render(svg).encode_png().map_err(std::io::Error::other)
}

/// Puts the figure on the clipboard, and returns whether it is there yet. On a desktop it always
/// is; a browser copies in the background.
pub fn copy_picture(ctx: &egui::Context, svg: &str) -> bool {
    let pixels = render(svg);
    let size = [pixels.width(), pixels.height()].map(|side| side as usize);
    ctx.copy_image(egui::ColorImage::from_rgba_premultiplied(size, pixels.data()));
    true
}
