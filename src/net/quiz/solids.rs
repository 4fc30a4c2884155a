//! Setting questions on solids: which net is whose, and surface area.

use super::{Level, Matching, OPTIONS, Task, area, arranged, next_of};
use crate::net::{Net, Size, Solid, SolidKind, rank, ranked};
use crate::random::Random;

/// The sides of right-angled triangles. A pyramid with twice the second for its edge and the third
/// for its slant has a whole volume, which can then be a wrong option.
const TRIANGLES: [[u8; 3]; 5] = [[4, 3, 5], [8, 6, 10], [12, 5, 13], [12, 9, 15], [15, 8, 17]];
/// How often a slip is tried on a solid's nets before it gives way to the next.
const TRIES: usize = 200;
/// So many questions pass before an area is asked for again, if there are that many areas.
const RECENT: usize = 9;

/// How a net is made wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Forgotten,
    Added,
    Moved,
}

pub(super) struct SolidSetter {
    level: Level,
    /// Those that are matched with nets, each with the nets that suit the level.
    solids: Vec<(Solid, Vec<Net>)>,
    /// Which of them are still to come before any is asked about again.
    fresh: Vec<usize>,
    fresh_for_area: Vec<SolidKind>,
    /// Those that have been asked for.
    areas: Vec<u32>,
    asks_for_net: bool,
}

impl SolidSetter {
    pub(super) fn new(level: Level) -> Self {
        use SolidKind::{
            Box, HexagonalPrism, Octahedron, PentagonalPrism, SquarePyramid, Tetrahedron,
            TriangularPrism,
        };
        // A wedge is a triangular prism too, so its name would be no fair option.
        let kinds: &[SolidKind] = match level {
            Level::Easy => &[Box, TriangularPrism, SquarePyramid, Tetrahedron],
            Level::Medium => {
                &[Box, TriangularPrism, SquarePyramid, Tetrahedron, PentagonalPrism, HexagonalPrism]
            }
            Level::Hard => {
                &[Box, TriangularPrism, SquarePyramid, PentagonalPrism, HexagonalPrism, Octahedron]
            }
        };
        let in_centimetres = |kind: &SolidKind| {
            // The usual pyramid's triangles look equilateral, so one that is hung askew would pass.
            let size =
                if *kind == SquarePyramid { kind.sized(&[40.0, 60.0]) } else { kind.usual_size() };
            Solid::new(size.map(|mm| mm / 10.0)).ok()
        };
        let with_nets = |solid: Solid| {
            let nets = suiting(level, &solid);
            (solid, nets)
        };
        let solids = kinds.iter().filter_map(in_centimetres).map(with_nets).collect();
        Self {
            level,
            solids,
            fresh: Vec::new(),
            fresh_for_area: Vec::new(),
            areas: Vec::new(),
            asks_for_net: true,
        }
    }

    /// "Which solid does this net make?" and "Which of these is its net?", by turns.
    pub(super) fn matching(&mut self, position: usize, random: &mut Random) -> Option<Task> {
        let index = next_of(&mut self.fresh, 0..self.solids.len(), random)?;
        let (solid, nets) = &self.solids[index];
        let right = drawn(random.pick(nets), random);
        self.asks_for_net = !self.asks_for_net;
        if self.asks_for_net {
            let wrong = self.false_nets(solid, nets, random);
            let options = arranged(right, wrong, position, random)?;
            return Some(Task::Solid(Matching::Net { solid: solid.clone(), options }));
        }
        let mut others = Vec::from_iter(self.solids.iter().map(|(other, _)| other.clone()));
        others.remove(index);
        random.shuffle(&mut others);
        let others =
            ranked(others, |other| other.faces().count().abs_diff(right.panels.len()) as i64);
        let options = arranged(solid.clone(), others, position, random)?;
        Some(Task::Solid(Matching::Solid { net: right, options }))
    }

    /// Three drawings that differ and do not fold. At the hard level, counting faces is no help.
    fn false_nets(&self, solid: &Solid, nets: &[Net], random: &mut Random) -> Vec<Net> {
        use Slip::{Added, Forgotten, Moved};
        let miscounted = *random.pick(&[Forgotten, Added]);
        let slips = match self.level {
            Level::Easy => [Forgotten, Added, Moved],
            Level::Medium => [miscounted, Moved, Moved],
            Level::Hard => [Moved; 3],
        };
        let (mut wrong, mut known) = (Vec::new(), Vec::new());
        // A tetrahedron has few ways to go wrong.
        for slip in slips.into_iter().chain([Forgotten, Added]) {
            if wrong.len() == OPTIONS - 1 {
                break;
            }
            let attempt = |_| {
                let net = slipped(random.pick(nets), slip, random)?;
                let shape = fingerprint(&net);
                if known.contains(&shape) || solid.fold(&net).is_ok() {
                    return None;
                }
                known.push(shape);
                let size = net.size();
                Some(drawn(&if size.y > size.x { net.turned() } else { net }, random))
            };
            let found = (0..TRIES).find_map(attempt);
            wrong.extend(found);
        }
        wrong
    }

    pub(super) fn area(&mut self, position: usize, random: &mut Random) -> Option<Task> {
        use SolidKind::{Box, SquarePyramid, Wedge};
        let kinds: &[SolidKind] =
            if self.level == Level::Easy { &[Box] } else { &[Box, Wedge, SquarePyramid] };
        let kind = next_of(&mut self.fresh_for_area, kinds.iter().copied(), random)?;
        (0..TRIES).find_map(|attempt| {
            let solid = Solid::new(whole_size(kind, self.level, random)).ok()?;
            let is_fresh = |area: &u32| {
                attempt > TRIES / 2
                    || !self.areas.iter().rev().take(RECENT).any(|asked| asked == area)
            };
            let right = area::whole(solid.area()).filter(is_fresh)?;
            // Of a few nets, the one that can be drawn largest in a place half again as wide as high.
            let mut nets = suiting(self.level, &solid);
            random.shuffle(&mut nets);
            let crowding = |net: &&Net| rank(net.size().y.max(net.size().x / 1.5));
            let net = drawn(nets.iter().take(4).min_by_key(crowding)?, random);
            let mut slips = area::slips(&solid, &net);
            random.shuffle(&mut slips);
            let mut wrong: Vec<(area::AreaSlip, u32)> = Vec::new();
            for (slip, area) in ranked(slips, |(slip, _)| (!slip.is_commonest()).into()) {
                if area != right && wrong.iter().all(|known| known.0 != slip && known.1 != area) {
                    wrong.push((slip, area));
                }
            }
            let wrong = Vec::from_iter(wrong.into_iter().map(|(_, area)| area));
            let options: [u32; OPTIONS] = arranged(right, wrong, position, random)?;
            self.areas.push(right);
            Some(Task::Area { solid, net, has_grid: self.level == Level::Easy, options })
        })
    }
}

/// Lengths in centimetres that make every face's area whole. Above the easy level, where squares
/// can be counted, no two that a net has to tell apart are equal.
fn whole_size(kind: SolidKind, level: Level, random: &mut Random) -> Size {
    let (sides, triangles) = match level {
        Level::Easy => return kind.sized(&[(); 3].map(|()| *random.pick(&[2.0, 3.0, 4.0, 5.0]))),
        Level::Medium => (2..=8, &TRIANGLES[..2]),
        Level::Hard => (5..=15, &TRIANGLES[1..]),
    };
    let [a, b, c] = *random.pick(triangles);
    let mut sides = Vec::from_iter(sides);
    random.shuffle(&mut sides);
    let lengths = match kind {
        SolidKind::Wedge => {
            sides.retain(|&length| ![a, b, c].contains(&length) && 2 * length >= a);
            vec![a, b, sides[0]]
        }
        SolidKind::SquarePyramid if random.below(2) == 0 => vec![2 * b, c],
        SolidKind::SquarePyramid => vec![sides[0].next_multiple_of(2), sides[0] + sides[1] % 3 + 1],
        _ => sides[..3].to_vec(),
    };
    kind.sized(&Vec::from_iter(lengths.into_iter().map(f64::from)))
}

/// Nets are in order of how familiar they look.
fn suiting(level: Level, solid: &Solid) -> Vec<Net> {
    let mut nets = solid.nets();
    match level {
        Level::Easy => nets.truncate(nets.len().div_ceil(9)),
        Level::Medium => nets.truncate(nets.len().div_ceil(2).min(12)),
        Level::Hard => nets = nets.split_off(nets.len() / 3),
    }
    nets
}

/// Either way up.
fn drawn(net: &Net, random: &mut Random) -> Net {
    if random.below(2) == 0 { net.clone() } else { net.turned().turned() }
}

/// `net` with a face that hangs by one crease left out, drawn twice, or hung on another rim.
fn slipped(net: &Net, slip: Slip, random: &mut Random) -> Option<Net> {
    let cuts = Vec::from_iter(net.cuts());
    let (own, on) = (*random.pick(&cuts), *random.pick(&cuts));
    let mut polygons = Vec::from_iter(net.polygons().cloned());
    let (face, [from, to]) = (polygons[own.panel].clone(), net.ends(on));
    if slip != Slip::Added {
        polygons.remove(own.panel);
    }
    if slip != Slip::Forgotten {
        polygons.push(face.laid(own.side, [to, from]));
    }
    // Whatever has come apart or hangs askew is no drawing of a net.
    Net::as_drawn(&polygons)
}

/// The same for drawings that are turns or flips of each other.
pub(super) fn fingerprint(net: &Net) -> Vec<i64> {
    let corners = || net.polygons().flat_map(|polygon| &polygon.0);
    let apart = corners().flat_map(|one| corners().map(|other| rank(one.distance(*other))));
    ranked(apart, |&apart| apart)
}
