//! A lesson's `study.toml` as owned data: its questions, its terms, and what its code is checked
//! on. `docs/writing-questions.md` gives the format.

mod code_sheet;
mod error;
mod format;
mod formulas;
mod numbers;
mod own;
mod read_code;
mod read_question;
mod reader;
mod scene_template;
mod symptom;
mod template;
mod term;
#[cfg(test)]
mod tests;

pub use crate::base::expression::{Scope, Variables};
pub use code_sheet::{
    CaseNames, Cases, CodeSheet, Convention, MistakeSheet, Replacements, Settings, Situation,
    rewritten,
};
pub use format::{AnswerUnit, Correction};
pub use formulas::Formulas;
pub use own::OwnQuestion;
pub use symptom::Symptom;
pub use template::{Form, Kind, MarkTemplate, OwnWords, Shape, Template};
pub use term::Term;

use crate::{base::text::Lang, lessons, model::lesson::LessonEntry};
use error::{Problem, StudyError};
use reader::Reader;
use std::sync::{Arc, OnceLock};

/// The largest built-in file is about a hundredth of this.
const MAX_BYTES: usize = 1_000_000;

/// Everything in one `study.toml`, in the order of the file.
pub struct Study {
    pub predictions: Vec<Arc<Template>>,
    pub tasks: Vec<Arc<Template>>,
    /// The ids of the tasks in the ready homework.
    pub homework: Vec<String>,
    pub terms: Vec<Term>,
    pub code: CodeSheet,
}

impl Study {
    /// The lesson's own file, which is read on first use.
    pub fn of(lesson: &'static LessonEntry) -> &'static Self {
        static BUILT_IN: [OnceLock<Study>; lessons::ALL.len()] = [const { OnceLock::new() }; _];
        BUILT_IN[lessons::index_of(lesson)].get_or_init(|| {
            Self::read(lesson.info.content.study, lesson).unwrap_or_else(|error| {
                panic!("lessons/{}/study.toml: {}", lesson.info.id, error.message(Lang::En))
            })
        })
    }

    /// Reads a file about `lesson`, and checks every name, formula and scene in it.
    pub fn read(source: &str, lesson: &'static LessonEntry) -> Result<Self, StudyError> {
        if source.len() > MAX_BYTES {
            return Err(StudyError {
                line: 1,
                problem: Problem::TooLarge { max_bytes: MAX_BYTES },
            });
        }
        let reader = Reader::new(source, lesson);
        let file: format::File = toml::from_str(source).map_err(|error| {
            reader
                .error(error.span().unwrap_or_default(), Problem::Toml(error.message().to_owned()))
        })?;
        reader.check_ids(
            file.prediction.iter().chain(&file.task).map(|question| &question.get_ref().id),
        )?;
        reader.check_ids(file.term.iter().map(|term| &term.id))?;
        reader.check_insists(&file)?;
        let questions = |kind, written: &[_]| {
            written
                .iter()
                .map(|question| reader.question(kind, question).map(Arc::new))
                .collect::<Result<_, _>>()
        };
        let task_ids: Vec<_> =
            file.task.iter().map(|task| task.get_ref().id.get_ref().as_str()).collect();
        let set_task = |id: &format::Name| {
            let known = task_ids.contains(&id.get_ref().as_str()).then(|| id.get_ref().clone());
            known.ok_or_else(|| reader.unknown(id.get_ref(), id.span(), &task_ids))
        };
        Ok(Self {
            homework: file.homework.iter().map(set_task).collect::<Result<_, _>>()?,
            predictions: questions(Kind::Prediction, &file.prediction)?,
            tasks: questions(Kind::Task, &file.task)?,
            terms: file.term.iter().map(|term| reader.term(term)).collect::<Result<_, _>>()?,
            code: reader.code_sheet(&file.code)?,
        })
    }
}
