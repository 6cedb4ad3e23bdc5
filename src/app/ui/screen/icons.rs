//! The buttons' icons, as strokes in a square from −1 to 1 with y down.

use glam::{DVec2, dvec2};

use crate::framework::Icon;
use crate::framework::draw::{Color, Pen};

pub fn draw(pen: &mut Pen, icon: Icon, center: DVec2, radius: f64, color: Color) {
    for stroke in strokes(icon) {
        pen.translated(center).scaled([radius, radius]).polyline(&stroke, 0.22, color);
    }
}

fn strokes(icon: Icon) -> Vec<Vec<DVec2>> {
    match icon {
        Icon::Restart => {
            vec![arc([0.0, 0.0], 0.85, -140.0, 160.0), path(&[[-0.75, -1.0], [-0.7, -0.5], [-0.2, -0.45]])]
        }
        Icon::Undo => vec![
            [path(&[[-0.9, -0.4]]), arc([0.3, 0.2], 0.6, -90.0, 90.0), path(&[[-0.4, 0.8]])].concat(),
            path(&[[-0.45, -0.85], [-0.9, -0.4], [-0.45, 0.05]]),
        ],
        Icon::Redo => {
            let mirrored =
                |stroke: Vec<DVec2>| stroke.into_iter().map(|point| point.with_x(-point.x)).collect();
            strokes(Icon::Undo).into_iter().map(mirrored).collect()
        }
        Icon::Overlay => {
            let across = [-0.4, 0.4].map(|y| path(&[[-0.9, y], [0.9, y]]));
            let down = [-0.4, 0.4].map(|x| path(&[[x, -0.9], [x, 0.9]]));
            [across, down].concat()
        }
        Icon::Options => {
            let slider =
                |[knob, y]: [f64; 2]| [path(&[[-0.9, y], [0.9, y]]), arc([knob, y], 0.15, 0.0, 360.0)];
            [[-0.35, -0.7], [0.4, 0.0], [-0.1, 0.7]].into_iter().flat_map(slider).collect()
        }
        Icon::Back => vec![path(&[[0.9, 0.0], [-0.9, 0.0]]), path(&[[-0.2, -0.7], [-0.9, 0.0], [-0.2, 0.7]])],
        Icon::Menu => vec![
            path(&[[-1.0, 0.0], [0.0, -0.9], [1.0, 0.0]]),
            path(&[[-0.65, -0.2], [-0.65, 0.85], [0.65, 0.85], [0.65, -0.2]]),
        ],
    }
}

fn path(points: &[[f64; 2]]) -> Vec<DVec2> {
    points.iter().map(|&[x, y]| dvec2(x, y)).collect()
}

/// The angles are in degrees.
fn arc(center: [f64; 2], radius: f64, from: f64, to: f64) -> Vec<DVec2> {
    let angles = (0..=12).map(|step| (from + (to - from) * f64::from(step) / 12.0).to_radians());
    angles.map(|angle| DVec2::from(center) + radius * DVec2::from_angle(angle)).collect()
}
