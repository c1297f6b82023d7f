//! `drop`: drops at one angle in a round that does not end.

use super::{Env, Report};
use crate::forecast;
use crate::hook::{Catalog, Id, Kind, Scripts, number};
use crate::math::Aim;
use crate::run::{Action, Phase, Run, Setup};
use serde_json::json;
use std::fmt::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Any text
    #[arg(long, allow_hyphen_values = true)]
    seed: String,
    /// Degrees from straight down, positive to the right
    #[arg(long, value_name = "DEG", allow_hyphen_values = true, value_parser = angle)]
    angle: Aim,
    /// How many drops
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(..=100_000))]
    drops: u32,
    /// Hold this trinket, perk or upgrade. Repeatable, in slot order
    #[arg(long, value_name = "ID")]
    give: Vec<String>,
    /// Play under this boss
    #[arg(long, value_name = "ID")]
    boss: Option<String>,
    /// Drop only this ball
    #[arg(long, value_name = "ID")]
    ball: Option<String>,
    /// Play on this board
    #[arg(long, value_name = "ID")]
    board: Option<String>,
}

fn angle(text: &str) -> Result<Aim, String> {
    let degrees = text.parse().ok().filter(|degrees: &f64| degrees.abs() <= Aim::MAX_DEGREES);
    degrees
        .map(Aim::from_degrees)
        .ok_or(format!("give a number from -{0} to {0}, such as -12.5", Aim::MAX_DEGREES))
}

/// The id that a flag names, if it was given.
pub(super) fn find(catalog: &Catalog, name: Option<&String>, kind: Kind) -> Result<Option<Id>, String> {
    name.map(|name| catalog.find(name, &[kind]).map(|def| def.id)).transpose()
}

/// The ids that `--give` names. A bare id means a trinket before anything else.
pub(super) fn find_goods(catalog: &Catalog, names: &[String]) -> Result<Vec<Id>, String> {
    let goods = [Kind::Trinket, Kind::Ball, Kind::Perk, Kind::Upgrade];
    let find = |name: &String| catalog.find(name, &[Kind::Trinket]).or_else(|_| catalog.find(name, &goods));
    names.iter().map(|name| find(name).map(|def| def.id)).collect()
}

pub fn run(env: &Env, args: &Args) -> Result<Report, String> {
    let (vm, errors) = env.load()?;
    let catalog = vm.catalog();
    let setup = Setup {
        give: find_goods(catalog, &args.give)?,
        boss: find(catalog, args.boss.as_ref(), Kind::Boss)?,
        ball: find(catalog, args.ball.as_ref(), Kind::Ball)?,
        board: find(catalog, args.board.as_ref(), Kind::Board)?,
        practice: true,
        ..Setup::new(&args.seed)
    };
    let (mut report, mut events, mut drops) = (Report { errors, ..Report::default() }, vec![], vec![]);
    let mut run = Run::new(&setup, &vm, Some(&mut events))?;
    if run.phase == Phase::Choose && run.apply(&Action::Choose(0), &vm, Some(&mut events)).is_err() {
        report.text += "The mode planned no round.\n";
    }
    for count in 1..=args.drops {
        let guide = forecast::guide(&run, args.angle, &vm);
        if let Err(reason) = run.apply(&Action::Launch(args.angle), &vm, Some(&mut events)) {
            let _ = writeln!(report.text, "drop {count} was refused: {reason}");
            (report.json["refused"], report.failed) = (reason.as_str().into(), true);
            break;
        }
        run.finish_drop(&vm, Some(&mut events));
        report.errors.hear(&std::mem::take(&mut events));
        let drop = &run.drop;
        let [points, mult, score] = [drop.points, drop.mult, drop.score()].map(number);
        let _ = writeln!(
            report.text,
            "drop {count}: {points} points × {mult} mult = {score} ({} hits, {} steps)",
            drop.hits, drop.steps
        );
        drops.push(json!({
            "points": drop.points, "mult": drop.mult, "score": drop.score(), "steps": drop.steps, "hits": drop.hits,
            "first_contact": drop.first_contact.map(|(at, _)| at), "guide_end": guide.first.map(|(at, _)| at),
        }));
    }
    report.errors.hear(&events);
    let _ = writeln!(report.text, "money ${}, hash {}", run.money, run.hash());
    (report.json["drops"], report.json["money"], report.json["hash"]) =
        (drops.into(), run.money.into(), run.hash().into());
    Ok(report)
}
