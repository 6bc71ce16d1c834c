//! Drawings that set a student's code against the right rule.

use super::parts::HIT;
use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        quantity::{Role, Value},
    },
    model::{
        figure::{Label, Pen, Region, Style},
        lesson::{Lesson, View},
    },
};

/// Names the ghost, once it has parted from what the code does.
pub fn name_ghost<L: Lesson>(view: &View<L>, pen: &mut Pen, at: Vec2, side: Vec2, gap: f64) {
    if view.differs() && pen.camera.visible().contains(at) {
        pen.label(
            Label::near(view.say_shared("label-right-rule"), Style::GUIDE, at, side, gap).small(),
        );
    }
}

/// Paints every place where the code says "hit", and dots those where it is wrong. `inputs` and
/// `truth` are the rule's for a place in the world, and `seeds` are places that must not be missed.
pub fn hit_region<L: Lesson, const N: usize>(
    view: &View<L>,
    pen: &mut Pen,
    seeds: &[Vec2],
    inputs: impl Fn(Vec2) -> [Value; N],
    truth: impl Fn(Vec2) -> bool,
) -> Vec<Label> {
    let (Some(code), camera) = (&view.params.code, pen.camera) else { return Vec::new() };
    let seeds: Vec<_> = seeds.iter().map(|seed| camera.to_canvas(*seed)).collect();
    let says_hit = &mut |at| {
        (!code.is_low_on_budget())
            .then(|| code.call(&inputs(camera.to_world(at))) == Some([Value::Flag(true)]))
    };
    let found = Region::find(camera.area, &seeds, says_hit).zip(Region::find(
        camera.area,
        &seeds,
        &mut |at| Some(truth(camera.to_world(at))),
    ));
    let Some((theirs, right)) = found else {
        let at = camera.visible().point(0.5, 0.92);
        return vec![
            Label::near(view.say_shared("label-unpainted"), Style::GUIDE, at, Vec2::UP, 0.0)
                .small(),
        ];
    };

    let in_world =
        |block: &Rect| Rect::spanning(camera.to_world(block.min), camera.to_world(block.max));
    let (style, wrong) = (Style::role(Role::Reach).linked(HIT), Style::of(HIT));
    let painted = theirs.blocks(&right, |theirs, _| theirs);
    let extra = theirs.blocks(&right, |theirs, right| theirs && !right);
    let missed = theirs.blocks(&right, |theirs, right| right && !theirs);
    pen.blocks(painted.iter().map(in_world), style.faded(0.16));
    pen.blocks(
        extra.iter().chain(&missed).flat_map(stipple).map(|dot| in_world(&dot)),
        wrong.faded(0.75),
    );
    for (region, style) in [(&right, Style::GHOST), (&theirs, style.width(2.5))] {
        region
            .borders
            .iter()
            .for_each(|border| pen.path(border.iter().map(|at| camera.to_world(*at)), style));
    }

    let is_right = extra.is_empty() && missed.is_empty();
    let named = [
        (&extra, "label-extra", wrong),
        (&missed, "label-missed", wrong),
        (&painted, "label-your-region", style),
    ];
    let label = |(blocks, message, style): &(&Vec<Rect>, &str, Style)| {
        let at = camera.to_world(roomiest(blocks, camera.area.expanded(-36.0))?);
        Some(Label::near(view.say_shared(message), *style, at, Vec2::DOWN, -9.0).small())
    };
    named[..if is_right { 3 } else { 2 }].iter().filter_map(label).collect()
}

/// The dots, of one lattice over the whole canvas, that fall in `block`.
fn stipple(block: &Rect) -> impl Iterator<Item = Rect> + use<> {
    const GAP: f64 = 9.0;
    let steps = |low: f64, high: f64| (low / GAP).ceil() as i32..(high / GAP).ceil() as i32;
    let columns = steps(block.min.x, block.max.x);
    steps(block.min.y, block.max.y).flat_map(move |row| {
        let columns = columns.clone().filter(move |column| (column + row) % 2 == 0);
        columns.map(move |column| {
            Rect::around(vec2(column.into(), row.into()) * GAP, Vec2::splat(2.5))
        })
    })
}

/// A place for a name: low down, in a wide part.
fn roomiest(blocks: &[Rect], area: Rect) -> Option<Vec2> {
    let seen = blocks.iter().filter(|block| block.overlaps(area)).map(|block| block.within(area));
    let room = |block: &Rect| block.width().min(170.0) * 3.0 + block.max.y;
    let best = seen.max_by(|a, b| room(a).total_cmp(&room(b)))?;
    Some(vec2(best.centre().x, best.max.y - 14.0))
}
