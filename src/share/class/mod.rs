//! How hand-ins travel: as codes, alone or in files, tables and zips.

mod codes;
mod inbox;
#[cfg(test)]
mod tests;

pub use inbox::{Inbox, MAX_INBOX_BYTES};

use super::link_code;
use crate::classroom::{HandIn, MAX_BYTES};

/// A cell of Excel holds 32,767 characters, and one of Google Sheets more.
pub const MAX_CELL_CHARS: usize = 32_000;

/// The code of a hand-in, which is also all that its file holds. `None` if it is too large to be read again.
pub fn code(hand_in: &HandIn) -> Option<String> {
    Some(hand_in.write()).filter(|text| text.len() <= MAX_BYTES).map(|text| link_code::pack(&text))
}
