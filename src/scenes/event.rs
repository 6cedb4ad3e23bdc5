//! What came of a step, or of time passing. A scene tells these only as its game really advances,
//! and never for the trial shots of a hint.

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub fact: Fact,
    /// What the console says of it, if anything.
    pub line: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// A game or a turn is ready to be played.
    Began,
    /// What is asked of the player has changed.
    Prompted,
    Selected,
    Refused,
    Moved,
    ComputerMoved,
    Captured,
    Rolled,
    Shot,
    Bounced,
    Sank,
    GaveUp,
    /// The player has gone on to the next hole or turn.
    WentOn,
    /// The player has gone back or forth through the game.
    Rewound,
    /// The player has set something up, such as a position.
    Arranged,
    Won,
    Lost,
    Drawn,
}

impl Fact {
    /// Whether the player has changed the game. Only that makes it worth a save.
    pub fn is_players_act(self) -> bool {
        matches!(self, Self::Moved | Self::Shot | Self::WentOn | Self::Rewound | Self::Arranged)
    }
}

/// In the order in which they happened.
#[derive(Default)]
pub struct Events(pub Vec<Event>);

impl Events {
    pub fn tell(&mut self, fact: Fact, line: impl ToString) {
        self.0.push(Event { fact, line: Some(line.to_string()) });
    }

    /// For a fact that the console passes over.
    pub fn note(&mut self, fact: Fact) {
        self.0.push(Event { fact, line: None });
    }
}
