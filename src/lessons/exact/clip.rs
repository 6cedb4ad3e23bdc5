//! The three clipping algorithms on exact fractions. Each reports its steps, for a worked solution.
//! `mapping/clip.rs` has them on `f64`.

use crate::framework::rational::{Exact, Pair};
use crate::mapping::Edge::{self, Bottom, Left, Right, Top};
use crate::mapping::RegionCode;

/// A clipping window: x_min, x_max, y_min and y_max.
pub struct ExactOrtho<'a>(pub &'a [Exact; 4]);

impl ExactOrtho<'_> {
    /// Left, right, bottom and top in the world, even if the picture is mirrored.
    pub fn sorted_bounds(&self) -> [Exact; 4] {
        [Left, Right, Bottom, Top].map(|edge| self.edge(edge).clone())
    }

    fn edge(&self, edge: Edge) -> &Exact {
        let [x_min, x_max, y_min, y_max] = self.0;
        match edge {
            Top => y_min.max(y_max),
            Bottom => y_min.min(y_max),
            Right => x_min.max(x_max),
            Left => x_min.min(x_max),
        }
    }

    fn is_beyond(&self, edge: Edge, [x, y]: &Pair) -> bool {
        match edge {
            Top => y > self.edge(Top),
            Bottom => y < self.edge(Bottom),
            Right => x > self.edge(Right),
            Left => x < self.edge(Left),
        }
    }

    pub fn code(&self, point: &Pair) -> RegionCode {
        RegionCode::from_test(|edge| self.is_beyond(edge, point))
    }

    fn intersection(&self, edge: Edge, [x1, y1]: &Pair, [x2, y2]: &Pair) -> Pair {
        let at = self.edge(edge);
        match edge {
            Top | Bottom => [x1 + (x2 - x1) * (at - y1) / (y2 - y1), at.clone()],
            Right | Left => [at.clone(), y1 + (y2 - y1) * (at - x1) / (x2 - x1)],
        }
    }

    /// `on_cut` gets the index of an endpoint, the edge that cut it, and its new place.
    pub fn cohen_sutherland(
        &self,
        segment: &[Pair; 2],
        mut on_cut: impl FnMut(usize, Edge, Pair),
    ) -> Option<[Pair; 2]> {
        let mut endpoints = segment.clone();
        let mut codes = segment.each_ref().map(|point| self.code(point));
        for edge in [Top, Bottom, Right, Left] {
            if codes[0].and(codes[1]).bits() != 0 {
                return None;
            }
            if let Some(outside) = codes.iter().position(|code| code.has(edge)) {
                endpoints[outside] = self.intersection(edge, &endpoints[0], &endpoints[1]);
                codes[outside] = self.code(&endpoints[outside]);
                on_cut(outside, edge, endpoints[outside].clone());
            }
        }
        (codes[0].and(codes[1]).bits() == 0).then_some(endpoints)
    }

    /// Gives the first and the last visible t. `on_edge` gets each edge's p and q.
    pub fn liang_barsky(
        &self,
        [[x1, y1], [x2, y2]]: &[Pair; 2],
        mut on_edge: impl FnMut(Edge, Pair),
    ) -> Option<Pair> {
        let (mut enters, mut leaves, mut is_outside) = (Exact::ZERO, Exact::ONE, false);
        for (edge, p, q) in [
            (Left, x1 - x2, x1 - self.edge(Left)),
            (Right, x2 - x1, self.edge(Right) - x1),
            (Bottom, y1 - y2, y1 - self.edge(Bottom)),
            (Top, y2 - y1, self.edge(Top) - y1),
        ] {
            if p < Exact::ZERO {
                enters = enters.max(&q / &p);
            } else if p > Exact::ZERO {
                leaves = leaves.min(&q / &p);
            } else {
                is_outside |= q < Exact::ZERO;
            }
            on_edge(edge, [p, q]);
        }
        (enters <= leaves && !is_outside).then_some([enters, leaves])
    }

    /// `on_edge` gets the vertices that are left after each edge.
    pub fn sutherland_hodgman(
        &self,
        polygon: &[Pair],
        mut on_edge: impl FnMut(Edge, Vec<Pair>),
    ) -> Vec<Pair> {
        let mut vertices = polygon.to_vec();
        for edge in [Left, Right, Bottom, Top] {
            let mut kept = Vec::new();
            for (from, to) in sides(&vertices) {
                if !self.is_beyond(edge, from) {
                    kept.push(from.clone());
                }
                if self.is_beyond(edge, from) != self.is_beyond(edge, to) {
                    kept.push(self.intersection(edge, from, to));
                }
            }
            kept.dedup();
            if kept.len() > 1 && kept.first() == kept.last() {
                kept.pop();
            }
            vertices = kept;
            on_edge(edge, vertices.clone());
        }
        if self.has_area(&vertices) { vertices } else { Vec::new() }
    }

    /// False if clipping left only lines along the edges, as it does for a polygon that just touches the window.
    fn has_area(&self, vertices: &[Pair]) -> bool {
        let [left, right, bottom, top] = &self.sorted_bounds();
        let is_along_an_edge = |([x1, y1], [x2, y2]): (&Pair, &Pair)| {
            (x1 == x2 && (x1 == left || x1 == right)) || (y1 == y2 && (y1 == bottom || y1 == top))
        };
        // Such lines enclose the window if they pass its lower right corner an odd number of times.
        let passes = |([x1, y1], [_, y2]): &(&Pair, &Pair)| x1 == right && (y1 > bottom) != (y2 > bottom);
        vertices.len() > 2
            && (!sides(vertices).all(is_along_an_edge) || sides(vertices).filter(passes).count() % 2 == 1)
    }

    /// The visible part of a point, a segment or a polygon.
    pub fn visible(&self, shape: &[Pair]) -> Vec<Pair> {
        match (shape, <&[Pair; 2]>::try_from(shape)) {
            ([point], _) if self.code(point).bits() == 0 => shape.to_vec(),
            (_, Ok(segment)) => {
                self.cohen_sutherland(segment, |_, _, _| {}).map(Vec::from).unwrap_or_default()
            }
            _ => self.sutherland_hodgman(shape, |_, _| {}),
        }
    }
}

fn sides(vertices: &[Pair]) -> impl Iterator<Item = (&Pair, &Pair)> {
    vertices.iter().zip(vertices.iter().cycle().skip(1))
}
