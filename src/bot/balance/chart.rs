//! The SVG charts of the web page. They hold numbers only, never a mod's text.

use super::estimate::percent;
use super::{AnteRow, Estimate, RoundRow};
use crate::hook::number;

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 280.0;
/// The edges of the plot within a chart.
const LEFT: f64 = 56.0;
const TOP: f64 = 20.0;
const BOTTOM: f64 = HEIGHT - 26.0;
/// The most labels along an axis.
const LABELS: usize = 12;

/// The height of a share of the plot.
fn y_of(share: f64) -> f64 {
    BOTTOM - share * (BOTTOM - TOP)
}

/// The middle of one of `count` columns.
fn x_of(column: usize, count: usize) -> f64 {
    LEFT + (column as f64 + 0.5) / count as f64 * (WIDTH - LEFT)
}

fn frame(title: &str, grid: impl Iterator<Item = (f64, String)>, marks: &str) -> String {
    let line = |(share, label)| {
        let y = y_of(share);
        format!(
            r#"<path class="grid" d="M{LEFT} {y:.1}H{WIDTH}"/><text class="end" x="{}" y="{:.1}">{label}</text>"#,
            LEFT - 8.0,
            y + 4.0
        )
    };
    let grid: String = grid.map(line).collect();
    format!(
        r#"<svg class="chart" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}">{grid}{marks}</svg>"#
    )
}

fn ante_label(x: f64, ante: u64) -> String {
    format!(r#"<text x="{x:.1}" y="{}">{ante}</text>"#, BOTTOM + 18.0)
}

/// A bar for each ante: the share of runs that cleared it.
pub(super) fn survival(antes: &[AnteRow]) -> String {
    let width = (0.64 * (WIDTH - LEFT) / antes.len() as f64).min(60.0);
    let bar = |(column, row): (usize, &AnteRow)| {
        let (x, Estimate { value, low, high }) = (x_of(column, antes.len()), row.cleared);
        let (top, low, high, hint) = (y_of(value), y_of(low), y_of(high), row.cleared.spelt(percent));
        let mut marks = format!(
            r#"<rect class="bar" x="{:.1}" y="{top:.1}" width="{width:.1}" height="{:.1}" rx="3"><title>{hint}</title></rect><path class="whisker" d="M{x:.1} {low:.1}V{high:.1}"/>"#,
            x - width / 2.0,
            BOTTOM - top
        );
        if column.is_multiple_of(antes.len().div_ceil(LABELS)) {
            marks += &format!(
                r#"<text class="value" x="{x:.1}" y="{:.1}">{:.0}%</text>"#,
                high - 6.0,
                value * 100.0
            );
            marks += &ante_label(x, row.ante);
        }
        marks
    };
    let grid = (0..=4).map(|quarter| (f64::from(quarter) / 4.0, format!("{}%", quarter * 25)));
    frame("Survival by ante", grid, &antes.iter().enumerate().map(bar).collect::<String>())
}

/// Each round's pace, as a line in a band, and its target, on a logarithmic scale.
pub(super) fn pace(rounds: &[RoundRow]) -> String {
    let all =
        || rounds.iter().flat_map(|row| row.pace.into_iter().flatten().chain(row.target)).map(libm::log10);
    let least = all().reduce(f64::min).unwrap_or(0.0).floor();
    let span = (all().fold(least, f64::max).ceil() - least).max(1.0);
    let point = |column, score| (x_of(column, rounds.len()), y_of((libm::log10(score) - least) / span));
    let points = |score: &dyn Fn(&RoundRow) -> Option<f64>| -> Vec<_> {
        let points = rounds.iter().enumerate().filter_map(|(column, row)| Some(point(column, score(row)?)));
        points.map(|(x, y)| format!("{x:.1},{y:.1}")).collect()
    };
    let [mut low, median, high] = [0, 1, 2].map(|which| points(&|row| Some(row.pace?[which])));
    low.reverse();
    let mut marks = format!(
        r#"<polygon class="band" points="{} {}"/><polyline class="target" points="{}"/><polyline class="pace" points="{}"/>"#,
        high.join(" "),
        low.join(" "),
        points(&|row| row.target).join(" "),
        median.join(" ")
    );
    let label_every = rounds.last().map_or(1, |last| last.ante.div_ceil(LABELS as u64).max(1));
    for (column, row) in rounds.iter().enumerate() {
        if row.round == 1 && row.ante.saturating_sub(1).is_multiple_of(label_every) {
            marks += &ante_label(x_of(column, rounds.len()), row.ante);
        }
        if let Some([_, median, _]) = row.pace {
            let (x, y) = point(column, median);
            let target = row.target.map(|target| format!(", target {}", number(target))).unwrap_or_default();
            let hint = format!("Ante {}, round {}: pace {}{target}", row.ante, row.round, number(median));
            marks += &format!(
                r#"<circle class="dot" cx="{x:.1}" cy="{y:.1}" r="3"><title>{hint}</title></circle>"#
            );
        }
    }
    let powers = (0..=span as u32).step_by((span as usize).div_ceil(8));
    let grid = powers.map(|power| (f64::from(power) / span, power_of_ten(least as u32 + power)));
    frame("Score against target", grid, &marks)
}

fn power_of_ten(power: u32) -> String {
    match ["", "k", "M", "B"].get(power as usize / 3) {
        Some(suffix) => format!("{}{suffix}", 10_u32.pow(power % 3)),
        None => format!("1e{power}"),
    }
}

/// The scale that a column of small interval plots shares. It always holds 0.
pub(super) struct Scale {
    low: f64,
    high: f64,
}

impl Scale {
    pub fn holding(estimates: impl Iterator<Item = Estimate>) -> Self {
        let widen =
            |scale: Self, one: Estimate| Self { low: scale.low.min(one.low), high: scale.high.max(one.high) };
        estimates.fold(Self { low: 0.0, high: 1e-9 }, widen)
    }

    fn x(&self, value: f64) -> f64 {
        3.0 + 94.0 * (value - self.low) / (self.high - self.low)
    }

    fn plot(&self, class: &str, estimate: Estimate, mark: &str) -> String {
        let [zero, low, high] = [0.0, estimate.low, estimate.high].map(|value| self.x(value));
        format!(
            r#"<svg class="strip {class}" aria-hidden="true"><line class="zero" x1="{zero:.1}%" x2="{zero:.1}%" y2="100%"/>{mark}<line class="whisker" x1="{low:.1}%" x2="{high:.1}%" y1="50%" y2="50%"/></svg>"#
        )
    }

    /// A bar from 0, with its interval.
    pub fn bar(&self, class: &str, estimate: Estimate) -> String {
        let (zero, end) = (self.x(0.0), self.x(estimate.value));
        let bar = format!(
            r#"<rect class="bar" x="{zero:.1}%" y="25%" width="{:.1}%" height="50%" rx="2"/>"#,
            end - zero
        );
        self.plot(class, estimate, &bar)
    }

    /// A dot on its interval, coloured if that is clear of 0.
    pub fn dot(&self, estimate: Estimate) -> String {
        let class = match estimate {
            Estimate { low, .. } if low > 0.0 => "good",
            Estimate { high, .. } if high < 0.0 => "bad",
            _ => "unsure",
        };
        self.plot(
            class,
            estimate,
            &format!(r#"<circle cx="{:.1}%" cy="50%" r="4.5"/>"#, self.x(estimate.value)),
        )
    }
}
