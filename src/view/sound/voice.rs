//! One sounding note: an oscillator, a filter and an envelope.

use super::Clip;
use std::f32::consts::PI;

/// The frames rendered at once. Pitch and timbre move once a block; loudness moves every frame.
pub(super) const BLOCK: usize = 64;

/// A block of left, right and what is sent to the reverb.
pub(super) type Block = [[f32; 3]; BLOCK];

/// A voice ends once it is this quiet.
const INAUDIBLE: f32 = 2e-4;

#[derive(Clone, Copy, Debug)]
pub(super) enum Wave {
    /// A sine whose phase is bent by another, `ratio` times as high, by `depth` cycles at first.
    Fm { ratio: f32, depth: f32 },
    /// Two saws, slightly apart, low-passed at `cutoff` times the pitch, plus `sweep` times at first.
    Saw { cutoff: f32, sweep: f32 },
    /// Noise, band-passed at the pitch. A low `damping` rings.
    Noise { damping: f32 },
    /// The voice's own clip.
    Clip,
}

/// How a note sounds. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    pub wave: Wave,
    /// In semitones: 60 is middle C.
    pub pitch: f32,
    /// Semitones above `pitch` at the start, and the time for that to fall to 1/e.
    pub bend: (f32, f32),
    /// The time for the wave's first brightness to fall to 1/e.
    pub mellow: f32,
    /// The silence before it starts.
    pub delay: f32,
    pub attack: f32,
    /// The time at full loudness after the attack.
    pub hold: f32,
    /// The time for the loudness to fall to 1/e after that.
    pub decay: f32,
    pub gain: f32,
    pub pan: f32,
    /// The share sent to the reverb.
    pub room: f32,
}

impl Tone {
    pub const fn new(wave: Wave, decay: f32, gain: f32) -> Tone {
        Tone {
            wave,
            pitch: 60.0,
            bend: (0.0, 1.0),
            mellow: decay / 2.0,
            delay: 0.0,
            attack: 0.002,
            hold: 0.0,
            decay,
            gain,
            pan: 0.0,
            room: 0.25,
        }
    }

    /// This tone at `pitch`, starting after `delay`.
    pub fn at(&self, pitch: f32, delay: f32) -> Tone {
        Tone { pitch, delay, ..*self }
    }
}

pub(super) struct Voice {
    tone: Tone,
    /// Seconds since the note began; negative during its delay.
    age: f32,
    level: f32,
    phases: [f32; 2],
    filter: [f32; 2],
    noise: u32,
    /// The place in a clip, in its samples.
    cursor: f64,
    pub clip: Option<Clip>,
}

/// The sine of a phase in cycles, to 0.1%.
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * fraction(phase + 16.0);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// For positive numbers; `f32::fract` is a library call on older x86-64.
fn fraction(x: f32) -> f32 {
    x - x as i32 as f32
}

/// A saw whose jump is rounded over one frame each side, which keeps aliases out.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = |distance: f32| (1.0 - distance / step).max(0.0).powi(2);
    2.0 * phase - 1.0 + rounding(phase) - rounding(1.0 - phase)
}

/// A state-variable filter at `cutoff` cycles a frame. Each call gives the band-pass and the low-pass.
fn filter(state: &mut [f32; 2], cutoff: f32, damping: f32) -> impl FnMut(f32) -> (f32, f32) {
    let g = libm::tanf(PI * cutoff.min(0.45));
    let scale = 1.0 / (1.0 + g * (g + damping));
    move |input| {
        let band = scale * (state[0] + g * (input - state[1]));
        let low = state[1] + g * band;
        *state = [2.0 * band - state[0], 2.0 * low - state[1]];
        (band * damping, low)
    }
}

impl Voice {
    /// `seed` picks the noise, so that two drum hits differ.
    pub fn new(tone: Tone, seed: u32) -> Voice {
        let noise = seed.wrapping_mul(0x9E37_79B9);
        Voice {
            age: -tone.delay,
            tone,
            level: 0.0,
            phases: [0.0, 0.0],
            filter: [0.0; 2],
            noise,
            cursor: 0.0,
            clip: None,
        }
    }

    /// Whether enough of the note has sounded to tell what it is.
    pub fn has_been_heard(&self) -> bool {
        self.age > 0.15
    }

    /// Adds the next block to `out`. False once the note has died away.
    pub fn render(&mut self, out: &mut Block, rate: f32) -> bool {
        self.age += BLOCK as f32 / rate;
        if self.age <= 0.0 {
            return true;
        }
        let samples = self.oscillate(rate);
        let tone = &self.tone;
        let released = (self.age - tone.attack - tone.hold).max(0.0);
        let level = tone.gain * (self.age / tone.attack).min(1.0) * libm::expf(-released / tone.decay);
        let shares = [((1.0 - tone.pan) / 2.0).sqrt(), ((1.0 + tone.pan) / 2.0).sqrt(), tone.room];
        let slope = (level - self.level) / BLOCK as f32;
        for (frame, sample) in out.iter_mut().zip(samples) {
            self.level += slope;
            for (channel, share) in frame.iter_mut().zip(shares) {
                *channel += sample * self.level * share;
            }
        }
        released == 0.0 || level > INAUDIBLE
    }

    fn oscillate(&mut self, rate: f32) -> [f32; BLOCK] {
        let tone = &self.tone;
        let pitch = tone.pitch + tone.bend.0 * libm::expf(-self.age / tone.bend.1);
        let step = 440.0 * libm::exp2f((pitch - 69.0) / 12.0) / rate;
        let bright = libm::expf(-self.age / tone.mellow);
        let phases = &mut self.phases;
        let mut advance = |ratio: f32| {
            *phases = [fraction(phases[0] + step), fraction(phases[1] + step * ratio)];
            *phases
        };
        match tone.wave {
            Wave::Fm { ratio, depth } => {
                // High notes lose their overtones before these could fold back or turn shrill.
                let depth = depth * bright * (1.0 - 4.0 * step * ratio).max(0.0);
                std::array::from_fn(|_| {
                    let [carrier, modulator] = advance(ratio);
                    sine(carrier + depth * sine(modulator))
                })
            }
            Wave::Saw { cutoff, sweep } => {
                let mut filter = filter(&mut self.filter, step * (cutoff + sweep * bright), 1.2);
                std::array::from_fn(|_| {
                    let [a, b] = advance(1.004);
                    filter(0.6 * saw(a, step) + 0.4 * saw(b, step)).1
                })
            }
            Wave::Noise { damping } => {
                let mut filter = filter(&mut self.filter, step, damping);
                std::array::from_fn(|_| {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    filter(self.noise as i32 as f32 / i32::MAX as f32).0
                })
            }
            Wave::Clip => std::array::from_fn(|_| {
                let Some(clip) = &self.clip else { return 0.0 };
                let at = |offset| clip.samples.get(self.cursor as usize + offset).copied().unwrap_or(0.0);
                let sample = at(0) + (at(1) - at(0)) * self.cursor.fract() as f32;
                self.cursor += f64::from(clip.rate) / f64::from(rate);
                sample
            }),
        }
    }
}
