//! Plays one song round and round, at a loudness that fades.

use super::songs::{Chord, Part, Song};
use super::voice::{BLOCK, Block, Tone, Voice};

/// Seconds for a song to fade in or out.
const FADE: f32 = 1.2;

pub(super) struct Band {
    pub song: &'static Song,
    /// False once it is fading out.
    pub wanted: bool,
    pub intensity: f32,
    /// Each part's steps.
    lines: Vec<Vec<&'static str>>,
    /// The next sixteenth note, from the start, and the seconds until it.
    sixteenth: usize,
    wait: f32,
    fade: f32,
    voices: Vec<Voice>,
}

impl Band {
    pub fn new(song: &'static Song) -> Band {
        let line = |part: &Part| part.steps.split_whitespace().filter(|step| *step != "|").collect();
        let lines = song.parts.iter().map(line).collect();
        Band {
            song,
            wanted: true,
            intensity: 0.0,
            lines,
            sixteenth: 0,
            wait: 0.0,
            fade: 0.0,
            voices: Vec::new(),
        }
    }

    /// Adds the next block to `out`. False once it has faded out.
    pub fn render(&mut self, out: &mut Block, rate: f32) -> bool {
        let seconds = BLOCK as f32 / rate;
        self.wait -= seconds;
        if self.wait <= 0.0 {
            let length = 15.0 / self.song.beats_a_minute;
            self.strike(length);
            self.wait +=
                length * (1.0 + if self.sixteenth % 4 < 2 { self.song.swing } else { -self.song.swing });
            self.sixteenth += 1;
        }
        let mut own = [[0.0; 3]; BLOCK];
        self.voices.retain_mut(|voice| voice.render(&mut own, rate));
        self.fade = (self.fade + if self.wanted { seconds } else { -seconds } / FADE).clamp(0.0, 1.0);
        for (out, own) in out.as_flattened_mut().iter_mut().zip(own.as_flattened()) {
            *out += own * self.fade;
        }
        self.fade > 0.0
    }

    /// Starts the notes that fall on this sixteenth, which lasts `length` seconds.
    fn strike(&mut self, length: f32) {
        let chord = &self.song.chords[self.sixteenth / 16 % self.song.chords.len()];
        for (part, line) in self.song.parts.iter().zip(&self.lines) {
            if !self.sixteenth.is_multiple_of(part.step) || self.intensity < part.from {
                continue;
            }
            let at = self.sixteenth / part.step % line.len();
            let steps = 1 + line[at + 1..].iter().take_while(|step| **step == "-").count();
            let written = 0.85 * length * (steps * part.step) as f32;
            let hold = if part.sustained { (written - part.tone.attack).max(0.0) } else { 0.0 };
            let gain = part.tone.gain * if line[at] == "," { 0.5 } else { 1.0 };
            for pitch in pitches(line[at], part, chord) {
                self.voices.push(Voice::new(Tone { pitch, hold, gain, ..part.tone }, self.sixteenth as u32));
            }
        }
    }
}

/// What a step of `songs`' notation strikes.
fn pitches(step: &str, part: &Part, chord: &Chord) -> impl Iterator<Item = f32> {
    let of_chord = |note: u8| Some(f32::from(chord[usize::from(note % 4)] + note / 4 * 12) + part.shift);
    let one = |pitch| [pitch, None, None, None];
    let notes = match *step.as_bytes() {
        [b'x'] => [0, 1, 2, 3].map(of_chord),
        [b'!' | b','] => one(Some(part.tone.pitch)),
        [digit @ b'0'..=b'9'] => one(of_chord(digit - b'0')),
        [letter @ b'a'..=b'g', ref sharp @ .., octave] => {
            let in_octave = [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'a')] + sharp.len() as u8;
            one(Some(f32::from(12 * (octave - b'0' + 1) + in_octave)))
        }
        _ => one(None),
    };
    notes.into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::super::{Mood, songs};
    use super::*;

    #[test]
    fn every_part_is_legible_and_keeps_in_step_with_its_chords() {
        use Mood::*;
        for mood in [Title, Round { intensity: 1.0 }, Boss, Shop, Space, Victory, Defeat] {
            let band = Band::new(songs::song(mood).unwrap());
            for (part, line) in band.song.parts.iter().zip(&band.lines) {
                assert_eq!(band.song.chords.len() * 16 % (line.len() * part.step), 0, "{}", part.steps);
                for step in line.iter().filter(|step| !["-", "."].contains(step)) {
                    assert!(pitches(step, part, &band.song.chords[0]).next().is_some(), "{step}");
                }
            }
        }
    }
}
