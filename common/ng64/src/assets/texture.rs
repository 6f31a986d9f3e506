//! Pictures that cover triangles.

use core::fmt;

use ng_math::{Vec2, vec2};
use ng64_formats::asset::Fault;
use ng64_formats::image::Format;
use ng64_formats::model::{Filter, Wrap};
use ng64_formats::request::Kind;

use super::{Asset, Image, Sprite};
use crate::block::Block;
use crate::rdpq::Rdpq;
use crate::rdpq::tmem::Sampling;

/// A picture for a [`Material`](crate::scene::Material). A clone shares its memory, and can have its
/// own wrap and filter.
///
/// A vertex's `uv` runs from 0, 0 at its top left corner to 1, 1 at its bottom right. The RDP
/// reaches 1024 texels either way from 0, so a texture 32 wide can repeat from u = -31 to 31.
#[derive(Clone)]
pub struct Texture {
    pub(crate) image: Image,
    /// What it shows past its edges: across, and down.
    pub wrap: [Wrap; 2],
    /// What it shows between texels.
    pub filter: Filter,
    /// Makes it the RDP's current texture. A pointer, so that a game without textures links none of
    /// that code.
    pub(crate) send: fn(&Self, &mut Rdpq),
}

impl Texture {
    /// Loads it from the cartridge: `Texture::load(texture!("brick.png"))`. It starts out repeating
    /// and bilinear.
    #[must_use]
    pub fn load(asset: Asset<Self>) -> Self {
        asset.load_as(Kind::Texture, Self::new)
    }

    pub(super) fn new(body: Block) -> Result<Self, Fault> {
        let image = Some(Image::new(body)?).filter(|image| image.layout.is_texture());
        let (wrap, filter) = Default::default();
        Ok(Self { image: image.ok_or(Fault::Damaged)?, wrap, filter, send: Self::upload })
    }

    /// The same, wrapping in another way both across and down.
    #[must_use]
    pub fn with_wrap(self, wrap: Wrap) -> Self {
        Self { wrap: [wrap; 2], ..self }
    }

    /// The same, with another filter.
    #[must_use]
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Its width and height in texels.
    pub fn size(&self) -> Vec2 {
        vec2(self.image.layout.width.into(), self.image.layout.height.into())
    }

    /// How its texels are stored.
    #[must_use]
    pub fn format(&self) -> Format {
        self.image.layout.format
    }

    /// The bytes of texture memory that it fills, out of 4096. A colour of a palette takes 8.
    #[must_use]
    pub fn tmem_bytes(&self) -> usize {
        let layout = self.image.layout;
        layout.pitch() * usize::from(layout.height) + 8 * usize::from(layout.colors)
    }

    /// The same texels, to draw in two dimensions.
    #[must_use]
    pub fn to_sprite(&self) -> Sprite {
        Sprite::new(self.image.area(), self.image.clone())
    }

    fn upload(&self, rdpq: &mut Rdpq) {
        let sampling = Sampling { wrap: self.wrap, centered: self.filter == Filter::Bilinear };
        rdpq.use_image(&self.image, &self.image.area(), sampling);
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Texture")
            .field(&self.image.layout)
            .field(&self.wrap)
            .field(&self.filter)
            .finish()
    }
}
