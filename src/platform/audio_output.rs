//! Feeds the mixer to whichever sound device there is, and to the next one when that goes.
//!
//! It stands in for kira's own backend, which panics if a new device cannot be opened at the first try, and never looks
//! again once there was none.

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, DeviceId, ErrorKind, Stream};
use kira::backend::{Backend, Renderer};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Until a device says otherwise.
const FIRST_SAMPLE_RATE: u32 = 48_000;
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// A device that asks for no samples for this long has gone without saying so.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct OutputStatus {
    is_playing: AtomicBool,
    is_closed: AtomicBool,
}

pub struct AudioOutput(Arc<OutputStatus>);

struct OpenDevice {
    _stream: Stream,
    id: Option<DeviceId>,
    failures: Receiver<()>,
    was_fed: Arc<AtomicBool>,
}

impl OutputStatus {
    pub fn is_playing(&self) -> bool {
        self.is_playing.load(Ordering::Relaxed)
    }

    #[cfg(test)]
    pub fn playing() -> Self {
        Self { is_playing: true.into(), ..Self::default() }
    }
}

impl Backend for AudioOutput {
    type Settings = Arc<OutputStatus>;
    type Error = std::io::Error;

    fn setup(status: Self::Settings, _: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self(status), FIRST_SAMPLE_RATE))
    }

    fn start(&mut self, mixer: Renderer) -> Result<(), Self::Error> {
        let status = self.0.clone();
        // Opening a device can take seconds, and no frame should wait for that.
        std::thread::Builder::new().name("audio output".into()).spawn(move || keep_playing(mixer, &status)).map(drop)
    }
}

impl Drop for AudioOutput {
    fn drop(&mut self) {
        self.0.is_closed.store(true, Ordering::Relaxed);
    }
}

fn keep_playing(mixer: Renderer, status: &OutputStatus) {
    let (mixer, is_wanted) = (Arc::new(Mutex::new(mixer)), || !status.is_closed.load(Ordering::Relaxed));
    while is_wanted() {
        // ALSA would print every place where it has looked for a card.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        if let Some(device) = OpenDevice::open(&mixer) {
            status.is_playing.store(true, Ordering::Relaxed);
            while is_wanted() && device.goes_on() {}
            status.is_playing.store(false, Ordering::Relaxed);
        }
        std::thread::sleep(RETRY_INTERVAL);
    }
}

impl OpenDevice {
    fn open(mixer: &Arc<Mutex<Renderer>>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        mixer.lock().ok()?.on_change_sample_rate(config.sample_rate);
        let (was_fed, (fail, failures)) = (Arc::new(AtomicBool::new(false)), sync_channel(1));
        let (mixer, fed, channels) = (mixer.clone(), was_fed.clone(), config.channels);
        let feed = move |samples: &mut [f32], _: &_| {
            fed.store(true, Ordering::Relaxed);
            let Ok(mut mixer) = mixer.try_lock() else { return samples.fill(0.0) };
            mixer.on_start_processing();
            mixer.process(samples, channels);
        };
        let report = move |error: cpal::Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
                let _ = fail.try_send(());
            }
        };
        let stream = device.build_output_stream(config, feed, report, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, id: device.id().ok(), failures, was_fed })
    }

    /// Waits a while, and says whether it is still the device to play on.
    fn goes_on(&self) -> bool {
        // The other systems move a stream to the new default device by themselves.
        let is_default =
            || !cfg!(windows) || cpal::default_host().default_output_device().and_then(|it| it.id().ok()) == self.id;
        self.failures.recv_timeout(LONGEST_SILENCE) == Err(RecvTimeoutError::Timeout)
            && self.was_fed.swap(false, Ordering::Relaxed)
            && is_default()
    }
}
