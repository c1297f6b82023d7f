//! A run that is set up to order and driven by hand: the ground of `mod test` and `mod check`.
//! Everything goes through the run's own actions, so scripts behave as they do in play.

use crate::hook::*;
use crate::math::{Aim, Vec2};
use crate::run::{Action, Board, Dice, Edit, Event, Offer, Phase, Run, Setup};
use std::cell::Cell;
use std::sync::Arc;

/// What an item with no `cost` sells for when a test puts it on sale.
const STAND_IN_PRICE: i64 = 10;

/// How a harness begins.
#[derive(Clone, Default)]
pub struct Scene {
    /// Its `board` is every round's; without that or a `mode`, a round has only `pegs`.
    pub setup: Setup,
    pub pegs: Vec<PegSpec>,
    pub money: Option<i64>,
    /// With one, the round ends as in play.
    pub target: Option<f64>,
    pub ante: Option<u32>,
    pub round: Option<u32>,
    pub dice: Dice,
}

/// The scripts, with the scene's pegs laid after the mode has dressed the board, and with no pocket
/// money from a kit that the scene did not ask for.
pub struct Rig<'a> {
    scripts: &'a dyn Scripts,
    scene: Scene,
    laid: Cell<bool>,
    /// While set, the next call that may roll has a chance come true.
    pub owes_luck: Cell<bool>,
}

impl Rig<'_> {
    fn pegs_to_lay(&self) -> Vec<Effect> {
        let pegs = if self.laid.replace(true) { &[] } else { &self.scene.pegs[..] };
        pegs.iter().map(|peg| Effect::AddPeg { peg: Box::new(peg.clone()) }).collect()
    }
}

impl Scripts for Rig<'_> {
    fn catalog(&self) -> &Arc<Catalog> {
        self.scripts.catalog()
    }

    fn call(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<(), Box<Fault>> {
        self.scripts.call(def, hook, context)?;
        let Reply { effects, luck, .. } = context.reply();
        *luck += u32::from(!hook.is_question() && self.owes_luck.take());
        match (def.kind, hook) {
            (Kind::Mode, Hook::RoundStart) => effects.extend(self.pegs_to_lay()),
            (Kind::Kit, Hook::RunStart) if self.scene.setup.kit.is_none() => {
                effects.retain(|effect| !matches!(effect, Effect::AddMoney { .. }));
            }
            _ => {}
        }
        Ok(())
    }
}

/// See the module. An error is the reason why the run refused.
pub struct Harness<'a> {
    pub run: Run,
    pub rig: Rig<'a>,
    pub log: Vec<Event>,
    /// Where in the log the latest drop, or the latest move between drops, began.
    pub span: usize,
}

impl<'a> Harness<'a> {
    /// Starts a run and its first round.
    pub fn new(scripts: &'a dyn Scripts, mut scene: Scene) -> Result<Self, String> {
        scene.setup.practice = scene.setup.kit.is_none();
        let (rig, mut log) =
            (Rig { scripts, scene, laid: Cell::new(true), owes_luck: Cell::new(false) }, vec![]);
        let mut run = Run::new(&rig.scene.setup, &rig, Some(&mut log))?;
        let Scene { money, ante, round, dice, target, .. } = rig.scene;
        (run.money, run.dice) = (money.unwrap_or(run.money), dice);
        let mut harness = Self { run, rig, log, span: 0 };
        if harness.run.phase != Phase::Choose {
            harness.edit(Edit::Practice(false))?;
            harness.rig.laid.set(false);
            return harness.lay_pegs().map(|()| harness);
        }
        if ante.or(round).is_some() {
            (harness.run.ante, harness.run.round_number) =
                (ante.unwrap_or(1).max(1), round.unwrap_or(1).max(1));
            harness.run.choices.clear();
            harness.act(Action::Reload)?;
        }
        harness.begin_round(harness.rig.scene.setup.boss, target)?;
        Ok(harness)
    }

    fn begin_round(&mut self, boss: Option<Id>, target: Option<f64>) -> Result<(), String> {
        let planned = self.run.choices.first().cloned().unwrap_or_default();
        let Setup { board, mode, .. } = self.rig.scene.setup;
        let (board, boss) = (board.map(BoardId).or(mode.and(planned.board)), boss.map(BossId));
        self.run.practice = target.is_none();
        self.rig.laid.set(false);
        self.edit(Edit::Face(RoundPlan { board, boss, target: target.or(planned.target), ..planned }))?;
        self.lay_pegs()
    }

    /// For a mode that has no `on_round_start`.
    fn lay_pegs(&mut self) -> Result<(), String> {
        self.rig.pegs_to_lay().into_iter().try_for_each(|effect| self.effect(effect))
    }

    pub fn act(&mut self, action: Action) -> Result<(), String> {
        let outcome = self.run.apply(&action, &self.rig, Some(&mut self.log));
        outcome.map_err(|reason| format!("the game refused, in the phase `{}`: {reason}", self.phase()))
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), String> {
        self.act(Action::Edit(edit))
    }

    pub fn effect(&mut self, effect: Effect) -> Result<(), String> {
        self.edit(Edit::Effect(effect))
    }

    /// An action that begins a new span.
    pub fn open(&mut self, action: Action) -> Result<(), String> {
        self.span = self.log.len();
        self.act(action)
    }

    pub fn phase(&self) -> &'static str {
        match self.run.phase {
            Phase::Choose => "choose",
            Phase::Aim => "aim",
            Phase::Flight => "flight",
            Phase::Payout => "payout",
            Phase::Shop => "shop",
            Phase::Over(outcome) => outcome.name(),
        }
    }

    pub fn launch(&mut self, degrees: f64) -> Result<(), String> {
        self.open(Action::Launch(Aim::from_degrees(degrees)))
    }

    /// Launches straight down, unless a ball is in flight.
    pub fn ensure_flight(&mut self) -> Result<(), String> {
        if self.run.phase == Phase::Flight { Ok(()) } else { self.launch(0.0) }
    }

    fn first_ball(&self) -> Option<BallRef> {
        self.run.board.world.balls().iter().map(|ball| BallRef(ball.id)).min()
    }

    /// Moves the launched ball, if it is still in flight.
    fn put_ball(&mut self, x: Option<f64>, y: Option<f64>) -> Result<(), String> {
        let change = Box::new(BallSpec { x, y, ..BallSpec::default() });
        match self.first_ball() {
            Some(ball @ BallRef(0)) => self.effect(Effect::ChangeBall { ball, change }),
            _ => Ok(()),
        }
    }

    pub fn place(&mut self, peg: PegSpec) -> Result<PegRef, String> {
        let next = self.run.board.pegs.len();
        self.effect(Effect::AddPeg { peg: Box::new(peg) })?;
        let placed = self.run.board.pegs.len() > next;
        placed.then_some(PegRef(next as u32)).ok_or_else(|| "the board has no room for another peg".into())
    }

    /// A peg in the middle of the board.
    pub fn middle_peg(kind: Option<PegId>) -> PegSpec {
        PegSpec { y: Board::HEIGHT / 2.0, kind, ..PegSpec::default() }
    }

    pub fn hit(&mut self, peg: PegRef) -> Result<(), String> {
        self.ensure_flight()?;
        if peg.0 as usize >= self.run.board.pegs.len() {
            return Err("that peg is not on this board".into());
        }
        let Vec2 { x, y } = self.run.board.position(peg);
        self.put_ball(Some(x), Some(y - self.run.board.radius(peg) - self.run.rules.ball_radius))?;
        self.edit(Edit::Hit(peg))
    }

    pub fn hit_new(&mut self, peg: PegSpec) -> Result<PegRef, String> {
        self.ensure_flight()?;
        let peg = self.place(peg)?;
        self.hit(peg).map(|()| peg)
    }

    pub fn wall(&mut self, side: Side) -> Result<(), String> {
        self.ensure_flight()?;
        let radius = self.run.rules.ball_radius;
        match side {
            Side::Left => self.put_ball(Some(radius - Board::WIDTH / 2.0), None),
            Side::Right => self.put_ball(Some(Board::WIDTH / 2.0 - radius), None),
            Side::Top => self.put_ball(None, Some(radius)),
        }?;
        self.edit(Edit::Wall(side))
    }

    /// A bucket of this kind. The first becomes one if there is none.
    pub fn bucket_of(&mut self, kind: BucketId) -> Result<BucketRef, String> {
        if let Some(place) = self.run.board.buckets.iter().position(|bucket| bucket.kind == kind.0) {
            return Ok(BucketRef(place as u32));
        }
        self.effect(Effect::ConvertBucket { bucket: BucketRef(0), kind }).map(|()| BucketRef(0))
    }

    /// Sinks the oldest ball in flight.
    pub fn sink(&mut self, bucket: BucketRef) -> Result<(), String> {
        self.ensure_flight()?;
        let found = self.run.board.buckets.get(bucket.0 as usize).ok_or("the board has no such bucket")?;
        self.put_ball(Some((found.left + found.right) / 2.0), Some(Board::HEIGHT))?;
        self.first_ball().map_or(Ok(()), |ball| self.effect(Effect::SinkBall { ball, bucket: Some(bucket) }))
    }

    /// Ends the drop in flight, if there is one, with no bucket.
    pub fn finish(&mut self) -> Result<(), String> {
        while let Some(ball) = self.first_ball().filter(|_| self.run.phase == Phase::Flight) {
            self.effect(Effect::RemoveBall { ball })?;
        }
        Ok(())
    }

    pub fn fly(&mut self, steps: u32) {
        self.run.advance(steps, &self.rig, Some(&mut self.log));
    }

    pub fn win(&mut self) -> Result<(), String> {
        self.decide(|_| Effect::WinRound {})
    }

    pub fn lose(&mut self) -> Result<(), String> {
        if self.run.is_won() {
            return Err("the round has met its target; start with a higher `target`".into());
        }
        self.decide(|run| Effect::AddDrops {
            n: i64::from(run.round.used).saturating_sub(run.rules.drops).saturating_sub(run.round.extra),
        })
    }

    /// Lets the round be judged after this effect.
    fn decide(&mut self, effect: impl Fn(&Run) -> Effect) -> Result<(), String> {
        self.finish()?;
        if !self.run.in_round() {
            return Err(format!("no round is being played; the phase is `{}`", self.phase()));
        }
        self.run.practice = false;
        self.open(Action::Edit(Edit::Effect(effect(&self.run))))
    }

    /// Opens the shop, with no payout, unless it is open.
    pub fn ensure_shop(&mut self) -> Result<(), String> {
        self.finish()?;
        if self.run.phase == Phase::Shop { Ok(()) } else { self.open(Action::Edit(Edit::Shop)) }
    }

    /// The place in the shop of something, which is put on sale if it is not.
    pub fn offer(&mut self, id: Id) -> Result<usize, String> {
        self.ensure_shop()?;
        let offers = &mut self.run.offers;
        Ok(offers.iter().position(|offer| offer.id == id && !offer.sold).unwrap_or_else(|| {
            let price = self.rig.catalog().get(id).and_then(|def| def.cost).unwrap_or(STAND_IN_PRICE);
            offers.push(Offer { id, price, sold: false });
            offers.len() - 1
        }))
    }

    /// Wins the round and passes the shop, as far as need be.
    pub fn reach_choice(&mut self) -> Result<(), String> {
        self.finish()?;
        if self.run.in_round() {
            self.win()?;
        }
        while self.run.phase != Phase::Choose && !self.run.in_round() {
            self.act(Action::Continue)?;
        }
        Ok(())
    }

    pub fn next_round(&mut self) -> Result<(), String> {
        let start = self.log.len();
        self.reach_choice()?;
        self.span = start;
        self.begin_round(None, None)
    }
}

/// `count` pegs in rows of ten, 60 px apart.
pub fn rows(count: u32, kind: impl Fn(u32) -> Option<PegId>) -> Vec<PegSpec> {
    let peg = |n: u32| PegSpec {
        x: f64::from(n % 10) * 60.0 - 270.0,
        y: f64::from(n / 10) * 60.0 + 300.0,
        kind: kind(n),
        ..PegSpec::default()
    };
    (0..count).map(peg).collect()
}
