//! Pictures that are painted only when they are needed.
//!
//! A picture is a base and a list of operations. Its pixels never change once it is shared, so a
//! clone is a snapshot. Whether it has been painted is a cache, which no program can observe.

mod painter;

pub use painter::Painter;

use super::{
    area::Area,
    bitmap::Bitmap,
    coverage::Coverage,
    pixel::{Mode, OPAQUE, Pixel, alpha},
    shape::{Ink, Shape},
    text::Text,
    transform::Transform,
};
use crate::python::data::Seen;
use rustc_hash::FxHashSet;
use std::{
    cell::{Cell, RefCell},
    mem,
    rc::Rc,
};

/// The cost of starting an operation. All work is in units of one copied pixel.
const OPERATION_WORK: u64 = 256;
/// A picture is painted before it would cost more than this, or than eight times its own pixels.
const MAX_WORK: u64 = 12 << 20;
/// How many pictures deep a picture's sources may go. Painting and dropping recurse that far.
const MAX_DEPTH: u8 = 12;
const NODE_BYTES: u64 = 192;

#[derive(Clone)]
pub struct Picture(Rc<Node>);

/// Two pictures are equal if one is a clone of the other.
impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

struct Node {
    size: [i32; 2],
    /// Whether every alpha is known to be 255.
    is_opaque: bool,
    /// Whether it has been painted as a source before. Pixels are kept from the second time on, so
    /// that what is made for one frame does not stay in that frame's checkpoint.
    was_used: Cell<bool>,
    recipe: RefCell<Recipe>,
}

#[derive(Default)]
struct Recipe {
    base: Base,
    operations: Vec<Operation>,
    load: Load,
    /// The addresses of the sources that `load` counts already.
    counted: FxHashSet<usize>,
}

#[derive(Clone, Default)]
enum Base {
    /// The operations hide all of it.
    #[default]
    Hidden,
    Color(Pixel),
    Pixels(Rc<Bitmap>),
    /// The same surface, as it was when it was last shared.
    Earlier(Picture),
    Transformed(Picture, Rc<Transform>),
    Text(Rc<Text>),
}

/// What it costs to keep a recipe unpainted, with all that it refers to.
#[derive(Clone, Copy, Default)]
struct Load {
    bytes: u64,
    work: u64,
    depth: u8,
    operations: u32,
    /// The operations that were left when hidden ones were last dropped.
    survivors: u32,
    /// The pixels that have been drawn over opaquely since then.
    hidden: u64,
}

/// One call that drew, as plain data.
#[derive(Clone)]
pub struct Operation {
    /// All that it changes. This is inside the picture, and not empty.
    pub area: Area,
    pub action: Action,
}

#[derive(Clone)]
pub enum Action {
    Fill {
        color: Pixel,
        mode: Mode,
    },
    /// `from` is the point of the source that goes to the corner of the area.
    Blit {
        source: Picture,
        from: [i32; 2],
        mode: Mode,
    },
    /// `origin` is the corner of the subsurface that it was drawn on.
    Shape {
        shape: Rc<Shape>,
        origin: [i32; 2],
        ink: Ink,
        work: u64,
    },
}

impl Operation {
    fn hides_area(&self) -> bool {
        match &self.action {
            Action::Fill { color, mode } => mode.hides_target(alpha(*color) == 255),
            Action::Blit { source, mode, .. } => mode.hides_target(source.is_opaque()),
            Action::Shape { .. } => false,
        }
    }

    /// Whether what is opaque stays so, and what it hides becomes so.
    fn keeps_opaque(&self) -> bool {
        match &self.action {
            Action::Fill { color, mode } => mode.keeps_opaque(alpha(*color) == 255),
            Action::Blit { source, mode, .. } => mode.keeps_opaque(source.is_opaque()),
            Action::Shape { ink, .. } => ink.is_blended || alpha(ink.color) == 255,
        }
    }

    pub fn work(&self) -> u64 {
        OPERATION_WORK
            + if let Action::Shape { work, .. } = self.action {
                work
            } else {
                self.area.pixel_count()
            }
    }
}

impl Recipe {
    fn of(base: Base) -> Self {
        Self { base, ..Self::default() }
    }

    fn count_source(&mut self, source: &Picture) {
        if self.counted.insert(source.address()) {
            let load = source.0.recipe.borrow().load;
            self.load.bytes += NODE_BYTES + source.pixel_bytes() + load.bytes;
            self.load.work += load.work;
            self.load.depth = self.load.depth.max(load.depth + 1);
        }
    }

    fn push(&mut self, operation: Operation) {
        match &operation.action {
            Action::Blit { source, .. } => self.count_source(source),
            Action::Shape { shape, .. } => self.load.bytes += shape.bytes(),
            Action::Fill { .. } => {}
        }
        self.load.bytes += size_of::<Operation>() as u64;
        self.load.work += operation.work();
        self.load.operations += 1;
        self.load.hidden += if operation.hides_area() { operation.area.pixel_count() } else { 0 };
        self.operations.push(operation);
    }
}

/// A long chain of earlier states is dropped by a loop, as recursion would overflow the stack.
impl Drop for Node {
    fn drop(&mut self) {
        let mut base = mem::take(&mut self.recipe.get_mut().base);
        while let Base::Earlier(Picture(earlier)) = base
            && let Some(mut node) = Rc::into_inner(earlier)
        {
            base = mem::take(&mut node.recipe.get_mut().base);
        }
    }
}

impl Picture {
    fn new(size: [i32; 2], is_opaque: bool, recipe: Recipe) -> Self {
        Self(Rc::new(Node { size, is_opaque, was_used: false.into(), recipe: recipe.into() }))
    }

    pub fn filled(size: [i32; 2], color: Pixel) -> Self {
        Self::new(size, alpha(color) == 255, Recipe::of(Base::Color(color)))
    }

    pub fn of_bitmap(bitmap: Bitmap) -> Self {
        let is_opaque = alpha(bitmap.pixels().iter().fold(!0, |all, pixel| all & pixel)) == 255;
        Self::new(bitmap.size(), is_opaque, Recipe::of(Base::Pixels(Rc::new(bitmap))))
    }

    pub fn of_text(text: Text, is_opaque: bool) -> Self {
        let (size, load) =
            (text.size, Load { bytes: text.bytes(), work: text.work(), ..Load::default() });
        Self::new(size, is_opaque, Recipe { load, ..Recipe::of(Base::Text(Rc::new(text))) })
    }

    /// `is_opaque` says that the result is opaque for a reason that `transform` does not show.
    pub fn transformed(&self, transform: Transform, size: [i32; 2], is_opaque: bool) -> Self {
        let is_opaque = is_opaque || self.is_opaque() && transform.keeps_opaque();
        if self.pixel_bytes() == 0 || Area::of_size(size).is_empty() {
            return Self::filled(size, if is_opaque { OPAQUE } else { 0 });
        }
        let work = transform.work(self.size(), size);
        let mut recipe = Recipe::of(Base::Transformed(self.clone(), Rc::new(transform)));
        recipe.count_source(self);
        recipe.load.work += work;
        let picture = Self::new(size, is_opaque, recipe);
        picture.limit_load(0);
        picture
    }

    /// The width and the height.
    pub fn size(&self) -> [i32; 2] {
        self.0.size
    }

    pub fn is_opaque(&self) -> bool {
        self.0.is_opaque
    }

    /// The colour of a picture that is known to have only one.
    pub fn color(&self) -> Option<Pixel> {
        let recipe = self.0.recipe.borrow();
        if let (Base::Color(color), []) = (&recipe.base, &recipe.operations[..]) {
            Some(*color)
        } else {
            None
        }
    }

    pub fn pixel_bytes(&self) -> u64 {
        4 * Area::of_size(self.size()).pixel_count()
    }

    fn address(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    /// The pixels in `area`, for another surface to draw on. They are painted once for all the
    /// copies, where drawing on a clone would paint them again for each.
    pub fn part(&self, area: Area) -> Self {
        if let Some(color) = self.color() {
            Self::filled(area.size(), color)
        } else if area.size() == self.size() && self.painted().is_some() {
            self.clone()
        } else {
            self.transformed(Transform::Crop(area.corner()), area.size(), false)
        }
    }

    /// Adds an operation. `allowance` is as for [`Self::limit_load`].
    pub fn draw(&mut self, operation: Operation, allowance: u64) {
        let size = self.size();
        let hides_all = operation.area.size() == size && operation.hides_area();
        let is_opaque = operation.keeps_opaque() && (hides_all || self.is_opaque());
        if hides_all {
            if let Action::Fill { color, mode } = operation.action {
                let mut result = [0];
                mode.apply(&mut result, &[color]);
                return *self = Self::filled(size, result[0]);
            }
            *self = Self::new(size, is_opaque, Recipe::default());
        } else if Rc::get_mut(&mut self.0).is_none() {
            *self = Self::new(size, is_opaque, self.continuation());
        }
        let node = Rc::get_mut(&mut self.0).expect("a shared node has just been replaced");
        (node.is_opaque, node.was_used) = (is_opaque, false.into());
        node.recipe.get_mut().push(operation);
        let load = node.recipe.get_mut().load;
        if load.hidden > 3 * Area::of_size(size).pixel_count()
            && load.operations > 2 * load.survivors
        {
            self.drop_hidden();
        }
        self.limit_load(allowance);
    }

    /// A recipe that begins where this picture ends.
    fn continuation(&self) -> Recipe {
        let mut recipe = self.0.recipe.borrow_mut();
        if recipe.operations.is_empty() && matches!(recipe.base, Base::Color(_) | Base::Pixels(_)) {
            return Recipe::of(recipe.base.clone());
        }
        let load = Load { bytes: recipe.load.bytes + NODE_BYTES, ..recipe.load };
        let counted = mem::take(&mut recipe.counted);
        Recipe { load, counted, ..Recipe::of(Base::Earlier(self.clone())) }
    }

    /// Paints the picture if its recipe has grown too costly. The recipe may keep alive three times
    /// the picture's own bytes, and `allowance` more.
    pub fn limit_load(&self, allowance: u64) {
        let (load, own) = (self.0.recipe.borrow().load, self.pixel_bytes());
        let is_heavy = load.bytes > 3 * own + 1024 + allowance;
        if is_heavy || load.work > MAX_WORK.max(2 * own) || load.depth > MAX_DEPTH {
            self.pixels();
        }
    }

    /// This picture and its earlier states, the latest first.
    fn states(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), |state| match &state.0.recipe.borrow().base {
            Base::Earlier(earlier) => Some(earlier.clone()),
            _ => None,
        })
    }

    /// Forgets the operations that later ones hide, for programs that redraw without clearing.
    fn drop_hidden(&mut self) {
        let (mut coverage, mut kept, mut base) =
            (Coverage::new(self.size()), Vec::new(), Base::Hidden);
        for state in self.states() {
            let recipe = state.0.recipe.borrow();
            for operation in recipe.operations.iter().rev() {
                if !coverage.is_complete() && coverage.shows(operation.area, operation.hides_area())
                {
                    kept.push(operation.clone());
                }
            }
            base = if coverage.is_complete() { Base::Hidden } else { recipe.base.clone() };
            if coverage.is_complete() {
                break;
            }
        }
        if matches!(base, Base::Transformed(..) | Base::Text(_)) {
            base = Base::Pixels(base.paint(self.size()));
        }
        let mut recipe = Recipe { operations: Vec::with_capacity(kept.len()), ..Recipe::of(base) };
        for operation in kept.into_iter().rev() {
            recipe.push(operation);
        }
        (recipe.load.hidden, recipe.load.survivors) = (0, recipe.load.operations);
        *self = Self::new(self.size(), self.is_opaque(), recipe);
    }

    /// The bytes that this holds now, without the parts that `seen` has counted.
    pub fn memory(&self, seen: &mut Seen) -> usize {
        let (mut bytes, mut waiting) = (0, vec![self.clone()]);
        if !seen.is_new(&self.0) {
            return 0;
        }
        while let Some(picture) = waiting.pop() {
            let recipe = picture.0.recipe.borrow();
            bytes += NODE_BYTES + (recipe.operations.capacity() * size_of::<Operation>()) as u64;
            bytes += 9 * recipe.counted.capacity() as u64;
            let mut sources = Vec::new();
            match &recipe.base {
                Base::Earlier(source) | Base::Transformed(source, _) => sources.push(source),
                Base::Pixels(bitmap) if seen.is_new(bitmap) => {
                    bytes += picture.pixel_bytes();
                }
                Base::Text(text) => bytes += text.bytes(),
                _ => {}
            }
            for operation in &recipe.operations {
                match &operation.action {
                    Action::Blit { source, .. } => sources.push(source),
                    Action::Shape { shape, .. } => bytes += shape.bytes(),
                    Action::Fill { .. } => {}
                }
            }
            waiting.extend(sources.into_iter().filter(|source| seen.is_new(&source.0)).cloned());
        }
        bytes as usize
    }
}
