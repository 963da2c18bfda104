import type { Drawing } from '../tools/drawing'
import {
  band,
  bird,
  button,
  diamond,
  flower,
  fringe,
  peg,
  sprig,
  tassel,
  zigzag,
} from '../tools/motifs'
import {
  BRASS,
  CLAY,
  CREAM,
  darken,
  lighten,
  MARIGOLD,
  PALM,
  ROSE,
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
  fold,
  line,
  oval,
  place,
  repeat,
  shade,
  shine,
  solid,
  stitch,
  tiled,
} from '../tools/shapes'

export const rebozo: Drawing = {
  focus: [40, 660],
  draw: (c) => {
    const ikat = tiled(
      44,
      32,
      line('M0 0V32M44 0V32', c.deep, 9),
      line('M13 8L21 16L29 8', c.trim, 3),
      line('M21 22v3', c.light, 4),
    )
    const panel = (length: number): string =>
      [
        line(
          repeat(7, (i) => `M${i * 28 - 98} ${length}l28 30l-28 30m28 -60l-28 30l28 30`),
          c.base,
          4,
        ),
        fringe(15, length + 58, c.base, 70),
        solid(
          `M-84 206Q0 196 84 206Q104 400 102 ${length}H-102Q-104 400 -84 206Z`,
          c.base,
          ikat,
          band(length - 62, 14, MARIGOLD),
          band(length - 40, 40, c.deep),
          zigzag(length - 14, c.trim, 11),
          fold(-40, 210, -50, length, 26),
          fold(36, 210, 50, length, 26),
        ),
      ].join('')
    return [
      peg(),
      line('M-216 226L0 150L216 226', WOOD),
      solid(box(-246, 218, 492, 20, 10), WOOD),
      place(88, 0, 1, panel(640)),
      shade('M0 210H20L40 640H0Z', 0.25),
      place(-76, 0, 1, panel(750)),
    ]
  },
}

export const silkScarf: Drawing = {
  focus: [0, 470],
  draw: (c) => {
    const print = [
      line(box(-184, -184, 368, 368), CREAM, 26),
      dotted(box(-184, -184, 368, 368), c.deep, 9, 20),
      line(box(-158, -158, 316, 316), c.deep, 4),
      around(
        4,
        place(0, -102, 0.62, bird(CREAM, TEAL)) + place(112, -112, 0.62, flower(ROSE, CREAM)),
      ),
      place(0, 0, 1.1, flower(c.deep, CREAM)),
      fold(-200, -200, 150, 190, 40),
      fold(-200, -200, 190, 20, 40),
      shine('M-200 -200L-20 210H-110Z', 0.12),
    ]
    const square = 'M-210 -210Q0 -190 210 -210Q196 0 210 210Q0 222 -210 210Q-190 0 -210 -210Z'
    return [
      peg(),
      line('M0 152V230', WOOD),
      place(0, 510, 1, solid(square, c.base, ...print), 45),
      solid(box(-9, 190, 18, 62, 4), PALM),
    ]
  },
}

export const belt: Drawing = {
  footprint: 230,
  focus: [-20, 660],
  draw: (c) => {
    const coil = (y: number, radius: number): string => {
      const front = `M${-radius} ${y}a${radius} 64 0 0 0 ${radius * 2} 0`
      const embroidery = repeat(9, (i) => {
        const angle = (i - 4) * 0.33
        return place(
          Math.sin(angle) * radius,
          y + 44 + Math.cos(angle) * 64,
          0.62,
          diamond(CREAM, c.base),
        )
      })
      const edges = place(0, 10, 1, stitch(front, CREAM)) + place(0, 78, 1, stitch(front, CREAM))
      return (
        solid(
          oval(0, y, radius, 64),
          darken(PALM, 0.2),
          fill(oval(0, y + 76, radius, 64), c.deep),
        ) +
        line(oval(0, y, radius, 64), c.dark, 7) +
        solid(`${front}v88a${radius} 64 0 0 1 ${-radius * 2} 0Z`, c.base, embroidery, edges)
      )
    }
    return [
      coil(664, 240),
      coil(556, 204),
      coil(452, 168),
      solid(box(-62, 512, 112, 96, 6), c.base),
      line(box(-66, 506, 96, 108, 26), BRASS, 15),
      line('M-70 560H4', lighten(BRASS, 0.3), 10),
      solid(box(52, 508, 24, 98, 5), c.dark),
    ]
  },
}

export const handFan: Drawing = {
  focus: [0, 460],
  draw: (c) => {
    const pleat =
      fill('M0 0L-31 -330Q0 -350 31 -330Z', c.base) +
      shade('M0 0V-340Q16 -340 31 -330Z') +
      place(0, -276, 0.44, flower(c.trim)) +
      place(0, -180, 0.5, sprig(c.trim, 2)) +
      dotted('M-26 -322Q0 -336 28 -322', MARIGOLD, 7)
    const rib = solid('M-7 30L-14 -150H14L7 30Z', PALM) + dotted('M0 -90V-136', WOOD, 5, 14)
    const spread = (art: string): string => repeat(13, (i) => place(0, 0, 1, art, (i - 6) * 10.5))
    const guard = place(0, 0, 1, solid(box(-8, -342, 16, 378, 8), WOOD), 68)
    return [
      place(0, 630, 1, spread(pleat) + spread(rib) + bothSides(guard) + dot(0, 0, 9, BRASS)),
      line('M0 630V724', CLAY, 4),
      place(0, 724, 1.2, tassel(CLAY)),
    ]
  },
}

export const sunglasses: Drawing = {
  footprint: 240,
  focus: [80, 520],
  draw: (c) => {
    const rim = 'M22 500Q30 446 130 444Q210 442 250 430Q262 600 142 610Q30 612 22 500Z'
    const lens = 'M44 506Q50 468 132 466Q196 464 226 462Q230 582 142 588Q50 590 44 506Z'
    const flecks = tiled(
      60,
      48,
      fill(oval(14, 12, 13, 7), c.deep),
      fill(oval(42, 34, 10, 9), c.deep),
      dot(44, 8, 5, MARIGOLD),
    )
    return [
      solid(
        box(-262, 706, 524, 98, 8),
        TEAL,
        fill(box(-240, 720, 510, 70, 4), CREAM),
        line('M-230 738H262M-230 756H262M-230 774H262', PALM, 2),
      ),
      solid(
        box(-224, 608, 448, 100, 44),
        CLAY,
        line('M-224 650H224', darken(CLAY, 0.3)),
        stitch('M-224 660H224', CREAM),
        button(0, 676, BRASS, 10),
      ),
      bothSides(line('M240 452L120 366Q80 346 62 396', c.deep, 15)),
      line('M-28 490Q0 466 28 490', c.dark, 22),
      bothSides(
        solid(rim, c.base, flecks),
        solid(
          lens,
          '#37423D',
          shine('M60 600L150 450H190L100 600ZM116 600L206 450H218L128 600Z', 0.14),
        ),
        dot(238, 450, 4, BRASS),
      ),
    ]
  },
}
