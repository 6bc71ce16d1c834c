//! The PROGRAM argument, and `ugoki run`.

use super::{
    arguments::{Arguments, bad_value},
    error::{Allowed, CliError, FileError, Result},
    trace::MAX_FRAMES,
};
use crate::{
    base::text::{self, number},
    platform::{self, ProgramError},
    share::{self, link_code},
    studio::{
        headless::{Format, Options},
        numbers,
        project::{self, Project, path},
        run::{Run, Script},
    },
};
use std::path::{Path, PathBuf};

/// A student's program, with its path unless it was shared.
pub struct Program {
    pub project: Project,
    pub path: Option<PathBuf>,
}

/// What `ugoki run` is asked for.
pub struct RunRequest {
    pub run: Run,
    pub options: Options,
    pub shot: Option<PathBuf>,
}

impl Arguments<'_> {
    /// The program that the argument `name` stands for. `None` if it is something else, such as a scene.
    pub fn program(&self, name: &str) -> Result<Option<Program>> {
        let typed = self.value(name).unwrap_or_default();
        let at = Path::new(typed);
        let is_link = !at.exists() && link_code::unpack(typed).is_some();
        if !is_link && (at.is_dir() || path::is_source(typed) || path::has_extension(typed, "zip"))
        {
            let refuse = |error| CliError::CannotOpen(at.to_owned(), FileError::Program(error));
            let project = platform::read_program(at).map_err(refuse)?;
            return Ok(Some(Program { project, path: Some(at.to_owned()) }));
        }
        let project = if is_link {
            share::program::in_text(typed)
        } else if at.is_file() {
            let bytes = platform::read_file(at, project::MAX_STORED_BYTES).unwrap_or_default();
            let in_text = || share::program::in_text(&text::normalise_bytes(&bytes));
            share::program::in_file(&bytes).or_else(in_text)
        } else {
            None
        };
        let project = project.transpose().map_err(CliError::Shared)?;
        Ok(project.map(|project| Program { project, path: None }))
    }

    pub fn run(&self) -> Result<RunRequest> {
        let seed = self.value("seed").map_or(Ok(0), |typed| {
            // Python seeds with a number's absolute value.
            let whole = number::to_ascii(typed).trim().parse::<i128>().ok();
            let seed = whole.and_then(|whole| u64::try_from(whole.unsigned_abs()).ok());
            seed.ok_or_else(|| bad_value("seed", typed, Allowed::Seed))
        })?;
        let options = Options {
            frames: self.count("frames", 0..=MAX_FRAMES)?.unwrap_or(60),
            script: Script::parse(self.values("at").map(String::as_str))
                .map_err(CliError::Script)?,
            watches: self.values("watch").cloned().collect(),
            format: self.choice("format", &[("csv", Format::Csv), ("json", Format::Json)])?,
            has_xray: self.own.get_flag("xray"),
            lang: self.lang,
        };
        let shot = self.path("shot").cloned();
        if let Some(name) = shot.as_deref().map(Path::to_string_lossy)
            && !path::has_extension(&name, "png")
        {
            return Err(bad_value("shot", path::file_name(&name), Allowed::PngFile));
        }
        let Program { mut project, path } =
            self.program("program")?.ok_or_else(|| self.no_program())?;
        for assignment in self.values("set") {
            numbers::set(&mut project, assignment).map_err(CliError::Set)?;
        }
        let folder = path.and_then(|path| platform::folder_of_lone_file(&path));
        Ok(RunRequest { run: Run::new(&project, seed, folder), options, shot })
    }

    fn no_program(&self) -> CliError {
        let typed = self.value("program").unwrap_or_default();
        match Path::new(typed).metadata() {
            Err(error) if link_code::unpack(typed).is_none() && !typed.contains("://") => {
                CliError::CannotOpen(typed.into(), FileError::Program(ProgramError::Io(error)))
            }
            _ => CliError::NotAProgram,
        }
    }
}
