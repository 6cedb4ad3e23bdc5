//! What came of a step, or of time passing. A scene tells these only as its game really advances,
//! and never for the trial shots of a hint.

use glam::DVec2;

use super::{Score, Status};

pub struct Event {
    pub kind: EventKind,
    /// What the console says of it, if anything.
    pub line: Option<String>,
    /// Where in the world it happened, and any word to show there.
    pub place: DVec2,
    pub caption: Option<Status>,
    /// What goes into the records.
    pub score: Option<Score>,
    /// Puts a value of that score into words, if the result card is to compare it with the best.
    pub in_words: Option<fn(i32) -> String>,
}

impl Event {
    pub fn new(kind: EventKind) -> Self {
        Self { kind, line: None, place: DVec2::ZERO, caption: None, score: None, in_words: None }
    }

    pub fn at(&mut self, place: DVec2) -> &mut Self {
        self.place = place;
        self
    }

    pub fn showing(&mut self, caption: Status) {
        self.caption = Some(caption);
    }

    /// Its score counts only the first time for this game, however often that is played.
    pub fn once_for(&mut self, game: impl ToString) -> &mut Self {
        if let Some(score) = &mut self.score {
            score.game = Some(game.to_string());
        }
        self
    }

    pub fn compared_as(&mut self, in_words: fn(i32) -> String) {
        self.in_words = Some(in_words);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// It has only a line for the console, such as a prompt.
    Told,
    /// The step has only set the scene thinking. The step that comes of that is recorded in its place,
    /// so a save replays quickly, and to the same game whatever a later release would think.
    Requested,
    Refused,
    Moved,
    ComputerMoved,
    Captured,
    Rolled,
    Shot,
    Bounced,
    Splashed,
    Tunnelled,
    Sank,
    Aced,
    GaveUp,
    /// The player has gone on to the next hole, or back or forth through the game, or has set something up.
    Changed,
    /// The player's answer was right, or it was not.
    Solved,
    Missed,
    Won,
    Lost,
    Scored,
    /// The arcade adds this one to a score that is a new best.
    BeatRecord,
}

impl EventKind {
    /// Whether the player has changed the game. Only that makes it worth a save.
    pub fn is_players_act(self) -> bool {
        matches!(self, Self::Moved | Self::Shot | Self::Changed | Self::Solved | Self::Missed)
    }

    /// Whether the game has gone a step further, by anyone's hand.
    pub fn is_move(self) -> bool {
        self.is_players_act() || matches!(self, Self::ComputerMoved | Self::Rolled)
    }
}

/// In the order in which they happened.
#[derive(Default)]
pub struct Events(pub Vec<Event>);

impl Events {
    pub fn emit_line(&mut self, kind: EventKind, line: impl ToString) -> &mut Event {
        self.0.push_mut(Event { line: Some(line.to_string()), ..Event::new(kind) })
    }

    /// For a fact that the console passes over.
    pub fn emit(&mut self, kind: EventKind) -> &mut Event {
        self.0.push_mut(Event::new(kind))
    }

    /// The lower the value, the better.
    pub fn score(&mut self, name: impl ToString, value: i32) -> &mut Event {
        self.0.push_mut(Event {
            score: Some(Score { name: name.to_string(), value, game: None }),
            ..Event::new(EventKind::Scored)
        })
    }
}
