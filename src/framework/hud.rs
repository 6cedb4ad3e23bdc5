//! Words that stand over a game, as data. The shell draws them in the screen's units, so no fit cuts
//! or stretches them.

use super::draw::{Color, theme};
use super::geometry::Disc;
use super::{ScoreTable, Step, Widget};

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
pub struct AccessibleLabel {
    pub text: String,
    /// Whether it is read out as it changes.
    pub is_live: bool,
    /// If it names a place in the picture that can be pressed.
    pub spot: Option<Disc>,
}

impl AccessibleLabel {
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
