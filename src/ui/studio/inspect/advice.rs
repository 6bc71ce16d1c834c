//! The button that counts the mistakes which a run has shown, and their list.

use crate::{
    base::quantity::Role,
    studio::xray::{Advice, Mistake, TEXT},
    ui::{
        action::{AppAction, InspectAction, StudioAction},
        kit::{
            context::UiContext,
            touch,
            widgets::{Button, Flow, Icon, TextStyle, label},
        },
        studio::{CONTROL_SIDE, StudioScreen},
    },
};
use egui::{Popup, PopupCloseBehavior, Rect, ScrollArea, StrokeKind, Ui, vec2};

const LIST_WIDTH: f32 = 380.0;

impl StudioScreen {
    /// It stands in the top right corner of `room`, so that the picture keeps its size when it appears.
    pub(in crate::ui::studio) fn advice_button(
        &mut self,
        ui: &Ui,
        room: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let player = self.player.as_ref().filter(|_| !self.is_full_window && !self.is_run_stale());
        let all = player.map(|player| player.advice(self.inspector.is_xray_on)).unwrap_or_default();
        if all.is_empty() {
            return;
        }
        let height = if touch::is_in_use(ui) { CONTROL_SIDE } else { 34.0 };
        let name = TEXT.format(cx.lang, "advice", &[("count", &all.len().to_string())]);
        let button = Button::new(name).icon(Icon::Help).small();
        let size = vec2(button.width(ui), height);
        let place = Rect::from_min_size(room.right_top() + vec2(-10.0 - size.x, 10.0), size);
        let response = button.put(ui, "advice", place, cx.palette);
        ui.painter().rect_stroke(
            place,
            8.0,
            (2.5, cx.palette.role(Role::Hero)),
            StrokeKind::Middle,
        );
        if response.clicked() {
            actions.push(StudioAction::Pause.into());
        }
        Popup::menu(&response).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(LIST_WIDTH.min(ui.content_rect().width() - 40.0));
            let most = (ui.content_rect().bottom() - place.bottom() - 40.0).max(120.0);
            ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| {
                for (index, advice) in all.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    if let Some(action) =
                        ui.push_id(index, |ui| self.one_advice(ui, cx, advice, height)).inner
                    {
                        actions.push(action);
                        ui.close();
                    }
                }
            });
        });
        self.controls.covers.push(place);
    }

    fn one_advice(
        &self,
        ui: &mut Ui,
        cx: &mut UiContext,
        advice: &Advice,
        height: f32,
    ) -> Option<AppAction> {
        let (lang, palette) = (cx.lang, cx.palette);
        let [seen, cure] = advice.sentences(lang, &self.place(lang, &advice.file, advice.line));
        ui.spacing_mut().item_spacing.y = 6.0;
        label(ui, cx, &seen, TextStyle::prose(15, 22).bold(), palette.ink);
        label(ui, cx, &cure, TextStyle::prose(15, 22), palette.ink);
        let (mut flow, button) = (Flow::new(height), |id| Button::new(TEXT.text(lang, id)).small());
        // No frame shows these two mistakes, so their button leads to the code.
        let (show, action) = if matches!(advice.mistake, Mistake::Misspelt | Mistake::Unplaced) {
            let action = StudioAction::GoToLine(advice.file.clone(), advice.line);
            (Button::new(lang.text("studio-show-line")).small(), action.into())
        } else {
            (button("advice.show"), InspectAction::ShowAdvice(advice.clone()).into())
        };
        let is_shown = flow.button(ui, "show", show.filled(true), palette);
        let lesson = advice
            .mistake
            .lesson()
            .filter(|_| flow.button(ui, "lesson", button("advice.lesson"), palette));
        lesson.map(AppAction::GoTo).or(is_shown.then_some(action))
    }
}
