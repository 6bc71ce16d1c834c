//! What can be added: the teacher's own items, and a lesson's questions and steps.

use super::Builder;
use crate::{
    base::{quantity::plain_text, text::Lang},
    classroom::{ItemKind, TEXT, WrittenItem},
    learn::{
        lab,
        practice::{Form, Kind, Question, Template},
        study::Study,
    },
    lessons,
    model::{
        lesson::{LessonEntry, StepId},
        page::{
            Block, Page, Scene, Step,
            draft::{Draft, DraftStep},
        },
    },
    ui::{
        classroom::parts::{HEADING, NOTE, button, heading, scrolled_card},
        kit::{
            context::UiContext,
            widgets::{Button, Flow, Icon, Row, label, region},
        },
    },
};
use egui::{Rect, Ui, vec2};
use std::sync::Arc;

#[derive(Default)]
pub struct Picker {
    /// The lesson's index.
    pub lesson: usize,
    /// Its questions and then its steps, and what they were listed for.
    offers: Option<((usize, Lang), Offers)>,
}

type Offers = [Vec<Offer>; 2];

/// A built-in question or step.
struct Offer {
    item: WrittenItem,
    title: String,
    words: String,
}

fn questions(lesson: &'static LessonEntry, lang: Lang) -> Vec<Offer> {
    let study = Study::of(lesson);
    let offer = |template: &Arc<Template>| {
        let title = template.title(lang);
        Offer {
            item: WrittenItem {
                task: template.id.clone(),
                ..WrittenItem::of(ItemKind::Task, lesson.info.id)
            },
            title: if template.kind == Kind::Prediction {
                TEXT.format(lang, "prediction", &[("title", &title)])
            } else {
                title.into_owned()
            },
            words: plain_text(&Question::new(template.clone(), 1).say("question", lang)),
        }
    };
    study.predictions.iter().chain(&study.tasks).map(offer).collect()
}

/// An assignment names a step. A page has only steps of its own, and so takes a copy.
fn steps(lesson: &'static LessonEntry, lang: Lang, is_page: bool) -> Vec<Offer> {
    let written = Draft::read(lesson.info.content.pages[lang as usize]).steps;
    let offer = |(number, (step, written)): (usize, (Step, DraftStep))| {
        let item = if is_page {
            let (title, text, your_turn, is_markdown) =
                (written.title, written.text, written.task, written.is_markdown);
            WrittenItem {
                title,
                text,
                your_turn,
                is_markdown,
                ..WrittenItem::on_scene(ItemKind::Scene, lesson, &step.scene)
            }
        } else {
            WrittenItem {
                step: StepId::Name(step.settings.name.clone()),
                ..WrittenItem::of(ItemKind::Step, lesson.info.id)
            }
        };
        let words = step.blocks.first().map(Block::written).unwrap_or_default();
        Offer { item, title: format!("{number}. {}", step.title), words }
    };
    (1..).zip(Page::built_in(lesson, lang).steps.into_iter().zip(written)).map(offer).collect()
}

/// A new item of the teacher's own. `sort` is its message.
fn own_item(sort: &str, lesson: &'static LessonEntry, lang: Lang) -> WrittenItem {
    let scene = lab::base_scene(lesson);
    let ask = |form| WrittenItem::question(form, lesson, &scene);
    match sort {
        "item-value" => ask(Form::Value),
        "item-choice" => ask(Form::Choice),
        "item-point" => ask(Form::Point),
        "item-goal" => ask(Form::Goal),
        "item-code" => {
            let code = lesson.info.rule.file("rule.py").to_owned();
            WrittenItem::question(Form::Code, lesson, &Scene { code, ..scene.clone() })
        }
        "item-free" => WrittenItem::of(ItemKind::Free, ""),
        "item-program" => WrittenItem::of(ItemKind::Program, ""),
        _ => WrittenItem {
            title: lesson.text(lang, "topic").into_owned(),
            ..WrittenItem::on_scene(ItemKind::Scene, lesson, &scene)
        },
    }
}

impl Builder {
    pub(super) fn picker(&mut self, ui: &mut Ui, rect: Rect, cx: &mut UiContext) {
        let (lang, is_page) = (cx.lang, self.document.is_page());
        scrolled_card(ui, cx, "picker", rect, |ui, cx| {
            ui.spacing_mut().item_spacing.y = 5.0;
            label(ui, cx, &TEXT.text(lang, "pick-lesson"), HEADING, cx.palette.ink);
            let mut flow = Flow::new(32.0);
            for (index, lesson) in lessons::ALL.iter().enumerate() {
                let chip =
                    Button::new(lesson.text(lang, "topic")).selected(index == self.picker.lesson);
                if flow.button(ui, lesson.info.id, chip, cx.palette) {
                    self.picker.lesson = index;
                }
            }
            let (lesson, key) = (&lessons::ALL[self.picker.lesson], (self.picker.lesson, lang));

            heading(ui, cx, "pick-own");
            let sorts = [
                "item-scene",
                "item-value",
                "item-choice",
                "item-point",
                "item-goal",
                "item-code",
                "item-free",
                "item-program",
            ];
            let mut flow = Flow::new(36.0);
            for sort in &sorts[..if is_page { 1 } else { sorts.len() }] {
                let own = button(cx, sort)
                    .icon(Icon::Plus)
                    .hint(TEXT.text(lang, &format!("{sort}.hint")));
                if flow.button(ui, sort, own, cx.palette) {
                    let index = self.add(own_item(sort, lesson, lang));
                    self.select(index);
                }
            }

            let known = self
                .picker
                .offers
                .take()
                .filter(|(listed, _)| *listed == key)
                .map(|(_, offers)| offers);
            let offers = known.unwrap_or_else(|| {
                [
                    if is_page { Vec::new() } else { questions(lesson, lang) },
                    steps(lesson, lang, is_page),
                ]
            });
            for (id, offers) in ["pick-questions", "pick-steps"]
                .into_iter()
                .zip(&offers)
                .filter(|(_, offers)| !offers.is_empty())
            {
                heading(ui, cx, id);
                for offer in offers {
                    self.offer(ui, cx, offer);
                }
            }
            self.picker.offers = Some((key, offers));
        });
    }

    fn offer(&mut self, ui: &mut Ui, cx: &mut UiContext, Offer { item, title, words }: &Offer) {
        let is_it = |known: &WrittenItem| *known == WrittenItem { id: known.id, ..item.clone() };
        let found = self.document.file.items.iter().position(is_it);
        let top = ui.cursor().top();
        ui.painter().hline(ui.max_rect().x_range(), top, (1.0, cx.palette.border));
        let mut row = Row {
            rest: Rect::from_min_size(
                ui.cursor().min + vec2(0.0, 6.0),
                vec2(ui.available_width(), 40.0),
            ),
            gap: 10.0,
        };
        let name = TEXT.format(cx.lang, "add.named", &[("title", title)]);
        let switch = Button::switch(name, found.is_some()).named(false).without_tip();
        let is_pressed = switch.put(ui, ("offer", title), row.left(44.0), cx.palette).clicked();
        let text = &mut region(ui, title, row.rest);
        text.spacing_mut().item_spacing.y = 0.0;
        label(text, cx, title, HEADING, cx.palette.ink);
        label(text, cx, words, NOTE, cx.palette.guide);
        ui.allocate_space(vec2(
            ui.available_width(),
            text.min_rect().bottom().max(row.rest.bottom()) - top,
        ));
        match found {
            Some(index) if is_pressed => self.remove(index),
            None if is_pressed => drop(self.add(item.clone())),
            _ => {}
        }
    }
}
