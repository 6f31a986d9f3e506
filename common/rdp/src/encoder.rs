//! Turns [`Rasterizer`] requests into command words.

use crate::command::{Opcode, field, point};
use crate::mode::bits;
use crate::{
    Area, Attributes, Color, EncodedMode, Format, Rasterizer, Recording, Surface, TexelWalk,
    TextureImage, Tile, TileId, Vertex, triangle,
};

/// Where command words go.
pub trait Sink {
    /// Appends words, which stay side by side in memory.
    fn write<const N: usize>(&mut self, words: [u64; N]);
    /// Promises that the next `words` words stay side by side, however many writes bring them.
    fn keep_together(&mut self, words: usize);
    /// Makes one [`Self::write`] for each item.
    fn write_each<const N: usize>(&mut self, commands: impl Iterator<Item = [u64; N]>) {
        commands.for_each(|words| self.write(words));
    }
}

bitflags::bitflags! {
    /// What earlier commands may still be using. The RDP does not wait for them by itself: a
    /// change made too soon spoils the last pixels of the shape before it.
    #[derive(Clone, Copy)]
    struct Busy: u8 {
        const PIPE = 1;
        const TILES = 2;
        const TMEM = 4;
    }
}

/// The [`Rasterizer`] that writes the RDP's own command words.
pub struct Encoder<S> {
    /// Receives the words.
    pub sink: S,
    busy: Busy,
    /// In fill or copy mode, which draw four pixels at a time and include the right and bottom edges.
    by_fours: bool,
}

/// Coordinates in commands count quarters.
const QUARTERS: u32 = 2;

impl<S: Sink> Encoder<S> {
    /// An encoder for an idle RDP.
    pub const fn new(sink: S) -> Self {
        Self { sink, busy: Busy::empty(), by_fours: false }
    }

    /// Finishes all drawing, then interrupts the CPU.
    pub fn sync_full(&mut self) {
        self.emit(Opcode::SyncFull, 0);
        self.busy = Busy::empty();
    }

    /// Notes that shapes were drawn by commands that did not pass through this encoder.
    pub fn assume_busy(&mut self) {
        self.busy = Busy::all();
    }

    #[inline]
    fn emit(&mut self, opcode: Opcode, operands: u64) {
        self.sink.write([opcode.with(operands)]);
    }

    /// Emits a command that changes `what`, after any sync that this needs.
    fn change(&mut self, what: Busy, opcode: Opcode, operands: u64) {
        let clash = self.busy & what;
        if clash.contains(Busy::PIPE) {
            self.emit(Opcode::SyncPipe, 0);
        }
        if clash.contains(Busy::TILES) {
            self.emit(Opcode::SyncTile, 0);
        }
        if clash.contains(Busy::TMEM) {
            self.emit(Opcode::SyncLoad, 0);
        }
        self.busy -= what;
        self.emit(opcode, operands);
    }

    #[inline(always)]
    fn corners(&self, area: Area) -> u64 {
        let included = i32::from(self.by_fours);
        let end = point(area.right - included, area.bottom - included);
        (end << 32 | point(area.left, area.top)) << QUARTERS
    }

    #[inline(always)]
    fn fill_word(&mut self, area: Area) -> u64 {
        self.busy |= Busy::PIPE;
        Opcode::FillRectangle.with(self.corners(area))
    }

    #[inline(always)]
    fn texture_words(&mut self, id: TileId, area: Area, walk: TexelWalk) -> [u64; 2] {
        self.busy = Busy::all();
        let step_s = walk.step_s << (2 * u32::from(self.by_fours));
        [
            Opcode::TextureRectangle.with(self.corners(area) | id.encode()),
            field(walk.s, 16, 48)
                | field(walk.t, 16, 32)
                | field(step_s, 16, 16)
                | field(walk.step_t, 16, 0),
        ]
    }

    /// Emits a load, which also sets its tile's extent and then goes on reading the tile.
    fn load(&mut self, opcode: Opcode, id: TileId, operands: u64) {
        self.change(Busy::TMEM | Busy::TILES, opcode, id.encode() | operands);
        self.busy |= Busy::TILES;
    }
}

/// A rectangle's command with both of its corners moved.
#[inline(always)]
fn moved(word: u64, [right, down]: [u32; 2]) -> u64 {
    let offset = (u64::from(right) << 12 | u64::from(down)) << QUARTERS;
    word + offset + (offset << 32)
}

/// The first and the last texel of an area, as loads and tile sizes want them.
fn extent(texels: Area) -> u64 {
    (point(texels.left, texels.top) << 32 | point(texels.right - 1, texels.bottom - 1)) << QUARTERS
}

fn image(format: Format, width: u16, address: u32) -> u64 {
    format.encode() | u64::from(width - 1) << 32 | u64::from(address)
}

impl<S: Sink> Rasterizer for Encoder<S> {
    fn set_color_image(&mut self, surface: Surface) {
        // The RDP ignores these bits. As in libdragon, they tell a validator where the picture ends.
        let height = field(i32::from(surface.height) - 1, 9, 42);
        let operands = image(Format::Rgba16, surface.width, surface.address) | height;
        self.change(Busy::PIPE, Opcode::SetColorImage, operands);
    }

    fn set_z_image(&mut self, surface: Surface) {
        self.change(Busy::PIPE, Opcode::SetDepthImage, surface.address.into());
    }

    fn set_scissor(&mut self, area: Area) {
        let corners = point(area.left, area.top) << 32 | point(area.right, area.bottom);
        self.emit(Opcode::SetScissor, corners << QUARTERS);
    }

    fn set_mode_fill(&mut self) {
        self.by_fours = true;
        self.change(Busy::PIPE, Opcode::SetOtherModes, bits::FILL);
    }

    fn set_mode(&mut self, mode: EncodedMode) {
        self.by_fours = mode.other_modes & bits::COPY != 0;
        self.change(Busy::PIPE, Opcode::SetOtherModes, mode.other_modes);
        self.emit(Opcode::SetCombine, mode.combiner);
    }

    fn set_fill_color(&mut self, pixel: u16) {
        let pixel = u64::from(pixel);
        self.change(Busy::PIPE, Opcode::SetFillColor, pixel << 16 | pixel);
    }

    fn set_prim_color(&mut self, color: Color) {
        // The one colour that travels down the pipeline with each shape, so it needs no sync.
        self.emit(Opcode::SetPrimColor, color.to_rgba32().into());
    }

    fn set_env_color(&mut self, color: Color) {
        self.change(Busy::PIPE, Opcode::SetEnvColor, color.to_rgba32().into());
    }

    fn set_fog_color(&mut self, color: Color) {
        self.change(Busy::PIPE, Opcode::SetFogColor, color.to_rgba32().into());
    }

    fn set_blend_color(&mut self, color: Color) {
        self.change(Busy::PIPE, Opcode::SetBlendColor, color.to_rgba32().into());
    }

    #[inline]
    fn set_prim_depth(&mut self, depth: i32) {
        // It travels with each shape too. Its low half is the depth's slope, which is none.
        self.emit(Opcode::SetPrimDepth, field(depth >> 16, 15, 16));
    }

    fn set_texture_image(&mut self, TextureImage { address, format, width }: TextureImage) {
        self.emit(Opcode::SetTextureImage, image(format, width, address));
    }

    fn set_tile(&mut self, id: TileId, tile: Tile) {
        self.change(Busy::TILES, Opcode::SetTile, id.encode() | tile.encode());
    }

    fn set_tile_size(&mut self, id: TileId, texels: Area) {
        self.change(Busy::TILES, Opcode::SetTileSize, id.encode() | extent(texels));
    }

    fn set_tile_size_centered(&mut self, id: TileId, texels: Area) {
        let half = point(2, 2) << 32 | point(2, 2);
        self.change(Busy::TILES, Opcode::SetTileSize, id.encode() | extent(texels) | half);
    }

    fn load_tile(&mut self, id: TileId, texels: Area) {
        self.load(Opcode::LoadTile, id, extent(texels));
    }

    fn load_block(&mut self, id: TileId, texels: u16, pitch: u16) {
        // The RDP finds the ends of rows by adding this for every 8 bytes until it reaches 2048.
        let row_step = 2048_u16.div_ceil(pitch / 8);
        self.load(Opcode::LoadBlock, id, point(i32::from(texels) - 1, row_step.into()));
    }

    fn load_tlut(&mut self, id: TileId, colors: u16) {
        self.load(Opcode::LoadTlut, id, extent(Area::new(0, 0, colors.into(), 1)));
    }

    #[inline]
    fn replay(&mut self, recording: &Recording) -> bool {
        self.sink.write_each(recording.words().iter().map(|&word| [word]));
        // It may end in a load, which goes on reading its tile.
        self.busy |= Busy::TILES;
        true
    }

    #[inline]
    fn fill_rectangle(&mut self, area: Area) {
        let word = self.fill_word(area);
        self.sink.write([word]);
    }

    #[inline]
    fn texture_rectangle(&mut self, id: TileId, area: Area, walk: TexelWalk) {
        let words = self.texture_words(id, area, walk);
        self.sink.write(words);
    }

    #[inline(always)]
    fn fill_rectangles(&mut self, area: Area, offsets: impl Iterator<Item = [u32; 2]>) {
        let word = self.fill_word(area);
        self.sink.write_each(offsets.map(|offset| [moved(word, offset)]));
    }

    #[inline(always)]
    fn texture_rectangles(
        &mut self,
        id: TileId,
        area: Area,
        walk: TexelWalk,
        offsets: impl Iterator<Item = [u32; 2]>,
    ) {
        let [corners, texels] = self.texture_words(id, area, walk);
        self.sink.write_each(offsets.map(|offset| [moved(corners, offset), texels]));
    }

    #[inline]
    fn triangle(&mut self, attributes: Attributes, corners: [&Vertex; 3]) {
        self.busy |=
            if attributes.contains(Attributes::TEXTURE) { Busy::all() } else { Busy::PIPE };
        triangle::encode(&mut self.sink, attributes, corners);
    }
}
