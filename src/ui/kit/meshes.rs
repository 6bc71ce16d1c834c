//! Small shapes that are the same in frame after frame, tessellated once.

use egui::{Mesh, Painter, Shape, epaint::Tessellator, util::hash};
use std::{cell::RefCell, collections::HashMap, hash::Hash, sync::Arc};

/// Several times what is ever on the screen at once.
const MAX_KEPT: usize = 600;

thread_local! {
    static KEPT: RefCell<HashMap<u64, Arc<Mesh>>> = RefCell::default();
}

/// `cx` must tell apart all that `shapes` can make. They may not be text, or use a texture.
pub fn remembered<S: IntoIterator<Item = Shape>>(
    painter: &Painter,
    cx: impl Hash,
    shapes: impl FnOnce() -> S,
) -> Shape {
    let density = painter.pixels_per_point();
    let tessellate = || {
        let mut tessellator = Tessellator::new(density, Default::default(), [1, 1], Vec::new());
        let mut mesh = Mesh::default();
        shapes().into_iter().for_each(|shape| tessellator.tessellate_shape(shape, &mut mesh));
        Arc::new(mesh)
    };
    KEPT.with_borrow_mut(|kept| {
        if kept.len() > MAX_KEPT {
            kept.clear();
        }
        Shape::Mesh(Arc::clone(
            kept.entry(hash((cx, density.to_bits()))).or_insert_with(tessellate),
        ))
    })
}
