mod broken_input;
mod endings;
mod events;
mod fields;
mod goals;
pub(crate) mod golf;
mod inspector;
mod layout;
mod overlay;
mod panel;
mod pictures;
mod presenting;
mod proof;
mod recording;
mod script;
mod suspended;

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use glam::DVec2;
use serde_json::{Value, json};

use super::layout::Layout;
use super::*;
use crate::app::scenes::{CATALOG, SCENES};
use crate::app::session::Console;
use crate::framework::draw::theme;
use crate::framework::geometry::Rect;
use crate::framework::settings::Settings;
use crate::framework::{SceneKind, TaskRunner};
use crate::renderer::shapes::{CIRCLES, Circle};
use crate::renderer::source::{CachedTexture, Source};

pub(crate) const FITS: [&str; 4] = ["letterbox", "stretch", "crop", "expand"];

#[derive(Clone, Default)]
struct Printed(Rc<RefCell<Vec<u8>>>);

impl Write for Printed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Drives a [`Ui`] with scripts that have `;` between the steps.
pub(crate) struct Player {
    pub(crate) ui: Ui,
    printed: Printed,
}

pub(crate) fn playing(steps: &str) -> Player {
    let printed = Printed::default();
    let session = Session::new(Settings::default(), 0, Console::new(printed.clone()));
    let mut player = Player { ui: Ui::new(session), printed };
    player.ui.collect_events();
    player.does(steps);
    player
}

impl Player {
    pub(crate) fn tries(&mut self, steps: &str) -> Result<(), Problem> {
        self.ui.run(steps.replace(';', "\n").as_bytes())
    }

    #[track_caller]
    pub(crate) fn does(&mut self, steps: &str) -> &mut Self {
        self.tries(steps).unwrap();
        self
    }

    pub(crate) fn state(&self) -> Value {
        serde_json::from_str(&state::json(&self.ui.snapshot())).unwrap()
    }

    pub(crate) fn layout(&self) -> Layout {
        self.ui.layout()
    }

    fn shapes(&self) -> u32 {
        crate::framework::draw::cost(&self.drawn()).0
    }

    /// Each line of text in a frame, with its bounds in the window.
    fn written(&self) -> Vec<(String, Rect)> {
        self.drawn().written.into_iter().map(|(text, [a, b])| (text, Rect::between(a, b))).collect()
    }

    pub(crate) fn drawn(&self) -> Canvas {
        let mut canvas = Canvas::new(DEFAULT_SIZE, theme::BACKGROUND);
        self.ui.draw(&mut canvas, 0.5);
        canvas
    }

    /// A field of the state that is four numbers.
    pub(crate) fn numbers(&self, name: &str) -> [f64; 4] {
        serde_json::from_value(self.state()[name].take()).unwrap()
    }

    pub(crate) fn game(&self) -> Value {
        self.state()["game"].take()
    }

    #[track_caller]
    pub(crate) fn clicks(&mut self, label: &str) -> &mut Self {
        let state = self.state();
        let button =
            state["buttons"].as_array().unwrap().iter().find(|button| button["label"] == label).expect(label);
        self.does(&format!("click-pixel {} {}", button["pixel"][0], button["pixel"][1]))
    }

    /// The labels of the visible buttons and fields.
    fn labels(&self) -> Vec<String> {
        self.layout().placed.into_iter().map(|placed| placed.widget.label).collect()
    }

    pub(crate) fn shows(&self, wanted: &str) -> bool {
        self.written().iter().any(|(text, _)| text.contains(wanted))
    }

    /// Whether any label in the accessibility tree contains this text.
    pub(crate) fn says(&self, wanted: &str) -> bool {
        self.ui.snapshot().accessibility_tree().iter().any(|item| item.label.contains(wanted))
    }

    #[track_caller]
    pub(crate) fn types(&mut self, label: &str, text: &str) -> &mut Self {
        self.clicks(label)
            .does(&text.chars().map(|character| format!("key {character};")).collect::<String>())
            .does("key enter")
    }

    pub(crate) fn drags(&mut self, from: DVec2, to: DVec2) -> &mut Self {
        self.does(&format!("point {} {};press;point {} {};release", from.x, from.y, to.x, to.y))
    }

    /// The positions on the page where the probe is drawn: in the world view, and then in the window view.
    pub(crate) fn probes(&self) -> Vec<DVec2> {
        let probes = circles(&self.drawn()).into_iter().filter(|circle| circle.color == theme::PROBE.0);
        probes.map(|circle| circle.center.as_dvec2()).collect()
    }

    /// What the console has printed since the last call.
    pub(crate) fn said(&self) -> String {
        String::from_utf8(self.printed.0.take()).unwrap()
    }

    /// The text that was last copied to the clipboard.
    pub(crate) fn copied(&self) -> String {
        self.ui.outbox.copied.clone()
    }

    pub(crate) fn status(&self) -> String {
        self.ui.messages.notice.clone().unwrap_or_else(|| self.layout().panel.status).text
    }
}

#[test]
fn restart_keeps_the_seed_and_new_takes_the_next() {
    let mut player = playing("seed 4294967295;scene mini-golf");
    let first = player.game();
    assert_eq!(player.does("click 1 1;wait 9").clicks("Restart").game(), first);
    assert_eq!(player.clicks("Options").clicks("New game").game(), playing("seed 0;scene mini-golf").game());
    assert_eq!(player.does("key f1").types("Seed", "77").game(), playing("seed 77;scene mini-golf").game());
}

#[test]
fn settings_wait_for_the_next_game_and_are_checked_together() {
    let mut player = playing("scene dice;set dice.start 500");
    assert_eq!(player.game()["money"], 40.0);
    assert!(player.tries("do restart").unwrap_err().0.contains("less than dice.goal"));
    assert_eq!(player.does("set dice.goal 600;do restart").game()["money"], 500.0);
}

#[test]
fn the_menu_opens_every_scene_by_mouse_and_keys_and_offers_to_continue() {
    for (descriptor, number) in SCENES.iter().zip(1..) {
        assert_eq!(playing("").clicks(descriptor.title).state()["scene"], descriptor.name);
        assert_eq!(playing(&format!("key {number}")).clicks("Menu").state()["scene"], "menu");
    }
    assert_eq!(playing("key right;key right;key enter").state()["scene"], SCENES[1].name);
    assert_eq!(playing("key right;key down;key enter").state()["scene"], "viewport-lab");
    assert!(playing("").clicks("Equations").state()["overlay"].is_object());

    let mut player = playing("seed 5;scene mini-golf;click 1 1;wait 9");
    let left = player.game();
    assert_eq!(player.does("key esc;seed 9").clicks("Continue").game(), left);
    assert_eq!(player.does("key esc").clicks("New").state()["seed"], json!(9));
    assert_eq!(player.does("click 1 1;key esc").clicks("New").state()["seed"], json!(10));
}

#[test]
fn a_double_click_or_tap_plays_no_stroke() {
    assert_eq!(playing("").clicks("Golf Course").does("press;release").game()["strokes"], 0);
    assert_eq!(playing("point 200 300;key 4;press;release").game()["strokes"], 1);
    let mut player = playing("scene golf-course;point 9 9;key h;key h;wait 999;key space;key space");
    assert_eq!((&player.game()["number"], &player.game()["strokes"]), (&json!(2), &json!(0)));
    assert_eq!(player.does("key tab;point 9 9;key space").game()["strokes"], 1);
}

#[test]
fn a_step_for_another_scene_is_an_error_with_its_line() {
    assert!(playing("").tries("do undo").unwrap_err().0.starts_with("line 1: no game is open"));
    assert!(
        playing("")
            .tries("scene dice;;move 7-13")
            .unwrap_err()
            .0
            .starts_with("line 3: this scene has no \"move 7-13\"")
    );
}

#[test]
fn the_focus_stays_with_its_widget_and_never_jumps_to_another() {
    // Undo goes away once there is nothing to undo, and Enter must not press the button after it.
    let start = playing("scene mini-golf").game();
    let mut player = playing("scene mini-golf;click 1 1;wait 999;key tab;key enter");
    assert_eq!(player.game(), start);
    assert_eq!(player.does("key enter").game(), start);

    // The label changes from Hint to Play hint, and the focus stays.
    assert_eq!(playing("scene mini-golf;key tab;key enter;key enter").game()["strokes"], 1);
}

#[test]
fn an_action_whose_button_is_disabled_does_nothing() {
    for (setup, actions) in [
        ("scene mini-golf;do hint", "undo redo"),
        ("scene golf-course;do hint", "undo redo next"),
        ("scene bumper-golf;click 9 9", "hint redo"),
        ("scene alquerque;click 150 150", "undo redo back forward"),
        ("set alquerque.referee false;scene alquerque", "hint assess think cancel"),
        ("scene dice;wait 9", "undo redo"),
    ] {
        let mut player = playing(setup);
        let seen = |player: &Player| (player.state(), player.ui.session.game().unwrap().bookmark());
        let before = seen(&player);
        for action in actions.split(' ') {
            assert!(seen(player.does(&format!("do {action}"))) == before, "{setup};do {action}");
        }
    }
}

#[test]
fn h_twice_plays_the_hint_in_every_game_that_has_one() {
    for scene in ["bumper-golf", "mini-golf", "golf-course", "alquerque"] {
        let mut player = playing(&format!("scene {scene};key h"));
        assert!(!player.ui.session.game().unwrap().has_been_played());
        assert!(player.does("key h").ui.session.game().unwrap().has_been_played(), "{scene}");
    }
}

pub(crate) fn circles(canvas: &Canvas) -> Vec<Circle> {
    let batches = canvas.batches.all.iter().filter(|batch| batch.key.kind == &CIRCLES);
    let bytes = batches.flat_map(|batch| batch.instances.chunks(size_of::<Circle>()));
    bytes.map(bytemuck::pod_read_unaligned).collect()
}

/// The cached textures that a frame draws.
fn cached_textures(canvas: &Canvas) -> Vec<CachedTexture> {
    let kept = canvas.sources.iter().filter_map(|source| match source {
        Source::CachedTexture { texture, .. } => Some(texture.clone()),
        _ => None,
    });
    kept.collect()
}
