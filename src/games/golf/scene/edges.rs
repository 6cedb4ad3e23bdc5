//! The distance to the nearest of many straight edges.

use glam::DVec2;

use crate::framework::geometry::{curve, nearest_on_segment, sides};

/// The distance to no edge at all.
const FAR: f64 = 1e4;
/// A corner that turns less than this, in radians, is part of a curve.
const GENTLE: f64 = 0.7;
/// How far a smoothed corner may lie from the true one.
const MAX_DEVIATION: f64 = 0.6;

#[derive(Clone, Default)]
pub struct Edges(Vec<Edge>);

#[derive(Clone, Copy)]
struct Edge {
    start: DVec2,
    end: DVec2,
    half_width: f64,
}

impl Edge {
    /// To a point, from the nearest one of its line.
    fn way_to(&self, point: DVec2) -> DVec2 {
        point - nearest_on_segment(self.start, self.end, point)
    }

    fn distance(&self, point: DVec2) -> f64 {
        self.way_to(point).length() - self.half_width
    }
}

impl Edges {
    /// Each outline has the inside on its left.
    pub fn round(outlines: &[Vec<DVec2>]) -> Self {
        // Two sides are equally near to a point beyond their corner. Once they are a little short,
        // the nearer is the one whose left and right tell the truth there.
        let shortened = |(start, end): (DVec2, DVec2)| {
            let gap = 0.001 * (end - start).try_normalize()?;
            Some(Edge { start: start + gap, end: end - gap, half_width: 0.0 })
        };
        Self(outlines.iter().flat_map(|outline| sides(outline)).filter_map(shortened).collect())
    }

    /// Lines, each with its width.
    pub fn along(lines: impl Iterator<Item = (Vec<DVec2>, f64)>) -> Self {
        let mut edges = Vec::new();
        for (line, width) in lines {
            edges.extend(line.windows(2).map(|ends| Edge {
                start: ends[0],
                end: ends[1],
                half_width: width / 2.0,
            }));
        }
        Self(edges)
    }

    /// Those that can be the nearest to some point within reach of a centre.
    pub fn near(&self, center: DVec2, reach: f64) -> Self {
        let Some((least, nearest)) = self.nearest(center) else { return Self::default() };
        let way = nearest.way_to(center);
        // A step changes two distances alike as far as their edges lie the same way, but for the
        // curve round an edge's end.
        let curve = reach * reach / (2.0 * way.length());
        let may_be_nearest = |edge: &Edge| {
            let parting = edge.way_to(center).normalize_or_zero().distance(way.normalize_or_zero());
            edge.distance(center) - least <= (reach * parting + curve).min(2.0 * reach)
        };
        Self(self.0.iter().copied().filter(may_be_nearest).collect())
    }

    fn nearest(&self, point: DVec2) -> Option<(f64, &Edge)> {
        self.0.iter().map(|edge| (edge.distance(point), edge)).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Negative within a line's width.
    pub fn distance(&self, point: DVec2) -> f64 {
        self.0.iter().map(|edge| edge.distance(point)).fold(FAR, f64::min)
    }

    /// Negative inside an outline.
    pub fn signed_distance(&self, point: DVec2) -> f64 {
        self.nearest(point).map_or(FAR, |(distance, edge)| {
            distance.copysign((point - edge.start).perp_dot(edge.end - edge.start))
        })
    }
}

/// With each gentle corner made a short curve, so that the light shows no facets.
pub fn smoothed(points: &[DVec2], is_closed: bool) -> Vec<DVec2> {
    let mut smooth = Vec::new();
    for (index, &corner) in points.iter().enumerate() {
        let [back, on] = [points.len() - 1, 1].map(|ahead| points[(index + ahead) % points.len()] - corner);
        let is_end = !is_closed && (index == 0 || index == points.len() - 1);
        let turn = (-back).angle_to(on).abs();
        if is_end || !(0.01..GENTLE).contains(&turn) {
            smooth.push(corner);
            continue;
        }
        let reach = (2.0 * MAX_DEVIATION / (turn / 2.0).sin()).min(0.375 * back.length().min(on.length()));
        let [start, end] = [back, on].map(|side| corner + side.normalize_or_zero() * reach);
        smooth.extend(curve(start, corner, end, 3.0));
    }
    smooth
}
