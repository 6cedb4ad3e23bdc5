//! Events that result from a step or from time passing. A scene emits them only when its real game advances,
//! never while it simulates shots for a hint.

use glam::DVec2;

use super::{Score, Status};

pub struct Event {
    pub kind: EventKind,
    /// The line to print on the console, if any.
    pub line: Option<String>,
    /// Where the event happened, in world coordinates. The caption, if any, is shown there.
    pub place: DVec2,
    pub caption: Option<Status>,
    /// The score to add to the records.
    pub score: Option<Score>,
    /// Formats a score value. It is set if the result card should compare the score with the best one.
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

    /// Makes the score count only once for this game, however often the game is replayed.
    pub fn once_for(&mut self, game: impl ToString) -> &mut Self {
        if let Some(score) = &mut self.score {
            score.game = Some(game.to_string());
        }
        self
    }

    pub fn compare_with_best(&mut self, in_words: fn(i32) -> String) {
        self.in_words = Some(in_words);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// The event only prints a line on the console, such as a prompt.
    Message,
    /// The step only started a background task. The task's resulting step is recorded instead, so a save replays
    /// quickly, and gives the same game even if a later release would compute another result.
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
    /// The player went to the next hole, moved through the game's history, or set something up.
    Changed,
    /// The player's answer was right (`Solved`) or wrong (`Missed`).
    Solved,
    Missed,
    Won,
    Lost,
    Scored,
    /// The session emits this after a score that is a new best.
    BeatRecord,
}

impl EventKind {
    /// Whether the player changed the game. A game is worth saving only after such an event.
    pub fn is_player_action(self) -> bool {
        matches!(self, Self::Moved | Self::Shot | Self::Changed | Self::Solved | Self::Missed)
    }

    /// Whether the game advanced by one move, made by either the player or the computer.
    pub fn is_move(self) -> bool {
        self.is_player_action() || matches!(self, Self::ComputerMoved | Self::Rolled)
    }
}

/// A list of events, oldest first.
#[derive(Default)]
pub struct Events(pub Vec<Event>);

impl Events {
    pub fn emit_line(&mut self, kind: EventKind, line: impl ToString) -> &mut Event {
        self.0.push_mut(Event { line: Some(line.to_string()), ..Event::new(kind) })
    }

    /// Emits an event that prints nothing on the console.
    pub fn emit(&mut self, kind: EventKind) -> &mut Event {
        self.0.push_mut(Event::new(kind))
    }

    /// Emits a score. A lower value is better.
    pub fn score(&mut self, name: impl ToString, value: i32) -> &mut Event {
        self.0.push_mut(Event {
            score: Some(Score { name: name.to_string(), value, game: None }),
            ..Event::new(EventKind::Scored)
        })
    }
}
