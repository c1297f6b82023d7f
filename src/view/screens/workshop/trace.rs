//! The Trace and Output tabs: the last drop call by call, what each definition cost, and `print`.

use super::next_row;
use super::source::literal;
use crate::hook::{Catalog, Choice, Context, Def, Effect, Fault, Hook, Id, Scripts};
use crate::host::Host;
use crate::record::Game;
use crate::run::{Action, Event, Touched};
use crate::view::Shell;
use crate::view::canvas::{Color, Rect, Text};
use crate::view::theme::*;
use crate::view::ui::{Tip, Ui};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most lines that a drop's trace keeps, and the most effects that one line spells out.
const LINES: usize = 20_000;
const EFFECTS: usize = 12;

struct Line {
    margin: String,
    text: String,
    color: Color,
    /// A call that did nothing, a question, or a bounce.
    minor: bool,
}

#[derive(Default)]
pub(super) struct Trace {
    lines: Vec<Line>,
    launched: u64,
    shows_all: bool,
    /// Each definition's calls and seconds in the last drop.
    costs: BTreeMap<Id, (u32, f64)>,
}

impl Trace {
    /// The trace of a drop that was made before the Workshop opened, from the journal.
    pub fn of_last_drop(game: &Game, host: &dyn Host) -> Self {
        let mut trace = Self::default();
        if let Some(mut player) = game.last_drop() {
            player.advance(u32::MAX);
            trace.watch(&player.drain(), game, host);
        }
        trace
    }

    pub fn cost(&self, id: Id) -> Option<(u32, f64)> {
        self.costs.get(&id).copied()
    }

    pub fn watch(&mut self, events: &[Event], game: &Game, host: &dyn Host) {
        for event in events {
            match event {
                Event::Action { step, action: Action::Launch(_) } => {
                    (self.launched, self.lines) = (*step, vec![])
                }
                Event::Scored { .. } => self.costs = time_last_drop(game, host),
                _ => {}
            }
            if self.lines.len() < LINES {
                self.lines.extend(self.line(event, game.scripts().catalog()));
            }
        }
    }

    fn line(&self, event: &Event, catalog: &Catalog) -> Option<Line> {
        let (step, text, color, minor) = match event {
            Event::Launch { step, velocity, .. } => {
                (step, format!("launch at {:.0}, {:.0} px/s", velocity.x, velocity.y), BRASS, false)
            }
            Event::Hit { step, peg, hits, cause } => {
                (step, format!("hit {hits}: peg {}, by {}", peg.0 + 1, cause.name()), BRASS, false)
            }
            Event::Contact { step, velocity, touched, .. } => {
                let what = match touched {
                    Touched::Peg(peg) => format!("peg {}", peg.0 + 1),
                    Touched::Wall(side) => format!("the {} wall", side.name()),
                    Touched::Divider => "a divider".into(),
                };
                (
                    step,
                    format!(
                        "bounce off {what} to {:.1}, {:.1} = {:.1} px/s",
                        velocity.x,
                        velocity.y,
                        velocity.length()
                    ),
                    MIST,
                    true,
                )
            }
            Event::Scored { step, points, mult, score, .. } => (
                step,
                format!("scored {} × {} = {}", figure(*points), figure(*mult), figure(*score)),
                BRASS,
                false,
            ),
            Event::Call(call) => {
                let reply = &call.reply;
                let writes =
                    reply.writes.iter().map(|(name, value)| format!("self.{name} = {:.80}", literal(value)));
                let failure = reply
                    .fault
                    .iter()
                    .map(|fault| format!("failed at {}:{}: {}", fault.file, fault.line, fault.message));
                let deeds: Vec<_> = failure
                    .chain(reply.effects.iter().take(EFFECTS).map(Effect::describe))
                    .chain(writes)
                    .collect();
                let name = catalog.get(call.id).map_or(call.id.as_str(), |def| &def.name);
                let minor = reply.fault.is_none() && (deeds.is_empty() || call.hook.is_question());
                let color = if reply.fault.is_some() {
                    TOMATO
                } else if minor {
                    MIST
                } else {
                    PAPER
                };
                (&call.step, format!("    {name} {}  {}", call.hook.name(), deeds.join("; ")), color, minor)
            }
            _ => return None,
        };
        Some(Line { margin: step.saturating_sub(self.launched).to_string(), text, color, minor })
    }

    pub fn list(&mut self, ui: &mut Ui, mut rect: Rect) {
        ui.toggle(
            next_row(&mut rect),
            "Also bounces, rules, and calls that did nothing",
            &mut self.shows_all,
        );
        let lines: Vec<_> = self.lines.iter().filter(|line| self.shows_all || !line.minor).collect();
        list(ui, "trace", rect, &lines, "Make a drop to see each hook call, with its step.");
    }
}

/// What scripts have printed, the latest first.
pub(super) fn output(ui: &mut Ui, shell: &Shell, rect: Rect) {
    let loading = shell
        .vm
        .mods()
        .iter()
        .flat_map(|status| status.printed.iter().map(|text| format!("{}: {text}", status.source.id())));
    let texts: Vec<_> = loading.chain(shell.printed.iter().cloned()).collect();
    let line = |(place, text): (usize, String)| Line {
        margin: (place + 1).to_string(),
        text,
        color: PAPER,
        minor: false,
    };
    let lines: Vec<_> = texts.into_iter().enumerate().rev().map(line).collect();
    list(ui, "output", rect, &lines.iter().collect::<Vec<_>>(), "What scripts print appears here.");
}

fn list(ui: &mut Ui, name: &str, rect: Rect, lines: &[&Line], empty: &str) {
    if lines.is_empty() {
        ui.text(Rect { h: 90.0, ..rect }, empty, CAPTION.center());
    }
    ui.list(name, rect, lines.len(), (22.0 * ui.text_scale).round(), |ui, place, mut row| {
        let Line { margin, text, color, .. } = lines[place];
        let text: String = text.chars().take(900).collect();
        if ui.control(row, margin).hot {
            ui.fill(row.pad(0.0, -3.0), 6.0, DUSK);
            ui.tip(row, Tip::new("", text.trim()));
        }
        ui.text(row.cut_left(52.0).pad(4.0, 0.0), margin, Text::body(14.0, MIST).right());
        let indent = if text.starts_with(' ') { 24.0 } else { 6.0 };
        row.cut_left(indent);
        ui.gist(row, &text.trim().replace('\n', " "), Text::body(15.0, *color));
    });
}

/// Plays the last drop again on a clone, under today's scripts, with a clock round each call.
fn time_last_drop(game: &Game, host: &dyn Host) -> BTreeMap<Id, (u32, f64)> {
    let timed = Timed { scripts: &**game.scripts(), host, costs: RefCell::default() };
    if let Some((run, aim)) = game.last_launch() {
        crate::forecast::preview(run, aim, run.dice, &timed);
    }
    timed.costs.into_inner()
}

struct Timed<'a> {
    scripts: &'a dyn Scripts,
    host: &'a dyn Host,
    costs: RefCell<BTreeMap<Id, (u32, f64)>>,
}

impl Scripts for Timed<'_> {
    fn catalog(&self) -> &Arc<Catalog> {
        self.scripts.catalog()
    }

    fn call(&self, def: &Def, hook: Hook, context: &mut dyn Context) -> Result<(), Box<Fault>> {
        let began = self.host.now();
        let outcome = self.scripts.call(def, hook, context);
        let seconds = (self.host.now() - began).max(0.0);
        let mut costs = self.costs.borrow_mut();
        let cost = costs.entry(def.id).or_default();
        *cost = (cost.0 + 1, cost.1 + seconds);
        outcome
    }
}
