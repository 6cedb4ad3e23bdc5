//! Each setting's name, place and range. `docs/settings.md` lists them, and a test compares the two.

use super::Settings;
use super::value::Value;
use crate::games::alquerque::LEVELS;
use crate::games::dice::TABLE;
use crate::games::golf::course::MOST_PLAYERS;

pub struct Entry {
    pub key: &'static str,
    /// The range in words, to follow "must be".
    pub allowed: &'static str,
    pub field: fn(&mut Settings) -> &mut dyn Value,
    pub is_allowed: fn(&Settings) -> bool,
}

/// Each row is `key => field, range in words, test of the value;`.
macro_rules! catalog {
    ($($key:literal => $($field:ident).+, $allowed:literal, |$value:pat_param| $test:expr;)*) => {
        &[$(Entry {
            key: $key,
            allowed: $allowed,
            field: |settings| &mut settings.$($field).+,
            is_allowed: |settings| {
                let $value = settings.$($field).+;
                $test
            },
        }),*]
    };
}

fn is_factor(factor: f64) -> bool {
    (0.0..=1000.0).contains(&factor)
}

pub const CATALOG: &[Entry] = catalog! {
    "dice.start" => dice.start, "1 or more, and under 1000000000", |start| (1.0..1e9).contains(&start);
    "dice.goal" => dice.goal, "over 1, up to 1000000000", |goal| goal > 1.0 && goal <= 1e9;
    "dice.multipliers" => dice.multipliers, "six numbers from 0 to 1000", |six| six.into_iter().all(is_factor);
    "dice.repeat_four" => dice.repeat_four, "from 0 to 1000", |factor| is_factor(factor);
    "dice.repeat_six" => dice.repeat_six, "from 0 to 1000", |factor| is_factor(factor);
    "dice.rolls_per_second" => dice.rolls_per_second, "from 0.1 to 60", |rate| (0.1..=60.0).contains(&rate);
    "dice.die_radius" => dice.die_radius, "over 0, up to 215", |radius| radius > 0.0 && 2.0 * radius <= TABLE.width();
    "dice.pip_radius" => die.pip_radius, "over 0, up to a third of the die's radius", |radius| radius > 0.0;
    "dice.die_color" => die.die_color, "a colour, as #rrggbb or rrggbb", |_| true;
    "dice.pip_color" => die.pip_color, "a colour, as #rrggbb or rrggbb", |_| true;

    "bumper_golf.ball_radius" => bumper_golf.ball_radius, "from 0.01 to 83.3", |radius| (0.01..=83.3).contains(&radius);
    "bumper_golf.hole_scale" => bumper_golf.hole_scale, "over 1", |scale| scale > 1.0;
    "bumper_golf.shot_scale" => bumper_golf.shot_scale, "from 0.01 to 1", |scale| (0.01..=1.0).contains(&scale);
    "bumper_golf.friction" => bumper_golf.friction, "over 0, up to 0.999", |friction| friction > 0.0 && friction <= 0.999;
    "bumper_golf.sink_speed" => bumper_golf.sink_speed, "0.01 or more", |speed| speed >= 0.01;
    "bumper_golf.min_speed" => bumper_golf.min_speed, "0.01 or more", |speed| speed >= 0.01;

    "mini_golf.ball_radius" => mini_golf.ball_radius, "from 1 to 13.8", |radius| (1.0..=13.8).contains(&radius);
    "mini_golf.obstacle_min" => mini_golf.obstacle_min, "1 or more", |side| side >= 1.0;
    "mini_golf.obstacle_max" => mini_golf.obstacle_max, "1 or more", |side| side >= 1.0;
    "mini_golf.max_speed" => mini_golf.physics.max_speed, "over 0, up to 500", |speed| speed > 0.0 && speed <= 500.0;
    "mini_golf.speed_step" => mini_golf.physics.speed_step, "0.001 or more", |step| step >= 0.001;

    "golf_course.players" => course_players, "from 1 to 4", |players| (1..=MOST_PLAYERS).contains(&players);

    "alquerque.rules" => alquerque.rules, "simple or classic", |_| true;
    "alquerque.referee" => alquerque.referee, "true or false", |_| true;
    "alquerque.computer" => alquerque.computer, "none, green, blue or both", |_| true;
    "alquerque.level" => alquerque.level, "from 1 to 5", |level| (1..=LEVELS.len()).contains(&level);

    "view.fit" => fit, "letterbox, stretch or crop", |_| true;
};
