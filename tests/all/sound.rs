//! What the mixer's samples show. `PEGWRIGHT_WAV=folder` also writes them out, to listen to.

use pegwright::view::sound::{Clip, Command, Cue, Mixer, Mood, Volumes};
use std::f32::consts::TAU;
use std::io::{Cursor, Seek, Write};

const RATE: u32 = 32_000;
const MOODS: [Mood; 8] = [
    Mood::Title,
    Mood::Round { intensity: 0.0 },
    Mood::Round { intensity: 1.0 },
    Mood::Boss,
    Mood::Shop,
    Mood::Space,
    Mood::Victory,
    Mood::Defeat,
];

fn playing(command: impl Into<Command>) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.command(command.into());
    mixer
}

/// The left channel.
fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    (0..(seconds * RATE as f32) as usize).map(|_| mixer.frame()[0]).collect()
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The strongest semitone; 60 is middle C.
fn pitch(samples: &[f32]) -> u8 {
    let strength = |note: u8| {
        let step = TAU * 440.0 * ((f32::from(note) - 69.0) / 12.0).exp2() / RATE as f32;
        let along =
            |wave: fn(f32) -> f32| (0..).zip(samples).map(|(i, s)| s * wave(step * i as f32)).sum::<f32>();
        (along(f32::sin).hypot(along(f32::cos)) * 1e3) as u32
    };
    (40..110).max_by_key(|note| strength(*note)).unwrap()
}

fn write_wav(out: impl Write + Seek, samples: &[f32], sample_rate: u32) {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::new(out, spec).unwrap();
    samples.iter().for_each(|sample| writer.write_sample((sample * 32767.0) as i16).unwrap());
}

fn keep(name: &str, samples: &[f32]) {
    if let Ok(folder) = std::env::var("PEGWRIGHT_WAV") {
        write_wav(std::fs::File::create(format!("{folder}/{name}.wav")).unwrap(), samples, RATE);
    }
}

#[test]
fn hits_climb_a_major_scale_and_never_leave_its_top_octave() {
    let heard = |count| pitch(&listen(&mut playing(Cue::PegHit(count)), 0.1));
    let scale: Vec<u8> = (60..=96).filter(|note| [0, 2, 4, 5, 7, 9, 11].contains(&(note % 12))).collect();
    assert_eq!((0..22).map(heard).collect::<Vec<_>>(), scale);
    assert!([22, 500, u32::MAX].map(heard).iter().all(|note| (84..=96).contains(note)));
}

#[test]
fn fifty_balls_over_the_loudest_music_never_clip() {
    let mut mixer = playing(Command::Mood(Mood::Boss));
    mixer.command(Command::Volumes(Volumes { master: 1.0, music: 1.0, effects: 1.0 }));
    let mut samples = Vec::new();
    for frame in 0..240 {
        for ball in 0..50 {
            mixer.command(Command::Play { cue: Cue::PegHit(frame + ball), pan: -1.0 });
            mixer.command(Cue::NAMED[(frame + ball) as usize % Cue::NAMED.len()].1.clone().into());
        }
        samples.extend(listen(&mut mixer, 1.0 / 60.0));
    }
    keep("fifty-balls", &samples);
    assert!((0.85..0.91).contains(&peak(&samples)), "{}", peak(&samples));
    // Cutting the tops off would also stay in range, but would leave them flat.
    assert!(!samples.windows(3).any(|run| run[0].abs() > 0.8 && run[0] == run[1] && run[1] == run[2]));
}

#[test]
fn every_cue_is_heard_and_dies_away() {
    for (name, cue) in Cue::NAMED {
        let mut mixer = playing(cue.clone());
        let samples = listen(&mut mixer, 5.0);
        keep(name, &samples);
        assert!(peak(&samples) > 0.04, "{name}: {}", peak(&samples));
        assert!(peak(&listen(&mut mixer, 0.1)) < 1e-3, "{name}");
    }
}

#[test]
fn every_mood_plays_on_at_about_the_same_loudness() {
    for (i, mood) in MOODS.into_iter().enumerate() {
        let samples = listen(&mut playing(Command::Mood(mood)), 24.0);
        keep(&format!("mood-{i}"), &samples);
        for passage in samples.chunks(4 * RATE as usize) {
            assert!((0.015..0.06).contains(&loudness(passage)), "{mood:?}: {}", loudness(passage));
        }
    }
}

#[test]
fn a_change_of_mood_fades_and_repeating_a_mood_does_not_restart_it() {
    let (mut told_once, mut told_twice) =
        (playing(Command::Mood(Mood::Shop)), playing(Command::Mood(Mood::Shop)));
    assert_eq!(listen(&mut told_once, 2.0), listen(&mut told_twice, 2.0));
    told_twice.command(Command::Mood(Mood::Shop));
    assert_eq!(listen(&mut told_once, 1.0), listen(&mut told_twice, 1.0));

    told_twice.command(Command::Mood(Mood::Silence));
    assert!(loudness(&listen(&mut told_twice, 0.3)) > 0.6 * loudness(&listen(&mut told_once, 0.3)));
    listen(&mut told_twice, 3.0);
    assert!(peak(&listen(&mut told_twice, 0.1)) < 1e-4);
}

#[test]
fn each_volume_silences_only_its_own() {
    let heard = |music, effects, command: Command| {
        let mut mixer = playing(Command::Volumes(Volumes { master: 1.0, music, effects }));
        mixer.command(command);
        peak(&listen(&mut mixer, 0.5)) > 0.0
    };
    assert!(heard(0.0, 1.0, Cue::Coin.into()) && !heard(1.0, 0.0, Cue::Coin.into()));
    assert!(heard(1.0, 0.0, Command::Mood(Mood::Title)) && !heard(0.0, 1.0, Command::Mood(Mood::Title)));
}

#[test]
fn a_mods_wav_keeps_its_pitch_at_any_rate_and_a_bad_one_is_refused() {
    let clip = |seconds: f32, rate: u32| {
        let a440: Vec<f32> = (0..(seconds * rate as f32) as u32)
            .map(|i| (TAU * 440.0 * i as f32 / rate as f32).sin())
            .collect();
        let mut file = Cursor::new(Vec::new());
        write_wav(&mut file, &a440, rate);
        Clip::from_wav(file.get_ref())
    };
    for rate in [8000, 44_100] {
        assert_eq!(pitch(&listen(&mut playing(Cue::Clip(clip(0.2, rate).unwrap())), 0.1)), 69);
    }
    assert!(clip(32.0, 1000).unwrap_err().contains("30 seconds"));
    assert!(Clip::from_wav(b"ID3 an mp3").unwrap_err().contains("not a WAV"));
}
