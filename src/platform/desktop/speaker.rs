//! Plays the [`Mixer`] on the sound device, as one endless kira sound.

use crate::view::sound::{Command, Mixer};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{AudioManager, AudioManagerSettings, DefaultBackend, Frame};
use std::convert::Infallible;
use std::sync::mpsc::{self, Receiver, SyncSender};

/// Commands that may wait for the audio thread. More are dropped, so a stalled device costs no memory.
const QUEUE: usize = 1024;

pub(super) struct Speaker {
    commands: SyncSender<Command>,
    _device: AudioManager,
}

impl Speaker {
    /// `None` where there is no sound device.
    pub fn open() -> Option<Speaker> {
        // With no sound card, ALSA would print a screenful of complaints.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let mut device = AudioManager::<DefaultBackend>::new(AudioManagerSettings::default()).ok()?;
        Some(Speaker { commands: device.play(Synthesiser).ok()?, _device: device })
    }

    pub fn send(&self, command: Command) {
        self.commands.try_send(command).ok();
    }
}

struct Synthesiser;

struct Playing {
    mixer: Mixer,
    commands: Receiver<Command>,
}

impl SoundData for Synthesiser {
    type Error = Infallible;
    type Handle = SyncSender<Command>;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Self::Handle), Infallible> {
        let (handle, commands) = mpsc::sync_channel(QUEUE);
        Ok((Box::new(Playing { mixer: Mixer::new(48_000), commands }), handle))
    }
}

impl Sound for Playing {
    fn on_start_processing(&mut self) {
        self.commands.try_iter().for_each(|command| self.mixer.command(command));
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        self.mixer.set_rate(dt.recip().round() as u32);
        out.fill_with(|| {
            let [left, right] = self.mixer.frame();
            Frame { left, right }
        });
    }

    fn finished(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::sound::Cue;
    use kira::backend::{Backend, Renderer};

    /// A device that hands its samples to the test.
    struct Capture(Option<Renderer>);

    impl Backend for Capture {
        type Settings = ();
        type Error = Infallible;

        fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
            Ok((Capture(None), 44_100))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    #[test]
    fn kira_plays_what_the_mixer_makes_at_the_devices_rate() {
        let mut device = AudioManager::<Capture>::new(AudioManagerSettings::default()).unwrap();
        device.play(Synthesiser).unwrap().send(Cue::PegHit(3).into()).unwrap();
        let renderer = device.backend_mut().0.as_mut().unwrap();
        let mut heard = [0.0; 4096];
        renderer.on_start_processing();
        renderer.process(&mut heard, 2);

        let mut mixer = Mixer::new(44_100);
        mixer.command(Cue::PegHit(3).into());
        assert!(heard.iter().any(|sample| *sample > 0.05));
        assert_eq!(heard.to_vec(), (0..2048).flat_map(|_| mixer.frame()).collect::<Vec<_>>());
    }
}
