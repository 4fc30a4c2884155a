//! Nets at true size, one to a page, to cut out and fold.

mod page;
mod solids;

pub(crate) use solids::SolidError;

use super::figure::scale_for;
use super::{Faces, faces, pdf_bytes, too_small};
use crate::net::{Cuboid, Cutout, Misfit, Net, Rim, Spot, Tab};
use crate::print::{Fonts, MM, Page, Paper, Pdf, PrintError};
use crate::prose::{counted, grouped};
use crate::words::{Words, say};

/// In millimetres. Below this a tab is too narrow to carry its number, or glue.
const SMALLEST_EDGE: f32 = 10.0;
const USUAL_EDGE: f32 = 50.0;
/// In millimetres. A shallower tab holds nothing.
const THINNEST_TAB: f32 = 2.0;

const MOST_CUTOUTS: usize = 1_000;

#[derive(Clone)]
pub(crate) struct TemplateOptions {
    pub paper: Paper,
    pub words: Words,
    /// Of a square, in millimetres. By default 50, or the largest multiple of 5 below that fits.
    pub edge: Option<f32>,
    pub faces: Faces,
    /// Leaves the tabs off true nets too, so that nothing shows which shapes fold.
    pub no_tabs: bool,
    /// Writes the lengths that each face's area needs.
    pub lengths: bool,
    /// Rules the faces in centimetre squares.
    pub grid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum TemplateError {
    #[error("{} are too many to print at once: the limit is {}", counted(*.0, "cutout"), grouped(MOST_CUTOUTS))]
    TooMany(usize),
    #[error("there {} {} for {}", if *.labels == 1 { "is" } else { "are" }, counted(*.labels, "label"), counted(*.panels, .noun))]
    LabelCount { labels: usize, panels: usize, noun: &'static str },
    #[error("an edge of {0} mm is too small to cut and glue: the smallest is {SMALLEST_EDGE} mm")]
    EdgeTooSmall(f32),
    #[error("an edge of {edge} mm does not fit on {paper}: the largest that fits is {largest} mm")]
    EdgeTooLarge { edge: f32, largest: f32, paper: Paper },
    #[error(
        "cutout {number} does not fit on {paper}, even with the smallest edge of {SMALLEST_EDGE} mm"
    )]
    ShapeTooLarge { number: usize, paper: Paper },
    #[error("the cutout does not fold into the box: {0}")]
    Misfit(#[from] Misfit),
}

/// Nets that are known to fit their pages, all at one scale.
pub(crate) struct Templates<'a> {
    templates: Vec<Template>,
    options: &'a TemplateOptions,
    /// The millimetres to a length of 1.
    edge: f32,
    /// In words.
    size: String,
}

struct Template {
    net: Net,
    /// The creases that are not bent.
    flat: Vec<Rim>,
    /// In the order of their marks.
    tabs: Vec<Tab>,
    /// Whether tabs are marked with letters, as numbers would be taken for lengths.
    is_lettered: bool,
    labels: Vec<String>,
    title: String,
    /// It tells this shape from the others, if there are any.
    number: Option<usize>,
    /// A message's id.
    steps: &'static str,
}

impl<'a> Templates<'a> {
    /// For cubes. A page without tabs keeps quiet about whether its shape folds.
    pub(crate) fn new(
        cutouts: &[Cutout],
        options: &'a TemplateOptions,
    ) -> Result<Self, TemplateError> {
        if cutouts.len() > MOST_CUTOUTS {
            return Err(TemplateError::TooMany(cutouts.len()));
        }
        let template = |(cutout, number)| {
            let plain = Template::of_squares(cutout, number, options)?;
            let tabs = if options.no_tabs { Vec::new() } else { plain.net.snug_tabs() };
            let (title, steps) = match tabs.is_empty() {
                true => ("cut-predict", "cut-predict-steps"),
                false => ("cut-cube", "cut-glue-numbers"),
            };
            let number = (cutouts.len() > 1).then_some(number);
            Ok(Template { tabs, title: say!(options.words, title), number, steps, ..plain })
        };
        Self::fitted(cutouts.iter().zip(1..).map(template), "cut-edge", options)
    }

    /// `cutout` once for each of `boxes`, with the folds that make it.
    pub(crate) fn of_grid_boxes(
        cutout: &Cutout,
        boxes: &[Cuboid],
        options: &'a TemplateOptions,
    ) -> Result<Self, TemplateError> {
        let template = |cuboid: &Cuboid| {
            let folds = cuboid.folds(cutout)?;
            let flat = cutout.creases().filter(|crease| !folds.contains(crease));
            let flat = flat.filter_map(|crease| cutout.rim(crease)).collect();
            let title = say!(options.words, "cut-box", size = cuboid.to_string());
            Ok(Template { flat, title, ..Template::of_squares(cutout, 1, options)? })
        };
        Self::fitted(boxes.iter().map(template), "cut-squares", options)
    }

    /// With the edge that the options ask for, which the message `size` tells.
    fn fitted(
        templates: impl Iterator<Item = Result<Template, TemplateError>>,
        size: &str,
        options: &'a TemplateOptions,
    ) -> Result<Self, TemplateError> {
        let (templates, paper) = (templates.collect::<Result<Vec<_>, _>>()?, options.paper);
        let largest = templates
            .iter()
            .map(|one| largest_edge(one.bounds(), paper))
            .fold(f32::INFINITY, f32::min)
            .floor();
        match options.edge.unwrap_or(USUAL_EDGE.min((largest / 5.0).floor() * 5.0)) {
            edge if edge > largest => Err(TemplateError::EdgeTooLarge { edge, largest, paper }),
            edge if edge >= SMALLEST_EDGE => {
                let size = say!(options.words, size, edge = options.words.decimal(edge.into()));
                Ok(Self { templates, options, edge, size })
            }
            edge => Err(TemplateError::EdgeTooSmall(edge)),
        }
    }

    /// Of a square, in millimetres.
    pub(crate) fn edge(&self) -> f32 {
        self.edge
    }

    /// The document's name in a viewer.
    pub(crate) fn title(&self) -> String {
        format!("{} · {}", say!(self.options.words, "cut-title"), self.size)
    }

    pub(crate) fn pages(&self, fonts: &Fonts) -> impl Iterator<Item = Result<Page, PrintError>> {
        let labels = self.templates.iter().flat_map(|template| &template.labels);
        fonts.learn_language(labels.chain([&self.title()]).map(String::as_str));
        self.templates.iter().map(move |template| {
            let shape = template
                .number
                .map(|number| say!(self.options.words, "gallery-shape", number = number) + "  ·  ");
            template.page(&(shape.unwrap_or_default() + &self.size), self.edge, self.options, fonts)
        })
    }

    pub(crate) fn pdf(&self, fonts: &Fonts) -> Result<Pdf, PrintError> {
        let bytes = pdf_bytes(self.pages(fonts), &self.title())?;
        Ok(Pdf { bytes, warnings: self.warnings(fonts)? })
    }

    /// What the user should know about these pages.
    pub(crate) fn warnings(&self, fonts: &Fonts) -> Result<Vec<String>, PrintError> {
        let (mut sizes, mut warnings) = (Vec::new(), Vec::new());
        for template in &self.templates {
            let texts = faces::set(fonts, &template.labels, &template.rooms(self.edge))?;
            let long =
                template.labels.iter().zip(texts).filter(|(label, _)| label.chars().count() > 1);
            sizes.extend(long.map(|(label, text)| (label, text.size())));
            let thin = template
                .tabs
                .iter()
                .enumerate()
                .filter(|(_, tab)| tab.depth as f32 * self.edge < THINNEST_TAB);
            warnings.extend(thin.map(|(index, _)| {
                say!(self.options.words, "cut-thin", tab = template.mark(index))
            }));
        }
        let smallest = sizes.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
        let remedy = "shorten it, or make the edge longer";
        warnings.extend(smallest.and_then(|(label, size)| too_small(label, size, remedy)));
        Ok(warnings)
    }
}

impl Template {
    /// With no title and no tabs.
    fn of_squares(
        cutout: &Cutout,
        number: usize,
        options: &TemplateOptions,
    ) -> Result<Self, TemplateError> {
        let (corner, paper) = (cutout.corner(), options.paper);
        let size = Spot::new(
            (cutout.width() - corner.column) as f64,
            (cutout.height() - corner.row) as f64,
        );
        if largest_edge([Spot::ZERO, size], paper) < SMALLEST_EDGE {
            return Err(TemplateError::ShapeTooLarge { number, paper });
        }
        Ok(Self {
            labels: options.faces.on_squares(cutout)?,
            net: cutout.into(),
            flat: Vec::new(),
            tabs: Vec::new(),
            is_lettered: false,
            title: String::new(),
            number: None,
            steps: "cut-tape",
        })
    }

    fn bounds(&self) -> [Spot; 2] {
        self.net.bounds_with(&self.tabs)
    }

    /// What the tab with this index and the rim that it goes under are marked with.
    fn mark(&self, tab: usize) -> String {
        // An I would be read as a 1.
        let letter = "ABCDEFGHJKL".chars().nth(tab).filter(|_| self.is_lettered);
        letter.map_or((tab + 1).to_string(), String::from)
    }
}

/// The millimetres to a length of 1 at which these corners just fit the page, as they lie.
fn upright_edge(bounds: [Spot; 2], paper: Paper) -> f32 {
    scale_for(bounds, page::room(paper)) / MM
}

/// The same, if they may be turned.
fn largest_edge(bounds: [Spot; 2], paper: Paper) -> f32 {
    upright_edge(bounds, paper)
        .max(upright_edge(bounds.map(|spot| Spot::new(spot.y, spot.x)), paper))
}
