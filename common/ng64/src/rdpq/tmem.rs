//! Loads images into the RDP's 4 KiB of texture memory, as tile 0.

use ng64_formats::image::{Format, Layout, tmem_pitch};
use ng64_formats::model::Wrap;
use ng64_rdp::{Area, Axis, Rasterizer, Recording, TextureImage, Tile, TileId};

use super::{Rdpq, Ready};
use crate::assets::Image;

/// The tile that sprites and triangles are drawn from.
pub(crate) const TILE: TileId = TileId(0);

/// How a tile turns coordinates into texels.
#[derive(Clone, Copy)]
pub(crate) struct Sampling {
    /// Across, and down.
    pub wrap: [Wrap; 2],
    /// For the bilinear filter: see [`Rasterizer::set_tile_size_centered`].
    pub centered: bool,
}

impl Sampling {
    /// It stops at its edges.
    pub const PLAIN: Self = Self { wrap: [Wrap::Clamp; 2], centered: false };
}

/// What the tiles are set up for, packed so as to be quick to compare. Images of one size and format
/// can follow each other without setting them again. The default is nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Tiles {
    area: u64,
    rest: u64,
}

impl Tiles {
    #[inline(always)]
    fn new(layout: &Layout, area: &Area, Sampling { wrap, centered }: Sampling) -> Self {
        let pair = |high: i32, low: i32| u64::from((high << 16 | low) as u32);
        let rest = [layout.format as u8, wrap[0] as u8, wrap[1] as u8, centered.into()];
        Self {
            area: pair(area.left, area.top) << 32 | pair(area.right, area.bottom),
            rest: u64::from(layout.width) << 32 | u64::from(u32::from_be_bytes(rest)),
        }
    }
}

/// What the RDP has to be told.
#[derive(Clone, Copy)]
struct Missing {
    palette: bool,
    texels: bool,
    tiles: bool,
}

impl Rdpq {
    /// Makes [`TILE`] show an area of an image, which must fit. Only what has changed is sent.
    #[inline(never)]
    pub(crate) fn use_image(&mut self, image: &Image, area: &Area, sampling: Sampling) {
        self.sent.ready = Ready::default();
        let (address, tiles) = (image.body.address(), Tiles::new(&image.layout, area, sampling));
        let before = core::mem::replace(&mut self.sent.tiles, tiles);
        let is_new = self.sent.texture.replace(address) != Some(address);
        if is_new {
            self.held.add(&image.body);
            // An image is nearly always shown in the way that it was the first time.
            let (usual, words) = image.load.get_or_init(|| (tiles, image.record(area, sampling)));
            if *usual == tiles && self.rdp().replay(words) {
                return;
            }
        } else if before == tiles {
            return;
        }
        let texels = is_new || before.area != tiles.area;
        let missing = Missing { palette: is_new, texels, tiles: before != tiles };
        image.request(self.rdp(), *area, sampling, missing);
    }
}

impl Image {
    /// The least that can be loaded to get `area`: 4-bit texels come in pairs.
    #[inline]
    pub(crate) fn loadable(&self, area: Area) -> Area {
        let odd = i32::from(self.layout.format.bits() == 4);
        Area { left: area.left & !odd, right: (area.right + odd) & !odd, ..area }
    }

    #[cold]
    fn record(&self, area: &Area, sampling: Sampling) -> Recording {
        let all = Missing { palette: true, texels: true, tiles: true };
        Recording::of(|rdp| self.request(rdp, *area, sampling, all))
    }

    #[inline(never)]
    fn request(&self, rdp: &mut impl Rasterizer, area: Area, sampling: Sampling, missing: Missing) {
        let (layout, address, loaded) = (self.layout, self.body.address(), self.loadable(area));
        if missing.palette && layout.colors > 0 {
            load_palette(rdp, address + Layout::SIZE as u32, layout.colors);
        }
        let pitch = tmem_pitch(layout.format, loaded.width() as u32) as u16;
        // Whole rows are one run of bytes, which loads faster. The RDP finds the ends of its rows by
        // adding up a fraction, and that is exact only for a power of two.
        let as_block =
            loaded.left == 0 && usize::from(pitch) == layout.pitch() && pitch.is_power_of_two();
        let as_block = as_block && layout.format != Format::Rgba32;
        let loader = match layout.format.bits() {
            _ if as_block => Tile::new(Format::Rgba16, 0, 0),
            // Loading 4-bit texels as what they are hangs the RDP.
            4 => Tile::new(Format::I8, 0, pitch),
            _ => Tile::new(layout.format, 0, pitch),
        };
        if missing.tiles {
            rdp.set_tile(TileId::LOADER, loader);
        }
        if missing.texels {
            let (mut address, format) = (address + layout.texels_offset() as u32, loader.format);
            if as_block {
                address += loaded.top as u32 * u32::from(pitch);
                rdp.set_texture_image(TextureImage { address, format, width: pitch / 2 });
                rdp.load_block(TileId::LOADER, pitch / 2 * loaded.height() as u16, pitch);
            } else {
                let width = (layout.pitch() as u32 * 8 / format.bits()) as u16;
                let halve = u32::from(format != layout.format);
                rdp.set_texture_image(TextureImage { address, format, width });
                rdp.load_tile(
                    TileId::LOADER,
                    Area { left: loaded.left >> halve, right: loaded.right >> halve, ..loaded },
                );
            }
        }
        if missing.tiles {
            let Sampling { wrap: [across, down], centered } = sampling;
            let (s, t) = (axis(across, layout.width), axis(down, layout.height));
            let shown = Area { left: loaded.left, ..area };
            rdp.set_tile(TILE, Tile { s, t, ..Tile::new(layout.format, 0, pitch) });
            if centered {
                rdp.set_tile_size_centered(TILE, shown)
            } else {
                rdp.set_tile_size(TILE, shown)
            }
        }
    }
}

fn axis(wrap: Wrap, side: u16) -> Axis {
    let mask = if wrap == Wrap::Clamp { 0 } else { side.trailing_zeros() as u8 };
    Axis { mask, mirror: wrap == Wrap::Mirror, clamp: false }
}

fn load_palette(rdp: &mut impl Rasterizer, address: u32, colors: u16) {
    /// A tile of its own, so that the loader of texels stays as it is.
    const LOADER: TileId = TileId(6);
    rdp.set_texture_image(TextureImage { address, format: Format::Rgba16, width: colors });
    rdp.set_tile(LOADER, Tile::new(Format::I4, Tile::PALETTE_ADDRESS, 0));
    rdp.load_tlut(LOADER, colors);
}
