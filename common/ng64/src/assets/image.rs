//! What sprites and textures have in common.

use alloc::rc::Rc;
use core::cell::OnceCell;

use ng64_formats::asset::Fault;
use ng64_formats::image::{Alpha, Layout};
use ng64_rdp::{Area, Combiner, Formula, Input, Recording};

use crate::block::Block;
use crate::rdpq::tmem::Tiles;

/// Texels in RAM, laid out for the RDP.
#[derive(Clone)]
pub(crate) struct Image {
    pub body: Block,
    pub layout: Layout,
    /// How it was first loaded into texture memory, and the words that did it.
    pub load: Rc<OnceCell<(Tiles, Recording)>>,
}

impl Image {
    pub fn new(body: Block) -> Result<Self, Fault> {
        Ok(Self { layout: Layout::of_body(body.as_ref())?, body, load: Rc::default() })
    }

    /// All of its texels.
    pub fn area(&self) -> Area {
        Area::new(0, 0, self.layout.width.into(), self.layout.height.into())
    }

    /// Multiplies its texels by one input's colour and by another's alpha.
    #[inline]
    pub fn combiner(&self, color: Input, alpha: Input) -> Combiner {
        // The RDP gives the one channel of I4 and I8 as both colour and alpha, and only one is meant.
        let formula = |input, textured| {
            if textured { Formula::Product(Input::Texture, input) } else { Formula::Just(input) }
        };
        Combiner {
            color: formula(color, !self.layout.is_mask()),
            alpha: formula(alpha, self.layout.alpha != Alpha::Opaque),
        }
    }
}
