import type { Drawing } from '../tools/drawing'
import {
  band,
  bird,
  diamond,
  flower,
  fringe,
  linen,
  peg,
  PETAL,
  sprig,
  talaveraRosette,
  tassel,
  zigzag,
} from '../tools/motifs'
import { CLAY, COBALT, CREAM, LEAF, lighten, MARIGOLD, PALM, TEAL, WOOD } from '../tools/palette'
import {
  around,
  bothSides,
  box,
  dotted,
  fill,
  fold,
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
import { archPath, frond } from '../tools/stage'

export const talaveraVase: Drawing = {
  footprint: 120,
  focus: [0, 590],
  draw: (c) => [
    repeat(5, (i) => {
      const head =
        i % 2
          ? place(0, -150, 1, sprig(LEAF, 4))
          : place(
              0,
              -200 - (i % 4) * 20,
              0.95,
              place(0, 0, 1, flower(CLAY), 22) + flower(MARIGOLD, CLAY),
            )
      return place(0, 430, 1, line('M0 0V-200', LEAF, 5) + head, (i - 2) * 20)
    }),
    solid(
      symmetric(
        'M0 370L84 370Q88 386 66 400Q48 446 100 474C220 540 190 690 98 770L108 800Q60 812 0 812',
      ),
      CREAM,
      band(368, 20, c.base),
      row(5, 26, 440, place(0, 0, 0.7, fill(PETAL, c.base))),
      band(456, 7, MARIGOLD),
      band(468, 26, c.base),
      dotted('M-140 481H140', CREAM, 9, 20),
      place(0, 612, 1.12, talaveraRosette()),
      bothSides(place(112, 700, 1.25, sprig(c.base, 4), 10)),
      zigzag(742, c.base),
      band(754, 7, MARIGOLD),
      band(768, 50, c.base),
      shine('M-104 500Q-176 570 -134 670Q-150 570 -104 500Z', 0.6),
    ),
  ],
}

export const otomiCushion: Drawing = {
  footprint: 240,
  focus: [60, 520],
  draw: (c) => {
    const outline = symmetric(
      'M0 336Q140 336 250 308Q226 440 240 560Q232 690 252 800Q130 792 0 802',
    )
    return [
      line(outline, c.base, 12),
      solid(
        outline,
        CREAM,
        linen(PALM),
        place(0, 760, 1.2, sprig(LEAF, 4)),
        place(0, 560, 1.2, flower(c.base)),
        place(0, 490, 1.1, sprig(TEAL)),
        bothSides(
          place(-122, 440, 1.08, bird(c.base, MARIGOLD)),
          place(128, 690, 1.08, bird(TEAL, c.base)),
          place(170, 566, 0.75, flower(MARIGOLD, CLAY)),
          place(62, 566, 0.7, sprig(LEAF), 90),
          place(192, 372, 0.4, flower(COBALT)),
          place(66, 762, 0.35, flower(COBALT)),
          fold(248, 312, 190, 400),
          fold(250, 798, 200, 720),
        ),
      ),
      bothSides(place(252, 310, 0.9, tassel(c.base), -14)),
    ]
  },
}

export const sunMirror: Drawing = {
  focus: [110, 390],
  draw: (c) => {
    const ray = (colour: string): string =>
      fill('M-34 -150Q-30 -230 0 -292Q30 -230 34 -150Z', colour) +
      shade('M0 -150V-292Q30 -230 34 -150Z', 0.18) +
      dotted('M0 -190V-256', CREAM, 5, 13)
    const reflection =
      place(50, -60, 1, fill(archPath(64, 0), '#F4F1E6')) +
      place(-110, 170, 0.55, frond(lighten(LEAF, 0.3)), 16) +
      shine('M-130 60L50 -140H100L-100 100Z', 0.35)
    const mirror = [
      place(0, 0, 0.9, around(14, ray(c.dark)), 180 / 14),
      around(14, ray(c.base)),
      solid(oval(0, 0, 176), c.light),
      around(20, place(0, -152, 0.36, flower(COBALT))),
      solid(oval(0, 0, 128), '#C5D6D6', reflection),
      line(oval(0, 0, 128), c.deep, 5),
    ]
    return [place(0, 490, 1, mirror.join(''))]
  },
}

export const woolRug: Drawing = {
  focus: [0, 500],
  draw: (c) => {
    const border =
      band(0, 34, c.deep) +
      zigzag(24, CREAM) +
      band(42, 8, MARIGOLD) +
      row(6, 72, 90, place(0, 0, 0.8, diamond(CREAM, TEAL))) +
      band(130, 8, MARIGOLD)
    return [
      peg(),
      line('M-230 212L0 150L230 212', WOOD),
      solid(box(-256, 204, 512, 18, 9), WOOD),
      fringe(31, 818, CREAM, 58),
      solid(
        box(-216, 198, 432, 624, 6),
        c.base,
        place(0, 236, 1, border),
        place(0, 794, 1, border, 180),
        place(0, 515, 3.6, diamond(CREAM, c.deep)),
        place(0, 515, 1.2, diamond(MARIGOLD, c.base)),
        bothSides(
          place(160, 430, 0.8, diamond(c.deep, MARIGOLD)),
          place(160, 600, 0.8, diamond(c.deep, MARIGOLD)),
        ),
        linen(c.deep),
      ),
    ]
  },
}
