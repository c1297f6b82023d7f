//! What the loaded mods give the interface: keywords, pictures and sounds.

use super::Ui;
use crate::hook::{Id, Kind, Scripts};
use crate::lua::Vm;
use crate::view::art::{color_of, icon_name};
use crate::view::canvas::Keywords;
use crate::view::sound::{Clip, Cue};
use crate::view::theme::{BRASS, MINT, SKY, TOMATO};

impl Ui {
    /// Takes the keywords, pictures and sounds of these mods in place of the last.
    pub fn dress(&mut self, vm: &Vm) {
        let word = |name: &str| name.to_lowercase().trim_end_matches(" peg").to_owned();
        let pegs = vm.catalog().of_kind(Kind::Peg).map(|def| (word(&def.name), color_of(def))).collect();
        self.set_keywords(Keywords { points: SKY, mult: TOMATO, money: BRASS, number: MINT, pegs });
        for def in vm.catalog().defs() {
            let Some(path) = def.icon.as_deref().filter(|icon| icon.contains('.')) else { continue };
            let bytes =
                vm.sources().asset(def.id.mod_id(), path).ok_or("the mod has no such file".to_owned());
            if let Err(problem) = bytes.and_then(|bytes| self.add_icon(&icon_name(def, path), bytes)) {
                self.warn(format!("The icon {path} of {} cannot be drawn: {problem}.", def.id));
            }
        }
        self.sources = vm.sources().clone();
        self.clips.clear();
    }

    /// The sound file that a definition names. One that cannot be played is reported once.
    pub fn clip(&mut self, id: Id, path: &str) -> Option<Cue> {
        let key = (id.mod_id(), path.to_owned());
        if !self.clips.contains_key(&key) && self.clips.len() < 1000 {
            let bytes = self.sources.asset(id.mod_id(), path).ok_or("the mod has no such file".to_owned());
            let clip = bytes.and_then(Clip::from_wav);
            let clip = clip.inspect_err(|problem| {
                self.warn(format!("The sound {path} of {id} cannot be played: {problem}."))
            });
            self.clips.insert(key.clone(), clip.ok());
        }
        self.clips.get(&key)?.clone().map(Cue::Clip)
    }
}
