//! The first point at which a run leaves its recording, and what counts as one.

use crate::hook::{Fault, Hook, Id, Reply, Value};
use serde::Serialize;
use std::fmt;

/// See the module.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Divergence {
    /// The launches so far: 1 in the first drop and until the second, and 0 before it.
    pub drop: u32,
    pub step: u64,
    /// The definition whose call differs. With `hook`, it is `None` if no call does.
    pub source: Option<Id>,
    pub hook: Option<Hook>,
    pub difference: Difference,
    /// What was recorded and what happened, as a script would write it: one line for each effect.
    pub recorded: Vec<String>,
    pub actual: Vec<String>,
}

/// How a run left its recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Difference {
    /// The same call did something else.
    Reply,
    /// A recorded call was not made.
    Missing,
    /// A call was made that was not recorded.
    Extra,
    /// Every call agreed, but the run has another hash, or could not take the next action.
    State,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "drop {}, step {}: ", self.drop, self.step)?;
        if let (Some(source), Some(hook)) = (self.source, self.hook) {
            write!(f, "`{}` of {source} ", hook.name())?;
        }
        f.write_str(match self.difference {
            Difference::Reply => "did something else",
            Difference::Missing => "was recorded, but not called",
            Difference::Extra => "was called, but not recorded",
            Difference::State => "every call agrees, but the run does not; has a definition's data changed?",
        })?;
        // A board has hundreds of effects: show those around the first that differs.
        let same = self.recorded.iter().zip(&self.actual).take_while(|(a, b)| a == b).count();
        let (first, most) = (same.saturating_sub(2), 6);
        for (label, lines) in [("recorded:", &self.recorded), ("actual:  ", &self.actual)] {
            let before = if first > 0 { format!("({first} more); ") } else { String::new() };
            let shown: Vec<_> =
                lines.iter().skip(first).take(most).map(|line| format!("{line:.300}")).collect();
            let after = if lines.len() > first + most { "; ..." } else { "" };
            let shown = if lines.is_empty() { "nothing".into() } else { shown.join("; ") };
            write!(f, "\n  {label} {before}{shown}{after}")?;
        }
        Ok(())
    }
}

/// Whether `actual` plays as `recorded` did. What it cost, where it failed and the order of its writes
/// do not matter. Nor does reading less of the game in `rules`; reading more might change them later.
pub(super) fn agree(recorded: &Reply, actual: &Reply) -> bool {
    fn failure(reply: &Reply) -> Option<(&str, bool)> {
        // Where a runaway is stopped, and so by which limit, depends on what each instruction costs.
        reply
            .fault
            .as_deref()
            .map(|Fault { message, runaway, .. }| (if *runaway { "" } else { &**message }, *runaway))
    }
    recorded.effects == actual.effects
        && recorded.writes.len() == actual.writes.len()
        && recorded.writes.iter().all(|write| actual.writes.contains(write))
        && (&recorded.answer, recorded.rolls, recorded.luck) == (&actual.answer, actual.rolls, actual.luck)
        && recorded.watch >= actual.watch
        && failure(recorded) == failure(actual)
}

/// All that a call did, one line for each thing.
pub(super) fn describe(hook: Hook, reply: &Reply) -> Vec<String> {
    let literal = |value: &Value| serde_json::to_string(value).unwrap_or_default();
    let mut lines: Vec<_> = reply.effects.iter().map(|effect| effect.describe()).collect();
    lines.extend(reply.writes.iter().map(|(field, value)| format!("self.{field} = {}", literal(value))));
    lines.extend((!reply.answer.is_nil()).then(|| format!("return {}", literal(&reply.answer))));
    lines.extend((reply.rolls > 0).then(|| format!("rolls: {}", reply.rolls)));
    lines.extend((reply.luck > 0).then(|| format!("chances that came true: {}", reply.luck)));
    lines.extend((hook == Hook::Rules).then(|| format!("reads {:?} values", reply.watch).to_lowercase()));
    lines.extend(reply.fault.iter().map(|fault| format!("failed: {fault}")));
    lines
}
