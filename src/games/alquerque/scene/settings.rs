use crate::framework::settings::{Table, entries};
use crate::framework::text::Named;
use crate::games::alquerque::rules::{LEVELS, Rules, Side};

#[derive(Clone, Copy)]
pub struct AlquerqueSettings {
    pub rules: Rules,
    pub referee: bool,
    pub computer: Computer,
    pub level: usize,
}

impl Default for AlquerqueSettings {
    fn default() -> Self {
        Self { rules: Rules::Simple, referee: true, computer: Computer::None, level: 2 }
    }
}

impl AlquerqueSettings {
    pub fn computer_plays(&self, side: Side) -> bool {
        self.referee && [Computer::Both, Computer::Plays(side)].contains(&self.computer)
    }
}

pub const SETTINGS: Table<AlquerqueSettings> = Table {
    entries: entries! {
        "alquerque.rules" => rules, NextGame, "simple or classic", |_| true;
        "alquerque.referee" => referee, NextGame, "true or false", |_| true;
        "alquerque.computer" => computer, AtOnce, "none, green, blue or both", |_| true;
        "alquerque.level" => level, AtOnce, "from 1 to 5", |level| (1..=LEVELS.len()).contains(&level);
    },
    check: |_| Ok(()),
};

/// Which side the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    None,
    Plays(Side),
    Both,
}

impl Named for Computer {
    const KIND: &str = "side";
    const NAMES: &[(&str, Self)] = &[
        ("none", Self::None),
        ("blue", Self::Plays(Side::Blue)),
        ("green", Self::Plays(Side::Green)),
        ("both", Self::Both),
    ];
}
