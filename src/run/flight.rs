//! A drop, from the launch to its score, and the one stepping function.

use super::turn::{FollowOn, Turn};
use super::{Event, Log, Phase, Run, Touched};
use crate::hook::*;
use crate::math::{Aim, Vec2, saturate};
use crate::sim::{self, Happening, STEPS_PER_SECOND, Target};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// The figures of one drop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    pub aim: Aim,
    pub points: f64,
    pub mult: f64,
    /// Pegs scored, retriggers included.
    pub hits: u32,
    pub wall_hits: u32,
    pub steps: u32,
    /// Balls that it has had. The launched one has the id 0.
    pub balls: u32,
    /// The launched ball's centre when it first touched a peg that can score, and that peg.
    pub first_contact: Option<(Vec2, PegRef)>,
    /// The same for its latest such touch.
    pub last_contact: Option<(Vec2, PegRef)>,
    /// How many such touches it has made.
    pub contacts: u32,
    /// Balls that have left, as they were then.
    pub gone: Vec<sim::Ball>,
    /// Whether its last ball has left for good.
    pub ended: bool,
}

impl Default for Flight {
    fn default() -> Self {
        Self {
            aim: Aim::default(),
            points: 0.0,
            mult: 1.0,
            hits: 0,
            wall_hits: 0,
            steps: 0,
            balls: 0,
            first_contact: None,
            last_contact: None,
            contacts: 0,
            gone: vec![],
            ended: false,
        }
    }
}

impl Flight {
    /// Points × mult, rounded down.
    pub fn score(&self) -> f64 {
        saturate(self.points * self.mult).floor() + 0.0
    }
}

/// A call of `on_timer` that is still to come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub source: Source,
    pub name: Option<SmolStr>,
    /// Steps of flight until it is due.
    pub steps: u32,
    /// Whether it outlives the drop.
    pub lasting: bool,
}

impl Run {
    /// Runs up to `steps` steps of 1/240 s, and gives the number taken. It stops early when a drop
    /// ends, and takes none while the run only waits for the player.
    pub fn advance(&mut self, steps: u32, scripts: &dyn Scripts, log: Log) -> u32 {
        if self.phase == Phase::Aim && self.board.world.is_moving() {
            let taken = self.board.world.advance(steps, &mut vec![]);
            self.step += u64::from(taken);
            return taken;
        }
        Turn::new(self, scripts, log).pass(steps, sim::World::advance)
    }

    /// Steps until the drop in flight, if there is one, has ended.
    pub fn finish_drop(&mut self, scripts: &dyn Scripts, log: Log) {
        if self.phase == Phase::Flight {
            self.advance(u32::MAX, scripts, log);
        }
    }

    /// A ball of this drop, in flight or as it left.
    pub fn ball(&self, ball: BallRef) -> Option<&sim::Ball> {
        self.board.world.balls().iter().chain(&self.drop.gone).find(|other| other.id == ball.0)
    }

    /// The aim that a launch would really take.
    pub fn allowed_aim(&self, aim: Aim) -> Aim {
        let limit = self.rules.max_angle.abs();
        aim.clamp(Aim::from_degrees(-limit), Aim::from_degrees(limit))
    }

    fn steps_to_limit(&self) -> u32 {
        ((self.rules.time_limit * f64::from(STEPS_PER_SECOND)) as u32).saturating_sub(self.drop.steps)
    }
}

impl Turn<'_> {
    pub fn launch(&mut self, aim: Aim) {
        let run = &mut *self.run;
        let aim = run.allowed_aim(aim);
        run.drop = Flight { aim, balls: 1, ..Flight::default() };
        run.round.used = run.round.used.saturating_add(1);
        if let Some(ball) = run.hand.and_then(|uid| run.item_mut(uid)) {
            ball.spent = true;
        }
        run.board.world.add_ball(sim::Ball::new(
            0,
            run.rules.launcher(),
            aim.direction() * run.rules.launch_speed,
        ));
        self.enter(Phase::Flight);
        self.announce(Cue::Launch { ball: BallRef(0), angle: aim.degrees() });
        if let Some((position, velocity)) = self.run.ball(BallRef(0)).map(|ball| (ball.at, ball.velocity)) {
            self.log(|step| Event::Launch { step, position, velocity });
        }
    }

    /// Lets up to `steps` steps of the flight pass, and gives how many did. `travel` moves the world.
    #[inline]
    pub fn pass(
        &mut self,
        steps: u32,
        travel: impl Fn(&mut sim::World, u32, &mut Vec<Happening>) -> u32,
    ) -> u32 {
        let mut happenings = Vec::new();
        let mut left = steps;
        while left > 0 && self.run.phase == Phase::Flight {
            let run = &mut *self.run;
            let due = run.timers.iter().map(|timer| timer.steps).fold(run.steps_to_limit(), u32::min).max(1);
            let taken = travel(&mut run.board.world, left.min(due), &mut happenings);
            left -= taken;
            run.step += u64::from(taken);
            run.drop.steps += taken;
            for timer in &mut run.timers {
                timer.steps = timer.steps.saturating_sub(taken);
            }
            if taken == due || !happenings.is_empty() {
                self.react(&happenings);
                happenings.clear();
            }
        }
        steps - left
    }

    /// Deals with a step in which something happened or fell due.
    fn react(&mut self, happenings: &[Happening]) {
        self.changed(Watch::Live);
        // A ball that has left may still be named by its contacts in the same step.
        for happening in happenings {
            if let Happening::Exit { ball, at, velocity } = *happening {
                self.run.drop.gone.push(sim::Ball::new(ball, at, velocity));
            }
        }
        for happening in happenings {
            match *happening {
                Happening::Contact { ball, target, at: position, velocity, normal, bounced } => {
                    let (ball, touched) = (BallRef(ball), self.run.board.touched(target));
                    self.log(|step| match bounced {
                        true => Event::Contact { step, ball, position, velocity, normal, touched },
                        false => Event::Pass { step, ball, position, touched },
                    });
                    self.touch(ball, position, touched);
                }
                Happening::Exit { ball, at, .. } => {
                    self.left(BallRef(ball), at, self.run.board.bucket_at(at.x))
                }
                Happening::Released { body } => {
                    if let Touched::Peg(peg) = self.run.board.touched(Target::Body(body)) {
                        self.popped(peg);
                    }
                }
            }
            self.settle();
        }
        while let Some(place) = self.run.timers.iter().position(|timer| timer.steps == 0) {
            let timer = self.run.timers.remove(place);
            self.lasting = timer.lasting;
            self.tell(&Cue::Timer { name: timer.name }, timer.source);
            self.lasting = false;
            self.settle();
        }
        if self.run.steps_to_limit() == 0 {
            while let Some(id) = self.run.board.world.balls().first().map(|ball| ball.id) {
                self.apply_effect(&Effect::RemoveBall { ball: BallRef(id) }, None);
            }
        }
        if self.run.board.world.balls().is_empty() {
            self.conclude();
        }
    }

    /// A ball touched something, with its centre `at` this point.
    pub fn touch(&mut self, ball: BallRef, at: Vec2, touched: Touched) {
        let drop = &mut self.run.drop;
        match touched {
            Touched::Divider => {}
            Touched::Wall(side) => {
                drop.wall_hits += 1;
                self.tell(&Cue::WallHit { ball, side }, Source::Nobody);
            }
            Touched::Peg(peg) => {
                if ball.0 == 0 && scores(self.catalog, self.run.board.peg(peg).kind) != Scores::Never {
                    drop.last_contact = Some((at, peg));
                    drop.first_contact = drop.first_contact.or(drop.last_contact);
                    drop.contacts += 1;
                }
                self.hit(ball, peg, Cause::Ball);
            }
        }
    }

    /// Scores a peg, if it can score now.
    pub fn hit(&mut self, ball: BallRef, peg: PegRef, cause: Cause) {
        let stands = self.run.board.stands(peg);
        if self.run.phase != Phase::Flight || (!stands && cause != Cause::Retrigger) {
            return;
        }
        let struck = self.run.board.peg_mut(peg);
        let scored = match (scores(self.catalog, struck.kind), cause) {
            (Scores::Never, _) => false,
            (_, Cause::Retrigger) => true,
            (Scores::Once, _) | (_, Cause::Effect) if struck.lit => false,
            _ if struck.armor > 0 => {
                struck.armor -= 1;
                false
            }
            _ => {
                struck.lit = true;
                true
            }
        };
        if scored {
            self.run.drop.hits = self.run.drop.hits.saturating_add(1);
            let hits = self.run.drop.hits;
            self.log(|step| Event::Hit { step, peg, hits, cause });
            self.tell(&Cue::PegHit { hits, ball, peg, cause }, Source::Peg(peg));
        } else if cause == Cause::Ball {
            self.tell(&Cue::Touch { ball, peg }, Source::Peg(peg));
        }
    }

    pub fn pop(&mut self, peg: PegRef) {
        if self.run.board.stands(peg) {
            self.run.board.world.set_present(self.run.board.peg(peg).body, false);
            self.popped(peg);
        }
    }

    fn popped(&mut self, peg: PegRef) {
        self.run.board.peg_mut(peg).lit = false;
        self.peg_changed(peg);
        self.log(|step| Event::Pop { step, peg });
        if Kind::ALL.iter().any(|&kind| self.catalog.any_has(kind, Hook::Pop)) {
            self.queue.push_back(FollowOn::Cue(Cue::Pop { peg }, Source::Peg(peg)));
        }
    }

    /// Retires a ball that a script took out of the world.
    pub fn exit(&mut self, ball: sim::Ball, bucket: Option<BucketRef>) {
        self.left(BallRef(ball.id), ball.at, bucket);
        self.run.drop.gone.push(ball);
    }

    fn left(&mut self, ball: BallRef, position: Vec2, bucket: Option<BucketRef>) {
        self.log(|step| Event::Exit { step, ball, position, bucket });
        self.queue
            .extend(bucket.map(|bucket| FollowOn::Cue(Cue::Bucket { ball, bucket }, Source::Bucket(bucket))));
    }

    pub fn end_drop(&mut self) {
        self.run.drop.ended = true;
        self.announce(Cue::DropEnd { hits: self.run.drop.hits });

        let run = &mut *self.run;
        let (score, Flight { points, mult, hits, .. }) = (run.drop.score(), &run.drop);
        let (points, mult, hits) = (*points, *mult, *hits);
        run.round.score = saturate(run.round.score + score);
        run.stats.drops = run.stats.drops.saturating_add(1);
        run.stats.hits = run.stats.hits.saturating_add(hits);
        run.stats.best_drop = run.stats.best_drop.max(score);
        run.stats.total_score = saturate(run.stats.total_score + score);
        run.timers.retain(|timer| timer.lasting);
        self.log(|step| Event::Scored { step, points, mult, score, hits });
        self.enter(Phase::Aim);

        for peg in self.run.board.peg_refs() {
            let struck = self.run.board.peg_mut(peg);
            if std::mem::take(&mut struck.lit) && self.catalog.get(struck.kind).is_some_and(|kind| kind.pops)
            {
                self.pop(peg);
            }
        }
        self.announce(Cue::DropScored { score, hits });
    }
}

#[inline]
fn scores(catalog: &Catalog, kind: Id) -> Scores {
    catalog.get(kind).map_or(Scores::Never, |def| def.scores)
}
