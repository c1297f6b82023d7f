//! Turns [`Command`]s into stereo samples, which never pass full scale however much is playing.

use super::band::Band;
use super::voice::{BLOCK, Block, Voice};
use super::{Command, Cue, Mood, Volumes, effects, songs};
use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

/// The loudest sample that leaves the mixer.
const CEILING: f32 = 0.9;
/// Effect voices at once. The oldest gives way, once it has been heard.
const MAX_VOICES: usize = 128;
/// Cues of one kind that come together are spread this many seconds apart, and dropped once they would be late.
const SPACING: f64 = 0.028;
const LATEST: f64 = 0.12;

/// The synthesiser. It touches no device: a platform pulls samples from it.
pub struct Mixer {
    rate: f32,
    /// Seconds rendered.
    time: f64,
    voices: VecDeque<Voice>,
    bands: Vec<Band>,
    /// When each kind of cue may next start.
    free_at: Vec<(Discriminant<Cue>, f64)>,
    volumes: Volumes,
    /// The music keeps down until this time, under a big effect.
    duck_until: f64,
    /// The gains of music and effects, on their way to the volumes.
    gains: [f32; 2],
    reverb: Reverb,
    limiter: Limiter,
    ready: [[f32; 2]; BLOCK],
    taken: usize,
}

impl Mixer {
    /// A silent mixer that makes `rate` frames a second.
    pub fn new(rate: u32) -> Mixer {
        let rate = rate.max(8000) as f32;
        Mixer {
            rate,
            time: 0.0,
            voices: VecDeque::with_capacity(MAX_VOICES),
            bands: Vec::new(),
            free_at: Vec::new(),
            volumes: Volumes::default(),
            duck_until: 0.0,
            gains: [0.0; 2],
            reverb: Reverb::new(rate),
            limiter: Limiter { waiting: [[0.0; 2]; BLOCK], gain: 1.0 },
            ready: [[0.0; 2]; BLOCK],
            taken: BLOCK,
        }
    }

    /// Follows a device that changes its rate.
    pub fn set_rate(&mut self, rate: u32) {
        let rate = rate.max(8000) as f32;
        if rate != self.rate {
            (self.rate, self.reverb) = (rate, Reverb::new(rate));
        }
    }

    /// Takes an order, which is heard within 128 frames.
    pub fn command(&mut self, command: Command) {
        match command {
            Command::Play { cue, pan } => self.play(cue, if pan.is_nan() { 0.0 } else { pan }),
            Command::Mood(mood) => self.set_mood(mood),
            Command::Volumes(volumes) => self.volumes = volumes,
        }
    }

    /// The next frame: left, then right.
    pub fn frame(&mut self) -> [f32; 2] {
        if self.taken == BLOCK {
            (self.ready, self.taken) = (self.render(), 0);
        }
        self.taken += 1;
        self.ready[self.taken - 1]
    }

    fn play(&mut self, cue: Cue, pan: f32) {
        let kind = discriminant(&cue);
        let start = self
            .free_at
            .iter()
            .find(|(other, _)| *other == kind)
            .map_or(self.time, |(_, at)| at.max(self.time));
        if start > self.time + LATEST {
            return;
        }
        self.free_at.retain(|(other, _)| *other != kind);
        self.free_at.push((kind, start + SPACING));
        let duck = match cue {
            Cue::SlowMotion | Cue::RoundWon => 1.0,
            Cue::BossEntrance | Cue::Defeat => 1.8,
            Cue::Victory => 2.6,
            _ => 0.0,
        };
        self.duck_until = self.duck_until.max(self.time + duck);
        for mut tone in effects::tones(&cue) {
            tone.delay += (start - self.time) as f32;
            tone.pan = 0.6 * pan.clamp(-1.0, 1.0);
            if self.voices.len() == MAX_VOICES {
                let Some(oldest) = self.voices.iter().position(Voice::has_been_heard) else { return };
                self.voices.remove(oldest);
            }
            let mut voice = Voice::new(tone, (self.time * 1e3) as u32 ^ self.voices.len() as u32);
            if let Cue::Clip(clip) = &cue {
                voice.clip = Some(clip.clone());
            }
            self.voices.push_back(voice);
        }
    }

    fn set_mood(&mut self, mood: Mood) {
        let song = songs::song(mood);
        let plays = |band: &Band| song.is_some_and(|song| std::ptr::eq(song, band.song));
        if !self.bands.iter().any(plays) {
            self.bands.extend(song.map(Band::new));
        }
        for band in &mut self.bands {
            band.wanted = plays(band);
            if let Mood::Round { intensity } = mood {
                band.intensity = intensity.max(0.0);
            }
        }
    }

    fn render(&mut self) -> [[f32; 2]; BLOCK] {
        let seconds = BLOCK as f32 / self.rate;
        let (mut music, mut effects): (Block, Block) = ([[0.0; 3]; BLOCK], [[0.0; 3]; BLOCK]);
        self.bands.retain_mut(|band| band.render(&mut music, self.rate));
        self.voices.retain_mut(|voice| voice.render(&mut effects, self.rate));

        // Squared, so that equal steps of a slider sound equal.
        let gain = |volume: f64| 2.0 * ((self.volumes.master * volume).clamp(0.0, 1.0) as f32).powi(2);
        let duck = if self.time < self.duck_until { 0.25 } else { 1.0 };
        let eased = self.gains[0] + (gain(self.volumes.music) * duck - self.gains[0]) * seconds / 0.12;
        self.gains = [if eased > 1e-6 { eased } else { 0.0 }, gain(self.volumes.effects)];
        self.time += f64::from(seconds);

        let mixed = std::array::from_fn(|i| {
            let [left, right, room] =
                [0, 1, 2].map(|c| music[i][c] * self.gains[0] + effects[i][c] * self.gains[1]);
            let echo = self.reverb.frame(room);
            [left + echo[0], right + echo[1]]
        });
        self.limiter.pass(mixed, seconds)
    }
}

/// Looks one block ahead, so that the gain is already down when a peak arrives.
struct Limiter {
    waiting: [[f32; 2]; BLOCK],
    gain: f32,
}

impl Limiter {
    fn pass(&mut self, next: [[f32; 2]; BLOCK], seconds: f32) -> [[f32; 2]; BLOCK] {
        let mut block = std::mem::replace(&mut self.waiting, next);
        let peak = block.iter().chain(&next).flatten().fold(CEILING, |peak, sample| sample.abs().max(peak));
        let target = (self.gain + (1.0 - self.gain) * seconds / 0.25).min(CEILING / peak);
        let slope = (target - self.gain) / BLOCK as f32;
        for frame in &mut block {
            self.gain += slope;
            *frame = frame.map(|sample| sample * self.gain);
        }
        block
    }
}

/// A small hall: eight delay lines that feed each other and lose their highs.
struct Reverb {
    lines: [(VecDeque<f32>, f32); 8],
}

impl Reverb {
    fn new(rate: f32) -> Reverb {
        let seconds = [0.0297, 0.0371, 0.0411, 0.0479, 0.0557, 0.0631, 0.0719, 0.0833];
        Reverb { lines: seconds.map(|seconds| (vec![0.0; (seconds * rate) as usize].into(), 0.0)) }
    }

    fn frame(&mut self, input: f32) -> [f32; 2] {
        let taps = self.lines.each_mut().map(|(line, damped)| {
            *damped += (line.pop_front().unwrap_or(0.0) - *damped) * 0.5;
            // A tail left to fade for ever ends in subnormal numbers, which are slow.
            if damped.abs() < 1e-9 {
                *damped = 0.0;
            }
            *damped
        });
        let shared = taps.iter().sum::<f32>() / 4.0;
        for (i, (line, _)) in self.lines.iter_mut().enumerate() {
            line.push_back(if i % 2 == 0 { input } else { -input } + 0.78 * (taps[(i + 3) % 8] - shared));
        }
        [0.2 * (taps[0] - taps[3] + taps[4] - taps[7]), 0.2 * (taps[1] - taps[2] + taps[5] - taps[6])]
    }
}
