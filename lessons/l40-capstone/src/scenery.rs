//! The sea, the island and its machines. Their light is baked, so they are drawn unlit.

use ng64::math::Quat;
use ng64::prelude::*;
use ng64::scene::Depth;
use rules::Run;

use crate::sight::{Sight, draw_each};
use crate::sky::Daylight;

/// The hub of the mill's sails.
const HUB: Vec3 = vec3(15.5, 7.5, -13.5);

pub struct Scenery {
    sea: Model,
    surf: Model,
    island: Model,
    sails: Mesh,
    /// In the order of `Mover::ALL`, each with the radius of a ball that holds it.
    movers: [(Mesh, f32); 3],
    /// One for all three, so that the RDP loads its texture once.
    planks: Material,
}

impl Scenery {
    pub fn load() -> Self {
        let mut surf = Model::load(model!("surf.glb"));
        // It lies on the sea and is drawn straight after it, so the two cannot fight for depth.
        surf.parts[0].material.depth = Depth::Off;
        let [ferry, turntable, lift, sails] =
            [model!("ferry.glb"), model!("turntable.glb"), model!("lift.glb"), model!("sails.glb")]
                .map(|asset| Model::load(asset).parts[0].clone());
        Self {
            sea: Model::load(model!("sea.glb")),
            surf,
            island: Model::load(model!("island.glb", ci4)),
            sails: sails.mesh,
            movers: [(ferry.mesh, 3.0), (turntable.mesh, 4.4), (lift.mesh, 2.8)],
            planks: Material { lit: false, ..ferry.material },
        }
    }

    pub fn draw(
        &mut self,
        scene: &mut Scene,
        sight: &Sight,
        run: &Run,
        light: Daylight,
        time: f32,
    ) {
        // Moving the whole sea in a slow circle is all that its waves are.
        let (sin, cos) = Angle::from_turns(time / 7.0).sin_cos();
        for (model, place) in [
            (&mut self.sea, vec3(sin, 0.0, 0.6 * cos)),
            (&mut self.surf, vec3(cos, 0.0, sin) * 0.22),
            (&mut self.island, Vec3::ZERO),
        ] {
            for part in &mut model.parts {
                (part.material.lit, part.material.color) = (false, light.tint);
            }
            scene.draw_whole(model, Mat4::from_translation(place));
        }

        self.planks.color = light.tint;
        for ((mesh, radius), platform) in self.movers.iter().zip(&run.platforms) {
            if sight.may_see(platform.position(), *radius) {
                draw_each(scene, mesh, [platform.matrix()], &self.planks);
            }
        }
        if sight.may_see(HUB, 3.3) {
            let spin = Quat::from_rotation_z(Angle::from_turns(time / 9.0));
            let sails = Mat4::from_rotation_translation(spin, HUB);
            draw_each(scene, &self.sails, [sails], &Material::unlit(light.tint));
        }
    }
}
