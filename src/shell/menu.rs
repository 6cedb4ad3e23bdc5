//! Draws the menu: its title, and a card for each scene.

mod pictures;

use glam::dvec2;

pub use self::pictures::Pictures;
use super::Shell;
use super::layout::cards::{CardParts, LESSON, parts};
use super::layout::{Layout, Placed};
use crate::draw::theme;
use crate::geometry::Rect;
use crate::renderer::{Pen, TextStyle};
use crate::scenes::{Kind, LISTINGS};

/// The least width for a card's words to stand on one line.
const NARROW: f64 = 150.0;

struct Words {
    tagline: Option<&'static str>,
    records: Option<String>,
    /// On a card to learn from.
    teaches: Option<&'static str>,
}

const OF_LESSON: Words = Words {
    tagline: Some("The mapping, measured live"),
    records: None,
    teaches: Some("Resize the window over a real game. Then zoom, pan, and break it in four classic ways."),
};

pub fn draw(pen: &mut Pen, shell: &Shell, layout: &Layout) {
    draw_title(pen, shell, layout.places.title);
    for listing in LISTINGS {
        let Some(card) = layout.find(listing.name.into()) else { continue };
        let is_to_learn = listing.kind == Kind::Page;
        let words = Words {
            tagline: shell.arcade.shelf().newest(listing).is_none().then_some(listing.tagline),
            records: (listing.records)(&shell.arcade.book.records),
            teaches: is_to_learn.then_some(listing.how_to_play),
        };
        let parts = draw_card(pen, shell, layout, card, is_to_learn);
        draw_words(pen, &parts, words);
    }
    if let Some(card) = layout.find(LESSON) {
        let parts = draw_card(pen, shell, layout, card, true);
        draw_words(pen, &parts, OF_LESSON);
    }
    shell.pictures.borrow_mut().draw(pen, &shell.arcade, layout);
}

/// An unfinished game has its buttons in place of the tagline.
fn draw_words(pen: &mut Pen, parts: &CardParts, words: Words) {
    let (line, rest) = (parts.line.shrunk(2.0), parts.rest.shrunk(2.0));
    let tagline_style = TextStyle::new(13.5, theme::TEXT.faded(0.85));
    let records_style = TextStyle::new(12.5, theme::ACCENT);
    if line.width() < NARROW {
        // There is room for one thing, in two or three lines.
        let room = line.union(rest).split_y(54.0, 0.0).0;
        match (words.tagline, words.records.as_ref().and_then(|records| records.split(" · ").next())) {
            (Some(_), Some(first)) => pen.paragraph(room, first, records_style),
            (Some(tagline), None) => pen.paragraph(room, tagline, tagline_style),
            (None, Some(first)) => pen.label(rest, first, records_style),
            (None, None) => {}
        }
        return;
    }
    pen.label(line, words.tagline.unwrap_or_default(), tagline_style);
    match (words.records, words.teaches) {
        (Some(records), _) => pen.label(rest, &records, records_style),
        (None, Some(teaches)) => {
            let style = TextStyle::new(13.5, theme::MUTED);
            if style.paragraph_height(teaches, rest.width()) <= 1.1 * rest.height() {
                pen.paragraph(rest, teaches, style);
            }
        }
        (None, None) => pen.label(rest, "No record yet", TextStyle::new(12.5, theme::MUTED.faded(0.7))),
    }
}

/// Its face, its name and its key.
fn draw_card(pen: &mut Pen, shell: &Shell, layout: &Layout, card: &Placed, is_to_learn: bool) -> CardParts {
    let is_lit = shell.sheet.is_none()
        && [shell.pointer.hovered(layout), shell.focus.focused].contains(&Some(card.widget.id));
    let color = if is_lit { theme::BUTTON } else { theme::CARD };
    pen.card(card.rect, 10.0, color);
    if shell.sheet.is_none() && shell.focus.focused == Some(card.widget.id) {
        pen.outline(card.rect, 10.0, 2.0, theme::ACCENT);
    }
    let parts = parts(card.rect, is_to_learn);
    let (name, number) = parts.name.shrunk(2.0).split_x(parts.name.width() - 18.0, 0.0);
    let key = card.widget.key.map(|key| key.cap()).unwrap_or_default();
    // As small as the longest name must be, so that all are alike.
    let style = TextStyle::new(0.72 * parts.name.height(), theme::TEXT).bold();
    let style = LISTINGS.iter().fold(style, |style, listing| style.fitted(listing.title, name.width()));
    pen.label(name, &card.widget.label, style);
    pen.label(number, &key, TextStyle::new(12.0, theme::MUTED).right());
    parts
}

fn draw_title(pen: &mut Pen, shell: &Shell, room: Rect) {
    let (name, line) = room.split_y(0.64 * room.height(), 0.0);
    let style = |color| TextStyle::new(0.92 * name.height(), color).bold();
    pen.text(name.at(0.0, 0.5), "Ortho", style(theme::ACCENT));
    pen.text(
        name.at(0.0, 0.5) + dvec2(style(theme::TEXT).width("Ortho "), 0.0),
        "Arcade",
        style(theme::TEXT),
    );

    match shell.messages.notice_or_warning() {
        Some(notice) => {
            let place = Rect { max: line.max + dvec2(0.0, 12.0), ..line };
            pen.paragraph(place, &notice.text, TextStyle::new(14.0, notice.tone.color()));
        }
        None => {
            let text = "Every game is drawn and clicked through one mapping, from world to window.";
            pen.label(line, text, TextStyle::new(14.0, theme::MUTED));
        }
    }
}
