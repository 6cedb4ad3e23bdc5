//! The result card's place over the game. It is in the screen's units, so no fit or zoom cuts it.

use glam::dvec2;

use super::{Layout, Stack};
use crate::arcade::OpenGame;
use crate::geometry::Rect;
use crate::scenes::{Look, ResultCard, Status, Tone};
use crate::shell::Shell;
use crate::shell::controls::of_game;
use crate::shell::split::Split;

pub struct PlacedCard {
    pub card: ResultCard,
    /// What it means for the records.
    pub remark: Option<Status>,
    /// Of everything on it. It is smaller on a small stage.
    pub scale: f64,
    pub all: Rect,
    /// For the headline, the line, the remark and the scores.
    pub rows: [Rect; 4],
}

pub fn place(layout: &mut Layout, shell: &Shell, game: &OpenGame, split: &Split) {
    let Some(mut card) = game.scene.signs().result else { return };
    // While the game is still to be seen, the scores stay in the panel if that has room.
    if !card.dims_the_game && !split.is_narrow {
        card.scores = None;
    }
    let assisted = game.scene.is_assisted().then(|| Tone::Plain.says("Assisted, so it sets no record"));
    let remark = assisted.or_else(|| game.remark.clone());
    let heights = [
        52.0,
        26.0,
        if remark.is_some() { 24.0 } else { 0.0 },
        card.scores.as_ref().map_or(0.0, |scores| scores.height() * 1.15 + 10.0),
    ];
    let width = if card.scores.is_some() { 460.0 } else { 400.0 };
    let size = dvec2(width, heights.iter().sum::<f64>() + 92.0);

    let stage = layout.screen.rect_of(layout.intended_stage.viewport());
    let share = dvec2(if card.scores.is_some() { 0.92 } else { 0.72 }, 0.7);
    let scale = (stage.size() * share / size).min_element().min(1.0);
    let half = size * scale / 2.0;
    // The top is left to the heading.
    let centers = Rect { min: stage.at(0.0, 0.08) + half, max: stage.at(1.0, 0.97) - half };
    let depth = if shell.is_turned() { card.elevation } else { 1.0 - card.elevation };
    let all = Rect::around(centers.nearest(stage.at(0.5, depth)), size * scale);

    let mut stack = Stack(all.shrunk(18.0 * scale));
    let rows = heights.map(|height| stack.take_top(height * scale, 0.0));
    let button = stack.take_bottom(44.0 * scale, 0.0);
    let action = of_game(shell, card.action.clone()).key(' ').look_if(Look::Main, true);
    layout.keyed.push(action.clone());
    layout.place(Rect::around(button.center(), button.size().with_x(220.0 * scale)), action);
    layout.card = Some(PlacedCard { card, remark, scale, all, rows });
}
