//! The computer: files, the clock and, with the `desktop` feature, the window, pads and sound.
