//! One sentence on what the program is doing, and the button that it may call for.

use super::some_of;
use crate::{
    base::{
        quantity::{Role, Span},
        text::{Lang, quote},
    },
    studio::run::Place,
    ui::{
        action::{AppAction, FileAction, StudioAction},
        kit::{
            context::UiContext,
            touch,
            widgets::{Button, Row},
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

struct Caption {
    words: String,
    /// The id of the button's message, and its action.
    button: Option<(&'static str, AppAction)>,
    is_error: bool,
}

impl Caption {
    fn plain(lang: Lang, id: &str) -> Self {
        Self { words: lang.text(id).into_owned(), button: None, is_error: false }
    }

    fn at(lang: Lang, id: &str, place: Option<&Place>) -> Self {
        let Some(Place { file: path, line, .. }) = place else {
            return Self::plain(lang, &format!("{id}.nowhere"));
        };
        let words = lang.format(id, &[("file", &quote(path)), ("line", &line.to_string())]);
        let action = StudioAction::GoToLine(path.clone(), *line).into();
        Self { words, button: Some(("studio-show-line", action)), is_error: false }
    }
}

impl StudioScreen {
    fn asking_for_files(&self, lang: Lang) -> Caption {
        Caption {
            words: lang.format("studio-missing", &[("files", &some_of(&self.missing))]),
            button: Some(("studio-choose-files", AppAction::File(FileAction::OpenSeveral))),
            is_error: true,
        }
    }

    fn caption_of_run(&self, ui: &Ui, lang: Lang, player: &Player) -> Caption {
        let plain = |id| Caption::plain(lang, id);
        if let Some(id) = self.presenter_caption(player).filter(|_| !self.is_run_stale()) {
            return plain(id);
        }
        let explanation = player.failure().and_then(|failure| failure.explanation.as_ref());
        let foreign = explanation.and_then(|explanation| notation_of_foreign(&explanation.error));
        match player.state() {
            State::Playing if self.is_run_stale() => Caption {
                button: Some(("studio-run.new", StudioAction::Run.into())),
                ..plain("studio-stale.playing")
            },
            _ if self.is_run_stale() && !player.is_playing() => Caption {
                button: player
                    .can_go_on()
                    .then(|| ("studio-go-on", StudioAction::TogglePlay.into())),
                ..plain("studio-stale")
            },
            State::Failed if self.is_stopped_for_a_file() => self.asking_for_files(lang),
            State::Failed if foreign.is_some() => Caption {
                button: Some(("symptoms.find", AppAction::ShowSymptoms(foreign))),
                ..plain("studio-foreign")
            },
            State::Failed => {
                let has_past = player.frame() > *player.span().start();
                let id = if has_past { "studio-failed-later" } else { "studio-failed" };
                Caption { is_error: true, ..Caption::at(lang, id, player.place()) }
            }
            State::Busy => Caption::at(lang, "studio-busy", player.place()),
            State::Seeking
                if player.replaying_for().is_some_and(|seconds| seconds > SLOW_SECONDS) =>
            {
                let [done, all] =
                    [player.run().frame(), player.frame()].map(|frame| frame.to_string());
                let words = lang.format("studio-replaying", &[("done", &done), ("all", &all)]);
                Caption { words, button: None, is_error: false }
            }
            State::Seeking | State::Paused if player.has_ghost() => Caption {
                button: Some(("ghost-unpin", StudioAction::RemoveGhost.into())),
                ..plain("studio-replayed")
            },
            State::Seeking => plain("studio-seeking"),
            State::Asking => plain("studio-asking"),
            _ if player.run().callback_error().is_some() => {
                Caption { is_error: true, ..Caption::at(lang, "studio-went-on", player.place()) }
            }
            State::Ended => plain("studio-ended"),
            State::Paused if player.frame() < *player.span().end() => plain("studio-rewound"),
            State::Paused => plain("studio-paused"),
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
        let Caption { words, button, is_error } = match &self.player {
            Some(player) => self.caption_of_run(ui, lang, player),
            None if self.is_blank() => Caption::plain(lang, "studio-empty"),
            None => Caption::plain(lang, "studio-ready"),
        };
        let mut row = Row { rest: rect.shrink2(vec2(12.0, 0.0)), gap: 8.0 };
        if let Some((id, action)) = button {
            let button = Button::new(lang.text(id)).small();
            let place = row
                .right(button.width(ui))
                .shrink2(vec2(0.0, (rect.height() - CONTROL_SIDE) / 2.0));
            actions.extend(
                button.put(ui, "caption-button", place, cx.palette).clicked().then_some(action),
            );
        }
        if is_error {
            let bar = rect.shrink(1.0).with_max_x(rect.left() + 5.0);
            ui.painter().rect_filled(bar, 0.0, cx.palette.role(Role::Hit));
        }
        let size = self.presenter_caption_size().unwrap_or(16);
        fitted_caption(ui, row.rest, cx, &[Span::plain(words)], size);
    }
}
