//! The music, written out. Every song is in C major or A minor.
//!
//! A song has one chord a bar. A part is a line of steps that loops by itself. A step is a note
//! (`e5`, `g#4`), a digit (that note of the bar's chord, from its root up), `x` (the whole chord),
//! `!` or `,` (a loud or soft drum hit), `-` (hold) or `.` (rest). `|` only marks a bar for the reader.

use super::Mood;
use super::instruments::*;
use super::voice::Tone;

/// The pitches of a chord, root first, around the octave below middle C.
pub(super) type Chord = [u8; 4];

const C: Chord = [48, 52, 55, 60];
const C7: Chord = [48, 52, 55, 59];
const DM7: Chord = [50, 53, 57, 60];
const E: Chord = [52, 56, 59, 64];
const EM7: Chord = [52, 55, 59, 62];
const F: Chord = [53, 57, 60, 65];
const F7: Chord = [53, 57, 60, 64];
const G: Chord = [43, 47, 50, 55];
const G7: Chord = [43, 47, 50, 53];
const AM: Chord = [45, 48, 52, 57];
const AM7: Chord = [45, 48, 52, 55];

pub(super) struct Song {
    pub beats_a_minute: f32,
    /// How late every second eighth note comes, as a share of an eighth.
    pub swing: f32,
    pub chords: &'static [Chord],
    pub parts: &'static [Part],
}

pub(super) struct Part {
    pub tone: Tone,
    /// Sixteenth notes a step.
    pub step: usize,
    /// Semitones added to the chord's notes.
    pub shift: f32,
    /// The intensity from which it plays.
    pub from: f32,
    /// Whether a note sounds for its written length, in place of dying away like a struck one.
    pub sustained: bool,
    pub steps: &'static str,
}

const fn struck(tone: Tone, step: usize, shift: f32, from: f32, steps: &'static str) -> Part {
    Part { tone, step, shift, from, sustained: false, steps }
}

const fn sustained(tone: Tone, step: usize, shift: f32, from: f32, steps: &'static str) -> Part {
    Part { tone, step, shift, from, sustained: true, steps }
}

const fn placed(mut tone: Tone, gain: f32, pan: f32) -> Tone {
    tone.gain *= gain;
    tone.pan = pan;
    tone
}

pub(super) fn song(mood: Mood) -> Option<&'static Song> {
    Some(match mood {
        Mood::Silence => return None,
        Mood::Title => &TITLE,
        Mood::Round { .. } => &ROUND,
        Mood::Boss => &BOSS,
        Mood::Shop => &SHOP,
        Mood::Space => &SPACE,
        Mood::Victory => &VICTORY,
        Mood::Defeat => &DEFEAT,
    })
}

const THEME: &str = "e5 - g5 - c6 - - b5 | a5 - g5 - d5 - - - | c5 - e5 - a5 - - g5 | a5 - g5 f5 c5 - - - |
    e5 - g5 - c6 - - d6 | b5 - g5 - e5 - - g5 | a5 - - g5 f5 - e5 - | d5 - - - - - . . |
    a5 - - c6 a5 - f5 - | g5 - - b5 g5 - d5 - | e5 - g5 - b5 - g5 - | c6 - b5 - a5 - - - |
    f5 - a5 - d6 - c6 - | b5 - g5 - a5 - b5 - | c6 - - - g5 - e5 - | c5 - - - - - . . ";
const THEME_CHORDS: &[Chord] = &[C, G, AM, F, C, EM7, F, G, F, G, EM7, AM, DM7, G, C, C];

static TITLE: Song = Song {
    beats_a_minute: 100.0,
    swing: 0.0,
    chords: THEME_CHORDS,
    parts: &[
        struck(placed(BELL, 0.7, 0.1), 2, 0.0, 0.0, THEME),
        sustained(PAD, 16, 12.0, 0.0, "x"),
        struck(placed(MARIMBA, 0.3, -0.4), 2, 12.0, 0.0, "0 2 3 2 1 2 3 2"),
        sustained(BASS, 2, -12.0, 0.0, "0 - - 0 2 - 0 -"),
        struck(placed(KICK, 0.7, 0.0), 2, 0.0, 0.0, "! . . , ! . . ."),
        struck(placed(CLICK, 0.5, -0.2), 4, 0.0, 0.0, ". ! . !"),
        struck(HAT, 2, 0.0, 0.0, ", !"),
    ],
};

/// Heard the most, so it is the longest, and its tune rests for a third of the time.
static ROUND: Song = Song {
    beats_a_minute: 104.0,
    swing: 0.12,
    chords: &[
        AM7, F7, C7, G, AM7, F7, DM7, G, F7, G, EM7, AM7, DM7, EM7, F7, G, C7, AM7, DM7, G, C7, EM7, F7, G,
    ],
    parts: &[
        struck(placed(KEYS, 0.8, -0.3), 2, 12.0, 0.0, "x . . x . . . . | x . . x . . x ."),
        sustained(BASS, 2, -12.0, 0.0, "0 - . 0 . . 2 . | 0 - . 0 . 2 3 2"),
        struck(placed(HAT, 0.8, 0.3), 2, 0.0, 0.0, ", !"),
        sustained(
            placed(FLUTE, 0.8, 0.15),
            2,
            0.0,
            0.0,
            ". . e5 g5 a5 - g5 e5 | - - c5 - - - . . | . . e5 g5 b5 - g5 e5 | d5 - - - - - . . |
             . . e5 g5 a5 - c6 a5 | - - g5 - e5 - c5 - | d5 - f5 e5 - - c5 - | d5 - - - . . . . |
             a5 - - g5 - - e5 - | d5 - - e5 - - g5 - | b5 - - a5 - - g5 - | e5 - - - - - c5 d5 |
             f5 - - e5 - - d5 - | g5 - - e5 - - b4 - | c5 - e5 - a5 - c6 - | b5 - - - g5 - - - |
             e5 - - - - - . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
             . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . ",
        ),
        struck(placed(KICK, 0.8, 0.0), 2, 0.0, 0.15, "! . . , ! . . . | ! . . , ! . . ,"),
        struck(placed(CLICK, 0.5, -0.2), 4, 0.0, 0.3, ". ! . !"),
        sustained(placed(PAD, 0.8, 0.2), 16, 12.0, 0.45, "x"),
        struck(placed(PLUCK, 0.55, 0.5), 2, 24.0, 0.6, "0 2 1 3 2 1 3 2"),
        struck(placed(SNARE, 0.7, 0.0), 2, 0.0, 0.8, ". . ! . . . ! . | . . ! . . , ! ,"),
    ],
};

static BOSS: Song = Song {
    beats_a_minute: 132.0,
    swing: 0.0,
    chords: &[AM, AM, F, E, AM, AM, DM7, E, F, F, AM, AM, DM7, F, E, E],
    parts: &[
        struck(GROWL, 2, -12.0, 0.0, "0 0 3 0 0 3 0 2"),
        sustained(PAD, 16, 12.0, 0.0, "x"),
        sustained(
            placed(BRASS, 0.8, -0.15),
            2,
            0.0,
            0.0,
            "a4 - - b4 c5 - a4 - | e5 - - - - - d5 c5 | f5 - - e5 c5 - a4 - | b4 - - - g#4 - - - |
             a4 - - b4 c5 - e5 - | a5 - - - - - g5 e5 | f5 - - e5 d5 - f5 - | e5 - - - - - . . |
             c5 . c5 . f5 - e5 - | c5 - - - - - . . | c5 . c5 . e5 - d5 c5 | a4 - - - - - . . |
             d5 - - e5 f5 - - - | f5 - - g5 a5 - - - | g#5 - - - e5 - - - | b4 - - - . . . . ",
        ),
        struck(placed(PLUCK, 0.45, 0.5), 1, 24.0, 0.0, "0 2 3 2 1 2 3 2"),
        struck(KICK, 4, 0.0, 0.0, "!"),
        struck(SNARE, 4, 0.0, 0.0, ". !"),
        struck(HAT, 1, 0.0, 0.0, ", , ! ,"),
        struck(placed(TOM, 0.8, -0.4), 2, 0.0, 0.0, ". . . . . . . . | . . . . . ! , !"),
        struck(placed(CYMBAL, 0.6, -0.3), 16, 0.0, 0.0, "! . . . . . . ."),
    ],
};

static SHOP: Song = Song {
    beats_a_minute: 92.0,
    swing: 0.3,
    chords: &[DM7, G7, C7, AM7, DM7, G7, EM7, AM7, F7, EM7, DM7, C7, F7, EM7, DM7, G7],
    parts: &[
        struck(placed(KEYS, 0.85, -0.3), 2, 12.0, 0.0, "x . . x . . . . | . x . . . x . ."),
        sustained(BASS, 4, -12.0, 0.0, "0 1 2 1 | 0 2 3 2"),
        struck(
            placed(MARIMBA, 0.5, 0.25),
            2,
            0.0,
            0.0,
            ". a4 d5 f5 a5 . f5 . | g5 . . f5 . d5 b4 . | . g4 c5 e5 g5 . b5 . | a5 . . e5 . . . . |
             . a4 d5 f5 a5 . c6 . | b5 . . g5 . f5 d5 . | e5 . g5 d5 . b4 . . | c5 . . a4 . . . . |
             . . e5 f5 a5 . e5 . | . . d5 e5 g5 . d5 . | . . c5 d5 f5 . a5 . | g5 . e5 . . . . . |
             . . a5 c6 . a5 e5 . | . . g5 b5 . g5 d5 . | f5 . e5 d5 . c5 a4 . | b4 . d5 g4 . . . . ",
        ),
        struck(HAT, 2, 0.0, 0.0, "! . ! ,"),
        struck(placed(CLICK, 0.4, -0.2), 4, 0.0, 0.0, ". !"),
    ],
};

static SPACE: Song = Song {
    beats_a_minute: 116.0,
    swing: 0.0,
    chords: &[AM7, AM7, F7, F7, C7, C7, EM7, G, AM7, AM7, DM7, DM7, F7, F7, G, EM7],
    parts: &[
        sustained(placed(PAD, 1.2, 0.0), 16, 12.0, 0.0, "x"),
        struck(placed(PLUCK, 0.6, -0.6), 1, 24.0, 0.0, "0 . 2 . 3 . 4 . 2 . 5 . 4 . 3 ."),
        struck(placed(PLUCK, 0.25, 0.6), 1, 24.0, 0.0, ". 3 . 0 . 2 . 3 . 4 . 2 . 5 . 4"),
        struck(placed(GROWL, 0.8, 0.0), 2, -12.0, 0.0, ". 0"),
        struck(
            placed(BELL, 0.65, 0.0),
            4,
            0.0,
            0.0,
            "e6 . . . | . d6 c6 b5 | a5 . . . | . . c6 e6 | g6 . . . | . e6 d6 c6 | b5 . . . | d6 . . . |
             e6 . . . | . g6 e6 c6 | d6 . . . | . . a5 c6 | e6 . . . | . c6 a5 c6 | d6 . . . | b5 . . . ",
        ),
        struck(KICK, 4, 0.0, 0.0, "!"),
        struck(HAT, 2, 0.0, 0.0, ". !"),
    ],
};

static VICTORY: Song = Song {
    beats_a_minute: 126.0,
    swing: 0.0,
    chords: THEME_CHORDS,
    parts: &[
        sustained(placed(BRASS, 0.7, -0.1), 2, 0.0, 0.0, THEME),
        struck(placed(BELL, 0.35, 0.5), 2, 24.0, 0.0, "0 1 2 3 4 3 2 1"),
        struck(placed(PLUCK, 0.6, -0.4), 2, 12.0, 0.0, ". x"),
        sustained(BASS, 2, -12.0, 0.0, "0 . 2 . 3 . 2 ."),
        struck(KICK, 4, 0.0, 0.0, "! ,"),
        struck(SNARE, 2, 0.0, 0.0, ". . ! . . . ! ,"),
        struck(placed(CYMBAL, 0.6, 0.3), 16, 0.0, 0.0, "! . . ."),
    ],
};

static DEFEAT: Song = Song {
    beats_a_minute: 66.0,
    swing: 0.0,
    chords: &[AM, F7, C, EM7, DM7, AM, F7, E],
    parts: &[
        sustained(PAD, 16, 12.0, 0.0, "x"),
        sustained(placed(BASS, 0.6, 0.0), 16, -12.0, 0.0, "0"),
        struck(placed(KEYS, 0.8, -0.3), 2, 12.0, 0.0, "0 2 3 2 . . . ."),
        struck(
            placed(BELL, 0.55, 0.2),
            4,
            0.0,
            0.0,
            ". . c5 e5 | a5 . . g5 | e5 . . . | . . d5 b4 | d5 . f5 . | e5 . c5 . | a4 . c5 . | b4 . . . ",
        ),
    ],
};
