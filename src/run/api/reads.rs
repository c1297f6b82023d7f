//! The `game` functions and methods that read or roll.

use super::receiver;
use crate::hook::*;
use crate::math::Vec2;
use crate::run::Dice;
use crate::run::call::Call;
use smol_str::SmolStr;

/// Each function says how changeable its answer is (see [`Watch`]). A method names its class, and
/// gets its object's index as `this`.
macro_rules! reads {
    (|$call:ident, $run:ident, $this:ident| $(
        $(#[doc = $doc:literal])* $watch:ident $([$class:ident])? fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty $body:block
    )*) => {
        #[allow(non_camel_case_types)]
        enum Place { $($name),* }

        pub(super) const FUNCTIONS: &[Function] = &[$(Function {
            name: stringify!($name),
            owner: reads!(@owner $($class)?),
            doc: concat!($($doc),*),
            params: &[$(crate::field!(stringify!($arg), $type)),*],
            returns: Some(<$result>::lua_type),
            body: Body::Read(Place::$name as usize),
        }),*];

        /// Runs the function at this place in the list.
        #[inline]
        #[allow(unused_variables, unused_mut)]
        pub(in crate::run) fn read(place: usize, call: &mut Call, args: &[Value]) -> Result<Value, String> {
            const BODIES: &[fn(&mut Call, &[Value]) -> Result<Value, String>] = &[$(|$call, args| {
                $(let ($this, args) = receiver(Class::$class, args)?;)?
                let (mut args, $run) = (args.iter(), $call.run);
                $(let $arg: $type = $call.scoped(|scope| argument(&mut args, stringify!($arg), scope))?;)*
                no_more_arguments(args)?;
                $call.watch(Watch::$watch);
                let result: $result = $body;
                Ok(result.value())
            }),*];
            BODIES[place](call, args)
        }
    };
    (@owner) => { None };
    (@owner $class:ident) => { Some(Class::$class) };
}

reads! {
    |call, run, this|

    /// The player's money.
    Live fn money() -> i64 { run.money }
    /// The points of the drop in flight, or else of the round's last.
    Live fn points() -> f64 { run.drop.points }
    /// The mult of the drop in flight, or else of the round's last.
    Live fn mult() -> f64 { run.drop.mult }
    /// The current round.
    Own fn round() -> RoundRef { RoundRef(0) }
    /// The drop in flight, or else the round's last.
    Own fn drop() -> DropRef { DropRef(0) }
    /// The rules in force, to read.
    Own fn rules() -> RulesRef { RulesRef(0) }
    /// What `game.set_flag` has set under this name, or nil.
    Steady fn flag(name: SmolStr) -> Value { run.flags.get(&name).cloned().unwrap_or_default() }

    /// True with probability `p` times `rules.odds`. Show it in card text as `{name%}`.
    Own fn chance(p: f64) -> bool {
        let odds = p * run.rules.odds;
        let lucky = match (call.draw()?, run.dice) {
            (_, Dice::Fixed(true)) => odds > 0.0,
            (_, Dice::Fixed(false)) | (None, _) => odds >= 1.0,
            (Some((stream, nth)), _) => stream.unit(nth) < odds,
        };
        if lucky {
            call.follow_on()?;
            call.reply.luck += 1;
        }
        lucky
    }
    /// A whole number from `low` to `high`, both included; with only `low`, from 1 to `low`.
    Own fn random(low: i64, high: Option<i64>) -> i64 {
        match high {
            Some(high) => call.between(low, high)?,
            None => call.between(1, low)?,
        }
    }
    /// A number from 0 up to but not including 1.
    Own fn fraction() -> f64 { call.draw()?.map_or(0.5, |(stream, nth)| stream.unit(nth)) }
    /// One entry of a list at random, or nil if it is empty.
    Own fn pick(list: Vec<Anything>) -> Anything {
        match list.len() as i64 {
            0 => Anything(Value::Nil),
            count => list[call.between(0, count - 1)? as usize].clone(),
        }
    }
    /// A copy of a list in random order.
    Own fn shuffle(list: Vec<Anything>) -> Vec<Anything> {
        let mut list = list;
        for last in (1..list.len()).rev() {
            list.swap(last, call.between(0, last as i64)? as usize);
        }
        list
    }

    /// The item whose hook this is. In a copied hook it is the copier. Nil for a peg or a bucket, and
    /// in `describe` for something that the player does not own.
    Own fn me() -> Unchecked<ItemRef> {
        Unchecked(if let Source::Item(item) = call.source { Some(item) } else { None })
    }
    /// In a peg's own hook, that peg.
    Own fn my_peg() -> Unchecked<PegRef> {
        Unchecked(if let Source::Peg(peg) = call.source { Some(peg) } else { None })
    }
    /// The player's trinkets, in the order in which they act.
    Steady fn trinkets() -> Vec<ItemRef> { run.trinkets().iter().map(|item| item.uid).collect() }
    /// The active items of one kind, such as `ball` for the bag or `perk`, in order.
    Steady fn items(kind: Kind) -> Vec<ItemRef> { run.items_of(kind).iter().map(|item| item.uid).collect() }
    /// The item with this `uid`, if it is still in the game.
    Steady fn item(uid: u32) -> Option<ItemRef> { uid.checked_sub(1).map(ItemRef).filter(|&uid| run.item(uid).is_some()) }
    /// The boss of this round, if it has one.
    Steady fn boss() -> Option<ItemRef> { run.items_of(Kind::Boss).first().map(|item| item.uid) }
    /// The ball of the bag that is in flight or next.
    Steady fn hand() -> Option<ItemRef> { run.hand.filter(|&uid| run.item(uid).is_some()) }
    /// What is still on sale in the shop.
    Live fn offers() -> Vec<DefRef> {
        run.offers.iter().filter(|offer| !offer.sold).filter_map(|offer| call.catalog.place(offer.id)).collect()
    }
    /// The price at which something was put on sale, before `price` hooks; nil if it is not on sale.
    Live fn offer_price(id: GoodsId) -> Option<i64> {
        run.offers.iter().find(|offer| offer.id == id.0 && !offer.sold).map(|offer| offer.price)
    }
    /// In `on_plan`: the rounds that have been offered so far.
    Live fn choices() -> Vec<RoundPlan> { run.choices.clone() }

    /// The definition with this id.
    Own fn def(id: AnyId) -> Unchecked<DefRef> { Unchecked(call.catalog.place(id.0)) }
    /// The definitions of one kind, from every mod, that may be offered or picked now: those that
    /// are not `hidden`, whose `min_ante` has come, and whose `needs` flag is set.
    Steady fn pool(kind: Kind) -> Vec<DefRef> {
        let is_set = |flag: &SmolStr| run.flags.get(flag).is_some_and(|value| *value != Value::Bool(false));
        let ready = |def: &&Def| !def.hidden && def.min_ante <= run.ante.max(1) && def.needs.as_ref().is_none_or(is_set);
        call.catalog.of_kind(kind).filter(ready).filter_map(|def| call.catalog.place(def.id)).collect()
    }

    /// The pegs that a search finds; with none, every standing peg that can score.
    Live fn pegs(search: Option<PegSearch>) -> Vec<PegRef> { find_pegs(call, &search.unwrap_or_default())? }
    /// How many pegs `game.pegs` would find. It is quicker than making the list.
    Live fn count_pegs(search: Option<PegSearch>) -> u32 { find_pegs(call, &search.unwrap_or_default())?.len() as u32 }
    /// The peg with this `id`, popped or not; nil if the board has none.
    Live fn peg(id: u32) -> Unchecked<PegRef> { Unchecked(id.checked_sub(1).filter(|&n| (n as usize) < run.board.pegs.len()).map(PegRef)) }
    /// The balls in flight.
    Live fn balls() -> Vec<BallRef> { run.board.world.balls().iter().map(|ball| BallRef(ball.id)).collect() }
    /// The buckets, from left to right.
    Steady fn buckets() -> Vec<BucketRef> { (0..run.board.buckets.len() as u32).map(BucketRef).collect() }

    /// Whether the peg is of this kind, or counts as it.
    Steady [Peg] fn is(kind: PegId) -> bool {
        run.board.pegs.get(this as usize).is_some_and(|peg| call.rules.counts(peg.kind, kind.0))
    }
    /// Whether its `tags` hold this word.
    Own [Def] fn has_tag(tag: SmolStr) -> bool {
        call.catalog.defs().get(this as usize).is_some_and(|def| def.tags.contains(&tag))
    }
}

fn find_pegs(call: &mut Call, search: &PegSearch) -> Result<Vec<PegRef>, String> {
    let board = &call.run.board;
    call.spend_on(board.pegs.len() / 4)?;
    let wanted = |&peg: &PegRef| {
        let (stands, found) = (board.stands(peg), board.peg(peg));
        let has_status = match search.status.unwrap_or(Status::Standing) {
            Status::Standing => stands,
            Status::Unlit => stands && !found.lit,
            Status::Lit => stands && found.lit,
            Status::Popped => !stands,
            Status::Any => true,
        };
        has_status
            && match search.kind {
                Some(kind) => call.rules.counts(found.kind, kind.0),
                None => call.catalog.get(found.kind).is_some_and(|kind| kind.scores != Scores::Never),
            }
    };
    let pegs = board.peg_refs().filter(wanted);
    let limit = search.limit.map_or(usize::MAX, |limit| limit as usize);
    let point = |x: Option<f64>, y: Option<f64>| match (x, y) {
        (Some(x), Some(y)) => Ok(Some(Vec2::new(x.clamp(-1e6, 1e6), y.clamp(-1e6, 1e6)))),
        (None, None) => Ok(None),
        _ => Err("a point needs both its x and its y"),
    };
    let to = point(search.to_x, search.to_y)?;
    let Some(from) = point(search.x, search.y)? else {
        if to.is_some() || search.within.is_some() {
            return Err("`within`, `to_x` and `to_y` need an `x` and a `y` to measure from".into());
        }
        return Ok(pegs.take(limit).collect());
    };
    let gap = |peg| match to {
        Some(to) => board.position(peg).distance_to_segment(from, to) - board.radius(peg),
        None => board.world.distance(board.peg(peg).body, from),
    };
    let mut near: Vec<_> = (pegs.map(|peg| (gap(peg), peg)))
        .filter(|(gap, _)| search.within.is_none_or(|within| *gap <= within))
        .collect();
    let nearer = |a: &(f64, PegRef), b: &(f64, PegRef)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
    if limit < near.len() {
        near.select_nth_unstable_by(limit, nearer);
        near.truncate(limit);
    }
    near.sort_unstable_by(nearer);
    Ok(near.into_iter().map(|(_, peg)| peg).collect())
}

/// Any value, objects included, passed straight through.
#[derive(Clone)]
struct Anything(Value);

impl Typed for Anything {
    fn lua_type() -> String {
        "any".into()
    }
    fn read(value: &Value, _: &Scope) -> Result<Self, String> {
        Ok(Self(value.clone()))
    }
    fn value(&self) -> Value {
        self.0.clone()
    }
}

/// A result that is nil only where a script has no reason to ask, so the editor demands no nil check.
struct Unchecked<T>(Option<T>);

impl<T: Typed> Typed for Unchecked<T> {
    fn lua_type() -> String {
        T::lua_type()
    }
    fn read(value: &Value, scope: &Scope) -> Result<Self, String> {
        Option::read(value, scope).map(Self)
    }
    fn value(&self) -> Value {
        self.0.value()
    }
}
