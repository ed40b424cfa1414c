"""The Sunken Observatory's colours."""

from kit import palette as p

MARBLE = (p.rgb("#bdb2bd"), p.rgb("#e4d9cb"), p.rgb("#faf1dc"))
FLAGS = (p.rgb("#a398a6"), p.rgb("#c3b6ab"), p.rgb("#dacdb6"))
# Floors that beams cross are dark, or the beams would not show.
SLATE = (p.rgb("#4c5490"), p.rgb("#666fa8"), p.rgb("#8990c0"))
PORPHYRY = (p.rgb("#844858"), p.rgb("#a5626a"), p.rgb("#c4887c"))
SERPENTINE = (p.rgb("#2f6470"), p.rgb("#468380"), p.rgb("#71a596"))
LAPIS = (p.rgb("#243a8c"), p.rgb("#3558b8"), p.rgb("#5b86dc"))
TURF = (p.rgb("#3f7d68"), p.rgb("#62a277"), p.rgb("#9bc88a"))
CYPRESS = (p.rgb("#1c4a55"), p.rgb("#2f7565"), p.rgb("#7fb57c"))
WISTERIA = (p.rgb("#6a4fae"), p.rgb("#a585dd"), p.rgb("#e6c8f5"))
SILVER = (p.rgb("#41787c"), p.rgb("#78ab9a"), p.rgb("#cfe2bd"))
GOLD, OLD_BRASS, JOINT = p.rgb("#f2c65c"), p.rgb("#cf9f4e"), p.rgb("#8c8296")
MERE, SHOAL, WEED = p.rgb("#2f55a0"), p.rgb("#4690bb"), p.rgb("#4f8580")
