//! Draws a hole of the random course.

use crate::draw::{Pen, theme};
use crate::games::WORLD;
use crate::games::golf::Fairway;
use crate::scenes::golf::picture;
use crate::scenes::scenery::{bushes, rail, stripes};

pub fn draw(pen: &mut Pen, fairway: &Fairway) {
    pen.fill(WORLD, theme::ROUGH);
    bushes(
        pen,
        fairway.tee.center.element_sum() as u32,
        &[&fairway.straights[..], &[picture::HEADING]].concat(),
    );
    for &straight in &fairway.straights {
        stripes(pen, straight, theme::FELT);
    }
    for &[corner, first, second] in &fairway.banks {
        // A little past the corner, so that no sliver of felt is left along its sides.
        let past = corner + (corner - first.midpoint(second)).signum();
        pen.quad([past, first + (past - corner), first, second], theme::ROUGH);
        pen.quad([past, second + (past - corner), second, second], theme::ROUGH);
    }
    picture::tee(pen, fairway.tee.center);
    fairway.blocks.iter().for_each(|&corners| picture::block(pen, corners));
    rail(pen, &fairway.outline, 10.0);
    fairway.bumpers.iter().for_each(|&bumper| picture::bumper(pen, bumper));
    picture::hole(pen, fairway.hole, theme::BLACK_HOLE);
}
