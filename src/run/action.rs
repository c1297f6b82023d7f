//! Actions: all that a player, a bot or the Workshop can do to a run.

use super::turn::Turn;
use super::{Event, Log, Phase, Purchase, Run, Touched};
use crate::hook::*;
use crate::math::Aim;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// See the module. Places count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Plays the round at this place in [`Run::choices`].
    Choose(usize),
    Skip,
    /// Takes an unspent ball in hand.
    Pick(ItemRef),
    Launch(Aim),
    /// Sends steered pegs towards this x, in pixels.
    Steer(i32),
    /// The launch button, during a flight.
    Press,
    /// Leaves the payout or the shop, or after a victory plays on.
    Continue,
    Buy(usize),
    Sell(ItemRef),
    Reroll,
    /// Moves a trinket, or a ball, to this place among its kind.
    Move(ItemRef, usize),
    /// Gives the run up.
    Resign,
    /// Marks the run as assisted.
    Assist,
    /// Fits the run to a changed catalog: see [`Run::missing`].
    Reload,
    Edit(Edit),
}

/// A change from the Workshop or a test. It marks the run as edited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// As if a script had asked for it.
    Effect(Effect),
    /// Gives something, whatever the slots.
    Give(Id),
    /// Starts the round again under this plan.
    Face(RoundPlan),
    /// Opens the shop.
    Shop,
    /// Writes a state field.
    Set(Source, SmolStr, Value),
    /// During a flight: the launched ball touches this peg.
    Hit(PegRef),
    /// During a flight: the launched ball meets this wall.
    Wall(Side),
    /// During a flight: this many steps pass for the timers, while nothing moves.
    Wait(u32),
    /// Sets whether the round goes on whatever its score and drops.
    Practice(bool),
}

impl Run {
    /// Whether the action is allowed now, or else the reason to show the player.
    pub fn check(&self, action: &Action, scripts: &dyn Scripts) -> Result<(), SmolStr> {
        self.vet(action, scripts, None).map(drop)
    }

    /// Carries out an action at the current step. A refused one changes and logs nothing.
    pub fn apply(&mut self, action: &Action, scripts: &dyn Scripts, mut log: Log) -> Result<(), SmolStr> {
        let logged = log.as_ref().map_or(0, |log| log.len());
        if let Some(log) = &mut log {
            log.push(Event::Action { step: self.step, action: action.clone() });
        }
        let price = self.vet(action, scripts, log.as_deref_mut()).inspect_err(|_| {
            if let Some(log) = &mut log {
                log.truncate(logged);
            }
        })?;
        if self.phase != Phase::Flight {
            self.spent.clear();
        }
        let mut turn = Turn::new(self, scripts, log);
        turn.perform(action, price);
        turn.conclude();
        Ok(())
    }

    /// Checks an action, and gives its price.
    fn vet(&self, action: &Action, scripts: &dyn Scripts, mut log: Log) -> Result<i64, SmolStr> {
        let require =
            |holds: bool, reason: &'static str| if holds { Ok(()) } else { Err(SmolStr::new_static(reason)) };
        let now = |holds: bool| require(holds, "That cannot be done now.");
        let owned = |uid| {
            let item = self.item(uid).filter(|item| matches!(item.kind, Kind::Trinket | Kind::Ball));
            now(!matches!(self.phase, Phase::Flight | Phase::Over(_)))?;
            item.ok_or(SmolStr::new_static("You do not have that."))
        };
        let (attempt, purchase) = match *action {
            Action::Choose(place) => {
                return now(self.phase == Phase::Choose && place < self.choices.len()).map(|()| 0);
            }
            Action::Steer(_) => return now(self.in_round()).map(|()| 0),
            Action::Press => return now(self.phase == Phase::Flight).map(|()| 0),
            Action::Continue => {
                return now(matches!(self.phase, Phase::Payout | Phase::Shop | Phase::Over(Outcome::Won)))
                    .map(|()| 0);
            }
            Action::Resign => return now(!matches!(self.phase, Phase::Over(_))).map(|()| 0),
            Action::Edit(Edit::Hit(peg)) => {
                return now(self.phase == Phase::Flight && (peg.0 as usize) < self.board.pegs.len())
                    .map(|()| 0);
            }
            Action::Edit(Edit::Wall(_) | Edit::Wait(_)) => {
                return now(self.phase == Phase::Flight).map(|()| 0);
            }
            Action::Assist | Action::Reload | Action::Edit(_) => return Ok(0),
            Action::Skip => {
                require(self.phase == Phase::Choose && self.skip.is_some(), "This round cannot be skipped.")?;
                ((Attempt::Skip, self.skip, None), None)
            }
            Action::Pick(uid) => {
                let ball = owned(uid)?;
                now(self.phase == Phase::Aim && ball.kind == Kind::Ball)?;
                require(!ball.spent, "That ball has been played.")?;
                let held = self.hand.and_then(|uid| self.item(uid));
                require(!held.is_some_and(|held| held.lent), "The lent ball must be played first.")?;
                ((Attempt::Pick, Some(ball.id), None), None)
            }
            Action::Launch(aim) => {
                now(self.phase == Phase::Aim)?;
                let ball = self.hand.and_then(|uid| self.item(uid)).map(|ball| ball.id);
                ((Attempt::Launch, ball, Some(self.allowed_aim(aim).degrees())), None)
            }
            Action::Move(uid, _) => ((Attempt::Move, Some(owned(uid)?.id), None), None),
            Action::Sell(uid) => {
                let item = owned(uid)?;
                require(!item.lent, "That ball is only lent.")?;
                let kept = self.bag().iter().filter(|ball| !ball.lent).count();
                require(item.kind != Kind::Ball || kept > 1, "You need at least one ball.")?;
                ((Attempt::Sell, Some(item.id), None), Some(Purchase::Sell(uid)))
            }
            Action::Buy(place) => {
                now(self.phase == Phase::Shop)?;
                let offer = self.offers.get(place).filter(|offer| !offer.sold);
                let def =
                    offer.and_then(|offer| scripts.catalog().get(offer.id)).ok_or("That is not for sale.")?;
                require(self.has_room_for(def.kind), "No room. Sell something first.")?;
                ((Attempt::Buy, Some(def.id), None), Some(Purchase::Buy(place)))
            }
            Action::Reroll => {
                now(self.phase == Phase::Shop)?;
                ((Attempt::Reroll, None, None), Some(Purchase::Reroll))
            }
        };
        let item = match *action {
            Action::Pick(uid) | Action::Move(uid, _) | Action::Sell(uid) => Some(uid),
            Action::Launch(_) => self.hand,
            _ => None,
        };
        if let Some(reason) = self.refusal(attempt, item, scripts, log.as_deref_mut()) {
            return Err(reason);
        }
        let price = purchase.map_or(0, |purchase| self.price(purchase, scripts, log));
        let affordable = price == 0 || attempt.0 == Attempt::Sell || price <= self.money + self.rules.debt;
        require(affordable, "Not enough money.").map(|()| price)
    }
}

impl Turn<'_> {
    fn perform(&mut self, action: &Action, price: i64) {
        let run = &mut *self.run;
        match *action {
            Action::Choose(place) => self.start_round(self.run.choices[place].clone()),
            Action::Skip => self.skip_round(),
            Action::Pick(uid) => {
                run.hand = Some(uid);
                self.changed(Watch::Own);
            }
            Action::Launch(aim) => self.launch(aim),
            Action::Steer(x) => run.board.world.steer(x.into()),
            Action::Press => self.announce(Cue::Press {}),
            Action::Continue => match run.phase {
                Phase::Shop => {
                    self.announce(Cue::ShopClose {});
                    self.next_round();
                }
                Phase::Over(_) => {
                    run.endless = true;
                    self.enter(Phase::Payout);
                }
                _ => self.open_shop(),
            },
            Action::Buy(place) => {
                run.add_money(-price);
                run.offers[place].sold = true;
                if let Some(item) = self.gain(self.run.offers[place].id, Table::EMPTY, false) {
                    // Before `on_gain`, in which the item may already use itself up.
                    self.tell(&Cue::Buy { item, price }, Source::Nobody);
                }
            }
            Action::Sell(item) => {
                run.add_money(price);
                self.tell(&Cue::Sell { item, price }, Source::Nobody);
                self.run.items.retain(|other| other.uid != item);
                self.changed(Watch::Own);
            }
            Action::Reroll => {
                run.add_money(-price);
                run.rerolls = run.rerolls.saturating_add(1);
                self.changed(Watch::Steady);
                self.announce(Cue::Reroll { price });
                self.stock();
            }
            Action::Move(uid, slot) => {
                run.move_item(uid, slot);
                self.changed(Watch::Own);
            }
            Action::Resign => {
                run.ending = None;
                self.enter(Phase::Over(Outcome::Lost));
            }
            Action::Assist => run.assisted = true,
            Action::Reload => self.fit_to_catalog(),
            Action::Edit(ref edit) => self.edit(edit),
        }
    }

    fn edit(&mut self, edit: &Edit) {
        self.run.edited = true;
        match edit {
            Edit::Effect(effect) => self.apply_effect(effect, None),
            Edit::Give(id) => drop(self.gain(*id, Table::EMPTY, true)),
            Edit::Face(plan) => {
                self.run.rolls.clear();
                self.start_round(plan.clone());
            }
            Edit::Shop => self.open_shop(),
            Edit::Set(source, field, value) => {
                if let Some(state) = self.run.state_mut(*source).filter(|_| value.storable().is_ok()) {
                    state.set(Key::Str(field.clone()), value.clone());
                }
            }
            Edit::Hit(peg) => self.touch(BallRef(0), self.run.board.position(*peg), Touched::Peg(*peg)),
            Edit::Wall(side) => self.touch(BallRef(0), self.run.rules.launcher(), Touched::Wall(*side)),
            Edit::Wait(steps) => drop(self.pass(*steps, |_, steps, _| steps)),
            Edit::Practice(practice) => self.run.practice = *practice,
        }
        self.changed(Watch::Own);
    }
}
