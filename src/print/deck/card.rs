//! One card: a logo and a title, the grid, and a foot that says how to win and which card it is.

use unicode_segmentation::UnicodeSegmentation;

use super::entries::Entries;
use super::grid::CardGrid;
use super::{QUIET_INK, code, how_to_win, ink, is_for_a_class};
use crate::bingo::{BallName, Card, Deck, Inks, TiePolicy};
use crate::print::{Canvas, Fonts, Paint, Point, PrintError, Rect, Style, Text};
use crate::words::{Words, say};

/// What a card must say for itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting<'a> {
    /// It is cut out, so it has its own logo, any title, and how to win.
    Alone(Option<&'a str>),
    /// The head of its page says all but which card it is.
    InBook,
}

/// Where the parts of a card lie in its slot.
pub(super) struct CardLayout {
    pub grid: CardGrid,
    title: Rect,
    /// The line for a pupil's name.
    holder: Option<Rect>,
    /// A cube's key to its lines; of no height on a flat card.
    key: Rect,
    /// The sentence that says how to win, if it is too long to share the foot.
    stages: Option<Rect>,
    foot: Rect,
    /// The size of the small print.
    small: f32,
    /// Whether the foot is a single line, to leave the height to the cells.
    is_slim: bool,
}

impl CardLayout {
    pub(super) fn new(deck: &Deck, setting: Setting<'_>, slot: Rect) -> Self {
        let is_in_book = setting == Setting::InBook;
        // In a book the only small print is the number that a winner reads out.
        let smallest = if is_in_book { 10.0 } else { 7.5 };
        let small = ((slot.width * slot.height).sqrt() / 36.0).clamp(smallest, 13.0);
        let is_slim = is_in_book || slot.width > 2.5 * slot.height || deck.shape().is_cube();
        let title = match setting {
            Setting::Alone(_) if deck.look().logo.is_some() => 4.4,
            Setting::Alone(title) if title.is_some() || needs_title(deck) => 3.2,
            _ => 0.0,
        };
        let title = title * small * if is_slim { 0.625 } else { 1.0 };
        let holder = if is_for_a_class(deck) && !is_in_book { 3.0 * small } else { 0.0 };
        let key = small * if deck.shape().is_cube() { 3.7 } else { 0.0 };
        // A narrow grid still needs a foot wide enough for its words.
        let least_width = slot.width.min(small * if is_slim { 60.0 } else { 29.0 });
        let lines = if is_in_book { 0.0 } else { how_to_win::own_lines(deck, least_width / small) };
        let stages = 1.2 * small * lines;
        let (gap, foot) =
            if is_slim { (0.5 * small, 1.4 * small) } else { (0.8 * small, 2.7 * small) };
        let below = key + gap + stages + foot;
        let area = slot.split_top(title + holder).1.split_bottom(below).0;
        let grid = CardGrid::new(deck, area.inset(1.0));

        let cells = grid.bounds();
        let width = cells.width.max(least_width);
        let band = |y, height| Rect::new(slot.centre().x - width / 2.0, y, width, height);
        Self {
            grid,
            title: band(cells.y - holder - title, title),
            holder: (holder > 0.0).then(|| band(cells.y - holder, holder)),
            key: band(cells.bottom(), key),
            stages: (stages > 0.0).then(|| band(cells.bottom() + key + 0.7 * gap, stages)),
            foot: band(cells.bottom() + below - foot, foot),
            small,
            is_slim,
        }
    }
}

/// Without a title of its own, a card that nothing else marks as bingo says so.
fn needs_title(deck: &Deck) -> bool {
    !deck.game().has_gaps() && !deck.shape().is_cube() && deck.kit().headings().is_empty()
}

/// All that a deck's cards have in common, drawn once.
pub(super) struct CardDesign<'a> {
    deck: &'a Deck,
    words: Words,
    fonts: &'a Fonts,
    layout: CardLayout,
    cells: Vec<Rect>,
    entries: Entries<'a>,
    /// What lies under the cells' contents, and what lies over them.
    ground: Canvas,
    frame: Canvas,
    /// What an empty cell says; nothing on a ticket, where it is merely blank.
    free: Option<Text>,
    inks: Inks,
    name_bounds: Rect,
}

impl<'a> CardDesign<'a> {
    pub(super) fn new(
        deck: &'a Deck,
        words: &Words,
        setting: Setting<'_>,
        slot: Rect,
        fonts: &'a Fonts,
    ) -> Result<Self, PrintError> {
        let layout = CardLayout::new(deck, setting, slot);
        let cell = layout.grid.cell();
        let mut ground = Canvas::new();
        if let Setting::Alone(title) = setting {
            let bingo = needs_title(deck).then(|| say!(words, "bingo"));
            draw_head(&mut ground, deck, words, title.or(bingo.as_deref()), &layout, fonts)?;
        }
        if let Some(bounds) = layout.holder {
            draw_holder_line(&mut ground, words, bounds, layout.small, fonts)?;
        }
        let inks = deck.kit().inks();
        layout.grid.draw_ground(&mut ground, deck, &inks, words, fonts)?;
        ground.share_shapes();

        let mut frame = Canvas::new();
        layout.grid.draw_rules(&mut frame, &inks);
        if deck.shape().is_cube() {
            let (_, bounds) = layout.key.split_top(0.2 * layout.key.height);
            how_to_win::draw_cube_key(&mut frame, deck, words, &deck.patterns(), bounds, fonts)?;
        }
        let (beside, name_bounds) = draw_code(&mut frame, deck, words, &layout, fonts)?;
        if setting != Setting::InBook {
            how_to_win::draw(&mut frame, deck, words, beside, layout.stages, layout.small, fonts)?;
        }
        frame.share_shapes();

        let free_text = &deck.look().free_text.clone().unwrap_or_else(|| say!(words, "paper-free"));
        // A lone sign, such as a star, may fill the cell.
        let is_sign = free_text.graphemes(true).nth(1).is_none();
        let size =
            if is_sign { 0.6 * cell.height } else { (0.28 * cell.width).min(0.4 * cell.height) };
        let free = Style::bold(size).coloured(ink(deck));
        Ok(Self {
            deck,
            words: words.clone(),
            fonts,
            cells: layout.grid.cells(),
            entries: Entries::new(deck, cell, f32::INFINITY, deck.look().captions, fonts)?,
            layout,
            ground,
            frame,
            free: (!deck.game().has_gaps())
                .then(|| fonts.fit(free_text, free, 0.9 * cell.width, 0.9 * cell.height))
                .transpose()?,
            inks,
            name_bounds,
        })
    }

    pub(super) fn smallest_entry(&self) -> Option<(BallName<'a>, f32)> {
        self.entries.smallest()
    }

    pub(super) fn draw(&mut self, card: Card<'_>) -> Result<Canvas, PrintError> {
        let mut canvas = self.ground.clone();
        for (at, (cell, &bounds)) in card.cells().iter().zip(&self.cells).enumerate() {
            match (*cell, &self.free) {
                (Some(ball), _) => self.entries.draw(&mut canvas, ball, bounds)?,
                (None, free) => {
                    self.layout.grid.draw_empty(&mut canvas, &self.inks, at, bounds);
                    free.iter().for_each(|free| canvas.text(free, bounds));
                }
            }
        }
        canvas.append(&self.frame);
        canvas.label(
            self.fonts,
            &name(self.deck, &self.words, card),
            name_style(&self.layout),
            self.name_bounds,
        )?;
        Ok(canvas)
    }
}

/// `card 7`; in a tie-free deck, which is whole only with all its cards, `card 7 of 30`.
fn name(deck: &Deck, words: &Words, card: Card<'_>) -> String {
    let (id, number, cards) = (card.id(), card.position() + 1, deck.dealt_count());
    match deck.ties() {
        TiePolicy::None if id == number.to_string() => {
            say!(words, "paper-card-of", number = number, cards = cards)
        }
        TiePolicy::None => {
            say!(words, "paper-named-card-of", card = id, number = number, cards = cards)
        }
        _ => say!(words, "paper-card", card = id),
    }
}

fn name_style(layout: &CardLayout) -> Style {
    Style::bold(1.2 * layout.small).right()
}

/// Draws the logo, and the title beside it.
fn draw_head(
    canvas: &mut Canvas,
    deck: &Deck,
    words: &Words,
    title: Option<&str>,
    layout: &CardLayout,
    fonts: &Fonts,
) -> Result<(), PrintError> {
    let (mut bounds, _) = layout.title.split_bottom(0.18 * layout.title.height);
    let size = (0.8 * bounds.height).min(2.1 * layout.small);
    if let Some(logo) = &deck.look().logo {
        let room = if title.is_some() { bounds.split_left(0.35 * bounds.width).0 } else { bounds };
        let width = room.fitted(logo.size().map(|side| side as f32)).width;
        canvas.picture(
            logo,
            &say!(words, "logo"),
            if title.is_some() { Rect { width, ..room } } else { room },
        );
        bounds = bounds.split_left(width + layout.small).1;
    }
    title.map_or(Ok(()), |title| {
        canvas.label(fonts, title, Style::bold(size).coloured(ink(deck)), bounds)
    })
}

fn draw_holder_line(
    canvas: &mut Canvas,
    words: &Words,
    band: Rect,
    small: f32,
    fonts: &Fonts,
) -> Result<(), PrintError> {
    let (_, bounds) = band.split_bottom(0.9 * small).0.split_bottom(1.3 * small);
    let style = Style::regular(1.1 * small).coloured(QUIET_INK).left();
    let label = fonts.fit(&say!(words, "paper-name"), style, 0.5 * band.width, 2.0 * small)?;
    canvas.text(&label, bounds);
    let [from, to] = [bounds.x + label.width() + 0.5 * small, bounds.right()]
        .map(|x| Point::new(x, bounds.bottom() - 0.15 * small));
    canvas.line(from, to, Paint::stroke(QUIET_INK, 0.5));
    Ok(())
}

/// Draws the deck's code in the foot, and returns the boxes left for how to win and for a card's name.
fn draw_code(
    canvas: &mut Canvas,
    deck: &Deck,
    words: &Words,
    layout: &CardLayout,
    fonts: &Fonts,
) -> Result<(Rect, Rect), PrintError> {
    let CardLayout { foot, small, .. } = *layout;
    let code = fonts.line(&code(deck, words), Style::regular(small).coloured(QUIET_INK).right())?;
    let longest =
        deck.cards().max_by_key(|card| card.id().len()).map(|card| name(deck, words, card));
    let name_width =
        fonts.line(&longest.unwrap_or_default(), name_style(layout))?.width().min(0.4 * foot.width);
    let (taken, name_bounds, code_bounds) = if layout.is_slim {
        let (before_code, code_bounds) = foot.split_left(foot.width - code.width() - 0.8 * small);
        (
            name_width + code_bounds.width,
            before_code.split_left(before_code.width - name_width).1,
            code_bounds,
        )
    } else {
        let width = name_width.max(code.width());
        let (name_bounds, code_bounds) =
            foot.split_left(foot.width - width).1.split_top(1.5 * small);
        (width, name_bounds, code_bounds)
    };
    canvas.text(&code, code_bounds);
    Ok((foot.split_left(foot.width - taken - small).0, name_bounds))
}
