//! The Options sheet, over the dimmed game: all that is not needed at every moment.

pub mod keys;

use super::Shell;
use super::layout::Layout;
use crate::draw::theme;
use crate::geometry::Rect;
use crate::renderer::{Color, Pen, TextStyle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Settings,
    EarlierGames,
    Keys,
}

/// All but its widgets.
pub fn draw(pen: &mut Pen, shell: &Shell, layout: &Layout) {
    let Some(places) = &layout.places.sheet else { return };
    pen.veil_round(places.all.shrunk(14.0), Color::BLACK.faded(0.62));
    pen.card(places.all, 14.0, theme::CARD);
    pen.label(places.title, "Options", TextStyle::new(22.0, theme::TEXT).bold());
    if let Some(notice) = shell.messages.notice_or_warning()
        && !shell.is_refused_at_field()
    {
        pen.paragraph(places.foot, &notice.text, TextStyle::new(15.0, notice.tone.color()));
    }
    match shell.sheet {
        Some(Page::Keys) => draw_keys(pen, shell, places.body),
        Some(Page::EarlierGames) => {
            let text = if layout.find("earlier".into()).is_some() {
                "Unfinished games, the latest first. B goes back through them."
            } else {
                "No other game is unfinished. The last 20 are kept here."
            };
            pen.label(places.body.split_y(22.0, 0.0).0, text, TextStyle::new(14.0, theme::MUTED));
        }
        Some(Page::Settings) | None => {}
    }
}

fn draw_keys(pen: &mut Pen, shell: &Shell, room: Rect) {
    let lists = keys::lists(shell);
    let lines = lists.iter().map(|(_, keys)| keys.len() + 1).max().unwrap_or(1);
    for (column, (title, keys)) in room.columns(lists.len(), 20.0).zip(lists) {
        let mut rows = column.split_y(30.0 * lines as f64, 0.0).0.rows(lines, 3.0);
        pen.label(rows.next().unwrap_or_default(), title, TextStyle::new(14.0, theme::ACCENT).bold());
        for (row, (key, effect)) in rows.zip(keys) {
            let (cap, words) = row.split_x((0.36 * row.width()).min(112.0), 9.0);
            pen.rect(cap, 5.0, theme::WELL);
            pen.label(cap.shrunk(4.0), key, TextStyle::new(12.5, theme::TEXT).centered());
            pen.label(words, effect, TextStyle::new(13.5, theme::MUTED));
        }
    }
}
