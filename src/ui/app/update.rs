//! What the app does with each thing that is asked of it as a whole.

use super::{App, game::SOUND};
use crate::{
    lessons, platform,
    share::SCHOOL,
    ui::{
        action::{Intent, Open},
        kit::theme::THEMES,
        shell::Zoom,
        state::user_assets::{Belongings, PICTURE_SIDE},
    },
};
use egui::{Context, Theme};

impl App {
    fn review(&mut self) {
        let task = self.keeper.progress.to_review().first().copied();
        self.turn_to(task.map_or(Open::Home, |task| Open::Lesson(lessons::place(task.lesson))));
        let Some((task, desk)) = task.zip(self.desks.current()) else {
            return self.notices.post(|lang| lang.text("review-done").into_owned());
        };
        desk.study.begin(task, &desk.session, &self.keeper);
        desk.study.is_reviewing = true;
    }

    pub(super) fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        match intent {
            Intent::Open(open) => self.turn_to(open),
            Intent::Present(is_on) => self.present(ctx, is_on.unwrap_or(self.presenter.is_none())),
            Intent::Sound(is_on) => self.keeper.choose(
                ctx,
                SOUND,
                if is_on.unwrap_or(self.is_muted()) { "on" } else { "off" },
            ),
            Intent::PictureSide(side) => self.keeper.choose(ctx, PICTURE_SIDE, &side.to_string()),
            Intent::RemovePicture => {
                Belongings::keep_picture(None, &mut self.keeper);
                self.keeper.save_soon(ctx);
            }
            Intent::EditMap => self.open_editor(),
            Intent::PlayMap(lesson) => {
                self.play_map(lesson);
                self.keeper.save_soon(ctx);
            }
            Intent::Visit(lesson, values) => self.visit(lesson, &values),
            Intent::Back => self.end_visit(),
            Intent::Share => {
                // What is shared is the map that is on the screen.
                if self.is_editing {
                    self.play_map(None);
                }
                self.begin_sharing();
            }
            Intent::ShareQr => {
                self.begin_sharing();
                let progress = &self.keeper.progress;
                self.dialog = self.sharing.as_mut().map(|sharing| sharing.straight_to_qr(progress));
            }
            Intent::Paste(text) => self.paste(ctx, &text),
            Intent::School(address) => self.keeper.choose(ctx, SCHOOL, &address),
            Intent::Draft(name, text) => {
                self.keeper.note_draft(name, text);
                self.keeper.save_soon(ctx);
            }
            Intent::HandOut(handout) => self.hand_out(ctx, handout),
            Intent::GoTo(address) => {
                self.go_to(address);
                // To the text that was found, even if a question was left in front of it.
                self.desk().into_iter().for_each(|desk| desk.go_to(address.step));
            }
            Intent::Review => self.review(),
            Intent::Name(name) => self.keeper.note_name(ctx, name),
            Intent::Errand(errand) => self.run_errand(errand),
            Intent::StartFresh => {
                self.keeper.progress.start_fresh(platform::now());
                self.keeper.save_and_wait();
                self.dialog = None;
            }
            Intent::Speak(lang) => {
                self.lang = lang;
                self.keeper.choose(ctx, "lang", lang.code());
            }
            Intent::OtherLanguage => self.carry_out(ctx, Intent::Speak(self.lang.other())),
            Intent::Wear(theme) => {
                self.theme = theme;
                ctx.set_theme(theme);
                let named = THEMES.into_iter().filter(|(_, known)| *known == theme);
                named.for_each(|(name, _)| self.keeper.choose(ctx, "theme", name));
            }
            Intent::OtherTheme => {
                let other = if ctx.theme() == Theme::Dark { Theme::Light } else { Theme::Dark };
                self.carry_out(ctx, Intent::Wear(other.into()));
            }
            Intent::Zoom(notches) => self.set_zoom(ctx, self.zoom.shifted(notches)),
            Intent::UsualZoom => self.set_zoom(ctx, Zoom::default()),
            Intent::Dialog(dialog) => self.dialog = dialog,
        }
    }

    fn set_zoom(&mut self, ctx: &Context, zoom: Zoom) {
        self.keeper.choose(ctx, "zoom", &zoom.percent.to_string());
        self.zoom = zoom;
    }
}
