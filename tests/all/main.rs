//! Every integration test, in one binary, since linking is slow.

mod commands;
mod content;
mod controls;
mod disk;
mod guide;
mod layers;
mod mods;
mod physics;
mod pong;
mod runs;
mod sandbox;
mod settings;
mod sound;
mod support;
