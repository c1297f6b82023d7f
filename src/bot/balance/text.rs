//! A report for the terminal. It names things by their ids, which hold no control characters.

use super::estimate::{percent, points, signed};
use super::{Figures, HazardRow};
use crate::hook::{Choice, number};

/// Longer lists of items and boards show only this many at each end.
const ENDS: usize = 6;

impl Figures {
    /// The summary. Brackets hold 95% confidence intervals.
    pub fn text(&self) -> String {
        let mut parts = vec![self.headline()];
        if self.strengths.is_empty() {
            let boards = ends(hazard_rows(&self.boards));
            parts.extend([
                self.rounds_table(),
                table(["boss", "met", "lost", "× median"], hazard_rows(&self.bosses)),
                table(["board", "met", "lost", "× median"], boards),
                self.items_table(),
            ]);
        } else {
            parts.push(self.strengths_table());
        }
        let seeds = self.faults.iter().filter_map(|(fault, seed)| {
            Some(format!("{} failed at line {}, first with seed {}.\n", fault.source, fault.line, (*seed)?))
        });
        parts.push(seeds.collect());
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn headline(&self) -> String {
        let mut text = format!(
            "Player {}, {}. Brackets hold 95% intervals.\nWins: {} of {}, {}\nRounds survived: {:.1}\n",
            self.player,
            self.conditions.join(", "),
            self.wins,
            self.runs,
            self.win_rate.spelt(percent),
            self.rounds_survived
        );
        if let Some(gain) = self.aim_gain {
            text += &format!("Aim: {} more a drop than random aim\n", gain.spelt(percent));
        }
        text
    }

    fn rounds_table(&self) -> String {
        let rows = self.rounds.iter().map(|row| {
            let pace = |[low, median, high]: [f64; 3]| {
                format!("{} [{} to {}]", number(median), number(low), number(high))
            };
            let ratio = row.pace.zip(row.target).map(|(pace, target)| format!("{:.1}", pace[1] / target));
            [
                format!("{}-{}", row.ante, row.round),
                row.reached.to_string(),
                percent(row.lost as f64 / row.reached as f64),
                percent(row.skipped as f64 / row.reached as f64),
                row.target.map(number).unwrap_or_default(),
                row.pace.map(pace).unwrap_or_default(),
                ratio.unwrap_or_default(),
            ]
        });
        table(
            ["round", "reached", "lost", "skipped", "target", "pace [10% to 90%]", "× target"],
            rows.collect(),
        )
    }

    fn items_table(&self) -> String {
        // The surest differences at each end, and not the luckiest.
        let mut rows: Vec<_> = self.items.iter().filter_map(|row| Some((row, row.lift?))).collect();
        let sure = |lift: super::Estimate| 0.0_f64.clamp(lift.low, lift.high) + lift.value * 1e-3;
        rows.sort_by(|a, b| sure(b.1).total_cmp(&sure(a.1)));
        let rows = rows.into_iter().map(|(row, lift)| {
            [
                row.id.short().to_string(),
                row.bought.to_string(),
                percent(row.pick_rate.value),
                lift.spelt(points),
            ]
        });
        table(["item", "bought", "pick rate", "win lift, points"], ends(rows.collect()))
    }

    fn strengths_table(&self) -> String {
        let rows = self.strengths.iter().map(|row| {
            [
                format!("{}{}", if row.asked { "> " } else { "  " }, row.id.short()),
                row.rarity.name().into(),
                percent(row.win_rate.value),
                row.win_lift.spelt(points),
                row.round_lift.spelt(signed),
            ]
        });
        table(
            ["  given at the start", "rarity", "wins", "win lift, points", "lift in rounds"],
            rows.collect(),
        )
    }
}

fn hazard_rows(rows: &[HazardRow]) -> Vec<[String; 4]> {
    let cells = |row: &HazardRow| {
        let ratio = row.times_median.map(|ratio| format!("{ratio:.1}")).unwrap_or_default();
        let ratio = if row.finale { "finale".into() } else { ratio };
        [row.id.short().to_string(), row.met.to_string(), row.loss_rate.spelt(percent), ratio]
    };
    rows.iter().map(cells).collect()
}

fn ends<const N: usize>(mut rows: Vec<[String; N]>) -> Vec<[String; N]> {
    if let Some(left_out) = rows.len().checked_sub(2 * ENDS).filter(|&left_out| left_out > 1) {
        let gap = std::array::from_fn(
            |column| if column == 0 { format!("({left_out} more)") } else { String::new() },
        );
        rows.splice(ENDS..ENDS + left_out, [gap]);
    }
    rows
}

/// The first column is set left and the others right. Empty if there are no rows.
fn table<const N: usize>(heads: [&str; N], mut rows: Vec<[String; N]>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    rows.insert(0, heads.map(String::from));
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count().min(250)).fold(0, usize::max)
    });
    let line = |row: &[String; N]| {
        let rest = row.iter().zip(widths).skip(1).map(|(cell, width)| format!("  {cell:>width$}"));
        format!("{:1$}{2}", row[0], widths[0], rest.collect::<String>()).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
