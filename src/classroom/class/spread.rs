//! The first answers of a whole class to one question, brought onto one set of numbers.

use crate::{
    classroom::Answer,
    learn::practice::{Attempt, Form, Question},
};
use std::{cmp::Reverse, sync::Arc};

pub struct Spread {
    pub question: Question,
    /// The commonest first.
    pub groups: Vec<Group>,
    /// Whether some students had other numbers.
    pub has_other_numbers: bool,
}

/// The students who gave one answer.
#[derive(Clone)]
pub struct Group {
    /// It is empty for code, and for a wrong answer that has no like among these numbers.
    pub answer: Vec<f64>,
    pub is_right: bool,
    pub mistake: Option<String>,
    pub students: usize,
}

impl Spread {
    /// With nobody counted yet.
    pub fn new(question: Question) -> Self {
        Self { question, groups: Vec::new(), has_other_numbers: false }
    }

    pub fn count(&mut self, answer: &Answer) {
        let mut attempt =
            Attempt::new(Question::new(Arc::clone(&self.question.template), answer.seed));
        attempt.try_entries(answer.tries.first().unwrap_or(&answer.entries));
        if attempt.record.is_decided() {
            self.add(&attempt);
            self.groups.sort_by_key(|group| Reverse(group.students));
        }
    }

    /// The groups as a list gives them. No two placed answers are quite alike, so those are counted by their verdicts alone.
    pub fn tallies(&self) -> Vec<Group> {
        let mut tallies = Vec::new();
        for group in &self.groups {
            let answer =
                if self.question.form().is_placed() { Vec::new() } else { group.answer.clone() };
            Group { answer, ..group.clone() }.count_in(&mut tallies);
        }
        tallies.sort_by_key(|group| Reverse(group.students));
        tallies
    }

    /// Counts an attempt, converted to the numbers of `self.question`. A right answer or a named
    /// mistake becomes that question's own, and any other answer keeps its error.
    fn add(&mut self, attempt: &Attempt) {
        let (ours, theirs) = (&self.question, &attempt.question);
        let (is_right, mistake) = (attempt.record.solved, attempt.record.mistakes.first().cloned());
        let given = attempt.marked.as_ref().map_or(&[][..], |(answer, _)| answer);
        let is_same = ours.scene == theirs.scene && ours.answer == theirs.answer;
        self.has_other_numbers |= !is_same;
        let answer = match &mistake {
            _ if is_same && ours.form().is_placed() => given.to_vec(),
            _ if is_right => ours.answer.clone(),
            Some(name) => ours
                .mistakes
                .iter()
                .find(|(known, _)| known == name)
                .map(|(_, answer)| answer.clone())
                .unwrap_or_default(),
            None if is_same => given.to_vec(),
            None if !ours.template.options.is_empty() || ours.form() == Form::Goal => Vec::new(),
            None => given
                .iter()
                .zip(&theirs.answer)
                .zip(&ours.answer)
                .map(|((given, right), ours)| ours + given - right)
                .collect(),
        };
        Group { answer, is_right, mistake, students: 1 }.count_in(&mut self.groups);
    }
}

impl Group {
    fn count_in(self, groups: &mut Vec<Self>) {
        let is_same = |other: &&mut Self| {
            (&other.answer, other.is_right, &other.mistake)
                == (&self.answer, self.is_right, &self.mistake)
        };
        match groups.iter_mut().find(is_same) {
            Some(group) => group.students += self.students,
            None => groups.push(self),
        }
    }
}
