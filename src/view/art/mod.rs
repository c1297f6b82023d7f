//! The game's pictures, all made from code and definitions: they draw and never decide.

mod backdrop;
mod cabinet;
mod card;
mod face;
mod logo;
mod peg;
mod props;

pub use backdrop::Scenery;
pub use cabinet::Cabinet;
pub use card::{Card, color_of, icon_name, rarity_color};
pub use face::Temper;
pub use peg::PegLook;
