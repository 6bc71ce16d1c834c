//! What the app does with each thing that is asked of it as a whole.

use super::{App, game::SOUND};
use crate::{
    lessons, platform,
    share::SCHOOL,
    ui::{
        action::{AppAction, Route},
        kit::theme::THEMES,
        shell::Zoom,
        state::user_assets::{PICTURE_SIDE, UserAssets},
    },
};
use egui::{Context, Theme};

impl App {
    fn review(&mut self) {
        let task = self.autosave.progress.to_review().first().copied();
        self.navigate(
            task.map_or(Route::Home, |task| Route::Lesson(lessons::index_of(task.lesson))),
        );
        let Some((task, screen)) = task.zip(self.open_lessons.current()) else {
            return self.notices.post(|lang| lang.text("review-done").into_owned());
        };
        screen.practice.begin(task, &screen.session, &self.autosave);
        screen.practice.is_reviewing = true;
    }

    pub(super) fn apply(&mut self, ctx: &Context, action: AppAction) {
        match action {
            AppAction::Navigate(open) => self.navigate(open),
            AppAction::Present(is_on) => {
                self.present(ctx, is_on.unwrap_or(self.presenter.is_none()));
            }
            AppAction::Sound(is_on) => self.autosave.choose(
                ctx,
                SOUND,
                if is_on.unwrap_or(self.is_muted()) { "on" } else { "off" },
            ),
            AppAction::SetPictureSide(side) => {
                self.autosave.choose(ctx, PICTURE_SIDE, &side.to_string());
            }
            AppAction::RemovePicture => {
                UserAssets::keep_picture(None, &mut self.autosave);
                self.autosave.save_soon(ctx);
            }
            AppAction::EditMap => self.open_editor(),
            AppAction::PlayMap(lesson) => {
                self.play_map(lesson);
                self.autosave.save_soon(ctx);
            }
            AppAction::VisitLesson(lesson, values) => self.visit(lesson, &values),
            AppAction::EndVisit => self.end_visit(),
            AppAction::Share => {
                // What is shared is the map that is on the screen.
                if self.is_editing {
                    self.play_map(None);
                }
                self.begin_sharing();
            }
            AppAction::ShareQr => {
                self.begin_sharing();
                let progress = &self.autosave.progress;
                self.dialog = self
                    .share_dialog
                    .as_mut()
                    .map(|share_dialog| share_dialog.straight_to_qr(progress));
            }
            AppAction::Paste(text) => self.paste(ctx, &text),
            AppAction::SetSchool(address) => self.autosave.choose(ctx, SCHOOL, &address),
            AppAction::SaveDraft(name, text) => {
                self.autosave.record_draft(name, text);
                self.autosave.save_soon(ctx);
            }
            AppAction::Export(export) => self.hand_out(ctx, export),
            AppAction::GoTo(address) => {
                self.go_to(address);
                // To the text that was found, even if a question was left in front of it.
                self.screen().into_iter().for_each(|screen| screen.go_to(address.step));
            }
            AppAction::Review => self.review(),
            AppAction::SetName(name) => self.autosave.record_name(ctx, name),
            AppAction::File(action) => self.run_errand(action),
            AppAction::StartFresh => {
                self.autosave.progress.start_fresh(platform::now());
                self.autosave.save_and_wait();
                self.dialog = None;
            }
            AppAction::SetLanguage(lang) => {
                self.lang = lang;
                self.autosave.choose(ctx, "lang", lang.code());
            }
            AppAction::ToggleLanguage => self.apply(ctx, AppAction::SetLanguage(self.lang.other())),
            AppAction::SetTheme(theme) => {
                self.theme = theme;
                ctx.set_theme(theme);
                let named = THEMES.into_iter().filter(|(_, known)| *known == theme);
                named.for_each(|(name, _)| self.autosave.choose(ctx, "theme", name));
            }
            AppAction::ToggleTheme => {
                let other = if ctx.theme() == Theme::Dark { Theme::Light } else { Theme::Dark };
                self.apply(ctx, AppAction::SetTheme(other.into()));
            }
            AppAction::ShiftZoom(notches) => self.set_zoom(ctx, self.zoom.shifted(notches)),
            AppAction::ResetZoom => self.set_zoom(ctx, Zoom::default()),
            AppAction::Dialog(dialog) => self.dialog = dialog,
        }
    }

    fn set_zoom(&mut self, ctx: &Context, zoom: Zoom) {
        self.autosave.choose(ctx, "zoom", &zoom.percent.to_string());
        self.zoom = zoom;
    }
}
