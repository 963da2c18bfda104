import type { Drawing } from '../tools/drawing'
import { flower, linen, PETAL, sprig } from '../tools/motifs'
import {
  BRASS,
  CLAY,
  CREAM,
  darken,
  GLOW,
  lighten,
  MARIGOLD,
  PALM,
  TEAL,
  WOOD,
} from '../tools/palette'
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
  shade,
  shine,
  solid,
  symmetric,
} from '../tools/shapes'

export const filigreeEarrings: Drawing = {
  footprint: 130,
  focus: [110, 480],
  draw: (c) => {
    const drop = 'M0 70C40 120 92 160 92 220C92 330 -92 330 -92 220C-92 160 -40 120 0 70Z'
    const scroll = line(
      'M0 -16C-26 -36 -22 -68 0 -68C18 -68 18 -44 4 -44Q-4 -46 -2 -53',
      c.light,
      3.5,
    )
    const earring = [
      line('M0 40V0C0 -26 26 -24 24 4', c.base, 4),
      line(drop, c.base, 8),
      place(0, -22, 1.11, dotted(drop, c.light, 8, 11)),
      place(0, 218, 1.08, around(9, scroll) + dot(0, 0, 18, c.base) + dot(0, 0, 12, TEAL)),
      place(0, 146, 0.6, sprig(c.light, 2)),
      place(0, 46, 0.5, flower(c.light, TEAL)),
      repeat(5, (i) =>
        place(
          (i - 2) * 36,
          308 - (i - 2) ** 2 * 8,
          1,
          line('M0 0V22', c.base) + solid(oval(0, 34, 10, 14), CREAM),
        ),
      ),
    ].join('')
    return [
      line('M0 790V270M-196 270H196', BRASS, 12),
      solid(box(-130, 764, 260, 46, 8), CREAM),
      place(-132, 280, 1, earring),
      place(132, 280, 1, earring),
    ]
  },
}

export const amberNecklace: Drawing = {
  footprint: 160,
  focus: [0, 530],
  draw: (c) => {
    const chain = 'M-72 310C-130 420 -70 510 0 530C70 510 130 420 72 310'
    const stone = 'M0 546C24 576 48 600 48 630C48 690 -48 690 -48 630C-48 600 -24 576 0 546Z'
    return [
      solid(box(-156, 770, 312, 40, 8), WOOD),
      solid(
        symmetric('M0 210L62 210Q58 320 110 350Q170 380 236 396Q240 560 120 772L0 772'),
        CREAM,
        linen(PALM),
      ),
      solid(oval(0, 210, 62, 16), WOOD),
      line(chain, BRASS),
      dotted(chain, c.dark, 21, 25),
      place(
        -2,
        -2,
        1,
        dotted(chain, c.base, 15, 25) + place(-2, -2, 1, dotted(chain, GLOW, 4, 25)),
      ),
      place(6, 8, 1, shade(stone)),
      solid(
        stone,
        c.base,
        fill(oval(8, 640, 28, 30), MARIGOLD),
        place(6, 660, 0.5, sprig(c.deep, 2), 10),
        shine('M-6 580Q-44 620 -30 650Q-30 616 -6 580Z', 0.7),
      ),
      line(stone, BRASS, 6),
      line('M0 528V548', BRASS, 12),
    ]
  },
}

export const silverRing: Drawing = {
  footprint: 190,
  focus: [0, 440],
  draw: (c) => [
    solid(box(-190, 690, 380, 120, 10), CLAY),
    fill('M-186 694L-150 650H150L186 694Z', lighten(CLAY, 0.25)),
    fill(oval(10, 676, 130, 16), 'url(#contact)'),
    line(oval(8, 526, 134), darken(c.base, 0.4), 30),
    line(oval(-4, 526, 138), c.base, 28),
    dotted(oval(-4, 526, 138), c.deep, 6, 16),
    line('M-148 500Q-156 600 -80 654', '#FFFFFF', 5),
    bothSides(place(56, 392, 1.5, solid(PETAL, c.base) + line('M0 -6V-38', c.deep, 1.4), 108)),
    dotted(oval(0, 356, 88, 72), c.base, 19, 17),
    solid(oval(0, 356, 82, 66), c.dark),
    solid(
      oval(0, 354, 70, 55),
      '#4FB0AC',
      line('M-60 380L-20 360L0 376L40 340L72 346M-20 360L-10 320L14 300M0 376L10 410', TEAL, 2.5),
      shine(oval(-26, 328, 24, 11), 0.5),
    ),
  ],
}
