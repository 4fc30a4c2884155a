//! The template of a solid, and for a size that cannot be printed, one that can.

use super::{
    SMALLEST_EDGE, Template, TemplateError, TemplateOptions, Templates, largest_edge, upright_edge,
};
use crate::net::{Net, Size, SizeError, Solid, SolidKind, Spot, Tab};
use crate::print::Paper;

const SMALLEST: f64 = SMALLEST_EDGE as f64;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum SolidError {
    #[error(transparent)]
    Template(#[from] TemplateError),
    #[error("there is no net {number}: {size} has {nets}")]
    NoSuchNet { number: usize, size: Size, nets: usize },
    #[error("{error}")]
    NoSolid { error: SizeError, instead: Size },
    #[error("{size} is too small to cut and glue: the shortest length is {SMALLEST_EDGE} mm")]
    TooSmall { size: Size, instead: Size },
    #[error("{size} does not fit on {paper}: the largest like it that fits is {} mm", .instead.joined(" × "))]
    TooLarge { size: Size, paper: Paper, instead: Size },
}

/// A net as it lies on the page.
struct Laid {
    number: usize,
    net: Net,
    tabs: Vec<Tab>,
    /// How many times as large it could be.
    room: f32,
}

impl<'a> Templates<'a> {
    /// The net that has this `number`, or else one that suits the paper. Its number comes with it.
    pub(crate) fn of_solid(
        size: Size,
        number: Option<usize>,
        options: &'a TemplateOptions,
    ) -> Result<(Self, usize), SolidError> {
        let like = |size: &Size| printable_like(size.clone(), number, options);
        let solid = Solid::new(size.clone())
            .map_err(|error| SolidError::NoSolid { instead: like(error.instead()), error })?;
        if size.lengths.iter().any(|&length| length < SMALLEST) {
            // Lengths that would all do as centimetres were meant so.
            let factor = if size.lengths.iter().all(|&length| length < 25.0) { 10.0 } else { 1.0 };
            return Err(SolidError::TooSmall {
                instead: like(&size.map(|length| (factor * length).round())),
                size,
            });
        }
        let Some(Laid { number, net, tabs, room }) = chosen(&solid, number, options) else {
            return Err(SolidError::NoSuchNet {
                number: number.unwrap_or(0),
                nets: solid.nets().len(),
                size,
            });
        };
        if room < 1.0 {
            return Err(SolidError::TooLarge { instead: like(&size), size, paper: options.paper });
        }
        let words = &options.words;
        let template = Template {
            labels: options.faces.on_panels(net.panels.len(), "face")?,
            steps: if tabs.is_empty() { "cut-tape" } else { "cut-glue-letters" },
            title: words.solid_as_heading(size.kind),
            number: None,
            net,
            flat: Vec::new(),
            tabs,
            is_lettered: true,
        };
        let size = words.lengths(&size) + " mm";
        Ok((Self { templates: vec![template], options, edge: 1.0, size }, number))
    }
}

/// Without a `number`, the schoolbook's net if it fits, or else the one that leaves most room.
fn chosen(solid: &Solid, number: Option<usize>, options: &TemplateOptions) -> Option<Laid> {
    let nets = solid.nets();
    let mut best: Option<Laid> = None;
    for (net, own) in
        nets.iter().zip(1..).filter(|&(_, own)| number.is_none_or(|asked| asked == own))
    {
        // Tabs only take room, so most nets are passed over without them.
        let beats = |room: f32| best.as_ref().is_none_or(|best| room > best.room * 1.000_01);
        if beats(largest_edge(net.bounds(), options.paper)) {
            let laid = lay(net, own, options);
            if own == 1 && laid.room >= 1.0 && solid.kind() != SolidKind::Box {
                return Some(laid);
            }
            best = if beats(laid.room) { Some(laid) } else { best };
        }
    }
    best
}

/// Standing up, like the page, unless its tabs leave it more room lying down.
fn lay(net: &Net, number: usize, options: &TemplateOptions) -> Laid {
    let [standing, lying] = [net.turned(), net.clone()].map(|net| {
        let crowding = |size| -f64::from(upright_edge([Spot::ZERO, size], options.paper));
        let tabs = if options.no_tabs { Vec::new() } else { net.tabs(crowding) };
        Laid { number, room: upright_edge(net.bounds_with(&tabs), options.paper), net, tabs }
    });
    if lying.room > standing.room { lying } else { standing }
}

/// `size` if it can be printed, or else the largest like it, in whole millimetres.
fn printable_like(mut size: Size, number: Option<usize>, options: &TemplateOptions) -> Size {
    // Each round mends a fault or shortens the longest length, and the shortest lengths fit.
    loop {
        size = size.map(|length| length.max(SMALLEST));
        let solid = match Solid::new(size.clone()) {
            Ok(solid) => solid,
            Err(error) => {
                size = error.instead().clone();
                continue;
            }
        };
        match chosen(&solid, number, options).or_else(|| chosen(&solid, None, options)) {
            Some(Laid { room, .. }) if room < 1.0 => {
                size = size.map(|length| (length * f64::from(room)).floor())
            }
            _ => return size,
        }
    }
}
