//! The style of a mark: its role, outline, fill and opacity.

use crate::base::quantity::{Key, Quantity, Role};

/// How a mark looks, in terms of meaning rather than colour.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub(super) role: Role,
    pub(super) link: Option<Key>,
    /// The width of the outline; 0 for none.
    pub(super) width: f64,
    pub(super) dashed: bool,
    /// The opacity of the inside; 0 for none.
    pub(super) fill: f64,
    pub(super) hatched: bool,
    pub(super) opacity: f64,
}

impl Style {
    pub const GUIDE: Self = Self::role(Role::Guide).width(1.5);
    pub const INK: Self = Self::role(Role::Length);
    /// The style of a run that is shown for comparison, such as a pinned one.
    pub const GHOST: Self = Self::role(Role::Guide).width(2.0).dashed();

    pub const fn role(role: Role) -> Self {
        Self {
            role,
            link: None,
            width: 3.5,
            dashed: false,
            fill: 0.0,
            hatched: false,
            opacity: 1.0,
        }
    }

    /// A style in the quantity's colour, which is highlighted along with the quantity.
    pub const fn of(quantity: Quantity) -> Self {
        Self::role(quantity.role).linked(quantity)
    }

    pub const fn linked(self, quantity: Quantity) -> Self {
        Self { link: Some(quantity.link), ..self }
    }

    pub const fn width(self, width: f64) -> Self {
        Self { width, ..self }
    }

    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    pub const fn filled(self, fill: f64) -> Self {
        Self { fill, ..self }
    }

    /// Fills the shape at this opacity, and removes its outline.
    pub const fn wash(self, fill: f64) -> Self {
        self.filled(fill).width(0.0)
    }

    pub const fn hatched(self) -> Self {
        Self { hatched: true, ..self }
    }

    pub const fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}
