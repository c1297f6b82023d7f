//! The notes of each [`Cue`]. Like the music they keep to the white keys, so the two never clash.

use super::Cue;
use super::instruments::*;
use super::voice::{Tone, Wave};

/// The pitch of hit number `count`: three octaves up from middle C, then round the top octave.
fn climb(count: u32) -> f32 {
    let degree = if count <= 21 { count } else { 14 + (count - 22) % 8 };
    (60 + degree / 7 * 12 + [0, 2, 4, 5, 7, 9, 11][degree as usize % 7]) as f32
}

/// `pitches` one after another, `gap` seconds apart, from `start`.
fn phrase(tone: &Tone, pitches: &[u8], start: f32, gap: f32) -> Vec<Tone> {
    pitches.iter().enumerate().map(|(i, pitch)| tone.at(f32::from(*pitch), start + gap * i as f32)).collect()
}

/// Noise that sweeps to `pitch` from `from` semitones away.
fn whoosh(pitch: f32, from: f32, seconds: f32, gain: f32) -> Tone {
    let noise = Tone::new(Wave::Noise { damping: 0.7 }, seconds / 2.0, gain);
    Tone { pitch, bend: (from, seconds), attack: seconds / 2.0, ..noise }
}

pub(super) fn tones(cue: &Cue) -> Vec<Tone> {
    let chime = Tone { decay: 0.12, ..BELL };
    let horn = |hold| Tone { hold, ..BRASS };
    match *cue {
        Cue::PegHit(count) => {
            // The ear favours high notes, so they are played softer.
            let gain = 0.36 - 0.005 * count.min(21) as f32;
            vec![Tone { gain, ..MARIMBA }.at(climb(count), 0.0), Tone { gain: 0.15, ..CLICK }]
        }
        Cue::Pop(count) => vec![Tone { bend: (-12.0, 0.012), decay: 0.03, ..BLIP }.at(climb(count), 0.0)],
        Cue::Wall => vec![Tone { pitch: 52.0, decay: 0.03, gain: 0.16, ..TOM }, Tone { gain: 0.2, ..CLICK }],
        Cue::Launch => {
            vec![Tone { pitch: 43.0, bend: (17.0, 0.03), gain: 0.4, ..TOM }, whoosh(96.0, -20.0, 0.08, 0.3)]
        }
        Cue::Bucket => [vec![Tone { gain: 0.35, ..TOM }], phrase(&MARIMBA, &[55, 60], 0.02, 0.07)].concat(),
        Cue::Points => phrase(&Tone { gain: 0.1, ..BLIP }, &[79], 0.0, 0.0),
        Cue::Mult => phrase(&Tone { gain: 0.2, ..PLUCK }, &[64, 71], 0.0, 0.04),
        Cue::TimesMult => [
            phrase(&Tone { gain: 0.2, ..PLUCK }, &[60, 67, 72, 79], 0.0, 0.03),
            vec![KICK, chime.at(91.0, 0.1)],
        ]
        .concat(),
        Cue::Trinket(slot) => {
            let pitch = [72, 74, 76, 79, 81][slot as usize % 5];
            phrase(&Tone { gain: 0.11, ..chime }, &[pitch, pitch + 12], 0.0, 0.045)
        }
        Cue::Tally(count) => vec![Tone { decay: 0.02, gain: 0.13, ..BLIP }.at(climb(count), 0.0)],
        Cue::Total => [vec![KICK], phrase(&Tone { gain: 0.1, ..BELL }, &[72, 79, 84], 0.0, 0.012)].concat(),
        Cue::Coin => phrase(&Tone { decay: 0.08, ..BELL }, &[91, 96], 0.0, 0.05),
        Cue::Buy => [vec![CLICK], phrase(&chime, &[79, 84, 88, 96], 0.03, 0.05)].concat(),
        Cue::Sell => phrase(&chime, &[96, 91, 84], 0.0, 0.055),
        Cue::Reroll => {
            [phrase(&CLICK, &[80, 84, 82, 87, 91], 0.0, 0.04), vec![whoosh(100.0, -18.0, 0.15, 0.2)]].concat()
        }
        Cue::Deny => phrase(&Tone { hold: 0.04, decay: 0.02, ..GROWL }, &[47, 45], 0.0, 0.1),
        Cue::Focus => phrase(&Tone { decay: 0.015, gain: 0.1, ..BLIP }, &[79], 0.0, 0.0),
        Cue::Confirm => phrase(&BLIP, &[72, 79], 0.0, 0.055),
        Cue::Back => phrase(&BLIP, &[74, 67], 0.0, 0.055),
        Cue::BossEntrance => [
            phrase(&Tone { decay: 0.25, gain: 0.45, ..TOM }, &[40, 40, 33], 0.0, 0.22),
            phrase(&horn(0.35), &[41, 48, 53], 0.44, 0.0),
            phrase(&Tone { decay: 0.4, ..horn(0.6) }, &[40, 47, 52, 59], 0.9, 0.0),
            vec![Tone { delay: 0.9, ..CYMBAL }],
        ]
        .concat(),
        Cue::SlowMotion => {
            let roll =
                (0..18).map(|i| Tone { gain: 0.06 + 0.012 * i as f32, ..SNARE }.at(88.0, 0.05 * i as f32));
            roll.chain([whoosh(55.0, 45.0, 0.4, 0.5), Tone { decay: 0.4, bend: (24.0, 0.25), ..KICK }])
                .collect()
        }
        Cue::RoundWon => [
            phrase(&MARIMBA, &[67, 72, 76, 79], 0.0, 0.075),
            phrase(&Tone { gain: 0.1, decay: 0.25, ..horn(0.3) }, &[60, 67, 72, 76], 0.3, 0.0),
            vec![BELL.at(84.0, 0.3), Tone { delay: 0.3, ..CYMBAL }, Tone { delay: 0.3, ..KICK }],
        ]
        .concat(),
        Cue::Victory => [
            phrase(&horn(0.06), &[60, 64, 67, 72], 0.0, 0.12),
            phrase(&horn(0.22), &[65, 69, 72], 0.5, 0.0),
            phrase(&horn(0.22), &[67, 71, 74], 0.85, 0.0),
            phrase(&Tone { decay: 0.4, ..horn(0.9) }, &[48, 67, 72, 76], 1.2, 0.0),
            phrase(&BELL, &[84, 88, 91, 96, 91, 96, 100], 1.2, 0.09),
            phrase(&KICK, &[33, 33, 33], 0.5, 0.35),
            vec![Tone { delay: 1.2, ..CYMBAL }],
        ]
        .concat(),
        Cue::Defeat => {
            let keys = Tone { gain: 0.18, ..KEYS };
            [
                phrase(&keys, &[76, 72, 71], 0.0, 0.28),
                phrase(&Tone { decay: 0.5, ..keys }, &[45, 60, 69], 0.9, 0.02),
            ]
            .concat()
        }
        Cue::Blast => vec![
            Tone { decay: 0.18, gain: 0.55, bend: (20.0, 0.05), ..KICK },
            Tone { attack: 0.003, decay: 0.18, ..whoosh(50.0, 48.0, 0.14, 1.3) },
        ],
        Cue::Zap => {
            let spark =
                Tone { bend: (26.0, 0.025), ..Tone::new(Wave::Fm { ratio: 1.41, depth: 0.7 }, 0.04, 0.15) };
            [phrase(&spark, &[67, 74, 62], 0.0, 0.035), vec![Tone { pitch: 108.0, gain: 0.15, ..SNARE }]]
                .concat()
        }
        Cue::Warp => {
            phrase(&Tone { bend: (-14.0, 0.05), attack: 0.03, gain: 0.11, ..chime }, &[72, 79, 86], 0.0, 0.05)
        }
        Cue::Clip(ref clip) => {
            let hold = clip.samples.len() as f32 / clip.rate as f32;
            vec![Tone { hold, attack: 1e-4, room: 0.05, ..Tone::new(Wave::Clip, 0.005, 0.6) }]
        }
    }
}
