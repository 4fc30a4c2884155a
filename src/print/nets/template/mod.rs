//! Cutouts at true size, one to a page, to cut out and fold.

mod page;

use super::{Faces, faces, pdf_bytes, too_small};
use crate::net::{Cutout, Seam, bounds, seams};
use crate::print::{Fonts, MM, Page, Paper, Pdf, PrintError};
use crate::prose::{counted, grouped};

/// In millimetres. Below this a tab is too narrow to carry its number, or glue.
const SMALLEST_EDGE: f32 = 10.0;
const USUAL_EDGE: f32 = 50.0;

const MOST_CUTOUTS: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub struct TemplateOptions {
    pub paper: Paper,
    /// In millimetres. By default 50, or the largest multiple of 5 below that fits.
    pub edge: Option<f32>,
    pub faces: Faces,
    /// Leaves the tabs off true nets too, so that nothing shows which shapes fold.
    pub no_tabs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum TemplateError {
    #[error("{} are too many to print at once: the limit is {}", counted(*.0, "cutout"), grouped(MOST_CUTOUTS))]
    TooMany(usize),
    #[error("there {} {} for {}", if *.labels == 1 { "is" } else { "are" }, counted(*.labels, "label"), counted(*.squares, "square"))]
    LabelCount { labels: usize, squares: usize },
    #[error("an edge of {0} mm is too small to cut and glue: the smallest is {SMALLEST_EDGE} mm")]
    EdgeTooSmall(f32),
    #[error("an edge of {edge} mm does not fit on {paper}: the largest that fits is {largest} mm")]
    EdgeTooLarge { edge: f32, largest: f32, paper: Paper },
    #[error(
        "cutout {number} does not fit on {paper}, even with the smallest edge of {SMALLEST_EDGE} mm"
    )]
    ShapeTooLarge { number: usize, paper: Paper },
}

/// Cutouts that are known to fit their pages, all with one edge.
pub struct Templates<'a> {
    templates: Vec<Template<'a>>,
    options: &'a TemplateOptions,
    edge: f32,
}

struct Template<'a> {
    cutout: &'a Cutout,
    /// In the order of their numbers. Empty if there are no tabs.
    seams: Vec<Seam>,
}

impl<'a> Templates<'a> {
    pub fn new(cutouts: &'a [Cutout], options: &'a TemplateOptions) -> Result<Self, TemplateError> {
        if cutouts.len() > MOST_CUTOUTS {
            return Err(TemplateError::TooMany(cutouts.len()));
        }
        let paper = options.paper;
        let (mut templates, mut largest) = (Vec::new(), f32::INFINITY);
        for (cutout, number) in cutouts.iter().zip(1..) {
            let template = Template::new(cutout, options)?;
            let [upright, sideways] = template.largest_edges(paper);
            largest = largest.min(upright.max(sideways));
            if largest < SMALLEST_EDGE {
                return Err(TemplateError::ShapeTooLarge { number, paper });
            }
            templates.push(template);
        }
        match options.edge.unwrap_or(USUAL_EDGE.min((largest / 5.0).floor() * 5.0)) {
            edge if edge > largest => Err(TemplateError::EdgeTooLarge { edge, largest, paper }),
            edge if edge >= SMALLEST_EDGE => Ok(Self { templates, options, edge }),
            edge => Err(TemplateError::EdgeTooSmall(edge)),
        }
    }

    /// In millimetres.
    pub fn edge(&self) -> f32 {
        self.edge
    }

    /// The document's name in a viewer.
    pub fn title(&self) -> String {
        format!("To cut out and fold, edge {} mm", self.edge)
    }

    pub fn pages(&self, fonts: &Fonts) -> impl Iterator<Item = Result<Page, PrintError>> {
        fonts.learn_language(self.labels().iter().map(String::as_str));
        let is_alone = self.templates.len() == 1;
        self.templates.iter().enumerate().map(move |(index, template)| {
            template.page((!is_alone).then_some(index + 1), self.edge, self.options, fonts)
        })
    }

    pub fn pdf(&self, fonts: &Fonts) -> Result<Pdf, PrintError> {
        let bytes = pdf_bytes(self.pages(fonts), &self.title())?;
        Ok(Pdf { bytes, warnings: self.warnings(fonts)? })
    }

    /// What the user should know about these pages.
    pub fn warnings(&self, fonts: &Fonts) -> Result<Vec<String>, PrintError> {
        let texts = faces::set(fonts, self.labels(), self.edge * MM)?;
        let sizes = self.labels().iter().zip(texts).map(|(label, text)| (label, text.size()));
        let smallest = sizes.min_by(|a, b| a.1.total_cmp(&b.1));
        let remedy = "shorten it, or make the edge longer";
        Ok(Vec::from_iter(smallest.and_then(|(label, size)| too_small(label, size, remedy))))
    }

    fn labels(&self) -> &[String] {
        match &self.options.faces {
            Faces::Labels(labels) => labels,
            Faces::AsDrawn | Faces::Blank => &[],
        }
    }
}

impl<'a> Template<'a> {
    fn new(cutout: &'a Cutout, options: &TemplateOptions) -> Result<Self, TemplateError> {
        let squares = cutout.squares().len();
        if let Faces::Labels(labels) = &options.faces
            && labels.len() != squares
        {
            return Err(TemplateError::LabelCount { labels: labels.len(), squares });
        }
        let cube = cutout.fold_cube().ok().filter(|_| !options.no_tabs);
        Ok(Self { cutout, seams: cube.map_or(Vec::new(), |cube| seams(cutout, &cube)) })
    }

    /// The largest edge that fits, in whole millimetres: as drawn, and after a quarter turn.
    fn largest_edges(&self, paper: Paper) -> [f32; 2] {
        let [[left, top], [right, bottom]] = bounds(self.cutout, &self.seams);
        let (width, height, room) = (right - left, bottom - top, page::room(paper));
        [(width, height), (height, width)]
            .map(|(across, down)| ((room.width / across).min(room.height / down) / MM).floor())
    }
}
