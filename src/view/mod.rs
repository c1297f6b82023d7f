//! Screens, focus, animation and sound cues: abstract input in, an RGBA frame out.

pub mod input;
pub mod settings;
pub mod sound;
