//! The data of a `Surface`, and the steps that read it and draw on it.

use super::arguments::{check_picture, native_at, pay, pygame_error};
use crate::{
    python::{
        data::{NativeData, Seen, Value},
        machine::{Machine, Result},
    },
    studio::graphics::{
        area::Area,
        bitmap::Bitmap,
        filter::Filter,
        format::Format,
        picture::{Action, Operation, Picture},
        pixel::{Blend, Mode, Pixel},
        transform::Transform,
    },
};
use std::rc::Rc;

/// How much more than other surfaces the window may keep alive before it is painted, in bytes. With
/// this it can show part of a large level without painting in every frame.
const WINDOW_ALLOWANCE: u64 = 64 << 20;

#[derive(Clone, PartialEq)]
pub struct Surface {
    pub storage: Storage,
    /// Its place in the picture that holds its pixels.
    pub area: Area,
    /// It is inside the surface, but may be empty.
    pub clip: Area,
    pub format: Format,
    pub locks: u32,
    is_window: bool,
}

#[derive(Clone, PartialEq)]
pub enum Storage {
    Own(Picture),
    /// A subsurface. `root` is the ancestor that has the picture.
    Shared {
        parent: Value,
        root: Value,
    },
}

impl NativeData for Surface {
    /// The limit must not depend on what happens to have been painted.
    fn extra_bytes(&self, _: &mut Seen) -> usize {
        if let Storage::Own(picture) = &self.storage { picture.pixel_bytes() as usize } else { 0 }
    }

    fn stored_bytes(&self, seen: &mut Seen) -> usize {
        if let Storage::Own(picture) = &self.storage { picture.memory(seen) } else { 0 }
    }

    fn references(&self, found: &mut Vec<Value>) {
        if let Storage::Shared { parent, root } = self.storage {
            found.extend([parent, root]);
        }
    }
}

impl Surface {
    pub fn new(storage: Storage, area: Area, format: Format) -> Self {
        Self { storage, area, clip: Area::of_size(area.size()), format, locks: 0, is_window: false }
    }

    pub fn of(picture: Picture, format: Format) -> Self {
        let area = Area::of_size(picture.size());
        Self::new(Storage::Own(picture), area, format)
    }

    pub fn blank(size: [i32; 2], format: Format) -> Self {
        Self::of(Picture::filled(size, format.unmapped(0)), format)
    }

    pub fn whole(&self) -> Area {
        Area::of_size(self.area.size())
    }

    pub fn into_value(self, machine: &mut Machine) -> Value {
        if let Storage::Own(picture) = &self.storage {
            machine.heap.grow(picture.pixel_bytes() as usize);
        }
        machine.new_native(self)
    }
}

#[inline]
pub fn surface(machine: &Machine, value: Value) -> Result<&Surface> {
    native_at(machine, value, 1, "pygame.surface.Surface")
}

/// The surface that has the picture of `value`, and the place of `value` in that.
#[inline]
fn root(machine: &mut Machine, value: Value) -> Result<(Value, Area)> {
    let Surface { storage, area, .. } = surface(machine, value)?;
    let (&Storage::Shared { root, .. }, area) = (storage, *area) else { return Ok((value, *area)) };
    // A second `set_mode` can leave a subsurface outside the window.
    let holder = surface(machine, root)?;
    let fits = area.is_empty() || area.intersection(holder.area) == Some(area);
    if fits && matches!(holder.storage, Storage::Own(_)) {
        Ok((root, area))
    } else {
        Err(pygame_error(machine, "Surface is not initialized"))
    }
}

/// A surface as it is now. Later drawing does not change it.
pub struct View {
    picture: Picture,
    area: Area,
    pub format: Format,
}

impl View {
    #[inline]
    pub fn of(machine: &mut Machine, value: Value) -> Result<Self> {
        let (root, area) = root(machine, value)?;
        let Storage::Own(picture) = &surface(machine, root)?.storage else { unreachable!() };
        Ok(Self { picture: picture.clone(), area, format: surface(machine, value)?.format.clone() })
    }

    pub fn of_bitmap(bitmap: Bitmap, format: Format) -> Self {
        Self { area: Area::of_size(bitmap.size()), picture: Picture::of_bitmap(bitmap), format }
    }

    pub fn size(&self) -> [i32; 2] {
        self.area.size()
    }

    /// Its own pixels, without the rest of a parent's.
    pub fn picture(&self) -> Picture {
        if self.size() == self.picture.size() { self.picture.clone() } else { self.copy() }
    }

    /// As [`Self::picture`], for another surface to draw on.
    pub fn copy(&self) -> Picture {
        self.picture.part(self.area)
    }

    /// All of its pixels, after paying `work` for each.
    pub fn pixels(&self, machine: &mut Machine, work: u64) -> Result<Rc<Bitmap>> {
        pay(machine, work * self.area.pixel_count())?;
        Ok(self.picture().pixels())
    }

    /// A copy of the pixels in `part`, which must be inside and not empty.
    pub fn crop(&self, machine: &mut Machine, part: Area) -> Result<Bitmap> {
        check_picture(machine, part.size())?;
        pay(machine, 4 * part.pixel_count())?;
        let corner = part.moved(self.area.corner()).corner();
        Ok(Transform::Crop(corner).apply(&self.picture.pixels(), part.size()))
    }

    /// The pixel at a point that must be inside.
    pub fn at(&self, [x, y]: [i32; 2]) -> Pixel {
        self.picture.pixels().at(self.area.x + x, self.area.y + y)
    }

    pub fn is_opaque(&self) -> bool {
        self.picture.is_opaque()
    }

    /// A new surface of `size` and `format`, whose pixels `transform` makes from these.
    pub fn transformed(
        &self,
        machine: &mut Machine,
        transform: Transform,
        size: [i32; 2],
        format: Format,
    ) -> Result<Value> {
        check_picture(machine, size)?;
        pay(machine, transform.work(self.size(), size).saturating_add(self.area.pixel_count()))?;
        let picture = self.picture().transformed(transform, size, format.is_always_opaque());
        Ok(Surface::of(picture, format).into_value(machine))
    }

    /// Draws the `part` of this with its corner at `to`, inside the target's `clip`, and returns
    /// the area that changed.
    pub fn blit(
        self,
        machine: &mut Machine,
        target: Value,
        (part, to): (Option<Area>, [i32; 2]),
        clip: Area,
        blend: Blend,
    ) -> Result<Area> {
        let part = part.unwrap_or(Area::of_size(self.size()));
        let shift = [0, 1].map(|axis| i64::from(to[axis]) - i64::from(part.corner()[axis]));
        let shift =
            shift.map(|distance| distance.clamp(-i64::from(i32::MAX), i32::MAX.into()) as i32);
        let inside = part.intersection(Area::of_size(self.size()));
        let Some(area) = inside.and_then(|inside| inside.moved(shift).intersection(clip)) else {
            // SDL leaves the place as it was, and pygame's own blitter moves it into the clip.
            let Format { key, has_alpha, is_blended, .. } = self.format;
            if blend == Blend::Over && !(key.is_none() && has_alpha && is_blended) {
                return Ok(Area::point(to));
            }
            let corner = Area::point(part.corner().map(|place| place.max(0))).moved(shift);
            return Ok(Area::point([corner.x.max(clip.x), corner.y.max(clip.y)]));
        };
        let mode = self.format.mode(blend, &surface(machine, target)?.format, self.is_opaque());
        let from = [area.x - shift[0] + self.area.x, area.y - shift[1] + self.area.y];
        let action = match self.picture.color() {
            Some(color) => Action::Fill { color, mode },
            None => Action::Blit { source: self.picture, from, mode },
        };
        draw(machine, target, area, action)?;
        Ok(area)
    }

    /// Copies the pixels as they are, whatever the key, the alpha and the target's clip.
    pub fn place(
        self,
        machine: &mut Machine,
        target: Value,
        part: Option<Area>,
        to: [i32; 2],
    ) -> Result<()> {
        let whole = surface(machine, target)?.whole();
        self.blit(machine, target, (part, to), whole, Blend::Replace).map(drop)
    }
}

/// Records an action on `area` of a surface, which must be inside it and not empty.
#[inline]
pub fn draw(machine: &mut Machine, target: Value, area: Area, mut action: Action) -> Result<()> {
    let (root, place) = root(machine, target)?;
    if let Action::Shape { origin, .. } = &mut action {
        *origin = place.corner();
    }
    let operation = Operation { area: area.moved(place.corner()), action };
    pay(machine, operation.work())?;
    let Surface { storage: Storage::Own(picture), is_window, .. } = machine.native_mut(root)?
    else {
        unreachable!()
    };
    picture.draw(operation, if *is_window { WINDOW_ALLOWANCE } else { 0 });
    Ok(())
}

/// Writes a pixel over the part of `area` that is inside `clip`.
pub fn fill(
    machine: &mut Machine,
    target: Value,
    area: Area,
    clip: Area,
    color: Pixel,
) -> Result<()> {
    let action = Action::Fill { color, mode: Mode::RAW };
    area.intersection(clip).map_or(Ok(()), |area| draw(machine, target, area, action))
}

/// The surface that was shown last.
#[derive(Clone, Default, PartialEq)]
struct Window(Option<Value>);

impl NativeData for Window {
    fn references(&self, found: &mut Vec<Value>) {
        found.extend(self.0);
    }
}

/// The picture that a `Surface` shows as the window.
pub fn picture_of(machine: &mut Machine, value: Value) -> Result<Picture> {
    let (view, (root, _)) = (View::of(machine, value)?, root(machine, value)?);
    if let Some(former) = machine.state::<Window>().0.replace(root).filter(|&former| former != root)
        && let Surface { storage: Storage::Own(picture), is_window, .. } =
            machine.native_mut(former)?
    {
        *is_window = false;
        picture.limit_load(0);
    }
    machine.native_mut::<Surface>(root)?.is_window = true;
    let (picture, opaque) = (view.picture(), Transform::Filter(Filter::Opaque));
    Ok(if picture.is_opaque() { picture } else { picture.transformed(opaque, view.size(), true) })
}
