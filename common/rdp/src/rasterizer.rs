//! What can be asked of the RDP.

use crate::{
    Attributes, Color, EncodedMode, Recording, TexelWalk, TextureImage, Tile, TileId, Vertex,
};

/// A rectangle of whole pixels or texels. `right` and `bottom` are just outside it, in every mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// One past the last column.
    pub right: i32,
    /// One past the last row.
    pub bottom: i32,
}

impl Area {
    /// The area of this size whose top left pixel is at `left`, `top`.
    #[inline]
    #[must_use]
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The same, further right and down.
    #[inline]
    #[must_use]
    pub const fn moved(self, [right, down]: [u32; 2]) -> Self {
        Self::new(self.left + right as i32, self.top + down as i32, self.width(), self.height())
    }

    /// How many columns it has.
    #[inline]
    #[must_use]
    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    /// How many rows it has.
    #[inline]
    #[must_use]
    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// Whether it holds no pixel.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Whether `other` has pixels, and all of them are in this one.
    #[inline]
    #[must_use]
    pub const fn holds(self, other: Self) -> bool {
        // One branch for six comparisons: a difference that is negative leaves its sign bit.
        let across =
            (other.left - self.left) | (other.right - other.left - 1) | (self.right - other.right);
        let down =
            (other.top - self.top) | (other.bottom - other.top - 1) | (self.bottom - other.bottom);
        across | down >= 0
    }

    /// The pixels that are in both.
    #[inline]
    #[must_use]
    pub fn intersect(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}

/// An image of 16-bit pixels that the RDP can draw into: a framebuffer or a depth buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    /// Its physical address, a multiple of 64.
    pub address: u32,
    /// Pixels in a row.
    pub width: u16,
    /// Rows.
    pub height: u16,
}

impl Surface {
    /// All of its pixels.
    #[must_use]
    pub const fn area(self) -> Area {
        Area::new(0, 0, self.width as i32, self.height as i32)
    }
}

/// The RDP's primitives, under the names that libdragon's `rdpq` gives them.
///
/// An implementation adds the syncs that the hardware needs, and nothing else. The caller keeps
/// every [`Area`] non-empty and inside the scissor, and every [`Vertex`] inside the guard band.
pub trait Rasterizer {
    /// Draws into `surface` from now on. The scissor must be set again afterwards.
    fn set_color_image(&mut self, surface: Surface);
    /// Uses `surface` as the depth buffer.
    fn set_z_image(&mut self, surface: Surface);
    /// Limits drawing to `area`.
    fn set_scissor(&mut self, area: Area);

    /// Enters fill mode, which writes the fill colour four pixels at a time, in rectangles only.
    fn set_mode_fill(&mut self);
    /// Enters one of the modes that compute each pixel.
    fn set_mode(&mut self, mode: EncodedMode);

    /// Sets the 16 bits that fill mode writes.
    fn set_fill_color(&mut self, pixel: u16);
    /// Sets [`Input::Primitive`](crate::Input::Primitive).
    fn set_prim_color(&mut self, color: Color);
    /// Sets [`Input::Environment`](crate::Input::Environment).
    fn set_env_color(&mut self, color: Color);
    /// Sets the colour of [fog](crate::Mode::fog).
    fn set_fog_color(&mut self, color: Color);
    /// Sets the colour whose alpha is the threshold of [cut-out](crate::Mode::cut_out).
    fn set_blend_color(&mut self, color: Color);
    /// Sets the depth of [whole shapes](EncodedMode::with_prim_depth), in the units of
    /// [`Vertex::depth`].
    fn set_prim_depth(&mut self, depth: i32);

    /// Names the image that the next loads read.
    fn set_texture_image(&mut self, image: TextureImage);
    /// Describes a part of texture memory.
    fn set_tile(&mut self, id: TileId, tile: Tile);
    /// Says which texels of the whole image a tile holds.
    fn set_tile_size(&mut self, id: TileId, texels: Area);
    /// The same, half a texel further right and down. The bilinear filter takes a whole coordinate
    /// for the centre of a texel, and this makes it the corner, as it is without the filter. The
    /// area must end before texel 1024.
    fn set_tile_size_centered(&mut self, id: TileId, texels: Area);
    /// Copies a rectangle of the image into a tile.
    fn load_tile(&mut self, id: TileId, texels: Area);
    /// Copies the image's first `texels` (at most 2048) into a tile whose pitch is 0, faster than
    /// [`Self::load_tile`]. `pitch` is the bytes in a row, a multiple of 8.
    fn load_block(&mut self, id: TileId, texels: u16, pitch: u16);
    /// Copies the image's first `colors` into a 4-bit tile in the upper half of texture memory.
    fn load_tlut(&mut self, id: TileId, colors: u16);
    /// Makes the requests of a recording again, if it has a way to. Otherwise it gives `false`, and
    /// the caller must make them one by one.
    fn replay(&mut self, _recording: &Recording) -> bool {
        false
    }

    /// Draws a rectangle in the current mode.
    fn fill_rectangle(&mut self, area: Area);
    /// Draws a textured rectangle. Not for fill mode.
    fn texture_rectangle(&mut self, id: TileId, area: Area, walk: TexelWalk);
    /// Draws [`Self::fill_rectangle`]'s `area` once for each offset, moved right and down by that.
    #[inline(always)]
    fn fill_rectangles(&mut self, area: Area, offsets: impl Iterator<Item = [u32; 2]>) {
        offsets.for_each(|offset| self.fill_rectangle(area.moved(offset)));
    }
    /// The same for [`Self::texture_rectangle`].
    #[inline(always)]
    fn texture_rectangles(
        &mut self,
        id: TileId,
        area: Area,
        walk: TexelWalk,
        offsets: impl Iterator<Item = [u32; 2]>,
    ) {
        offsets.for_each(|offset| self.texture_rectangle(id, area.moved(offset), walk));
    }
    /// Draws a triangle of either winding, textured from tile 0. Not for fill mode.
    fn triangle(&mut self, attributes: Attributes, corners: [&Vertex; 3]);
}
