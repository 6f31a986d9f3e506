//! How the RDP works out a pixel's colour, and whether it keeps it.

/// A colour that the combiner can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The texel under the pixel.
    Texture = 1,
    /// One colour for the whole shape.
    Primitive = 3,
    /// The corners' colours, blended across the triangle.
    Shade = 4,
    /// A second colour for the whole shape.
    Environment = 5,
}

/// What the combiner computes. The hardware's own formula is `(a - b) * c + d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formula {
    /// One input, unchanged.
    Just(Input),
    /// Two inputs multiplied: a texture tinted or lit, say.
    Product(Input, Input),
}

/// `a`, `b`, `c` and `d` of one formula.
type Slots = [u64; 4];

/// In every slot, the highest number selects zero.
const ZERO: u64 = u64::MAX;
/// Hands on the result of the first cycle.
const PASS: Slots = [ZERO, ZERO, ZERO, 0];

/// Where one cycle's slots are in the command, each as its shift and its bits.
type Places = [(u32, u32); 4];

#[inline(always)]
const fn place(slots: Slots, places: Places) -> u64 {
    let (mut word, mut i) = (0, 0);
    while i < 4 {
        word |= (slots[i] & ((1 << places[i].1) - 1)) << places[i].0;
        i += 1;
    }
    word
}

impl Formula {
    #[inline(always)]
    const fn at(self, places: Places) -> u64 {
        match self {
            Self::Just(input) => place([ZERO, ZERO, ZERO, input as u64], places),
            Self::Product(left, right) => place([left as u64, ZERO, right as u64, ZERO], places),
        }
    }
}

/// The formulas for a pixel's colour and for its alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combiner {
    /// Gives red, green and blue.
    pub color: Formula,
    /// Gives alpha.
    pub alpha: Formula,
}

impl Combiner {
    /// The primitive colour.
    pub const FLAT: Self = Self::both(Formula::Just(Input::Primitive));
    /// The corners' colours.
    pub const SHADE: Self = Self::both(Formula::Just(Input::Shade));
    /// The texture.
    pub const TEX: Self = Self::both(Formula::Just(Input::Texture));
    /// The texture, tinted by the primitive colour.
    pub const TEX_FLAT: Self = Self::both(Formula::Product(Input::Texture, Input::Primitive));
    /// The texture, lit by the corners' colours.
    pub const TEX_SHADE: Self = Self::both(Formula::Product(Input::Texture, Input::Shade));

    const fn both(formula: Formula) -> Self {
        Self { color: formula, alpha: formula }
    }

    #[inline(always)]
    const fn encode(self, two_cycles: bool) -> u64 {
        const COLOR: [Places; 2] =
            [[(52, 4), (28, 4), (47, 5), (15, 3)], [(37, 4), (24, 4), (32, 5), (6, 3)]];
        const ALPHA: [Places; 2] =
            [[(44, 3), (12, 3), (41, 3), (9, 3)], [(21, 3), (3, 3), (18, 3), (0, 3)]];
        let second = if two_cycles {
            place(PASS, COLOR[1]) | place(PASS, ALPHA[1])
        } else {
            self.color.at(COLOR[1]) | self.alpha.at(ALPHA[1])
        };
        self.color.at(COLOR[0]) | self.alpha.at(ALPHA[0]) | second
    }
}

/// What to do with the depth buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Ignore it: what is drawn last is on top.
    Off,
    /// Hide behind nearer things, but hide nothing that comes later. For see-through things.
    Test,
    /// Hide behind nearer things, and hide farther ones.
    TestAndWrite,
}

/// A way of drawing. No combination of these fields can hang the RDP: fill mode, which tolerates
/// none of them, is [a request of its own](crate::Rasterizer::set_mode_fill).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    /// Where the colour comes from.
    pub combiner: Combiner,
    /// How the depth buffer is used.
    pub depth: Depth,
    /// Mix the colour with the screen's, by its alpha.
    pub blend: bool,
    /// Skip pixels whose alpha is below that of the blend colour.
    pub cut_out: bool,
    /// Fade to the fog colour as the corners' alpha falls to 0.
    pub fog: bool,
    /// Hide the steps of 5-bit colour in a fine pattern.
    pub dither: bool,
    /// Blend neighbouring texels.
    pub bilinear: bool,
    /// Divide texture coordinates by depth. For triangles only.
    pub perspective: bool,
    /// Look texels up in an RGBA16 palette.
    pub palette: bool,
}

/// The operands of the two commands that set a [`Mode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EncodedMode {
    /// For [`Opcode::SetOtherModes`](crate::Opcode::SetOtherModes).
    pub other_modes: u64,
    /// For [`Opcode::SetCombine`](crate::Opcode::SetCombine).
    pub combiner: u64,
}

impl EncodedMode {
    /// Copy mode, which moves four texels to the screen in the time that the others take for one.
    /// It is only for texture rectangles of 16-bit or palette texels, one texel to a pixel, and
    /// hangs the RDP unless the scissor starts at column 0.
    #[must_use]
    pub const fn copy(cut_out: bool, palette: bool) -> Self {
        let mode = Mode { cut_out, palette, ..Mode::standard(Combiner::TEX) }.encode();
        Self { other_modes: mode.other_modes | bits::COPY, ..mode }
    }

    /// The same, with every pixel at the [primitive depth](crate::Rasterizer::set_prim_depth). Only
    /// so can a rectangle use the depth buffer.
    #[must_use]
    pub const fn with_prim_depth(self) -> Self {
        Self { other_modes: self.other_modes | bits::PRIM_DEPTH, ..self }
    }
}

/// The fields of `SetOtherModes`.
pub(crate) mod bits {
    pub const TWO_CYCLES: u64 = 1 << 52;
    pub const COPY: u64 = 2 << 52;
    pub const FILL: u64 = 3 << 52;
    pub const PERSPECTIVE: u64 = 1 << 51;
    pub const PALETTE: u64 = 1 << 47;
    pub const BILINEAR: u64 = 1 << 45;
    /// Without this the texture unit treats texels as YUV.
    pub const RGB_TEXELS: u64 = 3 << 42;
    pub const NO_COLOR_DITHER: u64 = 3 << 38;
    pub const NO_ALPHA_DITHER: u64 = 3 << 36;
    pub const FORCE_BLEND: u64 = 1 << 14;
    /// Marks each pixel as fully covered, since the picture is not anti-aliased.
    pub const FULL_COVERAGE: u64 = 2 << 8;
    pub const READ_SCREEN: u64 = 1 << 6;
    pub const DEPTH_WRITE: u64 = 1 << 5;
    pub const DEPTH_TEST: u64 = 1 << 4;
    pub const PRIM_DEPTH: u64 = 1 << 2;
    pub const ALPHA_TEST: u64 = 1;

    // The blender computes `p * a + m * b`. All zeros is `pixel * alpha + pixel * (1 - alpha)`.
    pub const M_IS_SCREEN: u64 = 1 << 20;
    pub const M_IS_FOG: u64 = 3 << 20;
    pub const A_IS_SHADE_ALPHA: u64 = 2 << 24;
    /// How far above the second cycle's blender fields the first cycle's are.
    pub const FIRST_CYCLE: u32 = 2;
}

impl Mode {
    /// Opaque drawing with everything switched off.
    #[must_use]
    pub const fn standard(combiner: Combiner) -> Self {
        Self {
            combiner,
            depth: Depth::Off,
            blend: false,
            cut_out: false,
            fog: false,
            dither: false,
            bilinear: false,
            perspective: false,
            palette: false,
        }
    }

    /// The bits that the RDP wants. Use it in a `const` where the mode is fixed.
    #[inline(always)]
    #[must_use]
    pub const fn encode(self) -> EncodedMode {
        use bits::*;
        const fn when(condition: bool, bits: u64) -> u64 {
            if condition { bits } else { 0 }
        }
        // The blender mixes once a cycle. Two cycles are avoided where one will do, because in them
        // the alpha test looks at the wrong pixel. A blended hole needs it only to spare the depth.
        let two_cycles = self.fog && self.blend;
        let tests_alpha =
            self.cut_out && (!two_cycles || matches!(self.depth, Depth::TestAndWrite));
        let fog = when(self.fog, M_IS_FOG | A_IS_SHADE_ALPHA);
        let last_cycle = if self.blend { M_IS_SCREEN } else { fog };
        let first_cycle = if self.fog { fog } else { last_cycle };
        let depth = match self.depth {
            Depth::Off => 0,
            Depth::Test => DEPTH_TEST,
            Depth::TestAndWrite => DEPTH_TEST | DEPTH_WRITE,
        };
        let other_modes = (RGB_TEXELS | NO_ALPHA_DITHER | FULL_COVERAGE)
            | (first_cycle << FIRST_CYCLE | last_cycle)
            | depth
            | when(self.blend | self.fog, FORCE_BLEND)
            | when(self.blend, READ_SCREEN)
            | when(tests_alpha, ALPHA_TEST)
            | when(two_cycles, TWO_CYCLES)
            | when(!self.dither, NO_COLOR_DITHER)
            | when(self.bilinear, BILINEAR)
            | when(self.perspective, PERSPECTIVE)
            | when(self.palette, PALETTE);
        EncodedMode { other_modes, combiner: self.combiner.encode(two_cycles) }
    }
}
