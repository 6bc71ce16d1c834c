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
