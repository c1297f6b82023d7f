//! Every integration test, in one binary, since linking is slow.

mod controls;
mod disk;
mod layers;
mod mods;
mod settings;
mod sound;
