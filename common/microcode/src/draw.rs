//! The command that draws a mesh: `DRAW` in `rsp/memory.rsp`, then any matrices for `rsp/skin.rsp`.

use ng_math::{Mat4, Vec3, Vec4, max};
use ng64_formats::mesh::{BATCH_TRIANGLES, Header};

use crate::fixed::{rounded, word, words};
use crate::outline::{self, Cube};
use crate::{Action, EncodedStyle, Placed, Run, lights, program};

/// A mesh in its place.
#[derive(Clone, Copy, Debug)]
pub struct Draw<'a> {
    /// The mesh, and all that it is drawn with.
    pub style: &'a EncodedStyle<'a>,
    /// From the mesh's own space to the world.
    pub model: &'a Mat4,
    /// A matrix for each of the mesh's bones, or none to draw it as it was modelled.
    pub bones: &'a [Mat4],
    /// Where those put it in the view.
    pub placed: &'a Placed,
    /// The part of it to draw.
    pub run: Run,
}

const MATRIX_WORDS: usize = program::MATRIX_BYTES / 8;
/// A packed mesh numbers its bones in a byte.
const MOST_BONES: usize = 256;

impl Draw<'_> {
    /// The most words that [`Self::write`] can write for it.
    #[inline(always)]
    #[must_use]
    pub fn most_words(&self) -> usize {
        program::DRAW_BYTES / 8 + MATRIX_WORDS * (1 + self.bones.len())
    }

    /// The most triangles that it has.
    #[inline(always)]
    #[must_use]
    pub fn most_triangles(&self) -> u32 {
        match self.run.batches {
            0 => self.style.mesh.triangles,
            batches => u32::from(batches) * BATCH_TRIANGLES as u32,
        }
    }

    /// Gives `put` each word that follows the header, and its place. Says what the header must be,
    /// and how many words there were.
    ///
    /// # Panics
    /// If the number of bones is wrong.
    #[inline(always)]
    pub fn write(&self, put: impl Fn(usize, u64) + Copy) -> (Action, usize) {
        let Self { style, model, bones, placed, run } = *self;
        assert!(bones.is_empty() || bones.len() == style.mesh.bones as usize);
        assert!(bones.len() <= MOST_BONES);
        let mut count = 0;
        let mut out = |[first, second]: [u64; 2]| {
            put(count, first);
            put(count + 1, second);
            count += 2;
        };
        let lighting = style.lighting;
        // What undoes the scale of the model's matrix. `None` if the microcode has to turn the normals.
        let per_scale = match placed.stretch.even {
            _ if !bones.is_empty() => None,
            Some(scale) => Some(1.0 / scale),
            None => (lighting.count == 0).then_some(1.0),
        };

        out(style.head(run, per_scale.is_none(), !bones.is_empty()));
        let [x, y, z, w] = placed.rows;
        out(row_words(x));
        out(row_words(y));
        out(row_words(z));
        out(row_words(w));
        out([placed.lens, style.tint]);
        out(style.view(placed.stretch.mirrors));
        out(style.surface);
        out(light_words(lighting.lights[0], model, per_scale));
        if style.has_extras {
            out(style.fog.map_or([0; 2], |fog| row_words(fog_row(w, placed.scale, fog))));
            for &light in lighting.lights.get(1..lighting.count).unwrap_or_default() {
                out(light_words(light, model, per_scale));
            }
        }
        let after = match per_scale {
            Some(_) => count,
            None => write_matrices(style.mesh, model, placed.cube, bones, count, put),
        };
        (Action::Draw(count), after)
    }
}

#[inline(always)]
fn row_words(row: Vec4) -> [u64; 2] {
    const HALF_SIGN: u32 = 1 << 15;
    // The microcode takes the low half of the last column as signed.
    let last = word(row.w).wrapping_add(HALF_SIGN) ^ HALF_SIGN;
    [words(word(row.x), word(row.y)), words(word(row.z), last)]
}

#[inline(always)]
fn light_words((to_light, color): (Vec3, u64), model: &Mat4, per_scale: Option<f32>) -> [u64; 2] {
    /// Half a level of colour, with the seven bits of fraction that colours have.
    const HALF_LEVEL: f32 = 64.0;
    let direction = match per_scale {
        Some(per_scale) => lights::into_mesh(to_light, model) * per_scale,
        None => to_light,
    };
    [rounded(direction.extend(HALF_LEVEL)), color]
}

/// The row that gives how much of a vertex shows through the fog, from 0 to 255. `w` is the matrix's
/// last row, at its `scale`.
#[inline(always)]
fn fog_row(w: Vec4, scale: f32, (start, end): (f32, f32)) -> Vec4 {
    /// The row overflows if the mesh is more than 128 times the fog's thickness from it.
    const SHARPEST: f32 = 1.0 / 120.0;
    let beyond = Vec4 { w: w.w - end * scale, ..w };
    let thinnest = beyond.abs().dot(Vec4::ONE) * SHARPEST;
    let thickness = max((end - start).abs() * scale, thinnest).copysign(end - start);
    beyond * (-255.0 * 65536.0 / thickness)
}

/// Writes the matrices for normals and bones from place `count` on, and gives the place after them.
#[inline(never)]
fn write_matrices(
    mesh: &Header,
    model: &Mat4,
    posed: Cube,
    bones: &[Mat4],
    mut count: usize,
    put: impl Fn(usize, u64),
) -> usize {
    let mut out = |word| {
        put(count, word);
        count += 1;
    };
    outline::write_matrix(&lights::normal_matrix(model), &mut out);
    outline::write_bones(mesh, posed, bones, &mut out);
    count
}
