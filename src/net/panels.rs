//! A net as polygons of paper, whatever solid it is meant for.

use glam::DVec2;
use rustc_hash::FxHashSet;

use super::polygon::SLACK;
use super::{Cutout, Edge, Polygon, Side, Spot, bounds, rank, ranked};

/// Panels of paper that lie flat, joined along some of their sides.
#[derive(Clone, Debug)]
pub(crate) struct Net {
    pub panels: Vec<Panel>,
}

#[derive(Clone, Debug)]
pub(crate) struct Panel {
    pub outline: Polygon,
    /// Which face of its solid it makes, if the net was unfolded from one.
    pub face: usize,
    /// One for each side.
    pub joins: Vec<Join>,
}

/// One side of one panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rim {
    pub panel: usize,
    pub side: usize,
}

/// What a rim meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Join {
    /// The paper goes on there.
    Crease(Rim),
    /// It is cut, and glued to that rim.
    Seam(Rim),
    /// It is cut.
    Loose,
}

impl Net {
    /// What a pupil makes of a drawing: polygons that share a side are joined there. `None` if any
    /// overlap, touch along part of a side, or are joined in a ring or not at all.
    pub(crate) fn as_drawn<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Option<Self> {
        let polygons = Vec::from_iter(polygons);
        let loose = |outline: &Polygon| Panel {
            outline: outline.clone(),
            face: 0,
            joins: vec![Join::Loose; outline.0.len()],
        };
        let mut net = Self { panels: polygons.iter().copied().map(loose).collect() };
        let rims = Vec::from_iter(net.rims());
        for (&rim, &other) in rims.iter().flat_map(|rim| rims.iter().map(move |other| (rim, other)))
        {
            let (own, [from, to]) = (polygons[rim.panel], net.ends(other));
            let along = |spot: Spot| own.heading(rim.side).dot(spot - own.corner(rim.side));
            let is_in_line = [from, to].iter().all(|&end| own.depth(rim.side, end).abs() < SLACK);
            let (start, end, length) = (along(to), along(from), own.length(rim.side));
            if is_in_line && start.max(0.0) + SLACK < end.min(length) {
                (start.abs() + (end - length).abs() < SLACK).then_some(())?;
                net.panels[rim.panel].joins[rim.side] = Join::Crease(other);
            }
        }
        let is_tree = [net.hinges(0).len(), net.creases().count()] == [polygons.len() - 1; 2];
        (is_tree && !net.overlaps()).then_some(net)
    }

    pub(crate) fn polygons(&self) -> impl Iterator<Item = &Polygon> + Clone {
        self.panels.iter().map(|panel| &panel.outline)
    }

    pub(crate) fn rims(&self) -> impl Iterator<Item = Rim> {
        let panels = self.panels.iter().enumerate();
        panels.flat_map(|(panel, own)| (0..own.joins.len()).map(move |side| Rim { panel, side }))
    }

    pub(crate) fn join(&self, rim: Rim) -> Join {
        self.panels[rim.panel].joins[rim.side]
    }

    pub(crate) fn ends(&self, rim: Rim) -> [Spot; 2] {
        self.panels[rim.panel].outline.side(rim.side)
    }

    /// The point `out` from the middle of `rim`.
    pub(crate) fn beside(&self, rim: Rim, out: f64) -> Spot {
        let [from, to] = self.ends(rim);
        from.midpoint(to) - out * (to - from).normalize().perp()
    }

    /// Whether scissors follow `rim`.
    pub(crate) fn is_cut(&self, rim: Rim) -> bool {
        !matches!(self.join(rim), Join::Crease(_))
    }

    pub(crate) fn cuts(&self) -> impl Iterator<Item = Rim> {
        self.rims().filter(|&rim| self.is_cut(rim))
    }

    /// The lines between two panels, each once.
    pub(crate) fn creases(&self) -> impl Iterator<Item = Rim> {
        self.rims().filter(|&rim| matches!(self.join(rim), Join::Crease(other) if rim < other))
    }

    /// The creases that reach each panel from `root` once, nearest first: the rim that a panel
    /// hangs on, and its own.
    pub(crate) fn hinges(&self, root: usize) -> Vec<[Rim; 2]> {
        let (mut hinges, mut reached) = (Vec::new(), vec![root]);
        for next in 0..self.panels.len() {
            let Some(&panel) = reached.get(next) else { break };
            for (side, &join) in self.panels[panel].joins.iter().enumerate() {
                if let Join::Crease(own) = join
                    && !reached.contains(&own.panel)
                {
                    reached.push(own.panel);
                    hinges.push([Rim { panel, side }, own]);
                }
            }
        }
        hinges
    }

    /// The closed lines that scissors follow, each as its rims in turn.
    pub(crate) fn outlines(&self) -> Vec<Vec<Rim>> {
        let next =
            |Rim { panel, side }| Rim { panel, side: (side + 1) % self.panels[panel].joins.len() };
        let (mut outlines, mut followed) = (Vec::new(), FxHashSet::default());
        for mut rim in self.cuts() {
            let mut outline = Vec::new();
            while followed.insert(rim) {
                outline.push(rim);
                rim = next(rim);
                while let Join::Crease(other) = self.join(rim) {
                    rim = next(other);
                }
            }
            outlines.extend((!outline.is_empty()).then_some(outline));
        }
        outlines
    }

    pub(crate) fn overlaps(&self) -> bool {
        let earlier = |index| self.polygons().take(index);
        self.polygons()
            .enumerate()
            .any(|(index, own)| earlier(index).any(|other| own.overlaps(other)))
    }

    pub(crate) fn bounds(&self) -> [Spot; 2] {
        bounds(self.polygons().flat_map(|outline| outline.0.iter().copied()))
    }

    /// Its width and its height.
    pub(crate) fn size(&self) -> DVec2 {
        let [least, most] = self.bounds();
        most - least
    }

    /// The mean length of its sides.
    pub(crate) fn unit(&self) -> f64 {
        let lengths = self.rims().map(|rim| self.panels[rim.panel].outline.length(rim.side));
        lengths.sum::<f64>() / self.rims().count() as f64
    }

    /// After a quarter turn clockwise.
    pub(crate) fn turned(&self) -> Self {
        self.clone().laid(DVec2::Y)
    }

    /// Turned so that what led to the right has this heading, moved into the paper's top left
    /// corner, and with its panels in reading order.
    pub(super) fn laid(mut self, heading: DVec2) -> Self {
        self.spots().for_each(|spot| *spot = heading.rotate(*spot));
        let [corner, _] = self.bounds();
        self.spots().for_each(|spot| *spot -= corner);

        let across = ranked(self.panels.into_iter().enumerate(), |(_, panel)| {
            rank(panel.outline.centre().x)
        });
        let panels = ranked(across, |(_, panel)| rank(panel.outline.centre().y));
        let (order, mut panels): (Vec<usize>, Vec<Panel>) = panels.into_iter().unzip();
        for join in panels.iter_mut().flat_map(|panel| &mut panel.joins) {
            if let Join::Crease(rim) | Join::Seam(rim) = join {
                rim.panel = order.iter().take_while(|&&old| old != rim.panel).count();
            }
        }
        Self { panels }
    }

    fn spots(&mut self) -> impl Iterator<Item = &mut Spot> {
        self.panels.iter_mut().flat_map(|panel| &mut panel.outline.0)
    }
}

/// As its polygons.
impl serde::Serialize for Net {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.polygons())
    }
}

/// Its squares have sides of 1, and seams if they fold into a cube.
impl From<&Cutout> for Net {
    fn from(cutout: &Cutout) -> Self {
        let cube = cutout.fold_cube().ok();
        let join = |edge: Edge| {
            let beside = edge.place.beside(edge.side);
            let across =
                beside.and_then(|place| cutout.rim(Edge { place, side: edge.side.opposite() }));
            let glued = || cutout.rim(cube?.partner(edge)?).map(Join::Seam);
            across.map(Join::Crease).or_else(glued).unwrap_or(Join::Loose)
        };
        let panels = cutout.squares().iter().enumerate().map(|(face, square)| {
            let edges = Side::ALL.map(|side| Edge { place: square.place, side });
            let outline = Polygon(edges.map(|edge| edge.ends()[0]).into());
            Panel { outline, face, joins: edges.map(join).into() }
        });
        Self { panels: panels.collect() }
    }
}
