//! Bitmaps on the graphics card, kept with the context that draws them.

use crate::base::picture::Bitmap;
use egui::{ColorImage, Context, Id, TextureFilter, TextureHandle, TextureId, TextureOptions};

/// More than are ever on the screen at once.
const KEPT: usize = 8;

pub fn texture(ctx: &Context, bitmap: &Bitmap, is_smooth: bool) -> TextureId {
    type Kept = Vec<((u64, bool), TextureHandle)>;
    let (name, key) = (Id::unique("textures"), (bitmap.id, is_smooth));
    let mut kept: Kept = ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(name)));
    let found = kept.iter().position(|(known, _)| *known == key).map(|place| kept.remove(place).1);
    let handle = found.unwrap_or_else(|| {
        let image =
            ColorImage::from_rgba_unmultiplied([bitmap.width, bitmap.height], bitmap.rgba());
        let magnification = if is_smooth { TextureFilter::Linear } else { TextureFilter::Nearest };
        ctx.load_texture(
            "bitmap",
            image,
            TextureOptions { magnification, ..TextureOptions::LINEAR },
        )
    });
    let id = handle.id();
    kept.insert(0, (key, handle));
    kept.truncate(KEPT);
    ctx.data_mut(|data| data.insert_temp(name, kept));
    id
}
