//! Plays the program's sounds: two streamed loops that cross-fade, and effects.

use super::audio_output::{AudioOutput, OutputStatus};
use super::{SoundPlacement, Sounds};
use crate::files::Location;
use kira::backend::Backend;
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Easing, Panning, Tween};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

const CROSS_FADE: Duration = Duration::from_millis(1800);

pub struct Audio<B: Backend = AudioOutput> {
    /// Sound stops when it is dropped.
    _manager: AudioManager<B>,
    status: Arc<OutputStatus>,
    library: SoundLibrary,
    music_track: TrackHandle,
    effects_track: TrackHandle,
    volumes: [f32; 2],
    music: SoundLoop,
    ambience: SoundLoop,
    /// Decoded when first heard. One that cannot be is reported once, and then silent.
    effects: FxHashMap<String, Option<StaticSoundData>>,
}

impl Audio {
    /// While there is no device, the game is silent.
    pub fn open(world_folder: Location) -> Option<Self> {
        let status = Arc::<OutputStatus>::default();
        let settings = AudioManagerSettings { backend_settings: status.clone(), ..AudioManagerSettings::default() };
        Self::with(AudioManager::new(settings).ok()?, status, world_folder)
    }
}

impl<B: Backend> Audio<B> {
    fn with(mut manager: AudioManager<B>, status: Arc<OutputStatus>, world_folder: Location) -> Option<Self> {
        let mut track = || manager.add_sub_track(TrackBuilder::new().volume(Decibels::SILENCE)).ok();
        Some(Self {
            music_track: track()?,
            effects_track: track()?,
            _manager: manager,
            status,
            library: SoundLibrary { world_folder },
            volumes: [0.0; 2],
            music: SoundLoop::default(),
            ambience: SoundLoop::default(),
            effects: FxHashMap::default(),
        })
    }

    pub fn play(&mut self, sounds: &Sounds, volumes: [f32; 2]) {
        // Effects would pile up, and all sound at once when a device came. The loops catch up by themselves.
        if !self.status.is_playing() {
            return;
        }
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            // Squaring makes equal steps of a slider sound about equal.
            self.music_track.set_volume(decibels(volumes[0].powi(2)), Tween::default());
            self.effects_track.set_volume(decibels(volumes[1].powi(2)), Tween::default());
        }
        self.music.follow(&sounds.music, "music", &self.library, &mut self.music_track);
        self.ambience.follow(&sounds.ambience, "ambience", &self.library, &mut self.effects_track);
        for (name, SoundPlacement { gain, pan, pitch }) in sounds.effects() {
            if !self.effects.contains_key(name) {
                self.effects.insert(name.to_owned(), self.library.open("effects", name, StaticSoundData::from_cursor));
            }
            if let Some(effect) = &self.effects[name] {
                // When every voice is busy, one more effect would not be heard anyway.
                let _ = self
                    .effects_track
                    .play(effect.volume(decibels(gain)).panning(Panning(pan)).playback_rate(f64::from(pitch)));
            }
        }
    }
}

/// A world's own `sound` folder, over the built-in one.
struct SoundLibrary {
    world_folder: Location,
}

type Bytes = Cursor<Cow<'static, [u8]>>;

impl SoundLibrary {
    fn open<T>(&self, kind: &str, name: &str, decode: fn(Bytes) -> Result<T, FromFileError>) -> Option<T> {
        let file = self.world_folder.sound_file(kind, name);
        let opened = file.read().and_then(|bytes| decode(Cursor::new(bytes)).map_err(|error| file.error(error)));
        opened.inspect_err(|error| crate::terminal::warn(error)).ok()
    }
}

#[derive(Default)]
struct SoundLoop {
    name: String,
    /// With its length.
    playing: Option<(StreamingSoundHandle<FromFileError>, Duration)>,
}

impl SoundLoop {
    fn follow(&mut self, name: &str, kind: &str, library: &SoundLibrary, track: &mut TrackHandle) {
        if self.name == name {
            return;
        }
        name.clone_into(&mut self.name);
        // Volumes ease in decibels, so the loop that rises must do so early and the one that falls, late.
        let fade = |easing| Tween { duration: CROSS_FADE, easing, ..Tween::default() };
        let before = self.playing.take().map(|(mut handle, length)| {
            handle.stop(fade(Easing::InPowi(4)));
            (handle.position(), length)
        });
        let opened = (!name.is_empty()).then(|| library.open(kind, name, StreamingSoundData::from_cursor));
        let Some(sound) = opened.flatten() else { return };
        // Loops of one length are arrangements of one tune, which goes on from where it was.
        let length = sound.duration();
        let start = before.filter(|(_, other)| *other == length).map_or(0.0, |(position, _)| position);
        let sound = sound.loop_region(..).start_position(start).fade_in_tween(fade(Easing::OutPowi(4)));
        self.playing = track.play(sound).ok().map(|handle| (handle, length));
    }
}

fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use kira::backend::Renderer;
    use std::sync::mpsc::{Sender, channel};

    /// Hands the mixer to the test, in place of a device.
    struct Tap(Sender<Renderer>);

    impl Backend for Tap {
        type Settings = Sender<Renderer>;
        type Error = ();

        fn setup(sender: Self::Settings, _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(sender), 44_100))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0.send(renderer).map_err(drop)
        }
    }

    fn listen() -> (Audio<Tap>, impl FnMut() -> [f32; 2]) {
        let (backend_settings, receiver) = channel();
        let AudioManagerSettings { capacities, main_track_builder, internal_buffer_size, .. } =
            AudioManagerSettings::<AudioOutput>::default();
        let settings = AudioManagerSettings { capacities, main_track_builder, internal_buffer_size, backend_settings };
        let audio = Audio::with(
            AudioManager::<Tap>::new(settings).unwrap(),
            OutputStatus::playing().into(),
            Location::built_in("maps"),
        )
        .unwrap();
        let mut renderer = receiver.recv().unwrap();
        let peaks_of_a_tenth_of_a_second = move || {
            let mut samples = [0.0; 8820];
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            [0, 1].map(|side| samples.iter().skip(side).step_by(2).fold(0.0, |peak, sample| sample.abs().max(peak)))
        };
        (audio, peaks_of_a_tenth_of_a_second)
    }

    #[test]
    fn an_effect_comes_from_its_side_at_the_effects_volume() {
        let peaks = |volumes| {
            let ((mut audio, mut mix), mut sounds) = (listen(), Sounds::default());
            sounds.play_at("lamp", SoundPlacement { pan: -0.7, ..SoundPlacement::HERE });
            sounds.play("no_such_sound");
            audio.play(&sounds, volumes);
            mix();
            mix()
        };
        let ([left, right], [half, _]) = (peaks([0.0, 1.0]), peaks([1.0, 0.5]));
        assert!(left > 0.01 && left > right * 2.0, "{left} {right}");
        assert!((half / left - 0.25).abs() < 0.01);
        assert_eq!(peaks([1.0, 0.0]), [0.0; 2]);
    }

    #[test]
    fn another_arrangement_goes_on_from_the_same_place_and_another_tune_from_its_start() {
        let ((mut audio, mut mix), mut sounds) = (listen(), Sounds::default());
        let mut hear = |music, until: f64| {
            sounds.set_loops(music, "");
            audio.play(&sounds, [1.0, 0.0]);
            // The decoder has a thread of its own, and the loop waits whenever that is behind.
            let position = || audio.music.playing.as_ref().unwrap().0.position();
            let mut loudest = 0.0_f32;
            for _ in 0..100_000 {
                loudest = loudest.max(mix()[0]);
                if position() > until {
                    break;
                }
                std::thread::sleep(Duration::from_millis(1));
            }
            (position(), loudest)
        };
        assert!(hear("harbour", 3.0).1 > 0.01);
        assert!(hear("harbour_1", 0.0).0 >= 3.0);
        assert!(hear("caves", 0.0).0 < 1.0);
    }
}
