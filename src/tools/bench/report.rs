//! The benchmark's figures, as a table and as JSON.

use super::plan::Mode;
use crate::backend::BackendChoice;
use crate::scene::Statistics;
use crate::terminal::printable;
use clap::ValueEnum;
use serde::Serialize;
use std::fmt;

pub struct FrameSample {
    pub frame_ms: f64,
    pub build_ms: f64,
    pub draw_calls: usize,
    pub writes_per_pixel: f64,
    pub statistics: Statistics,
}

#[derive(Serialize)]
pub struct BenchReport {
    pub map: String,
    pub size: [i32; 2],
    pub zoom: f64,
    pub driver: String,
    /// What drew the game. The floor is always drawn on GL.
    pub backend: BackendChoice,
    /// From opening the file to the first frame, without opening the window.
    pub load_ms: f64,
    pub peak_memory_mb: Option<u64>,
    pub map_changes: Vec<MapChange>,
    pub modes: Vec<ModeReport>,
}

#[derive(Serialize)]
pub struct MapChange {
    pub map: String,
    /// The longest frame on entering it.
    pub stall_ms: f64,
    /// Until its first picture. The frames before that are black.
    pub wait_ms: f64,
}

#[derive(Serialize)]
pub struct ModeReport {
    mode: Mode,
    #[serde(flatten)]
    outcome: ModeOutcome,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ModeOutcome {
    Skipped { skipped: String },
    Measured(ModeFigures),
}

/// Times are medians unless named otherwise; counts are means for a frame.
#[derive(Serialize)]
struct ModeFigures {
    frames: usize,
    frame_ms: f64,
    frame_p99_ms: f64,
    frame_longest_ms: f64,
    build_ms: f64,
    draw_calls: f64,
    sprites_sorted: f64,
    buffers_painted: f64,
    writes_per_pixel: f64,
    /// The most squares that were active or in the pool.
    buffers: usize,
    /// The most that any channel of any pixel differed, out of 255, at the ends of the turns.
    difference_from_direct: Option<u8>,
}

fn percentile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() as f64 * share).ceil() as usize).max(1) - 1]
}

impl ModeReport {
    pub fn new(mode: Mode, samples: Result<Vec<FrameSample>, String>, difference_from_direct: Option<u8>) -> Self {
        let outcome = match samples {
            Err(skipped) => ModeOutcome::Skipped { skipped },
            Ok(samples) if samples.is_empty() => ModeOutcome::Skipped { skipped: "too few frames".to_owned() },
            Ok(samples) => {
                let mean =
                    |value: fn(&FrameSample) -> f64| samples.iter().map(value).sum::<f64>() / samples.len() as f64;
                let frame_times = || samples.iter().map(|sample| sample.frame_ms);
                ModeOutcome::Measured(ModeFigures {
                    frames: samples.len(),
                    frame_ms: percentile(frame_times(), 0.5),
                    frame_p99_ms: percentile(frame_times(), 0.99),
                    frame_longest_ms: percentile(frame_times(), 1.0),
                    build_ms: percentile(samples.iter().map(|sample| sample.build_ms), 0.5),
                    draw_calls: mean(|sample| sample.draw_calls as f64),
                    sprites_sorted: mean(|sample| sample.statistics.sprites_sorted as f64),
                    buffers_painted: mean(|sample| sample.statistics.buffers_painted as f64),
                    writes_per_pixel: mean(|sample| sample.writes_per_pixel),
                    buffers: samples
                        .iter()
                        .map(|sample| sample.statistics.buffers_active + sample.statistics.buffers_pooled)
                        .max()
                        .unwrap_or(0),
                    difference_from_direct,
                })
            }
        };
        Self { mode, outcome }
    }
}

impl fmt::Display for BenchReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [width, height] = self.size;
        let backend = if self.backend == BackendChoice::Cpu { "the CPU, shown through " } else { "" };
        writeln!(out, "{} at {width}x{height}, zoom {}, on {backend}{}", printable(&self.map), self.zoom, self.driver)?;
        let memory = self.peak_memory_mb.map(|megabytes| format!(", peak memory {megabytes} MB")).unwrap_or_default();
        writeln!(out, "loaded in {:.0} ms{memory}", self.load_ms)?;
        for MapChange { map, stall_ms, wait_ms } in &self.map_changes {
            writeln!(out, "entered {} in {wait_ms:.0} ms; the longest frame took {stall_ms:.0} ms", printable(map))?;
        }
        writeln!(out)?;
        writeln!(out, "mode        median ms   p99 ms  build ms  draw calls   sorted  painted  writes/px  off direct")?;
        for ModeReport { mode, outcome } in &self.modes {
            write!(out, "{:<11}", mode.to_possible_value().ok_or(fmt::Error)?.get_name())?;
            match outcome {
                ModeOutcome::Skipped { skipped } => writeln!(out, " skipped: {skipped}")?,
                ModeOutcome::Measured(figures) => {
                    let ModeFigures {
                        frame_ms,
                        frame_p99_ms,
                        build_ms,
                        draw_calls,
                        sprites_sorted,
                        buffers_painted,
                        writes_per_pixel,
                        ..
                    } = figures;
                    let difference =
                        figures.difference_from_direct.map_or("-".to_owned(), |most| format!("{most}/255"));
                    write!(out, "{frame_ms:>10.2}{frame_p99_ms:>9.2}{build_ms:>10.3}{draw_calls:>12.1}")?;
                    writeln!(
                        out,
                        "{sprites_sorted:>9.0}{buffers_painted:>9.2}{writes_per_pixel:>11.2}{difference:>12}"
                    )?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_json_keeps_its_fields() {
        let statistics = Statistics {
            sprites_sorted: 5,
            buffers_painted: 6,
            buffers_active: 3,
            buffers_pooled: 4,
            ..Statistics::default()
        };
        let sample = FrameSample { frame_ms: 8.0, build_ms: 0.5, draw_calls: 30, writes_per_pixel: 1.25, statistics };
        let report = BenchReport {
            map: "yard.tmx".into(),
            size: [640, 480],
            zoom: 1.0,
            driver: "test".into(),
            backend: BackendChoice::Cpu,
            load_ms: 90.0,
            peak_memory_mb: Some(150),
            map_changes: vec![MapChange { map: "cellar".into(), stall_ms: 40.0, wait_ms: 70.0 }],
            modes: vec![
                ModeReport::new(Mode::Baked, Ok(vec![sample]), Some(1)),
                ModeReport::new(Mode::WholeMap, Err("too large".into()), None),
            ],
        };
        let expected = serde_json::json!({
            "map": "yard.tmx", "size": [640, 480], "zoom": 1.0, "driver": "test", "backend": "cpu",
            "load_ms": 90.0, "peak_memory_mb": 150,
            "map_changes": [{"map": "cellar", "stall_ms": 40.0, "wait_ms": 70.0}],
            "modes": [
                {
                    "mode": "baked", "frames": 1, "frame_ms": 8.0, "frame_p99_ms": 8.0,
                    "frame_longest_ms": 8.0, "build_ms": 0.5,
                    "draw_calls": 30.0, "sprites_sorted": 5.0, "buffers_painted": 6.0, "writes_per_pixel": 1.25,
                    "buffers": 7, "difference_from_direct": 1
                },
                {"mode": "whole-map", "skipped": "too large"}
            ]
        });
        assert_eq!(serde_json::to_value(report).unwrap(), expected);
    }

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let descending = || (1..=200).rev().map(f64::from);
        assert_eq!([0.5, 0.99].map(|share| percentile(descending(), share)), [100.0, 198.0]);
        assert_eq!(percentile([7.0].into_iter(), 0.99), 7.0);
    }
}
