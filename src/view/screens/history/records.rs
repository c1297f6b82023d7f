//! The records: each mode's totals and bests, and the hardest level that each kit has beaten.

use crate::hook::{Def, Kind, Scripts};
use crate::view::Shell;
use crate::view::canvas::{Rect, Text};
use crate::view::profile::{Best, Records};
use crate::view::show::gauge;
use crate::view::theme::*;
use crate::view::ui::{Tip, Ui};

const HEIGHT: f64 = 150.0;

pub(super) fn show(ui: &mut Ui, shell: &Shell, mut area: Rect) {
    let listed = |kind| shell.vm.catalog().of_kind(kind).filter(|def| !def.hidden).collect::<Vec<_>>();
    let (modes, kits, levels) = (listed(Kind::Mode), listed(Kind::Kit), listed(Kind::Difficulty));
    let foot = area.cut_bottom(136.0);
    ui.text(
        area.cut_bottom(46.0).moved(4.0, 3.0),
        "Hardest level beaten with each kit",
        Text::heading(21.0, MIST),
    );
    ui.list("modes", area, modes.len(), HEIGHT, |ui, place, rect| {
        let records = shell.profile.modes.get(&modes[place].id).cloned().unwrap_or_default();
        mode(ui, modes[place], &records, rect);
    });
    ui.grid("kits", foot, kits.len(), (6, foot.h), |ui, place, rect| {
        let (kit, beaten) = (kits[place], shell.profile.beaten.get(&kits[place].id));
        let hardest = levels.iter().rfind(|level| beaten.is_some_and(|beaten| beaten.contains(&level.id)));
        ui.row(rect, &kit.name, false);
        let mut inside = rect.inset(8.0);
        let (level, name) = (inside.cut_bottom(28.0), inside.cut_bottom(30.0));
        ui.token(kit, inside.center(), 58.0);
        ui.gist(name, &kit.name, Text::heading(19.0, PAPER).center());
        match hardest {
            Some(hardest) => ui.tag(level.pad(14.0, 1.0), &hardest.name, BRASS),
            None => _ = ui.text(level, if beaten.is_some() { "Won" } else { "No win yet" }, CAPTION.center()),
        }
    });
}

fn mode(ui: &mut Ui, mode: &Def, records: &Records, rect: Rect) {
    let count = |count: u32| Best { value: count.into(), assisted: false };
    let figures = match mode.arcade {
        true => vec![("Games", count(records.runs), PAPER), ("Best score", records.score, BRASS)],
        false => vec![
            ("Runs", count(records.runs), PAPER),
            ("Wins", count(records.wins), MINT),
            ("Furthest ante", count(records.ante), SKY),
            ("Best drop", records.drop, TOMATO),
            ("Best score", records.score, BRASS),
        ],
    };
    ui.fill(rect, 14.0, DUSK.mix(NIGHT, 0.5));
    if ui.control(rect, &mode.name).hot {
        ui.halo(rect, 14.0);
        if figures.iter().any(|(_, best, _)| best.assisted) {
            ui.tip(rect, Tip::new("Assisted", "The run that set it took a hint."));
        }
    }
    let mut inside = rect.inset(12.0);
    let mut badge = inside.cut_left(150.0);
    ui.gist(badge.cut_bottom(40.0), &mode.name, Text::heading(22.0, PAPER).center());
    ui.token(mode, badge.center(), 80.0);
    inside.cut_left(12.0);
    for (index, (label, best, color)) in figures.iter().enumerate() {
        let cell = inside.column(index, figures.len(), 10.0);
        ui.well(cell);
        gauge(ui, cell.pad(0.0, 14.0), label, best.value, *color);
        if best.assisted {
            ui.tag(Rect::around(cell.at(0.5, 1.0), 90.0, 22.0), "Assisted", PLUM);
        }
    }
}
