//! What surrounds the lessons: the top bar, the home screen and the dialogs.

pub mod dialogs;
mod home;
mod import_error;
mod notices;
mod shortcuts;
mod studio_bar;
mod top_bar;
mod zoom;

pub use home::{Home, HomeContext};
pub use import_error::ImportError;
pub use notices::{NoticeContext, Notices};
pub use shortcuts::Shortcuts;
pub use studio_bar::StudioBar;
pub use top_bar::{BAR_HEIGHT, TopBarState, top_bar};
pub use zoom::Zoom;
