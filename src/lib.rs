//! Pegwright: a peg-drop roguelite and its deterministic engine.
//!
//! A module imports only from the modules declared before it.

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
