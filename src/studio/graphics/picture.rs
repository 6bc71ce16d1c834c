//! Pictures that are painted only when they are needed.
//!
//! A picture is a base and a list of operations. Its pixels never change once it is shared, so a
//! clone is a snapshot. Whether it has been painted is a cache, which no program can observe.

use super::{
    area::Area,
    bitmap::Bitmap,
    coverage::Coverage,
    pixel::{Mode, Pixel, alpha},
    shape::{Ink, Shape},
    text::Text,
    transform::Transform,
};
use rustc_hash::FxHashSet;
use std::{
    cell::{Cell, Ref, RefCell},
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
    Shape {
        shape: Rc<Shape>,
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

    pub fn work(&self) -> u64 {
        let is_shape = |action: &Action| {
            if let Action::Shape { work, .. } = *action { Some(work) } else { None }
        };
        OPERATION_WORK + is_shape(&self.action).unwrap_or(self.area.pixel_count())
    }

    fn paint(&self, bitmap: &mut Bitmap) {
        match &self.action {
            Action::Fill { color, mode } => bitmap.fill(self.area, *color, *mode),
            Action::Blit { source, from, mode } if source.0.was_used.get() => {
                bitmap.blit_sprite(self.area, &source.pixels(), *from, *mode);
            }
            Action::Blit { source, from, mode } => {
                bitmap.blit(self.area, &source.used(), *from, *mode);
            }
            Action::Shape { shape, ink, .. } => shape.paint(bitmap, self.area, *ink),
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
            return Self::filled(size, if is_opaque { super::pixel::OPAQUE } else { 0 });
        }
        let work = transform.work(self.size(), size);
        let mut recipe = Recipe::of(Base::Transformed(self.clone(), Rc::new(transform)));
        recipe.count_source(self);
        recipe.load.work += work;
        let picture = Self::new(size, is_opaque, recipe);
        if picture.is_overloaded(0) {
            picture.pixels();
        }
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

    /// Adds an operation. `is_opaque` says whether all is opaque afterwards, and `allowance` is
    /// how many more bytes than usual the unpainted picture may keep alive.
    pub fn draw(&mut self, operation: Operation, is_opaque: bool, allowance: u64) {
        let size = self.size();
        if operation.area.size() == size && operation.hides_area() {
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
        if self.is_overloaded(allowance) {
            self.pixels();
        }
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

    fn is_overloaded(&self, allowance: u64) -> bool {
        let (load, own) = (self.0.recipe.borrow().load, self.pixel_bytes());
        load.bytes > 3 * own + 1024 + allowance
            || load.work > MAX_WORK.max(2 * own)
            || load.depth > MAX_DEPTH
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

    /// The pixels, which are kept from now on in place of the recipe.
    pub fn pixels(&self) -> Rc<Bitmap> {
        if let Some(bitmap) = Self::painted(&self.0.recipe.borrow()) {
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

    fn painted(recipe: &Ref<Recipe>) -> Option<Rc<Bitmap>> {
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
    pub fn rgba(&self) -> Vec<u8> {
        self.painted_afresh().pixels().iter().flat_map(|pixel| pixel.to_le_bytes()).collect()
    }

    /// The bytes that this holds now, without the parts whose addresses are in `seen`. It adds the
    /// others to `seen`, so that over several pictures each part is counted once.
    pub fn memory(&self, seen: &mut FxHashSet<usize>) -> usize {
        let (mut bytes, mut waiting) = (0, vec![self.clone()]);
        if !seen.insert(self.address()) {
            return 0;
        }
        while let Some(picture) = waiting.pop() {
            let recipe = picture.0.recipe.borrow();
            bytes += NODE_BYTES + (recipe.operations.capacity() * size_of::<Operation>()) as u64;
            bytes += 9 * recipe.counted.capacity() as u64;
            let mut sources = Vec::new();
            match &recipe.base {
                Base::Earlier(source) | Base::Transformed(source, _) => sources.push(source),
                Base::Pixels(bitmap) if seen.insert(Rc::as_ptr(bitmap).addr()) => {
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
            waiting.extend(
                sources.into_iter().filter(|source| seen.insert(source.address())).cloned(),
            );
        }
        bytes as usize
    }
}

impl Base {
    fn paint(&self, size: [i32; 2]) -> Rc<Bitmap> {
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
