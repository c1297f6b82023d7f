//! Effects that the game accepts and that do nothing, because of the hook that they are in.

use crate::hook::{Def, Hook};

const SCORING: [&str; 3] = ["add_points", "add_mult", "times_mult"];
const HITS: [&str; 2] = ["hit_peg", "retrigger"];
const BALLS: [&str; 5] = ["add_ball", "change_ball", "kick_ball", "remove_ball", "sink_ball"];
const ROUND: [&str; 7] =
    ["add_score", "add_drops", "win_round", "add_peg", "set_buckets", "convert_peg", "after"];

/// The warning for a call of the `game` function `name` in this hook, if it does nothing there.
pub fn why(name: &str, hook: Hook, def: Option<&Def>) -> Option<String> {
    use Hook::*;
    let out_of_round = matches!(
        hook,
        RunStart | AnteStart | Plan | Skip | RoundEnd | ShopOpen | Stock | Buy | Reroll | ShopClose
    );
    let out_of_drop = out_of_round || matches!(hook, Build | RoundStart | DropScored | RoundLost | Sell);
    let mend = if out_of_drop && SCORING.contains(&name) {
        "no drop is being scored then: use `on_drop_end`, or keep the amount in `state`"
    } else if out_of_drop && HITS.contains(&name) || (out_of_drop || hook == DropEnd) && BALLS.contains(&name)
    {
        "no ball is in flight then: use a hook from `on_launch` to `on_bucket`"
    } else if out_of_round && ROUND.contains(&name) {
        "no round is being played then: use `on_round_start`"
    } else if name == "after" && hook == DropEnd {
        "the timer ends with the drop: use `on_drop_scored`"
    } else if name == "after" && def.is_some_and(|def| !def.hooks.has(Timer)) {
        "add an `on_timer` hook"
    } else {
        return None;
    };
    Some(format!("`game.{name}` does nothing in this `{}`; {mend}", hook.name()))
}
