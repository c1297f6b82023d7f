//! The course of a run: its start, each round's plan, start and verdict, and the shop.

use super::turn::Turn;
use super::{Board, Dice, Flight, Log, Phase, Round, Run, Stats, limits};
use crate::hook::*;
use crate::math::Stream;
use crate::sim::World;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::sync::Arc;

/// All that decides how a run starts. What is `None` is the catalog's first, or the mode's choice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// Any text.
    pub seed: SmolStr,
    pub mode: Option<Id>,
    pub kit: Option<Id>,
    pub difficulty: Option<Id>,
    /// Given at the start, in order, whatever the slots.
    pub give: Vec<Id>,
    /// The only ball in the bag.
    pub ball: Option<Id>,
    /// The first round's boss.
    pub boss: Option<Id>,
    /// The first round's board.
    pub board: Option<Id>,
    /// The round never ends, and the only trinkets are those given.
    pub practice: bool,
}

impl Setup {
    pub fn new(seed: &str) -> Self {
        Self { seed: seed.into(), ..Self::default() }
    }
}

impl Run {
    /// Starts a run. It waits for the first choice of round, or in an arcade mode for the first launch.
    pub fn new(setup: &Setup, scripts: &dyn Scripts, log: Log) -> Result<Self, String> {
        let catalog = scripts.catalog();
        if setup.seed.len() > limits::SEED {
            return Err(format!("the seed is longer than {} bytes; use a shorter one", limits::SEED));
        }
        if setup.give.len() > limits::ITEMS / 2 {
            return Err(format!("a run starts with at most {} given items", limits::ITEMS / 2));
        }
        let chosen = |id: Option<Id>, kind| match id {
            Some(id) => catalog.resolve(id.as_str(), "", &[kind]).map(Some),
            None => Ok(catalog.of_kind(kind).find(|def| !def.hidden)),
        };
        let mode =
            chosen(setup.mode, Kind::Mode)?.ok_or("no mod defines a `mode`, so there is no game to play")?;
        let mut run = Self::blank(setup, mode.id);
        run.add_item(mode);
        if !mode.arcade {
            let top = chosen(setup.difficulty, Kind::Difficulty)?;
            let levels = top.into_iter().flat_map(|top| {
                catalog
                    .of_kind(Kind::Difficulty)
                    .filter(move |def| def.order < top.order && !def.hidden)
                    .chain([top])
            });

            for def in levels.chain(catalog.playing_shop()).chain(chosen(setup.kit, Kind::Kit)?) {
                run.add_item(def);
            }
        }

        let mut turn = Turn::new(&mut run, scripts, log);
        turn.changed(Watch::Own);
        turn.announce(Cue::RunStart {});
        let replaced =
            |kind| (kind == Kind::Trinket && setup.practice) || (kind == Kind::Ball && setup.ball.is_some());
        turn.run.items.retain(|item| !replaced(item.kind));
        turn.changed(Watch::Own);
        for &id in setup.ball.iter().chain(&setup.give) {
            turn.gain(id, Table::EMPTY, true);
        }
        turn.next_round();
        for plan in &mut turn.run.choices {
            plan.boss = setup.boss.map(BossId).or(plan.boss);
            plan.board = setup.board.map(BoardId).or(plan.board);
        }
        turn.conclude();
        Ok(run)
    }

    fn blank(setup: &Setup, mode: Id) -> Self {
        Self {
            seed: setup.seed.clone(),
            mode,
            step: 0,
            phase: Phase::Choose,
            ante: 0,
            round_number: 0,
            money: 0,
            items: vec![],
            hand: None,
            boss: None,
            choices: vec![],
            skip: None,
            round: Round::default(),
            board: Board::new(World::new(Board::WIDTH, Board::HEIGHT, true, false)),
            drop: Flight::default(),
            timers: vec![],
            rules: Arc::default(),
            payout: vec![],
            offers: vec![],
            rerolls: 0,
            flags: Table::EMPTY,
            stats: Stats::default(),
            faulty: vec![],
            endless: false,
            assisted: false,
            edited: false,
            practice: setup.practice,
            dice: Dice::Run,
            rolls: vec![],
            spent: vec![],
            watch: Watch::Own,
            ending: None,
            next_item: 0,
        }
    }

    /// The mode's name for the current round.
    pub fn round_name(&self, catalog: &Catalog) -> SmolStr {
        let names = catalog.get(self.mode).map_or(&[][..], |mode| &mode.rounds);
        names.get((self.round_number as usize).wrapping_sub(1)).cloned().unwrap_or_default()
    }

    /// A number of the round's own, for naming its streams.
    pub(super) fn place_in_run(&self) -> u64 {
        u64::from(self.ante) << 32 | u64::from(self.round_number)
    }

    /// Changes the money, and gives by how much.
    pub(super) fn add_money(&mut self, amount: i64) -> i64 {
        let before = self.money;
        self.money = before.saturating_add(amount).clamp(-limits::MONEY, limits::MONEY);
        self.money - before
    }

    /// Whether the round's score so far wins it.
    pub fn is_won(&self) -> bool {
        self.round.won
            || (self.round.used > 0 && self.target().is_some_and(|target| self.round.score >= target))
    }

    pub(super) fn is_lost(&self) -> bool {
        !self.is_won() && self.drops_left() == 0
    }
}

impl Turn<'_> {
    /// The mode's antes, its rounds in each, and whether it is an arcade mode.
    fn course(&self) -> (u32, u32, bool) {
        let mode = self.catalog.get(self.run.mode);
        mode.map_or((1, 1, false), |mode| (mode.antes, mode.rounds.len().max(1) as u32, mode.arcade))
    }

    /// Takes the run on to the next point at which it needs steps or the player.
    pub fn conclude(&mut self) {
        self.settle();
        if self.run.phase == Phase::Choose && self.course().2 && !self.run.choices.is_empty() {
            self.start_round(self.run.choices[0].clone());
        }
        if self.run.phase == Phase::Flight && self.run.board.world.balls().is_empty() {
            self.end_drop();
        }
        if self.run.phase == Phase::Aim {
            self.judge();
        }
        if self.run.phase != Phase::Flight
            && let Some(outcome) = self.run.ending.take().filter(|_| !self.run.practice)
        {
            self.enter(Phase::Over(outcome));
        }
        self.settle();
    }

    fn judge(&mut self) {
        self.take_next_ball();
        if self.run.practice || self.run.ending.is_some() {
            return;
        }
        if self.run.is_lost() {
            self.announce(Cue::RoundLost {});
            self.take_next_ball();
        }
        if self.run.is_won() {
            self.win_round();
        } else if self.run.is_lost() {
            self.run.ending = Some(Outcome::Lost);
        }
    }

    fn take_next_ball(&mut self) {
        let before = (self.run.hand, self.run.items.len());
        self.run.fill_hand();
        if (self.run.hand, self.run.items.len()) != before {
            self.changed(Watch::Own);
        }
        self.settle();
    }

    fn win_round(&mut self) {
        self.run.stats.rounds_won = self.run.stats.rounds_won.saturating_add(1);
        self.enter(Phase::Payout);
        self.announce(Cue::RoundEnd {});
        if let Some(prize) = self.run.round.plan.prize {
            self.gain(prize.0, Table::EMPTY, false);
        }
        if self.was_last_round() {
            self.run.ending = self.run.ending.or(Some(Outcome::Won));
        }
    }

    fn was_last_round(&self) -> bool {
        let (antes, rounds, _) = self.course();
        !self.run.endless && self.run.ante >= antes && self.run.round_number >= rounds
    }

    /// Puts away all that belongs to one round.
    pub fn leave_round(&mut self) {
        let run = &mut *self.run;
        run.items
            .retain(|item| !(matches!(item.kind, Kind::Board | Kind::Boss) || (item.lent && item.spent)));
        run.items.iter_mut().for_each(|item| item.spent = false);
        let tie = Stream::new(&run.seed).named("tie").bits(run.place_in_run()) & 1 == 1;
        run.board = Board::new(World::new(Board::WIDTH, Board::HEIGHT, true, tie));
        run.fit_physics();
        (run.hand, run.drop, run.skip) = (None, Flight::default(), None);
        run.timers.clear();
        run.payout.clear();
        run.offers.clear();
        run.choices.clear();
        run.faulty.retain(|faulty| !faulty.off);
        self.changed(Watch::Own);
    }

    pub fn next_round(&mut self) {
        let new_ante = self.run.ante == 0 || self.run.round_number >= self.course().1;
        self.leave_round();
        self.run.rolls.clear();
        self.run.faulty.clear();
        self.run.round = Round::default();
        self.run.round_number = if new_ante { 1 } else { self.run.round_number + 1 };
        self.enter(Phase::Choose);
        if new_ante {
            (self.run.ante, self.run.boss) = (self.run.ante.saturating_add(1), None);
            self.announce(Cue::AnteStart { ante: self.run.ante });
        }
        self.plan();
    }

    pub fn plan(&mut self) {
        self.announce(Cue::Plan { ante: self.run.ante, round: self.run.round_number });
    }

    pub fn skip_round(&mut self) {
        if let Some(prize) = self.run.skip {
            self.gain(prize, Table::EMPTY, false);
        }
        self.announce(Cue::Skip {});
        if self.was_last_round() {
            self.run.ending = Some(Outcome::Won);
        } else {
            self.next_round();
        }
    }

    pub fn start_round(&mut self, plan: RoundPlan) {
        if let Some(board) = self.enter_round(plan) {
            self.tell(&Cue::Build {}, Source::Item(board));
        }
        self.announce(Cue::RoundStart {});
    }

    /// Starts a round as far as its empty board, and gives the item that is to build it.
    pub fn enter_round(&mut self, plan: RoundPlan) -> Option<ItemRef> {
        self.leave_round();
        let mut add = |id: Option<Id>, kind| {
            let def = self.catalog.get(id?).filter(|def| def.kind == kind)?;
            Some(self.run.add_item(def).uid)
        };
        let board = add(plan.board.map(|board| board.0), Kind::Board);
        add(plan.boss.map(|boss| boss.0), Kind::Boss);
        self.run.round = Round { plan, ..Round::default() };
        self.enter(Phase::Aim);
        self.take_next_ball();
        board
    }

    /// Goes from the payout to the shop, or past it if the run has none.
    pub fn open_shop(&mut self) {
        if self.run.items_of(Kind::Shop).is_empty() {
            return self.next_round();
        }
        self.leave_round();
        self.run.rerolls = 0;
        self.enter(Phase::Shop);
        self.announce(Cue::ShopOpen {});
        self.stock();
    }

    pub fn stock(&mut self) {
        self.run.offers.clear();
        self.announce(Cue::Stock { rerolls: self.run.rerolls });
    }
}
