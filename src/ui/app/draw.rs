//! Draws the top bar, the screen of the route, and the notices and dialog in front of them.

use super::{
    App,
    screens::{Route, Screens},
    settings,
};
use crate::{
    base::deferred::deferred,
    ui::{
        action::{AppAction, ClassroomAction, Dialog},
        classroom,
        kit::{
            context::{FrameInput, UiContext},
            theme::Palette,
            widgets,
        },
        lesson::{frame::Tick, panels::Canvas, presenter::Presenter, screen::LessonContext},
        map_editor::MapStore,
        shell::{self, HomeContext, NoticeContext, StudioBar, TopBarState, dialogs::DialogContext},
        state::{autosave::Autosave, user_assets::UserAssets},
        studio,
    },
};
use egui::{Id, Rect, Ui};

impl App {
    /// Returns what the controls asked for. There is a `tick` if a lesson shows.
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        input: FrameInput,
        tick: Option<Tick>,
    ) -> Vec<AppAction> {
        let Self { screens, presenter, autosave, assets, .. } = self;
        let (route, is_presenting) = (screens.route(), presenter.is_some());
        let player_image = assets.player_image(autosave);
        let cx = &mut UiContext {
            lang: self.settings.lang,
            palette: Palette::of(ui.theme(), is_presenting),
            highlight: &mut self.highlight,
            lines: &mut self.lines,
            tilt: &mut self.tilt,
            player_image: player_image.as_ref(),
            is_muted: settings::is_muted(autosave),
        };
        let mut actions = Vec::new();

        let is_full_window = screens.shown_studio().is_some_and(|screen| screen.is_full_window());
        let has_bar =
            !(is_full_window || is_presenting && matches!(route, Route::Lesson(_) | Route::Studio));
        let top = ui.max_rect().top() + if has_bar { shell::BAR_HEIGHT } else { 0.0 };
        let (bar, mut body) = ui.max_rect().split_top_bottom_at_y(top);
        ui.painter().rect_filled(body, 0.0, cx.palette.background);
        if has_bar {
            let mut state =
                TopBarState::new(screens.lesson(), screens.shared_lesson(), cx.lang, is_presenting);
            state.is_save_failing = autosave.failure().is_some();
            state.has_way_back_to_program = screens.has_way_back_to_program();
            state.studio = match (route, screens.studio.as_deref()) {
                (Route::Programs, _) => Some(StudioBar::List),
                (Route::Studio, Some(screen)) => {
                    Some(deferred!(StudioBar::of(screen, autosave, cx.lang)))
                }
                (Route::MapEditor(_), _) if screens.is_map_for_program => Some(StudioBar::Map),
                _ => None,
            };
            state.way_out = match route {
                Route::Teachers => Some(("all-lessons", AppAction::GoHome)),
                Route::Builder | Route::Class => {
                    Some(("for-teachers", ClassroomAction::ShowTeachers.into()))
                }
                _ => None,
            };
            state.is_detour = screens.detour.is_some();
            shell::top_bar(ui, bar, cx, &state, &mut actions);
            if let Some(detour) = screens.detour {
                let strip;
                (strip, body) = body.split_top_bottom_at_y(body.top() + classroom::DETOUR_HEIGHT);
                actions.extend(classroom::detour_bar(
                    ui,
                    strip,
                    cx,
                    detour,
                    matches!(route, Route::Lesson(_)),
                    screens
                        .lessons
                        .shared
                        .as_ref()
                        .and_then(|each| each.screen.practice.homework.as_ref()),
                ));
            }
        }

        match route {
            Route::Home => {
                let home_cx = HomeContext {
                    progress: &autosave.progress,
                    has_shared_lesson: screens
                        .lessons
                        .shared
                        .as_ref()
                        .is_some_and(|shared| shared.is_saved),
                    input,
                };
                screens.home.show(ui, body, cx, home_cx, &mut actions);
            }
            Route::Lesson(_) => {
                if let Some((screen, tick)) = screens.lesson_mut().zip(tick) {
                    let lesson_cx = &mut LessonContext { autosave, presenter: presenter.as_mut() };
                    actions.extend(screen.draw(ui, body, cx, lesson_cx, tick));
                    if screen.is_unsaved {
                        autosave.save_soon(ui);
                    }
                }
            }
            _ => {
                let screen = DeferredScreen {
                    screens,
                    autosave,
                    assets,
                    presenter: presenter.as_mut(),
                    input,
                };
                actions.extend(deferred!(DeferredScreen::draw(screen, ui, body, cx)));
            }
        }

        let step = screens.lesson().map(|screen| screen.session.step);
        let behind = NoticeContext {
            screen: Id::unique((route, step)),
            figure: screens
                .shown_studio()
                .map_or_else(|| Canvas::rect(ui), |screen| screen.picture_rect()),
            is_covered: self.dialogs.shown.is_some(),
        };
        self.notices.show(ui, cx, behind);
        let dialog_cx =
            DialogContext { zoom: &self.settings.zoom, autosave, is_home: route == Route::Home };
        self.dialogs.show(ui, cx, dialog_cx, &mut actions);
        widgets::show_tip(ui);

        let tapped_term = self.highlight.tapped_term.take();
        actions.extend(tapped_term.map(|id| AppAction::ShowDialog(Dialog::Term(id))));
        self.highlight.end_frame(ui);
        self.lines.end_frame();
        actions
    }
}

/// What the screens in the second part of a browser's download borrow from the app.
struct DeferredScreen<'a> {
    screens: &'a mut Screens,
    autosave: &'a mut Autosave,
    assets: &'a mut UserAssets,
    presenter: Option<&'a mut Presenter>,
    input: FrameInput,
}

impl DeferredScreen<'_> {
    fn draw(self, ui: &mut Ui, body: Rect, cx: &mut UiContext) -> Vec<AppAction> {
        let Self { screens, autosave, assets, presenter, input } = self;
        let mut actions = Vec::new();
        match screens.route() {
            Route::Home | Route::Lesson(_) => {}
            Route::Programs => {
                let open = screens.studio.as_ref().map(|screen| &screen.program);
                let guest = open
                    .filter(|program| program.guest.is_some())
                    .map(|program| program.title(cx.lang));
                actions.extend(studio::program_list(
                    ui,
                    body,
                    cx,
                    autosave.works(),
                    guest.as_deref(),
                ));
            }
            Route::Teachers => actions.extend(classroom::hub(ui, body, cx, autosave.works())),
            Route::Builder => {
                if let Some(builder) = &mut screens.builder {
                    actions.extend(builder.show(ui, body, cx, autosave.works()));
                    if builder.document.is_unsaved() {
                        autosave.save_soon(ui);
                    }
                }
            }
            Route::Class => {
                if let Some(screen) = &mut screens.class {
                    actions.extend(screen.show(ui, body, cx));
                    if screen.is_unsaved {
                        autosave.save_soon(ui);
                    }
                }
            }
            Route::Studio => {
                if let Some(screen) = &mut screens.studio {
                    actions.extend(screen.draw(ui, body, cx, presenter));
                }
            }
            Route::MapEditor(slot) => {
                if let Some((editor, behind)) =
                    screens.map_editor.as_mut().zip(screens.lessons.get(slot))
                {
                    let store = &mut MapStore { assets, autosave };
                    actions.extend(editor.show(
                        ui,
                        body,
                        cx,
                        input,
                        behind.session.lesson.info,
                        store,
                    ));
                    if editor.has_changes() {
                        autosave.save_soon(ui);
                    }
                }
            }
        }
        actions
    }
}
