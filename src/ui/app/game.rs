//! What the app does for a student who is making a game: the editor, pictures, sound and visits.

use super::App;
use crate::{
    base::{picture::Refusal, quantity::Key, text::Lang},
    learn::lab,
    lessons,
    model::{
        page::{Page, Scene},
        param::Params,
        tilemap::Reading,
    },
    share::{SceneFile, Shared},
    ui::{
        action::{Dialog, Open},
        lesson::open_lessons::Guest,
        map_editor::Editor,
        state::{session::Session, user_assets::Belongings},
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
        self.keeper.setting(SOUND) == Some("off")
    }

    /// On the map that is being played if somebody gave it, or else on the student's own if they have one.
    pub(super) fn open_editor(&mut self) {
        if self.desks.current().is_none_or(|desk| desk.session.lesson.info.mapped.is_none()) {
            self.turn_to(Open::Lesson(place_of(GAME)));
        }
        let (own, Some(desk)) = (self.belongings.map(), self.desks.current()) else { return };
        let Session { setup, timeline, .. } = desk.shown_session();
        timeline.seek(timeline.cursor());
        let Some(map) = setup.map.as_ref().or(own).or(timeline.frame().map()) else { return };
        let is_own = own.is_some_and(|own| Rc::ptr_eq(own, map));
        // The same editor as last time, with its undo, if it holds the same map.
        self.editor.take_if(|editor| !Rc::ptr_eq(editor.map(), map));
        self.editor.get_or_insert_with(|| Editor::new(Rc::clone(map), !is_own));
        self.is_editing = true;
    }

    pub(super) fn receive_map(&mut self, read: Reading) {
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
            self.belongings.keep_map(&map, is_another, &mut self.keeper);
        }
    }

    pub(super) fn play_map(&mut self, lesson: Option<Key>) {
        self.keep_map(true);
        let open = self.desks.current().map(|desk| desk.session.lesson.info.id);
        self.turn_to(Open::Lesson(place_of(lesson.or(open).unwrap_or(GAME))));
        if let Some((desk, map)) = self.desks.current().zip(self.belongings.map()) {
            self.notices.post_remarks(desk.play(map).as_slice());
        }
    }

    /// Opens a lesson beside the student's own work in it, with the game's numbers.
    pub(super) fn visit(&mut self, id: Key, values: &[(Key, f64)]) {
        let lesson = &lessons::ALL[place_of(id)];
        let Some(frame) = self.desks.current().map(|desk| desk.shown_session().timeline.frame())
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
        let (from, guest) = (
            self.desks.open(),
            Guest::new(Session::of_shared(&shared, step, &[], None), shared, None),
        );
        self.turn_to(Open::Home);
        self.desks.guest =
            Some(Guest { origin: Some((from, self.desks.guest.take().map(Box::new))), ..guest });
        self.turn_to(Open::Guest);
    }

    pub(super) fn end_visit(&mut self) {
        let Some((from, displaced)) =
            self.desks.guest.as_mut().and_then(|guest| guest.origin.take())
        else {
            return;
        };
        self.turn_to(Open::Home);
        self.desks.guest = displaced.map(|guest| *guest);
        self.turn_to(from);
    }

    /// Call once a frame.
    pub(super) fn hear_of_pictures(&mut self, ctx: &Context) {
        match self.belongings.decoder.finish() {
            Some(Some(picture)) => {
                Belongings::keep_picture(Some(&picture), &mut self.keeper);
                self.keeper.save_soon(ctx);
                self.dialog = Some(Dialog::Picture);
            }
            Some(None) => self.refuse_picture(Refusal::Damaged),
            None if self.belongings.decoder.is_busy() => ctx.request_repaint_after_secs(0.1),
            None => {}
        }
    }

    pub(super) fn refuse_picture(&mut self, refusal: Refusal) {
        self.notices.post_cause(
            "cannot-open",
            &self.belongings.decoding,
            &Lang::ALL.map(|lang| refusal.message(lang)),
        );
        self.dialog = None;
    }
}
