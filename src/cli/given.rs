//! The options that were given, checked one by one.

use crate::{
    base::text::{Lang, number, quote},
    model::tilemap::MapWarning,
};
use clap::ArgMatches;
use std::{cell::RefCell, ops::RangeInclusive, path::PathBuf};

pub struct Given<'a> {
    pub own: &'a ArgMatches,
    /// Window options may also come before the command.
    pub root: &'a ArgMatches,
    pub lang: Lang,
    /// Of the map, as it is read.
    pub warnings: &'a RefCell<Vec<MapWarning>>,
}

impl Given<'_> {
    pub fn value(&self, name: &str) -> Option<&str> {
        let mut places = [self.own, self.root].into_iter();
        places.find_map(|matches| matches.try_get_one::<String>(name).ok()?).map(String::as_str)
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = &String> {
        self.own.try_get_many(name).ok().flatten().into_iter().flatten()
    }

    pub fn refuse(&self, name: &str, typed: &str, allowed: &str) -> String {
        let key = format!("--{name}");
        self.lang.format(
            "refuse-value",
            &[("key", &key), ("typed", &quote(typed)), ("allowed", allowed)],
        )
    }

    pub fn range_in_words(&self, message: &str, range: &RangeInclusive<u32>) -> String {
        self.lang.format(
            message,
            &[("low", &range.start().to_string()), ("high", &range.end().to_string())],
        )
    }

    pub fn choice<T: Copy>(&self, name: &str, options: &[(&str, T)]) -> Result<Option<T>, String> {
        let Some(typed) = self.value(name) else { return Ok(None) };
        let found = options.iter().find(|(option, _)| option.eq_ignore_ascii_case(typed));
        found.map(|(_, value)| Some(*value)).ok_or_else(|| {
            let names: Vec<_> = options.iter().map(|(option, _)| *option).collect();
            self.refuse(
                name,
                typed,
                &self.lang.format("allowed-choice", &[("names", &names.join(", "))]),
            )
        })
    }

    pub fn count(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
        let Some(typed) = self.value(name) else { return Ok(None) };
        let error = || self.refuse(name, typed, &self.range_in_words("allowed-whole", &range));
        whole(typed, &range).map(Some).ok_or_else(error)
    }

    pub fn path(&self, name: &str) -> Option<&PathBuf> {
        let mut places = [self.own, self.root].into_iter();
        places.find_map(|matches| matches.try_get_one::<PathBuf>(name).ok()?)
    }

    pub fn output(&self) -> PathBuf {
        self.path("output").cloned().unwrap_or_default()
    }
}

pub fn whole(typed: &str, range: &RangeInclusive<u32>) -> Option<u32> {
    let value = number::parse(typed)?;
    Some(value as u32).filter(|whole| f64::from(*whole) == value && range.contains(whole))
}
