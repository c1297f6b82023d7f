//! Pegwright: a peg-drop roguelite and its deterministic engine.
//!
//! A module imports only from the modules declared before it. Start from [`run::Run`], which is the whole
//! state of a game, [`lua::Vm`], which holds its scripts, and [`record::Game`], which adds saves and replays.
//! [`view::App`] is the game as a player sees it, with no window attached.
//!
//! The default feature `desktop` adds the window, pads and sound. Without it, only a C compiler is needed.
//!
//! # Playing a run
//!
//! ```no_run
#![doc = include_str!("../examples/play_a_run.rs")]
//! ```

pub mod math;

pub mod host;

pub mod sim;

#[macro_use]
pub mod hook;

pub mod run;

pub mod lua;

pub mod forecast;

pub mod record;

pub mod bot;

pub mod view;

pub mod platform;

pub mod cli;
