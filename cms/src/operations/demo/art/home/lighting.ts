import type { Drawing } from '../tools/drawing'
import { palmWeave, PETAL, sprig } from '../tools/motifs'
import { BRASS, CLAY, GLOW, INK, MARIGOLD, WOOD } from '../tools/palette'
import {
  around,
  bothSides,
  box,
  dot,
  dotted,
  fill,
  line,
  oval,
  place,
  repeat,
  row,
  shade,
  shine,
  solid,
  symmetric,
} from '../tools/shapes'

function halo(y: number, radius: number): string {
  return fill(oval(0, y, radius), 'url(#glow)')
}

export const palmPendant: Drawing = {
  focus: [40, 520],
  draw: (c) => [
    halo(660, 300),
    line('M0 -400V290', INK, 6),
    solid(box(-24, 262, 48, 50, 8), WOOD),
    fill(oval(0, 630, 254, 46), c.deep),
    fill(oval(0, 636, 230, 34), MARIGOLD),
    dot(0, 640, 46, '#FFF8E2'),
    solid(
      symmetric('M0 300L50 300C90 380 240 400 256 630Q140 596 0 596'),
      c.base,
      palmWeave(c.base),
      halo(560, 220),
      repeat(9, (i) =>
        line(`M${(i - 4) * 11} 300Q${(i - 4) * 56} 420 ${(i - 4) * 60} 630`, c.deep, 2.5),
      ),
      line('M-240 520Q0 462 240 520', CLAY, 16),
      line('M-240 492Q0 434 240 492', CLAY, 5),
    ),
    line('M-254 630Q0 566 254 630', c.dark, 12),
  ],
}

export const clayLamp: Drawing = {
  footprint: 120,
  focus: [0, 580],
  draw: (c) => [
    halo(400, 380),
    line('M90 790Q200 770 240 800T400 790', INK, 4),
    solid(box(-14, 470, 28, 70), BRASS),
    line('M40 480V530', BRASS, 3) + dot(40, 534, 6, BRASS),
    solid(
      symmetric('M0 530L46 530Q40 566 80 584C176 630 160 750 84 800Q50 810 0 810'),
      c.base,
      line('M-150 626Q0 656 150 626M-150 736Q0 770 150 736', c.trim, 4),
      row(7, 42, 722, place(0, 0, 0.62, sprig(c.trim, 2))),
      shine('M-70 600Q-140 650 -112 730Q-118 650 -70 600Z'),
    ),
    solid(
      symmetric('M0 226Q70 226 112 234L214 482Q110 502 0 502'),
      '#FFF1D0',
      halo(420, 200),
      repeat(17, (i) => line(`M${(i - 8) * 13} 226L${(i - 8) * 26.5} 502`, '#E8CB98', 2.5)),
    ),
  ],
}

export const tinStar: Drawing = {
  focus: [0, 480],
  draw: (c) => {
    const point =
      fill('M0 0L-62 -104L0 -280Z', c.light) +
      fill('M0 0L62 -104L0 -280Z', c.dark) +
      line('M0 0V-280', c.deep, 2) +
      bothSides(
        dotted('M9 -216L44 -108L12 -50', GLOW, 6, 14),
        place(18, -104, 0.62, fill(PETAL, '#FFF8E2')),
      )
    return [
      halo(510, 390),
      line('M0 -400V240', c.deep, 3),
      line('M0 -400V240', c.base, 9, '12 16'),
      place(0, 510, 0.82, around(6, point), 30),
      place(0, 510, 0.82, shade(oval(0, 0, 140), 0.3)),
      place(0, 510, 1, around(6, point)),
    ]
  },
}
