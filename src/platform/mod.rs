//! The computer: files, the clock and, with the `desktop` feature, the window, pads and sound.

mod clock;
#[cfg(feature = "desktop")]
mod desktop;
mod disk;
#[cfg(feature = "desktop")]
mod watcher;

pub use clock::Stopwatch;
#[cfg(feature = "desktop")]
pub use desktop::play;
pub use disk::Disk;
