//! What every screen is drawn with. Nothing here knows which screen is using it.

pub mod blocks;
pub mod code;
pub mod context;
pub mod focus;
pub mod fonts;
pub mod highlight;
pub mod keys;
pub mod line_breaks;
pub mod mesh_cache;
pub mod number_drag;
pub mod painter;
pub mod rounded_rect;
pub mod speech;
pub mod step_menu;
pub mod textures;
pub mod theme;
pub mod touch;
pub mod widgets;
