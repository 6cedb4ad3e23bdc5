//! A table of scores, for the panel or a result card.

use glam::DVec2;

use super::draw::{Pen, TextStyle, theme};
use super::geometry::Rect;
use super::marks;

/// Rows of cells. In each, the first cell is a name and the last a total.
#[derive(Clone)]
pub struct ScoreTable(pub Vec<Vec<Cell>>);

#[derive(Clone)]
pub enum Cell {
    Muted(String),
    Plain(String),
    Bold(String),
    /// A player's ball and number, counted from 0.
    Golfer {
        player: usize,
        is_playing: bool,
    },
    /// A stroke count, marked as on a golf scorecard: a circle if under par, a square if over.
    Strokes {
        strokes: u32,
        par: u32,
    },
    Present,
    Upcoming,
}

impl ScoreTable {
    const ROW_HEIGHT: f64 = 24.0;
    const PADDING: f64 = 6.0;
    const END_WIDTH: f64 = 34.0;

    /// The preferred height.
    pub fn height(&self) -> f64 {
        self.0.len() as f64 * Self::ROW_HEIGHT + 2.0 * Self::PADDING
    }

    /// Draws the table. The pen's y axis must point down.
    pub fn draw(&self, pen: &mut Pen, card: Rect) {
        pen.rounded_rect(card, 8.0, theme::WELL);
        for (row, cells) in card.shrunk(Self::PADDING).rows(self.0.len(), 0.0).zip(&self.0) {
            let (name, rest) = row.split_x(Self::END_WIDTH, 0.0);
            let (middle, total) = rest.split_right(Self::END_WIDTH, 0.0);
            let places = [name].into_iter().chain(middle.columns(cells.len() - 2, 0.0)).chain([total]);
            for (place, cell) in places.zip(cells) {
                cell.draw(pen, place);
            }
        }
    }
}

impl Cell {
    fn draw(&self, pen: &mut Pen, place: Rect) {
        let plain = TextStyle::new(13.0, theme::TEXT).centered();
        let mark = Rect::around(place.center(), DVec2::splat(place.size().min_element() - 3.0));
        match self {
            Self::Muted(text) => pen.label(place, text, TextStyle::new(12.0, theme::MUTED).centered()),
            Self::Plain(text) => pen.label(place, text, plain),
            Self::Bold(text) => pen.label(place, text, plain.bold()),
            &Self::Golfer { player, is_playing } => {
                let (ball, number) = place.split_x(0.5 * place.width(), 0.0);
                marks::golfers_ball(pen, ball.center(), (0.3 * place.height()).min(7.0), player);
                let style =
                    if is_playing { TextStyle::new(13.0, theme::ACCENT).bold().centered() } else { plain };
                pen.label(number, &(player + 1).to_string(), style);
            }
            &Self::Strokes { strokes, par } => {
                if strokes != par {
                    let (corner, color) =
                        if strokes < par { (mark.width(), theme::GOOD) } else { (2.0, theme::BAD) };
                    pen.rounded_border(mark, corner, 1.2, color);
                }
                pen.label(place, &strokes.to_string(), plain);
            }
            Self::Present => pen.disc(place.center(), 3.0, theme::ACCENT),
            Self::Upcoming => pen.disc(place.center(), 1.2, theme::DISABLED),
        }
    }
}
