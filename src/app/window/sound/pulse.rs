//! Sound on Linux, through the protocol that PulseAudio and PipeWire both speak. It needs no C library.

use std::fs;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pulseaudio::protocol::{self, Command, CommandReply, stream};

use super::synth::Sound;
use super::{Failure, MAX_AT_ONCE};

const RATE: u32 = 48_000;
/// What the server holds ahead, in bytes: 40 ms.
const AHEAD: u32 = RATE / 25 * size_of::<f32>() as u32;
/// An idle server may take two seconds to start a stream.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Each sound has a thread and a connection of its own, which end with it. So nothing runs at rest.
#[derive(Default)]
pub struct Player {
    playing: Vec<JoinHandle<()>>,
}

impl Player {
    pub fn play(&mut self, sound: Sound) {
        self.playing.retain(|thread| !thread.is_finished());
        if self.playing.len() < MAX_AT_ONCE {
            let work =
                move || play_to_end(sound).unwrap_or_else(|failure| log::debug!("no sound: {failure}"));
            self.playing.extend(thread::Builder::new().name("sound".to_owned()).spawn(work));
        }
    }
}

fn play_to_end(sound: Sound) -> Result<(), Failure> {
    let mut server = Server::connect()?;
    let format = protocol::SampleFormat::Float32Le;
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 1, sample_rate: RATE },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: stream::BufferAttr { target_length: AHEAD, ..Default::default() },
            flags: stream::StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        }))?;

    let bytes: Vec<u8> = sound.samples(RATE).into_iter().flat_map(f32::to_le_bytes).collect();
    let (mut rest, mut wanted) = (&bytes[..], stream.requested_bytes);
    loop {
        let (now, later) = rest.split_at(rest.len().min(wanted as usize));
        if !now.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, now, 0)?;
        }
        if later.is_empty() {
            break;
        }
        rest = later;
        wanted = if let Command::Request(request) = server.listen()? { request.length } else { 0 };
    }
    server.tell(Command::DrainPlaybackStream(stream.channel))?;
    while !matches!(server.listen()?, Command::Reply) {}
    Ok(())
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Failure> {
        let socket =
            UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("there is no sound server")?)?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        // A server that knows the user needs no cookie, but still wants one of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let welcome: protocol::AuthReply = server.ask(Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or(vec![0; 256]),
        }))?;
        server.version = server.version.min(welcome.version);

        let mut about = protocol::Props::new();
        about.set(protocol::Prop::ApplicationName, c"Ortho Arcade");
        server.ask::<protocol::SetClientNameReply>(Command::SetClientName(about))?;
        Ok(server)
    }

    /// One question is open at a time, so all can have the same number.
    fn tell(&mut self, command: Command) -> Result<(), Failure> {
        Ok(protocol::write_command_message(self.socket.get_mut(), 1, &command, self.version)?)
    }

    fn ask<R: CommandReply>(&mut self, command: Command) -> Result<R, Failure> {
        self.tell(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn listen(&mut self) -> Result<Command, Failure> {
        Ok(protocol::read_command_message(&mut self.socket, self.version)?.1)
    }
}
