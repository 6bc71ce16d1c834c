//! Marks a task whose answer is code.

use super::{AnswerError, Attempt};
use crate::{
    learn::lab::{Check, Finding},
    python::tokens,
};

impl Attempt {
    /// What was found of the code as it is now, if that has been checked.
    pub fn finding(&self) -> Option<&Finding> {
        self.found.as_ref().filter(|(code, _)| *code == self.entries[0]).map(|(_, finding)| finding)
    }

    /// Takes the editor's text as the answer. What was said of an earlier text no longer holds.
    pub fn enter_code(&mut self, code: &str) {
        if self.entries != [code] {
            (self.entries, self.unread) = (vec![code.to_owned()], None);
        }
    }

    /// Code that does not run is not marked, and costs nothing. Nor does the code that was given.
    pub(super) fn check_code(&mut self) {
        let (template, source) = (&self.question.template, self.entries[0].clone());
        if self.finding().is_some() {
            return;
        }
        let lesson = template.lesson;
        let insists = template.code.as_ref().map_or(&[][..], |task| &task.insists);
        let params = lesson.setup(&[], &[], None).params;
        let check = |code| Check::new(lesson, &params).insisting(insists).finish(&code);
        let finding = lesson.info.rule.compile(&source).map_or_else(Finding::Broken, check);
        let unused = template
            .code
            .iter()
            .flat_map(|task| &task.uses)
            .find(|word| !tokens(&source).any(|token| token.text == *word));
        self.unread = match (&finding, unused) {
            (Finding::Broken(_), _) => Some(AnswerError::Broken),
            (Finding::Right(_), Some(word)) => Some(AnswerError::Unused(word.clone())),
            _ => None,
        };
        if self.unread.is_some() {
            return;
        }
        match &finding {
            Finding::Wrong(_) if self.is_untouched() => {}
            Finding::Wrong(found) => {
                let mistake = found.mistake().map(|mistake| mistake.id().to_owned());
                self.score(false, source.trim_end().as_bytes(), mistake);
            }
            finding => self.score(matches!(finding, Finding::Right(_)), source.as_bytes(), None),
        }
        self.found = Some((source, finding));
    }
}
