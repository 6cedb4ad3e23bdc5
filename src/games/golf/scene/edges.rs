//! Finds the distance from a point to the nearest of many line segments.

use glam::DVec2;

use crate::framework::geometry::{curve, nearest_on_segment, sides};

/// The distance that is returned when there are no edges.
const FAR: f64 = 1e4;
/// A vertex that turns by less than this, in radians, is treated as part of a curve.
const MAX_SMOOTH_TURN: f64 = 0.7;
/// The maximum distance from a smoothed corner to its original vertex.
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
    /// The vector from the nearest point on the segment to `point`.
    fn offset_to(&self, point: DVec2) -> DVec2 {
        point - nearest_on_segment(self.start, self.end, point)
    }

    fn distance(&self, point: DVec2) -> f64 {
        self.offset_to(point).length() - self.half_width
    }
}

impl Edges {
    /// Builds the edges of closed polygons. Each outline must have the inside on its left.
    pub fn from_outlines(outlines: &[Vec<DVec2>]) -> Self {
        // A point beyond a vertex is equally near to both of its edges. Shortening the edges slightly breaks
        // the tie in favour of the edge that gives the correct sign for the distance.
        let shortened = |(start, end): (DVec2, DVec2)| {
            let gap = 0.001 * (end - start).try_normalize()?;
            Some(Edge { start: start + gap, end: end - gap, half_width: 0.0 })
        };
        Self(outlines.iter().flat_map(|outline| sides(outline)).filter_map(shortened).collect())
    }

    /// Builds the edges of polylines, each given with its width.
    pub fn from_polylines(lines: impl Iterator<Item = (Vec<DVec2>, f64)>) -> Self {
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

    /// Keeps only the edges that can be the nearest to some point within `reach` of `center`.
    pub fn near(&self, center: DVec2, reach: f64) -> Self {
        let Some((min_distance, nearest)) = self.nearest(center) else { return Self::default() };
        let offset = nearest.offset_to(center);
        // A step changes the distances to two edges by similar amounts if the edges lie in similar directions.
        // `curvature` allows for the distance field curving around an endpoint.
        let curvature = reach * reach / (2.0 * offset.length());
        let may_be_nearest = |edge: &Edge| {
            let divergence = edge.offset_to(center).normalize_or_zero().distance(offset.normalize_or_zero());
            edge.distance(center) - min_distance <= (reach * divergence + curvature).min(2.0 * reach)
        };
        Self(self.0.iter().copied().filter(may_be_nearest).collect())
    }

    fn nearest(&self, point: DVec2) -> Option<(f64, &Edge)> {
        self.0.iter().map(|edge| (edge.distance(point), edge)).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The distance to the nearest edge. It is negative within a line's width.
    pub fn distance(&self, point: DVec2) -> f64 {
        self.0.iter().map(|edge| edge.distance(point)).fold(FAR, f64::min)
    }

    /// The distance to the nearest edge. It is negative inside an outline.
    pub fn signed_distance(&self, point: DVec2) -> f64 {
        self.nearest(point).map_or(FAR, |(distance, edge)| {
            distance.copysign((point - edge.start).perp_dot(edge.end - edge.start))
        })
    }
}

/// Replaces each shallow corner with a short curve, so that the lighting shows no facets.
pub fn smoothed(points: &[DVec2], is_closed: bool) -> Vec<DVec2> {
    let mut smooth = Vec::new();
    for (index, &corner) in points.iter().enumerate() {
        let [to_previous, to_next] =
            [points.len() - 1, 1].map(|step| points[(index + step) % points.len()] - corner);
        let is_end = !is_closed && (index == 0 || index == points.len() - 1);
        let turn = (-to_previous).angle_to(to_next).abs();
        if is_end || !(0.01..MAX_SMOOTH_TURN).contains(&turn) {
            smooth.push(corner);
            continue;
        }
        let reach = (2.0 * MAX_DEVIATION / (turn / 2.0).sin())
            .min(0.375 * to_previous.length().min(to_next.length()));
        let [start, end] = [to_previous, to_next].map(|side| corner + side.normalize_or_zero() * reach);
        smooth.extend(curve(start, corner, end, 3.0));
    }
    smooth
}
