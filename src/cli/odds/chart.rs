//! The odds as a picture: for each stage, when it ends and, for a deck, how its wins are shared.

use super::answer::{OddsAnswer, percent};
use super::bars::{bars, round_step};
use crate::bingo::odds::Odds;
use crate::cli::system_fonts::SystemFonts;
use crate::print::{Canvas, Colour, Fonts, Page, Paint, Point, PrintError, Rect, Style};
use crate::prose::grouped;

const WIDTH: f32 = 720.0;
const MARGIN: f32 = 24.0;
const HEADER: f32 = 44.0;
const PANEL: f32 = 250.0;
const MOST_BARS: usize = 75;

const STRONG: Colour = Colour::hex(0x1f5fa8);
const PALE: Colour = Colour::hex(0xa9c6e8);
const INK: Colour = Colour::grey(70);
const SMALL: Style = Style::regular(9.0).coloured(INK);

pub(super) fn page(answer: &OddsAnswer) -> Result<Page, PrintError> {
    let height = 2.0 * MARGIN + HEADER + PANEL * answer.stages.len() as f32;
    let (header, body) = Rect::new(0.0, 0.0, WIDTH, height).inset(MARGIN).split_top(HEADER);
    let mut chart =
        Chart { canvas: Canvas::new(), fonts: Fonts::new(Box::new(SystemFonts::default()))? };
    let (title, notes) = header.split_top(22.0);
    chart.label(&answer.headline(), Style::bold(15.0).left(), title)?;
    let method = format!("{} {}", answer.duration(), answer.method());
    chart.label(&method, Style::regular(10.0).coloured(INK).left(), notes.split_top(16.0).0)?;
    for (stage, panel) in body.grid(answer.stages.len(), 1, 0.0).enumerate() {
        let (sentence, plots) = panel.split_top(36.0);
        chart.label(&answer.sentence(stage), Style::bold(12.0).left(), sentence)?;
        let odds = &answer.stages[stage];
        if odds.win_share.len() > 1 {
            let (lengths, shares) = plots.split_left(0.6 * plots.width);
            chart.lengths(odds, lengths)?;
            chart.shares(odds, shares.split_left(16.0).1)?;
        } else {
            chart.lengths(odds, plots)?;
        }
    }
    Ok(Page { width: WIDTH, height, canvas: chart.canvas })
}

struct Chart {
    canvas: Canvas,
    fonts: Fonts,
}

/// The area that bars stand in, and the chance at its top.
#[derive(Clone, Copy)]
struct Plot {
    area: Rect,
    top: f64,
}

impl Plot {
    fn y(self, chance: f64) -> f32 {
        self.area.bottom() - self.area.height * (chance / self.top) as f32
    }

    /// The room of each of `count` bars.
    fn slots(self, count: usize) -> impl Iterator<Item = Rect> {
        self.area.grid(1, count, 0.0)
    }
}

impl Chart {
    fn lengths(&mut self, odds: &Odds, bounds: Rect) -> Result<(), PrintError> {
        let bars = bars(odds, MOST_BARS);
        let tallest = bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
        let span = bars[0].calls.clone().count();
        let when = match span {
            1 => "at each call".into(),
            _ => format!("in each {} calls", grouped(span)),
        };
        let caption = format!("Chance of ending {when}; the usual calls are darker");
        let plot = self.axes(bounds, tallest, &caption)?;
        let most_labels = (plot.area.width / 36.0) as usize;
        let step = round_step(|step| bars.len() <= step * most_labels);
        for (bar, slot) in bars.iter().zip(plot.slots(bars.len())) {
            self.bar(plot, slot, bar.chance, if bar.is_usual { STRONG } else { PALE });
            if bar.calls.end().is_multiple_of(step * span) {
                let under = Point::new(slot.centre().x, slot.bottom() + 9.0);
                self.label(&grouped(bar.calls.end()), SMALL, Rect::around(under, 36.0, 14.0))?;
            }
        }
        Ok(())
    }

    /// A large deck is shown by cards at even steps from the luckiest to the unluckiest.
    fn shares(&mut self, odds: &Odds, bounds: Rect) -> Result<(), PrintError> {
        let mut shares: Vec<f64> = odds.win_share.iter().map(|share| share.value).collect();
        shares.sort_by(|a, b| b.total_cmp(a));
        let equal = 1.0 / shares.len() as f64;
        let caption = format!("Cards' shares of the wins; dashed: equal, {}", percent(equal));
        let plot = self.axes(bounds, shares[0], &caption)?;
        let shown = shares.len().min(MOST_BARS);
        for (rank, slot) in plot.slots(shown).enumerate() {
            self.bar(plot, slot, shares[rank * (shares.len() - 1) / (shown - 1)], PALE);
        }
        self.rule(plot, equal, Paint::stroke(STRONG, 1.2).dashed(4.0, 3.0));
        let under = Rect::new(plot.area.x, plot.area.bottom() + 2.0, plot.area.width, 14.0);
        if !odds.shares_clearly_differ() {
            // Sorting makes a slope out of mere luck.
            return self.label("These games show no clear difference.", SMALL, under);
        }
        self.label("luckiest", SMALL.left(), under)?;
        self.label("unluckiest", SMALL.right(), under)
    }

    /// Draws a scale of percentages from 0 past `tallest`, with a caption below.
    fn axes(&mut self, bounds: Rect, tallest: f64, caption: &str) -> Result<Plot, PrintError> {
        // Millionths of a percent keep the steps whole numbers.
        const PARTS: f64 = 1e8;
        let (upper, below) = bounds.split_bottom(40.0);
        let (scale, area) = upper.split_top(6.0).1.split_left(42.0);
        let step = round_step(|step| 5.0 * step as f64 >= tallest * PARTS);
        let steps = (tallest * PARTS / step as f64).ceil() as usize;
        let plot = Plot { area, top: (steps * step) as f64 / PARTS };
        for parts in (0..=steps).map(|line| (line * step) as f64) {
            let colour = if parts == 0.0 { INK } else { Colour::grey(225) };
            self.rule(plot, parts / PARTS, Paint::stroke(colour, 0.6));
            let beside = Rect::new(scale.x, plot.y(parts / PARTS) - 7.0, scale.width - 5.0, 14.0);
            self.label(&format!("{}%", parts / (PARTS / 100.0)), SMALL.right(), beside)?;
        }
        self.label(caption, SMALL, Rect::new(area.x, below.y + 18.0, area.width, 14.0))?;
        Ok(plot)
    }

    fn bar(&mut self, plot: Plot, slot: Rect, chance: f64, colour: Colour) {
        let (y, gap) = (plot.y(chance), 0.08 * slot.width);
        let bar = Rect::new(slot.x + gap, y, slot.width - 2.0 * gap, slot.bottom() - y);
        self.canvas.rect(bar, Paint::fill(colour));
    }

    fn rule(&mut self, plot: Plot, chance: f64, paint: Paint) {
        let y = plot.y(chance);
        self.canvas.line(Point::new(plot.area.x, y), Point::new(plot.area.right(), y), paint);
    }

    fn label(&mut self, text: &str, style: Style, bounds: Rect) -> Result<(), PrintError> {
        self.canvas.label(&self.fonts, text, style, bounds)
    }
}
