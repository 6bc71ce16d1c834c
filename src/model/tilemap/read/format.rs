//! Tells rows of tiles from Tiled's files, from other markup, and from prose.

use super::{MapError, is_space, tile_of};
use quick_xml::{Reader, events::Event};
use std::collections::BTreeSet;

/// Prose is judged by this many characters of each line.
const SAMPLE_CHARS: usize = 200;

/// A text that is not plain rows.
pub enum Format {
    Tmx,
    Tmj,
    Refused(MapError),
}

impl Format {
    /// Returns `None` for a text that is not XML or a JSON object.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.trim_start();
        match text.chars().next()? {
            '<' => Self::of_xml(text),
            '{' => Self::of_json(text),
            _ => None,
        }
    }

    fn of_xml(text: &str) -> Option<Self> {
        let mut reader = Reader::from_str(text);
        let root = loop {
            match reader.read_event().ok()? {
                Event::Start(tag) | Event::Empty(tag) => {
                    break tag.local_name().as_ref().to_ascii_lowercase();
                }
                Event::Eof => return None,
                _ => {}
            }
        };
        // Some maps use < and > as tiles, but none closes a tag.
        let is_markup = ["</", "/>", "<?xml", "=\""].iter().any(|sign| text.contains(sign));
        let format = match &root[..] {
            b"map" => Self::Tmx,
            b"tileset" => Self::Refused(MapError::Tileset),
            b"svg" => Self::Refused(MapError::Markup("SVG")),
            b"html" | b"head" | b"body" | b"div" | b"p" | b"table" | b"meta" => {
                Self::Refused(MapError::Markup("HTML"))
            }
            _ => Self::Refused(MapError::Markup("XML")),
        };
        (is_markup && root.first()?.is_ascii_alphabetic()).then_some(format)
    }

    /// The keys are looked for as text, so that a file that is cut short is still known.
    fn of_json(text: &str) -> Option<Self> {
        let (_, after_key) = text[1..].trim_start().strip_prefix('"')?.split_once('"')?;
        let has = |key: &str| text.contains(&format!("\"{key}\""));
        after_key.trim_start().starts_with(':').then(|| {
            if has("layerInstances") || has("LDtk") {
                Self::Refused(MapError::Ldtk)
            } else if has("layers") && (has("tiledversion") || has("tilewidth") || has("tilelayer"))
            {
                Self::Tmj
            } else if has("tilecount") {
                Self::Refused(MapError::Tileset)
            } else {
                Self::Refused(MapError::Markup("JSON"))
            }
        })
    }
}

/// Whether these lines are sentences or code. A map may have many letters that are not tiles, but
/// its rows are of one length, or its letters come in runs.
pub fn is_prose(lines: &[&str]) -> bool {
    let widths: BTreeSet<_> = lines.iter().map(|line| line.chars().count()).collect();
    if lines.len() > 1 && widths.len() == 1 {
        return false;
    }
    let sample = lines.iter().flat_map(|line| line.chars().take(SAMPLE_CHARS));
    let signs: Vec<_> = sample.filter(|c| !is_space(*c) && !",;\t".contains(*c)).collect();
    let is_strange_letter = |c: &&char| c.is_alphabetic() && tile_of(**c).is_none();
    let strange: Vec<_> = signs.iter().filter(is_strange_letter).collect();
    let repeats = signs.array_windows().filter(|[a, b]| a == b).count();
    strange.len() * 3 >= signs.len()
        && BTreeSet::from_iter(&strange).len() >= 3
        && repeats * 4 < signs.len()
}
