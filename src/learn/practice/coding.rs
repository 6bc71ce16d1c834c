//! Tasks whose answer is code.

use super::{AnswerError, Attempt, Template};
use crate::{
    learn::lab::{self, Check, Finding},
    model::page::Scene,
    python::tokens,
};

impl Template {
    pub fn asks_for_code(self) -> bool {
        self.line("ask") == Some("code")
    }

    pub fn solution_code(self) -> String {
        self.lesson.info.rule.file(self.line("solution").unwrap_or("rule.py")).to_owned()
    }

    /// What the student is given: a file, the solution with blanks in it, or else its heading alone.
    fn first_code(self) -> String {
        let rule = self.lesson.info.rule;
        match (self.line("begin"), self.line("blank")) {
            (Some(file), _) => rule.file(file).to_owned(),
            (_, Some(_)) => self
                .lines("blank")
                .fold(self.solution_code(), |code, blank| code.replace(blank, "?")),
            _ => {
                let solution = self.solution_code();
                format!("{}):\n    ?\n", solution.split_once("):\n").unwrap_or_default().0)
            }
        }
    }

    /// The switches are locked, as they would change what is right.
    pub(super) fn code_scene(self) -> Scene {
        let (locked, stage) =
            (self.lesson.info.rule.switches.to_vec(), lab::base_scene(self.lesson));
        let controls = stage
            .controls
            .iter()
            .copied()
            .filter(|control| !locked.contains(&control.name()))
            .collect();
        Scene { edits: self.scene().edits, code: self.first_code(), locked, controls, ..stage }
    }
}

impl Attempt {
    /// What was found of the code as it is now, if that has been checked.
    pub fn finding(&self) -> Option<&Finding> {
        self.found.as_ref().filter(|(code, _)| *code == self.entries[0]).map(|(_, finding)| finding)
    }

    /// Code that does not run is not marked, and costs nothing.
    pub(super) fn check_code(&mut self) {
        let (template, source) = (self.question.template, &self.entries[0]);
        if self.finding().is_some() {
            return;
        }
        let lesson = template.lesson;
        let check = |code| Check::new(lesson, &lesson.setup(&[], &[], None).params).finish(&code);
        let finding = lesson.info.rule.compile(source).map_or_else(Finding::Broken, check);
        let unused =
            template.words("uses").find(|word| !tokens(source).any(|token| token.text == *word));
        self.unread = match (&finding, unused) {
            (Finding::Broken(_), _) => Some(AnswerError::Broken),
            (Finding::Right(_), Some(word)) => Some(AnswerError::Unused(word)),
            _ => None,
        };
        if self.unread.is_some() {
            return;
        }
        self.record.solved = matches!(finding, Finding::Right(_));
        if let Finding::Wrong(found) = &finding {
            self.record.wrong = self.record.wrong.saturating_add(1);
            self.record.mistakes.extend(found.mistake.map(|mistake| mistake.id().to_owned()));
        }
        self.found = Some((source.clone(), finding));
    }
}
