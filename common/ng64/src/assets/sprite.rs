//! Pictures to draw in two dimensions.

use alloc::rc::Rc;
use alloc::vec::Vec;

use ng_math::{Vec2, vec2};
use ng64_formats::image::{Format, tmem_rows};
use ng64_formats::request::Kind;
use ng64_rdp::{Area, EncodedMode};

use super::{Asset, Image};
use crate::rdpq::{Ready, SpriteStyle};

/// A picture for [`Rdpq::sprite_blit`](crate::rdpq::Rdpq::sprite_blit). A clone shares its memory.
#[derive(Clone)]
pub struct Sprite {
    pub(crate) image: Image,
    /// The part of the image that it shows.
    pub(crate) area: Area,
    /// The mode that draws it as it is, if it fits texture memory in one piece.
    pub(crate) plain: Option<EncodedMode>,
    /// Names the RDP's set-up for drawing it plainly.
    pub(crate) ready: Ready,
}

impl Sprite {
    /// Loads it from the cartridge: `Sprite::load(sprite!("coin.png"))`.
    #[must_use]
    pub fn load(asset: Asset<Self>) -> Self {
        asset.load_as(Kind::Sprite, |body| {
            Image::new(body).map(|image| Self::new(image.area(), image))
        })
    }

    pub(super) fn new(area: Area, image: Image) -> Self {
        let loaded = image.loadable(area);
        let fits = loaded.height() as u32 <= tmem_rows(image.layout.format, loaded.width() as u32);
        let plain = fits.then(|| SpriteStyle::TOP_LEFT.mode(&image));
        // Each cell of a sheet is loaded in a way of its own.
        let image = Image { load: Rc::default(), ..image };
        Self { plain, ready: Ready::for_a_new_sprite(), image, area }
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> Vec2 {
        vec2(self.area.width() as f32, self.area.height() as f32)
    }

    /// How its texels are stored.
    #[must_use]
    pub fn format(&self) -> Format {
        self.image.layout.format
    }

    /// A rectangle of it, as a sprite that shares its memory.
    ///
    /// # Panics
    /// If the rectangle is empty or not wholly inside.
    #[must_use]
    #[track_caller]
    pub fn part(&self, left: u16, top: u16, width: u16, height: u16) -> Self {
        let Area { left: x, top: y, .. } = self.area;
        let area = Area::new(x + i32::from(left), y + i32::from(top), width.into(), height.into());
        assert!(
            !area.is_empty() && area.intersect(self.area) == area,
            "a {}x{} sprite has no {width}x{height} part at {left}, {top}",
            self.area.width(),
            self.area.height()
        );
        Self::new(area, self.image.clone())
    }

    /// Cuts a sprite sheet into its cells, in reading order. They share its memory.
    ///
    /// # Panics
    /// Unless the cells fill it exactly.
    #[must_use]
    #[track_caller]
    pub fn cells(&self, width: u16, height: u16) -> Vec<Self> {
        let (across, down) = (self.area.width() as u16, self.area.height() as u16);
        assert!(
            across.is_multiple_of(width) && down.is_multiple_of(height),
            "a {across}x{down} sprite is not a grid of {width}x{height} cells"
        );
        let columns = across / width;
        let row = |row| {
            (0..columns).map(move |column| self.part(column * width, row * height, width, height))
        };
        (0..down / height).flat_map(row).collect()
    }
}
