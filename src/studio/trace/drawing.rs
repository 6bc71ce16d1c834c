//! Records what is drawn, where on the window, and from which numbers.

use super::{Drawn, Line, Origin, Recorder, View, flow::Operand};
use crate::{
    base::math::{Rect, Vec2, vec2},
    python::{
        data::{Object, Op, Value},
        machine::Machine,
    },
    studio::{geometry::rect_numbers, graphics::surface_size},
};
use rustc_hash::FxHashMap;

/// More than this on one surface in one frame is not recorded.
const MAX_DRAWN: usize = 20_000;
/// What was drawn on a smaller surface is part of a sprite, and no thing of its own.
const MIN_SCENE_SIDE: i32 = 160;

#[derive(Default)]
pub struct Surfaces {
    drawn: FxHashMap<Value, Vec<Drawn>>,
    item: Option<PaintedItem>,
}

/// The item of a canvas that is being painted.
struct PaintedItem {
    drawn: Drawn,
    /// The serial and the level of the call that paints it.
    serial: u32,
    level: usize,
    has_drawn: bool,
}

fn size_of(machine: &Machine, surface: Value) -> Option<Vec2> {
    surface_size(machine, surface).map(|[width, height]| vec2(width.into(), height.into()))
}

fn draws(name: &str) -> bool {
    let is_shape = matches!(name, "rect" | "circle" | "aacircle" | "ellipse" | "arc" | "polygon");
    is_shape || matches!(name, "blit" | "fill" | "line" | "aaline" | "lines" | "aalines")
}

impl Recorder {
    /// Looks at an instruction of the library's code whose numbers are not followed.
    pub(super) fn see_drawing(&mut self, machine: &Machine, level: usize) {
        let at = machine.activation(level);
        if let Some(pending) = self.calls[level].pending.take()
            && let Op::Call { out, .. } | Op::CallMethod { out, .. } = at.code.ops[pending.pc]
            && let Some(name) = pending.callee.and_then(|callee| machine.builtin_name(callee))
        {
            (self.origin.line, self.origin.is_library) = (self.calls[level].line, true);
            self.call_drawing(machine, name, &pending.operands, at[out]);
            self.spare.push(pending);
        }
        let op = at.code.ops[at.pc];
        if let Op::Call { arguments, .. } | Op::CallMethod { arguments, .. } = op
            && let Some((callee, receiver)) = machine.callee(at, op)
            && machine
                .builtin_name(callee)
                .is_some_and(|name| draws(name) || matches!(name, "show" | "scale"))
        {
            let values = receiver
                .into_iter()
                .chain(at.code.operands(arguments).iter().map(|each| at[*each]));
            let mut pending = self.new_pending(at.pc);
            pending.operands.extend(values.map(|value| Operand { value, id: None }));
            pending.callee = Some(callee);
            self.calls[level].pending = Some(pending);
        }
    }

    /// A call of `paint(self, surface, dx, dy)` has begun. All that it draws is one thing.
    pub(super) fn begin_item(&mut self, machine: &Machine, level: usize) -> Option<()> {
        let &[item, _, dx, dy, ..] = machine.activation(level).registers else { return None };
        let coordinates = machine.field(item, machine.heap.find_name("coords")?)?;
        let view = View { zoom: 1.0, shift: vec2(dx.as_number()?, dy.as_number()?) };
        if self.painted_item().is_none() {
            let mut parts = Default::default();
            self.flatten(machine, coordinates, 1, &mut parts);
            let (anchor, origin) = (
                parts.first_chunk().copied(),
                Origin { line: self.maker_of(machine, item).unwrap_or_default(), ..self.origin },
            );
            let drawn = Drawn { origin, bounds: Rect::default(), anchor, view };
            let serial = self.calls[level].serial;
            self.surfaces.item = Some(PaintedItem { drawn, serial, level, has_drawn: false });
        }
        Some(())
    }

    /// The line that created an item of a canvas.
    fn maker_of(&mut self, machine: &Machine, item: Value) -> Option<Line> {
        let &[code, pc] =
            machine.as_sequence(machine.field(item, machine.heap.find_name("made_at")?)?)?
        else {
            return None;
        };
        let Object::Code(bytecode) = machine.heap.get(code)? else { return None };
        let pc = usize::try_from(pc.as_small()?)
            .ok()
            .filter(|pc| *pc < bytecode.ops.len() && !bytecode.file.is_library)?;
        Some(self.codes.get(machine, bytecode).line_of_instruction(pc))
    }

    fn painted_item(&mut self) -> Option<(&Drawn, &mut bool)> {
        let PaintedItem { drawn, serial, level, has_drawn } = self.surfaces.item.as_mut()?;
        (self.calls.get(*level)?.serial == *serial).then_some((drawn, has_drawn))
    }

    /// Returns whether the native that has just returned was one that draws.
    pub(super) fn call_drawing(
        &mut self,
        machine: &Machine,
        name: &str,
        operands: &[Operand],
        result: Value,
    ) -> bool {
        let Some(target) = operands.first().map(|first| first.value) else { return false };
        let Some(size) = size_of(machine, target) else { return false };
        match name {
            // A picture that is shown again untouched still has the things that it had.
            "show" => {
                self.trace.drawn = self.surfaces.drawn.remove(&target).or(self.trace.drawn.take());
            }
            "scale" if let Some(made) = size_of(machine, result) => {
                self.carry(
                    machine,
                    target,
                    result,
                    View { zoom: made.x / size.x, shift: Vec2::ZERO },
                );
            }
            _ if draws(name) => drop(self.draw(machine, name, operands, result)),
            _ => return false,
        }
        true
    }

    fn draw(
        &mut self,
        machine: &Machine,
        name: &str,
        operands: &[Operand],
        result: Value,
    ) -> Option<()> {
        let ([x, y, width, height], target) = (rect_numbers(machine, result)?, operands[0].value);
        let changed = Rect::new(x, y, width, height);
        if let Some((item, has_drawn)) = self.painted_item() {
            let (item, has_drawn) = (
                Drawn { bounds: changed, ..item.clone() },
                (width > 0.0).then(|| std::mem::replace(has_drawn, true))?,
            );
            let all = self.surfaces.drawn.entry(target).or_default();
            match all.last_mut().filter(|_| has_drawn) {
                Some(last) => last.bounds = last.bounds.union(changed),
                None => all.extend((all.len() < MAX_DRAWN).then_some(item)),
            }
            return Some(());
        }
        if name == "fill" && changed.size() == size_of(machine, target)? {
            self.surfaces.drawn.entry(target).or_default().clear();
            return Some(());
        }
        let place = operands.get(if matches!(name, "lines" | "aalines") { 3 } else { 2 });
        let numbers = self.numbers_in(machine, place.map_or(&[][..], std::slice::from_ref));
        let anchor = numbers.first_chunk::<2>().copied();
        let point = |from: usize| {
            Some(vec2(self.value(*numbers.get(from)?), self.value(*numbers.get(from + 1)?)))
        };
        // What was changed is cut at the window's edge, so the whole is worked out where it can be.
        let bounds = match (name, point(0)) {
            ("blit", Some(corner))
                if operands.get(3).is_none_or(|area| area.value == Value::NONE) =>
            {
                Rect::at(corner, size_of(machine, operands[1].value)?)
            }
            ("circle" | "aacircle", Some(centre)) => {
                Rect::around(centre, Vec2::splat(2.0 * operands.get(3)?.value.as_number()?))
            }
            ("rect" | "ellipse" | "fill", Some(corner)) if let Some(size) = point(2) => {
                Rect::spanning(corner, corner + size)
            }
            _ => changed,
        };
        let all = self.surfaces.drawn.entry(target).or_default();
        if all.len() < MAX_DRAWN
            && bounds.width() > 0.0
            && bounds.height() > 0.0
            && bounds.size().length() < 1e9
        {
            all.push(Drawn { origin: self.origin, bounds, anchor, view: View::PLAIN });
        }
        if name == "blit" && self.surfaces.drawn.contains_key(&operands[1].value) {
            let area = self.numbers_in(machine, operands.get(3..4).unwrap_or_default());
            let [corner, cut] = [&numbers, &area].map(|numbers| match numbers[..] {
                [x, y, ..] => vec2(self.value(x), self.value(y)),
                _ => Vec2::ZERO,
            });
            self.carry(machine, operands[1].value, target, View { zoom: 1.0, shift: corner - cut });
        }
        Some(())
    }

    /// A whole scene that was drawn on one surface has been put on another.
    fn carry(&mut self, machine: &Machine, from: Value, to: Value, by: View) {
        let is_scene = surface_size(machine, from)
            .is_some_and(|size| size.iter().all(|side| *side >= MIN_SCENE_SIDE));
        let Some(scene) = self.surfaces.drawn.remove(&from).filter(|_| is_scene) else { return };
        let moved = scene.into_iter().map(|drawn| {
            let view = View { zoom: by.zoom * drawn.view.zoom, shift: by.point(drawn.view.shift) };
            Drawn { bounds: by.rect(drawn.bounds), view, ..drawn }
        });
        let all = self.surfaces.drawn.entry(to).or_default();
        all.extend(moved.take(MAX_DRAWN.saturating_sub(all.len())));
    }
}
