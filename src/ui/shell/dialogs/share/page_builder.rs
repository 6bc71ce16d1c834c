//! The Page tab, where a teacher builds a page by adding one scene at a time.

use super::{Document, LinkPanel};
use crate::{
    base::{
        quantity::{Role, Span},
        text::quote,
    },
    learn::progress::{Content, Kind, Progress, Slot, Works},
    model::page::{self, Scene, draft::Draft},
    share::{SceneFile, Shared, SharedError},
    ui::{
        action::{AppAction, WorkAction},
        kit::{
            context::UiContext,
            widgets::{Button, Flow, Icon, Row, Text, TextStyle, label},
        },
        lesson::panels::work_chooser,
        shell::dialogs::form::{HEADING, NOTE, field, section},
    },
};
use egui::{Ui, vec2};

/// The title, text and task of the step that is about to be added, with the rows and characters of each.
const FIELDS: [(&str, usize, usize); 3] =
    [("step-title", 1, 100), ("step-text", 2, 5_000), ("step-task", 1, 1_000)];

/// The state of the Page tab. The page itself is one of the user's works.
#[derive(Default)]
pub struct PageBuilder {
    /// The page's Markdown as it was last seen, to tell when another page has taken its place.
    seen: Option<Content>,
    /// The index and text of each removed step, so that it can be put back.
    removed: Vec<(usize, String)>,
    error: Option<SharedError>,
}

impl PageBuilder {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        file: &SceneFile,
        link_panel: &mut LinkPanel,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        let slot = Slot::of(Kind::Page);
        let saved = progress.works.content(&slot).filter(|source| source.len() <= page::MAX_BYTES);
        if self.seen.as_ref() != saved {
            *self = Self { seen: saved.cloned(), ..Self::default() };
            *link_panel = LinkPanel::default();
        }
        pages(ui, cx, &progress.works, &slot, actions);
        let source = saved.map_or("", |source| source);
        let mut draft = Draft::read(source);
        let before = draft.clone();
        self.new_step(ui, cx, file, &mut draft, progress, actions);
        if !draft.steps.is_empty() || !self.removed.is_empty() {
            label(ui, cx, &cx.lang.text("page-so-far"), HEADING, cx.palette.ink);
            field(ui, cx, "page-title", &mut draft.title, 1, 100);
            self.steps(ui, cx, &mut draft);
        }
        if !before.steps.is_empty() {
            if Button::new(cx.lang.text("try-page")).icon(Icon::Play).show(ui, cx.palette).clicked()
            {
                actions.push(AppAction::Paste(source.to_owned()));
            }
            ui.add_space(8.0);
            link_panel.show(ui, cx, Document::Page(source), progress, actions);
        }
        if draft != before {
            *link_panel = LinkPanel::default();
            let content = Content::from(draft.write());
            let before = self.seen.replace(content.clone());
            actions.push(AppAction::Work(WorkAction::Write { slot, before, content }));
        }
    }

    fn new_step(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        file: &SceneFile,
        draft: &mut Draft,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        let lang = cx.lang;
        section(ui, cx, "new-step");
        let [title, text, task] = &FIELDS.map(|(name, rows, max_chars)| {
            let typed = progress.fields.get(name).map_or("", String::as_str);
            let mut typed: String = typed.chars().take(max_chars).collect();
            if field(ui, cx, name, &mut typed, rows, max_chars).changed() {
                actions.push(AppAction::SetField(name, typed.clone()));
            }
            typed
        });
        if Button::new(lang.text("add-step"))
            .icon(Icon::Plus)
            .filled(true)
            .show(ui, cx.palette)
            .clicked()
        {
            let topic = file.lesson.text(lang, "topic");
            let title = if title.trim().is_empty() { &*topic } else { title };
            let scene = Scene { note: String::new(), ..file.scene.clone() };
            draft.add_step(file.lesson.info, &scene, [title, text, task]);
            // A step that would take the page past a limit is not added, and its words are kept.
            self.error = Shared::read(&draft.write()).err();
            match self.error {
                Some(_) => drop(draft.steps.pop()),
                None => actions
                    .extend(FIELDS.map(|(name, ..)| AppAction::SetField(name, String::new()))),
            }
        }
        if let Some(error) = &self.error {
            label(ui, cx, &error.message(lang), NOTE, cx.palette.role(Role::Hit));
        }
        ui.add_space(10.0);
    }

    fn steps(&mut self, ui: &mut Ui, cx: &mut UiContext, draft: &mut Draft) {
        let (lang, palette, titles) = (cx.lang, cx.palette, draft.titles().collect::<Vec<_>>());
        for (index, title) in titles.iter().enumerate() {
            let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 34.0));
            let (mut row, number) = (Row { rest: rect, gap: 2.0 }, (index + 1).to_string());
            let mut press = |name: &str, icon, is_enabled| {
                let button = Button::new(lang.format(name, &[("number", &number)])).icon_only(icon);
                button
                    .quiet()
                    .enabled(is_enabled)
                    .put(ui, (name, index), row.right(40.0), palette)
                    .clicked()
            };
            let removes = press("remove-step", Icon::Close, true);
            let lowers = press("lower-step", Icon::Down, index + 1 < titles.len());
            let raises = press("raise-step", Icon::Up, index > 0);
            if removes {
                self.removed.push((index, draft.steps.remove(index)));
            } else if lowers || raises {
                draft.steps.swap(index, if lowers { index + 1 } else { index - 1 });
            }
            let words = [Span::plain(format!("{number}. {}", quote(title)))];
            let words = Text::new(ui, cx, &words, TextStyle::prose(15, 17), row.rest.width());
            words.put(
                ui,
                cx,
                id,
                row.rest.left_center() - vec2(0.0, words.height() / 2.0),
                palette.ink,
            );
        }
        let undo = Button::new(lang.text("put-step-back")).icon(Icon::Undo).small();
        if let Some((index, step)) = self.removed.pop_if(|_| undo.show(ui, palette).clicked()) {
            draft.steps.insert(index.min(draft.steps.len()), step);
        }
    }
}

/// Chooses among the teacher's pages, or begins another.
fn pages(ui: &mut Ui, cx: &UiContext, works: &Works, slot: &Slot, actions: &mut Vec<AppAction>) {
    if works.of(slot).next().is_none() {
        return;
    }
    let mut flow = Flow::new(34.0);
    let new = Button::new(cx.lang.text("new-page")).icon(Icon::Plus);
    if flow.button(ui, "new-page", new.selected(works.in_use(slot).is_none()), cx.palette) {
        actions.push(AppAction::Work(WorkAction::ChooseNone(slot.clone())));
    }
    actions.extend(work_chooser(ui, cx, &mut flow, works, slot, true));
    ui.add_space(6.0);
}
