//! Draws a scene with its heading and its result card. No fit stretches or crops those two.

use glam::{DVec2, dvec2};

use super::layout::{Layout, PlacedCard};
use crate::draw::theme;
use crate::geometry::Rect;
use crate::mapping::Mapping;
use crate::renderer::{Color, Pen, TextStyle};
use crate::scenes::{Scene, Status, Tone, View, scenery};

/// The heading has a page of its own over the viewport, with so many units along its shorter side.
const SIDE: f64 = 500.0;

/// The ground, and the emptiness round the world where that shows.
pub fn draw_back(pen: &mut Pen, scene: &dyn Scene, stage: Mapping, view: View) {
    let (pen, seen) = (&mut pen.within(stage), stage.ortho().to_rect());
    if seen.union(view.world) != view.world {
        pen.fill(seen, theme::WELL);
        scenery::border(pen, &view.world.corners(), 1.0, 2.0, theme::EDGE);
    }
    scene.draw(&mut pen.clipped_to(view.world), view);
}

/// The heading, and what it must not hide.
pub fn draw_front(pen: &mut Pen, scene: &dyn Scene, stage: Mapping, view: View, text_size: f64) {
    if let Some(heading) = &scene.signs().heading {
        let pixels = stage.viewport().to_rect().size().max(DVec2::ONE);
        let side = SIDE / text_size.min(1.6);
        let page = Mapping::page(pixels * side / pixels.min_element(), stage.viewport());
        draw_heading(&mut pen.within(page), heading);
    }
    scene.draw_front(&mut pen.within(stage).clipped_to(view.world), view);
}

fn draw_heading(pen: &mut Pen, Status { text, tone }: &Status) {
    let center = dvec2(pen.mapping().ortho().to_rect().center().x, 18.0);
    let (color, veil) = if *tone == Tone::Plain { (theme::CREAM, 0.55) } else { (tone.color(), 1.0) };
    let style = TextStyle::new(19.0, color).bold().centered().fitted(text, 260.0);
    pen.rect(Rect::around(center, dvec2(style.width(text) + 26.0, 28.0)), 14.0, theme::VEIL.faded(veil));
    pen.text(center, text, style);
}

/// All but its button. The pen is the screen's.
pub fn draw_result(pen: &mut Pen, layout: &Layout) {
    let Some(PlacedCard { card, remark, scale, all, rows }) = &layout.card else { return };
    let [headline, line, remark_row, scores_row] = *rows;
    if card.dims_the_game {
        pen.fill(layout.screen.rect_of(layout.intended_stage.viewport()), theme::VEIL.faded(0.5));
    }
    pen.shadow(all.moved(dvec2(0.0, 5.0)), 18.0 * scale, 22.0, Color::BLACK.faded(0.45));
    pen.card(*all, 18.0 * scale, theme::BACKGROUND.mixed(card.color, 0.07));
    pen.outline(*all, 18.0 * scale, 2.0, card.color.faded(0.8));
    pen.label(headline, &card.headline, TextStyle::new(40.0 * scale, card.color).bold().centered());
    pen.label(line, &card.line, TextStyle::new(17.0 * scale, theme::TEXT).centered());
    if let Some(Status { text, tone }) = remark {
        let style = if *tone == Tone::Good {
            TextStyle::new(17.0 * scale, theme::ACCENT).bold()
        } else {
            TextStyle::new(15.0 * scale, theme::MUTED)
        };
        pen.label(remark_row, text, style.centered());
    }
    if let Some(scores) = &card.scores {
        let place = scores_row.split_y(10.0 * scale, 0.0).1;
        let size = place.size() * scores.height() / place.height().max(1.0);
        scores.draw(
            &mut pen.within(Mapping::page(size, pen.viewport_of(place))),
            Rect::between(DVec2::ZERO, size),
        );
    }
}
