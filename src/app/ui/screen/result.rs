//! The result card over the game. It uses screen units, so the fit and the zoom never crop it.

use glam::{DVec2, dvec2};

use super::progress::draw_stars;
use crate::app::session::OpenGame;
use crate::app::ui::hud_placement::least_overlapping;
use crate::app::ui::layout::{Layout, Stack};
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{Color, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::{ResultCard, Status, Tone};

/// The heights of its rows, at full size.
const HEADLINE: f64 = 50.0;
const STARS: f64 = 40.0;
const LINE: f64 = 25.0;
const BUTTON: DVec2 = dvec2(210.0, 44.0);
const PADDING: f64 = 16.0;
const WIDTH: f64 = 400.0;
const WIDE: f64 = 460.0;
/// The largest fraction of the viewport that the card may cover.
const MAX_FRACTION: DVec2 = dvec2(0.92, 0.7);
/// The card tries these scales in turn to find a free position, but stays large enough to read.
const SCALES: [f64; 4] = [1.0, 0.86, 0.73, 0.6];
const MIN_SCALE: f64 = 0.6;

/// What the result means for the records.
pub fn remark_on(game: &OpenGame, card: &ResultCard) -> Option<Status> {
    match (game.scene.progress().is_assisted, card.stars) {
        (true, Some(1..)) => Some(Tone::Plain.says("You used a hint or undo, so these stars are not kept")),
        (true, _) => Some(Tone::Plain.says("No record: you used a hint, undo or custom rules")),
        (false, _) => card.remark.clone().or_else(|| game.remark.clone()),
    }
}

/// Finds the largest and most central rectangle that covers no landmark and no part of the HUD.
fn find_place(snapshot: &Snapshot, size: DVec2, hud_rects: &[Rect]) -> Rect {
    let largest = (snapshot.stage.place_of(snapshot.stage.intended).size() * MAX_FRACTION / size)
        .min_element()
        .min(1.0);
    let scales = SCALES.map(|fraction| (fraction * largest).max(MIN_SCALE.min(largest)));
    let fractions = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9, 0.0, 1.0];
    let grid = || fractions.into_iter().flat_map(move |across| fractions.map(|down| [across, down]));
    let landmarks = [&snapshot.landmarks(), hud_rects].concat();
    let best_at = |scale: f64| {
        least_overlapping(grid().map(|at| snapshot.anchored_rect(size * scale, at)), &landmarks)
            .unwrap_or_default()
    };
    let is_clear = |place: &Rect| !landmarks.iter().any(|landmark| landmark.overlaps(*place));
    scales.into_iter().map(best_at).find(is_clear).unwrap_or_else(|| best_at(largest))
}

pub fn place(layout: &mut Layout, snapshot: &Snapshot, game: &OpenGame, card: ResultCard) {
    let remark = remark_on(game, &card);
    let heights = [
        HEADLINE,
        LINE,
        card.stars.map_or(0.0, |_| STARS),
        remark.as_ref().map_or(0.0, |_| LINE),
        card.scores.as_ref().map_or(0.0, |scores| scores.height() * 1.15 + 10.0),
        card.goal_text.as_ref().map_or(0.0, |_| LINE),
    ];
    let width = if card.scores.is_some() || card.goal.is_some() { WIDE } else { WIDTH };
    let all = find_place(
        snapshot,
        dvec2(width, heights.iter().sum::<f64>() + 10.0 + BUTTON.y + 2.0 * PADDING),
        &layout.hud_rects,
    );
    let scale = all.width() / width;

    let mut stack = Stack(all.shrunk(PADDING * scale));
    let [headline, line, stars_row, remark_row, scores_row, goal_text_row] =
        heights.map(|height| stack.take_top(height * scale, 0.0));
    let buttons: Vec<_> = card.goal.iter().chain([&card.action]).cloned().collect();
    let row = stack.take_bottom(BUTTON.y * scale, 0.0);
    layout.place_row(Rect::around(row.center(), BUTTON * dvec2(buttons.len() as f64, 1.0) * scale), buttons);
    layout.card = Some(all);
    let area = snapshot.stage.scene_area();
    layout.draw(move |pen, _| {
        if card.dims_the_game {
            pen.fill(area, theme::SCRIM.faded(0.4));
        }
        let (corner, style) =
            (PADDING * scale, |size: f64, color| TextStyle::new(size * scale, color).centered());
        pen.shadow(all.moved(dvec2(5.0, 7.0)), corner, 22.0, Color::BLACK.faded(0.5));
        pen.card(all, corner, theme::BACKGROUND.mixed(card.color, 0.07));
        pen.rounded_border(all, corner, 2.0, card.color.faded(0.8));
        pen.label(headline, &card.headline, style(40.0, card.color).bold());
        pen.label(line, &card.line, style(17.0, theme::TEXT));
        if let Some(earned) = card.stars {
            let place = Rect::around(stars_row.center(), dvec2(3.2, 0.92) * stars_row.height());
            draw_stars(pen, place, earned);
            if card.dims_the_game {
                pen.label(
                    stars_row.left(place.min.x - stars_row.min.x - 8.0),
                    "Last hole",
                    style(15.0, theme::MUTED).right(),
                );
            }
        }
        if let Some(Status { text, tone }) = &remark {
            pen.label(
                remark_row,
                text,
                if *tone == Tone::Good {
                    style(17.0, theme::ACCENT).bold()
                } else {
                    style(15.0, theme::MUTED)
                },
            );
        }
        if let Some(scores) = &card.scores {
            scores.draw(pen, scores_row.split_y(10.0 * scale, 0.0).1);
        }
        if let Some(goal_text) = &card.goal_text {
            pen.label(goal_text_row, &format!("Goal: {goal_text}"), style(15.0, theme::MUTED));
        }
    });
}
