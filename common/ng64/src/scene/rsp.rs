//! The RSP's way from a mesh to the screen: the CPU only says what to draw, and goes on.
//!
//! The code that a frame runs here has to fit the CPU's instruction cache, or each mesh waits for all
//! of it to be fetched again. So only the way of a small mesh in plain view is inlined, and all other
//! meshes share one copy of each step. `link/hot.ld` keeps the steps side by side.

use ng_math::Mat4;
use ng64_microcode::{Draw, EncodedStyle, Glance, Keep, Lighting, Placed, Run, Style, View};
use ng64_rdp::Area;

use super::{Cull, Fog, Material, Mesh, Scene, lighting};
use crate::assets::{Part, Texture};
use crate::backend::{Backend, Hardware};
use crate::rdpq::Rdpq;

pub(super) fn draw(
    scene: &mut Scene,
    mesh: &Mesh,
    model: &Mat4,
    material: &Material,
    bones: &[Mat4],
) {
    /// A mesh of more is seldom small in the view, and the RSP takes far longer over it than the CPU.
    const FEW_TRIANGLES: usize = 500;
    if bones.is_empty() && mesh.triangle_count() <= FEW_TRIANGLES {
        draw_small(scene, mesh, model, material);
    } else {
        draw_any(scene, mesh, model, material, bones);
    }
}

#[inline(never)]
fn draw_small(scene: &mut Scene, mesh: &Mesh, model: &Mat4, material: &Material) {
    let Scene { rdpq, view, area, lighting, fog, .. } = scene;
    match view.glance(&mesh.outline, model) {
        Glance::Clear(ref placed) => {
            let Some((ref style, outer)) = begin(rdpq, view, area, lighting, fog, mesh, material)
            else {
                return;
            };
            send_inline(&mut rdpq.hardware, style, model, &[], placed, placed.whole());
            rdpq.restore_scissor(outer);
        }
        Glance::Hidden => {}
        Glance::Unsure => draw_any(scene, mesh, model, material, &[]),
    }
}

#[inline(never)]
fn draw_any(scene: &mut Scene, mesh: &Mesh, model: &Mat4, material: &Material, bones: &[Mat4]) {
    let Some(ref placed) = scene.place(mesh, model, bones) else { return };
    let Scene { rdpq, view, area, lighting, fog, .. } = scene;
    let Some((ref style, outer)) = begin(rdpq, view, area, lighting, fog, mesh, material) else {
        return;
    };
    send_runs(&mut rdpq.hardware, style, view, mesh, model, bones, placed);
    rdpq.restore_scissor(outer);
}

#[inline(never)]
pub(super) fn draw_many(
    scene: &mut Scene,
    mesh: &Mesh,
    models: impl Iterator<Item = Mat4>,
    material: &Material,
) {
    let Scene { rdpq, view, area, lighting, fog, .. } = scene;
    let Some((ref style, outer)) = begin(rdpq, view, area, lighting, fog, mesh, material) else {
        return;
    };
    let hardware = &mut rdpq.hardware;
    for model in models {
        match view.glance(&mesh.outline, &model) {
            Glance::Clear(ref placed) => {
                send_inline(hardware, style, &model, &[], placed, placed.whole())
            }
            Glance::Hidden => {}
            Glance::Unsure => {
                // A copy, so that on the usual path the original can stay in registers.
                let model = &{ model };
                if let Some(placed) = &view.place(&mesh.outline, model) {
                    send_runs(hardware, style, view, mesh, model, &[], placed);
                }
            }
        }
    }
    rdpq.restore_scissor(outer);
}

/// Places rigid parts once for all of them, and sends each in one piece. It gives `false`, and draws
/// nothing, if they cannot share a placing.
#[inline(never)]
pub(super) fn draw_whole(scene: &mut Scene, parts: &[Part], model: &Mat4) -> bool {
    let mut outlines = parts.iter().map(|part| &part.mesh.outline);
    let all = outlines.next().and_then(|&first| outlines.try_fold(first, |all, it| all.joined(it)));
    let is_rigid = parts.iter().all(|part| part.mesh.packed.header().bones == 0);
    let is_full = parts.iter().all(|part| part.mesh.triangle_count() > 0);
    let Some(all) = all.filter(|_| is_rigid && is_full) else { return false };
    let Scene { rdpq, view, area, lighting, fog, .. } = scene;
    let Some(ref placed) = view.place(&all, model) else { return true };
    for Part { mesh, material } in parts {
        if let Some((ref style, outer)) = begin(rdpq, view, area, lighting, fog, mesh, material) {
            send(&mut rdpq.hardware, style, model, &[], placed, placed.whole());
            rdpq.restore_scissor(outer);
        }
    }
    true
}

/// Sets the RDP up for a mesh, and keeps the mesh's memory. It also gives the scissor to go back to,
/// or gives nothing if the viewport is wholly outside it.
#[inline(never)]
fn begin<'a>(
    rdpq: &mut Rdpq,
    view: &'a View,
    area: &Area,
    lighting: &'a mut lighting::Lighting,
    fog: &Option<Fog>,
    mesh: &'a Mesh,
    material: &Material,
) -> Option<(EncodedStyle<'a>, Option<Area>)> {
    material.send(rdpq, fog.is_some());
    rdpq.held.add(mesh.packed.bytes());
    let lighting = if material.lit { lighting.for_rsp() } else { &Lighting::NONE };
    let outer = rdpq.narrow_scissor(area);
    if outer.is_some() && rdpq.scissor_area().is_empty() {
        rdpq.restore_scissor(outer);
        return None;
    }
    let style = Style {
        mesh: mesh.packed.header(),
        address: mesh.packed.bytes().address(),
        view,
        scissor: rdpq.scissor_area(),
        keep: match material.cull {
            Cull::Back => Keep::Anticlockwise,
            Cull::Front => Keep::Clockwise,
            Cull::None => Keep::Both,
        },
        tint: material.color.to_rgba32().to_be_bytes(),
        lighting,
        fog: fog.map(|fog| (fog.start, fog.end)),
        texture: material.texture.as_ref().map(Texture::size),
    };
    Some((style.encode(), outer))
}

#[inline(never)]
fn send_runs(
    hardware: &mut Hardware,
    style: &EncodedStyle,
    view: &View,
    mesh: &Mesh,
    model: &Mat4,
    bones: &[Mat4],
    placed: &Placed,
) {
    let each = |run| send(hardware, style, model, bones, placed, run);
    placed.each_run(view, mesh.packed.boxes(), each);
}

/// `style` is from [`begin`], and `run` is of the same mesh.
#[inline(never)]
fn send(
    hardware: &mut Hardware,
    style: &EncodedStyle,
    model: &Mat4,
    bones: &[Mat4],
    placed: &Placed,
    run: Run,
) {
    send_inline(hardware, style, model, bones, placed, run);
}

#[inline(always)]
fn send_inline(
    hardware: &mut Hardware,
    style: &EncodedStyle,
    model: &Mat4,
    bones: &[Mat4],
    placed: &Placed,
    run: Run,
) {
    // SAFETY: a `Packed` is sound, and `begin` has had its bytes kept until they have been drawn.
    unsafe { hardware.draw_mesh(&Draw { style, model, bones, placed, run }) };
}
