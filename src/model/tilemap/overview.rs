//! The whole map as one small picture, which costs the same to draw whatever the map's size.

use super::{Tile, TileMap};
use crate::base::picture::Bitmap;
use std::rc::Rc;

const MAX_SIDE: usize = 512;

impl TileMap {
    /// Returns a white picture, in which each pixel's opacity is the share of its cells that are
    /// blocks.
    pub fn overview(&self) -> &Rc<Bitmap> {
        self.overview.get_or_init(|| {
            let stride = self.columns.max(self.rows).div_ceil(MAX_SIDE);
            let (width, height) = (self.columns.div_ceil(stride), self.rows.div_ceil(stride));
            let mut rgba = Vec::with_capacity(width * height * 4);
            for band in self.tiles.chunks(self.columns * stride) {
                let mut counts = vec![(0, 0); width];
                for row in band.chunks(self.columns) {
                    for ((blocks, all), tiles) in counts.iter_mut().zip(row.chunks(stride)) {
                        *blocks += tiles.iter().filter(|tile| **tile == Tile::Block).count();
                        *all += tiles.len();
                    }
                }
                rgba.extend(
                    counts
                        .into_iter()
                        .flat_map(|(blocks, all)| [255, 255, 255, (255 * blocks / all) as u8]),
                );
            }
            Rc::new(Bitmap::new(width, height, rgba).expect("a map has a tile"))
        })
    }
}
