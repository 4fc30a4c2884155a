//! Inputs for the nets puzzle, each kind aimed at one answer or trap.

use super::{Answer, Cutout, FoldRule, LETTERS, cube_nets, hexominoes};
use crate::random::Random;

/// What a generated pair of cutouts is like. `puzzle::kind` names and describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CutoutPairKind {
    Neither,
    First,
    Second,
    Different,
    Same,
    Mirror,
}

impl CutoutPairKind {
    #[cfg(test)]
    pub(crate) const ALL: [Self; 6] =
        [Self::Neither, Self::First, Self::Second, Self::Different, Self::Same, Self::Mirror];

    fn of(cutouts: &[Cutout; 2]) -> Self {
        let cubes = cutouts.each_ref().map(|cutout| cutout.fold_cube().ok());
        match Answer::of(cubes, FoldRule::PrintedSideOut) {
            Answer::Neither => Self::Neither,
            Answer::OnlyFirst => Self::First,
            Answer::OnlySecond => Self::Second,
            Answer::Same => Self::Same,
            Answer::Different if Answer::of(cubes, FoldRule::EitherWay) == Answer::Same => {
                Self::Mirror
            }
            Answer::Different => Self::Different,
        }
    }
}

/// Two cutouts of that kind. They are drawn until folding certifies the kind: six letters make 30
/// cubes, so the rarest kinds take 30 draws on average.
pub(crate) fn generate(kind: CutoutPairKind, random: &mut Random) -> [Cutout; 2] {
    let (nets, others) = hexominoes().split_at(cube_nets().len());
    let shapes = match kind {
        CutoutPairKind::Neither => [others, others],
        CutoutPairKind::First => [nets, others],
        CutoutPairKind::Second => [others, nets],
        CutoutPairKind::Different | CutoutPairKind::Same | CutoutPairKind::Mirror => [nets, nets],
    };
    loop {
        let cutouts = shapes.map(|shapes| {
            let laid = random.pick(shapes).orientations();
            let mut letters = LETTERS;
            random.shuffle(&mut letters);
            random.pick(&laid).labelled(letters)
        });
        if CutoutPairKind::of(&cutouts) == kind {
            return cutouts;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::match_cutouts_under;
    use crate::random::Purpose;

    #[test]
    fn each_kind_has_its_answer_under_both_fold_rules() {
        let mut random = Random::new(1, Purpose::PuzzleInput);
        let answers = [[0, 0], [1, 1], [2, 2], [3, 3], [4, 4], [4, 3]];
        for (kind, answers) in CutoutPairKind::ALL.into_iter().zip(answers).cycle().take(60) {
            let [first, second] = generate(kind, &mut random).map(|cutout| cutout.rows());
            let answer = |rule| match_cutouts_under(&first, &second, rule).unwrap().code();
            assert_eq!([FoldRule::EitherWay, FoldRule::PrintedSideOut].map(answer), answers);
        }
    }
}
