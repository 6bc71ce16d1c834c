//! What surrounds the lessons: the top bar, the home screen and the dialogs.

pub mod dialogs;
mod home;
mod notices;
mod search;
mod thumbnail;
mod top_bar;
mod zoom;

pub use home::Home;
pub use notices::Notices;
pub use top_bar::{BAR_HEIGHT, TopBarState, top_bar};
pub use zoom::Zoom;
