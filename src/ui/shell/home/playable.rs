//! The game at the top of the home screen. It plays itself until somebody presses one of its keys.

use crate::{
    base::{math::Vec2, quantity::Face},
    learn::progress::Progress,
    lessons,
    model::{figure::LinkTarget, timeline::Clock},
    platform,
    ui::{
        action::{AppAction, LessonAction},
        kit::{context::UiContext, fonts::font, painter::FigurePainter, widgets::paint_card},
        lesson::{
            keys,
            panels::{Canvas, CanvasOptions, ShownFrame},
        },
        state::{code_drafts::CodeDrafts, practice::PracticeState, session::Session},
    },
};
use egui::{Align2, Rect, Ui, style::ScrollAnimation, vec2};

/// The demonstration starts again after this many frames.
const DEMO_FRAMES: u32 = 720;

pub struct Playable {
    session: Session,
    canvas: Canvas,
    /// The demonstration's clock, until the user takes over.
    demo: Option<Clock>,
}

impl Default for Playable {
    fn default() -> Self {
        let game =
            lessons::ALL.iter().find(|lesson| lesson.info.has_goal).expect("one lesson is a game");
        Self {
            session: Session::new(game, 0, &[], None),
            canvas: Canvas::default(),
            demo: Some(Clock::default()),
        }
    }
}

impl Playable {
    pub fn update(&mut self, ui: &Ui, seconds: f64, takes_keys: bool) {
        let keys = keys::lesson(ui, 0, true, takes_keys && Canvas::has_keys(ui));
        let held = keys.held.or(self.canvas.held);
        for action in
            keys.actions.into_iter().filter(|action| matches!(action, LessonAction::Press(_)))
        {
            self.play(action);
        }
        // The canvas must see the pointer, but here nothing is dragged.
        self.canvas.drag(ui, self.session.timeline.frame().params());
        let Session { lesson, timeline, setup, .. } = &mut self.session;
        let Some(clock) = &mut self.demo else {
            timeline.advance(seconds, held);
            return;
        };
        if platform::prefers_reduced_motion() {
            return;
        }
        if timeline.cursor() >= DEMO_FRAMES {
            timeline.reset(setup);
        }
        for _ in 0..clock.frames_due(seconds) {
            timeline.perform((lesson.demo)(timeline.cursor()).0, &[]);
        }
    }

    fn play(&mut self, action: LessonAction) {
        if self.demo.take().is_some() {
            self.session.timeline.reset(&self.session.setup);
        }
        self.session.apply(action, self.canvas.held);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        progress: &Progress,
    ) -> Option<AppAction> {
        paint_card(ui, rect, cx.palette);
        let session = &self.session;
        let values = session.timeline.frame().values(cx.lang);
        let context = &session.timeline.context(&values, &session.layers, cx.lang);
        let (practice, code_drafts) = (&PracticeState::default(), &CodeDrafts::default());
        let shown = ShownFrame { session, context, practice, code_drafts, progress };
        let (caption, mut actions) = (&shown.caption(), Vec::new());
        let options = CanvasOptions {
            figure_painter: FigurePainter::new(rect.shrink(4.0)),
            caption,
            nudge: Vec2::ZERO,
        };
        self.canvas.show(ui, options, cx, shown, &mut actions);
        if self.canvas.swipe() != 0.0 {
            ui.scroll_with_delta_animation(vec2(0.0, self.canvas.swipe()), ScrollAnimation::none());
        }
        if self.demo.is_some() {
            invitation(ui, rect, cx);
        }
        let mut for_app = None;
        for action in actions {
            match action {
                LessonAction::Press(_) | LessonAction::Restart => self.play(action),
                LessonAction::FollowLink(LinkTarget::Editor) => for_app = Some(AppAction::EditMap),
                _ => {}
            }
        }
        for_app
    }
}

fn invitation(ui: &Ui, rect: Rect, cx: &UiContext) {
    let (painter, words) = (ui.painter(), cx.lang.text("home-play").into_owned());
    let words =
        painter.layout(words, font(Face::Bold, 15.0), cx.palette.paper, rect.width() - 60.0);
    let pill = Align2::CENTER_CENTER
        .anchor_size(rect.lerp_inside(vec2(0.5, 0.25)), words.size() + vec2(28.0, 16.0));
    painter.rect_filled(pill, 18.0, cx.palette.ink.gamma_multiply(0.85));
    painter.galley(pill.center() - words.size() / 2.0, words, cx.palette.paper);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::text::Lang;

    #[test]
    fn the_demonstration_reaches_the_flag_unhurt() {
        let Session { lesson, mut timeline, .. } = Playable::default().session;
        (0..DEMO_FRAMES).for_each(|frame| timeline.perform((lesson.demo)(frame).0, &[]));
        let values = timeline.frame().values(Lang::En);
        assert_eq!(values.get("won").map(|(_, won)| won), Some(true.into()));
        assert_eq!(values.number("hurts"), Some(0.0));
    }
}
