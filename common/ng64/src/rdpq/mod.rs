//! Drawing. The name and the verbs are libdragon's: "RDP queue".
//!
//! Each call puts commands in a queue and returns; the RDP draws them in order while the CPU goes
//! on. Positions are in pixels from the top left corner (see [`Rect`] for which pixels a shape
//! covers). Any position is safe: what is off the screen is cut off, and a shape with a NaN in it
//! is not drawn. A colour with alpha below 255 is blended with what is already there.

mod depth;
mod font;
mod lettering;
mod many;
mod particles;
mod pixels;
pub(crate) mod shapes;
mod sprite;
mod stretch;
mod tap;
pub(crate) mod text;
pub(crate) mod tmem;
pub(crate) mod triangle;

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub use font::FontStyle;
pub use lettering::{Lettering, Wrapped};
use ng_math::{Vec2, vec2};
use ng64_machine::cache;
use ng64_machine::dma::Scratch;
use ng64_rdp::{Area, Combiner, EncodedMode, Mode, Rasterizer, Surface, TexelWalk, TileId, Vertex};
pub use ng64_text::Align;
use pixels::{covered, pixels_within};
pub use sprite::SpriteStyle;
use tap::Tapped;
pub use text::TextStyle;

pub use ng64_rdp::{Command, Opcode};

use crate::backend::{Backend, Hardware};
use crate::block::Held;
use crate::{Color, Rect};

/// Draws into a [`Frame`](crate::Frame).
pub struct Rdpq {
    pub(crate) hardware: Hardware,
    /// The framebuffer of this frame, or of the last one.
    surface: Surface,
    depth_buffer: Option<Scratch>,
    attached: bool,
    scissor: Area,
    /// `scissor` again, ready to be compared with floats.
    bounds: Rect,
    /// The screen and the guard band around it.
    band: Rect,
    sent: Sent,
    /// The textures and meshes that this frame draws from.
    pub(crate) held: Held,
    /// The text being laid out. It is kept so that its memory is.
    glyphs: Vec<text::Mark>,
}

/// What the RDP has been told this frame, so that nothing is said twice.
#[derive(Default)]
struct Sent {
    /// What all of the following adds up to, so that a run of like shapes makes one comparison each.
    ready: Ready,
    /// `None` in fill mode, and before the first shape.
    mode: Option<EncodedMode>,
    /// The pixel that fill mode writes, while the RDP is in fill mode.
    fill: Option<u16>,
    prim_color: Option<Color>,
    /// The depth buffer has been named, and cleared at least in part.
    depth_cleared: bool,
    /// The address of the texture that texture memory and the tiles are set up for.
    texture: Option<u32>,
    /// Nothing, unless that texture is an image from the cartridge.
    tiles: tmem::Tiles,
    /// The least alpha that a cut-out draws, or 0 before the first shape.
    threshold: u8,
}

/// Names a whole set-up of the RDP. The default is none.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Ready(u64);

impl Ready {
    const fn new(kind: u64, value: u32) -> Self {
        Self((value as u64) << 8 | kind)
    }

    const fn for_rectangles(color: Color) -> Self {
        Self::new(1, color.to_rgba32())
    }

    const fn for_flat_triangles(color: Color) -> Self {
        Self::new(2, color.to_rgba32())
    }

    const fn for_shaded_triangles(depth: bool, blend: bool) -> Self {
        Self::new(3, 2 * depth as u32 + blend as u32)
    }

    /// `bits` are all that a material asks of the RDP, and at most 56.
    #[inline]
    pub const fn for_material(bits: u64) -> Self {
        Self(bits << 8 | 64)
    }

    /// One that no other sprite has.
    pub fn for_a_new_sprite() -> Self {
        static SPRITES: AtomicU32 = AtomicU32::new(0);
        Self::new(4, SPRITES.fetch_add(1, Relaxed))
    }
}

impl Rdpq {
    pub(crate) fn new(hardware: Hardware) -> Self {
        let surface = Surface { address: 0, width: 0, height: 0 };
        let (attached, scissor, bounds, sent, held, glyphs) = Default::default();
        Self {
            hardware,
            surface,
            depth_buffer: None,
            attached,
            scissor,
            bounds,
            band: bounds,
            sent,
            held,
            glyphs,
        }
    }

    /// The whole screen.
    #[must_use]
    pub fn screen(&self) -> Rect {
        Rect::new(0.0, 0.0, self.surface.width.into(), self.surface.height.into())
    }

    /// The middle 90% of the screen. Tube televisions hide some of the rest, so text belongs here.
    #[must_use]
    pub fn safe_area(&self) -> Rect {
        let size = self.screen().size();
        Rect { min: (size * 0.05).round(), max: (size * 0.95).round() }
    }

    /// Limits all drawing, [`Self::clear`] included, to `rect`. Each frame starts with no limit.
    pub fn set_scissor(&mut self, rect: Rect) {
        self.set_scissor_area(pixels_within(rect, self.screen()).unwrap_or_default());
    }

    /// Lets drawing reach the whole screen again.
    pub fn reset_scissor(&mut self) {
        self.set_scissor_area(self.surface.area());
    }

    /// Fills the screen with one colour, whatever its alpha.
    pub fn clear(&mut self, color: Color) {
        self.any_rectangle(self.bounds.min, self.bounds.max, color.with_alpha(255));
    }

    /// Fills a rectangle. One whose size is not positive is empty.
    #[inline(always)]
    pub fn fill_rectangle(&mut self, rect: Rect, color: Color) {
        let area = covered(rect);
        if self.sent.ready == Ready::for_rectangles(color) && self.scissor.holds(area) {
            self.rdp().fill_rectangle(area);
        } else {
            self.any_rectangle(rect.min, rect.max, color);
        }
    }

    #[cold]
    #[inline(never)]
    fn any_rectangle(&mut self, min: Vec2, max: Vec2, color: Color) {
        let rect = Rect { min, max };
        let Some(area) = pixels_within(rect, self.bounds) else { return };
        // A console gets fill mode wrong unless the scissor starts at a multiple of 4.
        if color.is_opaque() && self.scissor.left % 4 == 0 {
            self.use_fill(color.to_rgba16());
        } else {
            self.use_flat(color);
        }
        self.sent.ready = Ready::for_rectangles(color);
        self.rdp().fill_rectangle(area);
    }

    /// Waits until the RDP has drawn everything so far. Only measurements need this.
    pub fn wait(&mut self) {
        self.hardware.wait_for_rdp();
    }

    /// Waits for the RDP, then lends the picture so far to `look`: its pixels row by row, each as
    /// [`Color::to_rgba16`] makes them but for the lowest bit, and the length of a row.
    pub fn read_pixels<T>(&mut self, look: impl FnOnce(&[u16], usize) -> T) -> T {
        self.wait();
        let (width, height) = (usize::from(self.surface.width), usize::from(self.surface.height));
        // SAFETY: the framebuffer is allocated, and the RDP is idle while `self` is borrowed.
        let pixels = unsafe {
            core::slice::from_raw_parts(cache::cached(self.surface.address), width * height)
        };
        let result = look(pixels, width);
        // The RDP will draw here again.
        cache::flush(pixels);
        result
    }
}

/// What the rest of the crate draws with.
impl Rdpq {
    #[inline]
    pub(crate) fn rdp(&mut self) -> &mut impl Rasterizer {
        Tapped::new(self.hardware.rdp())
    }

    pub(crate) fn attach(&mut self) {
        self.surface = self.hardware.attach();
        self.band = self.screen().grown((Vertex::GUARD_BAND - 1) as f32);
        self.attached = true;
        self.sent = Sent::default();
        self.reset_scissor();
    }

    /// Gives `false` if there was nothing to show.
    pub(crate) fn detach_show(&mut self) -> bool {
        if self.attached {
            self.hardware.detach_show(self.surface);
            self.held.release();
        }
        core::mem::take(&mut self.attached)
    }

    #[inline]
    pub(crate) fn scissor_area(&self) -> Area {
        self.scissor
    }

    /// The pixels of the screen that `rect` covers.
    #[inline(never)]
    pub(crate) fn area_of(&self, rect: Rect) -> Area {
        let is_all = rect == self.screen();
        if is_all {
            self.surface.area()
        } else {
            pixels_within(rect, self.screen()).unwrap_or_default()
        }
    }

    /// Runs `draw` with the scissor narrowed to `rect`.
    pub(crate) fn within(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.narrow_scissor(&self.area_of(rect));
        draw(self);
        self.restore_scissor(outer);
    }

    /// Gives what the scissor was, unless it is within `area` already.
    #[inline(always)]
    pub(crate) fn narrow_scissor(&mut self, area: &Area) -> Option<Area> {
        (!area.holds(self.scissor)).then(|| self.replace_scissor(area))
    }

    #[cold]
    fn replace_scissor(&mut self, area: &Area) -> Area {
        let outer = self.scissor;
        self.set_scissor_area(
            Some(area.intersect(outer)).filter(|inner| !inner.is_empty()).unwrap_or_default(),
        );
        outer
    }

    #[inline(always)]
    pub(crate) fn restore_scissor(&mut self, outer: Option<Area>) {
        if let Some(outer) = outer {
            self.set_scissor_area(outer);
        }
    }

    /// Runs `set_up`, unless the RDP is still as `ready` names it.
    #[inline(always)]
    pub(crate) fn get_ready(&mut self, ready: Ready, set_up: impl FnOnce(&mut Self)) {
        if self.sent.ready != ready {
            set_up(self);
            self.sent.ready = ready;
        }
    }

    #[inline(never)]
    fn set_scissor_area(&mut self, area: Area) {
        let corner = |x: i32, y: i32| vec2(x as f32, y as f32);
        self.scissor = area;
        if area.left != 0 {
            // The next shape must not carry on in fill or copy mode.
            self.sent.ready = Ready::default();
        }
        self.bounds =
            Rect { min: corner(area.left, area.top), max: corner(area.right, area.bottom) };
        // The RDP is never asked to draw through an empty scissor, so it need not be given one.
        if !area.is_empty() {
            self.rdp().set_scissor(area);
        }
    }

    #[inline]
    pub(crate) fn use_fill(&mut self, pixel: u16) {
        self.sent.ready = Ready::default();
        if self.sent.fill != Some(pixel) {
            if self.sent.fill.replace(pixel).is_none() {
                self.sent.mode = None;
                self.rdp().set_mode_fill();
            }
            self.rdp().set_fill_color(pixel);
        }
    }

    /// Sets a mode whose cut-out, if it has one, drops only wholly clear texels.
    #[inline]
    pub(crate) fn use_mode(&mut self, mode: EncodedMode) {
        self.use_mode_cutting_below(mode, 1);
    }

    pub(crate) fn use_mode_cutting_below(&mut self, mode: EncodedMode, threshold: u8) {
        self.sent.ready = Ready::default();
        if core::mem::replace(&mut self.sent.threshold, threshold) != threshold {
            self.rdp().set_blend_color(Color::rgba(0, 0, 0, threshold));
        }
        if self.sent.mode.replace(mode) != Some(mode) {
            self.sent.fill = None;
            self.rdp().set_mode(mode);
        }
    }

    pub(crate) fn use_prim_color(&mut self, color: Color) {
        self.sent.ready = Ready::default();
        if self.sent.prim_color.replace(color) != Some(color) {
            self.rdp().set_prim_color(color);
        }
    }

    /// Notes that the texture at `address` is about to be used, and says whether it must be loaded.
    pub(crate) fn needs_loading(&mut self, address: u32) -> bool {
        self.sent.ready = Ready::default();
        self.sent.tiles = tmem::Tiles::default();
        self.sent.texture.replace(address) != Some(address)
    }

    fn use_flat(&mut self, color: Color) {
        self.use_mode(
            Mode { blend: !color.is_opaque(), ..Mode::standard(Combiner::FLAT) }.encode(),
        );
        self.use_prim_color(color);
    }

    /// Draws a textured rectangle in the current mode, cut to the scissor.
    #[inline(never)]
    pub(crate) fn texture_rectangle(&mut self, tile: TileId, area: Area, walk: TexelWalk) {
        let visible = area.intersect(self.scissor);
        if !visible.is_empty() {
            let walk = walk.skip(visible.left - area.left, visible.top - area.top);
            self.rdp().texture_rectangle(tile, visible, walk);
        }
    }
}
