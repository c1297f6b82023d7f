//! Screens, focus, animation and sound cues: abstract input in, an RGBA frame out.
//!
//! [`App`] is all that a platform sees. Beneath it, `screens` describe themselves to `ui`, which
//! draws on a `canvas` in the manner of `theme` and `art`. Nothing here changes a run but by its actions.

mod app;
pub mod art;
mod calendar;
pub mod canvas;
mod damaged;
pub mod input;
pub mod profile;
mod reload;
mod scene;
pub mod screens;
pub mod settings;
mod shell;
pub mod show;
pub mod sound;
pub mod theme;
pub mod ui;

pub use app::{App, Options, Request};
pub use scene::Scene;
pub use shell::Shell;
