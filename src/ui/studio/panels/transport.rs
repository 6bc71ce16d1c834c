//! The row that runs, pauses and stops the program, and moves through its frames.

use crate::{
    base::{quantity::Face, text::Lang},
    model::timeline::SPEEDS,
    studio::xray::TEXT,
    ui::{
        action::{AppAction, InspectAction, StudioAction},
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
    width < 600.0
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
        let wide_play = if rect.width() >= 700.0 { 108.0 } else { 56.0 };
        let play_width = if is_narrow { room_for_play } else { wide_play };

        let (play, play_action) = self.play_button(lang);
        let [can_go_back, can_go_on] = self.can_step();
        let (back, forward) = if self.inspector.is_stepping() || self.has_only_lines() {
            let line = |id, icon| Button::new(TEXT.text(lang, id)).icon_only(icon);
            (line("by-lines.back", Icon::Up), line("by-lines.forward", Icon::Down))
        } else {
            let frame = |name, id| Button::new(name).spoken(lang.text(id));
            (frame("−1", "frame-back"), frame("+1", "frame-forward"))
        };
        let (back, forward) = (back.enabled(can_go_back), forward.enabled(can_go_on));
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
        let above = Rect::from_x_y_ranges(inner.x_range(), rect.top()..=rect.top() + SCRUBBER_ROW);
        let mut above = Row { rest: above, gap };
        let xray = Button::new(TEXT.text(lang, "xray")).selected(self.inspector.is_xray_on);
        let xray = xray.hint(TEXT.text(lang, "xray.hint"));
        let xray_place = match xray.width(ui) {
            width if is_narrow => above.right(width).shrink2(vec2(0.0, 1.0)),
            width => row.right(width),
        };
        let speed = row.right(CONTROL_SIDE + 10.0);
        self.scrubber(ui, if is_narrow { above.rest } else { row.rest }, cx, actions);
        self.speed_menu(ui, speed, cx, actions);
        if xray.put(ui, "xray", xray_place, palette).clicked() {
            actions.push(InspectAction::ToggleXray.into());
        }
    }

    /// It goes through the frames, or through one frame's steps.
    fn scrubber(&self, ui: &Ui, rect: Rect, cx: &UiContext, actions: &mut Vec<AppAction>) {
        let (word, value, span) = match (self.step_span(), &self.player) {
            (Some((index, last)), _) => {
                (TEXT.text(cx.lang, "by-lines.counter"), index as u32 + 1, 1..=last as u32 + 1)
            }
            (None, Some(player)) => (cx.lang.text("frame"), player.frame(), player.span()),
            (None, None) => return,
        };
        if *span.end() <= 1 {
            return;
        }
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
            value,
            font(Face::Bold, 16.0),
            cx.palette.ink,
        );
        let slider = Slider {
            name: &word,
            value: value.into(),
            range: (f64::from(*span.start()), f64::from(*span.end())),
            step: 1.0,
            color: cx.palette.ink,
        };
        let (_, requested) = slider.put(ui, ui.scope_id().with("scrubber"), row.rest, cx.palette);
        actions.extend(requested.map(|number| match self.step_span() {
            Some(_) => InspectAction::GoToStep(number as usize - 1).into(),
            None => StudioAction::Seek(number as u32).into(),
        }));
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
