//! The few shapes that the pictures are made of, antialiased.

use std::f32::consts::PI;

use ratatui::style::Color;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

/// Red, green, blue and opacity, each from 0 to 1.
#[derive(Clone, Copy)]
pub struct Tint([f32; 4]);

impl Tint {
    pub const BLACK: Self = Self([0.0, 0.0, 0.0, 1.0]);
    pub const WHITE: Self = Self([1.0; 4]);

    pub fn of(colour: Color) -> Self {
        let Color::Rgb(red, green, blue) = colour else { return Self::BLACK };
        Self([red, green, blue, 255].map(|channel| f32::from(channel) / 255.0))
    }

    pub fn faint(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, opacity])
    }
}

impl From<Tint> for tiny_skia::Color {
    fn from(Tint([red, green, blue, opacity]): Tint) -> Self {
        Self::from_rgba(red, green, blue, opacity).unwrap_or(Self::BLACK)
    }
}

pub struct Pen<'a> {
    pub pixmap: &'a mut Pixmap,
    pub transform: Transform,
    pub is_coarse: bool,
}

impl Pen<'_> {
    /// The same, with its origin at `(x, y)` and its lengths multiplied by `scale`.
    pub fn moved(&mut self, (x, y): (f32, f32), scale: f32) -> Pen<'_> {
        Pen {
            transform: self.transform.pre_translate(x, y).pre_scale(scale, scale),
            pixmap: self.pixmap,
            is_coarse: self.is_coarse,
        }
    }

    pub fn disc(&mut self, (x, y): (f32, f32), radius: f32, tint: Tint) {
        self.fill(PathBuilder::from_circle(x, y, radius), tint);
    }

    pub fn ring(&mut self, (x, y): (f32, f32), radius: f32, width: f32, tint: Tint) {
        self.stroke(PathBuilder::from_circle(x, y, radius), width, tint);
    }

    pub fn polygon(&mut self, corners: &[(f32, f32)], tint: Tint) {
        self.fill(through(corners), tint);
    }

    pub fn line(&mut self, points: &[(f32, f32)], width: f32, tint: Tint) {
        self.stroke(through(points), width, tint);
    }

    fn fill(&mut self, path: Option<Path>, tint: Tint) {
        if let Some(path) = path {
            self.pixmap.fill_path(
                &path,
                &paint(tint, self.is_coarse),
                FillRule::Winding,
                self.transform,
                None,
            );
        }
    }

    pub fn stroke(&mut self, path: Option<Path>, width: f32, tint: Tint) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap.stroke_path(
                &path,
                &paint(tint, self.is_coarse),
                &stroke,
                self.transform,
                None,
            );
        }
    }
}

fn paint(tint: Tint, is_coarse: bool) -> Paint<'static> {
    let mut paint = Paint { anti_alias: !is_coarse, ..Paint::default() };
    paint.set_color(tint.into());
    paint
}

fn through(points: &[(f32, f32)]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    path.finish()
}

pub fn star() -> Vec<(f32, f32)> {
    let corner = |step: u8| {
        let (sine, cosine) = (f32::from(step) * PI / 5.0).sin_cos();
        let radius = if step.is_multiple_of(2) { 11.0 } else { 4.8 };
        (radius * sine, -radius * cosine)
    };
    (0..10).map(corner).collect()
}
