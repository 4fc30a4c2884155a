//! What folding found, with its reasons: one value behind the text, the JSON and the page.

use serde::Serialize;

use crate::net::{
    Answer, Cube, Cuboid, Cutout, Face, FoldRule, Misfit, NetName, PLAIN, Place, mark,
};
use crate::words::{Words, say};

/// Whether one cutout folds, and why.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FoldVerdict {
    pub folds: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub opposite: Option<[[char; 2]; 3]>,
    #[serde(flatten)]
    finding: Finding,
    /// Reads on from "the cutout".
    pub explanation: String,
    #[serde(skip)]
    pub cube: Option<Cube>,
    /// The two squares to point at.
    #[serde(skip)]
    pub at_fault: Option<[Place; 2]>,
}

/// What more there is to tell: which net of the cube it is, or why it does not fold.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Finding {
    CubeNet(NetName),
    Misfit(Reason),
    BoxNet {},
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "reason", rename_all = "lowercase")]
enum Reason {
    Count { squares: usize, needed: usize },
    Pieces { pieces_at: [Place; 2] },
    Overlap { overlap_at: [Place; 2] },
    Slit { slit_at: [Place; 2] },
}

impl FoldVerdict {
    pub(crate) fn new(cutout: &Cutout, cuboid: &Cuboid, words: &Words) -> Self {
        let folded = match cuboid.is_cube() {
            true => cutout.fold_cube().map(Some),
            false => cuboid.fold(cutout).map(|()| None),
        };
        let cube = match folded {
            Ok(cube) => cube,
            Err(misfit) => return Self::failed(cutout, cuboid, misfit, words),
        };
        let name = cube.and_then(|_| NetName::of(cutout));
        let explanation = match &name {
            Some(NetName { number, family }) => {
                say!(words, "fold-net", number = *number, family = family.to_string())
            }
            None => say!(words, "fold-box", solid = solid(cuboid, words)),
        };
        Self {
            folds: true,
            opposite: cube.map(|cube| cube.opposite_pairs()),
            finding: name.map_or(Finding::BoxNet {}, Finding::CubeNet),
            explanation,
            cube,
            at_fault: None,
        }
    }

    fn failed(cutout: &Cutout, cuboid: &Cuboid, misfit: Misfit, words: &Words) -> Self {
        let of_pair = |id, at| say!(words, id, squares = both(cutout, at, words));
        let (reason, explanation) = match misfit {
            Misfit::Count { squares, needed } => (
                Reason::Count { squares, needed },
                say!(
                    words,
                    "fold-count",
                    count = squares,
                    solid = solid(cuboid, words),
                    needed = needed
                ),
            ),
            Misfit::Pieces { at } => (Reason::Pieces { pieces_at: at }, of_pair("fold-pieces", at)),
            Misfit::Overlap { at } => {
                (Reason::Overlap { overlap_at: at }, of_pair("fold-overlap", at))
            }
            Misfit::Slit { at } => (Reason::Slit { slit_at: at }, of_pair("fold-slit", at)),
        };
        Self {
            folds: false,
            opposite: None,
            finding: Finding::Misfit(reason),
            explanation,
            cube: None,
            at_fault: misfit.places(),
        }
    }
}

fn solid(cuboid: &Cuboid, words: &Words) -> String {
    match cuboid.is_cube() {
        true => say!(words, "fold-solid-cube"),
        false => say!(words, "fold-solid-box", size = cuboid.to_string()),
    }
}

/// Two squares by their labels, if those tell them from the rest, and else by their places.
fn both(cutout: &Cutout, [first, second]: [Place; 2], words: &Words) -> String {
    let own_label = |place| {
        let label = cutout.label_at(place).filter(|&label| label != PLAIN)?;
        let sharing = cutout.squares().iter().filter(|square| square.label == label);
        (sharing.count() == 1).then_some(label)
    };
    match (own_label(first), own_label(second)) {
        (Some(first), Some(second)) => words.list([first, second]),
        _ => {
            let [first, second] = [first, second]
                .map(|at| say!(words, "fold-place", row = at.row + 1, column = at.column + 1));
            say!(words, "fold-places", first = first, second = second)
        }
    }
}

/// The answer to the nets puzzle, and why. Labels may be any, and may repeat.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Comparison {
    pub answer: u8,
    pub cutouts: [FoldVerdict; 2],
    /// For cubes whose opposite faces differ, a pair of opposite labels that the
    /// first has and the second lacks, and then the reverse.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    differs: Option<[[char; 2]; 2]>,
    /// Whether the cubes are the same only if one is folded inward and the other outward.
    mirror: bool,
    pub explanation: String,
}

impl Comparison {
    pub(crate) fn new(cutouts: &[Cutout; 2], rule: FoldRule, words: &Words) -> Self {
        let cutouts =
            cutouts.each_ref().map(|cutout| FoldVerdict::new(cutout, Cuboid::cube(), words));
        let cubes = cutouts.each_ref().map(|verdict| verdict.cube);
        let answer = Answer::of(cubes, rule);
        let (mut differs, mut mirror) = (None, false);
        let explanation = match cubes {
            [None, None] => say!(words, "cubes-neither"),
            [Some(_), None] => say!(words, "cubes-first"),
            [None, Some(_)] => say!(words, "cubes-second"),
            [Some(first), Some(second)] => {
                differs = differing_pairs(&first, &second);
                mirror = first.matches(&second, FoldRule::EitherWay)
                    && !first.matches(&second, FoldRule::PrintedSideOut);
                match (differs, mirror, answer) {
                    (Some(pairs), ..) => contrast(pairs, words),
                    (None, false, Answer::Different) => {
                        say!(words, "cubes-turned")
                    }
                    (None, false, _) => {
                        say!(words, "cubes-same")
                    }
                    (None, true, Answer::Same) => {
                        say!(words, "cubes-same-inside-out")
                    }
                    (None, true, _) => handedness(&first, &second, words),
                }
            }
        };
        Self { answer: answer.code(), cutouts, differs, mirror, explanation }
    }
}

fn differing_pairs(first: &Cube, second: &Cube) -> Option<[[char; 2]; 2]> {
    let (ours, theirs) = (first.upright_pairs(), second.upright_pairs());
    let count = |pairs: [[char; 2]; 3], pair| pairs.iter().filter(|&&other| other == pair).count();
    let only_ours = ours.into_iter().find(|&pair| count(ours, pair) > count(theirs, pair))?;
    let only_theirs = theirs.into_iter().find(|&pair| count(theirs, pair) > count(ours, pair))?;
    Some([only_ours, only_theirs])
}

fn contrast(pairs: [[char; 2]; 2], words: &Words) -> String {
    let [[a, b], [c, d]] = pairs.map(|pair| pair.map(String::from));
    match a == c {
        true => say!(words, "cubes-differ-at", face = a, first = b, second = d),
        false => say!(words, "cubes-differ", a = a, b = b, c = c, d = d),
    }
}

/// What tells a cube from its mirror image.
fn handedness(first: &Cube, second: &Cube, words: &Words) -> String {
    let turns = |face| mark::turned(first.on(face).label, 1) != first.on(face).label;
    if Face::ALL.into_iter().any(turns) {
        return say!(words, "cubes-mirrored");
    }
    let seen = |cube: &Cube| {
        [Face::Front, Face::Back, Face::Top, Face::Bottom, Face::Right]
            .map(|face| cube.on(face).label)
    };
    let [ours, theirs] = [first, second]
        .map(|cube| cube.rotations().map(|held| seen(&held)).min().unwrap_or_default());
    let ([front, _, top, _, right], [.., other]) =
        (ours.map(String::from), theirs.map(String::from));
    say!(words, "cubes-mirrored-at", front = front, top = top, first = right, second = other)
}
