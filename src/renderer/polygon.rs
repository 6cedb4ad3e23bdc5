//! Fills a polygon by the textbooks' scan-line method.
//!
//! A horizontal line crosses some of the polygon's edges. From left to right, each crossing enters or leaves the
//! polygon. Most rows of pixels hold no vertex, and have the same edges as the row above. Those rows are drawn
//! together, as one trapezium for each pair of edges. Any other row is measured here, and drawn as spans.

use std::ops::Range;

use glam::{DVec2, dvec2};

use super::bounds::Bounds;
use super::shapes::{SPANS, Span, TRAPEZIA, Trapezium};
use super::{Color, Pen};

/// With more edges than this in a row, spans are cheaper than trapezia.
const MAX_TRAPEZIUM_EDGES: usize = 16;
/// A row is measured along this many scan lines, or a quarter as many if it has very many edges.
const SCAN_LINES: u32 = 16;
const MANY_EDGES: usize = 128;

/// Tells from its winding number whether a point is inside.
type FillRule = fn(i32) -> bool;

/// A polygon edge, in pixels from the top left of the window.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    top: DVec2,
    bottom: DVec2,
    /// Its range of y. That is the range of its ends, unless a horizontal neighbour has been snapped.
    from_y: f64,
    to_y: f64,
    /// 1 if it runs down, and -1 if it runs up.
    winding: i32,
}

impl Edge {
    fn x_at(&self, y: f64) -> f64 {
        let fraction = (y - self.top.y) / (self.bottom.y - self.top.y);
        self.top.x + (self.bottom.x - self.top.x) * fraction.clamp(0.0, 1.0)
    }

    /// Returns `[a, b, c]`, such that `a x + b y + c` is a point's signed distance to the right of the edge.
    fn equation(&self) -> [f32; 3] {
        let rightward = (self.top - self.bottom).normalize_or_zero().perp();
        rightward.extend(-rightward.dot(self.top)).as_vec3().into()
    }
}

/// The edges that are not horizontal. With `snaps`, horizontal and vertical edges move to the nearest pixel boundary.
fn edges_of(outline: &[DVec2], snaps: bool) -> impl Iterator<Item = Edge> {
    let vertex = |index: usize| outline[index % outline.len()];
    let step = move |index: usize| (vertex(index + 1) - vertex(index)).abs();
    let is_rectilinear = (0..outline.len()).all(|index| step(index).min_element() == 0.0);
    // Whether the edge after `index` snaps along an axis. At a sharp corner, snapping would grow a whisker.
    let is_snapped = move |index: usize, axis: usize| {
        let is_steep = |side: DVec2| side[axis] >= (side[1 - axis] / 4.0).max(1.0);
        snaps
            && step(index + 1)[axis] == 0.0
            && (is_rectilinear || (is_steep(step(index)) && is_steep(step(index + 2))))
    };
    (0..outline.len()).filter_map(move |index| {
        let [mut a, mut b] = [vertex(index + 2), vertex(index + 3)];
        let end_y =
            |end: DVec2, neighbour: usize| if is_snapped(neighbour, 1) { end.y.round() } else { end.y };
        let (a_y, b_y) = (end_y(a, index), end_y(b, index + 2));
        if is_snapped(index + 1, 0) {
            (a.x, b.x) = (a.x.round(), a.x.round());
        }
        let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
        let winding = if a_y < b_y { 1 } else { -1 };
        (a.y != b.y).then_some(Edge { top, bottom, from_y: a_y.min(b_y), to_y: a_y.max(b_y), winding })
    })
}

impl Pen<'_> {
    /// Fills the polygon with these vertices, in either winding order. It may be concave. If it crosses
    /// itself, the even-odd rule applies, so the middle of a star stays empty.
    ///
    /// A vertical or horizontal edge snaps to the nearest pixel boundary, so rectangles meet with no seam, unless
    /// it ends in a sharp corner. Other edges are anti-aliased,
    /// and a faint seam shows where two polygons share one. For a mesh, use
    /// [`triangles`](Self::triangles).
    pub fn polygon(&mut self, vertices: &[impl Into<[f64; 2]> + Copy], color: Color) {
        let outline = vertices.iter().map(|&vertex| self.to_pixels(vertex)).collect();
        self.scan_convert(vec![outline], true, |winding| winding % 2 != 0, color);
    }

    /// Fills what any of these outlines encloses, less the holes that run the other way. They are in pixels.
    pub(super) fn fill_outlines(&mut self, outlines: Vec<Vec<DVec2>>, color: Color) {
        self.scan_convert(outlines, false, |winding| winding != 0, color);
    }

    fn scan_convert(&mut self, outlines: Vec<Vec<DVec2>>, snaps: bool, rule: FillRule, color: Color) {
        let Some(bounds) = Bounds::of(&outlines.concat()).map(|bounds| bounds.grown(1.0)) else { return };
        let Some(visible) = self.visible_around(bounds) else { return };
        let mut edges = Vec::new();
        for outline in outlines {
            edges.extend(edges_of(&visible.grown(2.0).clip_polygon(outline), snaps));
        }
        let area = Bounds { min: visible.clamp(bounds.min.floor()), max: visible.clamp(bounds.max.ceil()) };
        let mut filler = Filler { area, rule, color, trapezia: Vec::new(), spans: Vec::new() };
        filler.fill(edges);
        // The trapezia and the spans share no pixel, so their order does not matter.
        if !filler.trapezia.is_empty() {
            let batch = self.batch(self.key(&TRAPEZIA), area);
            filler.trapezia.into_iter().for_each(|trapezium| batch.push(trapezium));
        }
        if !filler.spans.is_empty() {
            let batch = self.batch(self.key(&SPANS), area);
            filler.spans.into_iter().for_each(|span| batch.push(span));
        }
    }
}

struct Filler {
    /// The whole pixels that may be touched.
    area: Bounds,
    rule: FillRule,
    color: Color,
    trapezia: Vec<Trapezium>,
    spans: Vec<Span>,
}

impl Filler {
    fn fill(&mut self, mut waiting: Vec<Edge>) {
        waiting.sort_by(|a, b| b.from_y.total_cmp(&a.from_y));
        let mut active: Vec<Edge> = Vec::new();
        // The rows since `band_top` all have these pairs of edges.
        let (mut band_top, mut band) = (self.area.min.y, Vec::new());
        for row in self.area.min.y as u32..self.area.max.y as u32 {
            let (top, bottom) = (f64::from(row), f64::from(row) + 1.0);
            while let Some(edge) = waiting.pop_if(|edge| edge.from_y < bottom) {
                active.push(edge);
            }
            active.retain(|edge| edge.to_y > top);
            active.sort_by(|a, b| a.x_at(top + 0.5).total_cmp(&b.x_at(top + 0.5)));

            let crosses_row = |edge: &Edge| {
                let is_vertical = edge.top.x == edge.bottom.x;
                edge.from_y <= top
                    && edge.to_y >= bottom
                    && (is_vertical || (edge.top.y <= top && edge.bottom.y >= bottom))
            };
            let is_simple = active.len() <= MAX_TRAPEZIUM_EDGES
                && active.iter().all(crosses_row)
                && [top, bottom].iter().all(|&y| active.is_sorted_by_key(|edge| edge.x_at(y)));
            let pairs = if is_simple { self.inside_pairs(&active, |edge| edge.winding) } else { Vec::new() };
            if pairs != band {
                self.add_trapezia(band_top..top, &band);
                (band_top, band) = (top, pairs);
            }
            if !is_simple {
                self.add_spans(top, &self.coverage_of_row(top, &active));
            }
        }
        self.add_trapezia(band_top..self.area.max.y, &band);
    }

    /// Of crossings that are sorted from left to right, each one that enters the polygon with the one that leaves it.
    fn inside_pairs<T: Copy>(&self, crossings: &[T], winding_of: impl Fn(&T) -> i32) -> Vec<[T; 2]> {
        let (mut pairs, mut entry, mut winding) = (Vec::new(), None, 0);
        for &crossing in crossings {
            winding += winding_of(&crossing);
            if (self.rule)(winding) {
                entry.get_or_insert(crossing);
            } else if let Some(entry) = entry.take() {
                pairs.push([entry, crossing]);
            }
        }
        pairs
    }

    fn add_trapezia(&mut self, Range { start: top, end: bottom }: Range<f64>, pairs: &[[Edge; 2]]) {
        for [left, right] in pairs {
            let from = left.x_at(top).min(left.x_at(bottom)).floor();
            let to = right.x_at(top).max(right.x_at(bottom)).ceil();
            let bounds = [dvec2(from, top), dvec2(to, bottom)].map(|corner| corner.as_vec2());
            self.trapezia.push(Trapezium {
                bounds,
                left: left.equation(),
                right: right.equation(),
                color: self.color.0,
            });
        }
    }

    /// How much of each pixel in a row is inside, from 0 to 255.
    fn coverage_of_row(&self, top: f64, edges: &[Edge]) -> Vec<u8> {
        let (left, width) = (self.area.min.x, self.area.size().x);
        let scan_lines = if edges.len() > MANY_EDGES { SCAN_LINES / 4 } else { SCAN_LINES };
        // How much more of each pixel is covered than of the pixel before it.
        let mut steps = vec![0.0; width as usize + 2];
        for line in 0..scan_lines {
            let y = top + (f64::from(line) + 0.5) / f64::from(scan_lines);
            let crossed = edges.iter().filter(|edge| (edge.from_y..edge.to_y).contains(&y));
            let mut crossings: Vec<(f64, i32)> = crossed.map(|edge| (edge.x_at(y), edge.winding)).collect();
            crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
            for [(entry, _), (exit, _)] in self.inside_pairs(&crossings, |crossing| crossing.1) {
                for (x, sign) in [(entry, 1.0), (exit, -1.0)] {
                    let x = (x - left).clamp(0.0, width);
                    steps[x as usize] += sign * (1.0 - x.fract());
                    steps[x as usize + 1] += sign * x.fract();
                }
            }
        }
        let mut sum = 0.0;
        let coverage = steps[..width as usize].iter().map(|step| {
            sum += step;
            (255.0 * sum / f64::from(scan_lines)).round() as u8
        });
        coverage.collect()
    }

    fn add_spans(&mut self, top: f64, row: &[u8]) {
        let mut start = 0;
        while let Some(gap) = row[start..].iter().position(|&coverage| coverage > 0) {
            start += gap;
            let coverage: [u8; 16] =
                std::array::from_fn(|index| row.get(start + index).copied().unwrap_or(0));
            // A span holds 16 pixels. If it uses them all, it goes on while the pixels are like its last one.
            let used = 1 + coverage.iter().rposition(|&coverage| coverage > 0).unwrap_or(0);
            let more =
                row[start + used..].iter().take_while(|&&next| used == 16 && next == coverage[15]).count();
            let top_left = dvec2(self.area.min.x + start as f64, top).as_vec2();
            self.spans.push(Span { top_left, width: (used + more) as f32, coverage, color: self.color.0 });
            start += used + more;
        }
    }
}
