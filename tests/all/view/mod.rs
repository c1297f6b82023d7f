//! The game as a player meets it: through `App`, with nothing but input.

mod drawing;
pub mod driver;
mod feel;
mod focus;
mod layout;
mod play;
mod workshop;
