//! The Catalog tab: search every definition, and bring one into the run.

use super::{GAP, ROW, Workshop, next_row};
use crate::hook::{
    BoardId, BossId, BucketId, BucketRef, Choice, Def, Effect, Id, Kind, PegId, Scores, Scripts,
};
use crate::run::{Action, Edit, Setup};
use crate::view::Shell;
use crate::view::art::Card;
use crate::view::canvas::Rect;
use crate::view::theme::*;
use crate::view::ui::{Button, Ui};

#[derive(Default)]
pub(super) struct Search {
    text: String,
    /// 0 for every kind, or else a place in [`Kind::ALL`] counted from its end.
    kind: usize,
}

impl Search {
    /// Mods' definitions come before the base game's, and a match in the name before one in the text.
    fn find<'a>(&self, defs: &'a [Def]) -> Vec<&'a Def> {
        let wanted = self.text.trim().to_lowercase();
        let kind = self.kind.checked_sub(1).and_then(|place| Kind::ALL.iter().rev().nth(place));
        let has = |text: &str| wanted.is_empty() || text.to_lowercase().contains(&wanted);
        let named = |def: &Def| has(&def.name) || has(def.id.as_str());
        let mut found: Vec<_> = (defs.iter())
            .filter(|def| kind.is_none_or(|kind| def.kind == *kind) && (named(def) || has(&def.text)))
            .collect();
        found.sort_by_cached_key(|def| {
            (!named(def), def.id.mod_id() == Id::BASE, std::cmp::Reverse(def.kind))
        });
        found
    }
}

/// A row's token, name and a line beneath. Its tooltip is the card's.
pub(super) fn entry(ui: &mut Ui, mut rect: Rect, card: &Card, line: &str) -> bool {
    let response = ui.row(rect, &card.def.name, false);
    if response.hot {
        ui.tip(rect, card.tip());
    }
    ui.token(card.def, rect.cut_left(rect.h + 4.0).center(), rect.h - 12.0);
    let mut words = rect.pad(4.0, 2.0);
    ui.gist(words.cut_top(words.h * 0.54), &card.def.name, BODY);
    ui.gist(words, line, CAPTION);
    response.activated
}

impl Workshop {
    pub(super) fn catalog(&mut self, ui: &mut Ui, shell: &mut Shell, mut rect: Rect) {
        let mut top = next_row(&mut rect);
        let kinds: Vec<_> =
            ["all"].into_iter().chain(Kind::ALL.iter().rev().map(|kind| kind.name())).collect();
        let kind = top.cut_right(200.0);
        top.cut_right(GAP);
        if ui.field(top, "Search", &mut self.search.text) | ui.choice(kind, "", &mut self.search.kind, &kinds)
        {
            ui.scroll_to("catalog", 0.0);
        }
        let vm = shell.vm.clone();
        let (found, mut used) = (self.search.find(vm.catalog().defs()), None);
        if found.is_empty() {
            ui.text(rect.cut_top(ROW * 2.0), "Nothing matches.", CAPTION.center());
        }
        ui.list("catalog", rect, found.len(), 52.0, |ui, place, mut row| {
            let def = found[place];
            let (tune, take) = (row.cut_right(82.0).pad(3.0, 5.0), row.cut_right(88.0).pad(3.0, 5.0));
            let card = shell.scene().and_then(|scene| scene.offer(def.id));
            let card = card.unwrap_or_else(|| Card::new(def, vm.catalog()));
            if entry(ui, row, &card, &format!("{}  {}", def.kind.name(), def.id))
                | ui.button(take, Button::new(verb(def.kind)).color(MINT))
            {
                used = Some(def);
            }
            self.tune_button(ui, tune, def.id, !def.params.is_empty());
        });
        if let Some(def) = used {
            self.bring_in(ui, shell, def);
        }
    }

    fn bring_in(&mut self, ui: &mut Ui, shell: &mut Shell, def: &Def) {
        let Some(scene) = shell.scene() else { return };
        let (id, run) = (def.id, scene.run);
        let like = Shell::setup_like(run, "");
        let effects = match def.kind {
            Kind::Peg => {
                let scores = |peg: &_| {
                    scene.def(run.board.peg(*peg).kind).is_some_and(|kind| kind.scores != Scores::Never)
                };
                let pegs = run.board.peg_refs().filter(scores).skip(run.stats.drops as usize % 7).step_by(7);
                pegs.map(|peg| Effect::ConvertPeg { peg, kind: PegId(id) }).collect()
            }
            Kind::Bucket => {
                vec![Effect::ConvertBucket {
                    bucket: BucketRef(run.board.buckets.len() as u32 / 2),
                    kind: BucketId(id),
                }]
            }
            _ => vec![],
        };
        match def.kind {
            Kind::Peg | Kind::Bucket => {
                effects.into_iter().for_each(|effect| self.edit(ui, shell, Edit::Effect(effect)))
            }
            Kind::Trinket | Kind::Perk | Kind::Upgrade | Kind::Ball => {
                self.edit(ui, shell, Edit::Give(id));
                let new_ball = shell.scene().and_then(|scene| {
                    let pick = Action::Pick(scene.run.bag().first().filter(|ball| ball.id == id)?.uid);
                    scene.run.check(&pick, scene.scripts).is_ok().then_some(pick)
                });
                new_ball.into_iter().for_each(|pick| self.act(ui, shell, pick));
                ui.toast(format!("You have {}.", def.name));
            }
            Kind::Boss => self.face(ui, shell, |plan| plan.boss = Some(BossId(id))),
            Kind::Board => {
                self.face(ui, shell, |plan| plan.board = Some(BoardId(id)));
                self.editor = None;
            }
            Kind::Shop => self.visit_shop(ui, shell),
            Kind::Mode => self.start(ui, shell, Setup { mode: Some(id), ..Setup::default() }),
            Kind::Kit => self.start(ui, shell, Setup { kit: Some(id), ..like }),
            Kind::Difficulty => self.start(ui, shell, Setup { difficulty: Some(id), ..like }),
        }
    }
}

/// What using a definition from the catalog does, as a button's label.
fn verb(kind: Kind) -> &'static str {
    match kind {
        Kind::Trinket | Kind::Ball | Kind::Perk | Kind::Upgrade => "Give",
        Kind::Boss => "Face",
        Kind::Peg | Kind::Bucket => "Place",
        Kind::Shop => "Visit",
        Kind::Board | Kind::Mode | Kind::Kit | Kind::Difficulty => "Play",
    }
}
