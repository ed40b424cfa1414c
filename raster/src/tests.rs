//! Every fast path against the plain definition, in floating point and a pixel at a time.

use crate::draw::PlacedDraw;
use crate::repeats::Repeats;
use crate::{Bitmap, Blend, ColourTable, Draw, Mix, Pass, Rasterizer, Sampling, SpanImage, Texels};
use euclid::default::{Box2D, Point2D, Size2D};
use euclid::{Angle, point2, size2, vec2};
use fearless_simd::{Level, Simd};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::array;

type Channels = [f64; 4];

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between = [best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)];
    #[cfg(not(target_arch = "x86_64"))]
    let between = [None];
    between.into_iter().flatten().chain([Level::baseline(), best]).collect()
}

fn blob(random: &mut Pcg32, size: Size2D<i32>) -> Vec<u8> {
    let (indices, colours) = indexed_blob(random, size);
    indices.iter().flat_map(|index| colours[usize::from(*index)]).collect()
}

/// Straight alpha: a ragged blob with holes, empty rows and soft pixels.
fn indexed_blob(random: &mut Pcg32, size: Size2D<i32>) -> (Vec<u8>, [[u8; 4]; 256]) {
    let colours = array::from_fn(|index| {
        [random.random(), random.random(), random.random(), [255, 255, 0, 255, random.random()][index % 5]]
    });
    let mut pixels = Vec::new();
    for _ in 0..size.height {
        let drawn = random.random_range(0..=size.width / 2)..random.random_range(size.width / 3..=size.width);
        pixels.extend((0..size.width).map(|x| if drawn.contains(&x) { random.random() } else { 2 }));
    }
    (pixels, colours)
}

fn premultiplied(straight: &[u8]) -> Vec<u8> {
    let scaled = |channel: u8, alpha: u8| (f64::from(channel) * f64::from(alpha) / 255.0).round() as u8;
    straight.as_chunks().0.iter().flat_map(|&[r, g, b, a]| [scaled(r, a), scaled(g, a), scaled(b, a), a]).collect()
}

fn bitmap(size: Size2D<i32>, rgba: &[u8]) -> Bitmap {
    let mut bitmap = Bitmap::new(size);
    bitmap.write(Box2D::from_size(size), rgba);
    bitmap
}

fn colour_at(rgba: &[u8], index: i32) -> Channels {
    array::from_fn(|channel| f64::from(rgba[index as usize * 4 + channel]) / 255.0)
}

fn sampled(texel: impl Fn(i32, i32) -> Channels, at: Point2D<f64>, sampling: Sampling) -> Channels {
    let nearest = texel(at.x.floor() as i32, at.y.floor() as i32);
    let corner = (at - vec2(0.5, 0.5)).floor();
    let (share, x, y) = (at - vec2(0.5, 0.5) - corner, corner.x as i32, corner.y as i32);
    let row = |y, i: usize| texel(x, y)[i] * (1.0 - share.x) + texel(x + 1, y)[i] * share.x;
    let smooth: Channels = array::from_fn(|i| row(y, i) * (1.0 - share.y) + row(y + 1, i) * share.y);
    match sampling {
        Sampling::Nearest => nearest,
        Sampling::Linear => smooth,
        Sampling::Seamless if smooth[3] < nearest[3] => {
            array::from_fn(|i| smooth[i] + nearest[i] * (1.0 - smooth[3] / nearest[3]))
        }
        Sampling::Seamless => smooth.map(|channel| channel * nearest[3] / smooth[3].max(1e-9)),
    }
}

fn blended(blend: Blend, top: Channels, bottom: Channels) -> Channels {
    array::from_fn(|i| match blend {
        Blend::Opaque => top[i],
        Blend::Over => top[i] + bottom[i] * (1.0 - top[3]),
        Blend::Light if i == 3 => bottom[3],
        Blend::Light => {
            let grey = (bottom[0] + 2.0 * bottom[1] + bottom[2]) / 4.0;
            top[i] * (grey + (bottom[i] - grey) * top[3]) * 2.0
        }
        Blend::Add => top[i] + bottom[i],
        Blend::Mix(_) => unreachable!("the mixes have a table of their own"),
    })
}

/// At its own size, flipped, stretched or turned, and often partly off the target.
fn random_corners(random: &mut Pcg32, source: Size2D<f32>) -> [Point2D<f32>; 3] {
    let mut scale = || *[1.0, 1.0, 1.0, -1.0, 0.3, 0.5, 0.875, -1.5, 2.0, 7.0].choose(random).unwrap();
    let (across, down) = (source.width * scale(), source.height * scale());
    let origin = point2(random.random_range(-10..60), random.random_range(-10..30)).to_f32();
    let origin = origin + vec2(1.0, 1.0) * *[0.0_f32, 0.0, 1.0 / 32.0, 0.37].choose(random).unwrap();
    let (sine, cosine) = Angle::degrees(*[0.0_f32, 0.0, 0.0, 31.0, 200.0].choose(random).unwrap()).sin_cos();
    [origin, origin + vec2(cosine, sine) * across, origin + vec2(-sine, cosine) * down]
}

#[test]
fn every_path_and_instruction_set_draws_what_the_definition_does() {
    let (mut random, target, mut compared) = (Pcg32::seed_from_u64(1), size2(83, 41), 0);
    let mut rasterizers: Vec<_> = levels().into_iter().map(|level| Rasterizer::new(level, 1)).collect();
    for case in 0..3000 {
        let size = size2(random.random_range(1..50), *[1, 2, 9, 30].choose(&mut random).unwrap());
        let (indices, colours) = indexed_blob(&mut random, size);
        let straight: Vec<u8> = indices.iter().flat_map(|index| colours[usize::from(*index)]).collect();
        let (own, under) = (premultiplied(&straight), premultiplied(&blob(&mut random, target)));
        let (dense, whole) = (bitmap(size, &own), Box2D::from_size(size));
        let cut = match case % 4 {
            0 => SpanImage::cut(&straight, size.width as usize, whole),
            _ => SpanImage::cut_indexed(&indices, &ColourTable::new(&colours), size.width as usize, whole),
        };
        let (texels, held, blends) = match &cut {
            Some((image, held)) if case % 2 == 0 => (Texels::Spans(image), *held, &[Blend::Over, Blend::Add][..]),
            _ => (Texels::Bitmap(&dense), Box2D::from_size(size), &[Blend::Over, Blend::Opaque, Blend::Light][..]),
        };
        let texel = |x: i32, y: i32| {
            let at = held.min + vec2(x, y);
            let inside = at.clamp(held.min, held.max - vec2(1, 1));
            let is_blank = at != inside && matches!(texels, Texels::Spans(_));
            if is_blank { [0.0; 4] } else { colour_at(&own, inside.y * size.width + inside.x) }
        };
        let mut source = Box2D::from_size(held.size()).to_f32();
        source.min.x = (source.max.x * random.random_range(-1.0_f32..1.0)).max(0.0).floor();
        let draw = Draw {
            texels,
            source,
            corners: random_corners(&mut random, source.size()),
            tint: *[[255; 4], [255; 4], [120, 60, 10, 128], [200, 100, 50, 0]].choose(&mut random).unwrap(),
            blend: *blends.choose(&mut random).unwrap(),
            sampling: *[Sampling::Nearest, Sampling::Linear, Sampling::Seamless].choose(&mut random).unwrap(),
            clip: Box2D::new(point2(random.random_range(-20..20), 2), point2(random.random_range(50..120), 99)),
        };
        let mut pictures = rasterizers.iter_mut().map(|rasterizer| {
            let mut canvas = bitmap(target, &under);
            rasterizer.draw(&mut [Pass { target: &mut canvas, draws: &[draw] }], &mut |_, _| {});
            canvas.to_rgba()
        });
        let picture = pictures.next().unwrap();
        assert!(pictures.all(|other| other == picture), "case {case}: the instruction sets differ");

        let [origin, right, bottom] = draw.corners.map(|corner| corner.to_f64());
        let (across, down, source) = (right - origin, bottom - origin, source.to_f64());
        for (x, y) in (0..target.height).flat_map(|y| (0..target.width).map(move |x| (x, y))) {
            let offset = point2(x, y).to_f64() + vec2(0.5, 0.5) - origin;
            let share = vec2(offset.cross(down), across.cross(offset)) / across.cross(down);
            let at = source.min + share.component_mul(source.size().to_vector());
            let is_on_border = |texel: f64| (texel - texel.round()).abs() < 1e-3;
            if is_on_border(at.x) || is_on_border(at.y) {
                continue;
            }
            let (index, is_drawn) = (y * target.width + x, source.contains(at) && draw.clip.contains(point2(x, y)));
            let (mut expected, mut tolerance) = (colour_at(&under, index), 0.0);
            if is_drawn {
                let colour = sampled(texel, at, draw.sampling);
                let tinted = array::from_fn(|i| colour[i] * f64::from(draw.tint[i]) / 255.0);
                expected = blended(draw.blend, tinted, expected);
                // These texels are noise, where a weight of eight bits shows most.
                tolerance = if draw.sampling == Sampling::Nearest { 1.5 } else { 4.0 };
                tolerance *= if draw.blend == Blend::Light { 2.0 } else { 1.0 };
                compared += 1;
            }
            for (actual, expected) in colour_at(&picture, index).into_iter().zip(expected) {
                let error = (actual - expected.min(1.0)).abs() * 255.0;
                assert!(error <= tolerance, "case {case} is off by {error} at {x},{y}: {:?}", draw.corners);
            }
        }
    }
    assert!(compared > 200_000, "only {compared} pixels were drawn");
}

fn cover<'a>(source: &'a Bitmap, size: Size2D<i32>, blend: Blend) -> Draw<'a> {
    Draw {
        texels: Texels::Bitmap(source),
        source: Box2D::from_size(source.size().to_f32()),
        corners: [point2(0, 0), point2(size.width, 0), point2(0, size.height)].map(|corner| corner.to_f32()),
        tint: [255; 4],
        blend,
        sampling: Sampling::Linear,
        clip: Box2D::from_size(size),
    }
}

#[test]
fn each_mix_gives_the_value_of_its_formula_and_leaves_alone_what_it_does_not_cover() {
    // The top is 0.2, 0.8, 1 and the bottom 0.6, 0.2, 0. Then a clear top, and then a clear bottom.
    let top = bitmap(size2(3, 1), &[51, 204, 255, 255, 0, 0, 0, 0, 40, 50, 60, 128]);
    let expected = [
        [31, 41, 0],
        [173, 214, 255],
        [92, 82, 0],
        [51, 51, 0],
        [153, 204, 255],
        [191, 255, 0],
        [0, 0, 0],
        [61, 173, 255],
        [116, 89, 0],
        [102, 153, 255],
        [143, 173, 255],
    ];
    for (level, (mix, expected)) in
        levels().into_iter().flat_map(|level| Mix::ALL.iter().zip(expected).map(move |it| (level, it)))
    {
        let mut target = bitmap(size2(3, 1), &[153, 51, 0, 255, 9, 8, 7, 200, 0, 0, 0, 0]);
        let draws = &[cover(&top, size2(3, 1), Blend::Mix(*mix))];
        Rasterizer::new(level, 1).draw(&mut [Pass { target: &mut target, draws }], &mut |_, _| {});
        assert_eq!(target.to_rgba(), [&expected[..], &[255, 9, 8, 7, 200, 40, 50, 60, 128]].concat(), "{mix:?}");
    }
}

#[test]
fn a_passing_target_hands_on_the_bands_that_a_kept_one_holds() {
    let (mut random, size) = (Pcg32::seed_from_u64(2), size2(900, 700));
    let source = bitmap(size2(40, 30), &premultiplied(&blob(&mut random, size2(40, 30))));
    let draws = &[Blend::Opaque, Blend::Over].map(|blend| cover(&source, size, blend));
    let [kept, passing] = [Bitmap::new(size), Bitmap::passing(size)].map(|mut target| {
        let mut shown = vec![Vec::new(); size.height as usize];
        Rasterizer::new(Level::new(), 3).draw(&mut [Pass { target: &mut target, draws }], &mut |_, band| {
            for (y, row) in band.rows.clone().zip(band.pixels.chunks(band.stride)) {
                shown[y as usize].extend_from_slice(&row[..size.width as usize]);
            }
        });
        shown
    });
    assert!(kept == passing && kept.iter().all(|row| row.len() == 900));
}

#[test]
fn threads_change_no_pixel_and_every_band_is_handed_back_once_when_it_is_whole() {
    let (mut random, size) = (Pcg32::seed_from_u64(2), size2(900, 700));
    let source = bitmap(size2(40, 30), &premultiplied(&blob(&mut random, size2(40, 30))));
    let draws = &[Blend::Opaque, Blend::Light, Blend::Over].map(|blend| cover(&source, size, blend));
    let [alone, shared] = [1, 3].map(|threads| {
        let (mut target, mut shown) = (Bitmap::new(size), vec![None; size.height as usize]);
        Rasterizer::new(Level::new(), threads).draw(&mut [Pass { target: &mut target, draws }], &mut |_, band| {
            for (y, row) in band.rows.clone().zip(band.pixels.chunks(band.stride)) {
                assert!(shown[y as usize].replace(row[..size.width as usize].to_vec()).is_none());
            }
        });
        let rows = (0..size.height).map(|y| Some(target.onward_from(y)[..size.width as usize].to_vec()));
        assert!(rows.eq(shown));
        target.to_rgba()
    });
    assert!(alone == shared && alone.iter().any(|channel| *channel > 0));
}

#[test]
fn a_sprite_that_is_resampled_once_for_many_draws_looks_as_it_does_alone() {
    let (mut random, size, target) = (Pcg32::seed_from_u64(4), size2(40, 24), size2(160, 90));
    let (image, held) = SpanImage::cut(&blob(&mut random, size), 40, Box2D::from_size(size)).unwrap();
    let (held, none) = (held.size().to_f32(), Bitmap::default());
    for scale in [0.5, -0.625, 1.25, 2.0] {
        let draws = Vec::from_iter((0..40).map(|index| {
            let origin = point2(random.random_range(-9..150), random.random_range(-9..80)).to_f32();
            let origin = origin + vec2(1.0, 1.0) * [1.0_f32 / 32.0, 9.0 / 32.0][index % 2];
            // Some are strips of it.
            let source = Box2D::new(point2([0.0, 0.0, 8.0][index % 3], 0.0), held.to_vector().to_point());
            let corners = [source.min, point2(held.width, 0.0), point2(source.min.x, held.height)];
            Draw {
                texels: Texels::Spans(&image),
                source,
                corners: corners.map(|texel| origin + texel.to_vector() * scale),
                tint: [200, 200, 100, 200],
                sampling: Sampling::Seamless,
                ..cover(&none, target, Blend::Over)
            }
        }));
        let placed = draws.iter().filter_map(|draw| PlacedDraw::new(draw, draw.clip)).collect();
        assert_eq!(Repeats::find(&[placed]).to_resample().count(), 2, "one for each place in a pixel");
        let [together, alone] = [draws.len(), 1].map(|at_once| {
            let mut target = Bitmap::new(target);
            for draws in draws.chunks(at_once) {
                Rasterizer::default().draw(&mut [Pass { target: &mut target, draws }], &mut |_, _| {});
            }
            target.to_rgba()
        });
        assert!(together == alone, "at {scale}");
    }
}

#[test]
fn a_quad_of_any_size_or_none_draws_without_a_panic() {
    let (mut random, size) = (Pcg32::seed_from_u64(3), size2(20, 20));
    let straight = blob(&mut random, size);
    let (dense, (spans, _)) = (bitmap(size, &straight), SpanImage::cut(&straight, 20, Box2D::from_size(size)).unwrap());
    let extremes = [0.0, 0.0, 0.5, 0.500_001, 7.0, 20.0, -1e9, 1e9, 1e30, -1e30, f32::INFINITY, f32::NAN];
    let (mut rasterizer, mut target) = (Rasterizer::default(), Bitmap::new(size));
    for case in 0..30_000 {
        let mut point = || point2(*extremes.choose(&mut random).unwrap(), *extremes.choose(&mut random).unwrap());
        let (a, b, c) = (point(), point(), point());
        let draw = Draw {
            texels: if case % 2 == 0 { Texels::Bitmap(&dense) } else { Texels::Spans(&spans) },
            source: Box2D::new(point(), point()),
            corners: if case % 5 == 0 { [a, b, c] } else { [a, point2(b.x, a.y), point2(a.x, c.y)] },
            sampling: [Sampling::Nearest, Sampling::Linear, Sampling::Seamless][case % 3],
            clip: Box2D::new(point2(0, 0), point2(20, 19)),
            ..cover(&dense, size, Blend::Over)
        };
        rasterizer.draw(&mut [Pass { target: &mut target, draws: &[draw] }], &mut |_, _| {});
    }
    assert!(target.to_rgba()[19 * 80..].iter().all(|channel| *channel == 0), "nothing is drawn outside the clip");
}

#[test]
fn a_sprite_keeps_only_its_drawn_pixels() {
    let is_drawn = |x: i32, y: i32| (2 * x - 127).abs() + 2 * (2 * y - 63).abs() <= 128;
    let pixels = (0..80 * 140).flat_map(|at| [200, 100, 50, 128 * u8::from(is_drawn(at % 140 - 5, at / 140 - 7))]);
    let (image, held) = SpanImage::cut(&pixels.collect::<Vec<_>>(), 140, Box2D::from_size(size2(140, 80))).unwrap();
    assert_eq!(held, Box2D::new(point2(6, 7), point2(132, 71)));
    assert!(image.bytes() < 128 * 64 * 4 * 55 / 100);
    assert_eq!(image.to_bordered_bitmap().to_rgba()[(33 * 128 + 64) * 4..][..4], [100, 50, 25, 128]);
    assert!(SpanImage::cut(&[9, 9, 9, 0], 1, Box2D::from_size(size2(1, 1))).is_none());
}
