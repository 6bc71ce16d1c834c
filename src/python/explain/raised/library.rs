//! Explains a missing file or module, and the errors of pygame, Pygame Zero and Tk.

use super::{
    Found,
    attributes::hidden_module,
    case::{Case, last_name, resembling},
};
use crate::python::{
    error::ErrorKind,
    names::{Index, library_modules},
};

/// Modules that show a program to be for another system, with that system's name.
const OTHER_SYSTEMS: [(&str, &str); 12] = [
    ("turtle", "turtle"),
    ("scene", "Pythonista"),
    ("ui", "Pythonista"),
    ("objc_util", "Pythonista"),
    ("sound", "Pythonista"),
    ("motion", "Pythonista"),
    ("processing", "Processing"),
    ("py5", "Processing"),
    ("p5", "Processing"),
    ("pyxel", "Pyxel"),
    ("arcade", "Arcade"),
    ("pyglet", "pyglet"),
];

fn other_system(case: &Case, module: &str) -> Found {
    let (_, system) =
        OTHER_SYSTEMS.iter().find(|(known, _)| module.split('.').next() == Some(known))?;
    // `ui` and `sound` are also likely names for a student's own files.
    let is_own = *system == "Pythonista" && case.uses_pygame_or_tk();
    (!is_own).then(|| case.error(ErrorKind::OtherLibrary).with("name", system))
}

/// Explains that Ugoki lacks what the message names.
pub fn unsupported(case: &Case) -> Found {
    other_system(case, case.message)
        .or_else(|| Some(case.error(ErrorKind::NotYetSupported).with("what", case.message)))
}

pub fn import(case: &Case) -> Found {
    let name = case.quoted(0)?;
    if case.says("cannot import name") {
        let module = case.quoted(1)?;
        let members = Index::default().members_of(module);
        return hidden_module(case, module).or_else(|| {
            Some(match resembling(name, members.iter().map(String::as_str)) {
                _ if case.says("partially initialized") => case.error(ErrorKind::CircularImport),
                Some(near) => {
                    case.error(ErrorKind::MisspeltName).with("name", name).with("near", near)
                }
                None => {
                    case.error(ErrorKind::NotInModule).with("module", module).with("name", name)
                }
            })
        });
    }
    let (package, last) = name.rsplit_once('.').unwrap_or(("", name));
    let library = library_modules(package);
    let own = case.files.iter().filter_map(|path| path.strip_suffix(".py"));
    other_system(case, name).or_else(|| hidden_module(case, package)).or_else(|| {
        Some(match resembling(last, own.chain(library.iter().map(String::as_str))) {
            _ if last == "py" => {
                case.error(ErrorKind::MisspeltName).with("name", name).with("near", package)
            }
            Some(near) => case.error(ErrorKind::MisspeltName).with("name", last).with("near", near),
            None => case
                .error(ErrorKind::MissingModule)
                .with("name", name)
                .with("file", format!("{}.py", name.replace('.', "/"))),
        })
    })
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn stem(path: &str) -> &str {
    file_name(path).rsplit_once('.').map_or(file_name(path), |(stem, _)| stem)
}

fn missing_file(case: &Case, path: &str) -> Found {
    let path = path.trim_start_matches('/');
    let others = || case.files.iter().copied().filter(|file| !file.ends_with(".py"));
    let near = others()
        .find(|file| file_name(file).eq_ignore_ascii_case(file_name(path)))
        .or_else(|| others().find(|file| stem(file).eq_ignore_ascii_case(stem(path))))
        .or_else(|| {
            resembling(stem(path), others().map(stem))
                .and_then(|near| others().find(|file| stem(file) == near))
        });
    let error = match near {
        Some(near) => case.error(ErrorKind::MisnamedFile).with_unabridged("near", near.to_owned()),
        None if path.starts_with("..") => case.error(ErrorKind::FileOutside),
        None => case.error(ErrorKind::MissingFile),
    };
    // The end of a long path says more than its start.
    Some(error.with("file", if path.chars().count() > 40 { file_name(path) } else { path }))
}

/// Explains the libraries' own errors, whatever their class.
pub fn explain(case: &Case) -> Found {
    let says_any = |words: &[&str]| words.iter().any(|word| case.says(word));
    let called = case.call().and_then(|call| last_name(&call.func)).unwrap_or_default();
    let kind = match () {
        () if case.says("directory found to load") || case.says("found like") => {
            let folder = if case.says("image") {
                "images"
            } else if case.says("sound") {
                "sounds"
            } else if case.says("font") {
                "fonts"
            } else {
                "music"
            };
            // A `KeyError` puts double quotation marks round the whole message.
            let name = case.message.split('\'').nth(if case.says("directory") { 3 } else { 1 })?;
            return missing_file(case, &format!("{folder}/{name}"));
        }
        () if case.class == "InvalidCase" => ErrorKind::CapitalInFileName,
        () if case.says("couldn't open") => {
            return missing_file(case, case.message.split('"').nth(1)?);
        }
        () if says_any(&["No such file", "No file '"]) => {
            return missing_file(case, case.quoted(0)?);
        }
        () if says_any(&[
            "Unsupported image format",
            "recognize data in image",
            "cannot identify image",
            "Error reading the PNG",
        ]) =>
        {
            ErrorKind::DamagedPicture
        }
        () if case.says("not initialized") => ErrorKind::PygameNotStarted,
        () if says_any(&["display Surface quit", "Surface is not initialized"]) => {
            ErrorKind::PygameNotStarted
        }
        () if says_any(&["No video mode", "No convert format", "Display mode not set"]) => {
            ErrorKind::NoWindowYet
        }
        () if case.says("music not loaded") => ErrorKind::NoMusicYet,
        () if says_any(&["color name", "invalid color", "Invalid color"]) => {
            return Some(case.error(if case.class == "TclError" {
                ErrorKind::BadTkColour
            } else {
                ErrorKind::BadColour
            }));
        }
        () if says_any(&[
            "rect argument is invalid",
            "rect style object",
            "Invalid rect",
            "requires a rect",
        ]) =>
        {
            ErrorKind::BadRect
        }
        () if says_any(&[
            "invalid destination position",
            "pair of numbers",
            "two numbers",
            "sequence of two",
            "invalid start_pos",
            "invalid end_pos",
            "number pairs",
        ]) =>
        {
            ErrorKind::BadPoint
        }
        () if case.says("invalid rect assignment") => ErrorKind::BadRectValue,
        () if case.says("Surface, not") => ErrorKind::NotASurface,
        () if case.says("text must be") => ErrorKind::TextMustBeString,
        () if case.says("pixel index out of range") => ErrorKind::PixelOutside,
        () if case.says("application has been destroyed") || case.says("invalid command name") => {
            ErrorKind::WindowClosed
        }
        () if case.says("Too early to") => ErrorKind::NoTkYet,
        () if case.says("bad event type or keysym") => ErrorKind::BadEventName,
        () if case.says("unknown option") => {
            return Some(
                case.error(ErrorKind::UnknownArgument)
                    .with("name", called)
                    .with("typed", case.quoted(0)?.trim_start_matches('-')),
            );
        }
        () if case.says("cannot use geometry manager") => ErrorKind::PackWithGrid,
        () if case.says("wrong # coordinates") => ErrorKind::CoordinateCount,
        () if case.class == "TclError" && case.message.starts_with("image") => {
            ErrorKind::NotAPhotoImage
        }
        () => return None,
    };
    Some(case.error(kind).with("name", called).with("typed", case.quoted(0).unwrap_or_default()))
}
