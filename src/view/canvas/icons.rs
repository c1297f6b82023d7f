//! Icons by name: the embedded set, the interface's own marks, and the pictures that mods bring.

use super::Color;
use super::art::{Art, Mark, Path, solid};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use vello_cpu::kurbo::{Affine, BezPath, Point, Rect, Shape};
use vello_cpu::peniko::ImageSampler;
use vello_cpu::{Image, ImageSource, PaintType, Pixmap};

/// Name, author and SVG path data, a line each. `tools/icons.py` writes it.
const EMBEDDED: &str = include_str!("../../../assets/icons.tsv");

/// The interface's own marks, in the same box.
const MARKS: &[(&str, &str)] = &[
    ("left", "M360 80V432L110 256Z"),
    ("right", "M152 80V432L402 256Z"),
    ("up", "M80 360H432L256 110Z"),
    ("down", "M80 152H432L256 402Z"),
    ("play", "M130 60V452L440 256Z"),
    ("pause", "M110 70H220V442H110ZM292 70H402V442H292Z"),
    ("forward", "M40 100V412L260 256ZM260 100V412L480 256Z"),
    ("backward", "M472 100V412L252 256ZM252 100V412L32 256Z"),
    ("step", "M80 80V432L330 256ZM340 80H430V432H340Z"),
    ("check", "M50 280L120 210L205 295L395 90L465 160L205 435Z"),
    (
        "close",
        "M70 140L140 70L256 186L372 70L442 140L326 256L442 372L372 442L256 326L140 442L70 372L186 256Z",
    ),
    ("again", "M256 76A190 190 0 1 1 72 314L158 292A101 101 0 1 0 256 165V236L110 120L256 6Z"),
    ("plus", "M200 60H312V200H452V312H312V452H200V312H60V200H200Z"),
    ("minus", "M60 200H452V312H60Z"),
];

/// Stands in for a name that nobody supplies.
const FALLBACK: &str = "round-star";
/// The longest side of a mod's PNG, in pixels.
const LARGEST_PNG: u32 = 2048;

#[derive(Clone)]
pub(super) enum Icon {
    Shape(Arc<Path>),
    Picture(Arc<Art>),
}

pub(super) struct Icons {
    sources: FxHashMap<&'static str, &'static str>,
    ready: FxHashMap<String, Icon>,
}

impl Icons {
    /// The side of the square that every icon is drawn in.
    pub const BOX: f64 = 512.0;

    pub fn new() -> Self {
        let row = |line: &'static str| Some((line.split_once('\t')?.0, line.rsplit_once('\t')?.1));
        let sources = EMBEDDED.lines().filter_map(row).chain(MARKS.iter().copied()).collect();
        Self { sources, ready: FxHashMap::default() }
    }

    pub fn names(&self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.sources.keys().copied().collect();
        names.sort_unstable();
        names
    }

    pub fn has(&self, name: &str) -> bool {
        self.sources.contains_key(name) || self.ready.contains_key(name)
    }

    pub fn get(&mut self, name: &str) -> Icon {
        let name = if self.has(name) { name } else { FALLBACK };
        let parse = || Icon::Shape(Arc::new(Path::svg(self.sources.get(name).unwrap_or(&""))));
        self.ready.entry(name.to_owned()).or_insert_with(parse).clone()
    }

    /// Adds a PNG or SVG file's picture.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let (marks, w, h) = if bytes.starts_with(b"\x89PNG") { from_png(bytes) } else { from_svg(bytes) }?;
        let scale = Self::BOX / w.max(h);
        let place = Affine::translate(((Self::BOX - w * scale) / 2.0, (Self::BOX - h * scale) / 2.0));
        let page = Mark::Clipped(Rect::new(0.0, 0.0, w, h).to_path(0.1), marks);
        let fitted = Mark::Nested(Art::new(0, vec![page]), place * Affine::scale(scale));
        self.ready.insert(name.to_owned(), Icon::Picture(Art::new(0, vec![fitted])));
        Ok(())
    }
}

fn from_png(bytes: &[u8]) -> Result<(Vec<Mark>, f64, f64), String> {
    let mut header = png::Decoder::new(std::io::Cursor::new(bytes));
    let (w, h) = header.read_header_info().map_err(|error| error.to_string())?.size();
    if w.max(h) > LARGEST_PNG {
        return Err(format!("it is {w} by {h} pixels; make it at most {LARGEST_PNG} on a side"));
    }
    let pixmap = Pixmap::from_png(std::io::Cursor::new(bytes)).map_err(|error| error.to_string())?;
    let (w, h) = (f64::from(w), f64::from(h));
    let paint =
        Image { image: ImageSource::Pixmap(Arc::new(pixmap)), sampler: ImageSampler::default() }.into();
    Ok((vec![Mark::Fill { path: Rect::new(0.0, 0.0, w, h).to_path(0.1), paint, even_odd: false }], w, h))
}

fn from_svg(bytes: &[u8]) -> Result<(Vec<Mark>, f64, f64), String> {
    // By default usvg opens the files that an <image> names, and a mod's paths may not leave its folder.
    let resolvers = usvg::Resolvers {
        image_href: usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
    };
    let options = usvg::Options { max_depth: 64, ..Default::default() };
    let tree = usvg::Tree::from_str(&crate::host::decode(bytes).0, &options, &resolvers);
    let tree = tree.map_err(|error| error.to_string())?;
    let mut marks = Vec::new();
    collect(tree.root(), 1.0, &mut marks);
    Ok((marks, tree.size().width().into(), tree.size().height().into()))
}

fn collect(group: &usvg::Group, opacity: f32, marks: &mut Vec<Mark>) {
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => collect(group, opacity, marks),
            usvg::Node::Path(shape) if shape.is_visible() => {
                let path = outline(shape.data());
                let fill = shape.fill().map(|fill| Mark::Fill {
                    path: path.clone(),
                    paint: paint(fill.paint(), opacity * fill.opacity().get()),
                    even_odd: fill.rule() == usvg::FillRule::EvenOdd,
                });
                let stroke = shape.stroke().map(|stroke| Mark::Stroke {
                    path,
                    width: stroke.width().get().into(),
                    paint: paint(stroke.paint(), opacity * stroke.opacity().get()),
                });
                let art = Art::new(0, fill.into_iter().chain(stroke).collect());
                marks.push(Mark::Nested(art, affine(shape.abs_transform())));
            }
            _ => {}
        }
    }
}

fn affine(t: usvg::Transform) -> Affine {
    Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from))
}

fn outline(data: &usvg::tiny_skia_path::Path) -> BezPath {
    use usvg::tiny_skia_path::PathSegment;
    use vello_cpu::kurbo::PathEl;
    let at = |p: usvg::tiny_skia_path::Point| Point::new(p.x.into(), p.y.into());
    let element = |segment| match segment {
        PathSegment::MoveTo(a) => PathEl::MoveTo(at(a)),
        PathSegment::LineTo(a) => PathEl::LineTo(at(a)),
        PathSegment::QuadTo(a, b) => PathEl::QuadTo(at(a), at(b)),
        PathSegment::CubicTo(a, b, c) => PathEl::CurveTo(at(a), at(b), at(c)),
        PathSegment::Close => PathEl::ClosePath,
    };
    data.segments().map(element).collect()
}

fn paint(paint: &usvg::Paint, opacity: f32) -> PaintType {
    use vello_cpu::peniko::Gradient;
    let color = |c: usvg::Color, alpha: f32| solid(Color([c.red, c.green, c.blue, 255]).alpha(alpha.into()));
    let blend = |gradient: Gradient, stops: &[usvg::Stop]| {
        let stop =
            |stop: &usvg::Stop| (stop.offset().get(), color(stop.color(), opacity * stop.opacity().get()));
        gradient.with_stops(stops.iter().map(stop).collect::<Vec<_>>().as_slice()).into()
    };
    let at = |t, x: f32, y: f32| affine(t) * Point::new(x.into(), y.into());
    match paint {
        usvg::Paint::Color(plain) => color(*plain, opacity).into(),
        usvg::Paint::LinearGradient(g) => {
            let (from, to) = (at(g.transform(), g.x1(), g.y1()), at(g.transform(), g.x2(), g.y2()));
            blend(Gradient::new_linear(from, to), g.stops())
        }
        usvg::Paint::RadialGradient(g) => {
            let radius = g.r().get() * affine(g.transform()).determinant().abs().sqrt() as f32;
            blend(Gradient::new_radial(at(g.transform(), g.cx(), g.cy()), radius), g.stops())
        }
        usvg::Paint::Pattern(_) => solid(Color::CLEAR).into(),
    }
}
