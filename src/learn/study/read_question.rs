//! Checks a prediction or a task against its lesson, and makes its [`Template`].

use super::{
    Form, Formulas, Kind, Shape, Template,
    error::{Problem, Result},
    format::{AnswerUnit, Name, Question, Table, Value, in_order},
    reader::Reader,
    template::{CodeTask, MarkTemplate},
};
use crate::{
    base::quantity::{Key, Unit},
    model::{
        page::{Control, Scene},
        param::Param,
    },
};
use toml::Spanned;

/// A table has to fit on a phone's screen.
const MAX_ROWS: usize = 12;
/// What a mark's formulas call the numbers of the answer.
const ANSWER_NAMES: [&str; 4] = ["a", "b", "c", "d"];

impl Reader {
    pub fn question(&self, kind: Kind, written: &Spanned<Question>) -> Result<Template> {
        let (question, info) = (written.get_ref(), self.lesson.info);
        let no_numbers = || self.error(written.span(), Problem::NoNumbers);
        if let Some(key) = missing_key(question) {
            return Err(self.error(written.span(), Problem::Missing { key }));
        }
        let numbers = self.numbers(&question.numbers)?;
        let names = numbers.names();
        let scene = self.scene(&question.scene, written.span(), &names)?;
        let sample = scene.try_on(
            Scene::default(),
            info,
            &numbers.draws(0).next().ok_or_else(no_numbers)?,
        )?;

        let is_table = question.ask == Form::Table;
        let in_row = [&names[..], if is_table { &["n"][..] } else { &[] }].concat();
        let in_run = [&names[..], &self.quantities].concat();
        let count = answer_count(question.ask, &sample);
        let in_mark = [&in_row, &ANSWER_NAMES[..count.min(ANSWER_NAMES.len())]].concat();
        let optional = |value: &Option<Value>, known: &[&str], count| {
            value.as_ref().map(|value| self.formulas(value, known, count)).transpose()
        };
        let mistake = |(name, value): (&Name, &Value)| {
            Ok((name.get_ref().clone(), self.formulas(value, &in_row, Some(count))?))
        };
        let params: Vec<_> = info.params.iter().map(Param::key).collect();
        let rows =
            question.rows.as_ref().filter(|_| is_table).map(|rows| self.up_to(rows, MAX_ROWS));
        let column = question.column.as_ref().map(|name| self.name(name, &self.quantities));

        let mut template = Template {
            lesson: self.lesson,
            kind,
            id: question.id.get_ref().clone(),
            step: self.step(&question.step)?,
            form: question.ask,
            hide: self.names(&question.hide, &self.quantities)?,
            reveal: self.names(&question.reveal, info.layers)?,
            play: optional(&question.play, &names, Some(1))?,
            glide: self.by_key(&question.glide, &params, &names)?,
            props: question
                .props
                .iter()
                .map(|at| self.formulas(at, &names, Some(2)))
                .collect::<Result<_>>()?,
            options: question.options.clone(),
            removed_options: Default::default(),
            rows: rows.transpose()?.unwrap_or(0) as u32,
            column: column.transpose()?.unwrap_or_default(),
            given: self.by_key(&question.given, &self.quantities, &in_row)?,
            start: optional(&question.start, &names, Some(count))?,
            measure: optional(&question.measure, &in_run, None)?.unwrap_or_default(),
            unit: question.unit.into(),
            answer: optional(&question.answer, &in_row, Some(count))?.unwrap_or_default(),
            within: question.within,
            written: question
                .written
                .as_ref()
                .map(|written| self.up_to(written, count))
                .transpose()?,
            agrees: optional(&question.agrees, &in_run, None)?,
            mistakes: in_order(&question.mistakes)
                .into_iter()
                .map(mistake)
                .collect::<Result<_>>()?,
            marks: question
                .marks
                .iter()
                .map(|mark| self.mark(mark, &in_mark))
                .collect::<Result<_>>()?,
            code: (question.ask == Form::Code).then(|| self.code_task(question)).transpose()?,
            own_words: None,
            numbers,
            spare_numbers: Vec::new(),
            scene,
        };
        template.spare_numbers = template.try_drawing(0).ok_or_else(no_numbers)?;
        Ok(template)
    }

    fn names(&self, names: &[Name], known: &[Key]) -> Result<Vec<Key>> {
        names.iter().map(|name| self.name(name, known)).collect()
    }

    /// A table with one formula for each of some of the `keys`.
    fn by_key(
        &self,
        table: &Table<Value>,
        keys: &[Key],
        known: &[&str],
    ) -> Result<Vec<(Key, Formulas)>> {
        let entry =
            |(name, value)| Ok((self.name(name, keys)?, self.formulas(value, known, Some(1))?));
        in_order(table).into_iter().map(entry).collect()
    }

    /// Reads `SHAPE FORMULAS`, or `SHAPE FORMULAS when TEST`.
    fn mark(&self, mark: &Name, known: &[&str]) -> Result<MarkTemplate> {
        let (drawn, test) = mark.get_ref().split_once(" when ").unwrap_or((mark.get_ref(), "1"));
        let (name, numbers) = drawn.split_once(' ').unwrap_or((drawn, ""));
        let Some((shape, _, count)) = Shape::ALL.into_iter().find(|(_, known, _)| *known == name)
        else {
            return Err(self.unknown(name, mark.span(), &Shape::ALL.map(|(_, name, _)| name)));
        };
        Ok(MarkTemplate {
            shape,
            numbers: self.parse(numbers, mark.span(), known, Some(count))?,
            when: self.parse(test, mark.span(), known, Some(1))?,
        })
    }

    /// The student starts from a file, from the solution with blanks in it, or else from its heading alone.
    fn code_task(&self, question: &Question) -> Result<CodeTask> {
        let solution = match &question.solution {
            Some(path) => self.file(path.get_ref(), path.span())?,
            None => self.file("rule.py", question.id.span())?,
        };
        let first_text = match (&question.begin, &question.blanks[..]) {
            (Some(path), _) => self.file(path.get_ref(), path.span())?,
            (None, []) => {
                format!("{}):\n    ?\n", solution.split_once("):\n").unwrap_or_default().0)
            }
            (None, blanks) => {
                let mut text = solution.clone();
                for blank in blanks {
                    if !text.contains(blank.get_ref()) {
                        return Err(self.error(blank.span(), Problem::BlankNotInSolution));
                    }
                    text = text.replace(blank.get_ref(), "?");
                }
                text
            }
        };
        let insists = question.insists.iter().map(|id| id.get_ref().clone()).collect();
        Ok(CodeTask { solution, first_text, uses: question.uses.clone(), insists })
    }
}

/// The first key that the question's form needs and that it lacks.
fn missing_key(question: &Question) -> Option<&'static str> {
    let form = question.ask;
    let keys = [
        ("answer", form != Form::Code && question.answer.is_none()),
        ("options", form == Form::Choice && question.options.is_empty()),
        ("rows", form == Form::Table && question.rows.is_none()),
        ("column", form == Form::Table && question.column.is_none()),
        ("measure", form == Form::Goal && question.measure.is_none()),
        ("start", form.is_placed() && question.start.is_none()),
        ("marks", form.is_placed() && question.marks.is_empty()),
    ];
    keys.into_iter().find_map(|(key, is_missing)| is_missing.then_some(key))
}

/// How many numbers the answer has, or one row of it in a table.
fn answer_count(form: Form, scene: &Scene) -> usize {
    let is_slider = |control: &&Control| matches!(control, Control::Param(Param::Number(_)));
    match form {
        Form::Value | Form::Choice | Form::Table | Form::Arrow | Form::Level => 1,
        Form::Point | Form::Box => 2,
        Form::Rect => 4,
        Form::Goal => scene.controls.iter().filter(is_slider).count(),
        Form::Code => 0,
    }
}

impl From<AnswerUnit> for Unit {
    fn from(unit: AnswerUnit) -> Self {
        match unit {
            AnswerUnit::Pixels => Self::Pixels,
            AnswerUnit::Degrees => Self::Degrees,
            AnswerUnit::Radians => Self::Radians,
            AnswerUnit::Frames => Self::Frames,
            AnswerUnit::None => Self::None,
        }
    }
}
