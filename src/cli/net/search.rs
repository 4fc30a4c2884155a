//! The search for nets on the grid of squares that `--box` and `--also` ask for.

use std::ops::ControlFlow;

use crate::cli::Failure;
use crate::cli::progress_bar::with_progress;
use crate::net::{Cuboid, Cutout};
use crate::prose::grouped;

/// Boxes that are small enough to search.
pub(super) enum Search {
    One(Cuboid),
    Two([Cuboid; 2]),
}

impl Search {
    pub(super) fn new(sides: [usize; 3], also: Option<[usize; 3]>) -> Result<Self, Failure> {
        let too_large = |message: String| {
            Failure::new(message).hint(
                "the largest boxes within it are 1x1x6, 1x2x3 and 2x2x2; for a box of any size, \
                cut along its edges, use `net list --whole-faces` or `net print --size`",
            )
        };
        if let Some(also) = also {
            let [first, second] = of_one_area([sides, also])?;
            if first.sorted().sides() != second.sorted().sides() {
                return Self::two([first, second]);
            }
        }
        let limit = Cuboid::MOST_SQUARES_SEARCHED;
        let cuboid = Cuboid::new(sides).map_err(|_| {
            too_large(format!(
                "the box is too large to count its nets: the limit is {limit} squares"
            ))
        })?;
        cuboid.check_searchable().map_err(|error| too_large(error.to_string()))?;
        Ok(Self::One(cuboid))
    }

    fn two(boxes: [Cuboid; 2]) -> Result<Self, Failure> {
        match boxes[0].squares() {
            ..=Cuboid::MOST_SQUARES_PAIRED => Ok(Self::Two(boxes)),
            squares => Err(Failure::new(format!(
                "the boxes are too large to search: they have {} squares, and the limit is {}",
                grouped(squares),
                Cuboid::MOST_SQUARES_PAIRED
            ))
            .hint(PAIRS)),
        }
    }

    pub(super) fn boxes(&self) -> &[Cuboid] {
        match self {
            Self::One(cuboid) => std::slice::from_ref(cuboid),
            Self::Two(boxes) => boxes,
        }
    }

    /// The net with this number from 1, as `net list` numbers them.
    pub(super) fn net(&self, number: usize) -> Result<Cutout, Failure> {
        let (mut found, mut last) = (0, None);
        match self {
            Self::One(cuboid) => {
                let _ = cuboid.for_each_net(|net| {
                    (found, last) = (found + 1, Some(net));
                    if found < number { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                })?;
            }
            Self::Two(boxes) => {
                let mut nets = common_nets(boxes, number)?;
                (found, last) = (nets.len(), nets.pop());
            }
        }
        last.filter(|_| found == number).ok_or_else(|| {
            Failure::new(format!(
                "there is no net {}: there are {}",
                grouped(number),
                grouped(found)
            ))
        })
    }
}

const PAIRS: &str =
    "the pairs that can be searched are 1x1x5 with 1x2x3, 1x1x7 with 1x3x3, and 1x1x8 with 1x2x5";

/// Two boxes that one piece of paper might cover.
pub(super) fn of_one_area([first, second]: [[usize; 3]; 2]) -> Result<[Cuboid; 2], Failure> {
    let boxes = [Cuboid::new(first)?, Cuboid::new(second)?];
    if boxes[0].squares() == boxes[1].squares() {
        return Ok(boxes);
    }
    let [first, second] = boxes.map(|one| format!("{} has {}", one.name(), grouped(one.squares())));
    Err(Failure::new(format!("no net folds into both: {first} squares, but {second}")).hint(PAIRS))
}

pub(super) fn common_nets(
    [first, second]: &[Cuboid; 2],
    limit: usize,
) -> Result<Vec<Cutout>, Failure> {
    Ok(with_progress("searching", |progress| first.common_nets(second, limit, progress))?)
}
