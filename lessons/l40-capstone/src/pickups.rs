//! What gleams: the coins, the embers with the rays that lead to them, and the lighthouse's lamp.

use alloc::vec::Vec;

use ng64::math::{Ease, Quat};
use ng64::prelude::*;
use rules::level::{BRAZIER, EMBERS, LAMP};
use rules::{Game, Screen};

use crate::sight::{Sight, draw_each, placed};

/// The seconds into the ending at which the lamp catches.
pub const LAMP_LIT: f32 = 1.6;

pub struct Pickups {
    coin: Mesh,
    ember: Mesh,
    lamp: Mesh,
    /// All the rays in one mesh, for each set of embers that can be left. Bit 0 of the index is the
    /// first ember. With none left, the ray is over the brazier.
    rays: Vec<Mesh>,
}

/// A shaft of light that fades as it rises, from a spark that stands in for a far ember.
fn ray(foot: Vec3, size: f32) -> Shape {
    let profile = [vec2(0.66, 11.0), vec2(0.17, 0.4), vec2(0.3, -0.1), vec2(0.0, -0.4)];
    let mut shape = Shape::lathe(&profile.map(|point| point * size), 4);
    for vertex in &mut shape.vertices {
        vertex.color = match vertex.position.y {
            5.0.. => Color::rgba(255, 232, 144, 0),
            0.0.. => Color::rgba(255, 208, 64, 235),
            _ => Color::rgb(255, 104, 32),
        };
    }
    shape.moved(foot)
}

fn rays(left: usize) -> Mesh {
    let embers = EMBERS.into_iter().enumerate().filter(|(index, _)| left >> index & 1 == 1);
    let all = embers.map(|(_, ember)| ray(ember, 1.0)).reduce(Shape::joined);
    all.unwrap_or_else(|| ray(BRAZIER - Vec3::Y * 0.2, 1.6)).to_mesh()
}

impl Pickups {
    pub fn load() -> Self {
        let [coin, ember, lamp] = [model!("coin.glb"), model!("ember.glb"), model!("lamp.glb")]
            .map(|asset| Model::load(asset).parts[0].mesh.clone());
        Self { coin, ember, lamp, rays: (0..1 << EMBERS.len()).map(rays).collect() }
    }

    pub fn draw(&self, scene: &mut Scene, sight: &Sight, game: &Game, time: f32) {
        // They shine through the haze. Besides, fog would take the place of the rays' own alpha.
        scene.set_fog(None);
        let run = &game.run;
        let [x, y, z] = Quat::from_rotation_y(Angle::from_turns(0.6 * time)).to_axes();
        for (mesh, places, full_size) in
            [(&self.coin, &run.coins.slots()[..], 1.0), (&self.ember, run.embers.slots(), 1.2)]
        {
            let spinning = places.iter().flatten().filter_map(|&place| {
                let size = full_size * sight.size_at(place, 0.5)?;
                Some(Mat4::from_axes(x * size, y * size, z * size, place))
            });
            draw_each(scene, mesh, spinning, &Material::unlit(Color::WHITE));
        }

        let light = Material::unlit(Color::WHITE.with_alpha(254));
        if let Screen::Ending(_) = game.screen {
            if game.age > LAMP_LIT {
                let sweep = Quat::from_rotation_y(Angle::from_turns(game.age / 7.0 - 0.1));
                let size = Ease::Overshoot.at(3.0 * (game.age - LAMP_LIT));
                draw_each(scene, &self.lamp, [placed(LAMP, sweep, size, 0.0)], &light.dithered());
            }
        } else {
            let slots = run.embers.slots().iter().rev();
            let left = slots.fold(0, |bits, slot| bits << 1 | usize::from(slot.is_some()));
            draw_each(scene, &self.rays[left], [Mat4::IDENTITY], &light);
        }
    }
}
