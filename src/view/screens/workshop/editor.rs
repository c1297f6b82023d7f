//! The board editor: place, move, mirror, repaint and delete pegs, and save them as a Lua board.

use super::source::{literal, quoted};
use super::table::{CABINET, board_control};
use super::{GAP, TABS, Workshop, next_row, plan_of};
use crate::forecast::rehearsal;
use crate::hook::*;
use crate::math::Vec2;
use crate::record::Game;
use crate::run::{Action, Board, Edit, Event, limits};
use crate::sim::World;
use crate::view::Shell;
use crate::view::canvas::Rect;
use crate::view::input::{self, Command, Device};
use crate::view::theme::*;
use crate::view::ui::{self, Button, Ui};

const TOOLS: [&str; 4] = ["Place", "Move", "Paint", "Delete"];
/// The first line of a saved board. The editor replaces no file without it.
const HEADER: &str = "-- Made in the Workshop's board editor, which rewrites this file when it saves.\n";
/// In pixels: the grid that pegs snap to, how near the cursor must be to take one, and a new brick's length.
const GRID: f64 = 10.0;
const REACH: f64 = 8.0;
const BRICK: f64 = 50.0;
const UNDO: usize = 500;

pub(super) struct Editor {
    pegs: Vec<PegSpec>,
    buckets: Option<Vec<BucketSpec>>,
    history: Vec<Vec<PegSpec>>,
    /// `pegs` as a board, to draw and to pick from.
    laid: Option<Board>,
    name: String,
    /// The board that it began from or last saved, whose file it may replace.
    own: Option<Id>,
    tool: usize,
    kind: usize,
    brick: bool,
    angle: f64,
    mirror: bool,
    snap: bool,
    cursor: Vec2,
    /// The pegs being moved: each with where it was, and -1 if it is the mirror image of the one taken.
    carried: Vec<(usize, Vec2, f64)>,
    taken_at: Vec2,
}

fn mirrored(peg: &PegSpec) -> PegSpec {
    let motion = peg.motion.clone().map(|motion| match motion.path {
        Path::Steer => motion,
        Path::Orbit | Path::Spin => {
            MotionSpec { x: motion.x.map(|x| -x), period: Some(-motion.period.unwrap_or(4.0)), ..motion }
        }
        Path::Slide | Path::Drift => MotionSpec { x: motion.x.map(|x| -x), ..motion },
    });
    let portal = peg.portal.as_ref().map(|name| format!("{name} mirrored").into());
    PegSpec { x: -peg.x, angle: peg.angle.map(|angle| -angle), motion, portal, ..peg.clone() }
}

impl Editor {
    /// Begins from the round's board as its `build` hook lays it, before anything else changes it.
    pub fn of(game: &Game) -> Self {
        let (run, mut events) = (game.run(), vec![]);
        let plan = plan_of(run).clone();
        let own = plan.board.map(|board| board.0);
        _ = rehearsal(run, run.dice).apply(
            &Action::Edit(Edit::Face(plan)),
            &**game.scripts(),
            Some(&mut events),
        );
        let (mut pegs, mut buckets) = (vec![], None);
        for event in events {
            let Event::Call(call) = event else { continue };
            for effect in call.reply.effects.into_iter().filter(|_| call.hook == Hook::Build) {
                match effect {
                    Effect::AddPeg { peg } => pegs.push(*peg),
                    Effect::SetBuckets { buckets: row } => buckets = Some(row),
                    _ => {}
                }
            }
        }
        // A board that the editor saved is a mod of the board's own name.
        let own = own.filter(|id| id.mod_id() == id.bare());
        let name = own
            .and_then(|id| game.scripts().catalog().get(id))
            .map_or("My Board", |def| &def.name)
            .to_owned();
        Self {
            pegs,
            buckets,
            history: vec![],
            laid: None,
            name,
            own,
            tool: 0,
            kind: 0,
            brick: false,
            angle: 0.0,
            mirror: true,
            snap: true,
            cursor: Vec2::new(0.0, 400.0),
            carried: vec![],
            taken_at: Vec2::ZERO,
        }
    }

    /// Keeps the pegs for Undo, and gives them to be changed.
    fn change(&mut self) -> &mut Vec<PegSpec> {
        self.history.drain(..(self.history.len() + 1).saturating_sub(UNDO));
        self.history.push(self.pegs.clone());
        self.laid = None;
        &mut self.pegs
    }

    fn laid(&mut self, catalog: &Catalog) -> &Board {
        self.laid.get_or_insert_with(|| {
            let mut board = Board::new(World::new(Board::WIDTH, Board::HEIGHT, true, false));
            let first = catalog.of_kind(Kind::Peg).next().cloned().unwrap_or_default();
            for peg in &self.pegs {
                board.add_peg(peg, peg.kind.and_then(|kind| catalog.get(kind.0)).unwrap_or(&first));
            }
            board
        })
    }

    /// The peg under the cursor, with 1, and when mirroring the one opposite it, with -1.
    fn picked(&mut self, catalog: &Catalog) -> Vec<(usize, f64)> {
        let (cursor, sides) = (self.cursor, if self.mirror { &[1.0, -1.0][..] } else { &[1.0] });
        let board = self.laid(catalog);
        let nearest = |side: &f64| {
            let gaps = board
                .pegs
                .iter()
                .map(|peg| board.world.distance(peg.body, Vec2::new(cursor.x * side, cursor.y)));
            let (place, gap) = gaps.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
            (gap < REACH).then_some((place, *side))
        };
        let mut picked: Vec<_> = sides.iter().map_while(nearest).collect();
        picked.dedup_by_key(|(place, _)| *place);
        picked
    }

    fn use_tool(&mut self, catalog: &Catalog) {
        // The first kind is the default, which leaves the mode free to deal others onto it.
        let kind =
            catalog.of_kind(Kind::Peg).nth(self.kind).filter(|_| self.kind > 0).map(|def| PegId(def.id));
        let picked = self.picked(catalog);
        match TOOLS[self.tool] {
            "Place" if picked.is_empty() && self.pegs.len() + 2 <= limits::PEGS => {
                let Vec2 { x, y } = self.cursor;
                let (length, angle) = self.brick.then_some((BRICK, self.angle)).unzip();
                let peg = PegSpec { x, y, kind, length, angle, ..PegSpec::default() };
                let twin = (self.mirror && x.abs() > 1.5 * GRID).then(|| mirrored(&peg));
                self.change().extend([peg].into_iter().chain(twin));
            }
            _ if picked.is_empty() => {}
            "Move" => {
                let pegs = self.change();
                self.carried = picked
                    .iter()
                    .map(|&(place, side)| (place, Vec2::new(pegs[place].x, pegs[place].y), side))
                    .collect();
                self.taken_at = self.cursor;
            }
            "Paint" => {
                let pegs = self.change();
                picked.iter().for_each(|&(place, _)| pegs[place].kind = kind);
            }
            "Delete" => {
                let mut places = 0..;
                self.change()
                    .retain(|_| places.next().is_some_and(|place| picked.iter().all(|pick| pick.0 != place)));
            }
            _ => {}
        }
    }

    /// Draws the board, and lets the pointer or the keys work on it.
    pub fn board(&mut self, ui: &mut Ui, shell: &Shell, engaged: &mut bool) {
        let Some(scene) = shell.scene() else { return };
        let (catalog, before) = (scene.catalog(), self.cursor);
        let pointer = ui.pointer().filter(|at| CABINET.field.contains(*at));
        let grid = if self.snap { GRID } else { 1.0 };
        if let Some(at) = pointer {
            self.cursor = CABINET.to_board(at);
        } else if *engaged {
            let mut axis = |less, more| f64::from(ui.take(more)) - f64::from(ui.take(less));
            self.cursor +=
                Vec2::new(axis(Command::Left, Command::Right), axis(Command::Up, Command::Down)) * grid;
        }
        let snapped = |n: f64, low: f64, high: f64| ((n / grid).round() * grid).clamp(low, high) + 0.0;
        self.cursor = Vec2::new(snapped(self.cursor.x, -390.0, 390.0), snapped(self.cursor.y, 110.0, 810.0));
        let shift = self.cursor - self.taken_at;
        for &(place, from, side) in self.carried.iter().filter(|_| self.cursor != before) {
            (self.pegs[place].x, self.pegs[place].y) = (from.x + shift.x * side, from.y + shift.y);
            self.laid = None;
        }

        ui.cabinet(CABINET, scene.scenery(), WOOD);
        if self.mirror {
            ui.line(CABINET.field.at(0.5, 0.0), CABINET.field.at(0.5, 1.0), 1.0, MIST.alpha(0.4));
        }
        ui.still_board(CABINET, self.laid(catalog), catalog);
        ui.buckets(CABINET, &scene.run.board, catalog);
        if pointer.is_some() || *engaged {
            ui.ring(CABINET.to_stage(self.cursor), 12.0, 2.0, BRASS);
        }
        let clicked =
            pointer.is_some() && ui.take_if(|event| *event == ui::Event::Down(input::Button::Left)).is_some();
        let pressed = board_control(ui, "Edit", engaged);
        let let_go = if ui.device() == Device::Mouse {
            !ui.controls.button(input::Button::Left)
        } else {
            pressed || !*engaged
        };
        if !self.carried.is_empty() && let_go {
            self.carried.clear();
        } else if self.carried.is_empty() && (clicked || pressed) {
            self.use_tool(catalog);
            ui.again();
        }
    }

    fn script(&self, id: &str) -> String {
        let pegs = self.pegs.iter().map(|peg| format!("game.add_peg {}", literal(&peg.value())));
        let buckets = self.buckets.iter().map(|row| format!("game.set_buckets {}", literal(&row.value())));
        let body: String = pegs.chain(buckets).map(|line| format!("    {line}\n")).collect();
        let (id, name) = (quoted(id), quoted(self.name.trim()));
        format!("{HEADER}board {{\n  id = {id},\n  name = {name},\n  build = function()\n{body}  end,\n}}\n")
    }

    /// Writes the board as a mod of one file, and gives its id.
    fn save(&mut self, ui: &mut Ui, shell: &mut Shell) -> Result<Id, String> {
        let words = self.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let bare: String = words.collect::<Vec<_>>().join("_").to_lowercase().chars().take(24).collect();
        let id = Def::new(Kind::Board, &bare, &bare).map_err(|_| "Give the board a name first.")?.id;
        let path = crate::lua::mods_folder(&*shell.host).join(format!("{bare}.lua"));
        let is_ours = |bytes: Vec<u8>| crate::host::decode(&bytes).0.starts_with(HEADER.trim_end());
        let is_taken = shell.vm.sources().get(&bare).is_some() || shell.host.entry(&path).is_some();
        if is_taken && !(self.own == Some(id) && shell.host.read(&path, 4 << 20).is_ok_and(is_ours)) {
            return Err(format!("There is a mod called {bare} already. Choose another name."));
        }
        let written = shell.host.write(&path, self.script(&bare).as_bytes());
        written.map_err(|error| format!("{} could not be written: {error}.", path.display()))?;
        self.own = Some(id);
        ui.settings.disabled_mods.remove(&bare);
        shell.reload(ui);
        ui.toast(format!("Saved {}.", path.display()));
        Ok(id)
    }
}

impl Workshop {
    pub(super) fn board_tools(&mut self, ui: &mut Ui, shell: &mut Shell, mut rect: Rect) {
        let Some(editor) = &mut self.editor else { return ui.again() };
        let row = next_row(&mut rect);
        for (place, tool) in TOOLS.iter().enumerate() {
            if ui.button(
                row.column(place, TOOLS.len(), GAP),
                Button::new(tool).color(if place == editor.tool { SKY } else { DUSK }),
            ) {
                editor.tool = place;
            }
        }
        let kinds: Vec<_> = shell.vm.catalog().of_kind(Kind::Peg).map(|def| def.name.clone()).collect();
        ui.choice(next_row(&mut rect), "Kind", &mut editor.kind, &kinds);
        let row = next_row(&mut rect);
        ui.toggle(row.column(0, 2, GAP), "Mirror edits", &mut editor.mirror);
        ui.toggle(row.column(1, 2, GAP), "Snap to grid", &mut editor.snap);
        ui.toggle(next_row(&mut rect), "Place bricks", &mut editor.brick);
        let shown = format!("{}°", editor.angle);
        ui.slider(next_row(&mut rect), "Brick angle", &mut editor.angle, (-90.0..=90.0, 5.0), &shown);

        let row = next_row(&mut rect);
        let undo = Button::new("Undo").refused(editor.history.is_empty().then_some("Nothing to undo."));
        let fold =
            Button::new("Mirror left").help("Replaces the right half with the left half's mirror image.");
        let presses = [undo, fold, "Clear".into()]
            .into_iter()
            .zip(0..)
            .map(|(button, place)| ui.button(row.column(place, 3, GAP), button));
        if let Some(pressed) = presses.collect::<Vec<_>>().iter().position(|pressed| *pressed) {
            editor.carried.clear();
            match pressed {
                0 => (editor.pegs, editor.laid) = (editor.history.pop().unwrap_or_default(), None),
                1 => {
                    let pegs = editor.change();
                    pegs.retain(|peg| peg.x <= 0.0);
                    pegs.extend(pegs.iter().filter(|peg| peg.x < 0.0).map(mirrored).collect::<Vec<_>>());
                    pegs.truncate(limits::PEGS);
                }
                _ => editor.change().clear(),
            }
        }

        ui.field(next_row(&mut rect), "Name", &mut editor.name);
        let save = ui.button(next_row(&mut rect), Button::new("Save and play").color(MINT));
        let note = format!(
            "{} pegs. A saved board is a mod: runs may deal it until you switch it off.",
            editor.pegs.len()
        );
        ui.text(rect.pad(8.0, 4.0), &note, CAPTION.center());
        match save.then(|| editor.save(ui, shell)) {
            Some(Ok(id)) => {
                self.face(ui, shell, |plan| plan.board = Some(BoardId(id)));
                self.tab = TABS.iter().position(|tab| *tab == "Trace").unwrap_or(0);
            }
            Some(Err(problem)) => ui.warn(problem),
            None => {}
        }
    }
}
