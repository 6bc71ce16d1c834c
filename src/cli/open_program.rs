//! The argument of `open`, where it names a program or a class, and not a lesson.

use super::{
    arguments::Arguments,
    error::{CliError, FileError, Result},
    program::Program,
};
use crate::{
    classroom::lesson_folder,
    lessons::in_studio,
    platform,
    share::class::{Inbox, MAX_INBOX_BYTES},
    ui::{self, InitialProgram},
};
use std::path::Path;

impl Arguments<'_> {
    /// Returns `None` for a lesson, a scene or a page. The id of a lesson with sliders wins over a folder's name.
    pub fn initial_program(&self) -> Result<Option<InitialProgram>> {
        let typed = self.value("lesson").unwrap_or_default();
        let plays = self.own.get_flag("play");
        let program = if self.lesson().is_err() { self.program("lesson")? } else { None };
        let Some(Program { project, path }) = program else {
            if plays {
                return Err(CliError::PlayNeedsProgram);
            }
            let fragment = typed.split_once('#').map_or(typed, |(_, fragment)| fragment);
            if let Some((lesson, _)) = in_studio::parse_address(fragment) {
                self.refuse_options(true)?;
                let page = lesson.page(self.lang);
                let address =
                    self.step(&page)?.map(|index| format!("{}/{}", lesson.id, page.step_id(index)));
                return Ok(Some(InitialProgram::Address(
                    address.unwrap_or_else(|| fragment.to_owned()),
                )));
            }
            let is_address =
                fragment == ui::TEACHERS_ADDRESS || ui::parse_studio_address(fragment).is_some();
            return Ok((is_address && !Path::new(typed).exists())
                .then(|| InitialProgram::Address(fragment.to_owned())));
        };
        let refuse = |error| CliError::CannotOpen(typed.into(), FileError::Lesson(error));
        let pages = lesson_folder::pages(&project).transpose().map_err(refuse)?;
        self.refuse_options(pages.is_some())?;
        let step = pages.map_or(Ok(None), |[page, _]| self.step(&page))?;
        Ok(Some(InitialProgram::Project { project, path, plays, step }))
    }

    /// Returns `None` unless the argument is a file with a saved class or hand-ins in it.
    pub fn initial_class(&self) -> Result<Option<InitialProgram>> {
        let path = Path::new(self.value("lesson").unwrap_or_default());
        if !path.is_file() || self.own.get_flag("play") {
            return Ok(None);
        }
        let Ok(bytes) = platform::read_file(path, MAX_INBOX_BYTES) else { return Ok(None) };
        let mut inbox = Inbox::default();
        inbox.add_file(&path.to_string_lossy(), &bytes);
        if !inbox.is_for_a_class() {
            return Ok(None);
        }
        self.refuse_options(false)?;
        Ok(Some(InitialProgram::Class(inbox)))
    }

    /// Refuses the options that only a lesson with sliders takes.
    fn refuse_options(&self, has_steps: bool) -> Result<()> {
        let mut options =
            ["set", "map", "layer", "rule"].into_iter().chain((!has_steps).then_some("step"));
        let given = options.find(|name| self.own.contains_id(name));
        given.map_or(Ok(()), |option| Err(CliError::NotForAProgram { option }))
    }
}
