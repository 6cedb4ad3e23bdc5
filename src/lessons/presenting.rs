//! The card of working that the lab and Practice share, and presenting it a line at a time.

use std::ops::RangeInclusive;

use glam::dvec2;

use super::solution::Solution;
use super::typeset::{Formulas, Page, Typesetter};
use crate::framework::draw::{Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::script::Key;
use crate::framework::{Command, Gesture, Look, Panel, Part, Widget};

const SIZES: RangeInclusive<f64> = 14.0..=23.0;
/// A lecture's page has larger units, so these are 26 to 38 pixels at 1024x768.
const SIZES_IN_LECTURE: RangeInclusive<f64> = 19.5..=28.0;
const FOOT: f64 = 20.0;
const BUTTONS_WIDTH: f64 = 230.0;

pub struct SolutionCard<'a> {
    solution: &'a Solution,
    pub page: Page<'a>,
    /// How many of its lines show.
    pub lines: usize,
    foot: Rect,
    is_presented: bool,
}

impl<'a> SolutionCard<'a> {
    /// `usual_room` is what it would have at the usual text size. That decides the size of its type, so that
    /// a larger text size makes it larger, and shows fewer steps at a time.
    pub fn new(
        solution: &'a Solution,
        lines: usize,
        [room, usual_room]: [Rect; 2],
        is_presented: bool,
    ) -> Self {
        let [(words, foot), (usual_words, _)] = [room, usual_room].map(|room| room.split_bottom(FOOT, 0.0));
        let (setter, sizes) =
            (Typesetter::new(solution, Formulas::All), if is_presented { SIZES_IN_LECTURE } else { SIZES });
        let size = setter.whole(usual_words, sizes.clone()).map_or(*sizes.start(), |page| page.size);
        let is_revealed = is_presented || lines < solution.line_count();
        let page = setter.whole(words, size..=size).unwrap_or_else(|| {
            if is_revealed {
                return setter.around(lines.saturating_sub(1), words, size);
            }
            let main_lines: usize =
                solution.steps.iter().filter(|step| !step.is_optional).map(|step| step.line_count()).sum();
            let page = setter.around(main_lines.saturating_sub(1), words, size);
            let in_numbers = Typesetter::new(solution, Formulas::LeftOut);
            match in_numbers.whole(words, size..=size) {
                Some(whole) => whole,
                None if page.size < size => in_numbers.around(main_lines.saturating_sub(1), words, size),
                None => page,
            }
        });
        let foot = if is_presented { foot.split_right(BUTTONS_WIDTH + 10.0, 0.0).0 } else { foot };
        Self { solution, page, lines, foot, is_presented }
    }

    pub fn draw(&self, pen: &mut Pen, lit: &[&str]) {
        self.page.draw(pen, self.lines, lit);
        let words = match self.lines {
            0 => "Page Down shows the first line.".to_owned(),
            lines if lines < self.solution.line_count() => String::new(),
            _ if self.solution.remarks.is_empty() && !self.page.is_whole() && !self.is_presented => {
                "There is more: F5 shows each step.".to_owned()
            }
            _ => self.solution.remarks.join(" "),
        };
        pen.paragraph(
            Rect { max: self.foot.max + dvec2(0.0, 5.0), ..self.foot },
            &words,
            TextStyle::new(14.0, theme::MUTED),
        );
    }
}

fn present(id: &'static str, label: &str, lines: Option<usize>) -> Widget {
    Widget::button(id, label, Command::Gesture(Gesture::Present(lines)))
}

pub fn button() -> Widget {
    present("present", "Present", Some(0)).key(Key::F5, "Present, a line at a time")
}

/// In place of a scene's panel. `keys` are those of its own that still work.
pub fn panel(shown: usize, count: usize, room: Rect, mut keys: Vec<Widget>) -> Panel {
    let help = "The next line, and back";
    let next = |id| present(id, "Next", Some(shown + 1)).enabled_if(shown < count);
    let row = [
        present("line-back", "Back", Some(shown.min(count).saturating_sub(1)))
            .key(Key::PageUp, help)
            .enabled_if(shown > 0),
        next("line-on").key(Key::PageDown, help),
        present("present", "End", None).key(Key::F5, "Stop presenting"),
    ];
    keys.extend([
        next("line-on-by-space").key(' ', ""),
        present("end-by-escape", "End", None).key(Key::Escape, ""),
    ]);
    let place = Rect::between(room.max - dvec2(BUTTONS_WIDTH, FOOT), room.max + dvec2(0.0, 4.0));
    let row = row.map(|widget| Widget { look: Look::Quiet, ..widget });
    Panel::default().with([Part::OnPage(place, row.into())]).with(keys.into_iter().map(Part::Shortcut))
}
