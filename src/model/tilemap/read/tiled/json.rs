//! Tiled's JSON format, `.tmj`.

use super::{
    Document, check_parts,
    layer::{Chunk, Data, Layer},
};
use crate::model::tilemap::MapError;
use serde::{
    Deserialize, Deserializer,
    de::{self, IgnoredAny, value::SeqAccessDeserializer},
};
use std::fmt;

/// The map, a group, a layer or a chunk, which share their keys.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Node {
    name: String,
    orientation: String,
    compression: String,
    /// A group's x and y may have fractions, and only a chunk's are used.
    x: f64,
    y: f64,
    width: u32,
    height: u32,
    data: Option<Data>,
    chunks: Option<Vec<Self>>,
    layers: Vec<Self>,
    objects: Vec<IgnoredAny>,
}

impl Document {
    pub fn from_json(text: &str) -> Result<Self, MapError> {
        check_parts(text, &["{"])?;
        let map: Node = serde_json::from_str(text).map_err(|_| MapError::DamagedTiled)?;
        let mut document = Self { orientation: map.orientation, ..Self::default() };
        document.add_layers(map.layers);
        Ok(document)
    }

    fn add_layers(&mut self, nodes: Vec<Node>) {
        for mut node in nodes {
            self.has_objects |= !node.objects.is_empty();
            let chunks = match node.chunks.take() {
                Some(chunks) => {
                    Some(chunks.into_iter().filter_map(|mut chunk| chunk.take_chunk()).collect())
                }
                None => node.take_chunk().map(|chunk| vec![chunk]),
            };
            match chunks {
                Some(chunks) => self.layers.push(Layer {
                    name: node.name,
                    compression: node.compression,
                    chunks,
                }),
                None => self.add_layers(node.layers),
            }
        }
    }
}

impl Node {
    fn take_chunk(&mut self) -> Option<Chunk> {
        let Self { x, y, width, height, .. } = *self;
        Some(Chunk { x: x as i32, y: y as i32, width, height, data: self.data.take()? })
    }
}

/// This is written out because `#[serde(untagged)]` would first copy each number into 32 bytes.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> de::Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of tiles, or base 64")
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Base64(text.to_owned()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, numbers: A) -> Result<Data, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(numbers)).map(Data::Numbers)
    }
}
