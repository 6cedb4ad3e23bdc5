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
/// The target size of the server's buffer, in bytes. It holds 40 ms.
const BUFFER_BYTES: u32 = RATE / 25 * size_of::<f32>() as u32;
/// An idle server may take two seconds to start a stream.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Each sound has its own thread and connection, which end with the sound. Nothing runs during silence.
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
        server.request(Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 1, sample_rate: RATE },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: stream::BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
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
        wanted = if let Command::Request(request) = server.receive()? { request.length } else { 0 };
    }
    server.send(Command::DrainPlaybackStream(stream.channel))?;
    while !matches!(server.receive()?, Command::Reply) {}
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

        // A server that recognises the user ignores the cookie, but still requires one of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: protocol::AuthReply = server.request(Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or(vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);

        let mut properties = protocol::Props::new();
        properties.set(protocol::Prop::ApplicationName, c"Ortho Arcade");
        server.request::<protocol::SetClientNameReply>(Command::SetClientName(properties))?;
        Ok(server)
    }

    /// Only one request is pending at a time, so every request can use the same sequence number.
    fn send(&mut self, command: Command) -> Result<(), Failure> {
        Ok(protocol::write_command_message(self.socket.get_mut(), 1, &command, self.version)?)
    }

    fn request<R: CommandReply>(&mut self, command: Command) -> Result<R, Failure> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn receive(&mut self) -> Result<Command, Failure> {
        Ok(protocol::read_command_message(&mut self.socket, self.version)?.1)
    }
}
