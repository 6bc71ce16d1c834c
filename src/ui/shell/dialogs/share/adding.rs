//! The tab that adds what is showing to one of the teacher's pages or assignments.

use crate::{
    base::text::quote,
    classroom::{ItemKind, TEXT, WrittenItem},
    learn::{
        practice::Form,
        progress::{Kind, Progress},
    },
    model::page::Scene,
    share::SceneFile,
    ui::{
        action::{AppAction, ClassroomAction, Target, WorkAction},
        kit::{
            context::UiContext,
            widgets::{Button, Flow, Icon, label},
        },
        shell::dialogs::form::{HEADING, field, section},
        state::work_names,
    },
};
use egui::Ui;
use std::cmp::Reverse;

/// The title, text and task of the step that is about to be added, with the rows and characters of each.
const FIELDS: [(&str, usize, usize); 3] =
    [("step-title", 1, 100), ("step-text", 2, 5_000), ("step-task", 1, 1_000)];
/// The rest are listed under For teachers.
const MAX_TARGETS: usize = 6;

#[derive(Default)]
pub struct Adding {
    /// With `None`, it is the work that was changed last, or else a new page.
    pub target: Option<Target>,
}

impl Adding {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        file: &SceneFile,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette) = (cx.lang, cx.palette);
        let (target, kind) = self.targets(ui, cx, progress, file.question.is_some());
        let add = |item| ClassroomAction::Add(target.clone(), Box::new(item)).into();
        let scene = Scene { note: String::new(), ..file.scene.clone() };
        let mut flow = Flow::new(36.0);
        let mut press = |ui: &mut Ui, id: &str| {
            flow.button(ui, id, Button::new(TEXT.text(lang, id)).icon(Icon::Plus), palette)
        };
        if let Some(question) = &file.question {
            if press(ui, "add-question") {
                actions.push(add(WrittenItem {
                    task: question.id.clone(),
                    ..WrittenItem::of(ItemKind::Task, file.lesson.info.id)
                }));
            }
        } else {
            if kind == Kind::Assignment {
                label(ui, cx, &TEXT.text(lang, "ask-about-scene"), HEADING, palette.ink);
                let code = (!scene.code.is_empty()).then_some(("item-code", Form::Code));
                for (id, form) in [
                    ("item-value", Form::Value),
                    ("item-choice", Form::Choice),
                    ("item-point", Form::Point),
                    ("item-goal", Form::Goal),
                ]
                .into_iter()
                .chain(code)
                {
                    actions.extend(
                        press(ui, id)
                            .then(|| add(WrittenItem::question(form, file.lesson, &scene))),
                    );
                }
                actions.extend(
                    press(ui, "item-free")
                        .then(|| add(WrittenItem::on_scene(ItemKind::Free, file.lesson, &scene))),
                );
                ui.add_space(6.0);
            }
            let step = new_step(
                ui,
                cx,
                WrittenItem::on_scene(ItemKind::Scene, file.lesson, &scene),
                progress,
                actions,
            );
            actions.extend(step.map(add));
        }
        if let Target::Work(id) = &target {
            let open =
                Button::new(TEXT.text(lang, "open-builder")).icon(Icon::Pen).show(ui, palette);
            actions.extend(open.clicked().then(|| AppAction::Work(WorkAction::Open(id.clone()))));
        }
    }

    /// Chooses what to add to. A page takes no question.
    fn targets(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        progress: &Progress,
        is_question: bool,
    ) -> (Target, Kind) {
        let suits = |kind: Kind| kind == Kind::Assignment || !is_question;
        let mut works = work_names::titled(&progress.works, cx.lang, |work| {
            work_names::is_teachers(work) && work.slot.kind().is_some_and(suits)
        });
        works.sort_by_key(|(work, _)| Reverse(work.changed));
        let own = works.into_iter().take(MAX_TARGETS).map(|(work, title)| {
            (Target::Work(work.id.clone()), work.slot.kind().unwrap_or(Kind::Page), quote(&title))
        });
        let new = [(Kind::Page, "new-page"), (Kind::Assignment, "new-assignment")]
            .into_iter()
            .filter(|(kind, _)| suits(*kind));
        let all: Vec<_> = own
            .chain(
                new.map(|(kind, id)| {
                    (Target::New(kind), kind, TEXT.text(cx.lang, id).into_owned())
                }),
            )
            .collect();
        let chosen =
            all.iter().position(|(target, ..)| Some(target) == self.target.as_ref()).unwrap_or(0);
        label(ui, cx, &TEXT.text(cx.lang, "add-to"), HEADING, cx.palette.ink);
        let mut flow = Flow::new(34.0);
        for (index, (target, _, title)) in all.iter().enumerate() {
            if flow.button(
                ui,
                &format!("{target:?}"),
                Button::new(title).selected(index == chosen),
                cx.palette,
            ) {
                self.target = Some(target.clone());
            }
        }
        ui.add_space(6.0);
        (all[chosen].0.clone(), all[chosen].1)
    }
}

/// The words of a step, which are kept as they are typed. Returns the step once it is to be added.
fn new_step(
    ui: &mut Ui,
    cx: &mut UiContext,
    step: WrittenItem,
    progress: &Progress,
    actions: &mut Vec<AppAction>,
) -> Option<WrittenItem> {
    section(ui, cx, "new-step");
    let [title, text, your_turn] = FIELDS.map(|(name, rows, max_chars)| {
        let typed = progress.fields.get(name).map_or("", String::as_str);
        let mut typed: String = typed.chars().take(max_chars).collect();
        if field(ui, cx, name, &mut typed, rows, max_chars).changed() {
            actions.push(AppAction::SetField(name, typed.clone()));
        }
        typed
    });
    let is_added = Button::new(cx.lang.text("add-step"))
        .icon(Icon::Plus)
        .filled(true)
        .show(ui, cx.palette)
        .clicked();
    ui.add_space(10.0);
    actions.extend(
        FIELDS
            .into_iter()
            .filter(|_| is_added)
            .map(|(name, ..)| AppAction::SetField(name, String::new())),
    );
    let step = WrittenItem { title, text, your_turn, ..step };
    is_added.then(|| WrittenItem { title: step.heading(cx.lang), ..step })
}
