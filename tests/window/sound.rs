//! Sound, through a real server of the test's own, whose speaker is recorded.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use crate::desk::Window;
use crate::program::Home;
use crate::xvfb::{Running, Xvfb, eventually};
use crate::{AFTER_7_13, START, play_7_to_13};

struct Studio<'a> {
    _recorder: Running,
    server: Running,
    home: &'a Home,
}

impl<'a> Studio<'a> {
    fn start(home: &'a Home) -> Self {
        let tool = |name: &str| {
            let mut command = Command::new(name);
            command
                .env("HOME", home.path(""))
                .env("XDG_RUNTIME_DIR", home.path(""))
                .env_remove("XDG_CONFIG_HOME");
            command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env_remove("DISPLAY").stderr(Stdio::null());
            command
        };
        let socket =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", home.path("socket").display());
        let modules = [
            "-n",
            "--exit-idle-time=-1",
            "-L",
            "module-null-sink sink_name=speaker norewinds=1",
            "-L",
            &socket,
        ];
        let server = Running::start(tool("pulseaudio").args(modules), "pulseaudio");
        eventually("the sound server", || home.path("socket").exists().then_some(()));

        let mut parec = tool("parec");
        parec.env("PULSE_SERVER", Self::address(home)).stdout(File::create(home.path("heard.raw")).unwrap());
        parec.args([
            "--device=speaker.monitor",
            "--format=s16le",
            "--channels=1",
            "--rate=8000",
            "--latency-msec=20",
        ]);
        let studio = Self { _recorder: Running::start(&mut parec, "pulseaudio-utils"), server, home };
        studio.listen_for_a_second();
        studio
    }

    fn address(home: &Home) -> String {
        format!("unix:{}", home.path("socket").display())
    }

    fn window(&self, arguments: &str) -> Window<'a> {
        let mut program = self.home.program(&format!("play {arguments}"));
        program.env("PULSE_SERVER", Self::address(self.home));
        Window::open_on(Xvfb::start(), self.home, program)
    }

    fn samples(&self) -> Vec<i16> {
        let bytes = fs::read(self.home.path("heard.raw")).unwrap();
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
    }

    fn listen_for_a_second(&self) {
        let so_far = self.samples().len();
        eventually("the recorder", || (self.samples().len() > so_far + 8000).then_some(()));
    }

    fn loudest(&self) -> u16 {
        self.samples().into_iter().map(i16::unsigned_abs).max().unwrap_or(0)
    }

    fn signal(&self, name: &str) {
        assert!(
            Command::new("kill").args([name, &self.server.0.id().to_string()]).status().unwrap().success()
        );
    }
}

impl Drop for Studio<'_> {
    /// A frozen server could not be ended.
    fn drop(&mut self) {
        self.signal("-CONT");
    }
}

#[test]
fn a_shot_is_heard_but_not_an_opened_game_a_hint_or_a_muted_shot() {
    let home = Home::new();
    home.write("game.txt", "scene bumper-golf\nclick 500 250\nwait 999\n");
    let studio = Studio::start(&home);
    let window = studio.window("--open game.txt");
    window.xdotool("key h m h");
    window.game_when(|game| game["sunk"] == true);
    studio.listen_for_a_second();
    assert_eq!(studio.loudest(), 0);

    window.xdotool("key m space Right space");
    eventually("the putt", || (studio.loudest() > 1000).then_some(()));
    studio.listen_for_a_second();
    assert!(studio.loudest() < 10_000, "it should be quiet");
    eventually("rest", || (window.activity() == (0, 0) && sound_threads(&window) == 0).then_some(()));
}

#[test]
fn a_frozen_server_holds_up_no_move() {
    let home = Home::new();
    let studio = Studio::start(&home);
    let (window, state) = (studio.window("alquerque"), home.state("scene alquerque"));
    studio.signal("-STOP");
    for _ in 0..8 {
        play_7_to_13(&window, &state);
        window.xdotool("key u");
        window.game_when(|game| game["position"] == START);
        assert!(sound_threads(&window) <= 4);
    }
    window.xdotool("key y");
    window.game_when(|game| game["position"] == AFTER_7_13);
    eventually("the sounds to give up", || {
        (window.log().contains("no sound") && sound_threads(&window) == 0).then_some(())
    });
    assert!(!window.log().contains("warning"), "{}", window.log());
}

fn sound_threads(window: &Window) -> usize {
    let threads = fs::read_dir(format!("/proc/{}/task", window.process.0.id())).unwrap();
    let names = threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("comm")).ok());
    names.filter(|name| name == "sound\n").count()
}
