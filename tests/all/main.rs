//! Every integration test, in one binary, since linking is slow.

mod autosave;
mod commands;
mod content;
mod controls;
mod disk;
mod docs;
mod fuzz_files;
mod golden;
mod guide;
mod layers;
mod mechanics;
mod modding;
mod mods;
mod physics;
mod pong;
mod recording;
mod replays;
mod runs;
mod sandbox;
mod saves;
mod settings;
mod sound;
mod support;
mod twin;
mod view;
