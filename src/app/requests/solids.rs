//! What the solids page asks. Its lengths are centimetres.

use serde::{Deserialize, Serialize};

use super::{Download, Nothing, Visit};
use crate::app::Refusal;
use crate::net::{Net, Polygon, Size, SizeError, Solid, SolidKind, rounded};
use crate::print::{Faces, Paper, SolidError, TemplateOptions, Templates};
use crate::words::{Words, saying};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SolidOffered {
    solid: SolidKind,
    name: String,
    /// What each length of its size is called, and the usual one.
    lengths: Vec<(String, f64)>,
    /// The faces in sight, with their colours.
    picture: Vec<(Polygon, usize)>,
}

pub(super) fn menu(app: &Visit<'_>, _: Nothing) -> Result<Vec<SolidOffered>, Refusal> {
    let offer = |kind: SolidKind| {
        let size = kind.usual_size().map(|mm| mm / 10.0);
        let names = kind.dimensions().iter().map(|&dimension| app.words.dimension(dimension));
        Ok(SolidOffered {
            solid: kind,
            name: app.words.solid_as_heading(kind),
            lengths: names.zip(size.lengths.clone()).collect(),
            picture: Solid::new(size)?.view().faces,
        })
    };
    SolidKind::ALL.into_iter().map(offer).collect()
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NetChosen {
    solid: SolidKind,
    size: Vec<f64>,
    /// From 1.
    net: usize,
}

impl NetChosen {
    fn in_millimetres(&self) -> Size {
        self.solid.sized(&self.size).map(|cm| rounded(10.0 * cm))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Unfolded {
    /// The one that was asked for, or the last if there are fewer.
    net: usize,
    nets: usize,
    /// In reading order.
    faces: Vec<FaceUnfolded>,
    /// Nearest to the face that is held still first.
    creases: Vec<Crease>,
    /// The axis, with z to the viewer, and the degrees of the turn that stands the folded solid up.
    stance: ([f64; 3], f64),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FaceUnfolded {
    /// The net's mean side is 1.
    corners: Polygon,
    /// How far its middle is from the nearest side.
    room: f64,
    colour: usize,
    product: String,
    area: f64,
}

/// `face` hangs by its side `side` on the face `on`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Crease {
    on: usize,
    face: usize,
    side: usize,
    degrees: f64,
}

pub(super) fn unfold(app: &Visit<'_>, asked: NetChosen) -> Result<Unfolded, Refusal> {
    let words = &app.words;
    let solid = Solid::new(asked.in_millimetres())
        .map_err(|error| no_solid(&error, error.instead(), words))?;
    let nets = solid.nets();
    let number = asked.net.min(nets.len()).max(1);
    let net =
        nets.get(number - 1).ok_or_else(|| Refusal::bad("every net of this solid overlaps"))?;
    let unit = net.unit();
    let faces = net.panels.iter().map(|panel| {
        let measures = panel.outline.moved(|spot| spot / 10.0).measures();
        FaceUnfolded {
            corners: panel.outline.moved(|spot| spot / unit),
            room: panel.outline.inradius() / unit,
            colour: solid.colour(panel.face),
            product: words.product(&measures),
            area: measures.area(),
        }
    });
    let held = middle(net);
    let stance = solid.stance(&net.panels[held]);
    let (axis, angle) = if stance.w < 0.0 { -stance } else { stance }.to_axis_angle();
    let creases = net.hinges(held).into_iter().map(|[on, own]| Crease {
        on: on.panel,
        face: own.panel,
        side: own.side,
        degrees: solid.bend([on, own].map(|rim| net.panels[rim.panel].face)),
    });
    Ok(Unfolded {
        net: number,
        nets: nets.len(),
        faces: faces.collect(),
        creases: creases.collect(),
        stance: ([-axis.x, -axis.y, axis.z], angle.to_degrees()),
    })
}

/// The panel that is nearest the middle of the paper.
fn middle(net: &Net) -> usize {
    let apart = |&panel: &usize| net.panels[panel].outline.centre().distance(net.size() / 2.0);
    (0..net.panels.len()).min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap_or(0)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PrintSolid {
    #[serde(flatten)]
    chosen: NetChosen,
    #[serde(default)]
    paper: Paper,
    #[serde(default)]
    no_tabs: bool,
    #[serde(default)]
    lengths: bool,
    #[serde(default)]
    grid: bool,
}

pub(super) fn template(app: &Visit<'_>, asked: PrintSolid) -> Result<Download, Refusal> {
    let (PrintSolid { chosen, paper, no_tabs, lengths, grid }, words) = (asked, &app.words);
    let options = TemplateOptions {
        paper,
        words: words.clone(),
        edge: None,
        faces: Faces::Blank,
        no_tabs,
        lengths,
        grid,
    };
    let refusal = |error: SolidError| match &error {
        SolidError::NoSolid { error, instead } => no_solid(error, instead, words),
        SolidError::TooSmall { instead, .. } => offering("refused-solid-small", instead, words),
        SolidError::TooLarge { instead, .. } => offering("refused-solid-large", instead, words),
        SolidError::Template(_) | SolidError::NoSuchNet { .. } => error.into(),
    };
    let (templates, _) = Templates::of_solid(chosen.in_millimetres(), Some(chosen.net), &options)
        .map_err(refusal)?;
    Ok(templates.pdf(&app.fonts()?)?.into())
}

fn no_solid(error: &SizeError, instead: &Size, words: &Words) -> Refusal {
    let id =
        if let SizeError::Flat(_) = error { "refused-solid-flat" } else { "refused-solid-lengths" };
    offering(id, instead, words)
}

fn offering(id: &'static str, instead: &Size, words: &Words) -> Refusal {
    Refusal::bad(saying!(id, size = words.lengths(&instead.map(|mm| mm / 10.0))))
}
