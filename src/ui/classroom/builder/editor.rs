//! The chosen item: its words, what is particular to its sort, and its figure.

use super::{Builder, preview::OpenScene, question};
use crate::{
    base::{
        quantity::{Role, Span},
        text::quote,
    },
    classroom::{Activity, Item, ItemKind, TEXT, WrittenItem},
    learn::progress::{Kind, Work, Works},
    studio::starters::Starter,
    ui::{
        action::{AppAction, ClassroomAction},
        classroom::parts::{
            BODY, GAP, HEADING, NOTE, TITLE, button, field, heading, note, scrolled_card,
        },
        kit::{
            blocks::blocks,
            context::UiContext,
            widgets::{Button, Flow, Icon, Row, Text, callout, label, paint_card, region},
        },
        state::work_names,
        studio::Program,
    },
};
use egui::{Rect, Ui, vec2};

/// In a narrower pane the figure is among the fields, and scrolls with them.
const MIN_WIDTH_FOR_FIGURE: f32 = 800.0;

impl Builder {
    pub(super) fn editor(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        index: usize,
        works: &Works,
        actions: &mut Vec<AppAction>,
    ) {
        let checked = self.document.checked(index);
        let item = checked.and_then(|checked| checked.item.as_ref().ok()).cloned();
        let problem = checked.and_then(|checked| match &checked.item {
            Err(error) => Some(error.message(cx.lang)),
            Ok(_) => {
                checked.is_already_solved.then(|| TEXT.text(cx.lang, "already-solved").into_owned())
            }
        });
        let written = &mut self.document.file.items[index];
        self.scene.take_if(|scene| !scene.is_of(written));
        self.scene = self.scene.take().or_else(|| OpenScene::new(ui, cx, written, item.as_ref()));
        let scene = self.scene.as_mut();

        let mut row = Row { rest: rect, gap: GAP };
        let is_beside = rect.width() >= MIN_WIDTH_FOR_FIGURE && scene.is_some();
        if let Some(scene) = scene.as_deref().filter(|_| is_beside) {
            let card = row.right((rect.width() * 0.5).round());
            paint_card(ui, card, cx.palette);
            let (above, below) = card.shrink(2.0).split_top_bottom_at_y(card.bottom() - 56.0);
            scene.show(ui, cx, above, written, item.as_ref());
            ui.painter().hline(card.x_range(), below.top(), (1.0, cx.palette.border));
            scene_buttons(&mut region(ui, "scene", below.shrink(9.0)), cx, written, actions);
        }
        let (form, below) = row
            .rest
            .split_top_bottom_at_y(row.rest.bottom() - if problem.is_some() { 50.0 } else { 0.0 });
        scrolled_card(ui, cx, written.id, form, |ui, cx| {
            label(ui, cx, &TEXT.text(cx.lang, written.kind_message()), TITLE, cx.palette.ink);
            match (written.kind, &item, scene.as_deref()) {
                (ItemKind::Step | ItemKind::Task, Some(item), Some(scene)) => {
                    built_in(ui, cx, item, scene);
                }
                (ItemKind::Step | ItemKind::Task, ..) => {}
                _ => words(ui, cx, written),
            }
            if !is_beside {
                if let Some(scene) = scene.as_deref() {
                    let width = ui.available_width();
                    let (_, rect) = ui.allocate_space(vec2(width, (width * 0.8).min(340.0)));
                    scene.show(ui, cx, rect, written, item.as_ref());
                }
                scene_buttons(ui, cx, written, actions);
            }
            match (written.kind, scene) {
                (ItemKind::Question, Some(scene)) => question::show(ui, cx, written, scene),
                (ItemKind::Program, _) => program(ui, cx, written, item.as_ref(), works),
                _ => {}
            }
        });
        if let Some(problem) = problem {
            label(
                &mut region(ui, "problem", below.shrink2(vec2(8.0, 4.0))),
                cx,
                &problem,
                NOTE.bold(),
                cx.palette.role(Role::Hit),
            );
        }
    }
}

fn scene_buttons(
    ui: &mut Ui,
    cx: &UiContext,
    written: &mut WrittenItem,
    actions: &mut Vec<AppAction>,
) {
    let mut flow = Flow::new(36.0);
    let is_free = written.kind == ItemKind::Free;
    let (can_set_up, has_scene) = match written.kind {
        ItemKind::Scene | ItemKind::Question => (true, true),
        ItemKind::Free => (true, !written.lesson.is_empty()),
        ItemKind::Step | ItemKind::Task => (false, true),
        ItemKind::Program => return,
    };
    let id = if has_scene { "change-scene" } else { "add-scene" };
    if can_set_up && flow.button(ui, id, button(cx, id).icon(Icon::Move), cx.palette) {
        actions.push(ClassroomAction::SetUpScene.into());
    }
    if !has_scene {
        return;
    }
    if is_free && flow.button(ui, "no-scene", button(cx, "remove-scene"), cx.palette) {
        (written.lesson, written.scene) = Default::default();
    }
    if flow.button(ui, "try-item", button(cx, "try-item").icon(Icon::Play), cx.palette) {
        actions.push(ClassroomAction::TryItem.into());
    }
}

/// A lesson's step or question, to read.
fn built_in(ui: &mut Ui, cx: &mut UiContext, item: &Item, scene: &OpenScene) {
    label(ui, cx, item.title(cx.lang), HEADING, cx.palette.ink);
    let Some(question) = &scene.example else {
        let values = scene.still.values(cx);
        blocks(ui, cx, &item.step(cx.lang).blocks, &values, None);
        return;
    };
    Text::new(ui, cx, &question.say("question", cx.lang), BODY, ui.available_width()).show(
        ui,
        cx,
        cx.palette.ink,
    );
    note(ui, cx, "own-numbers");
    let names =
        question.template.mistakes.iter().map(|(name, _)| item.mistake_title(name, cx.lang));
    let names = names.collect::<Vec<_>>().join("\n");
    if !names.is_empty() {
        callout(
            ui,
            cx,
            &TEXT.text(cx.lang, "names-mistakes"),
            &[Span::plain(names)],
            Some(Role::Hit),
        );
    }
}

fn words(ui: &mut Ui, cx: &mut UiContext, written: &mut WrittenItem) {
    field(ui, cx, "field-heading", &mut written.title, 1, 100);
    let id = match written.kind {
        ItemKind::Scene => "field-text",
        ItemKind::Program => "field-brief",
        _ => "field-question",
    };
    // Text from a file may be longer than any that is typed here.
    let max_chars = written.text.chars().count().max(5_000);
    field(
        ui,
        cx,
        id,
        &mut written.text,
        if written.kind == ItemKind::Question { 2 } else { 4 },
        max_chars,
    );
    if written.is_markdown {
        note(ui, cx, "is-markdown");
    }
    if written.kind == ItemKind::Scene {
        field(ui, cx, "field-your-turn", &mut written.your_turn, 1, 1_000);
    }
}

/// Chooses the project that students begin from. The item takes a copy of it as it is now.
fn program(
    ui: &mut Ui,
    cx: &mut UiContext,
    written: &mut WrittenItem,
    item: Option<&Item>,
    works: &Works,
) {
    let lang = cx.lang;
    if let Some(Activity::Program(Some(project))) = item.map(|item| &item.activity) {
        let words = TEXT.format(lang, "program-chosen", &[("name", &quote(&project.name))]);
        label(ui, cx, &words, HEADING, cx.palette.role(Role::Reach));
    }
    let (mut flow, mut chosen) = (Flow::new(34.0), None);
    let is_program = |work: &Work| work.is_kept_as(Kind::Program);
    let own = work_names::titled(works, lang, is_program);
    if !own.is_empty() {
        heading(ui, cx, "program-own");
        note(ui, cx, "program-own.note");
    }
    for (work, title) in own.into_iter().rev().take(30) {
        if flow.button(ui, &work.id, Button::new(quote(&title)).icon(Icon::Code), cx.palette) {
            chosen = Program::read(work, works, lang).ok().map(|program| program.project().clone());
        }
    }
    heading(ui, cx, "program-starters");
    let mut flow = Flow::new(34.0);
    for starter in Starter::GAMES {
        if flow.button(
            ui,
            starter.0,
            Button::new(lang.text(&format!("starter-{}", starter.0))),
            cx.palette,
        ) {
            chosen = Some(starter.project(lang));
        }
    }
    if let Some(mut project) = chosen {
        // The teacher's own high scores are no part of the task.
        project.written = Default::default();
        written.project = project.write_briefly();
    }
}
