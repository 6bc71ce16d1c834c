//! What a lesson is made of, as data: its parameters, figure, run and page.

pub mod figure;
pub mod lesson;
pub mod page;
pub mod param;
pub mod tilemap;
pub mod timeline;
