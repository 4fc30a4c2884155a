//! The plain test: does any line lie inside this set of balls?
//!
//! Lines that start with the same balls share a branch, so the search follows only those beginnings
//! that lie inside the set. A branch stops where one line is left.

use std::ops::Range;

use super::BallLines;
use crate::bingo::Ball;

#[derive(Debug)]
pub(crate) struct Trie<'a> {
    lines: &'a BallLines,
    sorted: Vec<u32>,
    /// Breadth first, so that a node's children stand together.
    nodes: Vec<Node>,
    /// The ball that leads to each node.
    balls: Vec<Ball>,
    /// Nodes still to visit, each with how many balls of the set are behind it.
    pending: Vec<(usize, usize)>,
}

#[derive(Clone, Debug)]
struct Node {
    /// The part of `sorted` that ends here, or the one line that is left.
    lines: Range<u32>,
    children: Range<u32>,
    depth: u32,
}

impl<'a> Trie<'a> {
    pub(crate) fn new(lines: &'a BallLines) -> Self {
        let sorted = lines.sorted();
        let mut nodes = vec![Node { lines: 0..lines.len(), children: 0..0, depth: 0 }];
        let mut balls = vec![Ball::from_index(0)];
        let mut next = 0;
        while let Some(Node { lines: span, depth, .. }) = nodes.get(next).cloned() {
            if span.len() > 1 {
                let ball_of = |line: u32| lines.get(line).get(depth as usize).copied();
                let (first_child, mut start, mut ended) =
                    (nodes.len() as u32, span.start, span.start);
                for run in sorted[indices(&span)].chunk_by(|&a, &b| ball_of(a) == ball_of(b)) {
                    let end = start + run.len() as u32;
                    if let Some(ball) = ball_of(run[0]) {
                        nodes.push(Node { lines: start..end, children: 0..0, depth: depth + 1 });
                        balls.push(ball);
                    } else {
                        ended = end;
                    }
                    start = end;
                }
                nodes[next] = Node {
                    lines: span.start..ended,
                    children: first_child..nodes.len() as u32,
                    depth,
                };
            }
            next += 1;
        }
        Self { lines, sorted, nodes, balls, pending: Vec::new() }
    }

    /// A line that lies inside `set`, which rises, and that `counts`.
    pub(crate) fn find_inside(
        &mut self,
        set: &[Ball],
        counts: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        self.pending.clear();
        self.pending.push((0, 0));
        while let Some((node, used)) = self.pending.pop() {
            let (node, rest) = (&self.nodes[node], &set[used..]);
            let is_inside = |line| {
                let tail = &self.lines.get(line)[node.depth as usize..];
                tail.iter().all(|ball| rest.binary_search(ball).is_ok())
            };
            let mut here = self.sorted[indices(&node.lines)].iter().copied();
            if let Some(line) = here.find(|&line| is_inside(line) && counts(line)) {
                return Some(line);
            }
            // Later balls go on the stack first: an early one leaves more of the set to go on with.
            let (first, children) =
                (node.children.start as usize, &self.balls[indices(&node.children)]);
            if children.len() < rest.len() {
                for (child, ball) in children.iter().enumerate().rev() {
                    self.pending
                        .extend(rest.binary_search(ball).map(|at| (first + child, used + at + 1)));
                }
            } else {
                for (at, ball) in rest.iter().enumerate().rev() {
                    self.pending.extend(
                        children.binary_search(ball).map(|child| (first + child, used + at + 1)),
                    );
                }
            }
        }
        None
    }
}

fn indices(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
