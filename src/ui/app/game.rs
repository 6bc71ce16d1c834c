//! What the app does for a student who is making a game: the editor, pictures, sound and visits.

use super::App;
use crate::{
    base::{picture::PictureError, quantity::Key, text::Lang},
    learn::lab,
    lessons,
    model::{
        page::{Page, Scene},
        param::Params,
        tilemap::ParsedMap,
    },
    share::{SceneFile, Shared},
    ui::{
        action::{Dialog, Route},
        lesson::open_lessons::SharedLesson,
        map_editor::MapEditor,
        state::{session::Session, user_assets::UserAssets},
    },
};
use egui::Context;
use std::rc::Rc;

pub const SOUND: &str = "sound";
const GAME: Key = "game";

fn place_of(id: Key) -> usize {
    lessons::find(id).expect("a lesson names only lessons that there are")
}

impl App {
    pub(super) fn is_muted(&self) -> bool {
        self.autosave.setting(SOUND) == Some("off")
    }

    /// On the map that is being played if somebody gave it, or else on the student's own if they have one.
    pub(super) fn open_editor(&mut self) {
        if self
            .open_lessons
            .current()
            .is_none_or(|screen| screen.session.lesson.info.mapped.is_none())
        {
            self.navigate(Route::Lesson(place_of(GAME)));
        }
        let (own, Some(screen)) = (self.assets.map(), self.open_lessons.current()) else { return };
        let Session { setup, timeline, .. } = screen.shown_session();
        timeline.seek(timeline.cursor());
        let Some(map) = setup.map.as_ref().or(own).or(timeline.frame().map()) else { return };
        let is_own = own.is_some_and(|own| Rc::ptr_eq(own, map));
        // The same editor as last time, with its undo, if it holds the same map.
        self.editor.take_if(|editor| !Rc::ptr_eq(editor.map(), map));
        self.editor.get_or_insert_with(|| MapEditor::new(Rc::clone(map), !is_own));
        self.is_editing = true;
    }

    pub(super) fn receive_map(&mut self, read: ParsedMap) {
        if !self.is_editing {
            self.open_editor();
        }
        self.editor.iter_mut().zip([read]).for_each(|(editor, read)| editor.load(read));
    }

    /// Notes the editor's map for saving, if it has changed or `is_wanted` as it is.
    pub(super) fn keep_map(&mut self, is_wanted: bool) {
        if let Some((map, is_another)) =
            self.editor.as_mut().and_then(|editor| editor.take_changes(is_wanted))
        {
            self.assets.keep_map(&map, is_another, &mut self.autosave);
        }
    }

    pub(super) fn play_map(&mut self, lesson: Option<Key>) {
        self.keep_map(true);
        let open = self.open_lessons.current().map(|screen| screen.session.lesson.info.id);
        self.navigate(Route::Lesson(place_of(lesson.or(open).unwrap_or(GAME))));
        if let Some((screen, map)) = self.open_lessons.current().zip(self.assets.map()) {
            self.notices.post_warnings(screen.play(map).as_slice());
        }
    }

    /// Opens a lesson beside the student's own work in it, with the game's numbers.
    pub(super) fn visit(&mut self, id: Key, values: &[(Key, f64)]) {
        let lesson = &lessons::ALL[place_of(id)];
        let Some(frame) =
            self.open_lessons.current().map(|screen| screen.shown_session().timeline.frame())
        else {
            return;
        };
        let params = Params::defaults(lesson.info.params);
        let scene = Scene {
            edits: values
                .iter()
                .filter_map(|(key, value)| params.parse(key, &value.to_string()).ok())
                .collect(),
            map: frame.map().filter(|_| lesson.info.mapped.is_some()).cloned(),
            code: frame
                .params()
                .borrowed_from(id)
                .map(|code| code.source.clone())
                .unwrap_or_default(),
            ..lab::stage(lesson)
        };
        let step = Page::built_in(lesson, Lang::En).steps.len() - 1;
        let shared = Shared::Scene(SceneFile { lesson, step, scene }.into());
        let (from, shared_lesson) = (
            self.open_lessons.open(),
            SharedLesson::new(Session::of_shared(&shared, step, &[], None), shared, None),
        );
        self.navigate(Route::Home);
        self.open_lessons.shared_lesson = Some(SharedLesson {
            origin: Some((from, self.open_lessons.shared_lesson.take().map(Box::new))),
            ..shared_lesson
        });
        self.navigate(Route::Shared);
    }

    pub(super) fn end_visit(&mut self) {
        let Some((from, displaced)) = self
            .open_lessons
            .shared_lesson
            .as_mut()
            .and_then(|shared_lesson| shared_lesson.origin.take())
        else {
            return;
        };
        self.navigate(Route::Home);
        self.open_lessons.shared_lesson = displaced.map(|shared_lesson| *shared_lesson);
        self.navigate(from);
    }

    /// Call once a frame.
    pub(super) fn hear_of_pictures(&mut self, ctx: &Context) {
        match self.assets.decoder.finish() {
            Some(Some(picture)) => {
                UserAssets::keep_picture(Some(&picture), &mut self.autosave);
                self.autosave.save_soon(ctx);
                self.dialog = Some(Dialog::Picture);
            }
            Some(None) => self.show_picture_error(PictureError::Damaged),
            None if self.assets.decoder.is_busy() => ctx.request_repaint_after_secs(0.1),
            None => {}
        }
    }

    pub(super) fn show_picture_error(&mut self, error: PictureError) {
        self.notices.post_cause(
            "cannot-open",
            &self.assets.decoding,
            &Lang::ALL.map(|lang| error.message(lang)),
        );
        self.dialog = None;
    }
}
