//! One frame of a scene, as a picture that does not move.

use crate::{
    base::quantity::{Key, Values},
    model::{
        figure::{Drawing, Figure},
        lesson::{Layers, LessonEntry, ViewContext},
        page::Scene,
        timeline::Timeline,
    },
    ui::kit::{context::UiContext, highlight::Highlight, painter::FigurePainter},
};
use egui::{Rect, Ui};

pub struct Still {
    timeline: Timeline,
    layers: Layers,
}

impl Still {
    pub fn new(lesson: &'static LessonEntry, scene: &Scene) -> Self {
        let timeline = scene.timeline(lesson, &scene.setup(lesson, &[], None));
        Self { timeline, layers: Layers::new(lesson.info.layers, &scene.layers) }
    }

    pub fn values(&self, cx: &UiContext) -> Values {
        self.timeline.frame().values(cx.lang)
    }

    /// Lays the figure out for `painter`, with the `hidden` values as "?".
    pub fn lower(
        &self,
        ui: &Ui,
        cx: &UiContext,
        painter: FigurePainter,
        hidden: Vec<Key>,
        draw: impl FnOnce(&ViewContext, &mut Figure),
    ) -> Drawing {
        let values = self.values(cx).hiding(hidden);
        let context = self.timeline.context(&values, &self.layers, cx.lang);
        ui.fonts_mut(|fonts| {
            painter.lower(fonts, Vec::new(), Vec::new(), |figure| {
                draw(&context, figure);
                figure.remove_buttons();
                figure.remove_canvas_links();
                figure.keep_free_handles(|_| false);
            })
        })
    }

    pub fn paint(
        &self,
        ui: &Ui,
        cx: &UiContext,
        rect: Rect,
        hidden: Vec<Key>,
        draw: impl FnOnce(&ViewContext, &mut Figure),
    ) {
        let painter = FigurePainter::new(rect);
        let drawing = self.lower(ui, cx, painter, hidden, draw);
        painter.paint(ui.painter(), &drawing, cx.palette, &Highlight::default());
    }
}
