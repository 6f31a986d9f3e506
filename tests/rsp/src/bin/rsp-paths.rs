//! Draws seeded random scenes on the CPU path and on the RSP path, and compares every pixel.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::vec::Vec;

use console_tests::{Random, idle, run_tests};
use ng64::assets::{Filter, Part, Wrap};
use ng64::math::Viewport;
use ng64::prelude::*;
use ng64::scene::{Cull, Fog};
use rsp_tests::wavy_grid;

/// A pixel differs if a channel is off by more than one of its 32 levels. That happens where the
/// two paths round a corner to different quarter pixels, and so give an edge's pixel to different
/// triangles. In no scene may more than this many of the 76,800 differ.
const MOST_DIFFERENT: usize = 50;
/// Where a pixel is many texels wide, the least error picks another texel.
const MOST_DIFFERENT_FAR_AWAY: usize = 450;
/// libdragon sets up the CPU path's triangles by itself, with fewer bits. That adds up to 1%.
const LIBDRAGON_SLACK: usize = 768;
const SKY: Color = Color::rgb(40, 64, 104);

struct Props {
    meshes: Vec<Mesh>,
    texture: Texture,
    hero: Model,
    /// What is added to the tolerances.
    slack: usize,
}

#[ng64::main]
fn main(mut n64: Console) -> ! {
    let random = &mut Random(6);
    let shapes = [
        Shape::cube(40.0),
        Shape::sphere(25.0, 12),
        Shape::cone(20.0, 50.0, 9),
        wavy_grid(vec2(90.0, 70.0), 9, 8),
    ];
    let meshes = shapes.into_iter().map(|mut shape| {
        shape.vertices.iter_mut().for_each(|vertex| vertex.color = color(random));
        shape.to_mesh()
    });
    let props = Props {
        meshes: meshes.collect(),
        texture: Texture::load(texture!("waves.png")),
        hero: Model::load(model!("common/hero.glb")),
        slack: if n64.backend() == "libdragon" { LIBDRAGON_SLACK } else { 0 },
    };
    run_tests!((n64.next_frame().rdpq, &props) =>
        things_in_view,
        things_that_cross_the_planes_and_the_edges,
        a_vast_floor_in_fog,
        small_viewports_and_flat_lenses,
        a_character_in_many_poses,
        many_copies_near_and_far,
        models_drawn_whole,
        a_texture_is_sampled_as_asked_after_its_first_use,
        triangles_from_screen_coordinates,
    );
    idle(n64)
}

fn color(random: &mut Random) -> Color {
    let [r, g, b, _] = random.bits().to_be_bytes().map(|level| level | 96);
    Color::rgb(r, g, b)
}

fn point(random: &mut Random, reach: f32) -> Vec3 {
    vec3(
        random.between(-reach, reach),
        random.between(-reach, reach),
        random.between(-reach, reach),
    )
}

/// Any turn, and now and then a stretch or a mirror.
fn placement(random: &mut Random, reach: f32, size: f32) -> Mat4 {
    let turn = Mat4::from_axis_angle(
        point(random, 1.0).normalize(),
        Angle::from_radians(random.between(0.0, 6.3)),
    );
    let scale = [Vec3::ONE, Vec3::ONE, vec3(1.6, 0.5, 1.0), vec3(-1.0, 1.0, 1.0)][random.below(4)];
    Mat4::from_translation(point(random, reach)) * turn * Mat4::from_scale(scale * size)
}

fn scatter(scene: &mut Scene, random: &mut Random, props: &Props, reach: f32, size: f32) {
    let lights: Vec<_> = (0..=random.below(4))
        .map(|_| Light::new(point(random, 1.0), point(random, 0.9).abs(), Vec3::splat(0.15)))
        .collect();
    scene.set_lights(&lights);
    scene.set_fog((random.below(3) == 0 && !scene.camera().is_orthographic()).then_some(Fog {
        color: SKY,
        start: 60.0,
        end: 260.0,
    }));
    for _ in 0..6 {
        let tint = color(random).with_alpha([255, 255, 255, 140][random.below(4)]);
        let mut material =
            if random.below(4) == 0 { Material::unlit(tint) } else { Material::lit(tint) };
        // A see-through mesh that overlaps itself depends on the order of its triangles.
        if tint.is_opaque() {
            material.cull = [Cull::Back, Cull::Front, Cull::None][random.below(3)];
        }
        if random.below(2) == 0 {
            material = material.with_texture(props.texture.clone());
        }
        scene.draw(
            &props.meshes[random.below(props.meshes.len())],
            placement(random, reach, size),
            &material,
        );
    }
}

fn differences(expected: &[u16], got: &[u16]) -> usize {
    let is_far = |a: u16, b: u16| {
        a != b && [1, 6, 11].iter().any(|shift| (a >> shift & 31).abs_diff(b >> shift & 31) > 1)
    };
    expected.iter().zip(got).filter(|&(&a, &b)| is_far(a, b)).count()
}

/// Compares the two paths on `count` scenes, each made from a seed of its own.
fn compare(
    rdpq: &mut Rdpq,
    (count, most): (u32, usize),
    camera: impl Fn(&mut Random) -> Camera,
    draw: impl Fn(&mut Scene, &mut Random),
) {
    let (mut worst, mut total, mut covered) = (0, 0, 0);
    for seed in 1..=count {
        let [expected, got] = [Rdpq::scene, Rdpq::rsp_scene].map(
            |start: for<'a> fn(&'a mut Rdpq, &'a Camera) -> Scene<'a>| {
                let random = &mut Random(seed.wrapping_mul(2_654_435_761));
                rdpq.clear(SKY);
                draw(&mut start(rdpq, &camera(random)), random);
                rdpq.read_pixels(|pixels, _| pixels.to_vec())
            },
        );
        let different = differences(&expected, &got);
        assert!(different <= most, "{different} pixels differ in scene {seed}");
        (worst, total) = (worst.max(different), total + different);
        covered +=
            got.iter().step_by(16).filter(|&&pixel| pixel | 1 != SKY.to_rgba16() | 1).count() * 16;
    }
    log!("{count} scenes cover {covered} pixels, of which {total} differ; at most {worst} in one");
    assert!(covered > 2000 * count as usize, "the scenes are nearly empty");
}

fn things_in_view(rdpq: &mut Rdpq, props: &Props) {
    compare(
        rdpq,
        (10, MOST_DIFFERENT + props.slack),
        |_| Camera::default(),
        |scene, random| scatter(scene, random, props, 50.0, 1.0),
    );
}

fn things_that_cross_the_planes_and_the_edges(rdpq: &mut Rdpq, props: &Props) {
    let camera = |random: &mut Random| {
        let mut camera = Camera::default().looking_at(point(random, 50.0), point(random, 50.0));
        camera.set_depth_range(random.between(1.0, 20.0), 150.0).unwrap();
        camera
    };
    compare(rdpq, (16, MOST_DIFFERENT + props.slack), camera, |scene, random| {
        scatter(scene, random, props, 80.0, 3.0)
    });
}

fn a_vast_floor_in_fog(rdpq: &mut Rdpq, props: &Props) {
    let mut floor = Shape::grid(Vec2::splat(2000.0), 10, 10);
    floor.vertices.iter_mut().for_each(|vertex| vertex.uv *= 24.0);
    let (floor, material) =
        (floor.to_mesh(), Material::lit(Color::WHITE).with_texture(props.texture.clone()));
    let camera = |random: &mut Random| {
        let eye = point(random, 300.0) * vec3(1.0, 0.0, 1.0) + Vec3::Y * random.between(5.0, 40.0);
        let mut camera =
            Camera::default().looking_at(eye, eye + point(random, 100.0) * vec3(1.0, 0.2, 1.0));
        camera.set_depth_range(1.0, 1000.0).unwrap();
        camera
    };
    compare(rdpq, (5, MOST_DIFFERENT_FAR_AWAY + props.slack), camera, |scene, _| {
        scene.set_fog(Some(Fog { color: SKY, start: 100.0, end: 900.0 }));
        scene.draw(&floor, Mat4::IDENTITY, &material);
    });
}

fn small_viewports_and_flat_lenses(rdpq: &mut Rdpq, props: &Props) {
    let camera = |random: &mut Random| {
        let viewport = Viewport::at(
            vec2(random.between(-20.0, 180.0), random.between(-20.0, 140.0)),
            vec2(160.0, 120.0),
        );
        match random.below(2) {
            0 => Camera::orthographic(viewport, 120.0, 90.0, 150.0)
                .looking_at(Vec3::Z * 120.0, Vec3::ZERO),
            _ => Camera::new(viewport),
        }
    };
    compare(rdpq, (6, MOST_DIFFERENT + props.slack), camera, |scene, random| {
        scatter(scene, random, props, 50.0, 1.3)
    });
}

fn a_character_in_many_poses(rdpq: &mut Rdpq, props: &Props) {
    let hero = &props.hero;
    let size = 150.0 / hero.bounds().size().y;
    compare(
        rdpq,
        (6, MOST_DIFFERENT + props.slack),
        |_| Camera::default(),
        |scene, random| {
            let mut pose = hero.pose();
            pose.set(
                hero.clips()
                    .nth(random.below(hero.clips().len()))
                    .unwrap()
                    .at_phase(random.between(0.0, 1.0)),
            );
            scene.draw_posed(
                hero,
                &pose,
                placement(random, 40.0, size) * Mat4::from_translation(-hero.bounds().center()),
            );
        },
    );
}

/// Most are small and in plain view, but some are stretched, out of view or across the near plane.
fn many_copies_near_and_far(rdpq: &mut Rdpq, props: &Props) {
    compare(
        rdpq,
        (3, MOST_DIFFERENT + props.slack),
        |_| Camera::default(),
        |scene, random| {
            scene.set_fog((random.below(2) == 0).then_some(Fog {
                color: SKY,
                start: 60.0,
                end: 260.0,
            }));
            let models = (0..40).map(|_| placement(random, 120.0, 0.4));
            scene.draw_many(&props.meshes[0], models, &Material::lit(Color::WHITE));
        },
    );
}

/// Parts on one grid share a placing. The others are drawn one by one.
fn models_drawn_whole(rdpq: &mut Rdpq, props: &Props) {
    let outside = Material::textured(props.texture.clone());
    let inside = Material::lit(Color::rgb(255, 96, 96)).with_cull(Cull::Front);
    let mut model = props.hero.clone();
    for meshes in [[3, 3], [3, 0]] {
        let part = |mesh: usize, material: &Material| Part {
            mesh: props.meshes[mesh].clone(),
            material: material.clone(),
        };
        model.parts = [part(meshes[0], &outside), part(meshes[1], &inside)].into();
        compare(
            rdpq,
            (2, MOST_DIFFERENT + props.slack),
            |_| Camera::default(),
            |scene, random| {
                (0..6).for_each(|_| scene.draw_whole(&model, placement(random, 90.0, 1.5)))
            },
        );
    }
}

/// A texture keeps the words of its first load, but not while the RDP's words are being recorded.
fn a_texture_is_sampled_as_asked_after_its_first_use(rdpq: &mut Rdpq, props: &Props) {
    let mut sheet = wavy_grid(vec2(200.0, 150.0), 1, 1);
    sheet.vertices.iter_mut().for_each(|vertex| vertex.uv *= 2.5);
    let (sheet, camera) = (sheet.to_mesh(), Camera::default());
    let mut pictures: Vec<Vec<u16>> = Vec::new();
    for (wrap, filter) in [
        (Wrap::Repeat, Filter::Bilinear),
        (Wrap::Mirror, Filter::Bilinear),
        (Wrap::Repeat, Filter::Nearest),
    ] {
        let material =
            Material::textured(props.texture.clone().with_wrap(wrap).with_filter(filter));
        let draw = |rdpq: &mut Rdpq| {
            rdpq.clear(SKY);
            // The font takes the texture's place.
            rdpq.text(Vec2::ZERO, Color::WHITE, "A");
            rdpq.rsp_scene(&camera).draw(&sheet, Mat4::IDENTITY, &material);
        };
        rdpq.record(usize::MAX, draw);
        let expected = rdpq.read_pixels(|pixels, _| pixels.to_vec());
        draw(rdpq);
        assert!(rdpq.read_pixels(|pixels, _| pixels == expected), "{wrap:?}, {filter:?}");
        assert!(!pictures.contains(&expected), "{wrap:?}, {filter:?} made no difference");
        pictures.push(expected);
    }
}

/// While the RDP's words are being recorded, the CPU sets these up in place of the RSP.
fn triangles_from_screen_coordinates(rdpq: &mut Rdpq, props: &Props) {
    let draw = |rdpq: &mut Rdpq| {
        let random = &mut Random(11);
        rdpq.clear(SKY);
        rdpq.clear_depth();
        // Runs of every length up to a command and a half, with the RDP's own commands between them.
        for run in 0..25 {
            for _ in 0..run {
                let middle = point(random, 1.0) * vec3(170.0, 130.0, 0.4) + vec3(160.0, 120.0, 0.5);
                let size = if random.below(30) == 0 { 900.0 } else { 20.0 };
                let corner =
                    |()| (middle + point(random, 1.0) * vec3(size, size, 0.1), color(random));
                rdpq.depth_triangle(&[(); 3].map(corner));
            }
            let place = vec2(random.between(0.0, 300.0), random.between(0.0, 220.0));
            rdpq.fill_rectangle(Rect::at(place, Vec2::splat(20.0)), color(random));
        }
    };
    rdpq.record(usize::MAX, draw);
    let expected = rdpq.read_pixels(|pixels, _| pixels.to_vec());
    draw(rdpq);
    let different = rdpq.read_pixels(|pixels, _| differences(&expected, pixels));
    log!("{different} pixels differ");
    assert!(different <= MOST_DIFFERENT + props.slack);
    assert!(expected.iter().filter(|&&pixel| pixel | 1 != SKY.to_rgba16() | 1).count() > 20_000);
}
