//! The result card over the game. It is in the screen's units, so no fit or zoom cuts it.

use glam::{DVec2, dvec2};

use super::progress::draw_stars;
use crate::app::session::OpenGame;
use crate::app::ui::hud_placement::clearest;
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
/// The most of the viewport that it may cover.
const MAX_FRACTION: DVec2 = dvec2(0.92, 0.7);
/// It shrinks by these steps to find a clear place, as long as it can be read.
const SHRINKING: [f64; 4] = [1.0, 0.86, 0.73, 0.6];
const MIN_SCALE: f64 = 0.6;

/// What the result means for the records.
pub fn remark_on(game: &OpenGame, card: &ResultCard) -> Option<Status> {
    match (game.scene.progress().is_assisted, card.stars) {
        (true, Some(1..)) => Some(Tone::Plain.says("Assisted, so these stars are not kept")),
        (true, _) => Some(Tone::Plain.says("Assisted, so it sets no record")),
        (false, _) => card.remark.clone().or_else(|| game.remark.clone()),
    }
}

/// As large and as near the middle as it can be, without hiding a landmark or another sign.
fn find_place(now: &Snapshot, size: DVec2, signs: &[Rect]) -> Rect {
    let largest =
        (now.stage.place_of(now.stage.intended).size() * MAX_FRACTION / size).min_element().min(1.0);
    let scales = SHRINKING.map(|fraction| (fraction * largest).max(MIN_SCALE.min(largest)));
    let shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9, 0.0, 1.0];
    let grid = || shares.into_iter().flat_map(move |across| shares.map(|down| [across, down]));
    let landmarks = [&now.landmarks(), signs].concat();
    let best_at = |scale: f64| {
        clearest(grid().map(|at| now.place_in_room(size * scale, at)), &landmarks).unwrap_or_default()
    };
    let is_clear = |place: &Rect| !landmarks.iter().any(|landmark| landmark.overlaps(*place));
    scales.into_iter().map(best_at).find(is_clear).unwrap_or_else(|| best_at(largest))
}

pub fn place(layout: &mut Layout, now: &Snapshot, game: &OpenGame, card: ResultCard) {
    let remark = remark_on(game, &card);
    let heights = [
        HEADLINE,
        LINE,
        card.stars.map_or(0.0, |_| STARS),
        remark.as_ref().map_or(0.0, |_| LINE),
        card.scores.as_ref().map_or(0.0, |scores| scores.height() * 1.15 + 10.0),
        card.aim.as_ref().map_or(0.0, |_| LINE),
    ];
    let width = if card.scores.is_some() || card.goal.is_some() { WIDE } else { WIDTH };
    let all = find_place(
        now,
        dvec2(width, heights.iter().sum::<f64>() + 10.0 + BUTTON.y + 2.0 * PADDING),
        &layout.signs,
    );
    let scale = all.width() / width;

    let mut stack = Stack(all.shrunk(PADDING * scale));
    let [headline, line, stars_row, remark_row, scores_row, aim_row] =
        heights.map(|height| stack.take_top(height * scale, 0.0));
    let buttons: Vec<_> = card.goal.iter().chain([&card.action]).cloned().collect();
    let row = stack.take_bottom(BUTTON.y * scale, 0.0);
    layout.place_row(Rect::around(row.center(), BUTTON * dvec2(buttons.len() as f64, 1.0) * scale), buttons);
    layout.card = Some(all);
    let room = now.stage.room();
    layout.draw(move |pen, _| {
        if card.dims_the_game {
            pen.fill(room, theme::SCRIM.faded(0.4));
        }
        let (corner, style) =
            (PADDING * scale, |size: f64, color| TextStyle::new(size * scale, color).centered());
        pen.shadow(all.moved(dvec2(5.0, 7.0)), corner, 22.0, Color::BLACK.faded(0.5));
        pen.card(all, corner, theme::BACKGROUND.mixed(card.color, 0.07));
        pen.outline(all, corner, 2.0, card.color.faded(0.8));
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
        if let Some(aim) = &card.aim {
            pen.label(aim_row, &format!("Next: {aim}"), style(16.0, theme::ACCENT));
        }
    });
}
