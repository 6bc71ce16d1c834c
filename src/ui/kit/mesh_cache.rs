//! A cache of the meshes of small shapes that stay the same from frame to frame.

use egui::{Mesh, Painter, Shape, epaint::Tessellator, util::hash};
use std::{cell::RefCell, collections::HashMap, hash::Hash, sync::Arc};

/// The cache is emptied beyond this size, which is several times what one screen needs.
const MAX_MESHES: usize = 600;

thread_local! {
    static CACHE: RefCell<HashMap<u64, Arc<Mesh>>> = RefCell::default();
}

/// Returns `shapes` as one mesh, tessellating them only if `key` is not in the cache. The key must
/// cover everything that the shapes depend on. The shapes must not be text or use a texture.
pub fn cached_mesh<S: IntoIterator<Item = Shape>>(
    painter: &Painter,
    key: impl Hash,
    shapes: impl FnOnce() -> S,
) -> Shape {
    let pixels_per_point = painter.pixels_per_point();
    let tessellate = || {
        let mut tessellator =
            Tessellator::new(pixels_per_point, Default::default(), [1, 1], Vec::new());
        let mut mesh = Mesh::default();
        for shape in shapes() {
            tessellator.tessellate_shape(shape, &mut mesh);
        }
        Arc::new(mesh)
    };
    CACHE.with_borrow_mut(|cache| {
        if cache.len() > MAX_MESHES {
            cache.clear();
        }
        Shape::Mesh(Arc::clone(
            cache.entry(hash((key, pixels_per_point.to_bits()))).or_insert_with(tessellate),
        ))
    })
}
