//! The moving picture on a lesson's card.

use crate::{
    base::text::Lang,
    model::{
        lesson::{Layers, LessonEntry, Setup},
        page::Page,
        timeline::{Clock, Timeline},
    },
    ui::kit::{context::UiContext, highlight::Highlight, painter::FigurePainter},
};
use egui::{Rect, Ui};

/// A thumbnail starts this many frames in, so that its first picture already has a trail.
const HEAD_START_FRAMES: u32 = 100;
/// A thumbnail restarts after this many frames, so that it never gathers a long history.
const LOOP_FRAMES: u32 = 3_600;

/// A lesson playing by itself, on its card.
pub struct Thumbnail {
    lesson: &'static LessonEntry,
    setup: Setup,
    layers: Layers,
    timeline: Timeline,
    clock: Clock,
}

impl Thumbnail {
    pub fn new(lesson: &'static LessonEntry) -> Self {
        let cover = Page::built_in(lesson, Lang::En).cover;
        let setup = lesson.setup(&cover.edits, &[], None);
        let (layers, timeline) =
            (Layers::new(lesson.info.layers, &cover.layers), Timeline::new(lesson, &setup, None));
        let mut thumbnail = Self { lesson, setup, layers, timeline, clock: Clock::default() };
        thumbnail.play(HEAD_START_FRAMES);
        thumbnail
    }

    pub fn advance(&mut self, seconds: f64) {
        let frames = self.clock.frames_due(seconds);
        self.play(frames);
    }

    fn play(&mut self, frames: u32) {
        if self.timeline.cursor() >= LOOP_FRAMES {
            self.timeline = Timeline::new(self.lesson, &self.setup, None);
        }
        for _ in 0..frames {
            let (input, moves) = (self.lesson.demo)(self.timeline.cursor());
            let edits: Vec<_> = moves
                .iter()
                .map(|(number, value)| self.setup.params.nearest(number, *value))
                .collect();
            self.timeline.perform(input, &edits);
        }
    }

    pub fn paint(&self, ui: &Ui, rect: Rect, cx: &UiContext) {
        let values = self.timeline.frame().values(cx.lang);
        let context = self.timeline.context(&values, &self.layers, cx.lang);
        let figure_painter = FigurePainter::thumbnail(rect);
        let drawing = ui.fonts_mut(|fonts| {
            figure_painter.lower(fonts, Vec::new(), Vec::new(), |figure| {
                figure.set_player_image(cx.player_image);
                context.draw(figure);
            })
        });
        figure_painter.paint(ui.painter(), &drawing, cx.palette, &Highlight::default());
    }
}
