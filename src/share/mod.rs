//! What a teacher hands out: a scene, a page, an assignment or a program, as a file, a code, a link or a QR code.
//! `docs/pages-and-scenes.md` gives the formats.

pub mod class;
mod error;
pub mod export;
pub mod link_code;
mod link_warning;
pub mod program;
mod qr;
mod scene_file;
#[cfg(test)]
mod tests;

pub use error::SharedError;
pub use link_warning::LinkWarning;
pub use qr::Qr;
pub use scene_file::{SceneFile, SharedQuestion};

use crate::{
    base::deferred::deferred,
    classroom::{Assignment, AssignmentFile},
    lessons::{self, address::is_app},
    model::{
        page::{self, Page},
        tilemap::looks_like_a_map,
    },
};
use std::{net::IpAddr, rc::Rc};

/// The limit on a scene's text, which is enough for it to hold the largest map.
pub const MAX_BYTES: usize = 16_000_000;

/// Longer links are cut short or refused by mail programs and learning platforms.
const MAX_LINK_BYTES: usize = 8_000;

/// The name of the setting that holds the address of the school's copy.
pub const SCHOOL: &str = "school";

/// A scene, a page or an assignment that someone has shared.
#[derive(Clone, Debug)]
pub enum Shared {
    Scene(Box<SceneFile>),
    /// The parsed page and its Markdown.
    Page(Box<Page>, String),
    Assignment(Rc<Assignment>),
}

impl Shared {
    /// Reads a scene, a page, or text with a link or a code in it.
    pub fn read(text: &str) -> Result<Self, SharedError> {
        if text.len() > MAX_BYTES {
            return Err(SharedError::TooLarge { max_bytes: MAX_BYTES });
        }

        match link_code::unpack(text).filter(|_| !Self::is_document(text)) {
            Some(unpacked) => Self::document(&unpacked.map_err(SharedError::Link)?),
            None => Self::document(text),
        }
    }

    /// The scene or the page in a link, if it has no code and so opens with the first part of a browser's download.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn without_code(link: &str) -> Option<Self> {
        let text = link_code::unpack(link)?.ok().filter(|text| !AssignmentFile::starts(text))?;
        match Self::document(&text).ok()? {
            Self::Scene(file) if file.scene.has_code() => None,
            Self::Page(page, _) if page.steps.iter().any(|step| step.scene.has_code()) => None,
            shared => Some(shared),
        }
    }

    /// Whether `text` is itself meant as a scene or a page, whatever links it mentions.
    pub fn is_document(text: &str) -> bool {
        // A map that is drawn with # can have a row that starts as a heading does.
        let is_page = || page::has_steps(text) && (text.contains("<!") || !looks_like_a_map(text));
        SceneFile::starts(text) || AssignmentFile::starts(text) || is_page()
    }

    /// The text of its file.
    pub fn source(&self) -> String {
        match self {
            Self::Scene(scene) => scene.write(),
            Self::Page(_, source) => source.clone(),
            Self::Assignment(assignment) => assignment.source.clone(),
        }
    }

    /// The title of a page or an assignment, if it has one.
    pub fn title(&self) -> Option<&str> {
        let title = match self {
            Self::Scene(_) => return None,
            Self::Page(page, _) => &page.title,
            Self::Assignment(assignment) => &assignment.title,
        };
        Some(title.as_str()).filter(|title| !title.is_empty())
    }

    /// The index of the step that it opens at.
    pub fn first_step(&self) -> usize {
        if let Self::Scene(scene) = self { scene.step } else { 0 }
    }

    fn document(text: &str) -> Result<Self, SharedError> {
        if SceneFile::starts(text) {
            SceneFile::read(text).map(|file| Self::Scene(file.into()))
        } else if AssignmentFile::starts(text) {
            let assignment = deferred!(Assignment::read(text));
            Ok(Self::Assignment(assignment.map_err(SharedError::Assignment)?.into()))
        } else if text.len() > page::MAX_BYTES {
            Err(SharedError::TooLarge { max_bytes: page::MAX_BYTES })
        } else {
            Ok(Self::Page(Page::parse(text, lessons::ALL)?.into(), text.to_owned()))
        }
    }
}

/// Makes a link to `text` in the copy of Ugoki at `app`, or only the code if `app` is `None`.
/// Returns `None` if the link would be too long.
pub fn link(text: &str, app: Option<&str>) -> Option<String> {
    let code = link_code::pack(text);
    let link = match app {
        Some(app) => format!("{}#{code}", app.replace(' ', "%20")),
        None => code,
    };
    (link.len() <= MAX_LINK_BYTES).then_some(link)
}

/// Whether an address from [`app_address`] leads to the device itself, which nobody else can open.
pub fn is_local(address: &str) -> bool {
    let (scheme, rest) = address.split_once("://").unwrap_or_default();
    let authority = rest.split('/').next().unwrap_or_default().to_ascii_lowercase();
    let host = authority
        .rsplit_once(':')
        .filter(|(_, port)| !port.ends_with(']'))
        .map_or(&*authority, |(host, _)| host);
    let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
    scheme == "file"
        || host.rsplit('.').next() == Some("localhost")
        || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}

/// Cleans up a typed or pasted address of a copy of Ugoki, dropping its query and fragment. Returns
/// `None` if it is not such an address.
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
