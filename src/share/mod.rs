//! What a teacher hands out: a scene or a page, as a file, a code, a link or a QR code.
//! `docs/pages-and-scenes.md` gives the formats.

pub mod code;
pub mod export;
mod qr;
mod scene_file;
#[cfg(test)]
mod tests;

pub use qr::Qr;
pub use scene_file::{MAX_BYTES, SceneFile};

use crate::{
    base::text::{self, Lang},
    lessons::{self, address::is_app},
    model::page::{self, Page},
};

/// Longer links are cut short or refused by mail programs and learning platforms.
const MAX_LINK_BYTES: usize = 8_000;

/// The name of the setting that holds the address of the school's copy.
pub const SCHOOL: &str = "school";

#[derive(Clone, Debug)]
pub enum Shared {
    Scene(Box<SceneFile>),
    /// With its Markdown.
    Page(Box<Page>, String),
}

impl Shared {
    /// Takes a scene, a page, or text with a link or a code in it.
    pub fn read(text: &str, lang: Lang) -> Result<Self, String> {
        if text.len() > MAX_BYTES {
            return Err(text::too_large(lang, MAX_BYTES));
        }

        match code::unpack(text).filter(|_| !Self::is_document(text)) {
            Some(unpacked) => Self::document(&unpacked.map_err(|error| error.message(lang))?, lang),
            None => Self::document(text, lang),
        }
    }

    /// Whether `text` is itself meant as a scene or a page, whatever links it mentions.
    pub fn is_document(text: &str) -> bool {
        SceneFile::starts(text) || text.lines().any(|line| line.starts_with("## "))
    }

    fn document(text: &str, lang: Lang) -> Result<Self, String> {
        if SceneFile::starts(text) {
            SceneFile::read(text, lang).map(|file| Self::Scene(file.into()))
        } else if text.len() > page::MAX_BYTES {
            Err(text::too_large(lang, page::MAX_BYTES))
        } else {
            Page::parse(text, lessons::ALL, lang)
                .map(|page| Self::Page(page.into(), text.to_owned()))
        }
    }
}

/// A link to `text` in the copy of Ugoki at `app`, or with no `app` the code alone. Nothing, if
/// it would be too long.
pub fn link(text: &str, app: Option<&str>) -> Option<String> {
    let code = code::pack(text);
    let link =
        app.map_or_else(|| code.clone(), |app| format!("{}#{code}", app.replace(' ', "%20")));
    (link.len() <= MAX_LINK_BYTES).then_some(link)
}

/// The address of a copy of Ugoki as it was typed or pasted, without what leads inside that copy.
pub fn app_address(typed: &str) -> Option<String> {
    let plain = typed.split(['#', '?']).next()?.trim();
    let (scheme, rest) = plain.split_once("://").unwrap_or(("https", plain));
    let (scheme, host) = (scheme.to_ascii_lowercase(), rest.split('/').next()?);
    let has_host = if plain.contains("://") {
        !host.is_empty() && !host.contains(' ')
    } else {
        host.contains('.') && host.chars().all(|c| c.is_alphanumeric() || ".-".contains(c))
    };
    let address = format!("{scheme}://{rest}");
    ((has_host || scheme == "file") && is_app(&address)).then_some(address)
}
