//! The end of what a program has printed.

use crate::python::data::Seen;
use std::{collections::VecDeque, rc::Rc};

/// About this many bytes of output are kept.
pub const MAX_OUTPUT_BYTES: usize = 100_000;
const CHUNK_BYTES: usize = 2_000;

/// It is kept in chunks, which checkpoints share.
#[derive(Clone, Debug, Default)]
pub struct Output {
    chunks: VecDeque<Rc<str>>,
    tail: String,
    total: u64,
}

impl Output {
    pub fn push(&mut self, text: &str) {
        self.total += text.len() as u64;
        let mut rest = text;
        if rest.len() > MAX_OUTPUT_BYTES {
            rest = &rest[rest.ceil_char_boundary(rest.len() - MAX_OUTPUT_BYTES)..];
            (self.chunks, self.tail) = Default::default();
        }
        while self.tail.len() + rest.len() >= CHUNK_BYTES {
            let (fits, later) =
                rest.split_at(rest.ceil_char_boundary(CHUNK_BYTES - self.tail.len()));
            self.tail.push_str(fits);
            self.chunks.push_back(self.tail.as_str().into());
            self.tail.clear();
            rest = later;
            if self.chunks.len() > MAX_OUTPUT_BYTES / CHUNK_BYTES {
                self.chunks.pop_front();
            }
        }
        self.tail.push_str(rest);
    }

    pub fn text(&self) -> String {
        self.chunks.iter().map(|chunk| &**chunk).chain([self.tail.as_str()]).collect()
    }

    /// The count of bytes that were ever printed, which also tells that the text has changed.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The memory that it holds, leaving out what `seen` has counted.
    pub(super) fn bytes(&self, seen: &mut Seen) -> usize {
        let chunks =
            self.chunks.iter().map(|chunk| 16 + if seen.is_new(chunk) { chunk.len() } else { 0 });
        self.tail.len() + chunks.sum::<usize>()
    }
}
