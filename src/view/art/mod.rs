//! The game's pictures, all made from code and definitions: they draw and never decide.

mod backdrop;
mod logo;
mod props;

pub use backdrop::Scenery;
