//! Templates of boxes: one of any size with whole faces and tabs, or a net of squares with the
//! folds of each box that it makes.

use std::fmt;

use super::{GLUING, SMALLEST_EDGE, Template, TemplateError, TemplateOptions, Templates};
use crate::net::{BoxNet, Cuboid, Cutout, Misfit, cheapest_seams};
use crate::print::Paper;

const TAPING: &str = "Cut it out, fold it on the dashed lines only, and tape the edges that meet.";

/// The sides of a box, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct BoxSize(pub [f32; 3]);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum BoxError {
    #[error(transparent)]
    Template(#[from] TemplateError),
    #[error("the cutout does not fold into the box: {0}")]
    Misfit(#[from] Misfit),
    #[error("there is no net {number}: this box has {nets}")]
    NoSuchNet { number: usize, nets: usize },
    #[error("a box of {size} does not fit on {paper}{}", .largest.map_or(
        format!(", nor does any of its shape with sides of {SMALLEST_EDGE} mm or more"),
        |largest| format!(": the largest of its shape that fits is {largest}"),
    ))]
    TooLarge { size: BoxSize, paper: Paper, largest: Option<BoxSize> },
}

impl<'a> Templates<'a> {
    /// The net of a box that has this `number`, or else the one that leaves most room on the
    /// paper. Its number comes with it.
    pub(crate) fn of_box(
        size: BoxSize,
        number: Option<usize>,
        options: &'a TemplateOptions,
    ) -> Result<(Self, usize), BoxError> {
        if size.shortest() < SMALLEST_EDGE {
            return Err(TemplateError::EdgeTooSmall(size.shortest()).into());
        }
        let (template, chosen) = Template::best(size, number, options)?;
        if template.largest_edge(options.paper) >= size.mean() {
            return Ok((Self { templates: vec![template], options, edge: size.mean() }, chosen));
        }
        // Whole millimetres change its shape a little, so each size is tried.
        let fits = |smaller: &BoxSize| {
            let best = Template::best(*smaller, number, options);
            best.is_ok_and(|(template, _)| template.largest_edge(options.paper) >= smaller.mean())
        };
        let edge = template.largest_edge(options.paper);
        let sizes = (0_u8..20).map(|less| {
            BoxSize(
                size.0.map(|side| (side / size.mean() * (edge - 0.5 * f32::from(less))).floor()),
            )
        });
        let largest = sizes.take_while(|size| size.shortest() >= SMALLEST_EDGE).find(fits);
        Err(BoxError::TooLarge { size, paper: options.paper, largest })
    }

    /// `net` once for each of `boxes`, with the folds that make it.
    pub(crate) fn of_grid_boxes(
        net: &Cutout,
        boxes: &[Cuboid],
        options: &'a TemplateOptions,
    ) -> Result<Self, BoxError> {
        let mut templates = Vec::new();
        for cuboid in boxes {
            let (folds, title) = (cuboid.folds(net)?, format!("Make {}", cuboid.name()));
            let plain = Template::new(net, options)?;
            templates.push(Ok(Template { folds, title, steps: TAPING, ..plain }));
        }
        let mut fitted = Self::fitted(templates, options)?;
        let size = format!("{} mm squares", fitted.edge);
        fitted.templates.iter_mut().for_each(|template| template.size = Some(size.clone()));
        Ok(fitted)
    }
}

impl Template {
    fn best(
        size: BoxSize,
        number: Option<usize>,
        options: &TemplateOptions,
    ) -> Result<(Self, usize), BoxError> {
        let nets = BoxNet::all(size.0);
        let asked =
            nets.iter().zip(1..).filter(|&(_, own)| number.is_none_or(|asked| asked == own));
        let mut best: Option<(Self, usize)> = None;
        for (net, number) in asked {
            // Standing up, like the page.
            let template = Self::of_box(&net.turned(), size, options)?;
            let room = |template: &Self| template.largest_edge(options.paper);
            if best.as_ref().is_none_or(|(best, _)| room(&template) > room(best)) {
                best = Some((template, number));
            }
        }
        best.ok_or(BoxError::NoSuchNet { number: number.unwrap_or(0), nets: nets.len() })
    }

    fn of_box(net: &BoxNet, size: BoxSize, options: &TemplateOptions) -> Result<Self, BoxError> {
        let ruling = net.ruling(size.mean());
        let crowding = |extent| {
            let [upright, sideways] = super::largest_edges(extent, options.paper);
            -upright.max(sideways)
        };
        let (seams, steps) = match options.no_tabs {
            true => (Vec::new(), TAPING),
            false => {
                (cheapest_seams(&net.faces, &net.faces.fold_cube()?, ruling, crowding), GLUING)
            }
        };
        let (title, size) = ("Make a box".into(), Some(size.to_string()));
        Ok(Self { ruling, seams, title, steps, size, ..Self::new(&net.faces, options)? })
    }
}

impl BoxSize {
    fn shortest(self) -> f32 {
        self.0.into_iter().fold(f32::INFINITY, f32::min)
    }

    fn mean(self) -> f32 {
        self.0.iter().map(|side| side / 3.0).sum()
    }
}

impl fmt::Display for BoxSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.0;
        write!(f, "{a} × {b} × {c} mm")
    }
}
