//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// This version has 117 squares a side. With any more, a phone at the back of a room cannot tell
/// them apart.
const DENSEST_VERSION: u8 = 25;
/// This one has 165 squares, which are still three pixels each in a Chromebook's window.
const DENSEST_NEARBY_VERSION: u8 = 37;
/// The blank border that a scanner needs, in squares.
const MARGIN: i32 = 4;

/// A QR code with its blank border.
pub struct Qr(QrCode);

impl Qr {
    /// Returns `None` if the link is too long to be scanned from a projector.
    pub fn of(link: &str) -> Option<Self> {
        Self::up_to(DENSEST_VERSION, link)
    }

    /// Returns `None` if the link is too long even for a phone that is held up to the screen.
    pub fn for_nearby(link: &str) -> Option<Self> {
        Self::up_to(DENSEST_NEARBY_VERSION, link)
    }

    pub fn scans_from_afar(&self) -> bool {
        self.0.version().value() <= DENSEST_VERSION
    }

    fn up_to(densest_version: u8, link: &str) -> Option<Self> {
        let (address, code) = link.split_at(link.rfind('#').map_or(0, |index| index + 1));
        let segments = [address, code].map(QrSegment::make_segments).concat();
        // A screen is not scratched or stained, so larger squares are worth more than redundancy.
        let code = QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            Version::new(densest_version),
            None,
            true,
        );
        code.ok().map(Self)
    }

    /// The number of squares along one side, including the margin.
    pub fn side(&self) -> i32 {
        self.0.size() + 2 * MARGIN
    }

    /// The column and row of each dark square.
    pub fn dark(&self) -> impl Iterator<Item = (i32, i32)> {
        let all = (0..self.side()).flat_map(|y| (0..self.side()).map(move |x| (x, y)));
        all.filter(|(x, y)| self.0.get_module(x - MARGIN, y - MARGIN))
    }
}
