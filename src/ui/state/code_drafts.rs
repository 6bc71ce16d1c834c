//! The code that a lesson has open, and keeping the run, the check and the saved drafts in step with it.

use super::{autosave::Autosave, session::Session};
use crate::{
    learn::{
        lab::{Check, Draft, Finding, Mistake},
        practice::Attempt,
    },
    python::{self, Code},
};
use std::{collections::BTreeMap, rc::Rc};

/// The drafts of one lesson's screen: its rule, its code tasks and its shared scenes.
#[derive(Default)]
pub struct CodeDrafts {
    /// Each draft, by the name that it is saved under.
    drafts: BTreeMap<String, Draft>,
    /// The name of the draft on the screen, if one is.
    open: Option<String>,
    /// The seed of the task that was last open.
    seed: Option<u32>,
    /// A mistake has a scene of its own, so that the page's run is left as it was.
    pub mistake: Option<(Mistake, Session)>,
    check: Option<Check>,
    /// Other lessons' drafts, each with its code if it runs.
    lent: BTreeMap<&'static str, (String, Option<Rc<Code>>)>,
    /// What the check found of the open draft, once it has finished.
    pub finding: Option<Finding>,
    /// The code was changed more lately than the run, so Ctrl+Z is for the code.
    pub is_latest: bool,
}

/// Whose code is on the screen.
pub enum CodeOwner<'a> {
    Nobody,
    /// The scene's code if it has any, or else the lesson's rule.
    Scene,
    Task(&'a mut Attempt),
}

impl CodeDrafts {
    pub fn draft(&self) -> Option<&Draft> {
        self.drafts.get(self.open.as_ref()?)
    }

    /// Call in every frame before drawing. Returns whether the check needs another frame.
    pub fn sync(&mut self, session: &mut Session, owner: CodeOwner, autosave: &Autosave) -> bool {
        let (lesson, given) = (session.lesson, &session.scene().code);
        let id = lesson.info.id;
        let name = match &owner {
            CodeOwner::Nobody => {
                session.timeline.set_code(session.setup.params.code.as_ref());
                (self.open, self.finding, session.draft) = (None, None, None);
                return false;
            }
            CodeOwner::Task(attempt) => format!("code/{id}/task-{}", attempt.question.template.id),
            CodeOwner::Scene if given.is_empty() => format!("code/{id}"),
            // A scene that somebody sent never overwrites the student's own draft.
            CodeOwner::Scene => format!("code/{id}/{:08x}", crc32fast::hash(given.as_bytes())),
        };
        let mut saved = autosave
            .progress
            .drafts
            .get(&name)
            .filter(|text| !text.is_empty() && python::can_be_edited(text));
        if let CodeOwner::Task(attempt) = &owner {
            saved = saved.or(attempt.entries.first());
            if self.seed.replace(attempt.question.seed) != Some(attempt.question.seed) {
                self.drafts.remove(&name);
            }
        }
        let params = session.timeline.frame().params().clone();
        let original =
            if given.is_empty() { lesson.info.rule.listing(&params) } else { given.clone() };
        let draft = self
            .drafts
            .entry(name.clone())
            .or_insert_with(|| Draft::new(lesson, &original, saved.map(String::as_str)));
        draft.rebase(original.clone());
        self.open = Some(name);

        let is_the_rule = given.is_empty() && !draft.is_edited();
        let code =
            draft.running.as_ref().filter(|code| !given.is_empty() || code.source != original);
        session.timeline.set_code(code);
        if let Some(code) = &draft.running {
            code.refill_budget();
        }
        session.draft = (!is_the_rule).then(|| draft.text().to_owned());
        if let CodeOwner::Task(attempt) = owner {
            attempt.enter_code(draft.text());
            self.finding = attempt.finding().cloned();
            return false;
        }
        self.check.take_if(|check| !check.is_for(lesson, &params));
        let checked = draft.valid_code().filter(|_| !is_the_rule);
        self.finding = checked.and_then(|code| {
            self.check.get_or_insert_with(|| Check::new(lesson, &params)).advance(code).cloned()
        });
        checked.is_some() && self.finding.is_none()
    }

    /// Lets a lesson that borrows rules run the student's drafts of them.
    pub fn lend_drafts(&mut self, session: &mut Session, autosave: &Autosave) {
        let mut borrowed = Vec::new();
        for lender in session.lesson.info.borrows {
            let Some(text) = autosave.progress.drafts.get(&format!("code/{}", lender.id)) else {
                continue;
            };
            let (known, code) = self.lent.entry(lender.id).or_default();
            if known != text {
                (*known, *code) = (text.clone(), lender.rule.compile(text).ok());
            }
            borrowed.extend(code.clone().map(|code| (lender.id, code)));
        }
        session.timeline.set_borrowed_code(&borrowed);
    }

    /// Changes the open draft, and records it for saving.
    pub fn change(&mut self, autosave: &mut Autosave, change: impl FnOnce(&mut Draft)) {
        let Some((name, draft)) =
            self.open.as_ref().and_then(|name| Some((name, self.drafts.get_mut(name)?)))
        else {
            return;
        };
        change(draft);
        autosave.record_draft(
            name,
            if draft.is_edited() { draft.text().to_owned() } else { String::new() },
        );
        self.is_latest = true;
    }

    /// A task that is over starts afresh next time.
    pub fn forget_saved(&self, autosave: &mut Autosave) {
        if let Some(name) = &self.open {
            autosave.record_draft(name, String::new());
        }
    }
}
