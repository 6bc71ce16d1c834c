//! The argument of `open`, where it names a program and not a lesson.

use super::{
    arguments::Arguments,
    error::{CliError, Result},
    program::Program,
};
use crate::ui::{self, InitialProgram};
use std::path::Path;

impl Arguments<'_> {
    /// Returns `None` for a lesson, a scene or a page. A lesson's id wins over a folder's name.
    pub fn initial_program(&self) -> Result<Option<InitialProgram>> {
        let typed = self.value("lesson").unwrap_or_default();
        let plays = self.own.get_flag("play");
        let program = if self.lesson().is_err() { self.program("lesson")? } else { None };
        let Some(Program { project, path }) = program else {
            if plays {
                return Err(CliError::PlayNeedsProgram);
            }
            let fragment = typed.split_once('#').map_or(typed, |(_, fragment)| fragment);
            let is_studio =
                !Path::new(typed).exists() && ui::parse_studio_address(fragment).is_some();
            return Ok(is_studio.then(|| InitialProgram::Address(fragment.to_owned())));
        };
        let mut for_lessons = ["set", "map", "layer", "rule", "step"].into_iter();
        if let Some(option) = for_lessons.find(|name| self.own.contains_id(name)) {
            return Err(CliError::NotForAProgram { option });
        }
        Ok(Some(InitialProgram::Project { project, path, plays }))
    }
}
