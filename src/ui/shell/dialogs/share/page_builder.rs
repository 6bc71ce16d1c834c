//! Building a page, a scene at a time.

use super::Offer;
use crate::{
    base::{
        quantity::{Role, Span},
        text::quote,
    },
    learn::progress::Progress,
    model::page::{self, Scene, draft::Draft},
    share::{SceneFile, Shared},
    ui::{
        action::{Handout, Intent},
        kit::{
            context::Look,
            widgets::{Button, Icon, Row, Setting, Text, label},
        },
        shell::dialogs::form::{HEADING, NOTE, field, section},
    },
};
use egui::{Ui, vec2};

/// Its name among the saved drafts.
const NAME: &str = "page";

#[derive(Default)]
pub struct Builder {
    /// The title, text and task of the step that is about to be added.
    words: [String; 3],
    /// Each step that was removed, and where it stood.
    removed: Vec<(usize, String)>,
    problem: Option<String>,
}

impl Builder {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: &mut Look,
        file: &SceneFile,
        offer: &mut Offer,
        progress: &Progress,
        intents: &mut Vec<Intent>,
    ) {
        let source = progress.drafts.get(NAME).map_or("", String::as_str);
        let mut draft = Draft::read(if source.len() <= page::MAX_BYTES { source } else { "" });
        let before = draft.clone();
        self.new_step(ui, look, file, &mut draft);
        if !draft.steps.is_empty() || !self.removed.is_empty() {
            label(ui, look, &look.lang.text("page-so-far"), HEADING, look.palette.ink);
            field(ui, look, "page-title", &mut draft.title, 1, 100);
            self.steps(ui, look, &mut draft);
        }
        if !before.steps.is_empty() {
            if Button::new(look.lang.text("try-page"))
                .icon(Icon::Play)
                .show(ui, look.palette)
                .clicked()
            {
                intents.push(Intent::Paste(source.to_owned()));
            }
            ui.add_space(8.0);
            offer.show(ui, look, (|| source.to_owned(), Handout::Page), progress, intents);
        }
        if draft != before {
            *offer = Offer::default();
            intents.push(Intent::Draft(NAME, draft.write()));
        }
    }

    fn new_step(&mut self, ui: &mut Ui, look: &mut Look, file: &SceneFile, draft: &mut Draft) {
        let (lang, [title, text, task]) = (look.lang, &mut self.words);
        section(ui, look, "new-step");
        field(ui, look, "step-title", title, 1, 100);
        field(ui, look, "step-text", text, 2, 5_000);
        field(ui, look, "step-task", task, 1, 1_000);
        if Button::new(lang.text("add-step"))
            .icon(Icon::Plus)
            .filled(true)
            .show(ui, look.palette)
            .clicked()
        {
            let topic = file.lesson.text(lang, "topic");
            let title = if title.trim().is_empty() { &*topic } else { title };
            let scene = Scene { note: String::new(), ..file.scene.clone() };
            draft.add_step(file.lesson.info, &scene, [title, text, task]);
            // A step that would take the page past a limit is not added, and its words are kept.
            self.problem = Shared::read(&draft.write(), lang).err();
            match self.problem {
                Some(_) => drop(draft.steps.pop()),
                None => self.words = Default::default(),
            }
        }
        if let Some(problem) = &self.problem {
            label(ui, look, problem, NOTE, look.palette.role(Role::Hit));
        }
        ui.add_space(10.0);
    }

    fn steps(&mut self, ui: &mut Ui, look: &mut Look, draft: &mut Draft) {
        let (lang, palette, titles) = (look.lang, look.palette, draft.titles().collect::<Vec<_>>());
        for (place, title) in titles.iter().enumerate() {
            let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 34.0));
            let (mut row, number) = (Row { rest: rect, gap: 2.0 }, (place + 1).to_string());
            let mut press = |name: &str, icon, is_enabled| {
                let button = Button::new(lang.format(name, &[("number", &number)])).icon_only(icon);
                button
                    .quiet()
                    .enabled(is_enabled)
                    .put(ui, (name, place), row.right(40.0), palette)
                    .clicked()
            };
            let removes = press("remove-step", Icon::Close, true);
            let lowers = press("lower-step", Icon::Down, place + 1 < titles.len());
            let raises = press("raise-step", Icon::Up, place > 0);
            if removes {
                self.removed.push((place, draft.steps.remove(place)));
            } else if lowers || raises {
                draft.steps.swap(place, if lowers { place + 1 } else { place - 1 });
            }
            let words = [Span::plain(format!("{number}. {}", quote(title)))];
            let words = Text::new(ui, look, &words, Setting::prose(15, 17), row.rest.width());
            words.put(
                ui,
                look,
                id,
                row.rest.left_center() - vec2(0.0, words.height() / 2.0),
                palette.ink,
            );
        }
        let undo = Button::new(lang.text("put-step-back")).icon(Icon::Undo).small();
        if let Some((place, step)) = self.removed.pop_if(|_| undo.show(ui, palette).clicked()) {
            draft.steps.insert(place.min(draft.steps.len()), step);
        }
    }
}
