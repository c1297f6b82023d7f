//! The journal of a run, and all that is made from it: saves, replays and their verification.
//!
//! A [`Game`] is a run that journals every action and hook call. A [`Save`] plays on bit for bit. A
//! [`Replay`] plays from the journal alone, or against the scripts to find the first call that differs.
//! No file, however damaged or edited, causes a panic, and reading never changes one.

mod chunk;
mod divergence;
mod entry;
mod error;
mod game;
mod journal;
pub mod limits;
mod playback;
mod player;
mod replay;
mod save;
mod slot;
mod store;
mod tape;

pub use divergence::{Difference, Divergence};
pub use error::{Error, Missing};
pub use game::Game;
pub use playback::Report;
pub use player::Player;
pub use replay::Replay;
pub use save::Save;
pub use store::{Store, Summary};

/// The format version of the saves and replays that this release writes, and the newest that it reads.
pub const VERSION: u64 = 1;
