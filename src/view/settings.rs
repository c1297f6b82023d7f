//! The player's settings, and their file. No setting reaches a run, and no damaged file is lost.

use super::damaged::keep_aside;
use super::input::Bindings;
use super::sound::Volumes;
use crate::host::{self, Host};
use crate::lua::{Origin, Sources};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;
use std::path::PathBuf;

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

/// Everything that the player can set. A field that the file lacks has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub bindings: Bindings,
    /// The share of a stick's travel that is ignored.
    pub dead_zone: f64,
    /// A factor on the speed of aiming by key or stick.
    pub aim_sensitivity: f64,
    /// Pause when the window loses focus or the pad is unplugged.
    pub auto_pause: bool,
    pub fullscreen: bool,
    /// A factor on the size of text.
    pub text_size: f64,
    /// A factor on the steps taken each second.
    pub game_speed: f64,
    /// Fast-forward stays on until it is pressed again, in place of while it is held.
    pub toggle_fast_forward: bool,
    pub volumes: Volumes,
    /// The strength of screen shake, 0 to 1.
    pub shake: f64,
    /// The strength of rumble, 0 to 1.
    pub rumble: f64,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// Every kit and difficulty level is open.
    pub unlock_all: bool,
    /// The ids of the mods that are switched off.
    pub disabled_mods: BTreeSet<String>,
    /// The lessons that the player has learnt, whose notes are not shown again.
    pub taught: BTreeSet<String>,
    /// What a later release wrote, kept for it.
    #[serde(flatten)]
    pub unknown: BTreeMap<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            bindings: Bindings::default(),
            dead_zone: 0.2,
            aim_sensitivity: 1.0,
            auto_pause: true,
            fullscreen: false,
            text_size: 1.0,
            game_speed: 1.0,
            toggle_fast_forward: false,
            volumes: Volumes::default(),
            shake: 0.7,
            rumble: 0.7,
            reduced_motion: false,
            high_contrast: false,
            unlock_all: false,
            disabled_mods: BTreeSet::new(),
            taught: BTreeSet::new(),
            unknown: BTreeMap::new(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

impl Settings {
    pub const DEAD_ZONE: RangeInclusive<f64> = 0.0..=0.6;
    pub const AIM_SENSITIVITY: RangeInclusive<f64> = 0.25..=3.0;
    pub const TEXT_SIZE: RangeInclusive<f64> = 1.0..=1.3;
    pub const GAME_SPEED: RangeInclusive<f64> = 0.5..=4.0;

    /// Where the settings are kept.
    pub fn path(host: &dyn Host) -> PathBuf {
        host.home().join("settings.json")
    }

    /// The saved settings, or the defaults. A file that cannot be used is moved aside, and the
    /// second value tells the player so.
    pub fn load(host: &dyn Host) -> (Settings, Option<String>) {
        let path = Settings::path(host);
        let cause = match host.read(&path, MAX_BYTES).map(|bytes| Settings::parse(&bytes)) {
            Ok(Ok(settings)) => return (settings, None),
            Err(error) if error.kind() == ErrorKind::NotFound => return (Settings::default(), None),
            Ok(Err(cause)) => cause,
            Err(error) => error.to_string(),
        };
        let (Ok(fate) | Err(fate)) = keep_aside(host, &path, &cause);
        (Settings::default(), Some(format!("{fate}; the defaults apply.")))
    }

    /// Writes the settings, atomically.
    pub fn save(&self, host: &dyn Host) -> io::Result<()> {
        let file = File { version: VERSION, settings: self.clone() };
        host.write(&Settings::path(host), &serde_json::to_vec_pretty(&file)?)
    }

    /// `sources`, less the mods that are switched off. One named on the command line stays on.
    pub fn switch(&self, sources: Sources) -> Sources {
        let given = |id: &&String| sources.get(id).is_some_and(|source| source.origin == Origin::Given);
        let off: Vec<_> = self.disabled_mods.iter().filter(|id| !given(id)).cloned().collect();
        sources.with_off(off)
    }

    fn parse(bytes: &[u8]) -> Result<Settings, String> {
        let File { version, settings } =
            serde_json::from_str(&host::decode(bytes).0).map_err(|error| error.to_string())?;
        if version > VERSION {
            return Err(format!("it has format {version}, from a newer release of the game"));
        }
        Ok(settings.mended())
    }

    /// With every command bound, and every number in its range.
    pub fn mended(mut self) -> Settings {
        self.bindings.complete();
        for (value, range) in [
            (&mut self.dead_zone, Settings::DEAD_ZONE),
            (&mut self.aim_sensitivity, Settings::AIM_SENSITIVITY),
            (&mut self.text_size, Settings::TEXT_SIZE),
            (&mut self.game_speed, Settings::GAME_SPEED),
            (&mut self.shake, 0.0..=1.0),
            (&mut self.rumble, 0.0..=1.0),
            (&mut self.volumes.master, 0.0..=1.0),
            (&mut self.volumes.music, 0.0..=1.0),
            (&mut self.volumes.effects, 0.0..=1.0),
        ] {
            *value = value.clamp(*range.start(), *range.end());
        }
        self
    }
}
