use crate::framework::draw::Color;
use crate::framework::settings::{Table, entries};
use crate::framework::text::{Problem, problem, rounded_down};
use crate::games::dice::rules::{self, TABLE};

#[derive(Clone, Copy, Default)]
pub struct DiceSettings {
    pub rules: rules::DiceRules,
    pub look: DieLook,
}

#[derive(Clone, Copy)]
pub struct DieLook {
    pub pip_radius: f64,
    pub die_color: Color,
    pub pip_color: Color,
}

impl Default for DieLook {
    fn default() -> Self {
        Self { pip_radius: 4.0, die_color: Color::WHITE, pip_color: Color::BLACK }
    }
}

pub const SETTINGS: Table<DiceSettings> = Table {
    entries: entries! {
        "dice.start" => rules.start, NextGame, "1 or more, and under 1000000000", |start| (1.0..1e9).contains(&start);
        "dice.goal" => rules.goal, NextGame, "over 1, up to 1000000000", |goal| goal > 1.0 && goal <= 1e9;
        "dice.multipliers" => rules.multipliers, NextGame, "six numbers from 0 to 1000", |six| six.into_iter().all(is_factor);
        "dice.repeat_four" => rules.repeat_four, NextGame, "from 0 to 1000", |factor| is_factor(factor);
        "dice.repeat_six" => rules.repeat_six, NextGame, "from 0 to 1000", |factor| is_factor(factor);
        "dice.rolls_per_second" => rules.rolls_per_second, NextGame, "from 0.1 to 60", |rate| (0.1..=60.0).contains(&rate);
        "dice.die_radius" => rules.die_radius, NextGame, "over 0, up to 215", |radius| radius > 0.0 && 2.0 * radius <= TABLE.width();
        "dice.pip_radius" => look.pip_radius, NextGame, "over 0, up to a third of the die's radius", |radius| radius > 0.0;
        "dice.die_color" => look.die_color, NextGame, "a colour, as #rrggbb or rrggbb", |_| true;
        "dice.pip_color" => look.pip_color, NextGame, "a colour, as #rrggbb or rrggbb", |_| true;
    },
    check,
};

fn is_factor(factor: f64) -> bool {
    (0.0..=1000.0).contains(&factor)
}

fn check(DiceSettings { rules, look }: &DiceSettings) -> Result<(), Problem> {
    let mut factors = [rules.repeat_four, rules.repeat_six].into_iter().chain(rules.multipliers);
    if rules.start >= rules.goal {
        Err(problem!("dice.start ({}) must be less than dice.goal ({})", rules.start, rules.goal))
    } else if factors.all(|factor| factor == 1.0) {
        Err(problem!(
            "dice.multipliers, dice.repeat_four and dice.repeat_six must not all be 1: that game never ends"
        ))
    } else if look.pip_radius * 3.0 > rules.die_radius {
        Err(problem!(
            "dice.pip_radius ({}) must be at most {}, a third of dice.die_radius, for six pips to fit",
            look.pip_radius,
            rounded_down(rules.die_radius / 3.0)
        ))
    } else {
        Ok(())
    }
}
