import type { Drawing } from '../tools/drawing'
import { band, flower, linen, sprig } from '../tools/motifs'
import {
  BRASS,
  CLAY,
  CREAM,
  darken,
  LEAF,
  lighten,
  MARIGOLD,
  PALM,
  ROSE,
  WOOD,
} from '../tools/palette'
import {
  box,
  dot,
  dotted,
  fill,
  flipped,
  line,
  oval,
  place,
  repeat,
  shade,
  shine,
  solid,
  stitch,
} from '../tools/shapes'

/** A right sole seen from above, toe up. */
const SOLE =
  'M-20 -290C60 -296 106 -190 104 -90C102 0 76 70 78 190C78 300 -72 300 -72 190C-72 100 -52 60 -72 -20C-104 -130 -98 -284 -20 -290Z'

function pairFromAbove(...upper: string[]): string[] {
  const insole = place(0, 0, 0.93, solid(SOLE, PALM) + stitch(SOLE, WOOD))
  const shoe =
    fill(SOLE, darken(WOOD, 0.3)) + insole + line(oval(3, 190, 26, 16), WOOD, 2) + upper.join('')
  return [place(124, 540, 1.04, shoe, 5), flipped(place(124, 500, 1.04, shoe, 3))]
}

function pairFromTheSide(scale: number, blockTop: number, ...shoe: string[]): string[] {
  const art = shoe.join('')
  // The far shoe stands on a block, so that both can be seen whole.
  const block = solid(box(-130, blockTop, 410, 780 - blockTop, 4), lighten(PALM, 0.5))
  return [block, place(84, blockTop, scale * 0.92, art), place(-80, 826, scale, art)]
}

const VAMP =
  'M-20 -280C56 -286 102 -190 100 -90Q98 -20 88 40Q10 -30 -62 36C-100 -120 -100 -274 -20 -280Z'

export const huaraches: Drawing = {
  focus: [110, 420],
  draw: (c) => {
    const strip = (path: string, colour: string): string =>
      line(path, c.deep, 19) + line(path, colour, 14)
    const lattice = repeat(
      15,
      (i) =>
        strip(`M-120 ${i * 34 - 420}l240 170`, c.base) +
        strip(`M120 ${i * 34 - 420}l-240 170`, c.light),
    )
    return pairFromAbove(
      solid(
        VAMP,
        c.deep,
        lattice,
        strip('M0 -290L10 10', c.base),
        dotted('M0 -280L10 10', c.deep, 6, 17),
      ),
      strip('M-62 34Q10 -30 88 38', c.base),
      strip('M-62 36Q-84 250 2 262Q92 250 88 40', c.base),
      stitch('M-62 36Q-84 250 2 262Q92 250 88 40', CREAM),
      line(box(72, 84, 28, 32, 5), BRASS, 5),
    )
  },
}

export const embroideredMules: Drawing = {
  focus: [110, 420],
  draw: (c) =>
    pairFromAbove(
      shade('M-62 36Q10 -30 88 40L84 70Q10 4 -60 64Z', 0.2),
      solid(
        VAMP,
        c.base,
        linen(c.light),
        place(0, -164, 0.95, sprig(lighten(LEAF, 0.3)), -4),
        place(4, -112, 1.1, flower(ROSE)),
        place(-50, -52, 0.45, flower(MARIGOLD, CLAY)),
        place(62, -52, 0.45, flower(MARIGOLD, CLAY)),
      ),
      line('M-62 34Q10 -30 88 38', MARIGOLD, 8),
    ),
}

export const ankleBoots: Drawing = {
  footprint: 240,
  focus: [-20, 640],
  draw: (c) => {
    const upper =
      'M30 -400Q110 -380 196 -404Q184 -280 204 -190Q224 -120 206 -72L96 -66Q20 -18 -90 -16L-236 -24Q-262 -70 -190 -98Q-40 -140 14 -220Q36 -290 30 -400Z'
    return pairFromTheSide(
      0.78,
      466,
      line('M172 -396q4 -56 22 -44q8 10 -8 50', c.deep, 10),
      solid(
        upper,
        c.base,
        fill('M76 -400L84 -236Q116 -190 148 -236L156 -400Z', c.deep),
        line(
          repeat(6, (i) => `M${91 + i * 10} -390V-238`),
          c.dark,
          2,
        ),
        stitch(
          'M66 -388L75 -232Q116 -172 157 -232L166 -392M10 -208Q90 -150 104 -72M206 -180Q140 -160 134 -72M-160 -104Q-128 -70 -140 -22',
          c.light,
        ),
        shine('M-210 -74Q-60 -116 10 -190Q-40 -100 -210 -74Z', 0.2),
      ),
      solid(
        'M104 -64L208 -70L196 0H112Z',
        WOOD,
        line('M100 -44H210M100 -28H210M100 -12H210', darken(WOOD, 0.3), 2),
      ),
      line('M-240 -20Q-160 -4 -90 -8Q20 -10 98 -62L204 -68', darken(WOOD, 0.5), 16),
      stitch('M-238 -24Q-160 -8 -90 -12Q20 -14 98 -66L204 -72', PALM),
    )
  },
}

export const sneakers: Drawing = {
  footprint: 250,
  focus: [0, 640],
  draw: (c) => {
    const upper =
      'M-246 -44Q-252 -108 -170 -120Q-70 -150 10 -236Q36 -250 52 -212Q110 -160 186 -218Q214 -232 222 -200Q244 -120 236 -44Z'
    const laces = repeat(5, (i) =>
      place(
        -104 + i * 29,
        -128 - i * 19,
        1,
        dot(8, 14, 7, BRASS) + line('M8 14L-12 -14', '#FFFDF8', 8),
      ),
    )
    return pairFromTheSide(
      0.9,
      556,
      fill('M30 -226Q120 -236 200 -222L150 -150H60Z', c.deep),
      solid(
        upper,
        c.base,
        linen(c.deep),
        fill('M170 -230Q160 -120 250 -96V-230Z', CLAY),
        fill('M-260 -130H-170Q-136 -96 -146 -40H-260Z', c.dark),
        stitch('M-120 -96Q-20 -110 60 -200M40 -50L70 -176M50 -50L80 -170', c.deep),
        place(128, -104, 0.45, flower(c.trim)),
      ),
      laces,
      line('M6 -216q-70 -70 -76 -24q10 26 76 24q20 -80 46 -52q2 26 -46 52', '#FFFDF8', 7),
      solid(box(-256, -54, 498, 54, 20), '#FFFDF8', band(-16, 16, PALM), band(-40, 4, c.deep)),
    )
  },
}
