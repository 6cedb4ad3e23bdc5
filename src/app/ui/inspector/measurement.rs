//! Asks the GPU what colours a pixel. Shapes are drawn again, alone or in order, and their pixels are read back.

use std::ops::Range;

use glam::{UVec2, uvec2};

use super::instance::Instance;
use crate::framework::draw::theme;
use crate::mapping::{Mapping, Viewport, WindowSize};
use crate::renderer::batches::{Batch, BatchKey};
use crate::renderer::gpu::probe::ShapeId;
use crate::renderer::gpu::{GpuError, Renderer};
use crate::renderer::shapes::{Blend, ShapeKind, TRAPEZIA};
use crate::renderer::{Canvas, Color, Image};

/// The magnifier shows this many pixels each way.
const MAGNIFIED_PIXELS: u32 = 7;
/// To find a shape's true edge, it is drawn this many times larger.
const EDGE_ZOOM: u32 = 40;
/// Neighbours whose alpha differs by more than this, out of 255, are on an edge. A shadow changes more slowly.
const EDGE_STEP: u8 = 14;
/// A half-covered pixel is searched for in a square of this many pixels each way.
const SEARCHED_PIXELS: u32 = 201;
const FIRST_SHAPE: ShapeId = ShapeId { call: 0, instance: 0 };

#[derive(Clone, Copy, PartialEq)]
pub struct PixelQuery {
    /// A column and a row, from the top left.
    pub pixel: UVec2,
    pub chosen: Option<ShapeId>,
    pub shown: Option<usize>,
    pub mapping: Mapping,
    pub window: WindowSize,
}

pub struct Measurement {
    pub pixel: UVec2,
    /// The shapes that colour the pixel, in the order of drawing.
    pub hits: Vec<Hit>,
    /// The magnified pixels, and the column and row of the first.
    pub colors: Image,
    pub first_pixel: UVec2,
    pub selected: Option<Selected>,
}

pub struct Hit {
    pub shape: ShapeId,
    pub kind: &'static ShapeKind,
    /// The alpha that its fragment shader returns: its coverage times its opacity.
    pub alpha: u8,
    pub color_after: Color,
}

pub struct Selected {
    pub shape: ShapeId,
    pub instance: Instance,
    /// Its alpha in each magnified pixel.
    pub alphas: Vec<u8>,
    /// A picture of its true edge, to lay over the magnified pixels. `None` if no edge crosses them.
    pub edge: Option<Image>,
    /// A pixel nearby that it covers about half of.
    pub edge_pixel: Option<UVec2>,
}

impl Measurement {
    pub fn take(renderer: &mut Renderer, mut canvas: Canvas, query: PixelQuery) -> Result<Self, GpuError> {
        let PixelQuery { pixel, chosen, shown, window, mapping } = query;
        canvas.batches.all.truncate(shown.unwrap_or(usize::MAX));
        let (canvas, calls) = (&canvas, &canvas.batches.all);
        let (one_pixel, magnified) = (around(pixel, 1, window), around(pixel, MAGNIFIED_PIXELS, window));

        // Most draw calls miss the pixel, so whole calls are tried first.
        // A polyline's second pass is not a shape of its own.
        let whole =
            |call: usize| ShapeId { call, instance: 0 }..ShapeId { call, instance: calls[call].count };
        let candidates =
            (0..calls.len()).filter(|&call| calls[call].key.kind.blend != Blend::Cover).map(whole);
        let hit_calls = touching(renderer, canvas, one_pixel, candidates.collect())?;
        let instances = hit_calls.into_iter().flat_map(|(shapes, _)| {
            (0..shapes.end.instance).map(move |instance| only(ShapeId { instance, ..shapes.start }))
        });
        let touched = touching(renderer, canvas, one_pixel, instances.collect())?;

        // The colour after a shape is the colour just before the next one that touches the pixel.
        let end = ShapeId { call: calls.len(), instance: 0 };
        let stops = touched.iter().skip(1).map(|(shapes, _)| shapes.start).chain([end]);
        let in_order: Vec<_> = stops.map(|stop| (FIRST_SHAPE..stop, canvas.background)).collect();
        let colors_after = renderer.probe(canvas, one_pixel, &in_order)?;
        let hit = |((shapes, alpha), after): ((Range<ShapeId>, u8), Image)| {
            let [red, green, blue, _] = after.pixels[0];
            Hit {
                shape: shapes.start,
                kind: calls[shapes.start.call].key.kind,
                alpha,
                color_after: Color([red, green, blue, 255]),
            }
        };
        let hits: Vec<Hit> = touched.into_iter().zip(colors_after).map(hit).collect();

        let exists = |shape: &ShapeId| calls.get(shape.call).is_some_and(|call| shape.instance < call.count);
        let select = |shape: ShapeId| -> Result<Selected, GpuError> {
            let searched = around(pixel, SEARCHED_PIXELS, window);
            Ok(Selected {
                shape,
                instance: Instance::uploaded(renderer, canvas, shape, mapping)?,
                alphas: alphas_of(renderer, canvas, magnified, &[only(shape)])?.remove(0),
                edge: true_edge(renderer, canvas, shape, magnified)?,
                edge_pixel: half_covered(
                    &alphas_of(renderer, canvas, searched, &[only(shape)])?[0],
                    searched,
                    pixel,
                ),
            })
        };
        let selected = chosen.filter(exists).or(hits.last().map(|hit| hit.shape)).map(select).transpose()?;
        let colors = renderer.probe(canvas, magnified, &[(FIRST_SHAPE..end, canvas.background)])?.remove(0);
        Ok(Self { pixel, hits, colors, first_pixel: uvec2(magnified[0], magnified[1]), selected })
    }
}

fn only(shape: ShapeId) -> Range<ShapeId> {
    shape..ShapeId { instance: shape.instance + 1, ..shape }
}

/// A square around a pixel, moved and cut to lie in the window, as `[left, top, width, height]`.
fn around(pixel: UVec2, side: u32, window: WindowSize) -> [u32; 4] {
    let window = uvec2(window.width, window.height);
    let size = window.min(UVec2::splat(side));
    let first = pixel.saturating_sub(size / 2).min(window - size);
    [first.x, first.y, size.x, size.y]
}

/// Draws each group of shapes alone, and returns the alpha that it gives to each pixel.
fn alphas_of(
    renderer: &mut Renderer,
    canvas: &Canvas,
    area: [u32; 4],
    groups: &[Range<ShapeId>],
) -> Result<Vec<Vec<u8>>, GpuError> {
    // A mask lowers the target's alpha from 1. Any other shape raises it from 0.
    let is_mask =
        |shapes: &Range<ShapeId>| canvas.batches.all[shapes.start.call].key.kind.blend == Blend::Mask;
    let draws: Vec<_> = groups
        .iter()
        .map(|shapes| (shapes.clone(), Color([0, 0, 0, if is_mask(shapes) { 255 } else { 0 }])))
        .collect();
    let images = renderer.probe(canvas, area, &draws)?;
    let change = |(image, (_, Color([.., before]))): (Image, (_, Color))| {
        image.pixels.iter().map(|[.., after]| after.abs_diff(before)).collect()
    };
    Ok(images.into_iter().zip(draws).map(change).collect())
}

/// The groups of shapes that colour one pixel, with their alphas.
fn touching(
    renderer: &mut Renderer,
    canvas: &Canvas,
    pixel: [u32; 4],
    groups: Vec<Range<ShapeId>>,
) -> Result<Vec<(Range<ShapeId>, u8)>, GpuError> {
    let alphas = alphas_of(renderer, canvas, pixel, &groups)?.concat();
    Ok(groups.into_iter().zip(alphas).filter(|&(_, alpha)| alpha > 0).collect())
}

/// Draws the same instance with the same shader in a much larger viewport, and marks where its alpha jumps.
fn true_edge(
    renderer: &mut Renderer,
    canvas: &Canvas,
    shape: ShapeId,
    area: [u32; 4],
) -> Result<Option<Image>, GpuError> {
    let batch = &canvas.batches.all[shape.call];
    let (mapping, kind) = (canvas.layers[batch.key.layer], batch.key.kind);
    let ([u, v, w, h], [left, bottom, ..]) =
        (mapping.viewport().to_array(), canvas.size.viewport_of_pixels(area).to_array());
    let [u, v, w, h] = [u - left, v - bottom, w, h].map(|length| length * f64::from(EDGE_ZOOM));
    let is_scalable = (!kind.is_in_pixels || kind == &TRAPEZIA) && batch.key.source.is_none();
    let Some(viewport) = Viewport::new(u, v, w, h).ok().filter(|_| is_scalable) else { return Ok(None) };

    let size = WindowSize::new(area[2] * EDGE_ZOOM, area[3] * EDGE_ZOOM);
    let mut enlarged = Canvas::new(size, Color::BLACK);
    let layer = enlarged.layer_of(Mapping::new(mapping.ortho(), viewport));
    enlarged
        .batches
        .all
        .push(Batch { key: BatchKey { layer, clip: size.viewport(), ..batch.key }, ..batch.clone() });
    let whole = [0, 0, size.width, size.height];
    let alphas = alphas_of(renderer, &enlarged, whole, &[only(ShapeId { call: 0, ..shape })])?.remove(0);
    // A trapezium's edge stays soft when it is enlarged. Its true edge is where it has half of its alpha.
    let most = alphas.iter().copied().max().unwrap_or(0);
    let sharp: Vec<u8> = alphas
        .iter()
        .map(|&alpha| {
            if kind != &TRAPEZIA {
                alpha
            } else if alpha > most / 2 {
                most
            } else {
                0
            }
        })
        .collect();
    let pixels = (0..sharp.len())
        .map(|index| if is_on_edge(&sharp, size.width, index, EDGE_STEP) { theme::PROBE.0 } else { [0; 4] });
    Ok(Some(Image { size, pixels: pixels.collect() }).filter(|edge| edge.pixels.contains(&theme::PROBE.0)))
}

/// The alphas of a pixel's four neighbours.
fn neighbours(alphas: &[u8], width: u32, index: usize) -> impl Iterator<Item = u8> {
    let (width, column) = (width as usize, index % width as usize);
    let places = [
        (column > 0).then(|| index - 1),
        (column + 1 < width).then_some(index + 1),
        index.checked_sub(width),
        Some(index + width),
    ];
    places.into_iter().flatten().filter_map(|other| alphas.get(other).copied())
}

fn is_on_edge(alphas: &[u8], width: u32, index: usize, step: u8) -> bool {
    neighbours(alphas, width, index).any(|other| other.abs_diff(alphas[index]) > step)
}

/// The pixel on a shape's edge whose coverage is nearest to a half. A pixel that is near `from` is preferred.
fn half_covered(alphas: &[u8], [left, top, width, _]: [u32; 4], from: UVec2) -> Option<UVec2> {
    let most = alphas.iter().copied().max()?;
    let pixel_at = |index: usize| uvec2(left + index as u32 % width, top + index as u32 / width);
    let is_partial =
        |&index: &usize| (1..most).contains(&alphas[index]) && is_on_edge(alphas, width, index, most / 3);
    let cost = |&index: &usize| {
        // A shadow adds to the alpha, so the side with the least shadow is best.
        let shadow = neighbours(alphas, width, index).min().unwrap_or(0);
        u32::from(alphas[index].abs_diff(most / 2))
            + 2 * u32::from(shadow)
            + pixel_at(index).chebyshev_distance(from)
    };
    (0..alphas.len()).filter(is_partial).min_by_key(cost).map(pixel_at)
}
