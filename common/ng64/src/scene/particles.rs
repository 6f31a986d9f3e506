//! Particles in the world.

use ng_math::{Vec4, vec2};
use ng64_effects::{Particle, Particles, Spark};
use ng64_rdp::{Depth, Rasterizer};

use super::Scene;
use crate::rdpq::triangle::depth;

impl Scene<'_> {
    /// Draws particles, which always face the camera. Nearer things hide them, and they fade into
    /// the fog. They are see-through, so draw them after everything solid.
    pub fn particles<const N: usize>(&mut self, particles: &Particles<N>) {
        if !particles.is_empty() {
            self.sparks(particles.effect.spark, particles.iter());
        }
    }

    #[inline(never)]
    fn sparks(&mut self, spark: Spark, particles: impl Iterator<Item = Particle>) {
        // Pixels to the unit, across and down, where w is 1.
        let lens = self.camera.lens();
        let scale =
            lens.scale_at(lens.near) * if self.camera.is_orthographic() { 1.0 } else { lens.near };
        let scale = vec2(scale, scale / self.camera.viewport().row_scale());
        let (to_screen, fog, viewport) = (*self.to_screen(), self.fog, self.viewport);
        self.rdpq.within(viewport, |rdpq| {
            rdpq.use_spark(spark, Depth::Test);
            for Particle { position, size, mut color } in particles {
                let Vec4 { x, y, z, w } = to_screen.to_clip(position);
                // Between the near and the far plane. NaN is not.
                if !(z > 0.0 && z < w) {
                    continue;
                }
                if let Some(fog) = fog.filter(|fog| w > fog.start) {
                    color.a = (f32::from(color.a) * fog.visibility(w)) as u8;
                }
                let inverse_w = 1.0 / w;
                // A rectangle has no corners to give depths to, so it takes one for all its pixels.
                rdpq.rdp().set_prim_depth(depth(z * inverse_w));
                rdpq.spark(vec2(x, y) * inverse_w, size * inverse_w, scale, color);
            }
        });
    }
}
