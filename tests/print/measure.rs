//! Finding cards and cells on a page from its ink alone, as a person with scissors would.

use crate::pdf::{Area, Line, Page, Rule};

/// Lengths in a PDF are rounded.
const SLACK: f32 = 0.05;

impl Area {
    pub fn around(points: &[[f32; 2]]) -> Self {
        let extreme = |axis: usize, pick: fn(f32, f32) -> f32| {
            points.iter().map(|point| point[axis]).reduce(pick).unwrap()
        };
        Self {
            left: extreme(0, f32::min),
            top: extreme(1, f32::min),
            right: extreme(0, f32::max),
            bottom: extreme(1, f32::max),
        }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn inset(self, by: f32) -> Self {
        Self {
            left: self.left + by,
            top: self.top + by,
            right: self.right - by,
            bottom: self.bottom - by,
        }
    }

    pub fn holds(self, other: Self) -> bool {
        let Self { left, top, right, bottom } = self.inset(-SLACK);
        left <= other.left && top <= other.top && other.right <= right && other.bottom <= bottom
    }

    pub fn overlaps(self, other: Self) -> bool {
        let Self { left, top, right, bottom } = self.inset(SLACK);
        left < other.right && other.left < right && top < other.bottom && other.top < bottom
    }

    fn sides(self) -> [Self; 4] {
        let Self { left, top, right, bottom } = self;
        [
            Self { right: left, ..self },
            Self { bottom: top, ..self },
            Self { left: right, ..self },
            Self { top: bottom, ..self },
        ]
    }

    /// The boxes into which `rules` would cut this one if they ran right across it, row by row.
    fn cut_by(self, rules: &[Area]) -> Vec<Self> {
        let stops = |ends: [f32; 2], inner: &dyn Fn(&Area) -> Option<f32>| {
            let mut stops: Vec<f32> = rules.iter().filter_map(inner).chain(ends).collect();
            stops.sort_by(f32::total_cmp);
            stops.dedup_by(|a, b| *a - *b < SLACK);
            stops
        };
        let xs =
            stops([self.left, self.right], &|rule| (rule.width() < SLACK).then_some(rule.left));
        let ys =
            stops([self.top, self.bottom], &|rule| (rule.height() < SLACK).then_some(rule.top));
        let cell = |x: &[f32], y: &[f32]| Self { left: x[0], top: y[0], right: x[1], bottom: y[1] };
        ys.windows(2).flat_map(|y| xs.windows(2).map(move |x| cell(x, y))).collect()
    }
}

impl Page {
    /// All the text, with a space between lines.
    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_says(&self, phrases: &[&str]) {
        let text = self.text();
        for phrase in phrases {
            assert!(text.contains(phrase), "no {phrase:?} in {text:?}");
        }
    }

    /// The page cut along its dashed lines, without the blank pieces. No cut may pass through ink.
    pub fn pieces(&self) -> Vec<Page> {
        let areas = self.area.cut_by(&self.rules_that(|rule| rule.is_dashed));
        let pieces = areas.into_iter().map(|area| self.part(area));
        pieces.filter(|piece| !piece.lines.is_empty()).collect()
    }

    /// The boxes that dark lines close on all four sides, in reading order.
    pub fn cells(&self) -> Vec<Page> {
        let rules = self.rules_that(|rule| rule.is_dark);
        let is_ruled = |side: Area| rules.iter().any(|rule| rule.holds(side));
        let areas = self.area.cut_by(&rules).into_iter();
        areas
            .filter(|area| area.sides().into_iter().all(is_ruled))
            .map(|area| self.part(area))
            .collect()
    }

    /// The least area around all the ink.
    pub fn inked(&self) -> Area {
        let texts = self.lines.iter().map(|line| line.area);
        let areas =
            texts.chain(self.rules_that(|_| true)).chain(self.fills.iter().map(|fill| fill.0));
        let areas = areas.chain(self.pictures.iter().map(|picture| picture.0));
        Area::around(
            &areas
                .flat_map(|area| [[area.left, area.top], [area.right, area.bottom]])
                .collect::<Vec<_>>(),
        )
    }

    /// Asserts half an inch of margin and 17 mm at the foot, and that no text lies on other text.
    #[track_caller]
    pub fn assert_tidy(&self) {
        assert!(self.area.inset(36.0).holds(self.inked()), "{:?} enters the margin", self.inked());
        assert!(self.area.bottom - self.inked().bottom > 48.2, "{:?} is too low", self.inked());
        for (index, line) in self.lines.iter().enumerate() {
            let clash = self.lines[..index].iter().find(|other| other.area.overlaps(line.area));
            assert!(
                clash.is_none(),
                "{:?} lies on {:?}",
                line.text,
                clash.map(|other| &other.text)
            );
        }
    }

    fn rules_that(&self, test: impl Fn(&Rule) -> bool) -> Vec<Area> {
        self.rules.iter().filter(|rule| test(rule)).map(|rule| rule.area).collect()
    }

    /// What lies in `area`, whose edge no text may cross.
    fn part(&self, area: Area) -> Page {
        let lines: Vec<Line> =
            self.lines.iter().filter(|line| area.overlaps(line.area)).cloned().collect();
        for line in &lines {
            assert!(
                area.holds(line.area),
                "{:?} at {:?} sticks out of {area:?}",
                line.text,
                line.area
            );
        }
        let rules = self.rules.iter().copied().filter(|rule| area.holds(rule.area)).collect();
        let fills = self.fills.iter().copied().filter(|fill| area.holds(fill.0)).collect();
        let pictures = self.pictures.iter().filter(|at| area.holds(at.0)).cloned().collect();
        Page { area, lines, rules, fills, pictures }
    }
}
