//! The grid and the coordinate axes.

use super::{
    Label, Pen, Style,
    mark::{Mark, Shape},
};
use crate::base::{
    math::{
        Rect, Vec2,
        scale::{multiples, round_step},
        vec2,
    },
    quantity::{Role, Span},
    text::number,
};

impl Pen<'_> {
    fn backdrop(&mut self, shape: Shape, style: Style) {
        self.figure.backdrop.push(Mark { shape, style, clip: self.camera.area });
    }

    pub fn grid(&mut self) {
        let lines = self.crossing_lines(
            self.camera.visible(),
            round_step(self.world_length(32.0)),
            Vec2::ZERO,
        );
        self.backdrop(lines, Style::role(Role::Grid).width(1.0));
    }

    /// Divides `area` into squares of side `step`, starting from its corner.
    pub fn lattice(&mut self, area: Rect, step: f64, style: Style) {
        self.mark(self.crossing_lines(area, step, area.min), style);
    }

    fn crossing_lines(&self, area: Rect, step: f64, origin: Vec2) -> Shape {
        let (min, max) = (area.min - origin, area.max - origin);
        let down = multiples(step, min.x, max.x).map(|x| [vec2(x, min.y), vec2(x, max.y)]);
        let across = multiples(step, min.y, max.y).map(|y| [vec2(min.x, y), vec2(max.x, y)]);
        let lines =
            down.chain(across).map(|ends| ends.map(|end| self.camera.to_canvas(origin + end)));
        Shape::Segments(lines.collect())
    }

    /// Numbers the heights up the left side, for a world that has no use for axes.
    pub fn heights(&mut self) {
        let sight = self.camera.visible();
        for value in multiples(round_step(self.world_length(64.0)), sight.min.y, sight.max.y) {
            self.number(value, vec2(sight.min.x + self.world_length(6.0), value), vec2(0.0, 0.5));
        }
    }

    fn number(&mut self, value: f64, at: Vec2, align: Vec2) {
        let text = vec![Span::plain(number::show(value, 2))];
        self.label(Label::fixed(text, Style::GUIDE, at, align).size(13.0).light().optional());
    }

    /// Draws numbered axes through the origin.
    pub fn axes(&mut self) {
        if self.figure.canvas.thumbnail {
            return;
        }
        let sight = self.camera.visible().expanded(-self.world_length(8.0));
        let step = round_step(self.world_length(64.0));
        let y_down = self.camera.direction_to_canvas(Vec2::DOWN).y > 0.0;
        // Numbers go on the negative side of the other axis, where the figure usually is not.
        let (number_y, name_y) = if y_down { (1.2, -0.3) } else { (-0.2, 1.3) };
        let axes = [
            ("x", Vec2::RIGHT, vec2(0.5, number_y), vec2(1.2, name_y)),
            ("y", Vec2::DOWN, vec2(1.0, 0.5), vec2(-1.0, if y_down { 1.0 } else { 0.0 })),
        ];
        for (name, along, number_align, name_align) in axes {
            let (low, high) = (sight.min.dot(along), sight.max.dot(along));
            let ends = [along * low, along * high].map(|end| self.camera.to_canvas(end));
            self.backdrop(Shape::Arrow(ends.to_vec()), Style::GUIDE);
            let name =
                Label::fixed(vec![Span::plain(name)], Style::GUIDE, along * high, name_align);
            self.label(name.size(16.0).optional());
            let clear_of_axis = vec2(-self.world_length(5.0) * along.y, 0.0);
            for value in multiples(step, low, high).filter(|value| *value != 0.0) {
                self.number(value, along * value + clear_of_axis, number_align);
            }
        }
    }
}
