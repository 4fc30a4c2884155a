//! Every net of a solid.
//!
//! The edges that stay creases join the faces in a tree. Each tree is laid flat, unless a symmetry
//! of the solid has already given it, and the net is kept unless it overlaps.

use glam::{DVec2, DVec3};
use rustc_hash::FxHashSet;

use super::{Solid, SolidKind, seen_from};
use crate::net::polygon::SLACK;
use crate::net::{Join, Net, Panel, Polygon, Rim, bounds, rank, ranked};

/// A bit for each of [`Solid::edges`] that is a crease.
pub(super) type Tree = u32;

impl Solid {
    /// No taller than wide. Their numbers are shown to users, so the order stays.
    pub(crate) fn nets(&self) -> Vec<Net> {
        self.unfoldings().into_iter().filter(|net| !net.overlaps()).collect()
    }

    fn unfoldings(&self) -> Vec<Net> {
        let (edges, mut seen) = (self.edges(), FxHashSet::default());
        let symmetries = self.symmetries(&edges);
        let mut is_new = |tree: Tree| {
            let image =
                |moved: &Vec<usize>| creases(tree).map(|edge| 1 << moved[edge]).sum::<Tree>();
            let is_new = !seen.contains(&tree);
            if is_new {
                seen.extend(symmetries.iter().map(image));
            }
            is_new
        };
        if self.kind() == SolidKind::Box {
            let trees = self.stretched_cube_nets(&edges).filter(|&(tree, _)| is_new(tree));
            return trees
                .map(|(tree, top)| lying(self.unfold(&edges, tree, top), DVec2::X))
                .collect();
        }
        let mut trees = Vec::new();
        grow(&edges, 0, std::array::from_fn(|face| face as u8), self.faces.len() - 1, &mut trees);
        trees.retain(|&tree| is_new(tree));
        let trees = ranked(trees, |&tree| self.oddness(&edges, tree));
        let lay = |tree| {
            let net = self.unfold(&edges, tree, Rim { panel: 0, side: 0 });
            let heading = upright_heading(&net);
            lying(net, heading)
        };
        trees.into_iter().map(lay).collect()
    }

    /// Where each symmetry takes each edge.
    fn symmetries(&self, edges: &[[Rim; 2]]) -> Vec<Vec<usize>> {
        let view = |rim: Rim| seen_from(&self.corners, &self.faces[rim.panel].corners, rim.side);
        let ends = |rims: &[Rim; 2]| rims.map(|rim| self.faces[rim.panel].corners[rim.side]);
        let first = view(Rim { panel: 0, side: 0 });
        let symmetry = |seen: Vec<DVec3>| {
            let image =
                |corner: &DVec3| seen.iter().position(|other| other.abs_diff_eq(*corner, SLACK));
            let images = first.iter().map(image).collect::<Option<Vec<_>>>()?;
            let moved = |edge| {
                edges.iter().position(|other| {
                    ends(edge).iter().all(|&end| ends(other).contains(&images[end]))
                })
            };
            edges.iter().map(moved).collect()
        };
        let both_ways = |rim: Rim| {
            let length = self.faces[rim.panel].flat.length(rim.side);
            let seen = view(rim);
            let mirrored = seen.iter().map(|corner| corner.with_x(length - corner.x)).collect();
            [seen, mirrored]
        };
        self.rims().flat_map(both_ways).filter_map(symmetry).collect()
    }

    /// The faces laid flat along the creases of `tree`, with `top` on the x axis.
    fn unfold(&self, edges: &[[Rim; 2]], tree: Tree, top: Rim) -> Net {
        let panels = self.faces.iter().enumerate().map(|(index, face)| Panel {
            outline: Polygon(Vec::new()),
            face: index,
            joins: face.across.iter().copied().map(Join::Seam).collect(),
        });
        let mut net = Net { panels: panels.collect() };
        for rim in creases(tree).flat_map(|edge| edges[edge]) {
            net.panels[rim.panel].joins[rim.side] = Join::Crease(self.across(rim));
        }
        let laid = |rim: Rim, ends| self.faces[rim.panel].flat.laid(rim.side, ends);
        net.panels[top.panel].outline = laid(top, [DVec2::ZERO, DVec2::X]);
        for [on, own] in net.hinges(top.panel) {
            let [from, to] = net.ends(on);
            net.panels[own.panel].outline = laid(own, [to, from]);
        }
        net
    }

    /// Least for the net that schoolbooks show: a prism's walls in one strip, and then the faces
    /// as few creases apart as they can be.
    fn oddness(&self, edges: &[[Rim; 2]], tree: Tree) -> i64 {
        let is_wall = |rim: &Rim| self.faces[rim.panel].corners.len() == 4;
        let off_the_strip = creases(tree).filter(|&edge| !edges[edge].iter().all(is_wall)).count();
        // A crease lies between each face on one side of it and each on the other.
        let crossings = creases(tree).map(|cut| {
            let mut pieces: Pieces = std::array::from_fn(|face| face as u8);
            creases(tree & !(1 << cut)).for_each(|edge| pieces = joined(pieces, edges[edge]));
            let near = pieces.iter().filter(|&&piece| piece == pieces[0]).count();
            near * (self.faces.len() - near)
        });
        (1_000 * off_the_strip + crossings.sum::<usize>()) as i64
    }
}

fn creases(tree: Tree) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(tree), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// For each of up to eight faces, one face of the piece that creases have joined it to.
type Pieces = [u8; 8];

fn joined(pieces: Pieces, edge: [Rim; 2]) -> Pieces {
    let [one, other] = edge.map(|rim| pieces[rim.panel]);
    pieces.map(|piece| if piece == one { other } else { piece })
}

/// Adds each tree that `lacking` more creases, all among `edges`, make of `tree`.
fn grow(edges: &[[Rim; 2]], tree: Tree, pieces: Pieces, lacking: usize, trees: &mut Vec<Tree>) {
    if lacking == 0 {
        return trees.push(tree);
    }
    for (index, &edge) in edges.iter().enumerate().skip(lacking - 1) {
        if pieces[edge[0].panel] != pieces[edge[1].panel] {
            grow(&edges[..index], tree | 1 << index, joined(pieces, edge), lacking - 1, trees);
        }
    }
}

/// The turn that leaves the most of its sides level or upright, and then needs the least paper.
fn upright_heading(net: &Net) -> DVec2 {
    let sides =
        Vec::from_iter(net.polygons().flat_map(Polygon::sides).map(|[from, to]| (from, to - from)));
    let is_square = |step: DVec2| (step.x * step.y).abs() < 1e-9 * step.length_squared();
    let mut turns: Vec<DVec2> = Vec::new();
    for (_, step) in &sides {
        let turn = *step * DVec2::new(1.0, -1.0);
        if !turns.iter().any(|known| is_square(known.rotate(*step))) {
            turns.push(turn.normalize());
        }
    }
    let unit = net.unit();
    let rating = |turn: &DVec2| {
        let askew = sides.iter().filter(|(_, step)| !is_square(turn.rotate(*step))).count();
        let [least, most] = bounds(sides.iter().map(|(from, _)| turn.rotate(*from)));
        (askew, rank(((most - least) / unit).element_product()))
    };
    turns.into_iter().min_by_key(rating).unwrap_or(DVec2::X)
}

/// Laid with this `heading`, or a quarter turn on if it would be taller than wide.
fn lying(net: Net, heading: DVec2) -> Net {
    let [least, most] =
        bounds(net.polygons().flat_map(|panel| &panel.0).map(|&spot| heading.rotate(spot)));
    let size = most - least;
    net.laid(if size.y > size.x + SLACK { heading.perp() } else { heading })
}
