//! The fox's poses, worked out once. Sampling clips and chaining 17 joints in every frame, as
//! `lesson_kit::Hero` does, would be an eighth of the CPU's work.

use alloc::vec::Vec;

use ng64::math::{Vec4, max, min, wrap};
use ng64::prelude::*;

/// Each clip, and how many pages it gets.
const CLIPS: [(&str, u8); 4] = [("idle", 60), ("walk", 24), ("run", 24), ("jump", 20)];
const IDLE_TIME: f32 = 2.5;
const JUMP_TIME: f32 = 0.625;
/// The metres that one loop of the walk covers, and one of the run.
const WALK_STRIDE: f32 = 0.9;
const RUN_STRIDE: f32 = 2.4;
/// The seconds that blending from one gait into another takes.
const FADE: f32 = 0.12;

#[derive(Clone, Copy, PartialEq)]
enum Gait {
    Idle,
    Walk,
    Run,
    Jump,
}

/// A gait, and how far through it the fox is, from 0 to 1.
type Moment = (Gait, f32);

pub struct Flipbook {
    model: Model,
    /// For each gait, the bones of each page.
    pages: [Vec<Vec<Mat4>>; 4],
    now: Moment,
    /// Where the last gait left off, and how much of that still shows.
    before: Moment,
    fade: f32,
}

impl Flipbook {
    pub fn load() -> Self {
        let model = Model::load(model!("common/hero.glb"));
        let mut pose = model.pose();
        let pages = CLIPS.map(|(name, count)| {
            let clip = model.clip(name);
            let page = |page| {
                pose.set(clip.at_phase(f32::from(page) / f32::from(count)));
                pose.bones()
            };
            (0..count).map(page).collect()
        });
        Self { model, pages, now: (Gait::Idle, 0.0), before: (Gait::Idle, 0.0), fade: 0.0 }
    }

    pub fn animate(&mut self, speed: f32, grounded: bool, delta: f32) {
        let (gait, step) = match speed {
            _ if !grounded => (Gait::Jump, delta / JUMP_TIME),
            ..0.2 => (Gait::Idle, delta / IDLE_TIME),
            ..2.2 => (Gait::Walk, speed * delta / WALK_STRIDE),
            _ => (Gait::Run, speed * delta / RUN_STRIDE),
        };
        let (last, phase) = self.now;
        if gait != last {
            (self.before, self.fade) = (self.now, 1.0);
        }
        self.fade = max(self.fade - delta / FADE, 0.0);
        // A walk and a run start on the same foot, so one can take over from the other.
        let strides = |gait| matches!(gait, Gait::Walk | Gait::Run);
        let phase = if gait == last || strides(gait) && strides(last) { phase + step } else { 0.0 };
        self.now = (gait, if grounded { wrap(phase, 1.0) } else { min(phase, 1.0) });
    }

    pub fn draw(&self, scene: &mut Scene, placement: Mat4) {
        let now = self.page(self.now);
        let blended: Option<Vec<_>> = (self.fade > 0.0).then(|| {
            let pairs = now.iter().zip(self.page(self.before));
            pairs.map(|(now, before)| mix(now, before, self.fade)).collect()
        });
        let bones = blended.as_deref().unwrap_or(now);
        for part in &self.model.parts {
            scene.draw_skinned(&part.mesh, placement, &part.material, bones);
        }
    }

    fn page(&self, (gait, phase): Moment) -> &[Mat4] {
        let pages = &self.pages[gait as usize];
        &pages[((phase * pages.len() as f32) as usize).min(pages.len() - 1)]
    }
}

/// Mixing matrices, and not rotations, makes a swinging limb a little thinner on the way. It lasts
/// only three frames.
fn mix(from: &Mat4, to: &Mat4, t: f32) -> Mat4 {
    let mix = |from: Vec4, to: Vec4| from.truncate().lerp(to.truncate(), t);
    Mat4::from_axes(
        mix(from.x_axis, to.x_axis),
        mix(from.y_axis, to.y_axis),
        mix(from.z_axis, to.z_axis),
        mix(from.w_axis, to.w_axis),
    )
}
