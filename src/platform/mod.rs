//! The computer: files, the clock and, with the `desktop` feature, the window, pads and sound.

mod clock;
mod disk;
#[cfg(feature = "desktop")]
mod watcher;

pub use clock::Stopwatch;
pub use disk::Disk;
