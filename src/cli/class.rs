//! `ugoki class`.

use super::{
    arguments::Arguments,
    error::{CliError, FileError, Result},
    request::Request,
};
use crate::{
    base::text::Origin,
    classroom::{Cause, Class, Gradebook, MAX_HAND_INS, TEXT},
    platform,
    share::{
        self, Shared, SharedError,
        class::{Inbox, MAX_INBOX_BYTES},
        export::class::Table,
        link_code,
    },
    studio::{headless::Format, project::path},
};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// Folders within a folder are looked into this far.
const MAX_DEPTH: usize = 8;

/// Adds a file, or the files in and below a folder.
fn add_path(inbox: &mut Inbox, at: &Path, depth: usize) -> io::Result<()> {
    if !at.is_dir() {
        inbox.add_file(&at.to_string_lossy(), &platform::read_file(at, MAX_INBOX_BYTES)?);
        return Ok(());
    }
    // A link may lead anywhere, and a pipe may never end.
    let is_wanted = |entry: &fs::DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_file() || kind.is_dir() && depth < MAX_DEPTH)
            && !path::is_ignored(&entry.file_name().to_string_lossy())
    };
    let mut paths: Vec<_> = fs::read_dir(at)?
        .flatten()
        .filter(is_wanted)
        .map(|entry| entry.path())
        .take(2 * MAX_HAND_INS)
        .collect();
    paths.sort();
    for path in paths {
        if !inbox.is_overfull() && add_path(inbox, &path, depth + 1).is_err() {
            inbox.refuse(&path.to_string_lossy(), Cause::Unreadable);
        }
    }
    Ok(())
}

impl Arguments<'_> {
    /// A class with the assignment that `--assignment` names, as a file or as a link.
    fn empty_class(&self) -> Result<Class> {
        let mut class = Class::default();
        let Some(at) = self.path("assignment") else { return Ok(class) };
        let (typed, refuse) =
            (at.to_string_lossy(), |error| CliError::CannotOpen(at.clone(), error));
        let text = if !at.exists() && link_code::unpack(&typed).is_some() {
            typed.into_owned()
        } else {
            platform::read_text(at, share::MAX_BYTES, Origin::of_prose(self.lang))
                .map_err(|error| refuse(FileError::Read(error)))?
        };
        match Shared::read(&text) {
            Ok(Shared::Assignment(assignment)) => class.set_assignment(&assignment),
            Ok(_) | Err(SharedError::Page(_)) => {
                return Err(refuse(FileError::Shared(SharedError::NotAnAssignment)));
            }
            Err(error) => return Err(refuse(FileError::Shared(error))),
        };
        Ok(class)
    }

    pub fn class(&self) -> Result<Request> {
        let format = self.choice("format", &[("csv", Format::Csv), ("json", Format::Json)])?;
        let (mut class, mut inbox, mut problems) =
            (self.empty_class()?, Inbox::default(), Vec::new());
        for at in self.own.get_many::<PathBuf>("hand-ins").into_iter().flatten() {
            if let Err(error) = add_path(&mut inbox, at, 0) {
                problems.push(format!(
                    "{}: {}",
                    at.display(),
                    platform::io_message(&error, self.lang)
                ));
            }
        }
        if inbox.is_overfull() {
            return Ok(Request::Class {
                table: None,
                problems: vec![Cause::TooMany.message(self.lang)],
            });
        }
        inbox.empty_into(&mut class);
        let refusals = class.refusals.iter();
        problems
            .extend(refusals.map(|each| {
                format!("{}: {}", each.name(self.lang), each.cause.message(self.lang))
            }));
        if class.entries.is_empty() {
            problems.push(TEXT.text(self.lang, "none-read").into_owned());
            return Ok(Request::Class { table: None, problems });
        }
        let gradebook = Gradebook::marked(&class);
        let rows = Vec::from_iter(0..gradebook.rows.len());
        let table = if self.own.get_flag("mistakes") {
            Table::of_mistakes(&gradebook, &rows)
        } else {
            Table::of_students(&class, &gradebook, &rows, self.lang)
        };
        // A byte order mark is for Excel, and would be in a script's way.
        let csv = || table.to_csv().trim_start_matches('\u{feff}').to_owned();
        Ok(Request::Class {
            table: Some(if format == Some(Format::Json) { table.to_json() } else { csv() }),
            problems,
        })
    }
}
