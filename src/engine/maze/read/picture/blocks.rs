//! Pictures whose cells are blocks of one size: the coarsest even grid that explains every edge.

use super::{cells::CellGrid, edges::edges, shades::Shades};

/// Edges nearer than this, in pixels, are one smoothed edge seen from both sides.
const SAME_EDGE: f64 = 0.75;
/// Rounding to whole pixels moves an edge, or changes a cell's width, by less than this.
const ROUNDING: f64 = 0.99;
/// Below this many pixels a cell, rounding lets almost any edges fit a grid.
const SMALL_CELL: f64 = 3.0;
/// With this share of its lines showing, a grid is no chance fit to a few blocks.
const MOST: f64 = 0.6;

/// The blocks that fill `ink`, and whether most of the lines between them show.
pub fn find(ink: &Shades) -> Option<(CellGrid, bool)> {
    let [mut across, mut down] = edges(ink);
    for (edges, size) in [(&mut across, ink.width), (&mut down, ink.height)] {
        // Floor at the picture's sides makes no edge there.
        let size = size as f64;
        edges.retain(|edge| (SAME_EDGE..size - SAME_EDGE).contains(edge));
        edges.insert(0, 0.0);
        edges.push(size);
    }
    // A line that is ruled between the cells has two edges, far nearer than a cell's.
    let mut gaps: Vec<f64> = across.windows(2).map(|two| two[1] - two[0]).collect();
    gaps.sort_by(f64::total_cmp);
    let rule = gaps[gaps.len() * 3 / 4] / 5.0;
    let nearness = [Some(SAME_EDGE), (rule > 1.0).then_some(rule)];
    nearness
        .into_iter()
        .flatten()
        .find_map(|near| fit(ink, &merged(&across, near), &merged(&down, near)))
}

fn merged(edges: &[f64], near: f64) -> Vec<f64> {
    let groups = edges.chunk_by(|one, next| next - one < near);
    groups.map(|group| group[0].midpoint(group[group.len() - 1])).collect()
}

fn fit(ink: &Shades, across: &[f64], down: &[f64]) -> Option<(CellGrid, bool)> {
    if across.len().min(down.len()) < 4 {
        return None;
    }
    // Oblong cells are believed only if every line shows.
    let oblong =
        Some([across.len() - 1, down.len() - 1]).filter(|counts| counts.iter().all(|&it| it >= 5));
    let square = (across.len() - 1..=4 * across.len())
        .map(|cols| [cols, (span(down) / span(across) * cols as f64).round() as usize]);
    oblong.into_iter().chain(square).find_map(|[cols, rows]| {
        if rows < 3 || cols as f64 >= span(across) - 2.5 || rows as f64 >= span(down) - 2.5 {
            return None;
        }
        let ((x, is_exact_x), (y, is_exact_y)) = (sides(across, cols)?, sides(down, rows)?);
        let seen =
            f64::min(across.len() as f64 / x.len() as f64, down.len() as f64 / y.len() as f64);
        let is_small = span(across) < SMALL_CELL * cols as f64;
        // The less exactly a grid fits, the more of its lines must show.
        let is_believed = match (ink.is_sharp && is_exact_x && is_exact_y, is_small) {
            (true, _) => true,
            (false, false) => seen >= 0.75,
            (false, true) => ink.is_sharp && seen >= 1.0 && rows.min(cols) >= 5,
        };
        is_believed.then(|| Some((CellGrid::of_blocks(ink, [x, y])?, seen >= MOST)))?
    })
}

/// The sides of `cells` equal cells, if each edge is one, and whether it is so with no rounding.
fn sides(edges: &[f64], cells: usize) -> Option<(Vec<f64>, bool)> {
    let width = span(edges) / cells as f64;
    let ideal = |side: usize| edges[0] + side as f64 * width;
    // Where edges are far apart, a loose fit is still no accident.
    let slack = ROUNDING.max(width / 10.0);
    let (mut found, mut last_error, mut is_exact) = (Vec::new(), 0.0, true);
    for &edge in edges {
        let side = ((edge - edges[0]) / width).round() as usize;
        let (error, is_taken) =
            (edge - ideal(side), found.last().is_some_and(|&(last, _)| last == side));
        if is_taken || error.abs() > 1.25 * slack || (error - last_error).abs() > slack {
            return None;
        }
        found.push((side, edge));
        (last_error, is_exact) = (error, is_exact && error.abs() < 0.05);
    }
    let mut sides: Vec<f64> = (0..=cells).map(ideal).collect();
    for (side, edge) in found {
        sides[side] = edge;
    }
    Some((sides, is_exact))
}

fn span(edges: &[f64]) -> f64 {
    edges[edges.len() - 1] - edges[0]
}
