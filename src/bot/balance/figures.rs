//! The figures of a report, worked out once for the terminal, the JSON and the web page.

use super::tally::{Hazard, ItemCount, RoundCount};
use super::{Balance, Estimate};
use crate::hook::{Fault, Id, Kind, Rarity};
use serde::Serialize;
use smol_str::SmolStr;
use std::collections::BTreeMap;

/// See the module. Shares are from 0 to 1.
#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    pub player: &'static str,
    /// The seeds, and whatever else the runs started with, in words.
    pub conditions: Vec<String>,
    pub runs: u64,
    pub wins: u64,
    pub drops: u64,
    pub previews: u64,
    pub win_rate: Estimate,
    /// The mean number of rounds won or skipped.
    pub rounds_survived: f64,
    /// For the guide player: how much more it scored a drop than random aim from the same positions.
    pub aim_gain: Option<Estimate>,
    pub antes: Vec<AnteRow>,
    pub rounds: Vec<RoundRow>,
    /// The deadliest first.
    pub bosses: Vec<HazardRow>,
    /// The deadliest first.
    pub boards: Vec<HazardRow>,
    /// The greatest lift first.
    pub items: Vec<ItemRow>,
    /// The greatest lift in rounds first.
    pub strengths: Vec<StrengthRow>,
    /// Each script error, and the first seed that had it.
    #[serde(skip)]
    pub faults: Vec<(Fault, Option<u64>)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct AnteRow {
    pub ante: u64,
    /// The share of all runs that got past it.
    pub cleared: Estimate,
}

#[derive(Clone, Debug, Serialize)]
pub struct RoundRow {
    pub ante: u64,
    /// From 1.
    pub round: u64,
    pub name: SmolStr,
    pub reached: u64,
    pub lost: u64,
    pub skipped: u64,
    /// The median, to two figures.
    pub target: Option<f64>,
    /// The 10th, 50th and 90th percentiles of the mean score of a drop times the drops allowed.
    pub pace: Option<[f64; 3]>,
}

/// A boss or a board.
#[derive(Clone, Debug, Serialize)]
pub struct HazardRow {
    pub id: Id,
    pub name: SmolStr,
    pub finale: bool,
    pub met: u64,
    pub lost: u64,
    pub loss_rate: Estimate,
    /// Its loss rate over the median of those that are no finale, unless that is 0.
    pub times_median: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ItemRow {
    pub id: Id,
    pub name: SmolStr,
    pub kind: Kind,
    pub rarity: Rarity,
    pub offered: u64,
    pub bought: u64,
    pub pick_rate: Estimate,
    /// The win rate of its buyers, less that of all runs that had come as far as they had.
    pub lift: Option<Estimate>,
}

/// A measured item, against the same seeds without it.
#[derive(Clone, Debug, Serialize)]
pub struct StrengthRow {
    pub id: Id,
    pub name: SmolStr,
    pub rarity: Rarity,
    /// Whether it was named, and is not only a peer.
    pub asked: bool,
    pub win_rate: Estimate,
    pub win_lift: Estimate,
    pub round_lift: Estimate,
}

impl Figures {
    pub fn of(balance: &Balance) -> Self {
        let tally = &balance.tally;
        let survived: f64 = tally.rounds.values().map(|round| round.reached as f64 - round.lost as f64).sum();
        let rounds: Vec<_> =
            tally.rounds.iter().map(|(&place, count)| round(balance, place, count)).collect();
        let antes = rounds.chunk_by(|a, b| a.ante == b.ante).filter_map(<[_]>::last).map(|last| AnteRow {
            ante: last.ante,
            cleared: Estimate::share(last.reached.saturating_sub(last.lost), tally.runs),
        });
        let mut items: Vec<_> =
            tally.items.iter().filter_map(|(&id, count)| item(balance, id, count)).collect();
        let lift = |item: &ItemRow| item.lift.map_or(f64::MIN, |lift| lift.value);
        items.sort_by(|a, b| lift(b).total_cmp(&lift(a)));
        Self {
            player: balance.sweep.player.style.name(),
            conditions: conditions(balance),
            runs: tally.runs,
            wins: tally.wins,
            drops: tally.drops,
            previews: tally.previews,
            win_rate: Estimate::share(tally.wins, tally.runs),
            rounds_survived: survived / tally.runs.max(1) as f64,
            aim_gain: Estimate::aim_gain(&tally.aim),
            antes: antes.collect(),
            rounds,
            bosses: hazards(balance, &tally.bosses),
            boards: hazards(balance, &tally.boards),
            items,
            strengths: strengths(balance),
            faults: tally.faults.0.clone(),
        }
    }
}

fn conditions(balance: &Balance) -> Vec<String> {
    let (player, setup) = (balance.sweep.player, &balance.sweep.setup);
    let ranges =
        balance.seeds.iter().map(|seeds| format!("{} to {}", seeds.start, seeds.end.saturating_sub(1)));
    let mut conditions = vec![format!("seeds {}", ranges.collect::<Vec<_>>().join(" and "))];
    conditions.extend((player.style == crate::bot::Style::Preview).then(|| format!("{} aims", player.aims)));
    let chosen = [("mode", setup.mode), ("kit", setup.kit), ("difficulty", setup.difficulty)];
    let named = chosen.into_iter().chain(setup.give.iter().map(|&id| ("given", Some(id))));
    conditions.extend(named.filter_map(|(what, id)| Some(format!("{what} {}", id?.short()))));
    conditions
}

fn round(balance: &Balance, place: u64, count: &RoundCount) -> RoundRow {
    let per_ante = balance.rounds.len().max(1) as u64;
    let pace = |share| count.paces.quantile(share);
    RoundRow {
        ante: (place / per_ante).saturating_add(1),
        round: place % per_ante + 1,
        name: balance.rounds.get((place % per_ante) as usize).cloned().unwrap_or_default(),
        reached: count.reached,
        lost: count.lost,
        skipped: count.skipped,
        target: count.targets.quantile(0.5),
        pace: pace(0.1).zip(pace(0.5)).zip(pace(0.9)).map(|((low, median), high)| [low, median, high]),
    }
}

fn hazards(balance: &Balance, counts: &BTreeMap<Id, Hazard>) -> Vec<HazardRow> {
    let row = |(&id, &Hazard { met, lost })| {
        let (label, loss_rate) = (balance.labels.get(&id)?, Estimate::share(lost, met));
        Some(HazardRow {
            id,
            name: label.name.clone(),
            finale: label.finale,
            met,
            lost,
            loss_rate,
            times_median: None,
        })
    };
    let mut rows: Vec<_> = counts.iter().filter_map(row).collect();
    rows.sort_by(|a, b| b.loss_rate.value.total_cmp(&a.loss_rate.value));
    let rates: Vec<_> = rows.iter().filter(|row| !row.finale).map(|row| row.loss_rate.value).collect();
    let median = rates.get(rates.len() / 2).map(|upper| (upper + rates[(rates.len() - 1) / 2]) / 2.0);
    for row in &mut rows {
        row.times_median = median.filter(|&median| median > 0.0).map(|median| row.loss_rate.value / median);
    }
    rows
}

fn item(balance: &Balance, id: Id, count: &ItemCount) -> Option<ItemRow> {
    let label = balance.labels.get(&id)?;
    let bought = count.bought.values().fold(0, |sum: u64, &runs| sum.saturating_add(runs));
    // Runs that last longer buy more, so a buyer is held against the runs that had come as far.
    let usual_wins = count.bought.iter().map(|(place, &runs)| {
        let round = balance.tally.rounds.get(place);
        runs as f64 * round.map_or(0.0, |round| Estimate::share(round.wins, round.reached).value)
    });
    let usual = usual_wins.sum::<f64>() / bought as f64;
    Some(ItemRow {
        id,
        name: label.name.clone(),
        kind: label.kind,
        rarity: label.rarity,
        offered: count.offered,
        bought,
        pick_rate: Estimate::share(bought, count.offered),
        lift: (bought > 0).then(|| Estimate::share(count.wins, bought).minus(usual)),
    })
}

fn strengths(balance: &Balance) -> Vec<StrengthRow> {
    let runs = balance.tally.runs;
    let rows = balance.tally.measured.iter().filter_map(|(&id, paired)| {
        let label = balance.labels.get(&id)?;
        Some(StrengthRow {
            id,
            name: label.name.clone(),
            rarity: label.rarity,
            asked: balance.sweep.asked.contains(&id),
            win_rate: Estimate::share(paired.wins, runs),
            win_lift: Estimate::win_lift(paired, runs),
            round_lift: Estimate::round_lift(paired, runs),
        })
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|a, b| b.round_lift.value.total_cmp(&a.round_lift.value));
    rows
}
