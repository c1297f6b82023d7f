//! Load order: the base game, then each mod after what it depends on, then by id.

use super::{Dependency, Mod, ModState, ModStatus, Place, Sources};
use crate::hook::{Fault, Id, did_you_mean};
use std::sync::Arc;

/// Every mod in load order, with the faults that are known before it runs.
pub fn plan(sources: &Sources) -> Vec<(Arc<Mod>, Vec<Fault>)> {
    let mut waiting: Vec<_> = sources.mods().iter().collect();
    waiting.sort_by_key(|source| (source.id() != Id::BASE, source.id()));
    let mut plan: Vec<(Arc<Mod>, _)> = Vec::new();
    while !waiting.is_empty() {
        let blocker = |source: &Mod| {
            source.manifest.depends.iter().find_map(|dependency| {
                Some((waiting.iter().position(|other| other.id() == dependency.id)?, dependency.clone()))
            })
        };
        if let Some(ready) =
            waiting.iter().position(|source| sources.is_off(source.id()) || blocker(source).is_none())
        {
            let source = waiting.remove(ready);
            let mut faults = source.faults.clone();
            if let Some((twin, _)) = plan.iter().find(|(other, _)| other.id() == source.id()) {
                let shown = |source: &Mod| {
                    source.path.as_ref().map_or("the game".into(), |path| path.display().to_string())
                };
                let (id, first, second) = (source.id(), shown(twin), shown(source));
                faults.push(source.fault(format!(
                    "{second} has the id `{id}`, which is taken by {first}; remove one, or give it another id"
                )));
            }
            plan.push((source.clone(), faults));
            continue;
        }
        // Each waits for another, so following them comes round.
        let (mut trail, mut at) = (Vec::<(usize, Dependency)>::new(), 0);
        while let Some((next, dependency)) =
            blocker(waiting[at]).filter(|_| trail.iter().all(|step| step.0 != at))
        {
            trail.push((at, dependency));
            at = next;
        }
        let cycle: Vec<_> = trail
            .into_iter()
            .skip_while(|step| step.0 != at)
            .map(|(at, dependency)| (waiting[at], dependency))
            .collect();
        let names: Vec<_> = cycle.iter().chain(&cycle[..1]).map(|(source, _)| source.id()).collect();
        let message = format!("the dependencies form a cycle: {}; remove one of them", names.join(" -> "));
        for (source, dependency) in cycle {
            waiting.retain(|other| !Arc::ptr_eq(other, source));
            plan.push((source.clone(), vec![fault(source, &dependency, &message)]));
        }
    }
    plan
}

/// What `source` needs and does not find among the mods before it.
pub fn unmet(source: &Mod, earlier: &[ModStatus]) -> Vec<Fault> {
    let check = |dependency: &Dependency| {
        let Dependency { id, range, optional, .. } = dependency;
        let found = earlier.iter().find(|status| status.source.id() == id);
        let problem = match found.map(|status| (status.state, &status.source.manifest.version)) {
            Some((ModState::On | ModState::Stale, version)) if dependency.accepts(version) => return None,
            Some((ModState::On | ModState::Stale, version)) => {
                format!("needs `{id}` {range}, but its version is {version}")
            }
            _ if *optional => return None,
            Some((ModState::Off, _)) => format!("needs `{id}`, which is switched off"),
            Some((ModState::Failed, _)) => format!("needs `{id}`, which failed to load"),
            None => {
                let mend = did_you_mean(id, earlier.iter().map(|status| status.source.id()));
                format!(
                    "needs the mod `{id}`, which is missing{}",
                    if mend.is_empty() { "; install it" } else { &mend }
                )
            }
        };
        Some(fault(source, dependency, &problem))
    };
    source.manifest.depends.iter().filter_map(check).collect()
}

fn fault(source: &Mod, dependency: &Dependency, message: &str) -> Fault {
    Place::new(source.id(), super::manifest::FILE, dependency.line).fault(message)
}
