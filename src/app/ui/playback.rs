//! The pause and speed controls of a game that plays itself.

use crate::framework::{Choice, Command, Look, Panel, Part, Widget, parts};

const SPEEDS: [u32; 4] = [1, 2, 5, 20];

pub struct Playback {
    pub is_paused: bool,
    pub speed: u32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { is_paused: false, speed: SPEEDS[0] }
    }
}

impl Playback {
    pub fn add_controls(&self, panel: &mut Panel) {
        let start_label = parts!(&panel.parts, Part::StartLabel(label) => *label).next().unwrap_or("Start");
        let (label, help) = (if self.is_paused { start_label } else { "Pause" }, "Play or pause");
        let pause = Widget::button("pause", label, Command::Pause).key(' ', help);
        panel.parts.push(Part::Row(vec![pause.look_if(Look::Main, self.is_paused)]));

        let next = SPEEDS.into_iter().find(|&faster| faster > self.speed).unwrap_or(SPEEDS[0]);
        let faster = Widget::button("next-speed", format!("Speed ×{next}"), Command::Speed(next));
        panel
            .parts
            .push(Part::Shortcut(Widget::button("pause-by-letter", "Pause", Command::Pause).key('p', help)));
        panel.parts.push(Part::Shortcut(faster.key('s', "Change the speed").announced()));
        let speeds = SPEEDS.map(|each| (format!("×{each}"), Command::Speed(each), each == self.speed));
        panel.parts.push(Part::Option(Choice::new("Speed", "", speeds)));
    }
}
