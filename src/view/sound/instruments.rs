//! The tones that effects and music share. Drums have their own pitch.

use super::voice::Tone;
use super::voice::Wave::{Fm, Noise, Saw};

pub(super) const MARIMBA: Tone =
    Tone { mellow: 0.025, ..Tone::new(Fm { ratio: 4.0, depth: 0.22 }, 0.16, 0.3) };
pub(super) const BELL: Tone = Tone { room: 0.5, ..Tone::new(Fm { ratio: 5.0, depth: 0.12 }, 0.35, 0.16) };
pub(super) const KEYS: Tone = Tone { attack: 0.005, ..Tone::new(Fm { ratio: 1.0, depth: 0.22 }, 0.4, 0.075) };
pub(super) const PLUCK: Tone = Tone::new(Saw { cutoff: 1.5, sweep: 6.0 }, 0.11, 0.13);
pub(super) const BLIP: Tone = Tone { room: 0.1, ..Tone::new(Fm { ratio: 2.0, depth: 0.1 }, 0.035, 0.2) };
pub(super) const FLUTE: Tone = Tone {
    attack: 0.03,
    mellow: 0.4,
    bend: (-0.4, 0.03),
    room: 0.45,
    ..Tone::new(Fm { ratio: 2.0, depth: 0.09 }, 0.1, 0.085)
};
pub(super) const BRASS: Tone = Tone {
    attack: 0.025,
    mellow: 0.25,
    room: 0.35,
    ..Tone::new(Saw { cutoff: 2.5, sweep: 4.0 }, 0.12, 0.15)
};
pub(super) const PAD: Tone =
    Tone { attack: 0.35, room: 0.6, ..Tone::new(Saw { cutoff: 2.4, sweep: 0.0 }, 0.35, 0.05) };
pub(super) const BASS: Tone =
    Tone { attack: 0.006, mellow: 0.2, room: 0.0, ..Tone::new(Fm { ratio: 1.0, depth: 0.3 }, 0.06, 0.13) };
pub(super) const GROWL: Tone =
    Tone { attack: 0.004, mellow: 0.07, room: 0.0, ..Tone::new(Saw { cutoff: 3.0, sweep: 9.0 }, 0.05, 0.27) };

pub(super) const KICK: Tone = Tone {
    pitch: 33.0,
    bend: (22.0, 0.02),
    room: 0.0,
    ..Tone::new(Fm { ratio: 1.0, depth: 0.05 }, 0.07, 0.36)
};
pub(super) const TOM: Tone =
    Tone { pitch: 45.0, bend: (7.0, 0.05), ..Tone::new(Fm { ratio: 1.5, depth: 0.1 }, 0.1, 0.22) };
pub(super) const SNARE: Tone = Tone { pitch: 92.0, ..Tone::new(Noise { damping: 1.4 }, 0.055, 0.36) };
pub(super) const CLICK: Tone = Tone { pitch: 86.0, ..Tone::new(Noise { damping: 0.25 }, 0.014, 0.7) };
pub(super) const HAT: Tone =
    Tone { pitch: 120.0, pan: 0.3, room: 0.1, ..Tone::new(Noise { damping: 0.6 }, 0.02, 0.11) };
pub(super) const CYMBAL: Tone =
    Tone { pitch: 114.0, room: 0.5, ..Tone::new(Noise { damping: 1.0 }, 0.4, 0.1) };
