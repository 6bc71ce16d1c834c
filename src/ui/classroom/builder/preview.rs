//! The chosen item's figure, as a student first sees it.

use crate::{
    base::{
        math::{self, Vec2, vec2},
        quantity::{Quantity, Role},
        text::number,
    },
    classroom::{Item, ItemKind, TEXT, WrittenItem, computed_values},
    learn::practice::{Form, Question},
    model::{figure::Style, lesson::LessonEntry, page::Scene},
    ui::{
        classroom::still::Still,
        kit::{context::UiContext, painter::FigurePainter},
    },
};
use egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo};

/// The scene of the item that is being edited, read once.
pub struct OpenScene {
    /// The item's id, lesson and directives that it was read from.
    source: (u32, String, String),
    pub lesson: &'static LessonEntry,
    pub scene: Scene,
    pub still: Still,
    /// A built-in question, with one set of numbers.
    pub example: Option<Question>,
    /// The computed values that the figure can show, each once.
    pub labelled: Vec<Quantity>,
}

impl OpenScene {
    pub fn is_of(&self, written: &WrittenItem) -> bool {
        (self.source.0, &self.source.1, &self.source.2)
            == (written.id, &written.lesson, &written.scene)
    }

    pub fn new(
        ui: &Ui,
        cx: &UiContext,
        written: &WrittenItem,
        item: Option<&Item>,
    ) -> Option<Self> {
        let (lesson, own) = written.read_scene().ok()?;
        let example = item
            .and_then(Item::template)
            .filter(|_| written.kind == ItemKind::Task)
            .map(|template| Question::new(template.clone(), 1));
        let scene = match (&example, item) {
            (Some(question), _) => question.scene.clone(),
            (_, Some(item)) if written.kind == ItemKind::Step => item.step(cx.lang).scene.clone(),
            _ => own,
        };
        let still = Still::new(lesson, &scene);
        let painter =
            FigurePainter::new(Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(700.0, 560.0)));
        let drawing =
            still.lower(ui, cx, painter, Vec::new(), |context, figure| context.draw(figure));
        let mut labelled: Vec<Quantity> = Vec::new();
        for quantity in computed_values(lesson, &still.values(cx)) {
            let is_drawn = drawing.items.iter().any(|item| item.link == Some(quantity.link));
            labelled.extend(
                (is_drawn && labelled.iter().all(|known| known.link != quantity.link))
                    .then_some(quantity),
            );
        }
        let source = (written.id, written.lesson.clone(), written.scene.clone());
        Some(Self { source, lesson, scene, still, example, labelled })
    }

    /// Writes a change of the sliders or the code back, neither of which needs the figure to be made again.
    pub fn write_to(&mut self, written: &mut WrittenItem) {
        written.scene = self.scene.directives(self.lesson.info);
        self.source.2.clone_from(&written.scene);
    }

    /// A tap on the figure places the answer of a point.
    pub fn show(
        &self,
        ui: &Ui,
        cx: &UiContext,
        rect: Rect,
        written: &mut WrittenItem,
        item: Option<&Item>,
    ) {
        let (question, is_own) = (&mut written.question, written.kind == ItemKind::Question);
        let is_point = is_own && question.ask == Form::Point;
        let hidden = match &self.example {
            Some(example) => example.hidden(),
            None if is_own && !matches!(question.ask, Form::Goal | Form::Code) => {
                question.hidden(self.lesson, &self.still.values(cx))
            }
            None => Vec::new(),
        };
        let target = question.point().filter(|_| is_point);
        let mut camera = None;
        self.still.paint(ui, cx, rect, hidden, |context, figure| {
            match &self.example {
                Some(example) => example.draw_unanswered(context, figure),
                None => context.draw(figure),
            }
            camera = figure.main_camera();
            if let Some((camera, at)) = camera.zip(target) {
                let (pen, style) = (&mut figure.pen(camera), Style::role(Role::Reach).width(2.5));
                let within = item.and_then(Item::template).map_or(0.0, |template| template.within);
                pen.rect(math::Rect::around(at, Vec2::splat(2.0 * within)), style.filled(0.2));
                pen.dots([at], 4.0, style);
            }
        });
        let response = ui.interact(
            rect,
            ui.scope_id().with("figure"),
            if is_point { Sense::CLICK } else { Sense::hover() },
        );
        response.widget_info(|| {
            WidgetInfo::labeled(egui::Role::Figure, true, TEXT.text(cx.lang, "figure"))
        });
        let Some(camera) = camera.filter(|_| is_point) else { return };
        let typed = |at: Vec2| {
            let [x, y] = [at.x, at.y].map(|each| number::round(each / 10.0, 0) * 10.0);
            format!("{x}, {y}")
        };
        if question.start.is_empty() {
            question.start = typed(camera.visible().point(0.15, 0.2));
        }
        if let Some(at) = response.on_hover_cursor(CursorIcon::Crosshair).interact_pointer_pos() {
            let canvas = FigurePainter::new(rect).to_canvas(at);
            question.answer = typed(camera.to_world(vec2(canvas.x, canvas.y)));
        }
    }
}
