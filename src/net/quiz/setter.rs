//! Setting questions whose wrong options are the mistakes that people make.

use super::{Letter, OPTIONS, QuestionKind, Task, Turns, View};
use crate::net::tabs::{Edge, Seam, seams};
use crate::net::{Cube, Cutout, Face, LETTERS, Side, cube_nets, hexominoes};
use crate::random::Random;

/// No cutout in a row of five is wider than this, so that the row fits across a page.
const MOST_COLUMNS: usize = 4;

pub(super) struct Setter {
    random: Random,
    /// The nets still to come before any is asked about again.
    fresh_nets: Vec<&'static Cutout>,
    /// Shapes that have to be folded in the mind to see that they fail.
    near_misses: Vec<&'static Cutout>,
    /// Shapes that a rule gives away: a block of four squares, or a row of five.
    giveaways: Vec<&'static Cutout>,
}

impl Setter {
    pub(super) fn new(random: Random) -> Self {
        let failing = hexominoes()[cube_nets().len()..].iter().filter(|shape| shape.height() > 1);
        let (giveaways, near_misses) = failing.partition(|shape| is_giveaway(shape));
        Self { random, fresh_nets: Vec::new(), near_misses, giveaways }
    }

    /// A question whose right option stands at `position`.
    pub(super) fn task(&mut self, kind: QuestionKind, position: usize) -> Option<Task> {
        let shape = self.next_net()?;
        let plain = match kind {
            // There is room for these to lie down, and so to be drawn larger.
            QuestionKind::Opposite | QuestionKind::Edge => {
                self.laid_so(shape, |way| way.width() > way.height())
            }
            _ => self.laid(shape),
        };
        let mut letters = LETTERS;
        self.random.shuffle(&mut letters);
        let net = plain.labelled(letters);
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
                let [edge, right] = self.distant_seam(&net, &cube);
                let wrong = self.edges_beside(&net, &cube, [edge, right])?;
                Task::Edge { net: plain, edge, options: self.arranged(right, wrong, position)? }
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
        })
    }

    fn next_net(&mut self) -> Option<&'static Cutout> {
        if self.fresh_nets.is_empty() {
            self.fresh_nets.extend(cube_nets());
            self.random.shuffle(&mut self.fresh_nets);
        }
        self.fresh_nets.pop()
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

    /// `right` at `position`, and the first three of `wrong` round it in any order.
    fn arranged<T>(
        &mut self,
        right: T,
        mut wrong: Vec<T>,
        position: usize,
    ) -> Option<[T; OPTIONS]> {
        wrong.truncate(OPTIONS - 1);
        self.random.shuffle(&mut wrong);
        wrong.insert(position.min(wrong.len()), right);
        wrong.try_into().ok()
    }

    /// Three shapes that do not fold, of which at most one gives itself away.
    fn failing_shapes(&mut self) -> Vec<Cutout> {
        let mut shapes = self.random.choose(&mut self.near_misses, OPTIONS - 1).to_vec();
        if self.random.below(2) == 0 {
            shapes[0] = *self.random.pick(&self.giveaways);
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

    /// Two edges that meet, and do not already share a corner on the paper.
    fn distant_seam(&mut self, net: &Cutout, cube: &Cube) -> [Edge; 2] {
        let mut seams = seams(net, cube);
        seams.retain(|seam| seam.gap() > 2);
        let &Seam { tab, under } = self.random.pick(&seams);
        let mut edges = [tab, under];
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

    /// Nets of four shapes other than `asked`. The first makes `cube`. In each of the others two
    /// neighbouring faces have changed places, which leaves one pair of opposite faces right.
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
        let mut shapes: Vec<_> = cube_nets().iter().filter(|&shape| shape != asked).collect();
        self.random.shuffle(&mut shapes);
        let unfold = |(swap, shape): ([Face; 2], &Cutout)| {
            let mut letters = Face::ALL.map(|face| cube.letter(face));
            letters.swap(swap[0] as usize, swap[1] as usize);
            let blank = self.laid(shape);
            printed(&blank, &self.held(&blank.fold_cube().ok()?), letters)
        };
        std::iter::once([Front; 2]).chain(swaps).zip(shapes).map(unfold).collect()
    }

    /// A true view of `cube`, a mirrored one, one with opposite faces side by side, and another
    /// of those two sorts. No two show the same three letters.
    fn views(&mut self, cube: &Cube) -> Vec<View> {
        let sorted = |view: &View| {
            let mut labels = view.labels();
            labels.sort_unstable();
            labels
        };
        let mut views = vec![self.held(cube).view()];
        for mirrored in [true, false, self.random.below(2) == 0] {
            let view = loop {
                let view = self.false_view(cube, mirrored);
                if views.iter().all(|other| sorted(other) != sorted(&view)) {
                    break view;
                }
            };
            views.push(view);
        }
        views
    }

    /// A view in which one letter has given way to a hidden one: that of the face opposite it,
    /// which mirrors the corner, or that of the face opposite a neighbour.
    fn false_view(&mut self, cube: &Cube, mirrored: bool) -> View {
        let held = self.held(cube);
        let mut letters = held.view().letters();
        let changed = self.random.below(3);
        let behind = if mirrored { changed } else { (changed + 1 + self.random.below(2)) % 3 };
        letters[changed] = held.letter(View::FACES[behind].opposite());
        let [top, front, right] = letters;
        View { top, front, right }
    }
}

/// `blank` with the letters that give each face of `folded`, its cube, the one in `letters`.
fn printed(blank: &Cutout, folded: &Cube, letters: [Letter; 6]) -> Option<(Cutout, Turns)> {
    let (mut labels, mut turns) = (LETTERS, Turns::default());
    for (face, letter) in Face::ALL.into_iter().zip(letters) {
        let landing = folded.on(face);
        let square = blank.index_at(landing.place)?;
        labels[square] = letter.label;
        turns[square] = (4 + letter.turns - landing.quarters) % 4;
    }
    Some((blank.labelled(labels), turns))
}

/// `shape` lies no taller than wide.
fn is_giveaway(shape: &Cutout) -> bool {
    // Six squares in a tree have five creases; a block of four adds a sixth.
    shape.creases().count() > 5 || shape.rows().iter().any(|row| row.contains("#####"))
}
