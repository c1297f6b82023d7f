//! The board: the simulated world, and what each of its bodies is to the game.

use super::Touched;
use crate::hook::*;
use crate::math::Vec2;
use crate::sim::{self, Body, Motion, Role, Shape, Target, World};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// Anything that a script placed on the board. Its shape and place are those of its body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Peg {
    pub kind: Id,
    /// Its index in the world.
    pub body: u32,
    /// Whether it has scored in this drop.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lit: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub armor: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub coat: Option<Color>,
    #[serde(default, skip_serializing_if = "Table::is_empty")]
    pub marks: Table,
    #[serde(default, skip_serializing_if = "Table::is_empty")]
    pub state: Table,
}

/// A stretch of the bottom edge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bucket {
    pub kind: Id,
    pub left: f64,
    pub right: f64,
    #[serde(default, skip_serializing_if = "Table::is_empty")]
    pub state: Table,
}

/// See the module.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub world: World,
    /// In the order of their bodies. Popped pegs stay in the list, and are absent from the world.
    pub pegs: Vec<Peg>,
    /// From left to right.
    pub buckets: Vec<Bucket>,
    /// The bodies that stand between buckets. Spare ones are absent.
    pub dividers: Vec<u32>,
    /// Portals that wait for their other end.
    open_portals: Vec<(SmolStr, u32)>,
}

impl Board {
    pub const WIDTH: f64 = 800.0;
    pub const HEIGHT: f64 = 900.0;
    /// Where the dividers begin.
    pub const BUCKET_TOP: f64 = 835.0;
    const DIVIDER_RADIUS: f64 = 5.0;
    const DIVIDER_BOUNCE: f64 = 0.6;

    pub fn new(world: World) -> Self {
        Self { world, pegs: vec![], buckets: vec![], dividers: vec![], open_portals: vec![] }
    }

    /// Every peg, popped or not.
    pub fn peg_refs(&self) -> impl Iterator<Item = PegRef> + use<> {
        (0..self.pegs.len() as u32).map(PegRef)
    }

    #[inline]
    pub fn peg(&self, peg: PegRef) -> &Peg {
        &self.pegs[peg.0 as usize]
    }

    pub(super) fn peg_mut(&mut self, peg: PegRef) -> &mut Peg {
        &mut self.pegs[peg.0 as usize]
    }

    pub fn body(&self, peg: PegRef) -> &Body {
        &self.world.bodies()[self.peg(peg).body as usize]
    }

    /// Whether the peg has not popped.
    #[inline]
    pub fn stands(&self, peg: PegRef) -> bool {
        self.world.is_present(self.peg(peg).body)
    }

    /// The middle of the peg now. For a curved brick that is on the brick, not at its circle's centre.
    pub fn position(&self, peg: PegRef) -> Vec2 {
        let pose = self.world.pose(self.peg(peg).body);
        match self.body(peg).shape {
            Shape::Arc { bend, .. } => pose.at - Vec2::from_down(-pose.angle) * bend,
            _ => pose.at,
        }
    }

    /// A round peg's radius, or half a brick's thickness.
    pub fn radius(&self, peg: PegRef) -> f64 {
        let (Shape::Circle { radius } | Shape::Capsule { radius, .. } | Shape::Arc { radius, .. }) =
            self.body(peg).shape;
        radius
    }

    /// The bucket under a point.
    pub fn bucket_at(&self, x: f64) -> Option<BucketRef> {
        let last = self.buckets.len().checked_sub(1)?;
        Some(BucketRef(self.buckets.partition_point(|bucket| bucket.right < x).min(last) as u32))
    }

    #[inline]
    pub(super) fn touched(&self, target: Target) -> Touched {
        match target {
            Target::Wall(sim::Wall::Left) => Touched::Wall(Side::Left),
            Target::Wall(sim::Wall::Right) => Touched::Wall(Side::Right),
            Target::Wall(sim::Wall::Top) => Touched::Wall(Side::Top),
            Target::Body(body) => (self.pegs.binary_search_by_key(&body, |peg| peg.body))
                .map_or(Touched::Divider, |place| Touched::Peg(PegRef(place as u32))),
        }
    }

    /// Adds a peg of `kind`, whatever the spec's own.
    pub fn add_peg(&mut self, spec: &PegSpec, kind: &Def) {
        let radius = spec.radius.unwrap_or(kind.radius);
        let shape = match (spec.bend, spec.length) {
            (Some(bend), _) => Shape::Arc { bend, sweep: spec.sweep.unwrap_or(90.0), radius },
            (None, Some(length)) => Shape::Capsule { length, radius },
            (None, None) => Shape::Circle { radius },
        };
        let body = self.world.add_body(Body {
            at: Vec2::new(spec.x, spec.y),
            angle: spec.angle.unwrap_or(0.0),
            shape,
            motion: self.motion(spec.motion.as_ref()),
            role: role(kind),
            bounce: kind.bounce,
            carries: kind.carries,
        });
        let (armor, marks) = (spec.armor.unwrap_or(kind.armor), spec.marks.clone().unwrap_or_default());
        self.pegs.push(Peg {
            kind: kind.id,
            body,
            lit: false,
            armor,
            coat: None,
            marks,
            state: Table::EMPTY,
        });
        let Some(name) = &spec.portal else { return };
        match self.open_portals.iter().position(|(other, _)| other == name) {
            None => self.open_portals.push((name.clone(), body)),
            Some(place) => {
                let other = self.open_portals.remove(place).1;
                self.change_body(body, |body| body.role = Role::Portal { to: other });
                self.change_body(other, |other| other.role = Role::Portal { to: body });
            }
        }
    }

    /// Gives a peg a kind, and that kind's physics. A portal stays one.
    pub(super) fn set_kind(&mut self, peg: PegRef, kind: &Def) {
        self.peg_mut(peg).kind = kind.id;
        self.change_body(self.peg(peg).body, |body| {
            (body.bounce, body.carries) = (kind.bounce, kind.carries);
            if !matches!(body.role, Role::Portal { .. }) {
                body.role = role(kind);
            }
        });
    }

    /// Shifts a peg so that its middle is at `to`.
    pub(super) fn move_peg(&mut self, peg: PegRef, to: Vec2) {
        let shift = to - self.position(peg);
        self.change_body(self.peg(peg).body, |body| {
            body.at += shift;
            if let Motion::Orbit { centre, .. } = &mut body.motion {
                *centre += shift;
            }
        });
    }

    /// Replaces a peg's motion, starting from where the peg is now.
    pub(super) fn set_motion(&mut self, peg: PegRef, spec: Option<&MotionSpec>) {
        let (index, motion) = (self.peg(peg).body, self.motion(spec));
        let pose = self.world.pose(index);
        self.change_body(index, |body| (body.at, body.angle, body.motion) = (pose.at, pose.angle, motion));
    }

    fn motion(&self, spec: Option<&MotionSpec>) -> Motion {
        let Some(spec) = spec else { return Motion::Still };
        let point = Vec2::new(spec.x.unwrap_or(0.0), spec.y.unwrap_or(0.0));
        let period = spec.period.unwrap_or(4.0);
        match spec.path {
            Path::Slide => Motion::Slide { by: point, period, phase: spec.phase.unwrap_or(0.0) },
            Path::Orbit => Motion::Orbit { centre: point, period },
            Path::Spin => Motion::Spin { period },
            Path::Drift => Motion::Drift { velocity: point, since: self.world.step() },
            Path::Steer => Motion::Steered {
                speed: spec.speed.unwrap_or(900.0),
                range: spec.x.unwrap_or(Self::WIDTH / 2.0),
            },
        }
    }

    fn change_body(&mut self, index: u32, change: impl FnOnce(&mut Body)) {
        let old = &self.world.bodies()[index as usize];
        let mut body = Body::clone(old);
        change(&mut body);
        if body != *old {
            self.world.set_body(index, body);
        }
    }

    /// Lays the buckets across the whole width. A mirrored row gets exactly mirrored edges.
    pub(super) fn set_buckets(&mut self, row: &[BucketSpec]) {
        let widths: Vec<_> = row.iter().map(|spec| spec.width.unwrap_or(1.0).clamp(0.01, 1e4)).collect();
        let half = self.world.width() / 2.0;
        let edge = |place: usize| {
            let (before, after): (f64, f64) =
                (widths[..place].iter().sum(), widths[place..].iter().rev().sum());
            (before - after) / (before + after) * half
        };
        let bucket = |(place, spec): (usize, &BucketSpec)| Bucket {
            kind: spec.kind.0,
            left: edge(place),
            right: edge(place + 1),
            state: Table::EMPTY,
        };
        self.buckets = row.iter().enumerate().map(bucket).collect();
        for &divider in &self.dividers {
            self.world.set_present(divider, false);
        }
        let reach = Self::HEIGHT - Self::BUCKET_TOP;
        for (place, bucket) in self.buckets.iter().skip(1).enumerate() {
            let body = Body {
                at: Vec2::new(bucket.left, self.world.height()),
                angle: 90.0,
                shape: Shape::Capsule { length: 2.0 * reach, radius: Self::DIVIDER_RADIUS },
                motion: Motion::Still,
                role: Role::Fixture,
                bounce: Self::DIVIDER_BOUNCE,
                carries: false,
            };
            match self.dividers.get(place) {
                Some(&divider) => {
                    self.world.set_body(divider, body);
                    self.world.set_present(divider, true);
                }
                None => self.dividers.push(self.world.add_body(body)),
            }
        }
    }

    /// Whether every index in the board names a body.
    pub(super) fn is_whole(&self) -> bool {
        let portals = self.open_portals.iter().map(|(_, body)| body);
        let mut indexes = self.pegs.iter().map(|peg| &peg.body).chain(&self.dividers).chain(portals);
        indexes.all(|&body| (body as usize) < self.world.bodies().len())
            && self.pegs.is_sorted_by(|a, b| a.body < b.body)
            && self.world.bodies().len() == self.pegs.len() + self.dividers.len()
    }
}

fn role(kind: &Def) -> Role {
    match (kind.solid, kind.scores) {
        (false, _) => Role::Sensor,
        (true, Scores::Never) => Role::Fixture,
        (true, _) => Role::Peg,
    }
}
