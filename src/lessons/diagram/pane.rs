//! The part of the world or the window that a view shows, and the view's position on the page.

use glam::DVec2;

use super::Figure;
use crate::framework::draw::{Color, Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::rational::Exact;
use crate::lessons::solution::Notation;
use crate::mapping::{Fit, Mapping, Ortho, Viewport, WindowSize};

/// The shaders use `f32`, which cannot draw a much smaller extent.
pub const MIN_EXTENT: f64 = 1e-6;

/// Frames the subject, and includes the backdrop and the marks if that does not make the subject too small.
fn frame(subject: Rect, backdrop: Rect, marks: Rect) -> Rect {
    let extent = |rect: Rect| rect.size().max_element();
    let mut view = subject;
    for other in [backdrop, marks] {
        if extent(view.union(other)) < 6.0 * extent(subject) {
            view = view.union(other);
        }
    }
    view.shrunk(-0.14 * extent(view))
}

/// One of the two views. It is itself a mapping, from the area that it shows to the page.
pub struct Pane {
    pub card: Rect,
    pub heading: Rect,
    pub picture: Rect,
    /// This mapping treats the page as its window, with y up.
    mapping: Mapping,
    page: Mapping,
}

impl Pane {
    /// `marks` bounds anything else that should be visible.
    pub fn of_world(card: Rect, page: Rect, ortho: Ortho, figure: Figure, marks: Rect) -> Self {
        let unit = if figure.is_to_scale() { DVec2::ONE } else { figure.unit() };
        let in_units = |rect: Rect| Rect::between(rect.min / unit, rect.max / unit);
        Self::new(card, frame(in_units(ortho.to_rect()), in_units(figure.place), in_units(marks)), unit, page)
    }

    /// A world view with a margin for the outcode regions around the clipping window.
    pub fn of_regions(card: Rect, page: Rect, ortho: Ortho, shapes: Rect) -> Self {
        let range = ortho.to_rect();
        let regions = Rect::around(range.center(), 1.25 * range.size());
        Self::of_world(card, page, Ortho::showing(regions), Figure::default().placed_for(range), shapes)
    }

    pub fn of_window(card: Rect, page: Rect, viewport: Viewport, window: WindowSize, marks: Rect) -> Self {
        let (viewport, window) = (viewport.to_rect(), window.viewport().to_rect());
        let subject = if viewport.size().max_element() > MIN_EXTENT { viewport } else { window };
        Self::new(card, frame(subject, window, marks), DVec2::ONE, page)
    }

    /// `shown` is measured in multiples of `unit`. One unit has the same length on the page along x and y.
    fn new(card: Rect, shown: Rect, unit: DVec2, page: Rect) -> Self {
        let page = Mapping::page(page.size(), Viewport::between([0.0, 0.0], page.size().into()));
        let (heading, picture) = card.shrunk(6.0).split_y((0.16 * card.height()).clamp(32.0, 50.0), 2.0);
        let viewport = page.viewport_of(picture);
        let widened = Fit::Expand.mapping(Ortho::showing(shown), viewport).ortho().to_rect();
        let ortho = Ortho::showing(Rect::between(widened.min * unit, widened.max * unit));
        Self { card, heading, picture, mapping: Mapping::new(ortho, viewport), page }
    }

    pub fn ortho(&self) -> Ortho {
        self.mapping.ortho()
    }

    /// Converts a pen in page coordinates to one in this pane's coordinates.
    pub fn pen<'a>(&self, pen: &'a mut Pen) -> Pen<'a> {
        pen.within(Mapping::new(self.ortho(), pen.viewport_of(self.picture)))
    }

    pub fn draw_card_of_world(&self, pen: &mut Pen, figure: Figure, note: &str, ortho: &[Exact; 4]) {
        let title = if figure.is_to_scale() { "World" } else { "World, not to scale" };
        self.draw_card(
            pen,
            [title, note, &format!("gluOrtho2D{}", Notation::Screen.list(ortho))],
            theme::ORTHO,
        );
    }

    /// Draws the card, with a title and a note on one line and an OpenGL call below them.
    pub fn draw_card(&self, pen: &mut Pen, [title, note, call]: [&str; 3], color: Color) {
        pen.card(self.card, 10.0, theme::CARD);
        pen.fill(self.picture, theme::WELL);
        let (upper, lower) = self.heading.shrunk(2.0).split_y(0.42 * self.heading.height(), 0.0);
        let (title_style, note_style) = (
            TextStyle::new(0.8 * upper.height(), theme::TEXT).bold(),
            TextStyle::new(0.74 * upper.height(), color).right(),
        );
        pen.label(upper, title, title_style);
        // A narrow card omits the note. A very narrow one also omits the name of the call.
        if title_style.width(title) + 4.0 + note_style.width(note) <= upper.width() {
            pen.label(upper, note, note_style);
        }
        let style = TextStyle::new(0.8 * lower.height(), color).bold();
        pen.label(
            lower,
            if style.fits(call, lower.width()) {
                call
            } else {
                call.trim_start_matches(char::is_alphanumeric)
            },
            style,
        );
    }

    pub fn to_page(&self, point: DVec2) -> DVec2 {
        self.mapping.convert_to(point, &self.page)
    }

    pub fn rect_to_page(&self, rect: Rect) -> Rect {
        Rect::between(self.to_page(rect.min), self.to_page(rect.max))
    }

    pub fn under(&self, place: DVec2) -> DVec2 {
        self.page.convert_to(place, &self.mapping)
    }
}
