//! Each query against a slow and obvious way of getting the same answer.

use ng_math::*;

use super::Dice;

fn capsule(dice: &mut Dice, reach: f32) -> Capsule {
    let a = dice.point(reach);
    let b = if dice.one_in(4.0) { a } else { a + dice.point(1.0) };
    Capsule { ends: [a, b], radius: dice.between(0.05, 0.5) }
}

/// The least of `distance` over many points of a capsule's axis, less its radius.
fn sampled_gap(capsule: Capsule, distance: impl Fn(Vec3) -> f32) -> f32 {
    let points = (0..=40).map(|step| capsule.ends[0].lerp(capsule.ends[1], step as f32 / 40.0));
    points.map(distance).fold(f32::MAX, min) - capsule.radius
}

fn check_contact(body: Capsule, shape: &impl Convex, sampled: f32, tolerance: f32) {
    let contact = body.contact(shape);
    if contact.gap > -body.radius {
        assert!(contact.gap <= sampled + 1e-4 && sampled - contact.gap < tolerance, "{contact:?}");
    }
    if contact.gap < 0.0 {
        let parted = body.moved(contact.normal * -contact.gap).contact(shape);
        let shallow = contact.gap > -body.radius;
        assert!(
            parted.gap > -1e-3 && (parted.gap < 1e-3 || !shallow),
            "{body:?} is left at {parted:?}"
        );
    }
}

#[test]
fn gaps_match_sampling_and_overlaps_can_be_undone() {
    let mut dice = Dice(1);
    for _ in 0..150 {
        let (body, other) = (capsule(&mut dice, 1.0), capsule(&mut dice, 1.0));
        let to_other = |point: Vec3| sampled_gap(other, |on_axis| on_axis.distance(point));
        check_contact(body, &other, sampled_gap(body, to_other), 0.05);

        let aabb = Aabb::new(dice.point(1.0), dice.point(1.0));
        let to_box = |point: Vec3| aabb.closest_point(point).distance(point);
        check_contact(body, &aabb, sampled_gap(body, to_box), 0.03);

        let corners @ [a, b, c] = dice.shards(1, 0.5)[0];
        let rows = (0..=30).map(|row| [b, c].map(|end| a.lerp(end, row as f32 / 30.0)));
        let to_row = |ends| body.contact(&Capsule { ends, radius: 0.0 }).gap;
        check_contact(
            body,
            &Triangle::new(corners).unwrap(),
            rows.map(to_row).fold(f32::MAX, min),
            0.08,
        );
    }
}

#[test]
fn a_capsule_that_is_parallel_to_a_triangle_finds_the_right_edge() {
    let mut dice = Dice(5);
    for _ in 0..2000 {
        // An upright wall that faces any way, and an upright capsule.
        let run = dice.point(1.0).with_y(0.0).normalize();
        let corners @ [a, b, c] = [(); 3].map(|()| {
            let Vec3 { x, y, .. } = dice.point(1.0);
            run * x + Vec3::Y * y
        });
        let Some(wall) = Triangle::new(corners) else { continue };
        let body = Capsule::standing(dice.point(1.0) - Vec3::Y, 0.1, 2.0);
        let to_edge = |ends| body.contact(&Capsule { ends, radius: 0.0 }).gap;
        let nearest_edge = [[a, b], [b, c], [c, a]].map(to_edge).into_iter().fold(f32::MAX, min);
        assert!(body.contact(&wall).gap < nearest_edge + 1e-4, "{body:?} {wall:?}");
    }
}

#[test]
fn a_ray_enters_a_capsule_on_its_surface() {
    let (mut dice, mut hits) = (Dice(2), 0);
    for _ in 0..500 {
        let (body, origin) = (capsule(&mut dice, 0.5), dice.point(1.0).normalize() * 4.0);
        let ray = Ray::new(origin, dice.point(0.7) - origin);
        let gap = |ends| Capsule { ends, radius: 0.0 }.contact(&body).gap;
        match ray.hit_capsule(body) {
            Some(t) => {
                assert!(gap([origin, ray.at(t)]).abs() < 1e-3);
                hits += 1;
            }
            None => assert!(gap([origin, ray.at(3.0)]) > -1e-3),
        }
    }
    assert!(hits > 50);
}

#[test]
fn the_index_finds_what_trying_every_triangle_finds() {
    let (mut dice, mut hits) = (Dice(3), 0);
    let mesh = CollisionMesh::new(dice.shards(150, 8.0));
    let (world, all) = (World::new(&mesh), mesh.triangles());
    for _ in 0..300 {
        let (body, reach) = (capsule(&mut dice, 8.0), dice.between(0.1, 12.0));
        let motion = dice.point(reach);
        let ray = Ray::new(body.ends[0], motion);
        let rays = all.iter().filter_map(|triangle| ray.hit_triangle(triangle.corners()));
        assert_eq!(world.cast(ray, f32::INFINITY).map(|hit| hit.t), rays.reduce(min));

        let gap = |body: Capsule| all.iter().map(|it| body.contact(it).gap).fold(f32::MAX, min);
        assert_eq!(world.overlap(body).map(|it| it.gap), Some(gap(body)).filter(|&gap| gap <= 0.0));

        let sweeps = all.iter().filter_map(|triangle| body.sweep(motion, triangle));
        let t = world.sweep(body, motion).map(|hit| hit.t);
        let stops: Vec<_> = sweeps.map(|hit| hit.t).collect();
        assert!(t.map_or(stops.is_empty(), |t| stops.contains(&t)));
        if let Some(t) = t.filter(|_| gap(body) > SKIN) {
            assert!(gap(body.moved(motion * t)) < 2.0 * SKIN);
            assert!((0..=8).all(|part| gap(body.moved(motion * (t * part as f32 / 8.0))) > 0.0));
            hits += 1;
        }
    }
    assert!(hits > 30);
}

#[test]
fn bytes_round_trip_and_damage_never_hangs_a_search() {
    let mesh = CollisionMesh::new(Dice(4).shards(9, 2.0));
    let bytes = mesh.to_bytes();
    assert_eq!(CollisionMesh::from_bytes(&bytes).as_ref(), Some(&mesh));
    for at in 0..bytes.len() {
        assert_eq!(CollisionMesh::from_bytes(&bytes[..at]), None, "cut at {at}");
        let mut damaged = bytes.clone();
        damaged[at] ^= 0xFF;
        if let Some(damaged) = CollisionMesh::from_bytes(&damaged) {
            let mut seen = 0;
            damaged.near(mesh.bounds(), |_| seen += 1);
            assert!(seen <= 9);
        }
    }
}

#[test]
fn flat_and_broken_triangles_are_left_out() {
    let mesh = CollisionMesh::new([
        [Vec3::ZERO, Vec3::X, Vec3::X * 2.0],
        [Vec3::ZERO, Vec3::X, Vec3::splat(f32::NAN)],
        [Vec3::ZERO, Vec3::X, Vec3::splat(f32::INFINITY)],
    ]);
    assert!(mesh.triangles().is_empty());
    assert_eq!(World::new(&mesh).ground_below(Vec3::Y, 5.0), None);
}
