//! Code that is being written: its text, its undo, and the last version that ran.

use super::cases;
use crate::{
    base::undo::UndoStack,
    model::lesson::{Call, LessonEntry, Rule},
    python::{Code, PythonError},
};
use std::rc::Rc;

const MAX_UNDO_STEPS: usize = 100;

/// The text in the code editor, which need not run.
pub struct Draft {
    rule: &'static Rule,
    /// The text before anyone edited it.
    original: String,
    text: String,
    /// Why the text does not run.
    pub error: Option<Box<PythonError>>,
    /// The compiled text or, while the text is broken, the last version that ran.
    pub running: Option<Rc<Code>>,
    /// The source of `running`, while that is unloaded.
    unloaded: Option<String>,
    undo: UndoStack<String>,
    /// Code that fails on all of these is broken, and not merely wrong.
    trials: Vec<Call>,
}

impl Draft {
    pub fn new(lesson: &'static LessonEntry, original: &str, saved: Option<&str>) -> Self {
        let mut draft = Self {
            rule: lesson.info.rule,
            original: original.to_owned(),
            text: String::new(),
            error: None,
            running: None,
            unloaded: None,
            undo: UndoStack::new(MAX_UNDO_STEPS),
            trials: cases::trials(lesson),
        };
        // The original is compiled first, so that something runs even if the saved text is broken.
        draft.set_text(original.to_owned());
        if let Some(saved) = saved {
            draft.set_text(saved.to_owned());
        }
        draft
    }

    /// Frees the compiled code, whose machines take a megabyte, until [`Self::load`]. Code that a run still uses stays.
    pub fn unload(&mut self) {
        if let Some(code) = self.running.take_if(|code| Rc::strong_count(code) == 1) {
            self.unloaded = Some(code.source.clone());
        }
    }

    pub fn load(&mut self) {
        if let Some(source) = self.unloaded.take() {
            self.running = self.rule.compile(&source).ok();
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_edited(&self) -> bool {
        self.text != self.original
    }

    /// The compiled text, unless the text is broken.
    pub fn valid_code(&self) -> Option<&Rc<Code>> {
        self.running.as_ref().filter(|_| self.error.is_none())
    }

    /// Takes a new original, after a switch has changed the rule. The text follows unless it was edited.
    pub fn rebase(&mut self, original: String) {
        if original != self.original {
            for text in self.undo.states_mut().filter(|text| **text == self.original) {
                text.clone_from(&original);
            }
            if !self.is_edited() {
                self.set_text(original.clone());
            }
            self.original = original;
        }
    }

    fn set_text(&mut self, text: String) {
        let tried = self.rule.compile(&text).and_then(|code| {
            let mut trials = self.trials.iter();
            match trials.next().map(|call| code.results(&call.inputs)) {
                Some(Err(error))
                    if trials.all(|call| code.quick_results(&call.inputs).is_err()) =>
                {
                    Err(error)
                }
                _ => Ok(Rc::clone(&code)),
            }
        });
        match tried {
            Ok(code) => (self.running, self.error) = (Some(code), None),
            Err(error) => self.error = Some(error),
        }
        self.text = text;
    }

    /// An edit that `continues` the last one is undone with it.
    pub fn write(&mut self, text: String, continues: bool) {
        if text == self.text {
            return;
        }
        if !continues || !self.undo.can_undo() || self.undo.can_redo() {
            self.undo.push(self.text.clone());
        }
        self.set_text(text);
    }

    pub fn restore(&mut self) {
        self.write(self.original.clone(), false);
    }

    pub fn can_undo(&self) -> bool {
        self.undo.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.undo.undo(self.text.clone()) {
            self.set_text(text);
        }
    }

    pub fn redo(&mut self) {
        if let Some(text) = self.undo.redo(self.text.clone()) {
            self.set_text(text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons;

    #[test]
    fn a_broken_draft_runs_its_last_good_version_after_it_was_unloaded() {
        let rule = |result| format!("def hit(x1, y1, r1, x2, y2, r2):\n    return {result}\n");
        let lesson = &lessons::ALL[lessons::find("circles").unwrap()];
        let mut draft = Draft::new(lesson, &rule("True"), Some(&rule("False")));
        draft.write(rule("("), false);
        draft.unload();
        assert!(draft.running.is_none());
        draft.load();
        assert_eq!(draft.running.as_ref().unwrap().source, rule("False"));
        assert!(draft.error.is_some() && draft.can_undo());
    }
}
