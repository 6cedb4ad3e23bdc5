//! The result card over the game. It is in the screen's units, so no fit or zoom cuts it.

use glam::{DVec2, dvec2};

use crate::arcade::OpenGame;
use crate::draw::{Color, TextStyle, theme};
use crate::geometry::Rect;
use crate::mapping::Mapping;
use crate::scenes::{Framing, ResultCard, Status, Tone};
use crate::shell::layout::{Layout, Stack};
use crate::shell::snapshot::Snapshot;

/// The heights of its rows, at full size.
const HEADLINE: f64 = 52.0;
const LINE: f64 = 26.0;
const REMARK: f64 = 24.0;
const BUTTON: DVec2 = dvec2(220.0, 44.0);
const PADDING: f64 = 18.0;
/// Its width, and the most of the stage that it may cover.
const PLAIN: (f64, DVec2) = (400.0, dvec2(0.72, 0.7));
const WITH_SCORES: (f64, DVec2) = (460.0, dvec2(0.92, 0.7));

/// What the result means for the records.
pub fn remark_on(game: &OpenGame) -> Option<Status> {
    let assisted = game.scene.is_assisted().then(|| Tone::Plain.says("Assisted, so it sets no record"));
    assisted.or_else(|| game.remark.clone())
}

pub fn place(layout: &mut Layout, now: &Snapshot, game: &OpenGame, card: ResultCard) {
    let remark = remark_on(game);
    let heights = [
        HEADLINE,
        LINE,
        if remark.is_some() { REMARK } else { 0.0 },
        card.scores.as_ref().map_or(0.0, |scores| scores.height() * 1.15 + 10.0),
    ];
    let (width, share) = if card.scores.is_some() { WITH_SCORES } else { PLAIN };
    let size = dvec2(width, heights.iter().sum::<f64>() + 12.0 + BUTTON.y + 2.0 * PADDING);

    let stage = now.stage.place_of(now.stage.intended);
    let scale = (stage.size() * share / size).min_element().min(1.0);
    let half = size * scale / 2.0;
    // The top is left to the heading.
    let centers = Rect { min: stage.at(0.0, 0.08) + half, max: stage.at(1.0, 0.97) - half };
    let in_shares = Framing { sight: Rect::new(0.0, 1.0, 0.0, 1.0), ..now.stage.framing }.ortho();
    let wanted = Mapping::new(in_shares, now.stage.intended.viewport())
        .same_place_in(dvec2(0.5, card.elevation), &layout.screen);
    let all = Rect::around(centers.nearest(wanted), size * scale);

    let mut stack = Stack(all.shrunk(PADDING * scale));
    let [headline, line, remark_row, scores_row] = heights.map(|height| stack.take_top(height * scale, 0.0));
    let button = stack.take_bottom(BUTTON.y * scale, 0.0);
    layout.place(Rect::around(button.center(), BUTTON * scale), card.action.clone());
    layout.card = Some(all);
    layout.draw(move |pen, _| {
        if card.dims_the_game {
            pen.fill(stage, theme::VEIL.faded(0.5));
        }
        pen.shadow(all.moved(dvec2(0.0, 5.0)), PADDING * scale, 22.0, Color::BLACK.faded(0.45));
        pen.card(all, PADDING * scale, theme::BACKGROUND.mixed(card.color, 0.07));
        pen.outline(all, PADDING * scale, 2.0, card.color.faded(0.8));
        pen.label(headline, &card.headline, TextStyle::new(40.0 * scale, card.color).bold().centered());
        pen.label(line, &card.line, TextStyle::new(17.0 * scale, theme::TEXT).centered());
        if let Some(Status { text, tone }) = &remark {
            let (good, plain) = (
                TextStyle::new(17.0 * scale, theme::ACCENT).bold(),
                TextStyle::new(15.0 * scale, theme::MUTED),
            );
            pen.label(remark_row, text, if *tone == Tone::Good { good } else { plain }.centered());
        }
        if let Some(scores) = &card.scores {
            scores.draw(pen, scores_row.split_y(10.0 * scale, 0.0).1);
        }
    });
}
