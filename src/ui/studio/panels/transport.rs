//! The row that runs, pauses and stops the program, and moves through its frames.

use crate::{
    base::{quantity::Face, text::Lang},
    model::timeline::SPEEDS,
    ui::{
        action::{AppAction, StudioAction},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Icon, Row, Slider},
        },
        studio::{CONTROL_SIDE, StudioScreen},
    },
};
use egui::{Align2, Popup, Rect, Ui, vec2};

const MARGIN: f32 = 8.0;
const SCRUBBER_ROW: f32 = 40.0;

fn is_narrow(width: f32) -> bool {
    width < 560.0
}

pub fn transport_height(width: f32) -> f32 {
    CONTROL_SIDE + if is_narrow(width) { SCRUBBER_ROW + MARGIN } else { 2.0 * MARGIN }
}

impl StudioScreen {
    /// The main button: it runs the code as it is now, unless a run of that code can go on.
    pub(in crate::ui::studio) fn play_button(&self, lang: Lang) -> (Button<'static>, StudioAction) {
        let (name, icon, action) = match &self.player {
            Some(player) if player.is_playing() => {
                ("studio-pause", Icon::Pause, StudioAction::TogglePlay)
            }
            Some(player) if player.can_go_on() && !self.is_run_stale() => {
                ("play", Icon::Play, StudioAction::TogglePlay)
            }
            _ => ("studio-run", Icon::Play, StudioAction::Run),
        };
        let button = Button::new(lang.text(name)).icon(icon).filled(true);
        let button = if action == StudioAction::Run {
            button.hint(lang.text("studio-run.hint"))
        } else {
            button
        };
        (button, action)
    }

    pub(in crate::ui::studio) fn transport(
        &self,
        ui: &Ui,
        rect: Rect,
        cx: &UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette, player) = (cx.lang, cx.palette, self.player.as_ref());
        let inner = rect.shrink2(vec2(MARGIN + 2.0, MARGIN));
        let is_narrow = is_narrow(rect.width());
        let gap = if inner.width() < 330.0 { 2.0 } else { 5.0 };
        let mut row = Row { rest: inner.with_min_y(inner.bottom() - CONTROL_SIDE), gap };
        let room_for_play = inner.width() - 5.0 * (CONTROL_SIDE + gap) - 10.0;
        let play_width = if is_narrow { room_for_play } else { 108.0 };

        let (play, play_action) = self.play_button(lang);
        let can_go_back = player.is_some_and(|player| player.frame() > *player.span().start());
        let can_go_on = player.is_some_and(|player| player.can_go_on());
        let back = Button::new("−1").spoken(lang.text("frame-back")).enabled(can_go_back);
        let forward = Button::new("+1").spoken(lang.text("frame-forward")).enabled(can_go_on);
        let restart = Button::new(lang.text("studio-restart")).icon_only(Icon::Again);
        let stop = Button::new(lang.text("studio-stop")).icon_only(Icon::Stop);
        let buttons = [
            (play.named(play_width >= 100.0), play_width, play_action),
            (restart.enabled(player.is_some()), CONTROL_SIDE, StudioAction::Run),
            (stop.enabled(player.is_some()), CONTROL_SIDE, StudioAction::Stop),
            (back, CONTROL_SIDE, StudioAction::StepBack),
            (forward, CONTROL_SIDE, StudioAction::StepForward),
        ];
        for (index, (button, width, action)) in buttons.into_iter().enumerate() {
            if button.put(ui, ("transport", index), row.left(width), palette).clicked() {
                actions.push(action.into());
            }
        }
        let speed = row.right(CONTROL_SIDE + 10.0);
        let above = Rect::from_x_y_ranges(inner.x_range(), rect.top()..=rect.top() + SCRUBBER_ROW);
        self.scrubber(ui, if is_narrow { above } else { row.rest }, cx, actions);
        self.speed_menu(ui, speed, cx, actions);
    }

    fn scrubber(&self, ui: &Ui, rect: Rect, cx: &UiContext, actions: &mut Vec<AppAction>) {
        let Some(player) = self.player.as_ref().filter(|player| *player.span().end() > 1) else {
            return;
        };
        let (word, span) = (cx.lang.text("frame"), player.span());
        let mut row = Row { rest: rect, gap: 2.0 };
        let counter = row.right(58.0).center();
        let painter = ui.painter();
        painter.text(
            counter - vec2(0.0, 1.0),
            Align2::CENTER_BOTTOM,
            &word,
            font(Face::Regular, 13.0),
            cx.palette.guide,
        );
        painter.text(
            counter - vec2(0.0, 1.0),
            Align2::CENTER_TOP,
            player.frame(),
            font(Face::Bold, 16.0),
            cx.palette.ink,
        );
        let slider = Slider {
            name: &word,
            value: player.frame().into(),
            range: (f64::from(*span.start()), f64::from(*span.end())),
            step: 1.0,
            color: cx.palette.ink,
        };
        let (_, requested) = slider.put(ui, ui.scope_id().with("scrubber"), row.rest, cx.palette);
        actions.extend(requested.map(|frame| StudioAction::Seek(frame as u32).into()));
    }

    fn speed_menu(&self, ui: &Ui, rect: Rect, cx: &UiContext, actions: &mut Vec<AppAction>) {
        let label = |speed: f64| format!("{speed}×");
        let button = Button::new(label(self.speed)).spoken(cx.lang.text("speed"));
        Popup::menu(&button.put(ui, "speed", rect, cx.palette)).show(|ui| {
            for speeds in SPEEDS.chunks(3) {
                let mut row =
                    Row { rest: ui.allocate_space(vec2(198.0, CONTROL_SIDE)).1, gap: 6.0 };
                for &speed in speeds {
                    let button = Button::new(label(speed)).selected(speed == self.speed);
                    if button.put(ui, speed.to_bits(), row.left(62.0), cx.palette).clicked() {
                        actions.push(StudioAction::SetSpeed(speed).into());
                        ui.close();
                    }
                }
            }
        });
    }
}
