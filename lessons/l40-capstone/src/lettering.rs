//! The fonts and icons that the HUD and the menus share.

use alloc::vec::Vec;

use ng64::prelude::*;
use ng64::rdpq::FontStyle;
use rules::Medal;
use rules::level::EMBERS;

pub const INK: Color = Color::rgb(48, 24, 56);
pub const SHADE: Color = INK.with_alpha(176);
pub const CREAM: Color = Color::rgb(255, 248, 232);
pub const FLAME: Color = Color::rgb(255, 208, 72);

pub struct Lettering {
    logo: Font,
    large: Font,
    small: Font,
    /// The large one's digits alone, which fit in one texture.
    digits: Font,
    /// The HUD's icons, for each number of embers found.
    pub tallies: Vec<Sprite>,
    pub ember: Sprite,
    medals: [Sprite; 3],
}

impl Lettering {
    pub fn load() -> Self {
        let icons = Sprite::load(sprite!("icons.png")).cells(16, 20);
        let [_, ember, _, gold, silver, bronze] =
            core::array::from_fn(|index| icons[index].clone());
        let tallies = Sprite::load(sprite!("tallies.png", ci4)).cells(88, 42);
        assert!(tallies.len() > EMBERS.len(), "tallies.png needs a cell for each count of embers");
        Self {
            logo: Font::load(font!(
                "common/burrow.ttf",
                size = 46,
                outline = 3,
                chars = "Ember Isl"
            )),
            large: Font::load(font!("common/burrow.ttf", size = 19, outline = 2, ascii)),
            digits: Font::load(font!("common/burrow.ttf", size = 19, outline = 2, digits)),
            small: Font::load(font!("common/burrow.ttf", size = 13, ascii)),
            tallies,
            ember,
            medals: [gold, silver, bronze],
        }
    }

    pub const fn logo(&self) -> FontStyle<'_> {
        self.logo.style(FLAME).outlined(Color::rgb(136, 40, 32)).shadowed()
    }

    pub const fn large(&self, color: Color) -> FontStyle<'_> {
        self.large.style(color).outlined(INK)
    }

    pub const fn digits(&self, color: Color) -> FontStyle<'_> {
        self.digits.style(color).outlined(INK)
    }

    /// It has no outline, which halves its cost, so it belongs on a dark panel.
    pub const fn small(&self, color: Color) -> FontStyle<'_> {
        self.small.style(color)
    }

    pub const fn medal(&self, medal: Medal) -> &Sprite {
        &self.medals[medal as usize]
    }
}
