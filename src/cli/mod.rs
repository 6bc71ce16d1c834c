//! The command line.

mod arguments;
mod class;
mod code;
mod error;
mod lesson_argument;
mod list;
mod open_program;
mod program;
mod request;
mod syntax;
mod trace;

use crate::{
    base::text::Lang,
    platform::{self, Store},
    share::{LinkWarning, export::book},
    studio::headless::{self, Console},
    ui::{self, App},
};
use error::CliError;
use program::RunRequest;
use request::Request;
use std::{
    cell::RefCell,
    ffi::OsString,
    io::{self, BufWriter, Write},
    path::Path,
    process::ExitCode,
};

const BAD_INPUT: u8 = 2;

/// Runs Ugoki with these arguments, which do not include the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    #[cfg(windows)]
    platform::join_console();
    let args: Vec<OsString> = args.into_iter().collect();
    let lang = chosen_lang(&args);
    let mut out = BufWriter::new(io::stdout().lock());
    let warnings = RefCell::default();
    let request = Request::parse(&args, lang, &warnings);
    for warning in warnings.take() {
        let _ = writeln!(io::stderr(), "ugoki: {}", warning.message(lang));
    }
    let written = match request {
        Err(error) => return fail(&error.message(lang), ExitCode::from(BAD_INPUT)),
        Ok(Request::Window { mut launch, size }) => {
            launch.store.get_or_insert_with(Store::in_data_folder);
            return ui::open_window(*launch, size).map_or_else(
                |error| fail(&error.message(lang), ExitCode::FAILURE),
                |()| ExitCode::SUCCESS,
            );
        }
        Ok(Request::Print(text)) => out.write_all(text.as_bytes()),
        Ok(Request::Link(link)) => {
            if let Some(warning) = LinkWarning::of(&link) {
                let _ = writeln!(io::stderr(), "ugoki: {}", warning.message(lang));
            }
            writeln!(out, "{link}")
        }
        Ok(Request::Wrong(text)) => {
            // The exit code reports the result even if the text cannot be written.
            let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
            return ExitCode::FAILURE;
        }
        Ok(Request::Class { table, problems }) => {
            for problem in problems {
                let _ = writeln!(io::stderr(), "ugoki: {problem}");
            }
            let Some(table) = table else { return ExitCode::from(BAD_INPUT) };
            out.write_all(table.as_bytes())
        }
        Ok(Request::Trace(trace)) => trace.write(&mut out),
        Ok(Request::Run(request)) => match run_program(*request, &mut out) {
            Ok(code) => return code,
            Err(error) => Err(error),
        },
        Ok(Request::Save { path, text, as_png }) => {
            let bytes = if as_png { platform::png(&text) } else { Ok(text.into_bytes()) };
            let saved = bytes.and_then(|bytes| platform::write_file(&path, &bytes));
            return saved
                .map_or_else(|error| fail_to_write(&path, &error, lang), |()| ExitCode::SUCCESS);
        }
        Ok(Request::Book { folder, app }) => {
            for (name, bytes) in book::files(&app) {
                let path = folder.join(name);
                if let Err(error) = platform::write_file(&path, &bytes) {
                    return fail_to_write(&path, &error, lang);
                }
            }
            Ok(())
        }
    };
    match written.and_then(|()| out.flush()) {
        // A broken pipe is not a failure: the reader has all that it wants, as with `| head`.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let cause = platform::io_message(&error, lang);
            fail(&lang.format("cannot-write", &[("cause", &cause)]), ExitCode::FAILURE)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// An error is one of writing to `out`.
fn run_program(request: RunRequest, out: &mut dyn Write) -> io::Result<ExitCode> {
    let RunRequest { mut run, options, shot } = request;
    let console = &mut Console { input: &mut io::stdin().lock(), out, error: &mut io::stderr() };
    let outcome = headless::play(&mut run, &options, console)?;
    let code = ExitCode::from(outcome.exit_code);
    Ok(match shot.map(|path| (path, outcome.png())) {
        Some((path, Some(png))) => platform::write_file(&path, &png)
            .map_or_else(|error| fail_to_write(&path, &error, options.lang), |()| code),
        Some(_) if outcome.exit_code == 0 => {
            fail(&options.lang.text("run-no-picture"), BAD_INPUT.into())
        }
        _ => code,
    })
}

fn fail_to_write(path: &Path, error: &io::Error, lang: Lang) -> ExitCode {
    // The path may be /dev/stdout, whose reader may have all that it wants.
    if error.kind() == io::ErrorKind::BrokenPipe {
        return ExitCode::SUCCESS;
    }
    let (file, cause) = (path.display().to_string(), platform::io_message(error, lang));
    fail(
        &lang.format("cannot-write-file", &[("file", &file), ("cause", &cause)]),
        ExitCode::FAILURE,
    )
}

fn fail(message: &str, code: ExitCode) -> ExitCode {
    // If even the error stream is closed, the exit code is all that can be said.
    let _ = writeln!(io::stderr(), "ugoki: {message}");
    #[cfg(windows)]
    platform::show_if_no_console(message);
    code
}

/// The language is found before parsing, so that help and errors are in the right language too.
fn chosen_lang(args: &[OsString]) -> Lang {
    let words: Vec<_> = args.iter().map(|arg| arg.to_string_lossy()).collect();
    let mut named =
        words.iter().enumerate().filter_map(|(index, word)| match word.strip_prefix("--lang")? {
            "" => Lang::from_locale(words.get(index + 1)?),
            joined => Lang::from_locale(joined.strip_prefix('=')?),
        });
    named.next_back().unwrap_or_else(platform::system_lang)
}

impl App {
    /// The window that `ugoki` would open for these arguments, such as `["open", "jump"]`.
    /// It reads and saves progress only if they name a folder with `--data`.
    ///
    /// # Errors
    /// The message for the user, if the arguments are wrong or do not ask for a window.
    pub fn from_args(ctx: &egui::Context, args: &[&str]) -> Result<Self, String> {
        let args: Vec<OsString> = args.iter().map(OsString::from).collect();
        let lang = chosen_lang(&args);
        match Request::parse(&args, lang, &RefCell::default()) {
            Ok(Request::Window { launch, .. }) => Ok(Self::new(ctx, *launch)),
            Ok(_) => Err(CliError::NotAWindow.message(lang)),
            Err(error) => Err(error.message(lang)),
        }
    }
}
