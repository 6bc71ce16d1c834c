//! One item of an assignment: what a student sees, and what they are asked to do.

use super::{ItemKind, WrittenItem, error::ItemError};
use crate::{
    base::text::{Lang, quote},
    classroom::TEXT,
    learn::{
        practice::{Attempt, Question, Template},
        study::{Form, Study},
    },
    lessons,
    model::{
        lesson::LessonEntry,
        page::{Directive, Page, Scene, Step, StepSettings, draft::DraftStep},
    },
    studio::project::Project,
};
use std::sync::Arc;

#[derive(Clone)]
pub enum Activity {
    /// It counts once the student has gone on from it.
    Step,
    Question(Arc<Template>),
    Free,
    /// The project that students begin from, unless only their hand-ins are at hand.
    Program(Option<Project>),
    /// A teacher's question that is not at hand. The result in a hand-in stands.
    Reported,
}

#[derive(Clone)]
pub struct Item {
    pub id: u32,
    pub kind: ItemKind,
    pub activity: Activity,
    /// A free answer need not have a scene, and a program has none.
    pub has_figure: bool,
    steps: [Step; 2],
}

impl Item {
    /// An item with nothing to show but its title in each language.
    pub fn titled(
        id: u32,
        kind: ItemKind,
        activity: Activity,
        title: impl Fn(Lang) -> String,
    ) -> Self {
        let template =
            if let Activity::Question(template) = &activity { Some(template) } else { None };
        let lesson = template.map_or(&lessons::ALL[0], |template| template.lesson);
        let steps = Lang::ALL.map(|lang| Step::new(title(lang), lesson, Vec::new()));
        Self { id, kind, has_figure: template.is_some(), activity, steps }
    }

    /// The built-in prediction or task that is named as `circles/distance`.
    pub fn of_task(id: u32, name: &str) -> Option<Self> {
        let (lesson, task) = name.split_once('/')?;
        let study = Study::of(&lessons::ALL[lessons::find(lesson)?]);
        let template = study.predictions.iter().chain(&study.tasks).find(|each| each.id == task)?;
        let activity = Activity::Question(Arc::clone(template));
        Some(Self::titled(id, ItemKind::Task, activity, |lang| template.title(lang).into_owned()))
    }

    pub fn step(&self, lang: Lang) -> &Step {
        &self.steps[lang as usize]
    }

    pub fn title(&self, lang: Lang) -> &str {
        &self.step(lang).title
    }

    pub fn template(&self) -> Option<&Arc<Template>> {
        if let Activity::Question(template) = &self.activity { Some(template) } else { None }
    }

    /// The name of a built-in question, as [`Self::of_task`] takes it.
    pub fn task_name(&self) -> Option<String> {
        let template = self.template().filter(|_| self.kind == ItemKind::Task)?;
        Some(format!("{}/{}", template.lesson.info.id, template.id))
    }

    /// Whether a teacher's goal or code is right as it is given.
    pub fn is_already_solved(&self) -> bool {
        let Some(template) = self.template().filter(|_| self.kind == ItemKind::Question) else {
            return false;
        };
        let mut attempt = Attempt::new(Question::new(Arc::clone(template), 0));
        match template.form {
            Form::Goal => attempt.answer().is_ok_and(|start| attempt.question.accepts(&start)),
            Form::Code => {
                attempt.check();
                attempt.record.solved
            }
            _ => false,
        }
    }

    pub fn is_marked_by_teacher(&self) -> bool {
        matches!(self.activity, Activity::Free | Activity::Program(_))
    }
}

impl WrittenItem {
    pub fn find_lesson(&self) -> Option<&'static LessonEntry> {
        Some(&lessons::ALL[lessons::find(&self.lesson)?])
    }

    pub fn read_scene(&self) -> Result<(&'static LessonEntry, Scene), ItemError> {
        let lesson = self.find_lesson().ok_or_else(|| ItemError::Unknown(self.lesson.clone()))?;
        let mut scene = Scene::default();
        let is_of_scene =
            |directive: &Directive| !StepSettings::OF_A_LESSON.contains(&directive.name.as_str());
        for directive in Directive::all(&self.scene, 1).filter(is_of_scene) {
            scene.apply_directive(&directive, lesson.info).map_err(ItemError::Page)?;
        }
        Ok((lesson, scene))
    }

    /// The id of the message that says what sort of item this is.
    pub fn kind_message(&self) -> &'static str {
        match (self.kind, self.question.ask) {
            (ItemKind::Step, _) => "item-step",
            (ItemKind::Scene, _) => "item-scene",
            (ItemKind::Task, _) => "item-task",
            (ItemKind::Free, _) => "item-free",
            (ItemKind::Program, _) => "item-program",
            (ItemKind::Question, Form::Choice) => "item-choice",
            (ItemKind::Question, Form::Point) => "item-point",
            (ItemKind::Question, Form::Goal) => "item-goal",
            (ItemKind::Question, Form::Code) => "item-code",
            (ItemKind::Question, _) => "item-value",
        }
    }

    /// The teacher's heading, or else the lesson's topic, the start of the question or the sort of item.
    pub fn heading(&self, lang: Lang) -> String {
        match self.find_lesson() {
            _ if !self.title.trim().is_empty() => self.title.trim().chars().take(100).collect(),
            Some(lesson) if self.kind == ItemKind::Scene => lesson.text(lang, "topic").into_owned(),
            _ if !self.text.trim().is_empty() => {
                quote(self.text.trim().lines().next().unwrap_or_default())
            }
            _ => TEXT.text(lang, self.kind_message()).into_owned(),
        }
    }

    pub fn check(&self) -> Result<Item, ItemError> {
        let (id, kind) = (self.id, self.kind);
        let has_figure =
            !self.lesson.is_empty() || !matches!(kind, ItemKind::Free | ItemKind::Program);
        let item = |activity, steps| Ok(Item { id, kind, activity, has_figure, steps });
        let own_steps = || {
            let lesson =
                if has_figure { self.lesson.clone() } else { lessons::ALL[0].info.id.to_owned() };
            let source = DraftStep { lesson, ..self.to_step() }.write();
            let step =
                Page::parse(&source, lessons::ALL).map_err(ItemError::Page)?.steps.swap_remove(0);
            Ok(Lang::ALL.map(|lang| Step { title: self.heading(lang), ..step.clone() }))
        };
        match kind {
            ItemKind::Step => {
                let (lesson, _) = self.read_scene()?;
                let unknown = || ItemError::Unknown(format!("{}/{}", self.lesson, self.step));
                let index = lesson.info.find_step(&self.step).ok_or_else(unknown)?;
                item(
                    Activity::Step,
                    Lang::ALL.map(|lang| Page::built_in(lesson, lang).steps.swap_remove(index)),
                )
            }
            ItemKind::Task => {
                let name = format!("{}/{}", self.lesson, self.task);
                Item::of_task(id, &name).ok_or(ItemError::Unknown(name))
            }
            ItemKind::Scene => item(Activity::Step, own_steps()?),
            ItemKind::Free if self.text.trim().is_empty() => {
                Err(ItemError::Unfinished("needs-question"))
            }
            ItemKind::Free => item(Activity::Free, own_steps()?),
            ItemKind::Program if self.project.is_empty() => {
                Err(ItemError::Unfinished("needs-program"))
            }
            ItemKind::Program => {
                let project = Project::read(&self.project).map_err(ItemError::Project)?;
                item(Activity::Program(Some(project)), own_steps()?)
            }
            ItemKind::Question => {
                // The words are held to the same limit as a step's.
                own_steps()?;
                let (lesson, scene) = self.read_scene()?;
                let activity = Activity::Question(self.template(
                    lesson,
                    scene,
                    self.title.trim().to_owned(),
                )?);
                Ok(Item::titled(id, kind, activity, |lang| self.heading(lang)))
            }
        }
    }
}
