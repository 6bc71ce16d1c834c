//! Filled polygons, by the even-odd rule.

use super::{Pen, Point, segments};

type Vertex = [i64; 2];

pub fn trace(pen: &mut Pen, points: &[Point]) {
    let mut vertices: Vec<Vertex> = points.iter().map(|point| point.map(i64::from)).collect();
    let extent = |axis: usize| {
        let all = vertices.iter().map(|vertex| vertex[axis]);
        (all.clone().min().unwrap_or(0), all.max().unwrap_or(0))
    };
    let ((left, right), (top, bottom)) = (extent(0), extent(1));
    if top == bottom {
        pen.span(top, left, right);
    } else if vertices.len() == 3 {
        vertices.sort_by_key(|vertex| vertex[1]);
        triangle(pen, [vertices[0], vertices[1], vertices[2]]);
    } else {
        vertices.rotate_right(1);
        polygon(pen, &vertices, top, bottom);
    }
}

/// pygame rounds a triangle's edges toward their upper ends.
fn triangle(pen: &mut Pen, [top, middle, bottom]: [Vertex; 3]) {
    let edge = |from: Vertex, to: Vertex, y: i64| {
        let slope = ((to[0] - from[0]) as f64 / (to[1] - from[1]).max(1) as f64) as f32;
        from[0] + ((y - from[1]) as f32 * slope) as i64
    };
    for y in pen.rows(top[1]..=bottom[1]) {
        let long = edge(top, bottom, y);
        let short = if y < middle[1] { edge(top, middle, y) } else { edge(middle, bottom, y) };
        pen.span(y, long.min(short), long.max(short));
    }
}

struct Edge {
    /// Its place in the way round the polygon.
    index: usize,
    upper: Vertex,
    lower: Vertex,
}

fn polygon(pen: &mut Pen, vertices: &[Vertex], top: i64, bottom: i64) {
    let edge = |(index, (a, b)): (usize, (Vertex, Vertex))| {
        let (upper, lower) = if a[1] <= b[1] { (a, b) } else { (b, a) };
        Edge { index, upper, lower }
    };
    let mut edges: Vec<_> = segments(vertices, true).enumerate().map(edge).collect();
    edges.sort_by_key(|edge| edge.upper[1]);
    let mut waiting = edges.iter().peekable();
    let (mut active, mut crossings, mut spans) = (Vec::<&Edge>::new(), Vec::new(), Vec::new());
    for y in pen.rows(top..=bottom) {
        while let Some(edge) = waiting.next_if(|edge| edge.upper[1] <= y) {
            let (a, b) = (edge.upper[0], edge.lower[0]);
            if edge.upper[1] < edge.lower[1] {
                active.push(edge);
            } else if edge.upper[1] == y && top < y && y < bottom {
                spans.push((a.min(b), a.max(b)));
            }
        }
        // An edge leaves out its last row, which the next edge draws, unless nothing is lower.
        active.retain(|edge| y < edge.lower[1] || edge.lower[1] == bottom);
        active.sort_by_key(|edge| edge.index);
        crossings.clear();
        crossings.extend(active.iter().enumerate().map(|(count, Edge { upper, lower, .. })| {
            let across = (y - upper[1]) as f64 * (lower[0] - upper[0]) as f64;
            let across = across / (lower[1] - upper[1]) as f64;
            // pygame rounds down and up in turn, in the order of the edges.
            upper[0] + if count % 2 == 0 { across.floor() } else { across.ceil() } as i64
        }));
        crossings.sort_unstable();
        spans.extend(crossings.chunks_exact(2).map(|pair| (pair[0], pair[1])));
        spans.sort_unstable();
        // No pixel is drawn twice, which would show in a colour that is blended.
        let mut next = i64::MIN;
        for (first, last) in spans.drain(..) {
            pen.span(y, first.max(next), last);
            next = next.max(last + 1);
        }
    }
}
