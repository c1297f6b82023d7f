//! A report as one web page that needs no other file and runs no script. Mods' text is escaped.

use super::chart::{self, Scale};
use super::estimate::{percent, points, signed};
use super::{Estimate, Figures, HazardRow};
use crate::hook::{Choice, Id, Kind, number};
use html_escape::encode_safe as escape;

const STYLE: &str = include_str!("report.css");

impl Figures {
    pub fn html(&self) -> String {
        let sections = [
            self.faults_section(),
            self.strengths_section(),
            r#"<div class="pair">"#.into(),
            section(
                "Survival by ante",
                "The share of all runs that cleared each ante.",
                &chart::survival(&self.antes),
            ),
            section(
                "Score against target",
                r#"By ante: the median <b class="key-target">target</b>, and the median <b class="key-pace">pace</b> in a band that holds 80% of rounds. Pace is what a round would score if every drop were played."#,
                &chart::pace(&self.rounds),
            ),
            "</div>".into(),
            hazards(
                "Bosses",
                "Boss",
                "The share of meetings that ended the run. The median leaves out finales.",
                &self.bosses,
            ),
            hazards("Boards", "Board", "The share of rounds on each board that ended the run.", &self.boards),
            self.items_section("Trinkets", |kind| kind == Kind::Trinket),
            self.items_section("Balls, upgrades and perks", |kind| kind != Kind::Trinket),
        ];
        format!(
            r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pegwright balance: {player} player</title><style>{STYLE}</style></head>
<body><header><h1>Pegwright balance</h1><p>The <b>{player}</b> player, {}</p></header>
<main><div class="tiles">{}</div>
{}</main>
<footer>Lines and grey figures are 95% confidence intervals.</footer></body></html>
"#,
            escape(&self.conditions.join(", ")),
            self.tiles(),
            sections.concat(),
            player = self.player,
        )
    }

    fn tiles(&self) -> String {
        let tile = |name: &str, value: String, note: String| {
            format!("<div><h3>{name}</h3><b>{value}</b><p>{note}</p></div>")
        };
        let range = |estimate: Estimate| format!("{} to {}", percent(estimate.low), percent(estimate.high));
        let count = |count: u64| number(count as f64);
        let aim =
            self.aim_gain.map(|gain| tile("Guide over random aim", points(gain.value) + "%", range(gain)));
        [
            tile("Wins", percent(self.win_rate.value), range(self.win_rate)),
            tile("Runs", count(self.runs), format!("{} won", count(self.wins))),
            tile(
                "Rounds survived",
                format!("{:.1}", self.rounds_survived),
                format!("in {} drops", count(self.drops / self.runs.max(1))),
            ),
            aim.unwrap_or_default(),
            tile(
                "Script errors",
                count(self.faults.len() as u64),
                format!("{} previews", count(self.previews)),
            ),
        ]
        .concat()
    }

    fn faults_section(&self) -> String {
        let rows = self.faults.iter().map(|(fault, seed)| {
            let seed = seed.map_or("at load".into(), |seed| seed.to_string());
            format!(r#"<tr><td class="words">{}</td><td>{seed}</td></tr>"#, escape(&fault.to_string()))
        });
        table(
            "Script errors",
            "One for each line that failed.",
            "<th>Error</th><th>First seed</th>",
            rows.collect(),
        )
    }

    fn strengths_section(&self) -> String {
        let wins = Scale::holding(self.strengths.iter().map(|row| row.win_lift));
        let rounds = Scale::holding(self.strengths.iter().map(|row| row.round_lift));
        let rows = self.strengths.iter().map(|row| {
            format!(
                r#"<tr class="{}">{}<td>{}</td>{}{}</tr>"#,
                if row.asked { "asked" } else { "peer" },
                name(&row.name, row.id, row.rarity.name()),
                percent(row.win_rate.value),
                plotted(row.win_lift, points, &wins.dot(row.win_lift)),
                plotted(row.round_lift, signed, &rounds.dot(row.round_lift)),
            )
        });
        table(
            "Strength on paired seeds",
            "Each seed was played again with the item given at the start. Lift is the difference that it made.",
            r#"<th>Item</th><th>Wins</th><th colspan="3">Win lift, points</th><th colspan="3">Lift in rounds survived</th>"#,
            rows.collect(),
        )
    }

    fn items_section(&self, title: &str, wanted: fn(Kind) -> bool) -> String {
        let picks = Scale::holding([Estimate::share(1, 1)].into_iter());
        let lifts = Scale::holding(self.items.iter().filter_map(|row| row.lift));
        let rows = self.items.iter().filter(|row| wanted(row.kind)).map(|row| {
            let tag = if row.kind == Kind::Trinket { row.rarity.name() } else { row.kind.name() };
            let lift = row.lift.map(|lift| plotted(lift, points, &lifts.dot(lift)));
            format!(
                "<tr>{}<td>{}</td>{}{}</tr>",
                name(&row.name, row.id, tag),
                number(row.bought as f64),
                plotted(row.pick_rate, percent, &picks.bar("pick", row.pick_rate)),
                lift.unwrap_or(r#"<td colspan="3" class="range">never bought</td>"#.into()),
            )
        });
        table(
            title,
            "Pick rate: of the runs that were offered it, the share that bought it. Lift: its buyers' win rate, less that of \
             all runs that had come as far. Buyers choose for themselves, so use <code>--measure</code> for a fair test.",
            r#"<th>Item</th><th>Bought</th><th colspan="3">Pick rate</th><th colspan="3">Win lift, points</th>"#,
            rows.collect(),
        )
    }
}

fn hazards(title: &str, one: &str, note: &str, rows: &[HazardRow]) -> String {
    let scale = Scale::holding(rows.iter().map(|row| row.loss_rate));
    let rows = rows.iter().map(|row| {
        format!(
            "<tr>{}<td>{}</td>{}<td>{}</td></tr>",
            name(&row.name, row.id, if row.finale { "finale" } else { "" }),
            number(row.met as f64),
            plotted(row.loss_rate, percent, &scale.bar("loss", row.loss_rate)),
            row.times_median.map(|ratio| format!("{ratio:.1}")).unwrap_or_default(),
        )
    });
    let heads = format!(r#"<th>{one}</th><th>Met</th><th colspan="3">Loss rate</th><th>× median</th>"#);
    table(title, note, &heads, rows.collect())
}

fn name(name: &str, id: Id, tag: &str) -> String {
    let tag =
        if tag.is_empty() { String::new() } else { format!(r#" <span class="tag {tag}">{tag}</span>"#) };
    format!(r#"<td class="words"><span title="{}">{}</span>{tag}</td>"#, escape(id.as_str()), escape(name))
}

/// Three cells: the figure, its interval and its plot.
fn plotted(estimate: Estimate, show: fn(f64) -> String, plot: &str) -> String {
    let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(show);
    format!(
        r#"<td class="figure">{value}</td><td class="range">{low} to {high}</td><td class="plot">{plot}</td>"#
    )
}

/// Nothing if there are no rows.
fn table(title: &str, note: &str, heads: &str, rows: String) -> String {
    if rows.is_empty() {
        return rows;
    }
    section(title, note, &format!("<table><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table>"))
}

fn section(title: &str, note: &str, body: &str) -> String {
    format!("<section><h2>{title}</h2><p>{note}</p>{body}</section>\n")
}
