//! What the game asks to be heard. Sound only listens to the game: nothing here reaches a run.

mod band;
mod clip;
mod effects;
mod instruments;
mod mixer;
mod songs;
mod voice;

pub use clip::Clip;
pub use mixer::Mixer;

use serde::{Deserialize, Serialize};

/// An order to the mixer.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Plays an effect once. `pan` runs from -1 (left) to 1 (right).
    Play {
        cue: Cue,
        pan: f32,
    },
    /// Fades the music to another mood. Repeating the current one changes nothing.
    Mood(Mood),
    Volumes(Volumes),
}

impl From<Cue> for Command {
    fn from(cue: Cue) -> Command {
        Command::Play { cue, pan: 0.0 }
    }
}

/// A sound effect. A count starts at 0 in each drop or tally, and raises the pitch along a scale.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    PegHit(u32),
    /// A lit peg popping when the drop ends.
    Pop(u32),
    /// A bounce that scores nothing: a wall, a divider, a lit peg.
    Wall,
    Launch,
    Bucket,
    Points,
    Mult,
    /// A mult that multiplies.
    TimesMult,
    /// A trinket firing, by its slot.
    Trinket(u32),
    /// One tick of a score counting up.
    Tally(u32),
    /// A score landing on its total.
    Total,
    Coin,
    Buy,
    Sell,
    Reroll,
    Deny,
    Focus,
    Confirm,
    Back,
    BossEntrance,
    SlowMotion,
    RoundWon,
    Victory,
    Defeat,
    Blast,
    Zap,
    /// Something appearing, returning or passing through a portal.
    Warp,
    /// A mod's own sound.
    Clip(Clip),
}

impl Cue {
    /// The sounds that a script can ask for by name.
    pub const NAMED: &[(&str, Cue)] = &[
        ("hit", Cue::PegHit(0)),
        ("pop", Cue::Pop(0)),
        ("wall", Cue::Wall),
        ("launch", Cue::Launch),
        ("bucket", Cue::Bucket),
        ("points", Cue::Points),
        ("mult", Cue::Mult),
        ("times_mult", Cue::TimesMult),
        ("trinket", Cue::Trinket(0)),
        ("tally", Cue::Tally(0)),
        ("total", Cue::Total),
        ("coin", Cue::Coin),
        ("buy", Cue::Buy),
        ("sell", Cue::Sell),
        ("reroll", Cue::Reroll),
        ("deny", Cue::Deny),
        ("focus", Cue::Focus),
        ("confirm", Cue::Confirm),
        ("back", Cue::Back),
        ("boss", Cue::BossEntrance),
        ("slow_motion", Cue::SlowMotion),
        ("round_won", Cue::RoundWon),
        ("victory", Cue::Victory),
        ("defeat", Cue::Defeat),
        ("blast", Cue::Blast),
        ("zap", Cue::Zap),
        ("warp", Cue::Warp),
    ];

    /// The built-in sound with this name.
    pub fn named(name: &str) -> Option<Cue> {
        Cue::NAMED.iter().find(|(known, _)| *known == name).map(|(_, cue)| cue.clone())
    }
}

/// Which music plays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Silence,
    Title,
    /// `intensity`, from 0 to 1, brings in more of the band without restarting the tune.
    Round {
        intensity: f32,
    },
    Boss,
    Shop,
    Space,
    Victory,
    Defeat,
}

/// Each from 0 (silent) to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub master: f64,
    pub music: f64,
    pub effects: f64,
}

impl Default for Volumes {
    fn default() -> Self {
        Volumes { master: 0.8, music: 0.6, effects: 0.9 }
    }
}
