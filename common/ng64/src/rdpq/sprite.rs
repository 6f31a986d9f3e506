//! Drawing sprites.
//!
//! One that does not fit texture memory is cut into pieces, and each is loaded and drawn in turn.
//! An upright piece is a texture rectangle; a rotated one is two triangles.

use ng_math::{Angle, Polygon, Vec2, clamp, floor, round, vec2};
use ng64_formats::image::{Alpha, Format, tmem_rows};
use ng64_rdp::{Area, Attributes, EncodedMode, Input, Mode, Rasterizer, TexelWalk, Vertex};

use super::pixels::nearest_edge;
use super::tmem::{Sampling, TILE};
use super::triangle::snap;
use super::{Rdpq, pixels_within};
use crate::assets::{Image, Sprite};
use crate::{Color, Rect};

/// How to draw a sprite: `SpriteStyle::CENTERED.scaled(2.0).rotated(angle)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteStyle {
    /// The point that lands on the position, and that it grows from and turns about: 0, 0 is its top
    /// left corner and 1, 1 its bottom right.
    pub pivot: Vec2,
    /// Pixels for each texel, across and down.
    pub scale: Vec2,
    /// Clockwise on the screen.
    pub rotation: Angle,
    /// Whether it is mirrored left to right, where it stands.
    pub flip_x: bool,
    /// Whether it is mirrored top to bottom, where it stands.
    pub flip_y: bool,
    /// Multiplies its colours and its alpha.
    pub tint: Color,
    /// Whether neighbouring texels are mixed. If not, they are sharp blocks.
    pub smooth: bool,
}

impl SpriteStyle {
    /// As it is, placed by its top left corner.
    pub const TOP_LEFT: Self = Self {
        pivot: Vec2::ZERO,
        scale: Vec2::ONE,
        rotation: Angle::ZERO,
        flip_x: false,
        flip_y: false,
        tint: Color::WHITE,
        smooth: false,
    };
    /// As it is, placed by its centre.
    pub const CENTERED: Self = Self { pivot: vec2(0.5, 0.5), ..Self::TOP_LEFT };
    /// As it is, placed by the middle of its bottom edge: where a character's feet are.
    pub const STANDING: Self = Self { pivot: vec2(0.5, 1.0), ..Self::TOP_LEFT };

    /// The same, at `scale` times its own size.
    #[must_use]
    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale: vec2(scale, scale), ..self }
    }

    /// The same, turned clockwise.
    #[must_use]
    pub const fn rotated(self, rotation: Angle) -> Self {
        Self { rotation, ..self }
    }

    /// The same, mirrored left to right if `flip_x` is true.
    #[must_use]
    pub const fn flipped(self, flip_x: bool) -> Self {
        Self { flip_x, ..self }
    }

    /// The same, multiplied by a colour.
    #[must_use]
    pub const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// The same, with neighbouring texels mixed.
    #[must_use]
    pub const fn smoothed(self) -> Self {
        Self { smooth: true, ..self }
    }

    pub(crate) fn mode(&self, image: &Image) -> EncodedMode {
        let alpha = image.layout.alpha;
        // The filter makes even a cut-out's edge partly transparent.
        let soft = alpha == Alpha::Blend || alpha == Alpha::CutOut && self.smooth;
        Mode {
            blend: soft || !self.tint.is_opaque(),
            cut_out: alpha != Alpha::Opaque,
            bilinear: self.smooth,
            palette: image.layout.colors > 0,
            ..Mode::standard(image.combiner(Input::Primitive, Input::Primitive))
        }
        .encode()
    }
}

impl Rdpq {
    /// Draws a sprite as it is, with its top left corner at `position`.
    #[inline(always)]
    pub fn sprite_blit(&mut self, sprite: &Sprite, position: Vec2) {
        let (left, top) = (nearest_edge(position.x), nearest_edge(position.y));
        let area = Area::new(left, top, sprite.area.width(), sprite.area.height());
        if self.sent.ready == sprite.ready && self.scissor.holds(area) {
            self.rdp().texture_rectangle(TILE, area, plain_walk(sprite));
        } else {
            self.any_blit(sprite, position);
        }
    }

    #[inline(never)]
    pub(super) fn any_blit(&mut self, sprite: &Sprite, position: Vec2) {
        let Some(mode) = sprite.plain else {
            return self.sprite_blit_with(sprite, position, SpriteStyle::TOP_LEFT);
        };
        let Some(area) = pixels_within(Rect::at(position, sprite.size()), self.bounds) else {
            return;
        };
        let layout = sprite.image.layout;
        let copies = layout.format == Format::Rgba16 || layout.colors > 0;
        if copies && layout.alpha != Alpha::Blend && self.scissor.left == 0 {
            self.use_mode(EncodedMode::copy(layout.alpha == Alpha::CutOut, layout.colors > 0));
        } else {
            self.use_mode(mode);
            self.use_prim_color(Color::WHITE);
        }
        self.use_image(&sprite.image, &sprite.area, Sampling::PLAIN);
        self.sent.ready = sprite.ready;
        let hidden = |pixel: i32, edge: f32| pixel - floor(edge + 0.5) as i32;
        let walk =
            plain_walk(sprite).skip(hidden(area.left, position.x), hidden(area.top, position.y));
        self.rdp().texture_rectangle(TILE, area, walk);
    }

    /// Draws a sprite scaled, flipped, rotated or tinted, with its pivot at `position`.
    pub fn sprite_blit_with(&mut self, sprite: &Sprite, position: Vec2, style: SpriteStyle) {
        let (mut scale, mut pivot) = (style.scale, style.pivot);
        if style.flip_x {
            (scale.x, pivot.x) = (-scale.x, 1.0 - pivot.x);
        }
        if style.flip_y {
            (scale.y, pivot.y) = (-scale.y, 1.0 - pivot.y);
        }
        let pivot = corners(sprite.area)[0] + pivot * sprite.size();
        let turn = (style.rotation != Angle::ZERO).then(|| Vec2::from_angle(style.rotation));
        let to_screen = |texel: Vec2| {
            let offset = (texel - pivot) * scale;
            position + turn.map_or(offset, |turn| turn * offset.x + turn.perp() * offset.y)
        };

        self.use_mode(style.mode(&sprite.image));
        self.use_prim_color(style.tint);
        // The filter takes a whole coordinate for the centre of a texel, not for its corner.
        let shift = Vec2::splat(if style.smooth { -0.5 } else { 0.0 });
        // A 4-bit sprite that starts at an odd column is loaded with a column of its neighbour, so
        // the tile's edge cannot stop the filter there. Triangles can, by starting just inside.
        let shares_edge = sprite.image.loadable(sprite.area).left != sprite.area.left;
        let least = vec2(if shares_edge { sprite.area.left as f32 + 0.1 } else { -1.0 }, -1.0);
        let as_triangles = turn.is_some() || style.smooth && shares_edge;
        // The filter reads one texel past a piece, and rounding a triangle's corners may too.
        for_each_piece(sprite, i32::from(style.smooth || turn.is_some()), |piece, loaded| {
            let [a, b, c, d] = corners(piece).map(to_screen);
            let rect = Rect { min: a.min(b).min(c.min(d)), max: a.max(b).max(c.max(d)) };
            let Some(area) = pixels_within(rect, self.bounds).filter(|_| (a + c).is_finite())
            else {
                return;
            };
            self.use_image(&sprite.image, &loaded, Sampling::PLAIN);
            if as_triangles {
                self.textured_quad(
                    [a, b, c, d],
                    corners(piece).map(|texel| (texel + shift).max(least)),
                );
            } else {
                let (s, step_s) =
                    walk(area.left, area.width(), position.x, pivot.x + shift.x, scale.x);
                let (t, step_t) =
                    walk(area.top, area.height(), position.y, pivot.y + shift.y, scale.y);
                self.rdp().texture_rectangle(TILE, area, TexelWalk { s, t, step_s, step_t });
            }
        });
    }

    fn textured_quad(&mut self, pixels: [Vec2; 4], texels: [Vec2; 4]) {
        /// The RDP's coordinates stop just short of 1024.
        const LAST: Vec2 = vec2(1023.9, 1023.9);
        let polygon = Polygon::new(&[0, 1, 2, 3].map(|i| (pixels[i], texels[i].min(LAST))));
        self.clipped_polygon(Attributes::TEXTURE, polygon, |pixel, texel| Vertex {
            s: texel.x,
            t: texel.y,
            inverse_w: 1.0,
            ..snap(pixel, Color::WHITE)
        });
    }
}

/// One texel to a pixel, from a sprite's top left corner.
#[inline]
pub(super) fn plain_walk(sprite: &Sprite) -> TexelWalk {
    let (s, t) = (sprite.area.left * TexelWalk::TEXEL, sprite.area.top * TexelWalk::TEXEL);
    TexelWalk { s, t, step_s: TexelWalk::STEP, step_t: TexelWalk::STEP }
}

/// Clockwise from the top left.
fn corners(Area { left, top, right, bottom }: Area) -> [Vec2; 4] {
    [(left, top), (right, top), (right, bottom), (left, bottom)]
        .map(|(x, y)| vec2(x as f32, y as f32))
}

/// Cuts a sprite into pieces that fit texture memory with `border` texels of their neighbours, and
/// calls `draw` with each piece, without and with that border.
fn for_each_piece(sprite: &Sprite, border: i32, mut draw: impl FnMut(Area, Area)) {
    /// Pieces are about square, so that few texels are loaded for borders or for what is off screen.
    const WIDEST: i32 = 64;
    let (whole, format) = (sprite.area, sprite.image.layout.format);
    if sprite.plain.is_some() {
        return draw(whole, whole);
    }
    // A piece of 4-bit texels may be loaded with one more at each side.
    let spare = if format.bits() == 4 { 2 } else { 0 };
    let width = whole.width().min(WIDEST - 2 * border - spare);
    let height = tmem_rows(format, (width + 2 * border + spare) as u32) as i32 - 2 * border;
    for top in (whole.top..whole.bottom).step_by(height as usize) {
        for left in (whole.left..whole.right).step_by(width as usize) {
            let bordered =
                Area::new(left - border, top - border, width + 2 * border, height + 2 * border);
            draw(Area::new(left, top, width, height).intersect(whole), bordered.intersect(whole));
        }
    }
}

/// Along one axis: the coordinate at the first of `count` pixels, and the step to the next.
fn walk(first: i32, count: i32, position: f32, pivot: f32, scale: f32) -> (i32, i32) {
    const MOST: f32 = i16::MAX as f32;
    const STEP: f32 = TexelWalk::STEP as f32;
    let step = clamp(round(STEP / scale), -MOST, MOST);
    // The step is rounded, so the walk is made exact at its middle, to stray least at its ends.
    let middle = pivot + (first as f32 + count as f32 / 2.0 - position) / scale;
    let start = middle - (count - 1) as f32 / 2.0 * step / STEP;
    (clamp(floor(start * TexelWalk::TEXEL as f32), -MOST, MOST) as i32, step as i32)
}
