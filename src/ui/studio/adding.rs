//! Adds files that come one by one, each at the path where the program will look for it.

use super::{StudioScreen, Tab, panels::some_of, play::State};
use crate::{
    platform::LooseFile,
    studio::project::{Library, Mentions, Project, ProjectError, path},
};

/// Where the sources look for a file that came with no folder.
fn place_of(name: &str, project: &Project, missing: &[String]) -> String {
    if name.contains('/') {
        return name.to_owned();
    }
    let name = path::composed(name);
    let is_named = |other: &&str| path::file_name(other).eq_ignore_ascii_case(&name);
    let known = project.files().paths().find(is_named).map(str::to_owned);
    let beside_main = |asked: &str| path::candidates(asked, project.main()).into_iter().next();
    let asked = || missing.iter().map(String::as_str).filter(is_named).find_map(beside_main);
    let by_kind = || {
        let is_zero = !path::is_source(&name) && project.library() == Some(Library::PygameZero);
        let folder = if !is_zero {
            ""
        } else if path::has_extension(&name, path::PICTURES) {
            "images/"
        } else if path::has_extension(&name, path::SOUNDS) {
            if is_music(&name, project) { "music/" } else { "sounds/" }
        } else if path::has_extension(&name, path::FONTS) {
            "fonts/"
        } else {
            ""
        };
        beside_main(&format!("{folder}{name}"))
    };
    known.or_else(asked).or_else(by_kind).unwrap_or_else(|| name.clone())
}

/// Pygame Zero names music in a string, and a sound as an attribute.
fn is_music(name: &str, project: &Project) -> bool {
    project.sources().map(|(_, source)| Mentions::of(source)).any(|mentions| {
        mentions.has_name("music")
            && mentions.strings.iter().any(|text| path::stem(text) == path::stem(name))
            && !mentions.names.contains(&("sounds", path::stem(name)))
    })
}

/// The file whose absence is the cause of Python's `error`, if any. `sought` are those that the
/// program looked for in vain, some of which it may have done without.
fn file_wanted_by(error: &str, sought: &[String]) -> Option<String> {
    // Pygame Zero gives the kind and the name of what it could not find, but no extension.
    for (kind, folder) in
        [("image", "images"), ("sound", "sounds"), ("music", "music"), ("font", "fonts")]
    {
        let after = |words: String| error.split_once(&words)?.1.split('\'').next();
        let name = after(format!("No {kind} found like '"));
        if let Some(name) = name.or_else(|| after(format!("found to load {kind} '"))) {
            return Some(format!("{folder}/{name}"));
        }
    }
    let is_cause = |asked: &&String| {
        let name = path::file_name(asked);
        name.contains('.') && error.contains(name)
            || path::is_source(name) && error.starts_with("ModuleNotFoundError")
    };
    sought.iter().rfind(is_cause).cloned()
}

/// A project of a folder, or of files that were chosen together.
pub fn project_of(files: &[LooseFile]) -> Result<Project, ProjectError> {
    let top = files.first().and_then(|file| file.path.split_once('/')).map(|(top, _)| top);
    let top = top.filter(|top| files.iter().all(|file| file.path.split('/').next() == Some(top)));
    let (placed, loose): (Vec<_>, Vec<_>) =
        files.iter().partition(|file| file.path.contains('/') || path::is_source(&file.path));
    let placed = placed.iter().map(|file| (&file.path, &file.bytes));
    let mut project = Project::from_files(top.unwrap_or_default(), placed)?;
    if top.is_none() {
        project.name = path::stem(project.main()).to_owned();
    }
    let missing = project.missing_files();
    for file in loose.into_iter().filter(|file| !path::is_ignored(&file.path)) {
        project.insert(&place_of(&file.path, &project, &missing), &file.bytes)?;
    }
    Ok(project)
}

/// A project of one source. It has no name, so it shows as "My program" in either language.
pub fn project_of_text(source: &str) -> Result<Project, ProjectError> {
    Project::new("", "main.py", source.as_bytes())
}

impl StudioScreen {
    /// Updates the list of missing files. One whose absence stopped the run comes first.
    pub(super) fn look_for_missing(&mut self) {
        let project = self.program.project();
        self.missing = project.missing_files();
        if let Some(wanted) =
            self.file_that_stopped_run().filter(|path| project.find(path).is_none())
        {
            self.missing.retain(|other| path::file_name(other) != path::file_name(&wanted));
            self.missing.insert(0, wanted);
        }
    }

    fn file_that_stopped_run(&self) -> Option<String> {
        let player = self.player.as_ref().filter(|player| player.state() == State::Failed)?;
        let error = player.failure()?.traceback.lines().last()?;
        file_wanted_by(error, &player.run().missing_files())
    }

    pub(super) fn is_stopped_for_a_file(&self) -> bool {
        !self.missing.is_empty() && self.file_that_stopped_run().is_some()
    }

    /// Whether dropped files are for this program, and not another program.
    pub fn takes_dropped(&self, files: &[LooseFile]) -> bool {
        let project = self.program.project();
        let is_imported = |file: &LooseFile| {
            let module = path::stem(&file.path);
            project.sources().all(|(path, _)| path::stem(path) != module)
                && project.sources().any(|(_, source)| Mentions::of(source).imports(module))
        };
        let is_same = |file: &LooseFile| {
            let theirs = Project::new("", "main", &file.bytes);
            let theirs = theirs.as_ref().ok().and_then(|theirs| theirs.source(theirs.main()));
            project.sources().any(|(_, source)| Some(source) == theirs)
        };
        let mut sources = files.iter().filter(|file| path::is_source(&file.path));
        // A folder with a program of its own has a source that is neither.
        sources.all(|file| is_imported(file) || is_same(file))
    }

    /// Adds files, and runs the program again if it had stopped for want of one.
    pub fn add_files(&mut self, files: &[LooseFile]) {
        let main = path::file_name(self.program.project().main());
        // The folder that a lone file came from is the project's top.
        let top = files
            .iter()
            .find_map(|file| file.path.strip_suffix(main).filter(|top| top.ends_with('/')));
        let was_wanting = self.is_stopped_for_a_file();
        let (mut added, mut replaced) = (Vec::new(), Vec::new());
        for LooseFile { path, bytes } in files.iter().filter(|file| !path::is_ignored(&file.path)) {
            let inside = top.and_then(|top| path.strip_prefix(top)).map(str::to_owned);
            let place =
                inside.unwrap_or_else(|| place_of(path, self.program.project(), &self.missing));
            match self.program.add_file(&place, bytes) {
                Ok(is_replacing) => {
                    replaced.extend(is_replacing.then(|| place.clone()));
                    added.push(place);
                }
                Err(error) => {
                    self.tell(|lang| {
                        lang.format("studio-cannot-add", &[("cause", &error.message(lang))])
                    });
                    break;
                }
            }
        }
        if !replaced.is_empty() {
            self.tell(|lang| lang.format("studio-replaced", &[("files", &some_of(&replaced))]));
        }
        let Some(last) = added.last() else { return };
        self.look_for_missing();
        if was_wanting {
            self.run();
        } else {
            self.tab = if path::is_source(last) { Tab::File(last.clone()) } else { Tab::Assets };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths_of(source: &str, others: &[&str]) -> Vec<String> {
        let file = |path: &str, text: &str| LooseFile { path: path.into(), bytes: text.into() };
        let others = others.iter().map(|path| file(path, ""));
        let files: Vec<_> = others.chain([file("game.py", source)]).collect();
        project_of(&files).unwrap().files().paths().map(str::to_owned).collect()
    }

    #[test]
    fn only_a_file_that_the_error_names_is_asked_for() {
        let sought = ["best.txt", "art/a.png", "tools.py"].map(String::from);
        for (error, wanted) in [
            ("FileNotFoundError: No such file or directory: 'art/a.png'.", Some("art/a.png")),
            ("ModuleNotFoundError: No module named 'tools'", Some("tools.py")),
            ("KeyError: \"No 'images' directory found to load image 'ufo'.\"", Some("images/ufo")),
            ("AttributeError: No sound found like 'pop'. Are you sure?", Some("sounds/pop")),
            ("NameError: name 'best' is not defined", None),
        ] {
            assert_eq!(file_wanted_by(error, &sought).as_deref(), wanted);
        }
    }

    #[test]
    fn files_that_are_chosen_together_go_where_the_program_looks() {
        let pygame = "import pygame\npygame.image.load('art\\\\Ship.png')";
        assert_eq!(paths_of(pygame, &["ship.png", "b.png"]), ["art/Ship.png", "b.png", "game.py"]);
        let zero = "import pgzrun\nActor('ship')\nsounds.pop.play()\nmusic.play('tune')";
        assert_eq!(
            paths_of(zero, &["ship.png", "pop.wav", "tune.ogg", "level.txt"]),
            ["game.py", "images/ship.png", "level.txt", "music/tune.ogg", "sounds/pop.wav"]
        );
    }
}
