//! What the screens show and the actions change. Nothing here draws.

pub mod autosave;
pub mod code_drafts;
pub mod practice;
pub mod quiz;
pub mod session;
pub mod user_assets;
pub mod work_names;
