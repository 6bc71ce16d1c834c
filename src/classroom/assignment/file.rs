//! An assignment as it is written, in TOML. It may be unfinished, as the builder saves every change.

use super::{AssignmentError, MAX_ITEMS};
use crate::{
    classroom::{
        MAX_BYTES,
        format::{fits_as_id, is_default},
    },
    learn::study::{AnswerUnit, Form},
    model::{
        lesson::{LessonEntry, StepId},
        page::{
            Scene,
            draft::{Draft, DraftStep},
        },
    },
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const FORMAT: &str = "ugoki-assignment";
const VERSION: u64 = 1;
pub(super) const MAX_OPTIONS: usize = 8;
/// The limit on a question's options, counting the removed ones.
pub(super) const MAX_OPTIONS_EVER: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct AssignmentFile {
    #[serde(rename = "ugoki-assignment")]
    version: u64,
    /// Hand-ins name their assignment by this, so it stays the same through every edit.
    pub id: String,
    pub title: String,
    /// Whether students are offered hints and solutions.
    pub help: bool,
    /// The highest id that an item has ever had. None is used twice.
    last_item: u32,
    #[serde(rename = "item", skip_serializing_if = "is_default")]
    pub items: Vec<WrittenItem>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemKind {
    /// A lesson's own step.
    Step,
    /// A scene with the teacher's words.
    #[default]
    Scene,
    /// A built-in prediction or task.
    Task,
    Question,
    /// A free answer.
    Free,
    /// A project of the studio, to mend or extend.
    Program,
}

/// One item. Each kind uses only some of the keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct WrittenItem {
    pub id: u32,
    pub kind: ItemKind,
    #[serde(skip_serializing_if = "is_default")]
    pub lesson: String,
    /// A lesson's step.
    #[serde(skip_serializing_if = "is_default")]
    pub step: StepId,
    /// The id of a built-in question.
    #[serde(skip_serializing_if = "is_default")]
    pub task: String,
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub is_markdown: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub your_turn: String,
    /// Directives, as in a page.
    #[serde(skip_serializing_if = "is_default")]
    pub scene: String,
    /// A project in its stored form.
    #[serde(skip_serializing_if = "is_default")]
    pub project: String,
    #[serde(skip_serializing_if = "is_default")]
    pub question: WrittenQuestion,
}

/// The keys mean what they do in `study.toml`. Numbers are kept as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WrittenQuestion {
    pub ask: Form,
    #[serde(skip_serializing_if = "is_default")]
    pub answer: String,
    /// The readout that is the answer, in place of a typed one.
    #[serde(skip_serializing_if = "is_default")]
    pub agrees: String,
    #[serde(skip_serializing_if = "is_default")]
    pub within: String,
    #[serde(skip_serializing_if = "is_default")]
    pub unit: AnswerUnit,
    #[serde(skip_serializing_if = "is_default")]
    pub options: Vec<String>,
    /// The indexes of the removed options. Those stay in `options`, as hand-ins name an option by its index.
    #[serde(skip_serializing_if = "is_default")]
    pub removed: BTreeSet<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub start: String,
    #[serde(skip_serializing_if = "is_default")]
    pub measure: String,
    /// The computed values that can be read before the answer is out. All others are hidden.
    #[serde(skip_serializing_if = "is_default")]
    pub shown: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub hint: String,
    #[serde(skip_serializing_if = "is_default")]
    pub solution: String,
    #[serde(skip_serializing_if = "is_default")]
    pub mistakes: Vec<NamedMistake>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NamedMistake {
    pub name: String,
    pub answer: String,
}

/// The keys in front of the items, which can be read quickly however large those are.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Head {
    #[serde(rename = "ugoki-assignment")]
    version: u64,
    id: String,
    title: String,
}

fn head(text: &str) -> Head {
    toml::from_str(&text[..text.find("\n[").unwrap_or(text.len())]).unwrap_or_default()
}

impl AssignmentFile {
    pub fn new(id: String) -> Self {
        Self { version: VERSION, id, help: true, ..Self::default() }
    }

    /// Whether `text` begins as an assignment does.
    pub fn starts(text: &str) -> bool {
        let mut lines = text.lines().map(str::trim);
        lines
            .find(|line| !line.is_empty() && !line.starts_with('#'))
            .is_some_and(|first| first.starts_with(FORMAT))
    }

    pub fn id_and_title(text: &str) -> (String, String) {
        let Head { id, title, .. } = head(text);
        (id, title)
    }

    pub fn read(text: &str) -> Result<Self, AssignmentError> {
        if text.len() > MAX_BYTES {
            return Err(AssignmentError::TooLarge);
        }
        if head(text).version > VERSION {
            return Err(AssignmentError::Newer);
        }
        let file: Self = toml::from_str(text).map_err(|error| {
            let before = text.get(..error.span().unwrap_or_default().start).unwrap_or_default();
            AssignmentError::Toml {
                line: before.matches('\n').count() + 1,
                cause: error.message().to_owned(),
            }
        })?;
        let ids: BTreeSet<_> = file.items.iter().map(|item| item.id).collect();
        if file.items.len() > MAX_ITEMS {
            return Err(AssignmentError::TooManyItems);
        }
        if file.version != VERSION
            || file.id.is_empty()
            || !fits_as_id(&file.id)
            || ids.len() < file.items.len()
        {
            return Err(AssignmentError::BadIds);
        }
        Ok(file)
    }

    pub fn write(&self) -> String {
        toml::to_string(self).expect("TOML has a form for each of the keys")
    }

    /// Gives the item an id of its own, and puts it at `index`.
    pub fn insert(&mut self, index: usize, item: WrittenItem) {
        let highest = self.items.iter().map(|item| item.id).fold(self.last_item, u32::max);
        self.last_item = highest.wrapping_add(1);
        self.items.insert(index.min(self.items.len()), WrittenItem { id: self.last_item, ..item });
    }

    /// A page's steps as items.
    pub fn of_page(id: String, page: Draft) -> Self {
        let mut file = Self { title: page.title, ..Self::new(id) };
        for DraftStep { title, lesson, scene, text, task, is_markdown } in page.steps {
            let item = WrittenItem {
                title,
                lesson,
                scene,
                text,
                your_turn: task,
                is_markdown,
                ..WrittenItem::default()
            };
            file.insert(usize::MAX, item);
        }
        file
    }

    pub fn to_page(&self) -> Draft {
        Draft {
            title: self.title.clone(),
            steps: self.items.iter().map(WrittenItem::to_step).collect(),
        }
    }
}

impl WrittenItem {
    pub fn of(kind: ItemKind, lesson: &str) -> Self {
        Self { kind, lesson: lesson.to_owned(), ..Self::default() }
    }

    pub fn on_scene(kind: ItemKind, lesson: &LessonEntry, scene: &Scene) -> Self {
        Self { scene: scene.directives(lesson.info), ..Self::of(kind, lesson.info.id) }
    }

    /// A teacher's own question, with the usual tolerance of its form.
    pub fn question(ask: Form, lesson: &LessonEntry, scene: &Scene) -> Self {
        let within = match ask {
            Form::Point => "20",
            Form::Value | Form::Goal => "0.5",
            _ => "",
        };
        let options = vec![String::new(); if ask == Form::Choice { 3 } else { 0 }];
        let question = WrittenQuestion {
            ask,
            within: within.to_owned(),
            options,
            ..WrittenQuestion::default()
        };
        let scene = Scene { controls: Vec::new(), ..scene.clone() };
        Self { question, ..Self::on_scene(ItemKind::Question, lesson, &scene) }
    }

    pub(super) fn to_step(&self) -> DraftStep {
        DraftStep {
            title: self.title.clone(),
            lesson: self.lesson.clone(),
            scene: self.scene.clone(),
            text: self.text.clone(),
            task: self.your_turn.clone(),
            is_markdown: self.is_markdown,
        }
    }
}
