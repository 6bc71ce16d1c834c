//! Turns a picture's recipe into pixels.

use super::{Action, Base, Operation, Picture, Recipe};
use crate::studio::graphics::{
    area::Area,
    bitmap::Bitmap,
    pixel::{Mode, Pixel},
    transform::Transform,
};
use std::rc::Rc;

impl Picture {
    /// The pixels, which are kept from now on in place of the recipe.
    pub fn pixels(&self) -> Rc<Bitmap> {
        if let Some(bitmap) = self.painted() {
            return bitmap;
        }
        // The base is taken out, so that pixels that nothing else shares are changed in place.
        let Recipe { base, operations, .. } = self.0.recipe.take();
        let mut bitmap = base.paint(self.size());
        drop(base);
        for operation in &operations {
            operation.paint(Rc::make_mut(&mut bitmap));
        }
        self.0.recipe.replace(Recipe::of(Base::Pixels(Rc::clone(&bitmap))));
        bitmap
    }

    /// The pixels, if there is nothing left to paint.
    pub(super) fn painted(&self) -> Option<Rc<Bitmap>> {
        let recipe = self.0.recipe.borrow();
        let Base::Pixels(bitmap) = &recipe.base else { return None };
        recipe.operations.is_empty().then(|| Rc::clone(bitmap))
    }

    /// The pixels, for painting another picture.
    fn used(&self) -> Rc<Bitmap> {
        if self.0.was_used.replace(true) { self.pixels() } else { self.painted_afresh() }
    }

    fn painted_afresh(&self) -> Rc<Bitmap> {
        let mut painter = Painter::default();
        painter.paint(self);
        painter.bitmap
    }

    /// Red, green, blue and alpha of each pixel, row by row. To show one frame after another, a
    /// [`Painter`] is faster.
    #[cfg(test)]
    pub fn rgba(&self) -> Vec<u8> {
        self.painted_afresh().pixels().iter().flat_map(|pixel| pixel.to_le_bytes()).collect()
    }
}

impl Operation {
    fn paint(&self, bitmap: &mut Bitmap) {
        match &self.action {
            Action::Fill { color, mode } => bitmap.fill(self.area, *color, *mode),
            Action::Blit { source, from, mode } if source.0.was_used.get() => {
                bitmap.blit_sprite(self.area, &source.pixels(), *from, *mode);
            }
            Action::Blit { source, from, mode } => {
                bitmap.blit(self.area, &source.used(), *from, *mode);
            }
            Action::Shape { shape, origin, ink, .. } => {
                shape.paint(bitmap, *origin, self.area, *ink);
            }
        }
    }
}

impl Base {
    pub(super) fn paint(&self, size: [i32; 2]) -> Rc<Bitmap> {
        match self {
            Self::Hidden => Rc::new(Bitmap::filled(size, 0)),
            Self::Color(color) => Rc::new(Bitmap::filled(size, *color)),
            Self::Pixels(bitmap) => Rc::clone(bitmap),
            Self::Earlier(earlier) => earlier.painted_afresh(),
            Self::Transformed(source, transform) => match **transform {
                Transform::Crop(_) if size == source.size() => source.used(),
                _ => Rc::new(transform.apply(&source.used(), size)),
            },
            Self::Text(text) => Rc::new(text.paint()),
        }
    }
}

/// Paints one picture after another, and leaves no pixels behind in them. It reuses its memory,
/// and paints only what is new when a picture continues the last one.
#[derive(Default)]
pub struct Painter {
    bitmap: Rc<Bitmap>,
    last: Option<Picture>,
}

impl Painter {
    /// The pixels, row by row. `to_le_bytes` gives the red, green, blue and alpha of each.
    pub fn paint(&mut self, picture: &Picture) -> &[Pixel] {
        let (size, last) = (picture.size(), self.last.replace(picture.clone()));
        let states: Vec<_> =
            picture.states().take_while(|state| Some(state) != last.as_ref()).collect();
        let base = states.last().map(|first| first.0.recipe.borrow().base.clone());
        let reusable = Rc::get_mut(&mut self.bitmap).filter(|bitmap| bitmap.size() == size);
        match (base, reusable) {
            (None | Some(Base::Earlier(_)), _) | (Some(Base::Hidden), Some(_)) => {}
            (Some(Base::Color(color)), Some(bitmap)) if picture.pixel_bytes() > 0 => {
                bitmap.fill(Area::of_size(size), color, Mode::RAW);
            }
            (Some(base), _) => self.bitmap = base.paint(size),
        }
        // A later operation may paint an earlier state as its source, but by then that state's own
        // operations have been done.
        for state in states.iter().rev() {
            let recipe = state.0.recipe.borrow();
            if !recipe.operations.is_empty() {
                let bitmap = Rc::make_mut(&mut self.bitmap);
                for operation in &recipe.operations {
                    operation.paint(bitmap);
                }
            }
        }
        self.bitmap.pixels()
    }
}
