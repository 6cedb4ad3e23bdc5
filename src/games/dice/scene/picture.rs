//! Draws the newest die and the money bar.

use std::f64::consts::PI;

use glam::{DVec2, dvec2};

use super::{DiceScene, die, dollars};
use crate::framework::draw::{Color, Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::marks::ease_out;
use crate::framework::text::Shortest;
use crate::games::dice::rules::{BAR, Dice, TABLE};

/// `progress` passes 1 when the newest die has landed.
pub fn draw(scene: &DiceScene, pen: &mut Pen, progress: f64) {
    let (game, landed) = (&scene.game, ease_out(progress));
    let radius = game.settings.die_radius;
    let mut shown_money = game.money();
    if let Some(newest) = game.rolls().last() {
        pen.ring(newest.center, radius + 4.5, 2.5, theme::ACCENT.faded(landed));
        // The die falls and bounces once.
        let fall = progress.clamp(0.0, 1.0);
        die::draw(pen, newest, radius, scene.look, (1.0 - fall) * (1.5 * PI * fall).cos().abs());
        let before = scene.older_rolls().last().map_or(game.settings.start, |roll| roll.money);
        shown_money = before + (newest.money - before) * landed;
    }
    money_bar(pen, game, shown_money);
}

/// Where the rising payout label starts: at the top of the die, or well below the die if there is no room above.
pub fn payout_position(center: DVec2, radius: f64) -> DVec2 {
    const RISE: f64 = 65.0;
    let has_room = center.y + radius + RISE < TABLE.max.y;
    center + dvec2(0.0, if has_room { radius } else { -radius - RISE })
}

fn money_bar(pen: &mut Pen, game: &Dice, shown_money: f64) {
    let fraction = |money: f64| (money / game.settings.goal).min(1.0);
    let (filled, empty) = BAR.split_y(BAR.height() * fraction(shown_money), 0.0);
    pen.fill(empty, theme::BAR_BACKGROUND);
    pen.fill(filled, theme::MONEY);
    // A highlight on the lit side and shading on the other make the bar look like a cylinder.
    for (left, right, color) in [
        (0.12, 0.3, Color::WHITE.faded(0.22)),
        (0.72, 1.0, theme::SHADOW.faded(0.3)),
        (0.88, 1.0, theme::SHADOW.faded(0.3)),
    ] {
        pen.fill(Rect::between(filled.at(left, 0.0), filled.at(right, 1.0)), color);
    }
    for tenth in 1..10 {
        let height = f64::from(tenth) / 10.0;
        pen.line(BAR.at(0.88, height), BAR.at(1.0, height), 1.0, theme::INK.faded(0.35));
    }
    let best = BAR.shrunk(2.5).at(0.0, fraction(game.best())).y;
    pen.rounded_rect(Rect::new(BAR.min.x, BAR.max.x, best - 1.5, best + 1.5), 0.0, theme::FLAG);

    let top = pen.visible().max.y.min(BAR.max.y);
    let line = Rect::new(BAR.min.x + 4.0, BAR.max.x - 4.0, top - 28.0, top - 4.0);
    let money = (dollars(game.money()), TextStyle::new(17.0, theme::INK).bold());
    let goal =
        (format!("Goal ${}", Shortest(game.settings.goal)), TextStyle::new(12.5, theme::INK.faded(0.8)));
    // Text that is too wide for the bar, such as millions, is left out. The panel still shows it.
    for (offset, (text, style)) in
        [(0.0, money), (18.0, goal)].into_iter().filter(|(_, (text, style))| style.fits(text, line.width()))
    {
        pen.label(line.moved(dvec2(0.0, -offset)), &text, style.centered());
    }
}
