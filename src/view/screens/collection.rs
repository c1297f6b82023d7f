//! The collection: everything in the game, with what the player has not yet met in shadow.

use super::{Go, Screen};
use crate::hook::{Choice, Def, Id, Kind, Scripts};
use crate::lua::Vm;
use crate::math::Vec2;
use crate::run::{Action, Board, Run, Setup};
use crate::view::Shell;
use crate::view::art::{Cabinet, Card, Scenery};
use crate::view::canvas::{Rect, Text};
use crate::view::theme::*;
use crate::view::ui::Ui;
use std::rc::Rc;

const KINDS: [Kind; 8] =
    [Kind::Trinket, Kind::Ball, Kind::Peg, Kind::Boss, Kind::Board, Kind::Perk, Kind::Upgrade, Kind::Bucket];
/// A card's text is repeated in a tooltip if it is longer than this.
const LONG_TEXT: usize = 200;

/// Such as "Bosses".
pub(super) fn plural(kind: Kind) -> String {
    let mut name = match kind {
        Kind::Boss => "bosses".into(),
        Kind::Difficulty => "difficulty levels".into(),
        kind => format!("{}s", kind.name()),
    };
    name[..1].make_ascii_uppercase();
    name
}

/// See the module.
#[derive(Default)]
pub struct Collection {
    tab: usize,
    search: String,
    chosen: Option<Id>,
    /// The board on show, as these scripts deal it.
    dealt: Option<(Id, Rc<Vm>, Option<Board>)>,
}

impl Screen for Collection {
    fn name(&self) -> &'static str {
        "collection"
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let (mut inside, back) = ui.page("Collection");
        let (catalog, seen) = (shell.vm.catalog(), &shell.profile.seen);
        ui.tabs(inside.cut_top(50.0), &mut self.tab, &KINDS.map(plural));
        inside.cut_top(16.0);
        let side = inside.cut_right(320.0);
        inside.cut_right(22.0);

        let mut defs: Vec<_> = catalog.of_kind(KINDS[self.tab]).filter(|def| !def.hidden).collect();
        defs.sort_by_key(|def| (def.finale, def.rarity as u8));
        let met = defs.iter().filter(|def| seen.contains(&def.id)).count();
        let mut head = inside.cut_top(44.0);
        let list = format!("cards {}", self.tab);
        if ui.field(head.cut_right(300.0), "Search", &mut self.search) {
            ui.scroll_to(&list, 0.0);
        }
        head.cut_right(16.0);
        let bar = head.pad(0.0, 5.0);
        ui.bar(bar, met as f64 / defs.len().max(1) as f64, if met == defs.len() { BRASS } else { MINT });
        ui.text(bar.pad(12.0, 3.0), &format!("Met {met} of {}", defs.len()), poster(19.0, PAPER));
        inside.cut_top(14.0);

        let wanted = self.search.trim().to_lowercase();
        let matches = |def: &&Def| {
            let card = Card::new(def, catalog);
            format!("{}\n{}\n{}\n{}", def.name, card.text, card.sort().0, def.id)
                .to_lowercase()
                .contains(&wanted)
        };
        defs.retain(|def| wanted.is_empty() || matches(def));
        let (columns, size) = if defs.len() > 32 { (10, 72.0) } else { (8, 96.0) };
        let shown = defs.iter().find(|def| Some(def.id) == self.chosen).or(defs.first()).copied();
        ui.grid(&list, inside, defs.len(), (columns, size), |ui, index, cell| {
            let (def, rect) = (defs[index], Rect::around(cell.center(), size, size));
            let (response, card) = (ui.control(rect, &def.name), Card::new(def, catalog));
            let is_met = seen.contains(&def.id);
            let frame = if def.kind.is_goods() { card.sort().1 } else { DUSK };
            ui.fill(
                rect,
                16.0,
                if shown == Some(def) { BRASS } else { frame.mix(WELL, if is_met { 0.0 } else { 0.7 }) },
            );
            ui.fill(rect.inset(3.0), 13.0, WELL);
            ui.token(def, rect.center(), size - 12.0);
            if !is_met && !response.hot {
                ui.fill(rect.inset(3.0), 13.0, WELL.alpha(0.72));
            }
            if response.hot {
                ui.halo(rect, 16.0);
                if self.chosen.replace(def.id) != Some(def.id) {
                    ui.again();
                }
                if card.text.len() > LONG_TEXT {
                    ui.tip(rect, card.tip());
                }
            }
        });
        match shown {
            Some(def) => self.present(ui, shell, def, side),
            None => {
                ui.well(side);
                ui.text(inside, "Nothing here matches.", Text::heading(24.0, MIST).center());
            }
        }
        Go::back_if(back)
    }
}

impl Collection {
    /// One definition at full size, over a line of facts.
    fn present(&mut self, ui: &mut Ui, shell: &Shell, def: &Def, mut rect: Rect) {
        let (catalog, card) = (shell.vm.catalog(), Card::new(def, shell.vm.catalog()));
        let facts = [
            (def.id.mod_id() != Id::BASE).then(|| format!("From the mod {}.", def.id.mod_id())),
            def.finale.then(|| "A finale, for the last ante.".into()),
            (def.min_ante > 1).then(|| format!("Appears from ante {}.", def.min_ante)),
            Some(
                if shell.profile.seen.contains(&def.id) { "You have met it." } else { "Not met yet." }.into(),
            ),
        ];
        let foot = rect.cut_bottom(54.0);
        ui.well(foot);
        ui.gist(
            foot.pad(10.0, 4.0),
            &facts.into_iter().flatten().collect::<Vec<_>>().join(" "),
            CAPTION.center(),
        );
        rect.cut_bottom(16.0);

        if let Some(board) = (def.kind == Kind::Board).then(|| self.deal(shell, def.id)).flatten() {
            ui.paper(rect);
            let mut inside = rect.inset(12.0);
            let cabinet = Cabinet::within(inside.cut_top(300.0));
            ui.cabinet(cabinet, Scenery::FAIR, WOOD);
            ui.still_board(cabinet, board, catalog);
            inside.cut_top(6.0);
            ui.text(inside.cut_top(32.0), &def.name, Text::heading(26.0, INK).center());
            ui.gist(inside, &card.text, PRINT.center());
        } else {
            const ZOOM: f64 = 1.4;
            ui.push(rect.corner(), ZOOM, Vec2::ZERO, 1.0);
            ui.card(Rect { w: rect.w / ZOOM, h: rect.h / ZOOM, ..rect }, &card);
            ui.pop();
        }
    }

    fn deal(&mut self, shell: &Shell, id: Id) -> Option<&Board> {
        self.dealt.take_if(|(old, vm, _)| *old != id || !Rc::ptr_eq(vm, &shell.vm));
        let deal = || {
            let mut run =
                Run::new(&Setup { board: Some(id), ..Setup::new("collection") }, &*shell.vm, None).ok()?;
            run.apply(&Action::Choose(0), &*shell.vm, None).ok().map(|()| run.board)
        };
        self.dealt.get_or_insert_with(|| (id, shell.vm.clone(), deal())).2.as_ref()
    }
}
