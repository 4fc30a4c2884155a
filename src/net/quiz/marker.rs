//! Marking a question by folding what it shows.

use super::{Letter, OPTIONS, Task, Turns, View};
use crate::net::{Cube, Cutout, Face, FoldRule, Landing, Misfit, Place};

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
    /// The edge meets another one.
    OtherSeam,
}

/// The fault of each option, or `None` for a question that is unfair: one with an option that
/// is right or wrong only by the turn of a letter, or by a fold direction that it does not state.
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
        Task::Same { net, options, turns } => {
            let cube = net.fold_cube().ok()?;
            each(|option| mark_net(&cube, &options[option], &turns[option]))
        }
        Task::Cube { net, options } => {
            let cube = net.fold_cube().ok()?;
            each(|option| mark_view(&cube, &options[option]))
        }
    }
}

/// `None` if the option is unfair, else its fault if it has one.
type OptionRating = Option<Option<Fault>>;

fn each(mark: impl Fn(usize) -> OptionRating) -> Option<[Option<Fault>; OPTIONS]> {
    (0..OPTIONS).map(mark).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn mark_net(cube: &Cube, option: &Cutout, turns: &Turns) -> OptionRating {
    let other = option.fold_cube().ok()?;
    if !cube.matches(&other, FoldRule::EitherWay) {
        let pair = other.opposite_pairs().into_iter().find(|&pair| !are_opposite(cube, pair))?;
        return Some(Some(Fault::MadeOpposite(pair)));
    }
    let printed = |face| {
        let Landing { place, label, quarters } = other.on(face);
        Some(Letter { label, turns: (quarters + turns[option.index_at(place)?]) % 4 })
    };
    let shows_all = |held: Cube| Face::ALL.iter().all(|&at| printed(at) == Some(held.letter(at)));
    cube.rotations().any(shows_all).then_some(None)
}

fn mark_view(cube: &Cube, view: &View) -> OptionRating {
    let [a, b, c] = view.labels();
    if let Some(pair) = [[a, b], [a, c], [b, c]].into_iter().find(|&pair| are_opposite(cube, pair))
    {
        return Some(Some(Fault::Opposite(pair)));
    }
    match cube.rotations().map(|held| held.view()).find(|seen| seen.labels() == view.labels()) {
        Some(seen) => (seen == *view).then_some(None),
        None => Some(Some(Fault::Mirrored)),
    }
}

fn are_opposite(cube: &Cube, [a, b]: [char; 2]) -> bool {
    cube.opposite_pairs().contains(&[a.min(b), a.max(b)])
}

impl Cube {
    /// What `face` shows, if the net's letters stood upright.
    pub(super) fn letter(&self, face: Face) -> Letter {
        let Landing { label, quarters, .. } = self.on(face);
        Letter { label, turns: quarters }
    }

    pub(super) fn view(&self) -> View {
        let [top, front, right] = View::FACES.map(|face| self.letter(face));
        View { top, front, right }
    }
}
