//! The title screen.

use super::{Go, PAGES, Screen};
use crate::math::Vec2;
use crate::view::art::Scenery;
use crate::view::canvas::Rect;
use crate::view::sound::Mood;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use crate::view::{Request, Shell};

/// See the module.
#[derive(Default)]
pub struct Title;

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        ui.mood = Mood::Title;
        ui.backdrop(Scenery::FAIR);
        ui.logo(Vec2::new(360.0, 180.0), 1.0);
        let mut menu = Rect::new(170.0, 320.0, 380.0, 380.0);
        for page in PAGES.iter().filter(|page| page.on_title) {
            if ui.button(menu.cut_top(56.0).pad(0.0, 4.0), Button::new(page.label).icon(page.icon)) {
                return Go::Open((page.open)(ui, shell));
            }
        }
        if ui.button(menu.cut_top(56.0).pad(0.0, 4.0), Button::new("Quit").color(TOMATO)) {
            ui.requests.push(Request::Quit);
        }
        Go::Stay
    }
}
