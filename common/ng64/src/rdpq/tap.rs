//! Listens in on what the RDP is asked to do.
//!
//! Every request passes through [`Tapped`], which looks at one static. In a ROM that never calls
//! [`Rdpq::record`] nothing writes that static, so the optimiser removes the look and all of this.

use alloc::vec::Vec;
use core::ptr;

use ng64_rdp::{
    Area, Attributes, EncodedMode, Encoder, Rasterizer, Recording, Sink, Surface, TexelWalk,
    TextureImage, Tile, TileId, Vertex,
};

use super::Rdpq;
use crate::Color;

struct Tap {
    copy: Encoder<Words>,
    shapes_left: usize,
}

struct Words(Vec<u64>);

impl Sink for Words {
    fn write<const N: usize>(&mut self, words: [u64; N]) {
        self.0.extend(words);
    }

    fn keep_together(&mut self, _words: usize) {}
}

/// Null, except during [`Rdpq::record`].
static mut TAP: *mut Tap = ptr::null_mut();

/// Whether [`Rdpq::record`] is running.
#[inline(always)]
pub(super) fn is_recording() -> bool {
    // SAFETY: only the holder of the one `Rdpq` uses the static.
    !unsafe { TAP }.is_null()
}

impl Rdpq {
    /// Runs `draw`, and gives the command words that its drawing takes, for
    /// [`Command::list`](super::Command::list) to read. Only the first `shapes` rectangles and
    /// triangles reach the screen, which shows a picture half made; `usize::MAX` lets all through.
    ///
    /// The words are the built-in runtime's for an idle RDP, on either back end: libdragon words some
    /// requests differently. The triangles that the RSP makes from meshes are not among them.
    pub fn record(&mut self, shapes: usize, draw: impl FnOnce(&mut Self)) -> Vec<u64> {
        let mut tap = Tap { copy: Encoder::new(Words(Vec::new())), shapes_left: shapes };
        if self.sent.fill.is_some() {
            // Rectangles are worded differently in fill mode, so the copy must start in it too.
            tap.copy.set_mode_fill();
            tap.copy.sink.0.clear();
        }
        // SAFETY: only the holder of the one `Rdpq` uses the static, and a panic never unwinds.
        let outer = unsafe { (&raw mut TAP).replace(&raw mut tap) };
        draw(self);
        // SAFETY: the same. The pointer is gone before `tap` is.
        unsafe { TAP = outer };
        tap.copy.sink.0
    }
}

/// A rasteriser whose requests can be recorded.
#[repr(transparent)]
pub(super) struct Tapped<R>(R);

impl<R> Tapped<R> {
    #[inline(always)]
    pub fn new(rdp: &mut R) -> &mut Self {
        // SAFETY: the wrapper is transparent.
        unsafe { &mut *ptr::from_mut(rdp).cast() }
    }
}

/// Writes requests that are copied to the tap and passed on. Each counts for so many shapes.
macro_rules! requests {
    ($shapes:literal: $($name:ident($($argument:ident: $type:ty),*);)*) => {$(
        #[inline(always)]
        fn $name(&mut self, $($argument: $type),*) {
            // SAFETY: a pointer that is not null is to the tap of a `record` that is still running.
            if let Some(tap) = unsafe { TAP.as_mut() } {
                tap.copy.$name($($argument),*);
                let Some(left) = tap.shapes_left.checked_sub($shapes) else { return };
                tap.shapes_left = left;
            }
            self.0.$name($($argument),*);
        }
    )*};
}

impl<R: Rasterizer> Rasterizer for Tapped<R> {
    requests! { 0:
        set_color_image(surface: Surface);
        set_z_image(surface: Surface);
        set_scissor(area: Area);
        set_mode_fill();
        set_mode(mode: EncodedMode);
        set_fill_color(pixel: u16);
        set_prim_color(color: Color);
        set_env_color(color: Color);
        set_fog_color(color: Color);
        set_blend_color(color: Color);
        set_prim_depth(depth: i32);
        set_texture_image(image: TextureImage);
        set_tile(id: TileId, tile: Tile);
        set_tile_size(id: TileId, texels: Area);
        set_tile_size_centered(id: TileId, texels: Area);
        load_tile(id: TileId, texels: Area);
        load_block(id: TileId, texels: u16, pitch: u16);
        load_tlut(id: TileId, colors: u16);
    }
    #[inline(always)]
    fn replay(&mut self, recording: &Recording) -> bool {
        !is_recording() && self.0.replay(recording)
    }
    requests! { 1:
        fill_rectangle(area: Area);
        texture_rectangle(id: TileId, area: Area, walk: TexelWalk);
        triangle(attributes: Attributes, corners: [&Vertex; 3]);
    }
}
