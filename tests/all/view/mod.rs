//! The game as a player meets it: through `App`, with nothing but input.

mod drawing;
pub mod driver;
mod feel;
mod focus;
mod layout;
mod menus;
mod play;
mod profile;
mod reload;
mod watch;
mod workshop;
