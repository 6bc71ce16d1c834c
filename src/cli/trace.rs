//! `ugoki trace`: a run as a table, written a frame at a time.

use crate::{
    base::{
        quantity::{Key, Value},
        text::Lang,
    },
    model::{
        lesson::{Frame, LessonEntry, Setup},
        timeline::TimedInput,
    },
    python::PythonError,
    studio::headless::Format,
};
use serde_json::Value as Json;
use std::io::{self, Write};

/// The longest trace, which is over four hours of play.
pub const MAX_FRAMES: u32 = 1_000_000;

/// A run to compute and print.
pub struct Trace {
    pub lesson: &'static LessonEntry,
    pub setup: Setup,
    /// The input that a scene has recorded.
    pub recorded: Vec<TimedInput>,
    /// The input that `--at` adds.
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

    /// The first frame in which the student's code fails, and its error.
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

    /// Each frame's number and readouts, by name.
    fn rows(&self) -> impl Iterator<Item = Vec<(Key, Value)>> {
        self.frames().map(|(number, frame)| {
            let values = frame.values(Lang::En);
            let readouts = values.readouts().map(|(quantity, value)| (quantity.key, value));
            [("frame", Value::Number(number.into()))].into_iter().chain(readouts).collect()
        })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            // The caller needs the error's own kind, to tell a closed pipe from a failure.
            Format::Csv => self.write_csv(out).map_err(|error| match error.kind() {
                csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
                _ => error.into(),
            }),
            Format::Json => self.write_json(out),
        }
    }

    fn write_csv(&self, out: &mut impl Write) -> csv::Result<()> {
        let mut table = csv::Writer::from_writer(out);
        for (index, row) in self.rows().enumerate() {
            if index == 0 {
                table.write_record(row.iter().map(|(key, _)| key))?;
            }
            table.write_record(row.iter().map(|(_, value)| value.to_csv_field()))?;
        }
        Ok(table.flush()?)
    }

    /// Writes an array with one object to a line, without holding all of it in memory.
    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        for (index, row) in self.rows().enumerate() {
            let fields = row.iter().map(|(key, value)| ((*key).to_owned(), value.to_json()));
            let before = if index == 0 { "[" } else { "," };
            write!(out, "{before}\n{}", Json::Object(fields.collect()))?;
        }
        writeln!(out, "\n]")
    }
}
