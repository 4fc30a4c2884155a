//! What a PDF puts on its pages, found by following its drawing operators. `y` grows downward.

use std::collections::HashMap;

use image::RgbaImage;
use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub font: String,
    pub code: u16,
    /// What the font's own table says that it stands for.
    pub meaning: String,
}

/// A line of text, with its glyphs from left to right.
#[derive(Clone, Debug)]
pub struct Line {
    /// What a viewer would copy, in the order of the glyphs.
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub size: f32,
    pub ink: [f32; 3],
    /// From the top of a tall letter to the foot of a hanging one.
    pub area: Area,
}

/// A straight stroke.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub area: Area,
    pub is_dashed: bool,
    pub is_dark: bool,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub area: Area,
    pub lines: Vec<Line>,
    pub rules: Vec<Rule>,
    /// The bounds and colour of each filled shape.
    pub fills: Vec<(Area, [f32; 3])>,
    /// The bounds of each picture, and its pixels.
    pub pictures: Vec<(Area, RgbaImage)>,
}

pub fn pages(bytes: &[u8]) -> Vec<Page> {
    let document = Document::load_mem(bytes).unwrap();
    let mut fonts = HashMap::new();
    let read = |id| {
        let dictionary = document.get_dictionary(id).unwrap();
        let [left, top, right, bottom] =
            numbers(dictionary.get(b"MediaBox").unwrap().as_array().unwrap());
        let area = Area { left, top, right, bottom };
        let mut reader = Reader {
            document: &document,
            resources: document.get_dict_in_dict(dictionary, b"Resources").unwrap(),
            fonts: &mut fonts,
            page: Page {
                area,
                lines: Vec::new(),
                rules: Vec::new(),
                fills: Vec::new(),
                pictures: Vec::new(),
            },
            state: State { matrix: [1.0, 0.0, 0.0, -1.0, 0.0, bottom], ..State::default() },
            saved: Vec::new(),
            path: Vec::new(),
            is_spelled_out: false,
        };
        reader.run(&document.get_page_content(id));
        reader.page
    };
    document.get_pages().into_values().map(read).collect()
}

#[derive(Clone, Default)]
struct State {
    matrix: [f32; 6],
    fill: [f32; 3],
    stroke: [f32; 3],
    is_dashed: bool,
    font: Vec<u8>,
    size: f32,
}

struct Reader<'a> {
    document: &'a Document,
    resources: &'a Dictionary,
    fonts: &'a mut HashMap<Vec<u8>, Font>,
    page: Page,
    state: State,
    saved: Vec<State>,
    path: Vec<[f32; 2]>,
    /// Whether a span's own text stands in for the glyphs' meanings.
    is_spelled_out: bool,
}

impl<'a> Reader<'a> {
    fn run(&mut self, content: &[u8]) {
        for Operation { operator, operands } in Content::decode(content).unwrap().operations {
            match operator.as_str() {
                "q" => self.saved.push(self.state.clone()),
                "Q" => self.state = self.saved.pop().unwrap(),
                "cm" => self.transform(numbers(&operands)),
                "Do" => self.run_form(operands[0].as_name().unwrap()),
                "g" => self.state.fill = [numbers::<1>(&operands)[0]; 3],
                "G" => self.state.stroke = [numbers::<1>(&operands)[0]; 3],
                "rg" => self.state.fill = numbers(&operands),
                "RG" => self.state.stroke = numbers(&operands),
                "d" => self.state.is_dashed = !operands[0].as_array().unwrap().is_empty(),
                "m" | "l" => self.path.push(self.place(numbers(&operands))),
                "c" => {
                    let [.., x, y] = numbers::<6>(&operands);
                    self.path.push(self.place([x, y]));
                }
                "h" => self.path.push(self.path[0]),
                "S" | "f" | "B" => self.paint(operator != "S", operator != "f"),
                "Tf" => {
                    self.state.font = operands[0].as_name().unwrap().to_vec();
                    self.state.size = operands[1].as_float().unwrap();
                }
                "Tm" => self.start_line(numbers(&operands)),
                "Tj" => self.show(&operands),
                "TJ" => self.show(operands[0].as_array().unwrap()),
                "BDC" => {
                    let text = operands[1].as_dict().unwrap().get(b"ActualText").unwrap();
                    self.line().text += &lopdf::decode_text_string(text).unwrap();
                    self.is_spelled_out = true;
                }
                "EMC" => self.is_spelled_out = false,
                "BT" | "ET" | "J" | "j" | "w" | "Ts" => {}
                unknown => panic!("this reader does not know the operator {unknown}"),
            }
        }
    }

    fn resource(&self, kind: &[u8], name: &[u8]) -> &'a Object {
        let names = self.document.get_dict_in_dict(self.resources, kind).unwrap();
        names.get_deref(name, self.document).unwrap()
    }

    fn run_form(&mut self, name: &[u8]) {
        let object = self.resource(b"XObject", name);
        if object.as_stream().unwrap().dict.has(b"Width") {
            let [top_left, bottom_right] = [[0.0, 1.0], [1.0, 0.0]].map(|at| self.place(at));
            assert!(
                top_left[0] < bottom_right[0] && top_left[1] < bottom_right[1],
                "it is mirrored"
            );
            let area = Area::around(&[top_left, bottom_right]);
            return self.page.pictures.push((area, pixels(self.document, object)));
        }
        let outside = self.state.clone();
        self.run(&unpacked(object));
        self.state = outside;
    }

    fn place(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [a, b, c, d, e, f] = self.state.matrix;
        [a * x + c * y + e, b * x + d * y + f]
    }

    fn transform(&mut self, [a, b, c, d, e, f]: [f32; 6]) {
        let ([p, q, r, s, ..], [x, y]) = (self.state.matrix, self.place([e, f]));
        self.state.matrix = [a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, x, y];
    }

    fn paint(&mut self, fills: bool, strokes: bool) {
        let path = std::mem::take(&mut self.path);
        if fills {
            self.page.fills.push((Area::around(&path), self.state.fill));
        }
        if strokes {
            let (is_dashed, is_dark) = (self.state.is_dashed, lightness(self.state.stroke) < 0.5);
            let rule = |ends| Rule { area: Area::around(ends), is_dashed, is_dark };
            self.page.rules.extend(path.windows(2).map(rule));
        }
    }

    fn start_line(&mut self, [.., x, y]: [f32; 6]) {
        let area = Area::around(&[self.place([x, y])]);
        self.page.lines.push(Line {
            text: String::new(),
            glyphs: Vec::new(),
            size: 0.0,
            ink: self.state.fill,
            area,
        });
    }

    fn line(&mut self) -> &mut Line {
        self.page.lines.last_mut().unwrap()
    }

    fn show(&mut self, items: &[Object]) {
        let (object, size) = (self.resource(b"Font", &self.state.font), self.state.size);
        let read = || Font::read(self.document, object.as_dict().unwrap());
        let font = self.fonts.entry(self.state.font.clone()).or_insert_with(read);
        let line = self.page.lines.last_mut().unwrap();
        if line.size == 0.0 {
            line.size = size;
            let height = size * self.state.matrix[3].abs();
            line.area.top -= 0.76 * height;
            line.area.bottom += 0.24 * height;
        }
        for item in items {
            let Ok(codes) = item.as_str() else {
                line.area.right -= item.as_float().unwrap() * size / 1000.0;
                continue;
            };
            for code in codes.chunks(font.code_bytes) {
                let code = code.iter().fold(0, |code, &byte| code << 8 | u16::from(byte));
                let meaning = font.meanings.get(&code).cloned().unwrap_or_default();
                line.area.right += font.widths[usize::from(code)] * size / 1000.0;
                line.text += if self.is_spelled_out { "" } else { &meaning };
                line.glyphs.push(Glyph { font: font.name.clone(), code, meaning });
            }
        }
    }
}

struct Font {
    name: String,
    code_bytes: usize,
    widths: Vec<f32>,
    meanings: HashMap<u16, String>,
}

impl Font {
    /// Fails unless the file holds the font's glyphs.
    fn read(document: &Document, font: &Dictionary) -> Self {
        let floats = |array: &Object| {
            array.as_array().unwrap().iter().map(|width| width.as_float().unwrap()).collect()
        };
        let table = unpacked(font.get_deref(b"ToUnicode", document).unwrap());
        let meanings = meanings(&String::from_utf8_lossy(&table));
        let Ok(descendants) = font.get(b"DescendantFonts") else {
            assert!(font.has(b"CharProcs"));
            let widths = floats(font.get(b"Widths").unwrap());
            return Self { name: "pictures".into(), code_bytes: 1, widths, meanings };
        };
        let (_, glyphs) = document.dereference(&descendants.as_array().unwrap()[0]).unwrap();
        let glyphs = glyphs.as_dict().unwrap();
        let descriptor = document.get_dict_in_dict(glyphs, b"FontDescriptor").unwrap();
        assert!(descriptor.has(b"FontFile2") || descriptor.has(b"FontFile3"));
        let name = String::from_utf8_lossy(font.get(b"BaseFont").unwrap().as_name().unwrap());
        let (_, name) = name.split_once('+').expect("a subset's name has a tag");
        let widths = floats(&glyphs.get(b"W").unwrap().as_array().unwrap()[1]);
        Self { name: name.into(), code_bytes: 2, widths, meanings }
    }
}

/// The pairs of a code and its text in a `ToUnicode` table.
fn meanings(table: &str) -> HashMap<u16, String> {
    let hex = |digits: &[u8]| u16::from_str_radix(str::from_utf8(digits).unwrap(), 16).unwrap();
    let pair = |row: &str| {
        let (code, text) = row.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        let units: Vec<u16> = text.as_bytes().chunks(4).map(hex).collect();
        Some((hex(code.as_bytes()), String::from_utf16(&units).unwrap()))
    };
    table.split("beginbfchar").skip(1).flat_map(str::lines).filter_map(pair).collect()
}

fn pixels(document: &Document, image: &Object) -> RgbaImage {
    let stream = image.as_stream().unwrap();
    let side = |name: &[u8]| stream.dict.get(name).unwrap().as_i64().unwrap() as u32;
    let colours = match stream.filters().unwrap()[..] {
        [b"DCTDecode"] => image::load_from_memory(&stream.content).unwrap().into_bytes(),
        _ => unpacked(image),
    };
    let opacity = stream.dict.get_deref(b"SMask", document).map(unpacked).unwrap_or_default();
    let opacity = opacity.into_iter().chain(std::iter::repeat(255));
    let samples = colours.chunks(3).zip(opacity).flat_map(|(rgb, a)| [rgb[0], rgb[1], rgb[2], a]);
    RgbaImage::from_vec(side(b"Width"), side(b"Height"), samples.collect()).unwrap()
}

fn unpacked(stream: &Object) -> Vec<u8> {
    stream.as_stream().unwrap().decompressed_content().unwrap()
}

fn numbers<const N: usize>(operands: &[Object]) -> [f32; N] {
    std::array::from_fn(|index| operands[index].as_float().unwrap())
}

/// From 0 for black to 1 for white, as a photocopier sees it.
pub fn lightness([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}
