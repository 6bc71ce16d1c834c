//! The small picture of a file, and its size in words.

use crate::{
    base::text::Lang,
    learn::progress::Bytes,
    ui::kit::{textures::WHOLE_TEXTURE, theme::Palette, widgets::Icon},
};
use egui::{Color32, ColorImage, Context, Rect, TextureHandle, TextureOptions, Ui};
use image::{ImageReader, Limits};
use std::io::Cursor;

const MAX_SIDE: u32 = 128;
/// A picture that needs more than this to decode has only an icon.
const MAX_MEMORY: u64 = 64_000_000;

/// What the list shows of one file.
pub struct Preview {
    bytes: Bytes,
    /// A picture's texture, and its own width and height.
    picture: Option<(TextureHandle, [u32; 2])>,
}

fn thumbnail(ctx: &Context, bytes: &[u8]) -> Option<(TextureHandle, [u32; 2])> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_MEMORY);
    reader.limits(limits);
    let mut picture = reader.decode().ok()?;
    let size = [picture.width(), picture.height()];
    if size.contains(&0) {
        return None;
    }
    let is_large = size.iter().any(|side| *side > MAX_SIDE);
    if is_large {
        picture = picture.thumbnail(MAX_SIDE, MAX_SIDE);
    }
    let pixels = picture.into_rgba8();
    let image = ColorImage::from_rgba_unmultiplied(
        [pixels.width() as usize, pixels.height() as usize],
        &pixels,
    );
    let options =
        TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
    Some((ctx.load_texture("preview", image, options), size))
}

pub fn size_in_words(bytes: usize, lang: Lang) -> String {
    match bytes {
        ..1_000 => lang.format("studio-bytes", &[("count", &bytes.to_string())]),
        1_000..1_000_000 => format!("{} kB", bytes / 1_000),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

impl Preview {
    pub fn new(ctx: &Context, bytes: &Bytes) -> Self {
        Self { picture: thumbnail(ctx, bytes), bytes: Bytes::clone(bytes) }
    }

    pub fn is_of(&self, bytes: &Bytes) -> bool {
        Bytes::ptr_eq(&self.bytes, bytes)
    }

    pub fn details(&self, lang: Lang) -> String {
        let size = size_in_words(self.bytes.len(), lang);
        match &self.picture {
            Some((_, [width, height])) => format!("{width} × {height} · {size}"),
            None => size,
        }
    }

    /// `icon` stands for a file that is not a picture.
    pub fn paint(&self, ui: &Ui, rect: Rect, palette: &Palette, icon: Icon) {
        let Some((texture, _)) = &self.picture else {
            ui.painter().rect_filled(rect, 6.0, palette.background);
            return icon.paint(ui.painter(), rect.center(), 20.0, palette.guide);
        };
        // Both a white sprite and a black one show on this grey.
        ui.painter().rect_filled(rect, 6.0, palette.outline);
        let size = texture.resolution_vec2();
        let fitted = Rect::from_center_size(
            rect.center(),
            size * (rect.shrink(3.0).size() / size).min_elem(),
        );
        ui.painter().image(texture.id(), fitted, WHOLE_TEXTURE, Color32::WHITE);
    }
}
