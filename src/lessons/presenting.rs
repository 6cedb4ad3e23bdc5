//! The card that shows a worked solution in the lab and in Practice, and the controls for presenting it.

use std::ops::RangeInclusive;

use glam::dvec2;

use super::solution::{Notation, Solution};
use super::typeset::{Formulas, Page, Typesetter};
use crate::framework::draw::{Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::script::Key;
use crate::framework::{Command, Gesture, Look, Panel, Part, Widget};

const FONT_SIZES: RangeInclusive<f64> = 14.0..=23.0;
/// The page has larger units while presenting, so these font sizes are 26 to 38 pixels at 1024x768.
const PRESENTING_FONT_SIZES: RangeInclusive<f64> = 19.5..=28.0;
const FOOTER_HEIGHT: f64 = 20.0;
const BUTTONS_WIDTH: f64 = 230.0;

pub struct SolutionCard<'a> {
    solution: &'a Solution,
    pub page: Page<'a>,
    /// How many lines of the solution are visible.
    pub lines: usize,
    text_area: Rect,
    footer: Rect,
    is_presented: bool,
}

impl<'a> SolutionCard<'a> {
    /// `default_area` is the card's area at the default text size, and it decides the font size. So a larger
    /// text size enlarges the font, and fewer steps show at a time.
    pub fn new(
        solution: &'a Solution,
        lines: usize,
        [area, default_area]: [Rect; 2],
        is_presented: bool,
    ) -> Self {
        let [(text_area, footer), (default_text_area, _)] =
            [area, default_area].map(|area| area.split_bottom(FOOTER_HEIGHT, 0.0));
        let (typesetter, sizes) = (
            Typesetter::new(solution, Formulas::All),
            if is_presented { PRESENTING_FONT_SIZES } else { FONT_SIZES },
        );
        let size =
            typesetter.whole(default_text_area, sizes.clone()).map_or(*sizes.start(), |page| page.size);
        let is_revealed = is_presented || lines < solution.line_count();
        let page = typesetter.whole(text_area, size..=size).unwrap_or_else(|| {
            if is_revealed {
                return typesetter.with_references(
                    lines.saturating_sub(1),
                    text_area,
                    *FONT_SIZES.start()..=size,
                );
            }
            let main_lines: usize =
                solution.steps.iter().filter(|step| !step.is_optional).map(|step| step.line_count()).sum();
            let page = typesetter.around(main_lines.saturating_sub(1), text_area, size);
            let in_numbers = Typesetter::new(solution, Formulas::LeftOut);
            match in_numbers.whole(text_area, size..=size) {
                Some(whole) => whole,
                None if page.size < size => in_numbers.around(main_lines.saturating_sub(1), text_area, size),
                None => page,
            }
        });
        let footer = if is_presented { footer.split_right(BUTTONS_WIDTH + 10.0, 0.0).0 } else { footer };
        Self { solution, page, lines, text_area, footer, is_presented }
    }

    /// Before the first line, the card names the given values that the formulas will use.
    pub fn draw_givens(&self, pen: &mut Pen, givens: &[String]) {
        if self.lines == 0 {
            let rows = self.text_area.top(1.7 * self.page.size * givens.len() as f64).rows(givens.len(), 0.0);
            for (row, given) in rows.zip(givens) {
                pen.label(row, &Notation::Screen.signs(given), TextStyle::new(self.page.size, theme::TEXT));
            }
        }
    }

    pub fn draw(&self, pen: &mut Pen, highlighted: &[&str]) {
        self.page.draw(pen, self.lines, highlighted);
        let note = match self.lines {
            0 => "Press Page Down for the first line.".to_owned(),
            lines if lines < self.solution.line_count() => String::new(),
            _ if self.solution.remarks.is_empty() && !self.page.is_whole() && !self.is_presented => {
                "Some steps do not fit. Press F5 to see them all.".to_owned()
            }
            _ => self.solution.remarks.join(" "),
        };
        pen.paragraph(
            Rect { max: self.footer.max + dvec2(0.0, 5.0), ..self.footer },
            &note,
            TextStyle::new(14.0, theme::MUTED),
        );
    }
}

fn present(id: &'static str, label: &str, lines: Option<usize>) -> Widget {
    Widget::button(id, label, Command::Gesture(Gesture::Present(lines)))
}

pub fn button() -> Widget {
    present("present", "Present", Some(0)).key(Key::F5, "Present line by line")
}

/// The panel that replaces a scene's own while presenting. `keys` are the scene's shortcuts that still work.
pub fn panel(shown: usize, count: usize, area: Rect, mut keys: Vec<Widget>) -> Panel {
    let help = "Next or previous line";
    let next = |id| present(id, "Next", Some(shown + 1)).enabled_if(shown < count);
    let row = [
        present("line-back", "Back", Some(shown.min(count).saturating_sub(1)))
            .key(Key::PageUp, help)
            .enabled_if(shown > 0),
        next("line-on").key(Key::PageDown, help),
        present("present", "Exit", None).key(Key::F5, "Stop presenting"),
    ];
    keys.extend([
        next("line-on-by-space").key(' ', ""),
        present("end-by-escape", "Exit", None).key(Key::Escape, ""),
    ]);
    let place = Rect::between(area.max - dvec2(BUTTONS_WIDTH, FOOTER_HEIGHT), area.max + dvec2(0.0, 4.0));
    let row = row.map(|widget| Widget { look: Look::Quiet, ..widget });
    Panel::default().with([Part::OnPage(place, row.into())]).with(keys.into_iter().map(Part::Shortcut))
}
