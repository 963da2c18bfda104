import type { Drawing } from '../tools/drawing'
import {
  band,
  button,
  clipHanger,
  diamond,
  flower,
  garland,
  hanger,
  knit,
  ribbing,
  sprig,
  zigzag,
} from '../tools/motifs'
import { BRASS, CLAY, CREAM, darken, MARIGOLD, PALM, WOOD, type Colourway } from '../tools/palette'
import {
  bothSides,
  box,
  clipped,
  dot,
  dotted,
  fold,
  line,
  oval,
  place,
  repeat,
  row,
  solid,
  stitch,
  symmetric,
  tiled,
} from '../tools/shapes'

export const boxers: Drawing = {
  focus: [0, 420],
  draw: (c) => {
    const cactus = line('M0 16V-16M0 6Q-12 6 -12 -6M0 0Q12 0 12 -12', c.trim, 6)
    return [
      solid(
        symmetric('M0 280L184 280Q226 430 252 630Q150 680 40 674L0 550'),
        c.base,
        tiled(
          96,
          112,
          place(24, 28, 1, cactus),
          place(72, 84, 1, cactus),
          dot(72, 28, 5, MARIGOLD),
          dot(24, 84, 5, MARIGOLD),
        ),
        repeat(8, (i) => fold(i * 46 - 161, 300, i * 54 - 189, 470)),
        bothSides(stitch('M36 654Q150 660 250 610', c.light)),
      ),
      solid('M-16 296H18V470L0 490L-16 470Z', c.dark),
      button(1, 360, CREAM),
      button(1, 424, CREAM),
      solid(box(-188, 246, 376, 54, 10), c.base, ribbing(c.deep)),
      clipHanger(180),
    ]
  },
}

export const bralette: Drawing = {
  focus: [40, 480],
  draw: (c) => [
    hanger(),
    bothSides(
      line('M122 262L150 560', c.dark, 7),
      line('M120 262L112 372', c.base, 9),
      line(oval(113, 356, 7), BRASS),
      dotted('M4 540Q50 440 112 370Q180 440 194 540', c.light, 18, 15),
      solid(
        'M0 550Q50 440 112 370Q184 440 194 550Z',
        c.base,
        place(108, 496, 0.8, flower(c.light, c.dark)),
        place(110, 452, 0.6, sprig(c.light, 2)),
        stitch('M20 540Q60 450 112 388Q172 450 182 540', c.trim),
      ),
    ),
    solid(box(-198, 544, 396, 40, 8), c.base, ribbing(c.dark)),
    dotted('M-150 668Q0 690 150 668', c.light, 16, 14),
    solid(
      symmetric('M0 678Q90 678 160 666L174 712Q66 736 34 846L0 850'),
      c.base,
      place(0, 740, 0.6, garland(c.light, c.light)),
      bothSides(stitch('M170 702Q58 728 25 844', c.trim)),
    ),
  ],
}

function pairOfSocks(c: Colourway, ...pattern: string[]): string[] {
  const outline =
    'M-60 0H60L56 330Q78 400 34 440L-110 540Q-170 566 -192 516Q-204 478 -166 448L-62 350Z'
  const sock = solid(
    outline,
    c.base,
    ...pattern,
    dot(62, 400, 66, c.trim),
    dot(-186, 526, 70, c.trim),
    clipped(box(-70, 0, 140, 64), band(0, 64, c.trim), ribbing(darken(c.trim, 0.15))),
  )
  const pin = solid(box(-9, -44, 18, 76, 4), PALM) + line('M-9 -10H9', WOOD)
  return [
    line('M-400 190Q0 270 400 190', WOOD, 4),
    place(136, 244, 1, sock + pin, -4),
    place(-44, 248, 1, sock + pin, 3),
  ]
}

export const flowerSocks: Drawing = {
  focus: [30, 420],
  draw: (c) => {
    const bloom = flower(MARIGOLD, CLAY)
    return pairOfSocks(
      c,
      tiled(
        84,
        96,
        place(21, 24, 0.42, bloom),
        place(63, 72, 0.42, bloom),
        dot(63, 24, 4, CREAM),
        dot(21, 72, 4, CREAM),
      ),
    )
  },
}

export const woolSocks: Drawing = {
  focus: [30, 420],
  draw: (c) =>
    pairOfSocks(
      c,
      knit(c.deep),
      zigzag(100, c.trim, 12),
      row(3, 62, 156, place(0, 0, 0.8, diamond(c.trim, MARIGOLD))),
      zigzag(222, c.trim, 12),
    ),
}
