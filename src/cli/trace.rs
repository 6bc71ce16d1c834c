//! `ugoki trace`: a run as a table, written a frame at a time.

use crate::{
    base::{quantity::Value, text::Lang},
    model::{
        lesson::{Frame, LessonEntry, Setup},
        timeline::TimedInput,
    },
    python::PythonError,
};
use serde_json::{Map, Value as Json};
use std::io::{self, Write};

/// Over four hours of play.
pub const MAX_FRAMES: u32 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Csv,
    Json,
}

pub struct Trace {
    pub lesson: &'static LessonEntry,
    pub setup: Setup,
    /// Those of a scene.
    pub recorded: Vec<TimedInput>,
    pub timed_inputs: Vec<TimedInput>,
    pub frames: u32,
    pub format: Format,
}

impl Trace {
    fn frames(&self) -> impl Iterator<Item = (u32, Frame)> {
        let frames =
            TimedInput::play(&self.recorded, &self.timed_inputs, self.lesson.start(&self.setup));
        (0..=self.frames).zip(frames).inspect(|_| self.setup.params.refill_budget())
    }

    /// The first frame that a student's code fails to make.
    pub fn first_error(&self) -> Option<(u32, PythonError)> {
        let code = self.setup.params.code.as_ref()?;
        self.frames().find_map(|(number, frame)| {
            let failed = code.take_error().or_else(|| {
                frame
                    .calls()
                    .iter()
                    .find_map(|call| code.results(&call.inputs).err())
                    .map(|error| *error)
            });
            Some((number, failed?))
        })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for (number, frame) in self.frames() {
            let values = frame.values(Lang::En);
            let readouts = values.readouts().map(|(quantity, value)| (quantity.key, value));
            let row: Vec<_> =
                [("frame", Value::Number(number.into()))].into_iter().chain(readouts).collect();
            match self.format {
                Format::Csv => write_csv(out, &row, number == 0)?,
                Format::Json => write_json(out, &row, number == 0, number == self.frames)?,
            }
        }
        Ok(())
    }
}

/// Names and words are plain ASCII, so no field needs quoting.
fn write_csv(out: &mut impl Write, row: &[(&str, Value)], is_first: bool) -> io::Result<()> {
    if is_first {
        writeln!(out, "{}", row.iter().map(|(key, _)| *key).collect::<Vec<_>>().join(","))?;
    }
    let field = |(_, value): &(&str, Value)| value.in_full();
    writeln!(out, "{}", row.iter().map(field).collect::<Vec<_>>().join(","))
}

fn write_json(
    out: &mut impl Write,
    row: &[(&str, Value)],
    is_first: bool,
    is_last: bool,
) -> io::Result<()> {
    let object: Map<_, _> =
        row.iter().map(|(key, value)| ((*key).to_owned(), value.to_json())).collect();
    let (before, after) = (if is_first { "[\n" } else { "" }, if is_last { "\n]" } else { "," });
    writeln!(out, "{before}{}{after}", Json::Object(object))
}
