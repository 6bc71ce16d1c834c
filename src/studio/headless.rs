//! `ugoki run`: a program with no window, its input from a script, and its values as a table.

use super::{
    graphics::{Picture, encode_png},
    run::{FUEL_PER_MILLISECOND, FailureKind, Notice, Run, Script, Status, WatchError, Watched},
    xray::{Advice, Xray},
};
use crate::{
    base::text::{self, Lang, quote},
    python::machine::Stream,
};
use serde_json::{Value as Json, json};
use std::io::{self, BufRead, Read, Write};

/// A frame that takes more fuel than this is an error.
pub const MAX_FRAME_FUEL: u64 = 1_500 * FUEL_PER_MILLISECOND;
/// What is printed reaches the terminal after at most this much fuel.
const SLICE: u64 = 10 * FUEL_PER_MILLISECOND;
/// A longer line of input is cut, and the rest is the next line.
const MAX_LINE_BYTES: u64 = 1_000_000;

/// In CSV, each of these cells holds JSON.
const XRAY_COLUMNS: [&str; 2] = ["xray", "advice"];

const RAISED: u8 = 1;
const CANNOT_RUN: u8 = 2;

/// The form of a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Csv,
    Json,
}

pub struct Options {
    pub frames: u32,
    pub script: Script,
    pub watches: Vec<String>,
    pub format: Option<Format>,
    /// Whether each row also has the X-ray's findings and advice. JSON is then the default.
    pub has_xray: bool,
    pub lang: Lang,
}

/// The standard streams.
pub struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub out: &'a mut dyn Write,
    pub error: &'a mut dyn Write,
}

pub struct Outcome {
    pub exit_code: u8,
    /// The last picture that the program showed.
    pub picture: Option<Picture>,
}

impl Outcome {
    pub fn png(&self) -> Option<Vec<u8>> {
        encode_png(&self.picture.as_ref()?.pixels(), false)
    }
}

/// Plays a new run. An error is one of writing to the standard output.
pub fn play(run: &mut Run, options: &Options, console: &mut Console) -> io::Result<Outcome> {
    let lang = options.lang;
    for watch in &options.watches {
        if let Err(WatchError::Syntax(cause)) = run.check_expression(watch) {
            console
                .say(&lang.format("run-bad-watch", &[("typed", &quote(watch)), ("cause", &cause)]));
            return Ok(Outcome { exit_code: CANNOT_RUN, picture: None });
        }
    }
    let format = options.format.or(options.has_xray.then_some(Format::Json));
    let format = format.or((!options.watches.is_empty()).then_some(Format::Csv));
    let mut xray = options.has_xray.then(Xray::default);
    let mut table = format.map(|format| Table::start(format, options, console.out)).transpose()?;
    let (mut picture, mut notice_count) = (None, 0);
    loop {
        match run.status() {
            Status::FrameEnded if run.frame() < options.frames => {
                run.begin_frame(&options.script.events(run.frame() + 1));
            }
            Status::NeedsLine => run.answer(console.read_line()?.as_deref(), false),
            Status::Running if run.frame_fuel() > MAX_FRAME_FUEL => run.give_up(),
            Status::Running => {
                run.work(&mut { SLICE }, xray.as_mut().map(|xray| &mut xray.recorder));
                console.print(run.just_printed(), table.is_some())?;
                for notice in &run.notices()[notice_count..] {
                    console.say(&notice.message(lang));
                    notice_count += 1;
                }
                if matches!(run.status(), Status::FrameEnded) {
                    picture = run.picture().cloned().or(picture);
                    if let Some(table) = &mut table {
                        let columns = xray.as_mut().map(|xray| xray_columns(xray, run, options));
                        let values = run.watch(&options.watches);
                        table.add_row(
                            run.frame(),
                            values,
                            &columns.unwrap_or_default(),
                            console.out,
                        )?;
                    }
                }
            }
            _ => break,
        }
    }
    if let Some(table) = table {
        table.finish(console, lang)?;
    }
    console.out.flush()?;
    let exit_code = match (run.status(), run.callback_error()) {
        (Status::Failed(failure), _) => {
            if !failure.traceback.is_empty() {
                let _ = writeln!(console.error, "{}", failure.traceback);
            }
            // A file that the project had no room for is missing through no fault of the program's.
            let lacks_room =
                run.notices().iter().any(|each| matches!(each, Notice::FileRefused(_)));
            if failure.kind == FailureKind::Raised && !lacks_room { RAISED } else { CANNOT_RUN }
        }
        (_, Some(_)) => RAISED,
        (Status::Ended { exit_code }, _) => *exit_code,
        _ => 0,
    };
    let failure = if let Status::Failed(failure) = run.status() {
        Some(failure)
    } else {
        run.callback_error()
    };
    if let Some(failure) = failure {
        console.say(&failure.located_message(lang));
    }
    Ok(Outcome { exit_code, picture: picture.or_else(|| run.picture().cloned()) })
}

/// The values of [`XRAY_COLUMNS`] for the frame that has just ended.
fn xray_columns(xray: &mut Xray, run: &Run, options: &Options) -> Vec<Json> {
    let report = xray.end_frame(run, &options.script.events(run.frame()));
    let findings = report.findings.iter().map(|each| each.to_json(report.path(each.origin.line)));
    let advice = Advice::of_warnings(run).chain(xray.advice().iter().cloned()).map(
        |advice| json!({"name": advice.mistake.name(), "file": advice.file, "line": advice.line}),
    );
    vec![findings.collect(), advice.collect()]
}

impl Console<'_> {
    /// A message of Ugoki's own. If the error stream is closed, there is nowhere to say so.
    fn say(&mut self, message: &str) {
        let _ = writeln!(self.error, "ugoki: {message}");
    }

    fn print(&mut self, printed: &[(Stream, String)], has_table: bool) -> io::Result<()> {
        for (stream, text) in printed {
            if *stream == Stream::Out && !has_table {
                self.out.write_all(text.as_bytes())?;
                self.out.flush()?;
            } else {
                let _ = self.error.write_all(text.as_bytes());
            }
        }
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.out.flush()?;
        let mut line = Vec::new();
        let count = self.input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).unwrap_or(0);
        let line = text::normalise_bytes(&line);
        Ok((count > 0).then(|| line.trim_end_matches('\n').to_owned()))
    }
}

/// Rows that are written as they come, since a run may be long.
struct Table<'a> {
    format: Format,
    watches: &'a [String],
    row_count: u32,
    /// For each column that has had no value yet, the last reason.
    reasons: Vec<Option<String>>,
}

fn write_csv<'a>(fields: impl Iterator<Item = &'a str>, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields)?;
    writer.flush()?;
    out.write_all(writer.get_ref())
}

impl<'a> Table<'a> {
    fn start(format: Format, options: &'a Options, out: &mut dyn Write) -> io::Result<Self> {
        let watches = &options.watches;
        match format {
            Format::Csv => {
                let names = ["frame"].into_iter().chain(watches.iter().map(String::as_str));
                write_csv(names.chain(XRAY_COLUMNS.into_iter().filter(|_| options.has_xray)), out)?;
            }
            Format::Json => write!(out, "[")?,
        }
        Ok(Self {
            format,
            watches,
            row_count: 0,
            reasons: vec![Some(String::new()); watches.len()],
        })
    }

    fn add_row(
        &mut self,
        frame: u32,
        values: Vec<Result<Watched, WatchError>>,
        xray: &[Json],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        for (reason, value) in self.reasons.iter_mut().zip(&values) {
            *reason =
                reason.as_ref().and(value.as_ref().err()).map(|error| error.cause().to_owned());
        }
        self.row_count += 1;
        let values = values.into_iter().map(Result::ok);
        if self.format == Format::Csv {
            let field = |value: Watched| {
                if value.is_string { text::as_cell(&value.text) } else { value.text }
            };
            let fields = values.map(|value| value.map(field).unwrap_or_default());
            let fields: Vec<_> = [frame.to_string()]
                .into_iter()
                .chain(fields)
                .chain(xray.iter().map(Json::to_string))
                .collect();
            return write_csv(fields.iter().map(String::as_str), out);
        }
        write!(out, "{}\n{{\"frame\":{frame}", if self.row_count > 1 { "," } else { "" })?;
        for (index, (watch, value)) in self.watches.iter().zip(values).enumerate() {
            // An object can have each name only once.
            let is_taken = watch == "frame" || XRAY_COLUMNS[..xray.len()].contains(&&**watch);
            if !is_taken && !self.watches[..index].contains(watch) {
                let json = value.as_ref().map_or("null", |value| &value.json);
                write!(out, ",{}:{json}", Json::from(watch.as_str()))?;
            }
        }
        for (name, value) in XRAY_COLUMNS.iter().zip(xray) {
            write!(out, ",\"{name}\":{value}")?;
        }
        write!(out, "}}")
    }

    fn finish(self, console: &mut Console, lang: Lang) -> io::Result<()> {
        if self.format == Format::Json {
            writeln!(console.out, "\n]")?;
        }
        console.out.flush()?;
        for (watch, reason) in self.watches.iter().zip(&self.reasons).filter(|_| self.row_count > 0)
        {
            if let Some(cause) = reason {
                let cause: String = cause.chars().take(200).collect();
                console.say(
                    &lang.format("run-empty-watch", &[("typed", &quote(watch)), ("cause", &cause)]),
                );
            }
        }
        Ok(())
    }
}
