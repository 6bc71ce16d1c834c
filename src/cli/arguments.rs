//! The options that were given, checked one by one.

use super::error::{Allowed, CliError, Result};
use crate::{
    base::text::{Lang, number},
    model::tilemap::MapWarning,
};
use clap::ArgMatches;
use std::{cell::RefCell, ops::RangeInclusive, path::PathBuf};

/// The arguments that clap has matched. Its methods, here and in the other files, check them.
pub struct Arguments<'a> {
    /// The command's own arguments.
    pub own: &'a ArgMatches,
    /// The arguments before the command, where window options may also be given.
    pub root: &'a ArgMatches,
    pub lang: Lang,
    /// Reading a map adds its warnings here, and they are shown to the user afterwards.
    pub warnings: &'a RefCell<Vec<MapWarning>>,
}

impl Arguments<'_> {
    pub fn value(&self, name: &str) -> Option<&str> {
        let mut levels = [self.own, self.root].into_iter();
        levels.find_map(|matches| matches.try_get_one::<String>(name).ok()?).map(String::as_str)
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = &String> {
        self.own.try_get_many(name).ok().flatten().into_iter().flatten()
    }

    /// Looks the option's value up in `choices`, ignoring case. Returns `None` if it was not given.
    pub fn choice<T: Copy>(
        &self,
        option: &'static str,
        choices: &[(&'static str, T)],
    ) -> Result<Option<T>> {
        let Some(typed) = self.value(option) else { return Ok(None) };
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
        let names = || Allowed::OneOf(choices.iter().map(|(name, _)| *name).collect());
        found.map(|(_, value)| Some(*value)).ok_or_else(|| bad_value(option, typed, names()))
    }

    /// Reads the option as a whole number within `range`. Returns `None` if it was not given.
    pub fn count(&self, option: &'static str, range: RangeInclusive<u32>) -> Result<Option<u32>> {
        let Some(typed) = self.value(option) else { return Ok(None) };
        parse_whole(typed, &range)
            .map(Some)
            .ok_or_else(|| bad_value(option, typed, Allowed::Whole(range)))
    }

    pub fn path(&self, name: &str) -> Option<&PathBuf> {
        let mut levels = [self.own, self.root].into_iter();
        levels.find_map(|matches| matches.try_get_one::<PathBuf>(name).ok()?)
    }

    pub fn output(&self) -> PathBuf {
        self.path("output").cloned().unwrap_or_default()
    }
}

pub fn bad_value(option: &'static str, typed: &str, allowed: Allowed) -> CliError {
    CliError::BadValue { option, typed: typed.to_owned(), allowed }
}

pub fn parse_whole(typed: &str, range: &RangeInclusive<u32>) -> Option<u32> {
    let value = number::parse(typed)?;
    Some(value as u32).filter(|whole| f64::from(*whole) == value && range.contains(whole))
}
