//! Marking a question by folding what it shows.

use super::{AreaSlip, Look, Matching, OPTIONS, Task, Turns, View, area, solids};
use crate::net::{
    Cube, Cutout, Face, Landing, Mark, Misfit, Misfold, Net, Place, Polygon, Solid, mark,
};

/// Why an option is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// These squares land on each other.
    Overlap([Place; 2]),
    /// These faces share an edge, where they should be opposite.
    Adjacent([char; 2]),
    /// These faces are opposite, but the option shows them sharing an edge.
    Opposite([char; 2]),
    /// The option's own net makes these faces opposite, where they should share an edge.
    MadeOpposite([char; 2]),
    /// The three faces go round their corner the other way.
    Mirrored,
    /// Every face is in its place, but this mark lies another way.
    Turned(char),
    /// The edge meets another one.
    OtherSeam,
    /// The option's net does not make the solid.
    Misfolded(Misfold),
    /// The option's solid has this many faces, and the net has not.
    Faces(usize),
    /// The option's solid has this many triangles, and the net has not.
    Triangles(usize),
    Area(AreaSlip),
}

/// The fault of each option, or `None` for a question that is unfair: one with an option that
/// is right or wrong only by the turn of a letter, or by a fold direction that it does not state;
/// or one with two options that look alike.
pub(super) fn faults(task: &Task) -> Option<[Option<Fault>; OPTIONS]> {
    match task {
        Task::Folds { options } => each(|option| match options[option].fold_cube() {
            Ok(_) => Some(None),
            Err(Misfit::Overlap { at }) => Some(Some(Fault::Overlap(at))),
            Err(_) => None,
        }),
        Task::Opposite { net, face, options } => {
            let cube = net.fold_cube().ok()?;
            let pairs = options.map(|option| [*face, option]);
            Some(pairs.map(|pair| (!are_opposite(&cube, pair)).then_some(Fault::Adjacent(pair))))
        }
        Task::Edge { net, edge, options } => {
            let partner = net.fold_cube().ok()?.partner(*edge)?;
            Some(options.map(|option| (option != partner).then_some(Fault::OtherSeam)))
        }
        Task::Die { net, options } => {
            all_differ(options)?;
            each(|option| mark_die(net, &options[option]))
        }
        Task::Same { net, options, turns } => {
            let cube = net.fold_cube().ok()?;
            let given = held_by_names(net, &Turns::default())?;
            let others = options.iter().zip(turns).map(|(net, turns)| held_by_names(net, turns));
            let others = others.collect::<Option<Vec<_>>>()?;
            all_differ(&others)?;
            each(|option| {
                match made_opposite(&options[option], |pair| are_opposite(&cube, pair))? {
                    None => mark_turns(&given, &others[option]),
                    fault => Some(fault),
                }
            })
        }
        Task::Cube { net, options } => {
            let cube = net.fold_cube().ok()?;
            all_differ(&options.map(|view| view.corner()))?;
            each(|option| mark_view(&cube, &options[option]))
        }
        Task::Solid(Matching::Solid { net, options }) => {
            let net = Net::as_drawn(net.polygons())?;
            each(|option| mark_solid(&net, &options[option]))
        }
        Task::Solid(Matching::Net { solid, options }) => {
            all_differ(&options.each_ref().map(solids::fingerprint))?;
            each(|option| {
                Some(
                    solid
                        .fold(&Net::as_drawn(options[option].polygons())?)
                        .err()
                        .map(Fault::Misfolded),
                )
            })
        }
        Task::Area { solid, net, options, .. } => {
            solid.fold(&Net::as_drawn(net.polygons())?).ok()?;
            all_differ(options)?;
            let right = area::whole(net.polygons().map(Polygon::area).sum())?;
            let slips = area::slips(solid, net);
            let slip = |area: u32| {
                slips.iter().find(|slip| slip.1 == area).map(|slip| Some(Fault::Area(slip.0)))
            };
            each(|option| if options[option] == right { Some(None) } else { slip(options[option]) })
        }
    }
}

/// A wrong solid has to differ by more than its size, which a small picture does not tell.
fn mark_solid(net: &Net, option: &Solid) -> OptionRating {
    let is_triangle = |face: &&Polygon| face.is_triangle();
    let (faces, triangles) = (option.faces().count(), option.faces().filter(is_triangle).count());
    match option.fold(net) {
        Ok(()) => Some(None),
        Err(_) if faces != net.panels.len() => Some(Some(Fault::Faces(faces))),
        Err(_) => (triangles != net.polygons().filter(is_triangle).count())
            .then_some(Some(Fault::Triangles(triangles))),
    }
}

fn all_differ<T: PartialEq>(options: &[T]) -> Option<()> {
    (1..options.len()).all(|index| !options[..index].contains(&options[index])).then_some(())
}

/// `None` if the option is unfair, else its fault if it has one.
type OptionRating = Option<Option<Fault>>;

fn each(mark: impl Fn(usize) -> OptionRating) -> Option<[Option<Fault>; OPTIONS]> {
    (0..OPTIONS).map(mark).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// What each face shows when the cube of `net` is held in one fixed way for its labels.
fn held_by_names(net: &Cutout, turns: &Turns) -> Option<[Look; 6]> {
    let looks = |held: Cube| {
        Face::ALL.map(|face| {
            let square = net.index_at(held.on(face).place);
            held.look(face).turned(square.map_or(0, |square| turns[square]))
        })
    };
    net.fold_cube().ok()?.rotations().map(looks).min_by_key(|looks| looks.map(Look::name))
}

/// Finds a pair of opposite faces on `option` that should not be one.
fn made_opposite(option: &Cutout, is_right: impl Fn([char; 2]) -> bool) -> OptionRating {
    let pairs = option.fold_cube().ok()?.upright_pairs();
    Some(pairs.into_iter().find(|&pair| !is_right(pair)).map(Fault::MadeOpposite))
}

/// Compares faces that should be the same ones.
fn mark_turns(right: &[Look], shown: &[Look]) -> OptionRating {
    if !right.iter().zip(shown).all(|(right, shown)| right.name() == shown.name()) {
        return None;
    }
    match right.iter().zip(shown).find(|(right, shown)| right != shown) {
        Some((look, _)) => Mark::of(look.label).map(|_| Some(Fault::Turned(look.name()))),
        None => Some(None),
    }
}

/// `option` has to be `net` with its blanks filled.
fn mark_die(net: &Cutout, option: &Cutout) -> OptionRating {
    let pips = |label| Mark::PIPS.iter().position(|&pips| pips == label).map(|index| index + 1);
    let is_kept = net.squares().iter().all(|square| {
        let filled = option.label_at(square.place);
        filled.is_some_and(|label| label == square.label || pips(square.label).is_none())
    });
    let make_seven = |pair: [char; 2]| pair.into_iter().map(pips).sum::<Option<usize>>() == Some(7);
    made_opposite(option, make_seven).filter(|_| is_kept)
}

fn mark_view(cube: &Cube, view: &View) -> OptionRating {
    let [a, b, c] = view.names();
    if let Some(pair) = [[a, b], [a, c], [b, c]].into_iter().find(|&pair| are_opposite(cube, pair))
    {
        return Some(Some(Fault::Opposite(pair)));
    }
    match cube.rotations().map(|held| held.view()).find(|seen| seen.names() == view.names()) {
        Some(seen) => mark_turns(&seen.looks(), &view.looks()),
        None => Some(Some(Fault::Mirrored)),
    }
}

fn are_opposite(cube: &Cube, pair: [char; 2]) -> bool {
    let [a, b] = pair.map(mark::upright);
    cube.upright_pairs().contains(&[a.min(b), a.max(b)])
}

impl Cube {
    /// What `face` shows, if the net's labels stood as they are written.
    pub(super) fn look(&self, face: Face) -> Look {
        let Landing { label, quarters, .. } = self.on(face);
        Look::new(label, quarters)
    }

    pub(super) fn view(&self) -> View {
        let [top, front, right] = View::FACES.map(|face| self.look(face));
        View { top, front, right }
    }
}
