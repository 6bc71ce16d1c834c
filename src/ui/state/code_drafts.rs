//! The code that a lesson has open, and keeping the run, the check and the saved drafts in step with it.

use super::{autosave::Autosave, session::Session, work_names::TASK_PART};
use crate::{
    base::deferred::{self, deferred},
    learn::{
        lab::{Check, Draft, Finding, Mistake},
        practice::Attempt,
        progress::{Content, Kind, Slot},
    },
    python::{self, Code},
};
use std::{collections::BTreeMap, rc::Rc};

/// The drafts of one lesson's screen: its rule, its code tasks and its shared scenes.
#[derive(Default)]
pub struct CodeDrafts {
    /// Each draft, with the saved work that it was last in step with.
    drafts: BTreeMap<Slot, (Draft, Option<Content>)>,
    /// The slot of the draft on the screen, if one is.
    open: Option<Slot>,
    /// The step that is showing, if the student's own rule has been opened in it.
    opened_at: Option<usize>,
    /// False in a shared lesson.
    pub is_own_lesson: bool,
    /// The seed of the task that was last open.
    seed: Option<u32>,
    /// A mistake has a scene of its own, so that the page's run is left as it was.
    pub mistake: Option<(Mistake, Session)>,
    check: Option<Check>,
    /// Other lessons' drafts, each with its code if it runs.
    lent: BTreeMap<&'static str, (Content, Option<Rc<Code>>)>,
    /// What the check found of the open draft, once it has finished.
    pub finding: Option<Finding>,
    /// The code was changed more lately than the run, so Ctrl+Z is for the code.
    pub is_latest: bool,
    /// A task's code is then kept with the homework, and not among the works.
    is_homework: bool,
}

/// Whose code is on the screen.
pub enum CodeOwner<'a> {
    Nobody,
    /// The scene's code if it has any, or else the lesson's rule.
    Scene,
    /// The same code goes on running while another tab shows.
    HiddenScene,
    Task(&'a mut Attempt),
}

impl CodeDrafts {
    pub fn for_homework() -> Self {
        Self { is_homework: true, ..Self::default() }
    }

    fn is_saved(&self, slot: &Slot) -> bool {
        !self.is_homework || !slot.part().is_some_and(|part| part.starts_with(TASK_PART))
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.drafts.get(self.open.as_ref()?).map(|(draft, _)| draft)
    }

    /// Frees what can be compiled again. Each draft keeps its text and its undo.
    pub fn unload(&mut self) {
        let others = self.drafts.iter_mut().filter(|(slot, _)| self.open.as_ref() != Some(slot));
        for (_, (draft, _)) in others {
            draft.unload();
        }
        self.check = None;
    }

    /// Call in every frame before drawing. Returns whether the check needs another frame.
    pub fn sync(&mut self, session: &mut Session, owner: CodeOwner, autosave: &Autosave) -> bool {
        let (lesson, given) = (session.lesson, &session.scene().code);
        let rule = Slot::in_lesson(Kind::Code, lesson.info.id);
        let slot = match &owner {
            CodeOwner::Task(attempt) => {
                rule.with_part(&format!("{TASK_PART}{}", attempt.question.template.id))
            }
            _ if given.is_empty() => rule,
            // A scene that somebody sent never overwrites the student's own draft.
            _ => rule.with_part(&format!("{:08x}", crc32fast::hash(given.as_bytes()))),
        };
        let saved = autosave
            .works()
            .content(&slot)
            .filter(|text| self.is_saved(&slot) && python::can_be_edited(text));
        self.opened_at.take_if(|step| *step != session.step);
        if matches!(owner, CodeOwner::Scene) && given.is_empty() {
            self.opened_at = Some(session.step);
        }
        let runs_draft = match owner {
            CodeOwner::Nobody => false,
            // Another step's page explains the rule, and would not be true of the draft.
            CodeOwner::HiddenScene => {
                let is_own_game = self.is_own_lesson && !lesson.info.borrows.is_empty();
                saved.is_some() && (is_own_game || !given.is_empty() || self.opened_at.is_some())
            }
            CodeOwner::Scene | CodeOwner::Task(_) => true,
        };
        if !runs_draft || !deferred::request() {
            session.timeline.set_code(session.setup.params.code.as_ref());
            (self.open, self.finding, session.draft) = (None, None, None);
            return false;
        }
        // The list of works, an import or another window has put other code in the slot.
        let mut is_out_of_date =
            self.drafts.get(&slot).is_some_and(|(_, seen)| seen.as_ref() != saved);
        let mut text = saved.map(|saved| &**saved);
        if let CodeOwner::Task(attempt) = &owner {
            text = text.or(attempt.entries.first().map(String::as_str));
            is_out_of_date |=
                self.seed.replace(attempt.question.seed) != Some(attempt.question.seed);
        }
        if is_out_of_date {
            self.drafts.remove(&slot);
        }
        let params = session.timeline.frame().params().clone();
        let original =
            if given.is_empty() { lesson.info.rule.listing(&params) } else { given.clone() };
        let (draft, _) = self
            .drafts
            .entry(slot.clone())
            .or_insert_with(|| (deferred!(Draft::new(lesson, &original, text)), saved.cloned()));
        draft.load();
        draft.rebase(original.clone());
        self.open = Some(slot).filter(|_| !matches!(owner, CodeOwner::HiddenScene));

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
        let checked = draft.valid_code().filter(|_| !is_the_rule && self.open.is_some());
        self.finding = checked.and_then(|code| {
            let check = self.check.get_or_insert_with(|| deferred!(Check::new(lesson, &params)));
            deferred!(Check::advance(check, code)).cloned()
        });
        checked.is_some() && self.finding.is_none()
    }

    /// Lets a lesson that borrows rules run the student's drafts of them.
    pub fn lend_drafts(&mut self, session: &mut Session, autosave: &Autosave) {
        let mut borrowed = Vec::new();
        for lender in session.lesson.info.borrows {
            let text = autosave.works().content(&Slot::in_lesson(Kind::Code, lender.id));
            let Some(text) = text.filter(|_| deferred::request()) else { continue };
            let (known, code) = self.lent.entry(lender.id).or_default();
            if known != text {
                (*known, *code) = (text.clone(), lender.rule.compile(text).ok());
            }
            borrowed.extend(code.clone().map(|code| (lender.id, code)));
        }
        session.timeline.set_borrowed_code(&borrowed);
    }

    /// Changes the open draft, and records it for saving. Edits that the original has taken the
    /// place of go to the bin.
    pub fn change(&mut self, autosave: &mut Autosave, change: impl FnOnce(&mut Draft)) {
        let Some(slot) = &self.open else { return };
        let is_saved = self.is_saved(slot);
        let Some((draft, seen)) = self.drafts.get_mut(slot) else { return };
        change(draft);
        self.is_latest = true;
        if !is_saved {
            return;
        }
        let edited = draft.is_edited().then(|| Content::from(draft.text().to_owned()));
        let before = std::mem::replace(seen, edited.clone());
        if let Some(content) = edited {
            autosave.write_work(slot, before.as_ref(), content);
        } else if let Some(work) = autosave.works().in_use(slot).filter(|_| before.is_some()) {
            let id = work.id.clone();
            autosave.change_works(|works, now| {
                works.move_to_bin(&id);
                works.choose(slot, None, now);
            });
        }
    }

    /// A task that is over starts afresh next time, and the student's code stays among their works.
    /// `solution` takes its place on the screen.
    pub fn end_task(&mut self, autosave: &mut Autosave, solution: Option<String>) {
        let Some(slot) = &self.open else { return };
        let Some((draft, seen)) = self.drafts.get_mut(slot) else { return };
        if !self.is_homework {
            autosave.change_works(|works, now| works.choose(slot, None, now));
        }
        *seen = None;
        if let Some(solution) = solution {
            draft.write(solution, false);
        }
    }
}
