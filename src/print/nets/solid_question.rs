//! The pictures of the questions on solids.

use super::drawn_cube::SHADES;
use super::figure::{Figure, scale_for};
use super::lengths::Ruler;
use super::question::{Audience, Sketch};
use super::{ACCENT, QUIET_INK, TINT};
use crate::net::{Fault, Matching, Misfold, Net, OPTIONS, Solid, bounds, rank, ranked};
use crate::print::{Colour, Paint, PrintError, Rect, Style};

const NAME: f32 = 13.0;
const LENGTH: f32 = 8.0;

impl Sketch<'_> {
    pub(super) fn matching(
        &mut self,
        matching: &Matching,
        faults: &[Option<Fault>; OPTIONS],
        given: Rect,
        places: impl Iterator<Item = Rect> + Clone,
    ) -> Result<(), PrintError> {
        match matching {
            Matching::Solid { net, options } => {
                Figure::around(given.centre(), net.bounds(), scale_for(net.bounds(), given)).draw(
                    &mut self.canvas,
                    net,
                    |_| Colour::WHITE,
                );
                options.iter().zip(places).try_for_each(|(solid, place)| self.solid(solid, place))
            }
            Matching::Net { solid, options: nets } => {
                let scales = nets
                    .iter()
                    .zip(places.clone())
                    .map(|(net, place)| scale_for(net.bounds(), place.inset(4.0)));
                let scale = scales.fold(f32::INFINITY, f32::min);
                for ((net, fault), place) in nets.iter().zip(faults).zip(places) {
                    let clash = match (fault, self.reader) {
                        (Some(Fault::Misfolded(Misfold::Overlap(panels))), Audience::Teacher) => {
                            &panels[..]
                        }
                        _ => &[],
                    };
                    Figure::around(place.centre(), net.bounds(), scale).draw_clash(
                        &mut self.canvas,
                        net,
                        TINT,
                        clash,
                    );
                }
                self.solid(solid, given)
            }
        }
    }

    /// Over its name, with the edges behind it dashed.
    fn solid(&mut self, solid: &Solid, place: Rect) -> Result<(), PrintError> {
        let (picture, below) = place.split_bottom(NAME);
        let view = solid.view();
        let corners = bounds(view.faces.iter().flat_map(|(face, _)| face.bounds()));
        let room = Rect::around(picture.centre(), 0.7 * picture.width, 0.78 * picture.height);
        let figure = Figure::around(room.centre(), corners, scale_for(corners, room));
        let faces = ranked(view.faces.iter().map(|(face, _)| face), |face| {
            rank(face.centre().element_sum())
        });
        for (index, face) in faces.iter().enumerate() {
            let shade = SHADES[index * SHADES.len() / faces.len()];
            figure.polygon(&mut self.canvas, face, Paint::stroke(Colour::BLACK, 1.0).filled(shade));
        }
        for &edge in &view.hidden {
            figure.line(&mut self.canvas, edge, Paint::stroke(QUIET_INK, 0.5).dashed(2.0, 2.0));
        }
        self.label(&self.words.solid(solid.kind()), Style::regular(9.0), below)
    }

    /// Above the options, the worksheet has room to work in and the key has the working.
    pub(super) fn area(
        &mut self,
        net: &Net,
        has_grid: bool,
        options: &[u32; OPTIONS],
        [given, beside]: [Rect; 2],
    ) -> Result<(), PrintError> {
        let room = given.inset(LENGTH);
        let figure = Figure::around(room.centre(), net.bounds(), scale_for(net.bounds(), room));
        net.polygons()
            .for_each(|face| figure.polygon(&mut self.canvas, face, Paint::fill(Colour::WHITE)));
        let mut ruler = Ruler::new(self.fonts, self.words, figure, 1.0);
        if has_grid {
            ruler.squares(net);
        }
        ruler.once_each(net, LENGTH)?;
        self.canvas.append(&ruler.canvas);
        let outline = Paint::stroke(Colour::BLACK, 0.9);
        net.polygons().for_each(|face| figure.polygon(&mut self.canvas, face, outline));

        let (working, areas) = beside.split_bottom(18.0);
        for (&area, place) in options.iter().zip(areas.grid(1, OPTIONS, 0.0)) {
            self.label(&self.words.square_centimetres(area.into()), Style::regular(11.0), place)?;
        }
        if self.reader == Audience::Teacher {
            let lines = working.split_left(16.0).1.split_bottom(4.0).0.grid(5, 1, 0.0);
            for (line, place) in self.words.worked_area(net).iter().zip(lines) {
                self.label(line, Style::regular(10.0).coloured(ACCENT).left(), place)?;
            }
        }
        Ok(())
    }
}
