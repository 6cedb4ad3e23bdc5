//! Descriptions of the text shown over a game. The UI draws it in screen units, so no fit mode crops or stretches it.

use super::draw::{Color, theme};
use super::geometry::Disc;
use super::{ScoreTable, Step, Widget};

/// A message, marked as good, bad or neutral.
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

/// Text for a screen reader.
pub struct AccessibleLabel {
    pub text: String,
    /// Whether the screen reader announces each change (a live region).
    pub is_live: bool,
    /// The clickable area of the picture that the label describes, if any.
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
    /// The button that continues the game. It is highlighted unless there is a `goal`.
    pub action: Widget,
    /// A button for the next goal. Space and Enter press the highlighted button.
    pub goal: Option<Widget>,
    /// The next goal as plain text, for when `action` leads there.
    pub goal_text: Option<String>,
    /// A remark that replaces the usual comparison with the records.
    pub remark: Option<Status>,
    /// The number of stars earned, out of three.
    pub stars: Option<u32>,
    pub scores: Option<ScoreTable>,
    pub dims_the_game: bool,
}

impl ResultCard {
    /// Creates a card whose button starts a new game.
    pub fn new(headline: impl ToString, line: impl ToString, color: Color) -> Self {
        let (headline, line) = (headline.to_string(), line.to_string());
        let action = Widget::button("play-again", "Play again", Step::New);
        Self {
            headline,
            line,
            color,
            action,
            goal: None,
            goal_text: None,
            remark: None,
            stars: None,
            scores: None,
            dims_the_game: false,
        }
    }

    pub fn with_goal_text(self, goal_text: String) -> Self {
        Self { goal_text: Some(goal_text), ..self }
    }
}
