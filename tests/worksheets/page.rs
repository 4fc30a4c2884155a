//! What a page shows, read back from its PDF or SVG. Lengths are millimetres from the top left.

pub type Point = [f64; 2];

const MM_PER_POINT: f64 = 25.4 / 72.0;

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub fn middle(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64)
}

#[derive(Clone, Copy)]
struct Matrix([f64; 6]);

impl Matrix {
    fn way(self, [x, y]: Point) -> Point {
        let [a, b, c, d, ..] = self.0;
        [a * x + c * y, b * x + d * y]
    }

    fn point(self, point: Point) -> Point {
        let [x, y] = self.way(point);
        [x + self.0[4], y + self.0[5]]
    }

    fn around(self, inner: &[f64]) -> Self {
        let [x, y, origin] = [0, 2, 4].map(|at| [inner[at], inner[at + 1]]);
        Self([self.way(x), self.way(y), self.point(origin)].as_flattened().try_into().unwrap())
    }
}

#[derive(Debug, Default)]
pub struct Shape {
    /// Of a curve, its control points too.
    pub points: Vec<Point>,
    pub is_round: bool,
    pub is_dashed: bool,
    pub is_stroked: bool,
    pub fill: Option<String>,
}

impl Shape {
    pub fn contains(&self, [x, y]: Point) -> bool {
        let sides = self.points.iter().zip(self.points.iter().cycle().skip(1));
        let crossed = sides.filter(|(a, b)| {
            (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
        });
        crossed.count() % 2 == 1
    }
}

#[derive(Debug)]
pub struct Text {
    pub text: String,
    pub centre: Point,
    pub width: f64,
    /// Where a millimetre towards the letters' right, and towards their top, leads on the page.
    pub right: Point,
    pub up: Point,
}

#[derive(Debug, Default)]
pub struct Page {
    pub size: Point,
    pub shapes: Vec<Shape>,
    /// Only from SVG.
    pub texts: Vec<Text>,
}

impl Page {
    pub fn from_svg(bytes: &[u8]) -> Self {
        let document = roxmltree::Document::parse(str::from_utf8(bytes).unwrap()).unwrap();
        let root = document.root_element();
        let size = ["width", "height"].map(|name| numbers(root.attribute(name).unwrap())[0]);
        let scale = size[0] / numbers(root.attribute("viewBox").unwrap())[2];
        let mut page = Self { size, ..Self::default() };
        page.read(root, Matrix([scale, 0.0, 0.0, scale, 0.0, 0.0]));
        page
    }

    fn read(&mut self, group: roxmltree::Node<'_, '_>, matrix: Matrix) {
        for node in group.children() {
            let value = |name| node.attribute(name).unwrap_or_default();
            match node.tag_name().name() {
                "g" if value("transform").starts_with("matrix") => {
                    self.read(node, matrix.around(&numbers(value("transform"))))
                }
                "path" => self.shapes.push(Shape {
                    points: points(&numbers(value("d")), matrix),
                    is_round: value("d").contains('C'),
                    is_dashed: node.has_attribute("stroke-dasharray"),
                    is_stroked: node.has_attribute("stroke"),
                    fill: Some(value("fill").to_owned()).filter(|fill| fill != "none"),
                }),
                "text" => {
                    let [x, y, size, width] =
                        ["x", "y", "font-size", "textLength"].map(|name| numbers(value(name))[0]);
                    self.texts.push(Text {
                        text: node.text().unwrap_or_default().into(),
                        centre: matrix.point([x + width / 2.0, y - 0.357 * size]),
                        width: width * MM_PER_POINT,
                        right: matrix.way([1.0 / MM_PER_POINT, 0.0]),
                        up: matrix.way([0.0, -1.0 / MM_PER_POINT]),
                    });
                }
                _ => {}
            }
        }
    }

    pub fn from_pdf(bytes: &[u8]) -> Vec<Self> {
        let document = lopdf::Document::load_mem(bytes).unwrap();
        let floats = |objects: &[lopdf::Object]| -> Vec<f64> {
            objects.iter().filter_map(|object| object.as_float().ok()).map(f64::from).collect()
        };
        let read = |id| {
            let media = document.get_dictionary(id).unwrap().get(b"MediaBox").unwrap();
            let media = floats(media.as_array().unwrap());
            let size = [media[2], media[3]].map(|points| points * MM_PER_POINT);
            let (mut page, mut path) = (Self { size, ..Self::default() }, Vec::new());
            let mut matrix = Matrix([MM_PER_POINT, 0.0, 0.0, -MM_PER_POINT, 0.0, size[1]]);
            let (mut is_dashed, mut saved) = (false, Vec::new());
            for step in document.get_and_decode_page_content(id).unwrap().operations {
                match step.operator.as_str() {
                    "q" => saved.push((matrix, is_dashed)),
                    "Q" => (matrix, is_dashed) = saved.pop().unwrap(),
                    "cm" => matrix = matrix.around(&floats(&step.operands)),
                    "d" => is_dashed = !step.operands[0].as_array().unwrap().is_empty(),
                    "m" | "l" | "c" => path.extend(points(&floats(&step.operands), matrix)),
                    paint @ ("S" | "B" | "f") => page.shapes.push(Shape {
                        points: std::mem::take(&mut path),
                        is_dashed: is_dashed && paint != "f",
                        is_stroked: paint != "f",
                        ..Shape::default()
                    }),
                    _ => {}
                }
            }
            page
        };
        document.page_iter().map(read).collect()
    }

    pub fn says(&self, text: &str) -> bool {
        self.texts.iter().any(|shown| shown.text == text)
    }

    pub fn words(&self) -> String {
        Vec::from_iter(self.texts.iter().map(|shown| &*shown.text)).join(" ")
    }

    /// Home printers reach to 12 mm from the edge of the sheet.
    #[track_caller]
    pub fn assert_within_margins(&self) {
        let ends = self.texts.iter().flat_map(|Text { centre, width, right, .. }| {
            [-0.5, 0.5].map(|half| [0, 1].map(|axis| centre[axis] + half * width * right[axis]))
        });
        for point in self.shapes.iter().flat_map(|shape| shape.points.iter().copied()).chain(ends) {
            let is_inside = |axis: usize| (12.0..=self.size[axis] - 12.0).contains(&point[axis]);
            assert!(is_inside(0) && is_inside(1), "{point:?} is in the margin");
        }
    }
}

fn numbers(text: &str) -> Vec<f64> {
    let parts = text.split(|c: char| !c.is_ascii_digit() && !".-".contains(c));
    parts.filter_map(|part| part.parse().ok()).collect()
}

fn points(numbers: &[f64], matrix: Matrix) -> Vec<Point> {
    numbers.as_chunks().0.iter().map(|&point| matrix.point(point)).collect()
}
