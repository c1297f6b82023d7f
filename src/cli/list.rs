//! `list`: the catalog.

use super::{Env, Report};
use crate::hook::{Choice, Kind, Scripts, Source, Table};
use crate::run::{Run, Setup};
use serde_json::json;
use std::fmt::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Show only what has this text in its kind, id, name or text
    search: Option<String>,
}

fn plural(kind: Kind) -> String {
    match kind {
        Kind::Boss => "bosses".into(),
        Kind::Difficulty => "difficulties".into(),
        kind => format!("{}s", kind.name()),
    }
}

pub fn run(env: &Env, args: &Args) -> Result<Report, String> {
    let (vm, errors) = env.load()?;
    let (catalog, search) = (vm.catalog(), args.search.as_deref().unwrap_or_default().to_lowercase());
    // Card text may ask about the game, so it is shown as a new run would show it.
    let run = Run::new(&Setup::default(), &vm, None).ok();
    let mut report = Report { errors, ..Report::default() };
    for &kind in Kind::ALL.iter().rev() {
        let (heading, mut entries) = (plural(kind), vec![]);
        for def in catalog.of_kind(kind) {
            let text = match &run {
                Some(run) => run.text(def, Source::Nobody, &vm),
                None => catalog.text(def, &Table::EMPTY, 1.0),
            };
            if !format!("{heading} {} {} {text}", def.id, def.name).to_lowercase().contains(&search) {
                continue;
            }
            if entries.is_empty() {
                let _ = writeln!(report.text, "{heading}");
            }
            let _ = writeln!(report.text, "  {:<24} {:<20} {text}", def.id, def.name);
            entries.push(json!({
                "id": def.id, "name": def.name, "text": text, "rarity": def.rarity, "tags": def.tags, "hidden": def.hidden,
            }));
        }
        report.json[heading] = entries.into();
    }
    Ok(report)
}
