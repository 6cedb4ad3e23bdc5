//! Runs the real program, in a home folder of its own.
#![allow(dead_code, reason = "each test program uses a part")]

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Home(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn program(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ortho-arcade"));
        command.args(words(arguments)).current_dir(self.path(""));
        command.env("HOME", self.path("")).env("XDG_RUNTIME_DIR", self.path(""));
        command.env("XDG_CONFIG_HOME", self.path("config")).env("XDG_DATA_HOME", self.path("data"));
        command.env("ORTHO_ARCADE_HOME", self.path("own"));
        // Or Mesa would compile every shader again in each new home.
        command.env("MESA_SHADER_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WGPU_BACKEND",
            "WGPU_ADAPTER_NAME",
            "RUST_LOG",
            "DBUS_SESSION_BUS_ADDRESS",
            "PULSE_SERVER",
            "PULSE_RUNTIME_PATH",
        ] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(self.program(arguments), input)
    }

    /// All but the menu, as the program lists them.
    pub fn scenes(&self) -> Vec<String> {
        let help = self.run("play --help", "").ok();
        let list = help.split_once("possible values: menu, ").unwrap().1.split_once(']').unwrap().0;
        list.split(',').map(|name| name.trim().to_owned()).collect()
    }

    /// The state in which a script ends.
    pub fn state(&self, script: &str) -> Value {
        self.run("replay -", format!("{script}\nstate\n")).json()
    }
}

/// As a shell parts them: at spaces, except between double quotes.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('"').enumerate();
    parts
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

pub fn finish(command: Command, input: impl AsRef<[u8]>) -> Ran {
    let output = assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

impl Ran {
    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.errors);
        self.out
    }

    /// The last line of standard output.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(self.ok().lines().last().unwrap()).unwrap()
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, causes: &[&str]) {
        assert!(
            self.status == status && causes.iter().all(|cause| self.errors.contains(cause)),
            "status {}: {}",
            self.status,
            self.errors
        );
    }
}

pub fn numbers<const N: usize>(array: &Value) -> [f64; N] {
    std::array::from_fn(|index| array[index].as_f64().unwrap())
}

/// Where the equations put a world point, from the top left.
pub fn expected_pixel(state: &Value, [x, y]: [f64; 2]) -> [f64; 2] {
    let ([x_min, x_max, y_min, y_max], [u, v, w, h]) =
        (numbers(&state["ortho"]), numbers(&state["viewport"]));
    let [_, height] = numbers(&state["window"]);
    [u + w * (x - x_min) / (x_max - x_min), height - (v + h * (y - y_min) / (y_max - y_min))]
}

pub fn button(state: &Value, label: &str) -> [f64; 2] {
    let found = state["buttons"].as_array().unwrap().iter().find(|button| button["label"] == label);
    numbers(&found.unwrap_or_else(|| panic!("no button {label}"))["pixel"])
}

/// Red, green and blue, in rows from the top.
#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn from_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        let pixels =
            samples.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        Self { width: frame.width as usize, pixels }
    }

    /// The centre of all that is white in Bumper Golf's viewport, but for the hole. Felt and shadows have little
    /// red, and the ball has much even on its shaded side. The light still draws this a fifth of a pixel its way.
    pub fn ball(&self, state: &Value) -> [f64; 2] {
        let ([u, v, w, h], [_, height]) = (numbers(&state["viewport"]), numbers(&state["window"]));
        let (mut moment, mut weight) = ([0.0; 2], 0.0);
        let hole = ["x", "y"].map(|axis| state["game"]["hole"][axis].as_f64().unwrap());
        let [low, high] =
            [[-19.0, 19.0], [19.0, -19.0]].map(|[x, y]| expected_pixel(state, [hole[0] + x, hole[1] + y]));
        for (index, &[red, ..]) in self.pixels.iter().enumerate() {
            let center = [(index % self.width) as f64 + 0.5, (index / self.width) as f64 + 0.5];
            let is_on_hole = (0..2).all(|axis| (low[axis]..high[axis]).contains(&center[axis]));
            if !is_on_hole
                && (u + 2.0..u + w - 2.0).contains(&center[0])
                && (v + 2.0..v + h - 2.0).contains(&(height - center[1]))
            {
                let whiteness = f64::from(red.saturating_sub(60).min(60));
                moment = [0, 1].map(|axis| moment[axis] + whiteness * center[axis]);
                weight += whiteness;
            }
        }
        moment.map(|moment| moment / weight)
    }
}
