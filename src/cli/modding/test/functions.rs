//! The functions of `t`, each declared once with its doc, its types and its body.

use super::bench::Bench;
use super::compare::{same, show};
use super::types::*;
use crate::cli::modding::harness::Harness;
use crate::forecast;
use crate::hook::*;
use crate::math::Aim;
use crate::run::{Action, Dice, Edit, Phase, Purchase};
use crate::sim::STEPS_PER_SECOND;
use smol_str::SmolStr;

macro_rules! functions {
    (|$t:ident| $($(#[doc = $doc:literal])* $name:literal($($arg:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {
        /// Every function of `t`.
        pub static FUNCTIONS: &[Function] = &[$(Function {
            name: $name,
            owner: None,
            doc: concat!($($doc),*),
            params: &[$(crate::field!(stringify!($arg), $type)),*],
            returns: functions!(@type $($result)?),
            body: Body::Read(0),
        }),*];

        /// Runs the function at this place in the list.
        #[allow(unused_variables, unused_mut)]
        pub fn call(place: usize, bench: &mut Bench, args: &[Value]) -> Result<Value, String> {
            const BODIES: &[fn(&mut Bench, &[Value]) -> Result<Value, String>] = &[$(|$t, args| {
                let mut args = args.iter();
                $(let $arg: $type = $t.scoped(|scope| argument(&mut args, stringify!($arg), scope))?;)*
                no_more_arguments(args)?;
                Ok(functions!(@value $body $($result)?))
            }),*];
            BODIES[place](bench, args)
        }
    };
    (@type) => { None };
    (@type $result:ty) => { Some(<$result>::lua_type) };
    (@value $body:block) => {{ $body; Value::Nil }};
    (@value $body:block $result:ty) => { <$result>::value(&$body) };
}

functions! {
    |t|

    /// Starts a fresh run, in its first round. Gives the `self` of the thing under test: the first of
    /// `give`, `boss`, `ball`, `kit`, `difficulty`, `board` and `mode`.
    "start"(start: Option<Start>) -> This { t.start(start.unwrap_or_default())? }
    /// Gives the player something, whatever the slots.
    "give"(id: GoodsId) -> This { t.gained(id.0, |harness| harness.edit(Edit::Give(id.0)))? }
    /// Adds a peg to the board.
    "place"(peg: PegSpec) -> PegRef { t.harness()?.place(peg)? }
    /// Makes every `game.chance` come true, or fail, or with nil follow the seed again.
    "luck"(lucky: Option<bool>) { t.harness()?.run.dice = lucky.map_or(Dice::Run, Dice::Fixed) }

    /// Launches a ball, by default straight down, and leaves it at the launcher. The faked moves
    /// below do this themselves if no ball is in flight.
    "launch"(angle: Option<f64>) -> BallRef { t.harness()?.launch(angle.unwrap_or(0.0)).map(|()| BallRef(0))? }
    /// Fakes a hit, with the ball on top of the peg. Given a kind or a table, it places a new peg for
    /// each hit; by default a plain one at (0, 450). Gives the last peg.
    "hit"(peg: Option<Struck>, times: Option<u32>) -> PegRef {
        let (peg, mut last) = (peg.map_or(Named(Harness::middle_peg(None)), |peg| peg.0), None);
        repeat(t, times, |harness| {
            last = Some(match &peg {
                There(peg) => harness.hit(*peg).map(|()| *peg)?,
                Named(new) => harness.hit_new(new.clone())?,
            });
            Ok(())
        })?;
        last.ok_or("`times` must be at least 1")?
    }
    /// Fakes a bounce off a wall, by default the left one.
    "wall"(side: Option<Side>, times: Option<u32>) { repeat(t, times, |harness| harness.wall(side.unwrap_or(Side::Left)))? }
    /// Sinks the oldest ball in a bucket, by default the first. The first bucket takes a kind that the
    /// board lacks. The drop ends if that was its last ball.
    "bucket"(bucket: Option<Sunk>) {
        let harness = t.harness()?;
        let bucket = bucket.map_or(There(BucketRef(0)), |bucket| bucket.0).or_make(|kind| harness.bucket_of(kind))?;
        harness.sink(bucket)?
    }
    /// Lets seconds of flight pass for the timers, while nothing moves.
    "wait"(seconds: f64) {
        t.harness()?.ensure_flight()?;
        t.harness()?.edit(Edit::Wait(steps(seconds)))?
    }
    /// Presses the launch button during a flight.
    "press"() {
        t.harness()?.ensure_flight()?;
        t.harness()?.act(Action::Press)?
    }
    /// Sends steered pegs towards `x`.
    "steer"(x: f64) { t.harness()?.act(Action::Steer(x as i32))? }
    /// Fakes that many more hits on plain pegs, and ends the drop with no bucket. Gives its score.
    "finish"(hits: Option<u32>) -> f64 {
        t.harness()?.ensure_flight()?;
        repeat(t, hits.or(Some(0)), |harness| harness.hit_new(Harness::middle_peg(None)).map(drop))?;
        t.harness()?.finish()?;
        t.harness()?.run.drop.score()
    }

    /// Plays a whole drop with real physics, and gives its score.
    "drop"(angle: Option<f64>) -> f64 {
        let harness = t.harness()?;
        harness.launch(angle.unwrap_or(0.0))?;
        harness.run.finish_drop(&harness.rig, Some(&mut harness.log));
        harness.run.drop.score()
    }
    /// Lets real physics run for that long, or to the end of the drop in flight.
    "fly"(seconds: Option<f64>) {
        let harness = t.harness()?;
        match seconds {
            Some(seconds) => harness.fly(steps(seconds)),
            None => harness.run.finish_drop(&harness.rig, Some(&mut harness.log)),
        }
    }
    /// Where the guide ends at this angle, or nil if it meets no peg.
    "guide"(angle: Option<f64>) -> Guided {
        let harness = t.harness()?;
        let guide = forecast::guide(&harness.run, Aim::from_degrees(angle.unwrap_or(0.0)), &harness.rig);
        Guided(guide.end.map(|(at, peg)| GuideEnd { x: at.x, y: at.y, peg }).value())
    }

    /// Wins the round, and stops at the payout.
    "win"() { t.harness()?.win()? }
    /// Uses up the round's drops.
    "lose"() { t.harness()?.lose()? }
    /// Wins the round and passes the shop, as far as need be, and starts the next round: on the same
    /// board and pegs, with no boss.
    "next_round"() { t.harness()?.next_round()? }
    /// Wins the round and passes the shop, as far as need be, and skips the next round.
    "skip"() {
        t.harness()?.reach_choice()?;
        t.harness()?.open(Action::Skip)?
    }
    /// Takes a ball in hand.
    "pick"(who: Option<Who>) {
        let ball = t.owned(who)?;
        t.harness()?.act(Action::Pick(ball))?
    }
    /// Opens the shop, with no payout. The ids, if given, replace its stock, each at its `cost` or else $10.
    "shop"(ids: Option<Goods>) {
        let harness = t.harness()?;
        harness.finish()?;
        harness.open(Action::Edit(Edit::Shop))?;
        if let Some(ids) = ids {
            harness.run.offers.clear();
            ids.0.iter().try_for_each(|id| harness.offer(id.0).map(drop))?;
        }
    }
    /// Buys by place or by id. It opens the shop, and puts the id on sale, if need be.
    "buy"(ware: Ware) -> This {
        let place = shelf(t, ware)?;
        let id = t.harness()?.run.offers[place].id;
        t.gained(id, |harness| harness.open(Action::Buy(place)))?
    }
    /// Sells a trinket or a ball.
    "sell"(who: Option<Who>) {
        let item = t.owned(who)?;
        t.harness()?.open(Action::Sell(item))?
    }
    /// Rerolls the shop, which it opens if need be.
    "reroll"() {
        t.harness()?.ensure_shop()?;
        t.harness()?.open(Action::Reroll)?
    }
    /// The reason why an action would be refused, or nil. `what` is an angle for `launch`, a place or
    /// an id for `buy`, and a `who` for `sell`, `pick` and `move`.
    "refusal"(action: Attempt, what: Any) -> Option<SmolStr> {
        let action = attempt(t, action, &what.0)?;
        let harness = t.harness()?;
        harness.run.check(&action, &harness.rig).err()
    }
    /// What a deal would cost or bring. `what` is as for `t.refusal`.
    "price"(deal: Deal, what: Any) -> i64 {
        let action = Attempt::from_name(deal.name()).unwrap_or(Attempt::Reroll);
        let purchase = match attempt(t, action, &what.0)? {
            Action::Buy(place) => Purchase::Buy(place),
            Action::Sell(item) => Purchase::Sell(item),
            _ => Purchase::Reroll,
        };
        let harness = t.harness()?;
        harness.run.price(purchase, &harness.rig, Some(&mut harness.log))
    }

    /// The live params and state of a source; its state can be assigned. For an id that is not in
    /// the run, the declared values.
    "self"(who: Option<Who>) -> This {
        let subject = t.subject(who)?;
        t.this(subject)
    }
    /// The item, or nil if the player does not have it.
    "item"(who: Option<Who>) -> Maybe { Maybe(t.item(who)?.value()) }
    /// What a source gave since the latest launch or, between drops, since the latest move of rounds
    /// and shops. The id of a kind of peg stands for all its pegs.
    "gave"(who: Option<Who>) -> Gave {
        let mut gave = Gave { times: 1.0, ..Gave::default() };
        for (effect, flying) in t.effects(who)? {
            match effect {
                Effect::AddPoints { n } if flying => gave.points += n,
                Effect::AddMult { n } if flying => gave.mult += n,
                Effect::TimesMult { n } if flying => gave.times *= n,
                Effect::AddMoney { n, .. } => gave.money = gave.money.saturating_add(n as i64),
                Effect::AddScore { n } => gave.score += n.floor(),
                Effect::AddDrops { n } => gave.drops = gave.drops.saturating_add(n),
                _ => {}
            }
        }
        gave
    }
    /// The arguments, by name, of each call that a source made of one `game` function, over the same
    /// span as `t.gave`.
    "effects"(name: SmolStr, who: Option<Who>) -> Vec<Any> {
        let known = || Effect::FUNCTIONS.iter().map(|function| function.name);
        if !known().any(|known| known == name) {
            return Err(format!("there is no effect `{name}`{}", did_you_mean(&name, known())));
        }
        let calls = t.effects(who)?.into_iter().map(|(effect, _)| effect.parts()).filter(|(other, _)| *other == name);
        calls.map(|(_, args)| Any(Value::Table(args.into_iter().map(|(name, arg)| (name.into(), arg)).collect()))).collect()
    }
    /// The text of a card, with its live values.
    "text"(who: Option<Who>) -> SmolStr {
        let (def, source) = t.subject(who).and_then(|subject| t.live(subject))?;
        let harness = t.harness()?;
        let (text, fault) = (harness.run.text(def, source, &harness.rig), harness.run.text_fault(def, source, &harness.rig));
        t.fault = t.fault.take().or(fault.map(|fault| *fault));
        text.into()
    }
    /// The money of each line of the payout, by its label.
    "payout"() -> Table { t.harness()?.run.payout.iter().map(|pay| (Key::Str(pay.label.clone()), pay.amount.value())).collect() }
    /// `aim`, `flight`, `payout`, `shop`, `choose`, `won` or `lost`.
    "phase"() -> SmolStr { t.harness()?.phase().into() }
    /// The banners, meters and magnets of the rules in force.
    "shown"() -> Shown {
        let run = &t.harness()?.run;
        let rules = &run.rules;
        let meters = rules.meters.iter().map(|meter| (Key::Str(meter.label.clone()), meter.value.value())).collect();
        Shown { banners: rules.banners.clone(), meters, magnets: run.magnets().collect() }
    }

    /// Fails unless the two are equal: tables entry by entry, and numbers to nine digits.
    "eq"(actual: Any, expected: Any) { expect(same(&actual.0, &expected.0), &show(&expected.0), &actual.0)? }
    /// Fails unless the numbers are at most `within` apart.
    "near"(actual: f64, expected: f64, within: f64) {
        expect((actual - expected).abs() <= within, &format!("{expected} ± {within}"), &actual.value())?
    }
    /// Fails unless `actual` is greater than `bound`.
    "above"(actual: f64, bound: f64) { expect(actual > bound, &format!("more than {bound}"), &actual.value())? }
    /// Fails unless `actual` is less than `bound`.
    "below"(actual: f64, bound: f64) { expect(actual < bound, &format!("less than {bound}"), &actual.value())? }
    /// Fails if the value is false or nil.
    "ok"(actual: Any) { expect(!matches!(actual.0, Value::Nil | Value::Bool(false)), "a true value", &actual.0)? }
    /// Fails unless the text contains `part`, or the list has it as an entry.
    "has"(whole: Any, part: Any) {
        let holds = match (&whole.0, &part.0) {
            (Value::Str(text), Value::Str(part)) => text.contains(part.as_str()),
            (Value::Str(text), part) => part.as_number().is_some_and(|n| text.contains(&number(n))),
            (Value::Table(table), part) => table.entries().iter().any(|(_, entry)| same(entry, part)),
            _ => false,
        };
        expect(holds, &format!("something with {} in it", show(&part.0)), &whole.0)?
    }
}

fn expect(holds: bool, wanted: &str, actual: &Value) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("expected {wanted}, got {}", show(actual))) }
}

fn steps(seconds: f64) -> u32 {
    (seconds * f64::from(STEPS_PER_SECOND)).round() as u32
}

/// Makes a faked move `times` times, by default once, all in one drop.
fn repeat(
    t: &mut Bench,
    times: Option<u32>,
    mut act: impl FnMut(&mut Harness) -> Result<(), String>,
) -> Result<(), String> {
    let times = times.unwrap_or(1);
    t.spend(times)?;
    let harness = t.harness()?;
    (0..times).try_for_each(|done| match done > 0 && harness.run.phase != Phase::Flight {
        true => Err(format!("the drop ended after {done} of {times}")),
        false => act(harness),
    })
}

fn shelf(t: &mut Bench, ware: Ware) -> Result<usize, String> {
    let harness = t.harness()?;
    harness.ensure_shop()?;
    let place = ware.0.or_make(|id| harness.offer(id))?;
    let count = harness.run.offers.len();
    if place < count { Ok(place) } else { Err(format!("the shop has only {count} offers")) }
}

fn attempt(t: &mut Bench, action: Attempt, what: &Value) -> Result<Action, String> {
    fn read<T: Typed>(t: &Bench, what: &Value) -> Result<T, String> {
        t.scoped(|scope| argument(&mut std::slice::from_ref(what).iter(), "what", scope))
    }
    Ok(match action {
        Attempt::Launch => Action::Launch(Aim::from_degrees(read::<Option<f64>>(t, what)?.unwrap_or(0.0))),
        Attempt::Pick => Action::Pick(t.owned(read(t, what)?)?),
        Attempt::Sell => Action::Sell(t.owned(read(t, what)?)?),
        Attempt::Move => Action::Move(t.owned(read(t, what)?)?, 0),
        Attempt::Buy => Action::Buy(shelf(t, read(t, what)?)?),
        Attempt::Reroll => t.harness()?.ensure_shop().map(|()| Action::Reroll)?,
        Attempt::Skip => t.harness()?.reach_choice().map(|()| Action::Skip)?,
    })
}
