//! What money, growth and safety are worth at one point of a run, as gains (see [`super::trial`]).

use super::Style;
use super::trial::Build;
use crate::hook::{Catalog, Hook};
use crate::run::Run;

/// The gain that one coin is worth to a player who is neither rich nor in danger.
const COIN: f64 = 0.012;
/// Money beyond this is worth less and less.
const RICH: f64 = 25.0;
/// The rounds over which income, and so interest, is counted.
const INCOME_ROUNDS: f64 = 5.0;
/// The rounds over which growth is counted.
const GROWTH_ROUNDS: f64 = 4.0;

/// See the module.
pub(super) struct Outlook<'a> {
    catalog: &'a Catalog,
    /// Rounds after the next one.
    rounds_after: f64,
    pub coin: f64,
}

/// How many times over a player would meet a target, given the score of its trials, which aim less well.
pub(super) fn margin(score: f64, target: Option<f64>, style: Style) -> f64 {
    let skill = if style == Style::Preview { 2.0 } else { 1.3 };
    target.map_or(1e6, |target| (score * skill / target.max(1.0)).min(1e6))
}

impl<'a> Outlook<'a> {
    /// `run` is about to choose a round, in which it has this [`margin`].
    pub fn new(run: &Run, margin: f64, catalog: &'a Catalog) -> Self {
        let (antes, rounds) = catalog
            .get(run.mode)
            .map_or((1.0, 1.0), |mode| (mode.antes.into(), mode.rounds.len().max(1) as f64));
        let left = (antes - f64::from(run.ante)) * rounds + rounds - f64::from(run.round_number);
        let rounds_after = if run.endless { INCOME_ROUNDS } else { left.max(0.0) };
        let safety = (margin / 3.0).clamp(0.3, 1.2);
        let plenty = RICH / RICH.max(run.money as f64);
        Self { catalog, rounds_after, coin: COIN * safety * plenty * (rounds_after / 4.0).min(1.0) }
    }

    /// What an item is worth: the gain in score that it brings, its income, its comforts, and its
    /// [`growth`](super::trial::Trials::growth). A trial that says little leaves the gain as `expected`.
    pub fn worth(&self, with: &Build, without: &Build, expected: f64, growth: Option<f64>) -> f64 {
        let gain = with.gain_over(without, expected);
        let rounds = (self.rounds_after / 2.0).min(GROWTH_ROUNDS);
        let later = growth.map_or(0.0, |growth| 1.0 + (growth - 1.0) * rounds);
        let ageing = libm::log(later.clamp(0.01, 2.0)).max(-0.7 * gain.max(0.0));
        let money = self.purse(with.run.money - without.run.money, with.income() - without.income());
        gain + ageing + money + self.comforts(&with.run) - self.comforts(&without.run)
    }

    /// What money in hand is worth, with an income for each round.
    pub fn purse(&self, money: i64, income: i64) -> f64 {
        self.coin * (money as f64 + income as f64 * self.rounds_after.min(INCOME_ROUNDS))
    }

    /// Rules of thumb for what no trial shows: room, choice, better prices and a second chance.
    fn comforts(&self, run: &Run) -> f64 {
        let having = |hook| {
            let goods = run.items.iter().filter(|item| item.kind.is_goods());
            goods.filter(|item| self.catalog.get(item.id).is_some_and(|def| def.hooks.has(hook))).count()
                as f64
        };
        let shopping = 0.3 * run.rules.slots as f64 + 0.1 * (run.rules.offers as f64 + having(Hook::Price));
        shopping * (self.rounds_after / 8.0).min(1.0) + 0.2 * having(Hook::RoundLost)
    }
}
