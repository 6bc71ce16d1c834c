//! One sentence on what the program is doing, and the button that it may call for.

use super::some_of;
use crate::{
    base::{
        quantity::{Rich, Role, Span},
        text::{Lang, quote},
    },
    studio::{project::Project, run::Place, xray::TEXT},
    ui::{
        action::{AppAction, FileAction, InspectAction, StudioAction},
        kit::{
            context::UiContext,
            touch,
            widgets::{Button, Icon, Row},
        },
        lesson::panels::fitted_caption,
        studio::{
            CONTROL_SIDE, StudioScreen,
            play::{Player, State, stage_id},
            recognise::notation_of_foreign,
        },
    },
};
use egui::{Rect, Ui, vec2};

pub const CAPTION_HEIGHT: f32 = 56.0;
/// A quicker replay shows no progress, which would only flicker.
const SLOW_SECONDS: f64 = 0.5;

pub struct Caption {
    pub words: Rich,
    /// The button's name, and its action.
    pub button: Option<(String, AppAction)>,
    /// What a second button does, which leads on to the next such caption.
    pub next: Option<InspectAction>,
    pub is_error: bool,
}

impl Caption {
    pub fn of(words: Rich) -> Self {
        Self { words, button: None, next: None, is_error: false }
    }

    fn saying(words: impl Into<String>) -> Self {
        Self::of(vec![Span::plain(words)])
    }

    fn with_button(self, name: impl Into<String>, action: impl Into<AppAction>) -> Self {
        Self { button: Some((name.into(), action.into())), ..self }
    }

    fn at(lang: Lang, id: &str, place: Option<&Place>) -> Self {
        let Some(Place { file: path, line, .. }) = place else {
            return Self::saying(lang.text(&format!("{id}.nowhere")));
        };
        let words = lang.format(id, &[("file", &quote(path)), ("line", &line.to_string())]);
        Self::saying(words)
            .with_button(lang.text("studio-show-line"), StudioAction::GoToLine(path.clone(), *line))
    }
}

/// Whether a program makes a Tk window and never calls `mainloop`, as when its brackets are left out.
fn lacks_mainloop(project: &Project) -> bool {
    let has = |words| project.sources().any(|(_, source)| source.contains(words));
    has("Tk()") && !has("mainloop(")
}

impl StudioScreen {
    fn asking_for_files(&self, lang: Lang) -> Caption {
        let caption =
            Caption::saying(lang.format("studio-missing", &[("files", &some_of(&self.missing))]));
        let choose = AppAction::File(FileAction::OpenSeveral);
        Caption { is_error: true, ..caption.with_button(lang.text("studio-choose-files"), choose) }
    }

    fn caption_of_run(&self, ui: &Ui, lang: Lang, player: &Player) -> Caption {
        let plain = |id| Caption::saying(lang.text(id));
        if let Some(id) = self.presenter_caption(player).filter(|_| !self.is_run_stale()) {
            return plain(id);
        }
        let is_slow = player.replaying_for().is_some_and(|seconds| seconds > SLOW_SECONDS);
        if let Some(caption) = self.inspection_caption(lang, player).filter(|_| !is_slow) {
            return caption;
        }
        let explanation = player.failure().and_then(|failure| failure.explanation.as_ref());
        let foreign = explanation.and_then(|explanation| notation_of_foreign(&explanation.error));
        match player.state() {
            State::Playing if self.is_run_stale() => plain("studio-stale.playing")
                .with_button(lang.text("studio-run.new"), StudioAction::Run),
            _ if self.is_run_stale() && !player.can_go_on() => plain("studio-stale"),
            _ if self.is_run_stale() && !player.is_playing() => plain("studio-stale")
                .with_button(lang.text("studio-go-on"), StudioAction::TogglePlay),
            State::Failed if self.is_stopped_for_a_file() => self.asking_for_files(lang),
            State::Failed if foreign.is_some() => plain("studio-foreign")
                .with_button(lang.text("symptoms.find"), AppAction::ShowSymptoms(foreign)),
            State::Failed => {
                let has_past = player.frame() > *player.span().start();
                let id = if has_past { "studio-failed-later" } else { "studio-failed" };
                Caption { is_error: true, ..Caption::at(lang, id, player.place()) }
            }
            State::Busy => Caption::at(lang, "studio-busy", player.place()),
            State::Seeking if is_slow => {
                let [done, all] =
                    [player.run().frame(), player.frame()].map(|frame| frame.to_string());
                let words = lang.format("studio-replaying", &[("done", &done), ("all", &all)]);
                Caption::saying(words)
            }
            State::Seeking | State::Paused if player.has_ghost() => plain("studio-replayed")
                .with_button(lang.text("ghost-unpin"), StudioAction::RemoveGhost),
            State::Seeking => plain("studio-seeking"),
            State::Asking => plain("studio-asking"),
            State::Paused if player.is_at_error() => Caption {
                is_error: true,
                ..Caption::at(lang, "studio-failed-later", player.place())
            },
            _ if player.run().callback_error().is_some() => {
                Caption { is_error: true, ..Caption::at(lang, "studio-went-on", player.place()) }
            }
            State::Ended if player.frame() <= 1 && lacks_mainloop(&player.run().project()) => {
                plain("studio-ended.no-mainloop")
            }
            State::Ended if self.is_windowless() => plain("studio-ended")
                .with_button(TEXT.text(lang, "by-lines"), InspectAction::ToggleStepping),
            State::Ended => plain("studio-ended"),
            State::Paused if player.frame() < *player.span().end() => plain("studio-rewound"),
            State::Paused if self.is_windowless() => plain("studio-paused"),
            State::Paused => Caption::saying(TEXT.text(lang, "thing.hint")),
            State::Playing if player.run().keys().is_empty() || touch::is_in_use(ui) => {
                plain("studio-playing")
            }
            State::Playing if ui.memory(|memory| memory.has_focus(stage_id())) => {
                plain("studio-has-keys")
            }
            State::Playing => plain("studio-lacks-keys"),
        }
    }

    pub(in crate::ui::studio) fn caption(
        &self,
        ui: &Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let lang = cx.lang;
        let Caption { words, button, next, is_error } = match &self.player {
            Some(player) => self.caption_of_run(ui, lang, player),
            None if self.is_blank() => Caption::saying(lang.text("studio-empty")),
            None => Caption::saying(lang.text("studio-ready")),
        };
        let mut row = Row { rest: rect.shrink2(vec2(12.0, 0.0)), gap: 8.0 };
        let onward = Button::new(TEXT.text(lang, "next-finding")).icon_only(Icon::Next);
        // Beside both buttons, a phone has no room for the link's words.
        let has_room = next.is_none() || rect.width() >= 480.0;
        let named = |name| {
            if has_room {
                Button::new(name).small()
            } else {
                Button::new(name).icon_only(Icon::Lessons)
            }
        };
        let buttons = [
            ("caption-next", next.map(|action| (onward, action.into()))),
            ("caption-button", button.map(|(name, action)| (named(name), action))),
        ];
        for (key, (button, action)) in
            buttons.into_iter().filter_map(|(key, shown)| Some((key, shown?)))
        {
            let place = row.right(button.width(ui).max(CONTROL_SIDE));
            let place = place.shrink2(vec2(0.0, (rect.height() - CONTROL_SIDE) / 2.0));
            actions.extend(button.put(ui, key, place, cx.palette).clicked().then_some(action));
        }
        if is_error {
            let bar = rect.shrink(1.0).with_max_x(rect.left() + 5.0);
            ui.painter().rect_filled(bar, 0.0, cx.palette.role(Role::Hit));
        }
        let size = self.presenter_caption_size().unwrap_or(16);
        fitted_caption(ui, row.rest, cx, &words, size);
    }
}
