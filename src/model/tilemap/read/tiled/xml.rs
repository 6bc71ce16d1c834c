//! Tiled's XML format, `.tmx`.

use super::{
    Document, check_parts,
    layer::{Chunk, Data, Layer},
};
use crate::model::tilemap::MapError;
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};
use std::str::FromStr;

fn attribute<T: FromStr + Default>(tag: &BytesStart, name: &str) -> T {
    let attribute = tag.try_get_attribute(name).ok().flatten();
    attribute
        .and_then(|found| found.normalized_value(XmlVersion::Implicit1_0).ok()?.parse().ok())
        .unwrap_or_default()
}

/// A chunk with the position and the size that `tag` gives, and no tiles yet.
fn empty_chunk(tag: &BytesStart, encoding: &str) -> Chunk {
    Chunk {
        x: attribute(tag, "x"),
        y: attribute(tag, "y"),
        width: attribute(tag, "width"),
        height: attribute(tag, "height"),
        data: empty_data(encoding),
    }
}

fn empty_data(encoding: &str) -> Data {
    match encoding {
        "csv" => Data::Csv(String::new()),
        "base64" => Data::Base64(String::new()),
        _ => Data::Numbers(Vec::new()),
    }
}

/// The layer that is open, while the file is read.
struct OpenLayer {
    layer: Layer,
    /// The encoding of its `<data>`, while that is open.
    encoding: Option<String>,
    has_chunks: bool,
}

impl OpenLayer {
    fn start_tag(&mut self, tag: &BytesStart) {
        let chunks = &mut self.layer.chunks;
        match (tag.name().as_ref(), &self.encoding, chunks.last_mut()) {
            (b"data", _, Some(whole)) => {
                whole.data = empty_data(self.encoding.insert(attribute(tag, "encoding")));
                self.layer.compression = attribute(tag, "compression");
            }
            (b"chunk", Some(encoding), _) => {
                // The first chunk replaces the one that stood for the whole layer.
                if !std::mem::replace(&mut self.has_chunks, true) {
                    chunks.clear();
                }
                chunks.push(empty_chunk(tag, encoding));
            }
            (b"tile", Some(_), Some(Chunk { data: Data::Numbers(numbers), .. })) => {
                numbers.push(attribute(tag, "gid"));
            }
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        if let Some(Chunk { data: Data::Csv(all) | Data::Base64(all), .. }) =
            self.layer.chunks.last_mut()
            && self.encoding.is_some()
        {
            all.push_str(text);
        }
    }
}

impl Document {
    pub fn from_xml(text: &str) -> Result<Self, MapError> {
        check_parts(text, &["<layer", "<chunk"])?;
        let (mut reader, mut document, mut open) =
            (Reader::from_str(text), Self::default(), None::<OpenLayer>);
        reader.config_mut().expand_empty_elements = true;
        let damaged = |_| MapError::DamagedTiled;
        loop {
            match (reader.read_event().map_err(damaged)?, &mut open) {
                (Event::Start(tag), Some(open)) => open.start_tag(&tag),
                (Event::Start(tag), None) => match tag.name().as_ref() {
                    b"map" => document.orientation = attribute(&tag, "orientation"),
                    b"object" => document.has_objects = true,
                    // A tileset has objects of its own, which are not in the map.
                    b"tileset" => {
                        reader.read_to_end(tag.name()).map_err(damaged)?;
                    }
                    b"layer" => {
                        let (name, chunks) = (attribute(&tag, "name"), vec![empty_chunk(&tag, "")]);
                        let layer = Layer { name, chunks, ..Layer::default() };
                        open = Some(OpenLayer { layer, encoding: None, has_chunks: false });
                    }
                    _ => {}
                },
                (Event::Text(text), Some(open)) => open.text(&String::from_utf8_lossy(&text)),
                (Event::End(tag), Some(open)) if tag.name().as_ref() == b"data" => {
                    open.encoding = None;
                }
                (Event::End(tag), _) => match tag.name().as_ref() {
                    b"layer" => document.layers.extend(open.take().map(|open| open.layer)),
                    b"map" => return Ok(document),
                    _ => {}
                },
                (Event::Eof, _) => return Err(MapError::DamagedTiled),
                _ => {}
            }
        }
    }
}
