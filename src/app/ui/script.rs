//! Runs scripts. Each line is a step for the session, or simulated input.

use std::io::Read;
use std::ops::ControlFlow;

use glam::DVec2;

use super::overlay::Overlay;
use super::{Input, Ui, state};
use crate::app::migration::LeftOut;
use crate::app::session::{Console, OpenGame, Session};
use crate::app::{script_reader, steps};
use crate::framework::mistake::Mistake;
use crate::framework::script::{self, Key};
use crate::framework::settings::{Setting, Settings};
use crate::framework::text::{Named, Problem, find_named, problem, quoted, whole_number};
use crate::framework::{InspectorChange, OverlayChange, Step};
use crate::renderer::window::Mouse;

const KEYWORDS: [&str; 13] = [
    "size",
    "scale",
    "point",
    "click-pixel",
    "press",
    "release",
    "key",
    "state",
    "zoom",
    "pan",
    "mistake",
    "inspect",
    "draw-calls",
];

/// The state at the end of a script, which the window can resume from.
pub struct Ending {
    pub game: Option<OpenGame>,
    overlay: Option<Overlay>,
    left_out: Vec<LeftOut>,
}

impl Ui {
    /// Runs a script. It stops early if writing to the console fails.
    pub fn run(&mut self, script: impl Read) -> Result<(), Problem> {
        self.run_after(None, script)
    }

    /// Runs a script as if `first` were its first step.
    pub fn run_after(&mut self, mut first: Option<Step>, script: impl Read) -> Result<(), Problem> {
        let words = [&KEYWORDS[..], &steps::WORDS].concat();
        let left_out = script_reader::read(script, &words, &steps::verbs(), |version, word, rest| {
            self.session.script_version = version;
            first.take().map_or(Ok(()), |step| self.apply(step))?;
            self.run_line(word, rest)?;
            Ok(if self.session.console.has_failed() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        });
        self.session.script_version = script::VERSION;
        self.session.left_out = left_out?;
        first.map_or(Ok(()), |step| self.apply(step))
    }

    /// Whether the first line that is not a comment begins with a script keyword.
    pub fn is_script(text: &str) -> bool {
        let mut words = ["version"].into_iter().chain(KEYWORDS).chain(steps::WORDS).chain(steps::verbs());
        let first =
            text.split(['\n', '\r']).find_map(|line| script::without_comment(line).split_whitespace().next());
        first.is_none_or(|first| words.any(|word| word.eq_ignore_ascii_case(first)))
    }

    /// Runs a script silently in a separate session. A game must be open when it ends.
    pub fn load(script: impl Read, settings: Settings) -> Result<Ending, Problem> {
        let mut ui =
            Self::new(Session::new(settings.only(Setting::applies_to_scripts), 0, Console::silent()));
        ui.run(script)?;
        if ui.session.game().is_none() {
            return Err(problem!("the script opens no game: it needs a line that begins with \"scene\""));
        }
        Ok(ui.into_ending())
    }

    pub fn into_ending(mut self) -> Ending {
        let left_out = std::mem::take(&mut self.session.left_out);
        Ending {
            game: self.session.into_game().map(OpenGame::opened_from_script),
            overlay: self.overlay,
            left_out,
        }
    }

    /// Shows the game and the overlay that a script ended with.
    pub fn resume_from(&mut self, ending: Ending) -> Result<(), Problem> {
        let result = ending.game.map_or(Ok(()), |game| self.session.resume(game));
        self.sync_with_session();
        self.overlay = ending.overlay.or(self.overlay.take());
        ending.left_out.iter().for_each(|line| self.messages.warn(line.notice.clone()));
        self.session.left_out = ending.left_out;
        result
    }

    fn run_line(&mut self, word: &str, rest: &str) -> Result<(), Problem> {
        match word {
            "press" | "release" | "state" if !rest.is_empty() => {
                return Err(problem!("nothing may follow {word}, but found {}", quoted(rest)));
            }
            "press" => self.use_mouse(Mouse::Press),
            "release" => self.use_mouse(Mouse::Release),
            "state" => {
                self.measure_offscreen()?;
                self.session.console.say(state::json(&self.snapshot()));
            }
            "size" => self.handle(Input::Size(script::window_size(rest, 0)?)),
            "scale" => self.handle(Input::Scale(script::scale(rest)?)),
            "point" => self.handle(Input::PointAt(script::point(rest)?)),
            "key" => {
                self.measure_offscreen()?;
                self.handle(Input::Key(Key::parse(rest)?));
            }
            "click-pixel" => {
                self.measure_offscreen()?;
                self.use_mouse(Mouse::At(Some(script::point(rest)?)));
                self.use_mouse(Mouse::Press);
                self.use_mouse(Mouse::Release);
            }
            "click" => self.click(script::point(rest)?)?,
            "zoom" => {
                let (factor, fixed) = script::zoom(rest)?;
                self.change_overlay(OverlayChange::Zoom { factor, fixed })?;
            }
            "pan" => self.change_overlay(OverlayChange::Pan(script::point(rest)?))?,
            "mistake" => self.change_overlay(OverlayChange::Mistake(Mistake::from_name(rest)?))?,
            "inspect" if rest.is_empty() => self.inspect(InspectorChange::Open)?,
            "inspect" if rest.eq_ignore_ascii_case("off") => self.inspect(InspectorChange::Close)?,
            "inspect" => {
                let pixel = script::point(rest)?;
                let (width, height) = (self.size.width, self.size.height);
                if !(0.0..width.into()).contains(&pixel.x) || !(0.0..height.into()).contains(&pixel.y) {
                    return Err(problem!("that pixel is outside the window, which is {width}x{height}"));
                }
                self.inspect(InspectorChange::Pixel(pixel))?;
            }
            "draw-calls" if !self.is_inspecting() => {
                return Err(problem!("the inspector is closed: put the line \"inspect\" before this one"));
            }
            "draw-calls" => {
                let count = whole_number(rest, "the number of draw calls", 0..=u32::MAX)?;
                self.inspect(InspectorChange::Show(count as usize))?;
            }
            "do" => {
                let actions = steps::actions().into_iter().chain(["overlay"]);
                match find_named("action", rest, actions.map(|name| (name, name)))? {
                    "overlay" => self.toggle_overlay(),
                    action => self.apply(steps::parse(word, action, self.session.descriptor())?)?,
                }
            }
            _ => self.apply(steps::parse(word, rest, self.session.descriptor())?)?,
        }
        Ok(())
    }

    /// In a game, applies a click step and leaves the pointer there. Like a real click, it presses a card in
    /// the menu, and only closes a field that is open.
    fn click(&mut self, point: DVec2) -> Result<(), Problem> {
        if self.is_inspecting() {
            return self.inspect(InspectorChange::Pixel(self.stage().drawn.to_mouse(point, self.size)));
        }
        self.handle(Input::PointAt(point));
        if self.session.game().is_none() || self.is_typing() {
            self.use_mouse(Mouse::Press);
            self.use_mouse(Mouse::Release);
            return Ok(());
        }
        self.pointer.held = None;
        (self.focus.focused, self.messages.notice) = (None, None);
        self.apply(Step::Click(point))
    }
}
