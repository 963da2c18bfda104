import type { Drawing } from '../tools/drawing'
import {
  band,
  button,
  flower,
  garland,
  hanger,
  knit,
  linen,
  ribbing,
  sprig,
  tassel,
  zigzag,
} from '../tools/motifs'
import { CLAY, CREAM, darken, LEAF, lighten, MARIGOLD, ROSE, TEAL } from '../tools/palette'
import {
  bothSides,
  box,
  dotted,
  fill,
  fold,
  line,
  place,
  repeat,
  row,
  shade,
  solid,
  stitch,
  symmetric,
} from '../tools/shapes'

function neckline(colour: string, depth: number): string {
  return (
    fill(symmetric(`M0 240Q30 240 54 228Q54 ${depth} 0 ${depth}`), colour) +
    fill(box(-12, 246, 24, 13, 2), CREAM)
  )
}

export const sweater: Drawing = {
  focus: [40, 400],
  draw: (c) => {
    const sleeve = 'M150 266Q206 286 226 400Q262 570 250 704L182 712Q160 560 136 420Z'
    const cable = repeat(
      11,
      (i) =>
        line(`M-14 ${310 + i * 38}c0 22 28 16 28 38`, c.dark, 13) +
        line(`M14 ${308 + i * 38}c0 22 -28 16 -28 38`, c.light, 12),
    )
    const body = symmetric('M0 240L56 228L164 272Q152 400 166 560Q176 680 156 724L0 730')
    return [
      hanger(),
      bothSides(
        solid(box(188, 696, 56, 72, 8), c.base, ribbing(c.dark)),
        solid(
          sleeve,
          c.base,
          knit(c.dark),
          fold(196, 380, 214, 690),
          shade('M140 300L196 712H150Z'),
        ),
      ),
      solid(box(-150, 710, 300, 62, 10), c.base, ribbing(c.dark), shade(box(-150, 710, 300, 24))),
      solid(
        body,
        c.base,
        knit(c.dark),
        row(3, 88, 0, cable),
        row(4, 88, 0, line('M-5 270V730M5 270V730', c.dark, 2.5)),
      ),
      neckline(c.deep, 292),
      line('M-56 234Q-52 296 0 296Q52 296 56 234', c.light, 20),
      dotted('M-56 234Q-52 296 0 296Q52 296 56 234', c.dark, 4, 9),
    ]
  },
}

export const blouse: Drawing = {
  focus: [0, 400],
  draw: (c) => [
    hanger(),
    bothSides(
      solid(
        'M128 258Q220 270 256 400Q274 476 240 496L168 516L120 400Z',
        c.base,
        linen(c.deep),
        fold(180, 300, 214, 500),
        place(208, 410, 0.6, flower(TEAL)),
      ),
      line('M172 514L242 494', ROSE, 16),
      dotted('M174 526L248 505', c.light, 13, 12),
    ),
    solid(
      symmetric('M0 240L66 232L152 266Q146 440 200 738Q100 772 0 766'),
      c.base,
      linen(c.deep),
      repeat(7, (i) => fold(i * 36 - 108, 452, i * 52 - 156, 760)),
      line('M-150 446Q0 470 150 446', ROSE, 7),
      dotted('M-150 460Q0 484 150 460', TEAL, 6),
      place(0, 392, 0.92, garland()),
      bothSides(place(104, 346, 0.7, sprig(TEAL, 2), 8), place(106, 286, 0.45, flower(ROSE))),
      line('M-200 712Q0 764 200 712', ROSE, 5),
      dotted('M-200 698Q0 750 200 698', MARIGOLD, 8),
    ),
    neckline(c.deep, 318),
    line('M-58 232Q-56 320 0 320Q56 320 58 232', ROSE, 9),
  ],
}

export const guayabera: Drawing = {
  focus: [40, 400],
  draw: (c) => {
    const pocket = (y: number): string =>
      solid(box(46, y, 84, 88, 6), c.base) +
      line(`M46 ${y}h84v82q0 6 -6 6h-72q-6 0 -6 -6ZM46 ${y + 16}l42 12l42 -12`, c.dark, 2.5) +
      button(88, y + 14, CREAM, 5)
    return [
      hanger(),
      bothSides(
        solid(
          'M156 268Q200 290 272 452L186 494L140 410Z',
          c.base,
          linen(c.deep),
          line('M170 478L270 430', c.dark),
          fold(176, 310, 200, 470),
        ),
      ),
      solid(
        symmetric('M0 236L52 226L168 272Q158 480 174 778L0 786'),
        c.base,
        linen(c.deep),
        bothSides(
          repeat(6, (i) => line(`M${68 + i * 8} 300V790`, c.dark, 2.2)),
          line('M30 286L88 306L168 290', c.dark),
          pocket(372),
          pocket(628),
          stitch('M0 766L174 758', c.deep),
        ),
        line('M-15 290V790M15 290V790', c.dark, 2.5),
        repeat(6, (i) => button(0, 330 + i * 78, CREAM)),
      ),
      fill('M-46 218H46L0 296Z', c.deep),
      solid('M-46 212Q0 204 46 212L38 234H-38Z', c.dark),
      bothSides(
        shade('M0 296L54 330L78 246Z'),
        solid('M46 212L74 246L52 318L0 290Q36 256 46 212Z', c.light),
      ),
    ]
  },
}

export const stripedTee: Drawing = {
  focus: [40, 400],
  draw: (c) => {
    const stripes = repeat(13, (i) =>
      line(`M-300 ${322 + i * 33}Q0 ${346 + i * 33} 300 ${322 + i * 33}`, c.base, 14),
    )
    return [
      hanger(),
      bothSides(
        solid('M150 266Q196 280 268 410L184 462L136 390Z', CREAM, place(-150, 70, 1, stripes, -30)),
      ),
      solid(
        symmetric('M0 240L56 228L162 270Q146 420 154 540L166 746Q80 762 0 758'),
        CREAM,
        stripes,
        fold(-110, 420, -70, 740, 22),
        fold(120, 440, 90, 750, 20),
        solid(box(48, 358, 70, 76, 8), c.base),
        stitch(box(54, 364, 58, 64, 6), CREAM),
      ),
      neckline(darken(CREAM, 0.25), 296),
      line('M-56 232Q-52 298 0 298Q52 298 56 232', c.base, 13),
    ]
  },
}

export const huipilDress: Drawing = {
  focus: [0, 420],
  draw: (c) => [
    hanger(),
    solid(
      symmetric(
        'M0 240L56 228L150 262L222 362L156 412L128 376Q112 450 108 490Q180 660 226 858Q110 892 0 886',
      ),
      c.base,
      linen(c.light),
      bothSides(
        line('M142 392L212 338', MARIGOLD, 9),
        dotted('M136 378L204 326', c.trim, 6),
        place(92, 304, 0.45, flower(MARIGOLD, ROSE)),
      ),
      place(0, 384, 0.74, garland(ROSE, lighten(LEAF, 0.3))),
      band(770, 6, MARIGOLD),
      row(7, 76, 814, place(0, 0, 0.56, flower(c.trim, ROSE))),
      band(850, 6, ROSE),
      repeat(6, (i) => fold(i * 32 - 80, 504, i * 70 - 175, 884, 20)),
    ),
    solid(box(-112, 472, 224, 36, 6), CLAY, zigzag(495, CREAM, 10)),
    line('M44 494Q70 560 56 620M48 494Q100 540 104 596', CLAY, 8),
    place(56, 620, 0.6, tassel(MARIGOLD)),
    place(104, 596, 0.6, tassel(MARIGOLD)),
    neckline(c.deep, 312),
    line('M-56 232Q-54 314 0 314Q54 314 56 232', MARIGOLD, 8),
  ],
}
