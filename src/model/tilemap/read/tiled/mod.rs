//! Maps from the Tiled editor. Only the tile layers are read, so the tilesets need not be present.

mod json;
mod layer;
#[cfg(test)]
mod tests;
mod xml;

use super::{LayerChoice, MAX_LISTED, MapError, MapWarning, ParsedMap, Tile};
use crate::base::text::quote;
use layer::Layer;

/// A layer whose name has one of these in it is taken for the walls. The earlier words win.
const WALL_WORDS: [&str; 12] = [
    "colli",
    "当たり",
    "solid",
    "wall",
    "壁",
    "platform",
    "block",
    "ブロック",
    "足場",
    "terrain",
    "地形",
    "地面",
];
/// The search for a layer with tiles in it unpacks at most this many.
const MAX_TRIED: usize = 8;
/// A file may have this many layers, chunks and objects, as each takes far more memory than text.
const MAX_PARTS: usize = 200_000;

/// Refuses a file in which the signs that start a part occur too often.
fn check_parts(text: &str, starts: &[&str]) -> Result<(), MapError> {
    let count: usize = starts.iter().map(|start| text.matches(start).count()).sum();
    if count > MAX_PARTS { Err(MapError::TooManyParts { max: MAX_PARTS }) } else { Ok(()) }
}

/// What either of Tiled's formats says.
#[derive(Default)]
pub struct Document {
    /// The tile layers from the bottom up, with those inside groups.
    layers: Vec<Layer>,
    has_objects: bool,
    orientation: String,
}

impl Document {
    /// Reads the layer with the name or the number in `wanted`, or else the likeliest to be the walls.
    pub fn into_map(self, source: &str, wanted: Option<&str>) -> Result<ParsedMap, MapError> {
        let chosen = match wanted {
            _ if self.layers.is_empty() => return Err(MapError::NoTileLayer),
            Some(wanted) => self.find(wanted)?,
            None => self.likeliest(),
        };
        let (map, names) = (self.layers[chosen].to_map()?, self.names());
        let mut warnings = vec![MapWarning::Layer(names[chosen].clone())];
        let others = names.iter().enumerate().filter(|(index, _)| *index != chosen);
        let others: Vec<_> = others.take(MAX_LISTED).map(|(_, name)| name.clone()).collect();
        warnings.extend((!others.is_empty()).then_some(MapWarning::OtherLayers(others)));
        warnings.extend(self.has_objects.then_some(MapWarning::Objects));
        if !["", "orthogonal"].contains(&self.orientation.as_str()) {
            warnings.push(MapWarning::NotSquare(quote(&self.orientation)));
        }
        let layers =
            (names.len() > 1).then(|| LayerChoice { source: source.into(), names, chosen });
        Ok(ParsedMap { map, warnings, layers })
    }

    /// A layer that has no name goes by its number.
    fn names(&self) -> Vec<String> {
        let name = |(number, layer): (usize, &Layer)| {
            if layer.name.trim().is_empty() { number.to_string() } else { quote(&layer.name) }
        };
        (1..).zip(&self.layers).map(name).collect()
    }

    /// A number comes before a name, as two layers may have one name.
    fn find(&self, wanted: &str) -> Result<usize, MapError> {
        let by_number =
            wanted.parse::<usize>().ok().filter(|number| (1..=self.layers.len()).contains(number));
        let by_name =
            || self.layers.iter().position(|layer| layer.name.eq_ignore_ascii_case(wanted));
        by_number.map(|number| number - 1).or_else(by_name).ok_or_else(|| MapError::UnknownLayer {
            typed: quote(wanted),
            known: self.names().into_iter().take(MAX_LISTED).collect(),
        })
    }

    /// Names decide first, and then the order. A layer that is empty or full has no walls to walk among.
    fn likeliest(&self) -> usize {
        let mut order: Vec<_> = (0..self.layers.len()).collect();
        order.sort_by_cached_key(|index| {
            let name = self.layers[*index].name.to_lowercase();
            WALL_WORDS.iter().position(|word| name.contains(word)).unwrap_or(WALL_WORDS.len())
        });
        let has_walls = |index: &&usize| {
            let map = self.layers[**index].to_map();
            map.is_ok_and(|map| map.count(Tile::Block) > 0 && map.count(Tile::Empty) > 0)
        };
        *order.iter().take(MAX_TRIED).find(has_walls).unwrap_or(&order[0])
    }
}
