//! The fields of the objects that scripts hold.

use crate::hook::*;
use crate::run::call::Call;
use crate::run::{Item, Run};
use crate::sim::{self, DT};
use smol_str::SmolStr;

/// Each class names its subject, found from the object's index, and each field says how changeable
/// it is (see [`Watch`]).
macro_rules! objects {
    (|$call:ident, $run:ident, $index:ident| $($class:ident($subject:pat = $find:expr) {
        $($(#[doc = $doc:literal])* $watch:ident $name:ident: $type:ty = $value:expr;)*
    })*) => {
        /// The fields of a class. `self` and `event` have those of their definition and hook.
        pub fn fields(class: Class) -> &'static [Field] {
            match class {
                $(Class::$class => const { &[$(crate::field!(stringify!($name), $type $(, $doc)*)),*] },)*
                Class::Rules => Rule::FIELDS,
                Class::This | Class::Event => &[],
            }
        }

        /// A field of an object that the run holds.
        #[inline]
        pub(in crate::run) fn field($call: &mut Call, object: Object, name: &str) -> Option<Value> {
            let ($run, $index) = ($call.run, object.index);
            match object.class {
                $(Class::$class => {
                    let $subject = $find;
                    match name {
                        $(stringify!($name) => {
                            $call.watch(Watch::$watch);
                            let value: $type = $value;
                            Some(value.value())
                        })*
                        _ => None,
                    }
                })*
                Class::Rules | Class::This | Class::Event => None,
            }
        }
    };
}

objects! {
    |call, run, index|

    Peg((this, peg) = (PegRef(index), run.board.peg(PegRef(index)))) {
        /// Its kind. To honour "counts as", ask `peg:is(kind)` instead.
        Steady kind: PegId = PegId(peg.kind);
        /// Its number on this board, from 1. Keep this in `state`; `game.peg(id)` finds it again.
        Own id: u32 = index + 1;
        /// Pixels from the centre line.
        Steady x: f64 = position(call, this).x;
        /// Pixels from the top.
        Steady y: f64 = position(call, this).y;
        /// Its radius, or half a brick's thickness.
        Own radius: f64 = run.board.radius(this);
        /// Whether it is a brick, straight or curved.
        Own brick: bool = !matches!(run.board.body(this).shape, sim::Shape::Circle { .. });
        /// Whether it moves.
        Steady moving: bool = run.board.body(this).motion != sim::Motion::Still;
        /// Whether it has scored in this drop.
        Live lit: bool = peg.lit;
        /// Whether it has left the board.
        Live popped: bool = !run.board.stands(this);
        /// Hits that it will absorb before it scores.
        Live armor: u32 = peg.armor;
        /// What `game.mark_peg` has set.
        Live marks: Table = peg.marks.clone();
        /// A copy of its kind's params and its own state.
        Live values: Table = values(call.catalog, peg.kind, &peg.state);
    }

    Ball(ball = run.ball(BallRef(index))?) {
        /// Pixels from the centre line.
        Live x: f64 = ball.at.x;
        /// Pixels from the top.
        Live y: f64 = ball.at.y;
        /// Speed to the right, px/s.
        Live vx: f64 = ball.velocity.x;
        /// Speed downward, px/s.
        Live vy: f64 = ball.velocity.y;
        /// Its whole speed, px/s.
        Live speed: f64 = ball.velocity.length();
        /// Its number in this drop. The launched ball is 1.
        Own id: u32 = index + 1;
        /// The kind of the ball in hand.
        Steady kind: Option<BallId> = run.hand.and_then(|uid| run.item(uid)).map(|ball| BallId(ball.id));
        /// Its factor on `rules.ball_radius`.
        Live size: f64 = ball.size;
        /// Its factor on `rules.gravity`.
        Live weight: f64 = ball.weight;
        /// Its factor on each of its bounces.
        Live bounce: f64 = ball.bounce;
        /// Whether it has left the board.
        Live gone: bool = run.drop.gone.iter().any(|gone| gone.id == index);
    }

    Bucket(bucket = &run.board.buckets[index as usize]) {
        /// Its kind.
        Steady kind: BucketId = BucketId(bucket.kind);
        /// Its place from the left, from 1.
        Own id: u32 = index + 1;
        /// Its middle, in pixels from the centre line.
        Steady x: f64 = (bucket.left + bucket.right) / 2.0;
        /// In pixels.
        Steady width: f64 = bucket.right - bucket.left;
        /// A copy of its kind's params and its own state.
        Live values: Table = values(call.catalog, bucket.kind, &bucket.state);
    }

    Item(item = run.item(ItemRef(index))?) {
        /// The id of its definition.
        Own id: AnyId = AnyId(item.id);
        /// A number that no other item of the run has. Keep this in `state`; `game.item(uid)` finds it again.
        Own uid: u32 = index + 1;
        /// Its definer, such as `trinket`.
        Own kind: Kind = item.kind;
        /// Its definition.
        Own def: DefRef = call.catalog.place(item.id)?;
        /// Its place among its kind, from 1.
        Steady slot: u32 = run.slot(item.uid)? as u32 + 1;
        /// The item of its kind before it.
        Steady left: Option<ItemRef> = neighbour(run, item, -1);
        /// The item of its kind after it.
        Steady right: Option<ItemRef> = neighbour(run, item, 1);
        /// What `game.add_value` has added to its selling price.
        Steady value: i64 = item.value;
        /// For a ball: whether it has been launched since the bag was last full.
        Steady spent: bool = item.spent;
        /// Whether a `rules` hook has switched it off.
        Steady disabled: bool = call.rules.disabled.contains(&item.uid);
        /// A copy of its params and state. `game.set_state` changes the original.
        Live values: Table = values(call.catalog, item.id, &item.state);
    }

    Def(def = &call.catalog.defs()[index as usize]) {
        /// Bare for the base game, otherwise `mod:id`.
        Own id: AnyId = AnyId(def.id);
        /// Its definer, such as `trinket`.
        Own kind: Kind = def.kind;
        /// The name on its card.
        Own name: SmolStr = def.name.clone();
        /// How seldom it is offered.
        Own rarity: Rarity = def.rarity;
        /// Its price, if it states one.
        Own cost: Option<i64> = def.cost;
        /// Its colour, if it states one.
        Own color: Option<Color> = def.color;
        /// Whether it is a boss that is kept for the last ante.
        Own finale: bool = def.finale;
        /// A copy of its params.
        Own params: Table = def.params.clone();
        /// A copy of the state that it starts with.
        Own state: Table = def.state.clone();
        /// How many of it the player holds.
        Steady owned: u32 = run.items.iter().filter(|item| item.id == def.id).count() as u32;
    }

    Round(round = &run.round) {
        /// From 1.
        Steady ante: u32 = run.ante;
        /// The round within the ante, from 1.
        Steady number: u32 = run.round_number;
        /// The sum of its scored drops.
        Steady score: f64 = round.score;
        /// The score that wins it, or 0 if there is none.
        Steady target: f64 = run.target().unwrap_or(0.0);
        /// Launches left.
        Steady drops_left: i64 = run.drops_left();
        /// Launches made, the one in flight included.
        Steady drops_used: u32 = round.used;
        /// The money that it promised.
        Steady reward: i64 = round.plan.reward.unwrap_or(0);
        /// Its board.
        Steady board: Option<BoardId> = round.plan.board;
        /// Its boss, if it has one.
        Steady boss: Option<BossId> = round.plan.boss;
        /// The boss that ends this ante.
        Steady coming_boss: Option<BossId> = run.boss.map(BossId);
    }

    Drop(drop = &run.drop) {
        /// Pegs scored, retriggers included.
        Live hits: u32 = drop.hits;
        /// Touches of the side walls and the ceiling.
        Live wall_hits: u32 = drop.wall_hits;
        /// Time in flight.
        Live seconds: f64 = f64::from(drop.steps) * DT;
        /// The launch angle, in degrees from straight down, positive to the right.
        Steady angle: f64 = drop.aim.degrees();
        /// Balls that it has had, the launched one included.
        Live balls: u32 = drop.balls;
        /// The first peg that the launched ball touched: the one that the guide pointed at.
        Live first_peg: Option<PegRef> = drop.first_contact.map(|(_, peg)| peg);
    }
}

fn position(call: &mut Call, peg: PegRef) -> crate::math::Vec2 {
    if call.run.board.body(peg).motion != sim::Motion::Still {
        call.watch(Watch::Live);
    }
    call.run.board.position(peg)
}

fn values(catalog: &Catalog, id: Id, state: &Table) -> Table {
    catalog.get(id).map_or(Table::EMPTY, |def| def.params.merged(&def.state).merged(state))
}

fn neighbour(run: &Run, item: &Item, step: isize) -> Option<ItemRef> {
    run.items_of(item.kind).get(run.slot(item.uid)?.checked_add_signed(step)?).map(|other| other.uid)
}
