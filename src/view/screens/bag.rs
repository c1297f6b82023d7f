//! All that the run holds, as cards: its balls, its lasting bonuses, and what is on the board.

use super::{Go, Screen};
use crate::hook::{BucketRef, Kind, Source};
use crate::view::art::Card;
use crate::view::canvas::Rect;
use crate::view::input::Command;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};
use crate::view::{Scene, Shell};

const TABS: [&str; 3] = ["Balls", "Perks and rules", "On the board"];

/// See the module.
#[derive(Default)]
pub struct Bag {
    tab: usize,
}

impl Bag {
    /// The cards of this tab, each with how many there are like it.
    fn cards<'a>(&self, scene: Scene<'a>) -> Vec<(Card<'a>, usize)> {
        let (run, board) = (scene.run, &scene.run.board);
        let items = |kinds: &[Kind]| {
            kinds.iter().flat_map(|kind| run.items_of(*kind)).map(|item| Source::Item(item.uid)).collect()
        };
        let sources: Vec<_> = match self.tab {
            0 => items(&[Kind::Ball]),
            1 => items(&[Kind::Boss, Kind::Perk, Kind::Upgrade, Kind::Kit, Kind::Difficulty]),
            _ => {
                let pegs = board.peg_refs().filter(|peg| board.stands(*peg)).map(Source::Peg);
                pegs.chain((0..board.buckets.len() as u32).map(BucketRef).map(Source::Bucket)).collect()
            }
        };
        let mut cards: Vec<(Card, usize)> = Vec::new();
        for card in sources.into_iter().filter_map(|source| scene.card(source)) {
            match cards.iter_mut().find(|(other, _)| other.def.id == card.def.id && other.text == card.text) {
                Some((_, count)) => *count += 1,
                None => cards.push((card, 1)),
            }
        }
        cards
    }
}

impl Screen for Bag {
    fn name(&self) -> &'static str {
        "bag"
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let Some(scene) = shell.scene() else { return Go::Back };
        let cards = self.cards(scene);
        let panel = Rect::new(130.0, 66.0, 1020.0, if cards.len() > 5 { 616.0 } else { 372.0 });
        ui.dim();
        ui.panel(panel);
        ui.ribbon(Rect::around(panel.at(0.5, 0.0), 340.0, 56.0), "Bag and run", TOMATO);
        let mut inside = panel.inset(22.0);
        inside.cut_top(24.0);
        let mut head = inside.cut_top(48.0);
        let close = head.cut_right(170.0);
        head.cut_right(40.0);
        ui.tabs(head, &mut self.tab, &TABS);
        let closed =
            ui.button(close, Button::new("Close").icon("close").key(Command::Back)) || ui.take(Command::Bag);
        inside.cut_top(18.0);

        if cards.is_empty() {
            ui.text(inside, "Nothing here just now.", CAPTION.center());
        }
        ui.grid(TABS[self.tab], inside, cards.len(), (5, 236.0), |ui, index, cell| {
            let ((card, count), rect) = (&cards[index], cell.inset(5.0));
            ui.card(rect, card);
            if ui.control(rect, &card.def.name).hot {
                ui.halo(rect, 12.0);
                ui.tip(rect, card.tip());
            }
            if *count > 1 {
                ui.tag(Rect::new(rect.x - 3.0, rect.y - 4.0, 52.0, 26.0), &format!("×{count}"), BRASS);
            }
        });
        Go::back_if(closed)
    }
}
