//! Effects: everything that a script can do to the game. Each is the record of one `game` function
//! call, applied in order when the hook returns.

use super::*;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

macro_rules! effects {
    ($($owner:expr => { $($(#[doc = $doc:literal])* $variant:ident = $name:ident($($arg:ident: $type:ty),*);)* })*) => {
        /// See the module. Each variant's doc is that of its Lua function.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Effect {
            $($($(#[doc = $doc])* $variant { $(#[serde(skip_serializing_if = "Typed::is_absent")] $arg: $type),* },)*)*
            /// An assignment to a field of `rules`.
            SetRule { rule: Rule, value: Value },
        }

        impl Effect {
            /// The functions that yield effects.
            pub const FUNCTIONS: &[Function] = &[$($(Function {
                name: stringify!($name),
                owner: $owner,
                doc: concat!($($doc),*),
                params: &[$(crate::field!(stringify!($arg), $type)),*],
                returns: None,
                body: Body::Effect(|args, _scope| {
                    #[allow(unused_mut)]
                    let mut args = args.iter();
                    let effect = Self::$variant { $($arg: argument(&mut args, stringify!($arg), _scope)?),* };
                    no_more_arguments(args).map(|()| effect)
                }),
            },)*)*];

            /// The name of its function, or of the rule that it sets, and its named arguments in order.
            pub fn parts(&self) -> (&'static str, Vec<(&'static str, Value)>) {
                match self {
                    $($(Self::$variant { $($arg),* } => (stringify!($name), vec![$((stringify!($arg), $arg.value())),*]),)*)*
                    Self::SetRule { rule, value } => (rule.name(), vec![("value", value.clone())]),
                }
            }
        }
    };
}

impl Effect {
    /// The effect as a script would write it, for traces and messages.
    pub fn describe(&self) -> String {
        let (name, args) = self.parts();
        let given = args.iter().rposition(|(_, arg)| !arg.is_nil()).map_or(0, |last| last + 1);
        let args = args[..given].iter().map(|(_, arg)| literal(arg)).collect::<Vec<_>>().join(", ");
        match self {
            Self::SetRule { .. } => format!("rules.{name} = {args}"),
            _ => format!("{name}({args})"),
        }
    }
}

fn literal(value: &Value) -> String {
    match value {
        Value::Object(object) => format!("{} {}", object.class.name(), u64::from(object.index) + 1),
        value => serde_json::to_string(value).unwrap_or_default(),
    }
}

effects! {
    None => {
        /// Adds to the drop's points. Between drops it does nothing.
        AddPoints = add_points(n: f64);
        /// Adds to the drop's mult. Between drops it does nothing.
        AddMult = add_mult(n: f64);
        /// Multiplies the drop's mult. Between drops it does nothing.
        TimesMult = times_mult(n: f64);
        /// Gives money, or takes it if negative; a fraction is dropped. In `on_round_end` it is a line
        /// of the payout, under `label` or else the source's name.
        AddMoney = add_money(n: f64, label: Option<SmolStr>);
        /// Adds straight to the round's score.
        AddScore = add_score(n: f64);
        /// Gives more drops in this round, or takes some if negative.
        AddDrops = add_drops(n: i64);
        /// Calls this source's `on_timer` after that many seconds of flight. A timer set during a drop
        /// ends with that drop. One set between drops lasts for the round, as do those that it sets.
        After = after(seconds: f64, name: Option<SmolStr>);

        /// Adds a peg to the board.
        AddPeg = add_peg(peg: Box<PegSpec>);
        /// Hits a peg from afar, with the cause `effect`. A peg that is lit or popped is not hit.
        HitPeg = hit_peg(peg: PegRef);
        /// Scores a peg again, with the cause `retrigger`: by default the one just hit. While a
        /// retriggered hit is being scored it does nothing, so retriggers add up and never loop.
        Retrigger = retrigger(peg: Option<PegRef>);
        /// Removes a peg now, without scoring it.
        PopPeg = pop_peg(peg: PegRef);
        /// Brings back a popped peg, or puts out a lit one, so that it can score again.
        RestorePeg = restore_peg(peg: PegRef);
        /// Changes a peg's kind. It keeps its shape and marks, starts with fresh state, and has at least
        /// the new kind's armour.
        ConvertPeg = convert_peg(peg: PegRef, kind: PegId);
        /// Puts a peg somewhere else.
        MovePeg = move_peg(peg: PegRef, x: f64, y: f64);
        /// Makes a peg move, or with no `motion` makes it stand still.
        SetMotion = set_motion(peg: PegRef, motion: Option<Box<MotionSpec>>);
        /// Adds armour to a peg, or strips it if negative. Each layer absorbs one hit.
        ArmorPeg = armor_peg(peg: PegRef, layers: i64);
        /// Sets `peg.marks[name]`, which every script can read, for the rest of the round.
        MarkPeg = mark_peg(peg: PegRef, name: SmolStr, value: Value);
        /// Draws a coloured coat round a peg, or with no `color` takes it off. Use a mark for its meaning.
        CoatPeg = coat_peg(peg: PegRef, color: Option<Color>);

        /// Adds a ball to the drop. It is of the launched ball's kind, and shares that ball's state.
        AddBall = add_ball(ball: Box<BallSpec>);
        /// Moves, redirects or resizes a ball. Given a new `y`, a ball that has left comes back.
        ChangeBall = change_ball(ball: BallRef, change: Box<BallSpec>);
        /// Adds to a ball's velocity, in px/s.
        KickBall = kick_ball(ball: BallRef, vx: f64, vy: f64);
        /// Takes a ball out of the drop.
        RemoveBall = remove_ball(ball: BallRef);
        /// Takes a ball out of the drop as if it fell into a bucket: by default the one below it.
        SinkBall = sink_ball(ball: BallRef, bucket: Option<BucketRef>);
        /// Lends the player a ball for the next drop.
        SetNextBall = set_next_ball(kind: BallId);

        /// Lays the row of buckets, from left to right, with a divider between each two.
        SetBuckets = set_buckets(buckets: Vec<BucketSpec>);
        /// Changes one bucket's kind.
        ConvertBucket = convert_bucket(bucket: BucketRef, kind: BucketId);

        /// Gives the player a trinket, ball, perk or upgrade. A trinket needs a free slot.
        Give = give(id: GoodsId);
        /// Gives the player a copy of an owned item, with its state. A trinket needs a free slot.
        Duplicate = duplicate(item: ItemRef);
        /// Destroys a trinket, ball, perk or upgrade: by default the source itself.
        Destroy = destroy(item: Option<ItemRef>);
        /// Turns an owned item into another of its kind, in the same place and with fresh state.
        Transform = transform(item: ItemRef, id: GoodsId);
        /// Writes a field of another item's `state`.
        SetState = set_state(item: ItemRef, field: SmolStr, value: Value);
        /// Moves a trinket to a slot, counted from 1.
        MoveTrinket = move_trinket(item: ItemRef, slot: i64);
        /// Adds to `item.value`, which the shop adds to the item's selling price.
        AddValue = add_value(item: ItemRef, n: i64);
        /// Sets a value that lasts for the run and that every script can read with `game.flag`.
        SetFlag = set_flag(name: SmolStr, value: Value);

        /// In `on_stock`: puts something on sale, at `price` or else its `cost`.
        Offer = offer(id: GoodsId, price: Option<i64>);
        /// Names the boss that the player will meet in this ante.
        SetBoss = set_boss(boss: BossId);
        /// In `on_plan`: offers the player a round.
        PlanRound = plan_round(plan: Box<RoundPlan>);
        /// In `on_plan`: lets the player skip the round for this prize.
        OfferSkip = offer_skip(prize: GoodsId);
        /// Wins the round, as soon as no ball is in flight.
        WinRound = win_round();
        /// Ends the run, as soon as no ball is in flight.
        EndRun = end_run(outcome: Outcome);

        /// Shows a few words at the source.
        Say = say(text: SmolStr);
        /// Draws a blast, a beam or a bolt.
        Flash = flash(flash: Box<FlashSpec>);
        /// Plays a built-in sound by its name, or a `.wav` file of the mod by its path.
        PlaySound = play_sound(sound: SmolStr);
        /// Shakes the screen, from 0 to 1.
        Shake = shake(strength: f64);
    }
    Some(Class::Rules) => {
        /// Pegs of `kind` also count as `other`, for `peg:is` and `game.pegs`.
        CountAs = count_as(kind: PegId, other: PegId);
        /// Pegs of this kind do nothing of their own. They still light, and others still see the hit.
        Void = void(kind: PegId);
        /// Switches off a boss, trinket, ball, perk or upgrade: none of its hooks run.
        Disable = disable(item: ItemRef);
        /// This source also acts as that trinket does. The original's state is read and never changed.
        Copy = copy(item: ItemRef);
        /// Adds a point that pulls or pushes balls. The first 64 act.
        Magnet = magnet(magnet: Box<MagnetSpec>);
        /// Makes every unlit peg of `kind` a magnet, far more cheaply than a `rules:magnet` for each. Equal calls count once.
        Attract = attract(kind: PegId, strength: f64, radius: f64);
        /// Shows a line of text over the board.
        Banner = banner(text: SmolStr);
        /// Shows a labelled number beside the board, as a bar if it has a `max`.
        Meter = meter(label: SmolStr, value: f64, max: Option<f64>);
    }
}
