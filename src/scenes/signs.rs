//! Words that stand over a game, as data. The shell draws them in the screen's units, so no fit cuts
//! or stretches them.

use glam::DVec2;

use super::{Step, Widget, scenery};
use crate::draw::{Color, Pen, TextStyle, theme};
use crate::geometry::{Disc, Rect};

/// A sentence, and whether it is good news.
#[derive(Clone, Default)]
pub struct Status {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn says(self, text: impl ToString) -> Status {
        Status { text: text.to_string(), tone: self }
    }

    pub fn color(self) -> Color {
        match self {
            Self::Plain => theme::ACCENT,
            Self::Good => theme::GOOD,
            Self::Bad => theme::BAD,
        }
    }
}

/// Words for a screen reader.
pub struct Passage {
    pub text: String,
    /// Whether it is read out as it changes.
    pub is_live: bool,
    /// If it names a place in the picture that can be pressed.
    pub spot: Option<Disc>,
}

impl Passage {
    pub fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_live: false, spot: None }
    }

    pub fn live(text: impl ToString) -> Self {
        Self { is_live: true, ..Self::plain(text) }
    }
}

#[derive(Clone)]
pub struct ResultCard {
    pub headline: String,
    pub line: String,
    pub color: Color,
    /// The button that Space and Enter press.
    pub action: Widget,
    /// What to play for next: a button before that one, or words where that one leads there.
    pub goal: Option<Widget>,
    pub aim: Option<String>,
    /// In place of what the records make of it.
    pub remark: Option<Status>,
    /// Of three.
    pub stars: Option<u32>,
    pub scores: Option<ScoreTable>,
    pub dims_the_game: bool,
}

impl ResultCard {
    /// With a new game for its next action.
    pub fn new(headline: impl ToString, line: impl ToString, color: Color) -> Self {
        let (headline, line) = (headline.to_string(), line.to_string());
        let action = Widget::button("play-again", "Play again", Step::New);
        Self {
            headline,
            line,
            color,
            action,
            goal: None,
            aim: None,
            remark: None,
            stars: None,
            scores: None,
            dims_the_game: false,
        }
    }

    pub fn aiming_to(self, aim: String) -> Self {
        Self { aim: Some(aim), ..self }
    }
}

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
    /// As golfers mark a card: a circle under par, and a square over it.
    Strokes {
        strokes: u32,
        par: u32,
    },
    Present,
    ToCome,
}

impl ScoreTable {
    const ROW_HEIGHT: f64 = 24.0;
    const PADDING: f64 = 6.0;
    const END_WIDTH: f64 = 34.0;

    /// The height that it would like.
    pub fn height(&self) -> f64 {
        self.0.len() as f64 * Self::ROW_HEIGHT + 2.0 * Self::PADDING
    }

    /// In a layer with y down.
    pub fn draw(&self, pen: &mut Pen, card: Rect) {
        pen.rect(card, 8.0, theme::WELL);
        for (row, cells) in card.shrunk(Self::PADDING).rows(self.0.len(), 0.0).zip(&self.0) {
            let (name, rest) = row.split_x(Self::END_WIDTH, 0.0);
            let (middle, total) = rest.split_x(rest.width() - Self::END_WIDTH, 0.0);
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
                scenery::golfers_ball(pen, ball.center(), (0.3 * place.height()).min(7.0), player);
                let style =
                    if is_playing { TextStyle::new(13.0, theme::ACCENT).bold().centered() } else { plain };
                pen.label(number, &(player + 1).to_string(), style);
            }
            &Self::Strokes { strokes, par } => {
                if strokes != par {
                    let (corner, color) =
                        if strokes < par { (mark.width(), theme::GOOD) } else { (2.0, theme::BAD) };
                    pen.outline(mark, corner, 1.2, color);
                }
                pen.label(place, &strokes.to_string(), plain);
            }
            Self::Present => pen.disc(place.center(), 3.0, theme::ACCENT),
            Self::ToCome => pen.disc(place.center(), 1.2, theme::DISABLED),
        }
    }
}
