//! A mod's own sound, decoded once and shared.

use hound::{SampleFormat, WavReader};
use std::sync::Arc;

const MAX_SECONDS: u32 = 30;

/// Mono samples from -1 to 1. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub(super) samples: Arc<[f32]>,
    /// Samples a second.
    pub(super) rate: u32,
}

impl Clip {
    /// Decodes a WAV file of up to 30 seconds, or says what is wrong with it.
    pub fn from_wav(bytes: &[u8]) -> Result<Clip, String> {
        let unreadable = |error| format!("it is not a WAV file with PCM or float samples ({error})");
        let reader = WavReader::new(bytes).map_err(unreadable)?;
        let spec = reader.spec();
        if spec.sample_rate == 0 || reader.duration() / spec.sample_rate > MAX_SECONDS {
            return Err(format!("it lasts more than {MAX_SECONDS} seconds; shorten it"));
        }
        let full_scale = 2f32.powi(i32::from(spec.bits_per_sample) - 1);
        let samples: Result<Vec<f32>, _> = match spec.sample_format {
            SampleFormat::Float => reader.into_samples().collect(),
            SampleFormat::Int => reader.into_samples::<i32>().map(|s| Ok(s? as f32 / full_scale)).collect(),
        };
        let mono = |frame: &[f32]| {
            let mean = frame.iter().sum::<f32>() / frame.len() as f32;
            if mean.is_nan() { 0.0 } else { mean.clamp(-1.0, 1.0) }
        };
        let samples = samples.map_err(unreadable)?.chunks(spec.channels.into()).map(mono).collect();
        Ok(Clip { samples, rate: spec.sample_rate })
    }
}
