//! Answers on the canvas: the one that is being placed, and a marked one beside the right one.

use super::{Attempt, Form, Question};
use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        quantity::{Role, Span},
        text::number,
    },
    learn::study::{MarkTemplate, Scope, Shape},
    model::{
        figure::{Bind, Camera, Figure, Knob, Label, Pen, Snap, Style},
        lesson::ViewContext,
        param::{Edit, Number, Param, Params, Point},
    },
};

/// The numbers of an answer, by the names that `marks` use in `study.toml`.
const PARTS: [Number; 4] = [
    Number::position("a", Role::Hit, 0.0),
    Number::position("b", Role::Hit, 0.0),
    Number::position("c", Role::Hit, 0.0),
    Number::position("d", Role::Hit, 0.0),
];
const DECLARED: &[Param] =
    &[PARTS[0].param(), PARTS[1].param(), PARTS[2].param(), PARTS[3].param()];
const YOURS: Style = Style::role(Role::Hit).width(3.0);
const RIGHT: Style = Style::role(Role::Reach).width(7.0).faded(0.55);
const ARROW_SIZE: f64 = 130.0;

/// What the handles of a placed answer edit, in place of the lesson's parameters.
pub fn guess_params() -> Params {
    Params::defaults(DECLARED)
}

/// One shape of an answer, in the lesson's coordinates.
struct Mark {
    shape: Shape,
    numbers: Vec<f64>,
}

impl Question {
    /// The figure as it is printed, with nothing to drag or press.
    pub fn draw_unanswered(&self, context: &ViewContext, figure: &mut Figure) {
        context.draw(figure);
        figure.remove_buttons();
        figure.keep_free_handles(|_| false);
        if let Some(camera) = figure.main_camera() {
            self.draw_props(&mut figure.pen(camera));
        }
    }

    /// Draws many answers over the figure. Each comes with whether it is right, and how many gave it.
    pub fn draw_answers(
        &self,
        context: &ViewContext,
        figure: &mut Figure,
        answers: &[(&[f64], bool, usize)],
    ) {
        let marks: Vec<_> = answers.iter().map(|(answer, ..)| self.marks(answer)).collect();
        // A wild answer must not shrink the figure for all the others.
        let common =
            marks.iter().zip(answers).filter(|(_, (_, is_right, count))| *is_right || *count > 1);
        figure.keep_in_sight(common.flat_map(|(marks, _)| marks).flat_map(Mark::extent));
        self.draw_unanswered(context, figure);
        let Some(camera) = figure.main_camera() else { return };
        let pen = &mut figure.pen(camera);
        for (marks, &(_, is_right, count)) in marks.iter().zip(answers).rev() {
            let (style, side) = if is_right { (RIGHT, -1.0) } else { (YOURS, 1.0) };
            let drawn = if count == 1 && !is_right { style.faded(0.45) } else { style };
            let places: Vec<_> =
                marks.iter().map(|mark| mark.draw(pen, drawn, side, Vec2::DOWN * side)).collect();
            if let Some((at, side)) = places.last().filter(|_| count > 1) {
                let (text, at) =
                    (vec![Span::plain(format!("×{count}"))], camera.reachable().nearest(*at));
                pen.label(
                    Label::near(text, style.faded(1.0), at, *side, 14.0).size(18.0).optional(),
                );
            }
        }
    }

    /// Draws the coins that the question speaks of.
    fn draw_props(&self, pen: &mut Pen) {
        for at in self.template.props.iter().map(|formulas| formulas.values(self.scope())) {
            let (at, radius) = (vec2(at[0], at[1]), pen.world_length(7.0));
            pen.circle(at, radius, Style::role(Role::Hero).wash(1.0));
            pen.circle(at, radius, Style::INK.width(1.5));
        }
    }

    fn marks(&self, answer: &[f64]) -> Vec<Mark> {
        let rows: Vec<Vec<_>> = match self.form() {
            Form::Table => self
                .frames
                .iter()
                .zip(answer)
                .map(|(n, a)| vec![("n", (*n).into()), ("a", *a)])
                .collect(),
            _ => vec![PARTS.iter().map(Number::key).zip(answer.iter().copied()).collect()],
        };
        let mark = |row: &[(&str, f64)], template: &MarkTemplate| {
            let scope = Scope { locals: row, ..self.scope() };
            let numbers = template.numbers.values(scope);
            let is_drawn =
                template.when.value(scope) != 0.0 && numbers.iter().all(|each| each.is_finite());
            // A mark beyond these limits is far out of sight anyway, and only its label shows.
            let numbers = numbers.iter().map(|each| each.clamp(-1e4, 1e4)).collect();
            is_drawn.then_some(Mark { shape: template.shape, numbers })
        };
        rows.iter()
            .flat_map(|row| self.template.marks.iter().filter_map(|template| mark(row, template)))
            .collect()
    }
}

impl Mark {
    /// The points that the camera should have in sight.
    fn extent(&self) -> Vec<Vec2> {
        match (self.shape, &self.numbers[..]) {
            (Shape::Point, &[x, y]) | (Shape::Line, &[_, _, x, y]) => vec![vec2(x, y)],
            (Shape::Rect, &[x, y, w, h]) => vec![vec2(x, y), vec2(x + w, y + h)],
            _ => Vec::new(),
        }
    }

    /// How far down the canvas its middle is or, for a circle, its lowest point.
    fn depth(&self, camera: Camera) -> f64 {
        let at = |y| camera.to_canvas(vec2(0.0, y)).y;
        match (self.shape, &self.numbers[..]) {
            (Shape::Point, &[_, y]) | (Shape::Level, &[y]) => at(y),
            (Shape::Rect, &[_, y, _, h]) => at(y + h / 2.0),
            (Shape::Circle, &[_, y, radius]) => at(y + radius).max(at(y - radius)),
            _ => 0.0,
        }
    }

    /// Returns where its label goes. `side` is 1 for the student's and −1 for the right one. `away`
    /// is up or down the canvas, whichever leads away from the other answer.
    fn draw(&self, pen: &mut Pen, style: Style, side: f64, away: Vec2) -> (Vec2, Vec2) {
        let (sight, unit) = (pen.camera.reachable(), pen.world_length(1.0));
        let down = pen.camera.direction_to_canvas(away);
        match (self.shape, &self.numbers[..]) {
            (Shape::Point, &[x, y]) => {
                let at = pen.camera.visible().nearest(vec2(x, y));
                pen.circle(at, (10.5 - 2.0 * side) * unit, style.width(3.0).filled(0.25));
                (at + down * (10.0 * unit), away)
            }
            // The two answers are drawn side by side, as they often lie along one line.
            (Shape::Line, &[x1, y1, x2, y2]) => {
                let aside =
                    (vec2(x2, y2) - vec2(x1, y1)).unit().unwrap_or(Vec2::RIGHT).perpendicular();
                let aside = if aside.x + aside.y < 0.0 { -aside } else { aside } * side;
                let [from, to] = [vec2(x1, y1), vec2(x2, y2)].map(|end| end + aside * (6.0 * unit));
                pen.arrow(from, to, style.width(4.0));
                (to, aside)
            }
            (Shape::Arrow, &[x, y, degrees]) => {
                let out = Vec2::polar(1.0, degrees.to_radians());
                let tip = vec2(x, y) + out * (ARROW_SIZE * unit);
                pen.arrow(vec2(x, y) + out * (20.0 * unit), tip, style);
                (tip, pen.camera.direction_to_canvas(out + out.perpendicular() * side))
            }
            (Shape::Circle, &[x, y, radius]) => {
                pen.circle(vec2(x, y), radius.abs(), style);
                // The smaller circle has its label inside it, and the larger one outside.
                let rim = pen.camera.direction_to_canvas(Vec2::DOWN) * (side * radius.abs());
                (vec2(x, y) + rim, away * side)
            }
            (Shape::Rect, &[x, y, w, h]) => {
                let rect = Rect::spanning(vec2(x, y), vec2(x + w, y + h));
                pen.rect(rect, style.filled(0.08));
                (rect.centre() + down * (rect.height() / 2.0), away)
            }
            (Shape::Level, &[y]) => {
                // `clamp` would panic on a tiny canvas, where the two limits cross.
                let y = y.min(sight.max.y).max(pen.camera.visible().min.y);
                pen.line(vec2(sight.min.x, y), vec2(sight.max.x, y), style);
                (vec2(sight.point(0.5 + 0.3 * side, 0.0).x, y), away)
            }
            _ => unreachable!("the reader of study.toml counts a mark's numbers"),
        }
    }
}

impl Attempt {
    /// Draws the lesson's figure, with the answers over it.
    pub fn draw(&self, context: &ViewContext, figure: &mut Figure) {
        let (question, lang) = (&self.question, context.lang);
        if question.form() == Form::Code {
            return context.draw(figure);
        }
        let placed = self.answer().ok().filter(|_| question.form().is_placed() && !self.is_over());
        let yours = placed.as_ref().or(self.shown_mark().map(|(answer, _)| answer));
        let yours = yours.map(|answer| question.marks(answer)).unwrap_or_default();
        let shows_right = self.is_over() || self.marked.is_some() && self.offers_help;
        let right = if shows_right { question.marks(&question.answer) } else { Vec::new() };
        figure.keep_in_sight(yours.iter().chain(&right).flat_map(Mark::extent));

        context.draw(figure);
        if self.is_answer_hidden() {
            figure.remove_buttons();
        }
        if !self.is_over() {
            figure.keep_free_handles(|key| question.sliders().any(|slider| slider.key() == key));
        }
        let Some(camera) = figure.main_camera() else { return };
        let pen = &mut figure.pen(camera);
        question.draw_props(pen);
        let is_right = self.record.solved;
        let own = match (&placed, question.form()) {
            (Some(at), Form::Point | Form::Box) => {
                format!("({}, {})", number::show(at[0], 0), number::show(at[1], 0))
            }
            (Some(at), Form::Level) => number::show(at[0], 0),
            _ => lang.text("your-answer").into_owned(),
        };
        let depth = |marks: &[Mark]| marks.last().map(|mark| mark.depth(camera));
        let is_below = match (depth(&yours), depth(&right)) {
            (Some(yours), Some(right)) => yours >= right,
            _ => yours.iter().all(|mark| mark.shape != Shape::Level),
        };
        let away = if is_below { Vec2::DOWN } else { Vec2::UP };
        let both = [
            (right, RIGHT, -1.0, lang.text("right-answer").into_owned()),
            (yours, YOURS, 1.0, own),
        ];
        for (marks, style, side, name) in both {
            let is_yours = side > 0.0;
            let places: Vec<_> =
                marks.iter().map(|mark| mark.draw(pen, style, side, away * side)).collect();
            if let Some((at, side)) = places.last().filter(|_| !is_right || is_yours) {
                let (at, side) = match (&placed, question.form(), is_yours) {
                    // The numbers are those of the corner.
                    (Some(corner), Form::Box, true) => (vec2(corner[0], corner[1]), Vec2::UP),
                    _ => (camera.reachable().nearest(*at), *side),
                };
                pen.label(Label::near(vec![Span::plain(name)], style, at, side, 14.0).size(16.0));
            }
        }
        if let Some(placed) = placed {
            self.handles(pen, camera, &placed);
        }
    }

    fn handles(&self, pen: &mut Pen, camera: Camera, placed: &[f64]) {
        let [a, b, c, d] = PARTS;
        let grid = |point, origin| Bind::Point { point, origin, snap: Snap::Grid(10.0) };
        // An arrow turns about the start of its first mark, and a box is grabbed anywhere in it.
        let mut shape =
            self.question.marks(placed).into_iter().next().map_or(Vec::new(), |mark| mark.numbers);
        shape.resize(PARTS.len(), 0.0);
        let (at, bind) = match self.question.form() {
            Form::Arrow => {
                let centre = vec2(shape[0], shape[1]);
                (
                    centre
                        + Vec2::polar(pen.world_length(ARROW_SIZE + 10.0), placed[0].to_radians()),
                    Bind::Angle(a, centre),
                )
            }
            Form::Level => (
                vec2(camera.visible().point(0.7, 0.0).x, placed[0]),
                Bind::Height(a.slider(0.0, 600.0, 5.0)),
            ),
            _ => (vec2(placed[0], placed[1]), grid(Point(a, b), Vec2::ZERO)),
        };
        let handle = pen.handle("answer", at, bind);
        match self.question.form() {
            Form::Box => handle.with_body(Rect::new(shape[0], shape[1], shape[2], shape[3])),
            Form::Rect => drop(pen.handle(
                "answer-corner",
                vec2(placed[2], placed[3]),
                grid(Point(c, d), Vec2::ZERO),
            )),
            Form::Point => handle.knob(Knob::Ring(14.0)).goes_to_a_tap = true,
            _ => handle.goes_to_a_tap = true,
        }
    }

    /// Takes the edits of a drag on one of those handles.
    pub fn place(&mut self, edits: &[Edit]) {
        self.unread = None;
        for (entry, part) in self.entries.iter_mut().zip(PARTS) {
            if let Some(edit) = edits.iter().find(|edit| edit.key() == part.key()) {
                *entry = number::round(edit.value(), 2).to_string();
            }
        }
    }
}
