//! Plays an `App` as a person would, with one device.

use pegwright::host::{Host, Memory};
use pegwright::math::Vec2;
use pegwright::run::Run;
use pegwright::view::canvas::STAGE;
use pegwright::view::input::{Button, Command, Device, Input};
use pegwright::view::ui::Control;
use pegwright::view::{App, Options};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;
use std::sync::Arc;

pub const DEVICES: [Device; 3] = [Device::Mouse, Device::Keyboard, Device::Pad];
const DIRECTIONS: [Command; 4] = [Command::Down, Command::Up, Command::Right, Command::Left];

pub struct Driver {
    pub app: App,
    pub host: Arc<Memory>,
    pub device: Device,
}

impl Driver {
    /// At the title, or with a seed in that run's first round. `lua` is loaded as the mod `test`.
    pub fn new(device: Device, seed: Option<&str>, lua: &str) -> Self {
        let host = Arc::new(Memory::default());
        host.write(Path::new("/home/mods/test/main.lua"), lua.as_bytes()).unwrap();
        Self::on(host, device, Options { seed: seed.map(String::from), ..Options::default() })
    }

    pub fn on(host: Arc<Memory>, device: Device, options: Options) -> Self {
        let app = App::new(host.clone(), options).unwrap();
        assert_eq!(app.shell.vm.faults().next(), None);
        let mut driver = Self { app, host, device };
        if device != Device::Mouse {
            driver.tap(Command::FineAim);
            driver.tap(Command::Up);
            driver.tap(Command::Down);
        }
        driver.wait(1.0);
        driver
    }

    pub fn run(&self) -> &Run {
        self.app.run().unwrap()
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 10.0).ceil() as u32).for_each(|_| self.app.update(0.1));
    }

    /// Waits out a drop and its tally.
    pub fn settle(&mut self) {
        for _ in 0..2000 {
            if self.app.screen() != "drop" {
                return self.wait(0.5);
            }
            self.wait(0.1);
        }
        panic!("the drop never ends");
    }

    pub fn shows(&self, text: &str) -> bool {
        self.app.ui.labels().iter().any(|label| label.text.contains(text))
    }

    /// Presses or releases the key, or with a pad the button, of a command.
    pub fn hold(&mut self, command: Command, down: bool) {
        let bindings = &self.app.ui.settings.bindings;
        let input = match self.device {
            Device::Pad => Input::Pad { button: bindings.pad[&command][0], down },
            _ => Input::key(&bindings.keys[&command][0], down),
        };
        self.app.input(input);
    }

    pub fn tap(&mut self, command: Command) {
        self.hold(command, true);
        self.hold(command, false);
    }

    /// `at` is on the stage.
    pub fn point(&mut self, at: Vec2) {
        let at = self.app.ui.viewport.to_pixels(at);
        self.app.input(Input::Pointer { x: at.x, y: at.y });
        self.app.update(0.0);
    }

    pub fn button(&mut self, down: bool) {
        self.app.input(Input::Button { button: Button::Left, down });
    }

    /// The first control whose label starts so.
    pub fn find(&self, label: &str) -> Option<Control> {
        self.app.ui.controls().iter().find(|control| control.label.starts_with(label)).cloned()
    }

    /// Points at a control, or moves the focus to it.
    pub fn reach(&mut self, label: &str) {
        if self.device == Device::Mouse {
            let control = self.find(label).unwrap_or_else(|| panic!("{} has no {label}", self.app.screen()));
            return self.point(control.rect.center());
        }
        self.explore(|control| control.label.starts_with(label));
        let focused = self.app.ui.focused().map_or("", |control| &control.label);
        assert!(focused.starts_with(label), "{label} cannot be reached on {}", self.app.screen());
    }

    pub fn press(&mut self, label: &str) {
        self.reach(label);
        if self.device == Device::Mouse {
            self.button(true);
            self.button(false);
        } else {
            self.tap(Command::Confirm);
        }
        self.app.update(0.0);
    }

    /// Tries every direction from every control that the focus can get to, until it is on one that is
    /// `wanted`. Gives the labels of the controls that it saw and never got to.
    pub fn explore(&mut self, wanted: impl Fn(&Control) -> bool) -> Vec<String> {
        let mut ways: BTreeMap<u64, Vec<u64>> = BTreeMap::new();
        let mut seen = BTreeMap::new();
        while let Some(here) =
            self.app.ui.focused().filter(|control| !wanted(control)).map(|control| control.id)
        {
            seen.extend(self.app.ui.controls().iter().map(|control| (control.id, control.label.clone())));
            let tried = ways.entry(here).or_default().len();
            let Some(direction) = (tried < 4).then_some(tried).or_else(|| towards_unexplored(&ways, here))
            else {
                break;
            };
            let listed = self.app.ui.controls().to_vec();
            self.tap(DIRECTIONS[direction]);
            let (there, known) = (self.app.ui.focused().unwrap().id, ways.get_mut(&here).unwrap());
            // What lies that way can change as a list scrolls.
            if direction == known.len() {
                known.push(there)
            } else {
                known[direction] = there
            }
            // A choice that takes the press and changes what is listed is put back.
            if there == here && direction >= 2 && self.app.ui.controls() != listed {
                self.tap(DIRECTIONS[direction ^ 1]);
            }
        }
        seen.into_iter().filter(|(id, _)| !ways.contains_key(id)).map(|(_, label)| label).collect()
    }

    /// Text that is cut short, off the stage, or on top of other text.
    pub fn text_faults(&self) -> Vec<String> {
        let (labels, mut faults) = (self.app.ui.labels(), vec![]);
        for (index, label) in labels.iter().enumerate() {
            if label.cut {
                faults.push(format!("cut: {}", label.text));
            }
            if label.rect.intersect(STAGE).w < label.rect.w - 0.5
                || label.rect.intersect(STAGE).h < label.rect.h - 0.5
            {
                faults.push(format!("off the stage: {}", label.text));
            }
            for other in labels[..index].iter().filter(|other| other.layer == label.layer) {
                if !other.rect.inset(1.0).intersect(label.rect.inset(1.0)).is_empty() {
                    faults.push(format!("overlap: {} / {}", other.text, label.text));
                }
            }
        }
        faults
    }
}

/// The first press on the shortest known way to a control with a direction still untried.
fn towards_unexplored(ways: &BTreeMap<u64, Vec<u64>>, from: u64) -> Option<usize> {
    let mut queue: VecDeque<_> = ways[&from].iter().copied().enumerate().collect();
    let mut visited = BTreeSet::from([from]);
    while let Some((first, id)) = queue.pop_front() {
        match ways.get(&id).filter(|onward| onward.len() == 4) {
            None => return Some(first),
            Some(onward) if visited.insert(id) => queue.extend(onward.iter().map(|next| (first, *next))),
            Some(_) => {}
        }
    }
    None
}
