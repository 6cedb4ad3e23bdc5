//! The audio thread. It plays all sounds, sleeps between them, and lives as long as the window.
//!
//! On Windows the list of devices belongs to the thread that first asked for it, and using it after
//! that thread has ended can crash the program.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::synth::Sound;
use super::{Failure, MAX_AT_ONCE};

/// Starts the thread, and returns the channel to it. `start` returns a stream, which plays until it is
/// dropped, and the sound's duration.
pub fn spawn<Stream>(
    start: impl Fn(Sound) -> Result<(Stream, Duration), Failure> + Send + 'static,
) -> SyncSender<Sound> {
    let (sender, sounds) = mpsc::sync_channel(MAX_AT_ONCE);
    // If the thread cannot start, sending fails and no sound plays.
    thread::Builder::new().name("sound".to_owned()).spawn(move || serve(&sounds, start)).ok();
    sender
}

fn serve<Stream>(sounds: &Receiver<Sound>, start: impl Fn(Sound) -> Result<(Stream, Duration), Failure>) {
    let mut playing: Vec<(Stream, Instant)> = Vec::new();
    loop {
        let next = match playing.iter().map(|&(_, end)| end).min() {
            Some(end) => sounds.recv_timeout(end.saturating_duration_since(Instant::now())),
            None => sounds.recv().map_err(RecvTimeoutError::from),
        };
        playing.retain(|&(_, end)| end > Instant::now());
        match next {
            Ok(sound) if playing.len() < MAX_AT_ONCE => match start(sound) {
                Ok((stream, length)) => playing.push((stream, Instant::now() + length)),
                Err(failure) => log::debug!("no sound: {failure}"),
            },
            Ok(_) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::Sender;
    use std::thread::ThreadId;

    use super::*;

    /// A fake stream that reports which thread dropped it.
    struct Stream(Sender<ThreadId>);

    impl Drop for Stream {
        fn drop(&mut self) {
            self.0.send(thread::current().id()).unwrap();
        }
    }

    #[test]
    fn one_thread_closes_each_stream_by_itself_and_outlasts_silence_and_failure() {
        let (on_close, closed) = mpsc::channel();
        let player = spawn(move |sound| match sound {
            Sound::Loss => Err("the device is unplugged".into()),
            _ => Ok((Stream(on_close.clone()), Duration::from_millis(1))),
        });
        let threads = [Sound::Putt, Sound::Win].map(|sound| {
            player.send(Sound::Loss).unwrap();
            player.send(sound).unwrap();
            closed.recv_timeout(Duration::from_secs(60)).unwrap()
        });
        assert!(threads[0] == threads[1] && threads[0] != thread::current().id());
    }
}
