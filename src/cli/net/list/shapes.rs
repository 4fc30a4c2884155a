//! What `net list` lists, in each form that it writes.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde_json::json;

use super::Args;
use crate::cli::Failure;
use crate::cli::net::drawing;
use crate::cli::net::search::{Search, common_nets, of_one_area};
use crate::cli::net::size::solid_of;
use crate::cli::progress_bar::with_progress;
use crate::net::{
    Cuboid, Cutout, Net, NetName, Place, Solid, SolidKind, cube_nets, hexominoes, rounded,
};
use crate::print::Exhibit;
use crate::prose::grouped;
use crate::words::Words;

/// Drawings are laid out in memory. Plain text and JSON are streamed, and need no such limit.
const MOST_DRAWN: u64 = 250_000;

/// The columns of a solid's net in the terminal.
const NET_WIDTH: usize = 23;

pub(super) enum Shapes {
    CubeNets,
    Hexominoes,
    /// Too many to keep, so they are searched for as they are written.
    BoxNets(Cuboid),
    CommonNets(Vec<Cutout>),
    /// A box of squares that is cut along its edges, and whether it is small enough to write square
    /// by square.
    WholeFaces {
        solid: Solid,
        nets: Vec<Net>,
        has_grid: bool,
    },
    Solid {
        solid: Solid,
        nets: Vec<Net>,
    },
}

impl Shapes {
    /// A search may stop after `enough` nets.
    pub(super) fn new(args: &Args, enough: Option<u64>) -> Result<Self, Failure> {
        if let Some(size) = args.solid.size() {
            let solid = solid_of(size)?;
            return Ok(Self::Solid { nets: solid.nets(), solid });
        }
        let sides = args.cuboid.sides();
        if args.whole_faces {
            return Self::whole_faces(sides, args.also);
        }
        match (Search::new(sides, args.also)?, args.all) {
            (Search::One(cuboid), false) if cuboid.is_cube() => Ok(Self::CubeNets),
            (Search::One(cuboid), true) if cuboid.is_cube() => Ok(Self::Hexominoes),
            (Search::One(cuboid), false) => Ok(Self::BoxNets(cuboid)),
            (Search::Two(boxes), false) => {
                let enough = enough.and_then(|enough| enough.try_into().ok());
                common_nets(&boxes, enough.unwrap_or(usize::MAX)).map(Self::CommonNets)
            }
            (_, true) => {
                Err(Failure::new("--all lists the shapes of six squares, so it takes no box")
                    .hint("leave it out; --limit N draws more of a box's nets"))
            }
        }
    }

    fn whole_faces(sides: [usize; 3], also: Option<[usize; 3]>) -> Result<Self, Failure> {
        let solid = Solid::new(SolidKind::Box.sized(&sides.map(|side| side as f64)));
        let too_long = format!("a side is too long: the limit is {}", grouped(Solid::LONGEST));
        let solid = solid.map_err(|_| Failure::new(too_long))?;
        let mut nets = solid.nets();
        if let Some(also) = also {
            let [_, second] = of_one_area([sides, also])?;
            nets.retain(|net| second.fold(&net.cutout()).is_ok());
        }
        Ok(Self::WholeFaces { solid, nets, has_grid: Cuboid::new(sides).is_ok() })
    }

    pub(super) fn count(&self) -> Result<u64, Failure> {
        match self {
            Self::CubeNets => Ok(cube_nets().len() as u64),
            Self::Hexominoes => Ok(hexominoes().len() as u64),
            Self::BoxNets(cuboid) => {
                Ok(with_progress("counting nets", |progress| cuboid.count_nets(progress))?)
            }
            Self::CommonNets(nets) => Ok(nets.len() as u64),
            Self::WholeFaces { nets, .. } | Self::Solid { nets, .. } => Ok(nets.len() as u64),
        }
    }

    /// Shows `visit` the first `limit` shapes of squares, each with its number from 1.
    fn each(
        &self,
        limit: u64,
        mut visit: impl FnMut(u64, Cutout) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut number = 0;
        let mut step = |shape| {
            number += 1;
            match visit(number, shape) {
                Ok(()) if number < limit => ControlFlow::Continue(()),
                ended => ControlFlow::Break(ended),
            }
        };
        let flow = match self {
            Self::CubeNets => cube_nets().iter().cloned().try_for_each(&mut step),
            Self::Hexominoes => hexominoes().iter().cloned().try_for_each(&mut step),
            Self::BoxNets(cuboid) => cuboid.for_each_net(step).map_err(io::Error::other)?,
            Self::CommonNets(nets) => nets.iter().cloned().try_for_each(&mut step),
            Self::WholeFaces { nets, .. } => nets.iter().map(Net::cutout).try_for_each(&mut step),
            Self::Solid { .. } => return Ok(()),
        };
        flow.break_value().unwrap_or(Ok(()))
    }

    pub(super) fn write_json(&self, out: &mut dyn Write, count: u64, limit: u64) -> io::Result<()> {
        write!(out, r#"{{"count":{count}"#)?;
        if !matches!(self, Self::WholeFaces { has_grid: false, .. } | Self::Solid { .. }) {
            write!(out, r#","nets":["#)?;
            self.each(limit, |number, shape| {
                out.write_all(if number == 1 { b"" } else { b"," })?;
                Ok(serde_json::to_writer(&mut *out, &shape)?)
            })?;
            write!(out, "]")?;
        }
        let listed = limit.min(count) as usize;
        if let Self::Hexominoes = self {
            let folds = hexominoes()[..listed].iter().map(|shape| shape.fold_cube().is_ok());
            write!(out, r#","folds":{}"#, json!(Vec::from_iter(folds)))?;
        }
        if let Self::WholeFaces { nets, .. } = self {
            let face = |(at, [width, height]): (Place, [usize; 2])| json!({ "at": at, "width": width, "height": height });
            let faces = |net: &Net| Vec::from_iter(net.rectangles().map(face));
            write!(out, r#","faces":{}"#, json!(Vec::from_iter(nets[..listed].iter().map(faces))))?;
        }
        if let Self::Solid { solid, nets } = self {
            let (kind, size, area) =
                (json!(solid.kind()), json!(solid.size.lengths), json!(rounded(solid.area())));
            write!(out, r#","solid":{kind},"size":{size},"area":{area},"polygons":"#)?;
            out.write_all(&serde_json::to_vec(&nets[..listed])?)?;
        }
        writeln!(out, "}}")
    }

    pub(super) fn write_plain(&self, out: &mut dyn Write, limit: u64) -> io::Result<()> {
        self.each(limit, |number, shape| {
            let parting = if number == 1 { "" } else { "\n" };
            writeln!(out, "{parting}{}", shape.rows().join("\n"))
        })
    }

    /// The first `limit` shapes, with their captions.
    pub(super) fn exhibits(&self, limit: u64) -> Result<Vec<(Exhibit<'_>, String)>, Failure> {
        if let Self::WholeFaces { solid, nets, .. } | Self::Solid { solid, nets, .. } = self {
            let numbered = nets.iter().zip(1..=limit);
            return Ok(numbered
                .map(|(net, number)| (Exhibit::Unfolded(solid, net), number.to_string()))
                .collect());
        }
        if limit > MOST_DRAWN && self.count()? > MOST_DRAWN {
            return Err(Failure::new(format!("at most {} nets can be drawn", grouped(MOST_DRAWN)))
                .hint("lower --limit, or use --plain or --json, which list any number"));
        }
        let mut exhibits = Vec::new();
        self.each(limit, |number, shape| {
            let caption = match (self, NetName::of(&shape)) {
                (Self::CubeNets, Some(name)) => format!("{number} ({})", name.family),
                (Self::Hexominoes, Some(_)) => format!("{number} (folds)"),
                _ => number.to_string(),
            };
            exhibits.push((Exhibit::Squares(shape), caption));
            Ok(())
        })?;
        Ok(exhibits)
    }

    /// For the terminal.
    pub(super) fn pictures(
        &self,
        exhibits: Vec<(Exhibit<'_>, String)>,
    ) -> Vec<(Vec<String>, String)> {
        let picture = |exhibit| match exhibit {
            Exhibit::Squares(shape) => drawing::squares(&shape),
            Exhibit::Unfolded(solid, net) if solid.kind() == SolidKind::Box => drawing::faces(net),
            Exhibit::Unfolded(_, net) => drawing::dotted(&[net], NET_WIDTH).concat(),
        };
        exhibits.into_iter().map(|(exhibit, caption)| (picture(exhibit), caption)).collect()
    }

    /// What follows the pictures.
    pub(super) fn write_remarks(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self::Solid { solid, .. } = self else { return Ok(()) };
        writeln!(
            out,
            "\nSurface area: {}",
            Words::english().square_centimetres(solid.area() / 100.0)
        )
    }

    /// `count` is missing if the search stopped early.
    pub(super) fn title(&self, args: &Args, count: Option<u64>, drawn: u64) -> String {
        let (which, noun) = match count {
            Some(count) if drawn < count => {
                (format!("{} of the {}", grouped(drawn), grouped(count)), "nets")
            }
            None if args.limit == Some(1) => ("The first".into(), "net"),
            None if args.limit == Some(drawn) => (format!("The first {}", grouped(drawn)), "nets"),
            _ if drawn == 0 => ("No".into(), "nets"),
            _ => (format!("The {}", grouped(drawn)), if drawn == 1 { "net" } else { "nets" }),
        };
        let name = |[a, b, c]: [usize; 3]| format!("the {a} × {b} × {c} box");
        let also = args.also.map_or(String::new(), |also| format!(" and {}", name(also)));
        let boxes = name(args.cuboid.sides()) + &also;
        match self {
            Self::CubeNets => format!("{which} nets of a cube"),
            Self::Hexominoes => {
                format!("{which} hexominoes, of which {} fold into a cube", cube_nets().len())
            }
            Self::BoxNets(_) | Self::CommonNets(_) => format!("{which} {noun} of {boxes}"),
            Self::WholeFaces { .. } => format!("{which} {noun} of {boxes}, with whole faces"),
            Self::Solid { solid, .. } => format!("{which} {noun} of {}", solid.size),
        }
    }
}
