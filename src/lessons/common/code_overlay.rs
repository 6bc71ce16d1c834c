//! Drawings that compare a student's code with the lesson's own rule.

use super::quantities::HIT;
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

/// Labels the ghost that follows the lesson's own rule, once the student's code differs from it.
pub fn label_ghost<L: Lesson>(view: &View<L>, pen: &mut Pen, at: Vec2, side: Vec2, gap: f64) {
    if view.differs() && pen.camera.visible().contains(at) {
        pen.label(
            Label::near(view.say_shared("label-right-rule"), Style::GUIDE, at, side, gap).small(),
        );
    }
}

/// Paints every point where the student's code says "hit", dots those where it is wrong, and
/// returns the labels for the caller to draw. For a point in the world, `inputs` gives the rule's
/// arguments and `expected` the right answer. `seeds` are points that the search must not miss.
pub fn hit_region<L: Lesson, const N: usize>(
    view: &View<L>,
    pen: &mut Pen,
    seeds: &[Vec2],
    inputs: impl Fn(Vec2) -> [Value; N],
    expected: impl Fn(Vec2) -> bool,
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
        &mut |at| Some(expected(camera.to_world(at))),
    ));
    let Some((student, right)) = found else {
        let at = camera.visible().point(0.5, 0.92);
        return vec![
            Label::near(view.say_shared("label-unpainted"), Style::GUIDE, at, Vec2::UP, 0.0)
                .small(),
        ];
    };

    // Code that is meant to differ is its own standard, so nothing is dotted.
    let right = if view.is_compared() { &right } else { &student };
    let in_world =
        |block: &Rect| Rect::spanning(camera.to_world(block.min), camera.to_world(block.max));
    let (style, wrong) = (Style::role(Role::Reach).linked(HIT), Style::of(HIT));
    let painted = student.blocks(right, |student, _| student);
    let extra = student.blocks(right, |student, right| student && !right);
    let missed = student.blocks(right, |student, right| right && !student);
    pen.blocks(painted.iter().map(in_world), style.faded(0.16));
    pen.blocks(
        extra.iter().chain(&missed).flat_map(stipple).map(|dot| in_world(&dot)),
        wrong.faded(0.75),
    );
    let ghost = view.is_compared().then_some((right, Style::GHOST));
    for (region, style) in ghost.into_iter().chain([(&student, style.width(2.5))]) {
        for border in &region.borders {
            pen.path(border.iter().map(|at| camera.to_world(*at)), style);
        }
    }

    let is_right = extra.is_empty() && missed.is_empty();
    let named = [
        (&extra, "label-extra", wrong),
        (&missed, "label-missed", wrong),
        (&painted, "label-your-region", style),
    ];
    let label = |(blocks, message, style): &(&Vec<Rect>, &str, Style)| {
        let at = camera.to_world(label_position(blocks, camera.area.expanded(-36.0))?);
        Some(Label::near(view.say_shared(message), *style, at, Vec2::DOWN, -9.0).small())
    };
    named[..if is_right { 3 } else { 2 }].iter().filter_map(label).collect()
}

/// Returns the dots that fall in `block`. All blocks share one lattice, so their dots line up.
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

/// Chooses a position for a label, low down in a wide block.
fn label_position(blocks: &[Rect], area: Rect) -> Option<Vec2> {
    let seen = blocks.iter().filter(|block| block.overlaps(area)).map(|block| block.within(area));
    let room = |block: &Rect| block.width().min(170.0) * 3.0 + block.max.y;
    let best = seen.max_by(|a, b| room(a).total_cmp(&room(b)))?;
    Some(vec2(best.centre().x, best.max.y - 14.0))
}
