//! Setting questions on cubes, whose wrong options are the mistakes that people make.

use super::{Level, Look, OPTIONS, QuestionKind, QuizFaces, Task, Turns, View, arranged, next_of};
use crate::net::cube::ORDERS;
use crate::net::{Cube, Cutout, Edge, Face, Mark, Net, PLAIN, Side, cube_nets, hexominoes};
use crate::random::Random;

/// The first nets of the cube have a row of four, which is easy to fold in the mind.
const WITH_A_ROW_OF_FOUR: usize = 6;

/// No cutout in a row of five is wider than this, so that the row fits across a page.
const MOST_COLUMNS: usize = 4;

/// How a view of a cube is made wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Mirrored,
    OppositesMeet,
    Turned,
}

pub(super) struct Setter {
    faces: QuizFaces,
    level: Level,
    /// Whether opposite faces make 7 on every die, as they must on a worksheet that says so.
    has_true_dice: bool,
    pub random: Random,
    /// The nets that suit the level.
    nets: &'static [Cutout],
    /// The nets still to come before any is asked about again.
    fresh_nets: Vec<&'static Cutout>,
    /// Shapes that have to be folded in the mind to see that they fail.
    near_misses: Vec<&'static Cutout>,
    /// Shapes that a rule gives away: a block of four squares, or a row of five.
    giveaways: Vec<&'static Cutout>,
}

impl Setter {
    pub(super) fn new(faces: QuizFaces, level: Level, has_true_dice: bool, random: Random) -> Self {
        let failing = hexominoes()[cube_nets().len()..].iter().filter(|shape| shape.height() > 1);
        let (giveaways, near_misses) = failing.partition(|shape| is_giveaway(shape));
        let nets = match level {
            Level::Easy => &cube_nets()[..WITH_A_ROW_OF_FOUR],
            Level::Medium => cube_nets(),
            Level::Hard => &cube_nets()[WITH_A_ROW_OF_FOUR..],
        };
        Self {
            faces,
            level,
            has_true_dice,
            random,
            nets,
            fresh_nets: Vec::new(),
            near_misses,
            giveaways,
        }
    }

    /// A question whose right option stands at `position`.
    pub(super) fn task(&mut self, kind: QuestionKind, position: usize) -> Option<Task> {
        let shape = next_of(&mut self.fresh_nets, self.nets.iter(), &mut self.random)?;
        let plain = match kind {
            // There is room for these to lie down, and so to be drawn larger.
            QuestionKind::Opposite | QuestionKind::Edge => {
                self.laid_so(shape, |way| way.width() > way.height())
            }
            _ => self.laid(shape),
        };
        let net = self.labelled(&plain)?;
        let cube = net.fold_cube().ok()?;
        Some(match kind {
            QuestionKind::Folds => {
                let wrong = self.failing_shapes();
                Task::Folds { options: self.arranged(plain, wrong, position)? }
            }
            QuestionKind::Opposite => {
                let face = *self.random.pick(&Face::ALL);
                let wrong = self.faces_beside(&net, &cube, face);
                let options = self.arranged(cube.on(face.opposite()).label, wrong, position)?;
                Task::Opposite { net, face: cube.on(face).label, options }
            }
            QuestionKind::Edge => {
                let [edge, right] = self.seam(&net);
                let wrong = self.edges_beside(&net, &cube, [edge, right])?;
                Task::Edge { net: plain, edge, options: self.arranged(right, wrong, position)? }
            }
            QuestionKind::Die => {
                let (net, mut dice) = self.dice(&plain, &cube)?;
                Task::Die { net, options: self.arranged(dice.remove(0), dice, position)? }
            }
            QuestionKind::Same => {
                let mut nets = self.unfoldings(shape, &cube)?;
                let options = self.arranged(nets.remove(0), nets, position)?;
                let turns = options.each_ref().map(|&(_, turns)| turns);
                Task::Same { net, options: options.map(|(option, _)| option), turns }
            }
            QuestionKind::Cube => {
                let mut views = self.views(&cube);
                Task::Cube { net, options: self.arranged(views.remove(0), views, position)? }
            }
            QuestionKind::Solid | QuestionKind::Area => return None,
        })
    }

    fn labelled(&mut self, plain: &Cutout) -> Option<Cutout> {
        if !self.has_true_dice {
            return Some(plain.labelled(self.faces.labels(&mut self.random)));
        }
        Some(self.dice(plain, &plain.fold_cube().ok()?)?.1.remove(0))
    }

    /// `shape` turned or flipped at random.
    fn laid(&mut self, shape: &Cutout) -> Cutout {
        self.laid_so(shape, |way| way.width() <= MOST_COLUMNS)
    }

    fn laid_so(&mut self, shape: &Cutout, suits: fn(&Cutout) -> bool) -> Cutout {
        let mut ways = Vec::from(shape.orientations());
        ways.retain(suits);
        self.random.pick(&ways).clone()
    }

    fn held(&mut self, cube: &Cube) -> Cube {
        *self.random.pick(&cube.rotations().collect::<Vec<_>>())
    }

    fn arranged<T>(&mut self, right: T, wrong: Vec<T>, position: usize) -> Option<[T; OPTIONS]> {
        arranged(right, wrong, position, &mut self.random)
    }

    /// Three shapes that do not fold. The level says how many give themselves away.
    fn failing_shapes(&mut self) -> Vec<Cutout> {
        let mut shapes = self.random.choose(&mut self.near_misses, OPTIONS - 1).to_vec();
        match self.level {
            Level::Easy => shapes[..2].copy_from_slice(self.random.choose(&mut self.giveaways, 2)),
            Level::Medium if self.random.below(2) == 0 => {
                shapes[0] = *self.random.pick(&self.giveaways)
            }
            _ => {}
        }
        shapes.into_iter().map(|shape| self.laid(shape)).collect()
    }

    /// The labels of the four faces round `face`; last, those that touch it on the paper already.
    fn faces_beside(&mut self, net: &Cutout, cube: &Cube, face: Face) -> Vec<char> {
        let asked = cube.on(face).place;
        let mut sides = Side::ALL;
        self.random.shuffle(&mut sides);
        sides.sort_by_key(|&side| asked.beside(side).and_then(|at| net.index_at(at)).is_some());
        sides.map(|side| cube.meets(face, side).0.label).into()
    }

    /// Two edges that meet. Only at the easy level do they already share a corner on the paper, and
    /// at the hard one they are as far apart as any.
    fn seam(&mut self, cutout: &Cutout) -> [Edge; 2] {
        let net = Net::from(cutout);
        let mut tabs = net.snug_tabs();
        let gaps = || tabs.iter().map(|tab| tab.gap(&net));
        let (least, most) = (gaps().min(), gaps().max());
        tabs.retain(|tab| match self.level {
            Level::Easy => Some(tab.gap(&net)) == least,
            Level::Medium => Some(tab.gap(&net)) != least,
            Level::Hard => Some(tab.gap(&net)) == most,
        });
        let tab = self.random.pick(&tabs);
        let mut edges = [tab.on, tab.under].map(|rim| cutout.edge(rim));
        self.random.shuffle(&mut edges);
        edges
    }

    /// The cut edges of the four faces round that of `asked`, but for `right`, in any order.
    fn edges_beside(
        &mut self,
        net: &Cutout,
        cube: &Cube,
        [asked, right]: [Edge; 2],
    ) -> Option<Vec<Edge>> {
        let out_of_reach = [asked.place, cube.on(cube.face_at(asked.place)?.opposite()).place];
        let within_reach = |edge: &Edge| *edge != right && !out_of_reach.contains(&edge.place);
        let mut edges: Vec<Edge> = net.cuts().filter(within_reach).collect();
        self.random.shuffle(&mut edges);
        Some(edges)
    }

    /// `blank`, which folds into `cube`, with one face of each opposite pair of a die. Then the
    /// six ways to fill in the rest: the right one first, and the others in any order.
    fn dice(&mut self, blank: &Cutout, cube: &Cube) -> Option<(Cutout, Vec<Cutout>)> {
        let held = self.held(cube);
        let mut given = [0, 1, 2].map(|low| *self.random.pick(&[low, 5 - low]));
        self.random.shuffle(&mut given);
        let filled = |missing: [char; 3]| {
            let mut looks = [Look::new(PLAIN, 0); 6];
            for (axis, face) in View::FACES.into_iter().enumerate() {
                looks[face as usize].label = Mark::PIPS[given[axis]];
                looks[face.opposite() as usize].label = missing[axis];
            }
            printed(blank, &held, looks).map(|(net, _)| net)
        };
        let ways = ORDERS.map(|order| filled(order.map(|axis| Mark::PIPS[5 - given[axis]])));
        let mut dice = ways.into_iter().collect::<Option<Vec<_>>>()?;
        self.random.shuffle(&mut dice[1..]);
        Some((filled([PLAIN; 3])?, dice))
    }

    /// Nets of four shapes other than `asked`. The first makes `cube`. In each of the others two
    /// neighbouring faces have changed places, which leaves one pair of opposite faces right; but
    /// with marks, some of the others have a mark turned instead.
    fn unfoldings(&mut self, asked: &Cutout, cube: &Cube) -> Option<Vec<(Cutout, Turns)>> {
        use Face::{Back, Bottom, Front, Left, Right, Top};
        // No two of these give the same opposite pairs.
        let mut swaps = [
            [Front, Right],
            [Front, Left],
            [Top, Front],
            [Top, Back],
            [Right, Top],
            [Right, Bottom],
        ];
        let swaps = self.random.choose(&mut swaps, OPTIONS - 1).iter().copied();
        let mut shapes: Vec<_> = self.nets.iter().filter(|&shape| shape != asked).collect();
        self.random.shuffle(&mut shapes);
        let right = Face::ALL.map(|face| cube.look(face));
        let mut cubes = [right; OPTIONS];
        for (looks, [one, other]) in cubes[1..].iter_mut().zip(swaps) {
            looks.swap(one as usize, other as usize);
        }
        if self.faces != QuizFaces::Letters {
            let mut turning: Vec<_> = (0..6).filter(|&face| right[face].has_way_up()).collect();
            let count = match self.level {
                _ if self.has_true_dice => OPTIONS - 1,
                Level::Easy => 0,
                Level::Medium => 1 + self.random.below(2),
                Level::Hard => OPTIONS - 1,
            };
            self.random.shuffle(&mut turning);
            for (looks, &face) in cubes[1..].iter_mut().zip(&turning[..count]) {
                *looks = right;
                looks[face] = self.turned(right[face]);
            }
        }
        let unfold = |(looks, shape): ([Look; 6], &Cutout)| {
            let blank = self.laid(shape);
            printed(&blank, &self.held(&blank.fold_cube().ok()?), looks)
        };
        cubes.into_iter().zip(shapes).map(unfold).collect()
    }

    /// `look` turned so that it shows, if it has a way up.
    fn turned(&mut self, look: Look) -> Look {
        let turned = look.turned(1 + self.random.below(3));
        if turned == look { look.turned(1) } else { turned }
    }

    /// A true view of `cube` and three false ones. No two show the same three faces.
    fn views(&mut self, cube: &Cube) -> Vec<View> {
        use Slip::{Mirrored, OppositesMeet, Turned};
        let mut views = vec![self.held(cube).view()];
        let either = *self.random.pick(&[Mirrored, OppositesMeet]);
        let slips = match (self.level, self.faces) {
            (Level::Easy, _) => [OppositesMeet; 3],
            (Level::Medium, QuizFaces::Letters) => [Mirrored, OppositesMeet, either],
            (Level::Medium, _) => {
                [Turned, either, *self.random.pick(&[Turned, Mirrored, OppositesMeet])]
            }
            (Level::Hard, QuizFaces::Letters) => [Mirrored; 3],
            (Level::Hard, _) => [Turned, Turned, Mirrored],
        };
        for slip in slips {
            let slip = if slip == OppositesMeet && self.has_true_dice { Mirrored } else { slip };
            let view = loop {
                if let Some(view) = self.false_view(cube, slip)
                    && views.iter().all(|other| other.corner() != view.corner())
                {
                    break view;
                }
            };
            views.push(view);
        }
        views
    }

    /// A view in which one face is turned, or has given way to a hidden one: the face opposite it,
    /// which mirrors the corner, or the face opposite a neighbour. `None` if a turn would not show.
    fn false_view(&mut self, cube: &Cube, slip: Slip) -> Option<View> {
        let held = self.held(cube);
        let mut looks = held.view().looks();
        let changed = self.random.below(3);
        let behind = |face: usize| held.look(View::FACES[face % 3].opposite());
        looks[changed] = match slip {
            Slip::Mirrored => behind(changed),
            Slip::OppositesMeet => behind(changed + 1 + self.random.below(2)),
            Slip::Turned if looks[changed].has_way_up() => self.turned(looks[changed]),
            Slip::Turned => return None,
        };
        let [top, front, right] = looks;
        Some(View { top, front, right })
    }
}

/// `blank` with the labels that give each face of `folded`, its cube, its look in `looks`.
fn printed(blank: &Cutout, folded: &Cube, looks: [Look; 6]) -> Option<(Cutout, Turns)> {
    let (mut labels, mut turns) = ([PLAIN; 6], Turns::default());
    for (face, look) in Face::ALL.into_iter().zip(looks) {
        let landing = folded.on(face);
        let square = blank.index_at(landing.place)?;
        let flat = look.turned(4 - landing.quarters);
        (labels[square], turns[square]) = (flat.label, flat.turns);
    }
    Some((blank.labelled(labels), turns))
}

/// `shape` lies no taller than wide.
fn is_giveaway(shape: &Cutout) -> bool {
    // Six squares in a tree have five creases; a block of four adds a sixth.
    shape.creases().count() > 5 || shape.rows().iter().any(|row| row.contains("#####"))
}
