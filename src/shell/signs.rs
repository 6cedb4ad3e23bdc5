//! Draws a scene with its heading and its result card.
//!
//! The signs have a page of their own over the viewport, with square units and y down. They grow
//! with the game, but no fit stretches or crops them.

use glam::{DVec2, dvec2};

use crate::draw::{Pen, TextStyle, page_mapping, theme};
use crate::geometry::Rect;
use crate::mapping::Mapping;
use crate::scenes::{ResultCard, Scene, ScoreTable, View, scenery};

/// The units along the page's shorter side.
const SIDE: f64 = 500.0;
/// Above and below a card. It leaves the heading clear.
const MARGIN: f64 = 40.0;
const CARD_HEIGHT: f64 = 80.0;
const GAP: f64 = 8.0;
const SCORES_WIDTH: f64 = 460.0;
const SCORES_ZOOM: f64 = 1.4;

pub fn draw_scene(pen: &mut Pen, scene: &dyn Scene, stage: Mapping, view: View) {
    draw_back(pen, scene, stage, view);
    draw_front(pen, scene, stage, view);
}

/// The ground, and the emptiness round the world where that shows.
pub fn draw_back(pen: &mut Pen, scene: &dyn Scene, stage: Mapping, view: View) {
    let (pen, seen) = (&mut pen.within(stage), stage.ortho().to_rect());
    if seen.union(view.world) != view.world {
        pen.fill(seen, theme::WELL);
        scenery::border(pen, &view.world.corners(), 1.0, 2.0, theme::EDGE);
    }
    scene.draw(&mut pen.clipped_to(view.world), view);
}

/// The signs, and what they must not hide.
pub fn draw_front(pen: &mut Pen, scene: &dyn Scene, stage: Mapping, view: View) {
    let pixels = stage.viewport().to_rect().size().max(DVec2::ONE);
    let page = page_mapping(pixels * SIDE / pixels.min_element(), stage.viewport());
    let signs = scene.signs();
    if let Some(heading) = &signs.heading {
        draw_heading(&mut pen.within(page), heading);
    }
    scene.draw_front(&mut pen.within(stage).clipped_to(view.world), view);
    if let Some(card) = &signs.result {
        draw_result(&mut pen.within(page), card);
    }
}

fn draw_heading(pen: &mut Pen, text: &str) {
    let center = dvec2(pen.mapping().ortho().to_rect().center().x, 18.0);
    let style = TextStyle::new(19.0, theme::CREAM).bold().centered().fitted(text, 260.0);
    pen.rect(Rect::around(center, dvec2(style.width(text) + 26.0, 28.0)), 14.0, theme::VEIL.faded(0.55));
    pen.text(center, text, style);
}

fn draw_result(pen: &mut Pen, card: &ResultCard) {
    let page = pen.mapping().ortho().to_rect();
    if card.dims_the_game {
        pen.rect(page, 0.0, theme::VEIL.faded(0.6));
    }
    let scores_height = card.scores.as_ref().map_or(0.0, |scores| GAP + SCORES_ZOOM * scores.height());
    let size = dvec2(SCORES_WIDTH, CARD_HEIGHT + scores_height);
    let center = page.shrunk(MARGIN + size.y / 2.0).nearest(page.at(0.5, 1.0 - card.height));
    let (sign, under) = Rect::around(center, size).split_y(CARD_HEIGHT, GAP);

    let large = TextStyle::new(27.0, card.color).bold().centered();
    let small = TextStyle::new(16.0, theme::TEXT).centered();
    let width = (large.width(&card.headline).max(small.width(&card.line)) + 56.0).min(470.0);
    let sign = Rect::around(sign.center(), dvec2(width, CARD_HEIGHT));
    pen.rect(sign, 14.0, theme::VEIL);
    pen.outline(sign, 14.0, 1.5, card.color.faded(0.6));
    let row = |offset: f64| Rect::around(sign.center() + dvec2(0.0, offset), dvec2(width - 24.0, 0.0));
    pen.label(row(-13.0), &card.headline, large);
    pen.label(row(18.0), &card.line, small);
    if let Some(scores) = &card.scores {
        draw_scores(pen, scores, under);
    }
}

fn draw_scores(pen: &mut Pen, scores: &ScoreTable, place: Rect) {
    let size = place.size() / SCORES_ZOOM;
    let enlarged = page_mapping(size, pen.viewport_of(place));
    scores.draw(&mut pen.within(enlarged), Rect::between(DVec2::ZERO, size));
}
