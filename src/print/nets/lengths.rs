//! What an area is worked out from: lengths on a net, and centimetre squares.

use super::figure::Figure;
use crate::net::{Net, Polygon, Rim, SLACK, Spot, rank, ranked};
use crate::print::{Canvas, Colour, Fonts, Paint, Point, PrintError, Rect, Style, Transform};
use crate::words::Words;

const SQUARES: Paint = Paint::stroke(Colour::hex(0xb4c6de), 0.35);
/// Dotted, so that nobody folds or cuts it.
const HEIGHT: Paint = Paint::stroke(Colour::BLACK, 0.7).dashed(0.1, 2.0);

/// In ems, from a line to the middle of its length.
const BESIDE: f64 = 0.75;

/// Measures a net, and writes on it.
pub(super) struct Ruler<'a> {
    pub canvas: Canvas,
    fonts: &'a Fonts,
    words: &'a Words,
    figure: Figure,
    /// How long one is on the net.
    centimetre: f64,
    /// The middle line of each thing that has been written, and how far it reaches to each side.
    taken: Vec<([Spot; 2], f64)>,
}

impl<'a> Ruler<'a> {
    pub(super) fn new(fonts: &'a Fonts, words: &'a Words, figure: Figure, centimetre: f64) -> Self {
        Self { canvas: Canvas::new(), fonts, words, figure, centimetre, taken: Vec::new() }
    }

    /// Takes room for a round mark just inside `rim`, as near its middle as is clear.
    pub(super) fn room_for_mark(&mut self, net: &Net, rim: Rim, radius: f32) -> Spot {
        let ([from, to], radius) = (net.ends(rim), self.figure.length(radius));
        let room =
            |spot: &Spot| self.room_at(*spot).min(net.panels[rim.panel].outline.clearance(*spot));
        let spots =
            [0.0, 0.1, -0.1, 0.2, -0.2].map(|off| net.beside(rim, -radius) + off * (to - from));
        let best = spots
            .into_iter()
            .reduce(|best, next| if room(&next) > room(&best) + SLACK { next } else { best });
        let spot = best.unwrap_or(from);
        self.taken.push(([spot; 2], radius));
        spot
    }

    /// How far `spot` is from all that has been written.
    fn room_at(&self, spot: Spot) -> f64 {
        let room = |&([from, to], reach): &([Spot; 2], f64)| {
            let along = (to - from).normalize_or_zero();
            spot.distance(from + along * along.dot(spot - from).clamp(0.0, from.distance(to)))
                - reach
        };
        self.taken.iter().map(room).fold(f64::INFINITY, f64::min)
    }

    /// Each panel has squares of its own, which start at its base.
    pub(super) fn squares(&mut self, net: &Net) {
        for panel in net.polygons() {
            let [from, to] = panel.side(0);
            // A triangle's right angle may be at either end of its base.
            let origin = if panel.measures().upright[0].abs_diff_eq(to, SLACK) { to } else { from };
            let reach = panel.0.iter().map(|corner| corner.distance(origin)).fold(0.0, f64::max);
            let lines = (reach / self.centimetre) as i32;
            for heading in [panel.heading(0), panel.heading(0).perp()] {
                let starts = (-lines..=lines)
                    .map(|line| origin + f64::from(line) * self.centimetre * heading.perp());
                for chord in starts.filter_map(|start| panel.chord(start, heading)) {
                    self.figure.line(&mut self.canvas, chord, SQUARES);
                }
            }
        }
    }

    /// The height of every panel that has no side for it. These cannot give way, so they come first.
    pub(super) fn heights(&mut self, net: &Net) -> Result<(), PrintError> {
        self.right_angles(net, 5.0);
        let mut slanting = net.polygons().filter(|panel| side_for_height(panel).is_none());
        slanting.try_for_each(|panel| self.height(panel, self.type_size(panel)))
    }

    /// The base of every panel and the side that is its height, inside it and clear of all else.
    pub(super) fn sides(&mut self, net: &Net) -> Result<(), PrintError> {
        for panel in net.polygons() {
            let size = self.type_size(panel);
            for needed in [0].into_iter().chain(side_for_height(panel)) {
                // A rectangle's far side will do as well, and any of a regular polygon's.
                let good = match panel.0.len() {
                    3 => vec![needed],
                    4 => vec![needed, needed + 2],
                    sides => Vec::from_iter(0..sides),
                };
                let em = self.figure.length(size);
                let crowding = |&(side, (share, inset)): &(usize, (f64, f64))| {
                    let ([from, to], step) = (panel.side(side), em * panel.heading(side));
                    let letters = [-1.3, 0.0, 1.3]
                        .map(|along| from.lerp(to, share) + inset * step.perp() + along * step);
                    let room = letters.map(|at| self.room_at(at).min(panel.clearance(at)) / em);
                    rank(room.iter().map(|room| (0.6 - room).max(0.0)).sum())
                };
                let ways = [(0.5, BESIDE), (0.28, BESIDE), (0.72, BESIDE), (0.5, 3.3 * BESIDE)];
                let places =
                    ways.into_iter().flat_map(|way| good.iter().map(move |&side| (side, way)));
                let (side, (share, inset)) =
                    places.min_by_key(crowding).unwrap_or((needed, ways[0]));
                self.along(panel.side(side), share, inset, size)?;
            }
        }
        Ok(())
    }

    fn type_size(&self, panel: &Polygon) -> f32 {
        let room = (0.3 * panel.inradius()).min(panel.length(0) / 6.5);
        (self.figure.scale * room as f32).clamp(4.5, 11.0)
    }

    /// Each length once, as on a worksheet: outside the net, where there is most room.
    pub(super) fn once_each(&mut self, net: &Net, size: f32) -> Result<(), PrintError> {
        let is_square = |panel: &Polygon| side_for_height(panel).is_some();
        let mut needed = Vec::new();
        for measures in net.polygons().filter(|panel| is_square(panel)).map(Polygon::measures) {
            needed.extend([measures.base, measures.height]);
        }
        let mut needed = ranked(needed, |&length| rank(length));
        needed.dedup_by(|one, other| (*one - *other).abs() < SLACK);
        for wanted in needed {
            // If every such side is a crease, as on a pyramid's base, the length stands inside.
            let suits = |&rim: &Rim| {
                let panel = &net.panels[rim.panel].outline;
                (panel.length(rim.side) - wanted).abs() < SLACK
                    && (net.is_cut(rim) || is_square(panel))
            };
            let room = |&rim: &Rim| {
                let spot = net.beside(rim, self.figure.length(2.0 * size));
                let room = net
                    .polygons()
                    .map(|panel| -panel.clearance(spot))
                    .fold(self.room_at(spot), f64::min);
                (net.is_cut(rim), rank(room))
            };
            if let Some(rim) = net.rims().filter(suits).max_by_key(room) {
                self.along(
                    net.ends(rim),
                    0.5,
                    if net.is_cut(rim) { -BESIDE } else { BESIDE },
                    size,
                )?;
            }
        }
        self.right_angles(net, 4.0);
        // The most upright triangle is the easiest to read.
        let slanting = net.polygons().filter(|panel| !is_square(panel));
        let chosen = slanting.max_by_key(|panel| rank(panel.heading(0).abs().max_element()));
        chosen.map_or(Ok(()), |panel| self.height(panel, size))
    }

    /// Marks where the height of each triangle stands on its base, if it is one of its sides.
    fn right_angles(&mut self, net: &Net, size: f32) {
        for panel in
            net.polygons().filter(|panel| panel.is_triangle() && side_for_height(panel).is_some())
        {
            self.right_angle(panel, size);
        }
    }

    /// At the foot of the height.
    fn right_angle(&mut self, panel: &Polygon, size: f32) {
        let ([foot, _], size) = (panel.measures().upright, self.figure.length(size));
        let up = size * panel.heading(0).perp();
        let along = if foot.abs_diff_eq(panel.corner(1), SLACK) { up.perp() } else { -up.perp() };
        for end in [along, up] {
            self.figure.line(
                &mut self.canvas,
                [foot + along + up, foot + end],
                Paint::stroke(Colour::BLACK, 0.4),
            );
        }
        self.taken.push(([foot + (along + up) / 2.0; 2], 0.7 * size));
    }

    /// A line from the base, with a right angle at its foot.
    fn height(&mut self, panel: &Polygon, size: f32) -> Result<(), PrintError> {
        let line = panel.measures().upright;
        self.figure.line(&mut self.canvas, line, HEIGHT);
        self.taken.push((line, 0.0));
        self.right_angle(panel, 0.45 * size);
        self.along(line, if panel.is_triangle() { 0.4 } else { 0.58 }, BESIDE, size)
    }

    /// The length of a line, a `share` of the way along it, and `inset` ems to its inner side.
    fn along(
        &mut self,
        [from, to]: [Spot; 2],
        share: f64,
        inset: f64,
        size: f32,
    ) -> Result<(), PrintError> {
        let length = self.words.centimetres(from.distance(to) / self.centimetre);
        let text = self.fonts.line(&length, Style::regular(size))?;
        let heading = (to - from).normalize();
        let spot = from.lerp(to, share) + inset * self.figure.length(size) * heading.perp();
        let half = self.figure.length((text.width() - size) / 2.0) * heading;
        self.taken.push(([spot - half, spot + half], self.figure.length(size / 2.0)));

        // Text reads from the left, or else upwards.
        let heading = if heading.x - 1e-3 * heading.y < 0.0 { -heading } else { heading }.as_vec2();
        let (Point { x, y }, mut label) = (self.figure.point(spot), Canvas::new());
        label.text(&text, Rect::new(0.0, 0.0, 0.0, 0.0));
        self.canvas.place(label, Transform([heading.x, heading.y, -heading.y, heading.x, x, y]));
        Ok(())
    }
}

/// The side that stands square on the base, if there is one.
fn side_for_height(panel: &Polygon) -> Option<usize> {
    (1..panel.0.len().min(3)).find(|&side| panel.heading(side).dot(panel.heading(0)).abs() < SLACK)
}
