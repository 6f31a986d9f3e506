//! Text in a font from the cartridge.

use core::fmt;

use ng_math::{Vec2, max, min, round, vec2};
use ng64_rdp::{Area, Combiner, Mode, Rasterizer, TexelWalk};
use ng64_text::{Letter, Stamp, Stamps, extent};

use super::text::FAR_AWAY;
use super::tmem::{Sampling, TILE};
use super::{Align, Lettering, Rdpq};
use crate::assets::Font;
use crate::{Color, Rect};

/// Text is never magnified more than this.
const LARGEST_SCALE: f32 = 16.0;

/// How text in a [`Font`] looks: `font.style(GOLD).centered().wrapped(200.0)`.
#[derive(Clone, Copy)]
pub struct FontStyle<'a> {
    /// The typeface and its size.
    pub font: &'a Font,
    /// The colour of the ink. Its alpha fades the outline and the shadow too.
    pub color: Color,
    /// The colour of the shadow, and of the outline if the font was made with one.
    pub outline: Color,
    /// Screen pixels for each pixel of the font, up to 16. Text is sharpest at 1.
    pub scale: f32,
    /// Where lines sit.
    pub align: Align,
    /// Whether a dark copy lies under the text, a little lower.
    pub shadow: bool,
    /// Whether it keeps its width in pixels on a 640-pixel screen, where twice as much then fits.
    pub narrow: bool,
    /// The widest that a line may be, in pixels of the screen.
    pub width: f32,
    /// How many of the text's characters are drawn. The rest still take up their room.
    pub revealed: usize,
}

impl<'a> FontStyle<'a> {
    pub(crate) const fn new(font: &'a Font, color: Color) -> Self {
        Self {
            font,
            color,
            outline: Color::BLACK,
            scale: 1.0,
            align: Align::Left,
            shadow: false,
            narrow: false,
            width: f32::INFINITY,
            revealed: usize::MAX,
        }
    }

    /// `scale` times as large, and smoothed: for a moment's swelling. Text that stays large looks
    /// better in a larger font.
    #[must_use]
    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// With the middle of each line at the position.
    #[must_use]
    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// With the end of each line at the position.
    #[must_use]
    pub const fn right_aligned(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// With an outline and a shadow of another colour than black.
    #[must_use]
    pub const fn outlined(self, outline: Color) -> Self {
        Self { outline, ..self }
    }

    /// With a shadow.
    #[must_use]
    pub const fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }

    /// Not widened on a 640-pixel screen.
    #[must_use]
    pub const fn narrowed(self) -> Self {
        Self { narrow: true, ..self }
    }

    /// Broken between words into lines of at most `width` pixels.
    #[must_use]
    pub const fn wrapped(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// With only the first `count` characters showing, each where it will be when all do.
    #[must_use]
    pub const fn revealed(self, count: usize) -> Self {
        Self { revealed: count, ..self }
    }

    /// Screen pixels for each of the font's, and the widest line in the font's.
    fn fitted(&self, rdpq: &Rdpq) -> (Vec2, i32) {
        let scale = min(max(self.scale, 0.0), LARGEST_SCALE);
        let scale = vec2(scale * rdpq.widening(self.narrow) as f32, scale);
        (scale, (self.width / scale.x) as i32)
    }

    /// Lends `work` the letters of `text`.
    fn spelled<T>(&self, text: fmt::Arguments<'_>, work: impl FnOnce(&[Letter]) -> T) -> T {
        let mut letters = self.font.0.letters.take();
        self.font.0.typeface.spell(text, &mut letters);
        let result = work(&letters);
        self.font.0.letters.set(letters);
        result
    }
}

impl Lettering for FontStyle<'_> {
    #[inline(never)]
    fn draw(self, rdpq: &mut Rdpq, position: Vec2, text: fmt::Arguments<'_>) {
        let (scale, limit) = self.fitted(rdpq);
        if !(position.x.abs() < FAR_AWAY && position.y.abs() < FAR_AWAY && scale.y > 0.0) {
            return;
        }
        let (typeface, position) = (&self.font.0.typeface, position.round());
        let (line_height, outline) = (typeface.face().line_height, typeface.face().outline);
        let bilinear = self.scale != 1.0;
        // Multiplying by an alpha of 255 gives 254, through which the screen would show a little.
        let solid = self.color.is_opaque() && self.outline.is_opaque();
        let alpha = if solid { Combiner::TEX.alpha } else { Combiner::TEX_FLAT.alpha };
        let combiner = Combiner { alpha, ..Combiner::FLAT };
        let mode = Mode { blend: true, cut_out: true, bilinear, ..Mode::standard(combiner) };
        rdpq.use_mode(mode.encode());

        // What lies underneath shows through fading ink, so it fades sooner.
        let opacity = u32::from(self.color.a);
        let faded = u32::from(self.outline.a) * opacity * opacity / (255 * 255);
        let dark = self.outline.with_alpha(faded as u8);
        let drop = round(max(f32::from(line_height) / 16.0, 1.0));
        let shadow = (vec2(if outline > 0 { 0.0 } else { drop }, drop) * scale).round();

        let mut layers = self.font.0.layers.take();
        self.spelled(text, |letters| {
            typeface.place(letters, self.revealed, (self.align, limit), &mut layers);
        });
        let mut pass = |stamps, color, origin| {
            rdpq.use_prim_color(color);
            rdpq.stamps(self.font, stamps, origin, (scale, bilinear));
        };
        if self.shadow {
            pass(if outline > 0 { &layers.outline } else { &layers.ink }, dark, position + shadow);
        }
        if outline > 0 {
            pass(&layers.outline, dark, position);
        }
        pass(&layers.ink, self.color, position);
        self.font.0.layers.set(layers);
    }

    fn measure(self, rdpq: &Rdpq, text: fmt::Arguments<'_>) -> Vec2 {
        let (scale, limit) = self.fitted(rdpq);
        let (width, count) = self.spelled(text, |letters| extent(letters, limit));
        vec2(width as f32, count as f32 * self.font.line_height()) * scale
    }
}

impl Rdpq {
    #[inline(never)]
    fn stamps(&mut self, font: &Font, stamps: &Stamps, at: Vec2, (scale, smooth): (Vec2, bool)) {
        for (page, stamps) in stamps.by_page() {
            let page = &font.0.pages[page];
            self.use_image(page, &page.area(), Sampling::PLAIN);
            if smooth {
                self.smooth_stamps(stamps, at, scale);
            } else {
                self.sharp_stamps(stamps, at, scale.x as i32);
            }
        }
    }

    #[inline(never)]
    fn sharp_stamps(&mut self, stamps: &[Stamp], at: Vec2, widening: i32) {
        // The screen is 320 or 640 pixels wide.
        let (x, y, shift) = (at.x as i32, at.y as i32, u32::from(widening > 1));
        for &Stamp { left, top, texels } in stamps {
            let [s, t, width, height] = texels.map(i32::from);
            let area = Area::new(x + (left << shift), y + top, width << shift, height);
            let (s, t) = (s * TexelWalk::TEXEL, t * TexelWalk::TEXEL);
            let walk =
                TexelWalk { s, t, step_s: TexelWalk::STEP >> shift, step_t: TexelWalk::STEP };
            if self.scissor.holds(area) {
                self.rdp().texture_rectangle(TILE, area, walk);
            } else {
                self.texture_rectangle(TILE, area, walk);
            }
        }
    }

    #[inline(never)]
    fn smooth_stamps(&mut self, stamps: &[Stamp], at: Vec2, scale: Vec2) {
        let corner = |x: i32, y: i32| at + vec2(x as f32, y as f32) * scale;
        let density = vec2(1.0 / scale.x, 1.0 / scale.y);
        for &Stamp { left, top, texels } in stamps {
            let [s, t, width, height] = texels.map(i32::from);
            let rect = Rect { min: corner(left, top), max: corner(left + width, top + height) };
            self.stretch(rect, (s, t), density);
        }
    }
}
