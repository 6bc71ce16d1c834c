//! A cache of bitmaps on the graphics card, kept in the memory of egui's context.

use crate::base::picture::Bitmap;
use egui::{
    ColorImage, Context, Id, Rect, TextureFilter, TextureHandle, TextureId, TextureOptions, pos2,
};

/// The texture coordinates of all of a texture.
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// This is more textures than are ever on the screen at once.
const MAX_TEXTURES: usize = 24;

/// Returns the texture of `bitmap`, uploading it unless it is among the most recently used.
pub fn texture(ctx: &Context, bitmap: &Bitmap, magnification: TextureFilter) -> TextureId {
    type Cache = Vec<((u64, TextureFilter), TextureHandle)>;
    let (cache_id, key) = (Id::unique("textures"), (bitmap.id, magnification));
    let mut cache: Cache =
        ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(cache_id)));
    let found =
        cache.iter().position(|(known, _)| *known == key).map(|index| cache.remove(index).1);
    let handle = found.unwrap_or_else(|| {
        let image =
            ColorImage::from_rgba_unmultiplied([bitmap.width, bitmap.height], bitmap.rgba());
        ctx.load_texture(
            "bitmap",
            image,
            TextureOptions { magnification, ..TextureOptions::LINEAR },
        )
    });
    let id = handle.id();
    cache.insert(0, (key, handle));
    cache.truncate(MAX_TEXTURES);
    ctx.data_mut(|data| data.insert_temp(cache_id, cache));
    id
}
