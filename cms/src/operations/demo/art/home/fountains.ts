import type { Drawing } from '../tools/drawing'
import { garland, PETAL } from '../tools/motifs'
import { CREAM, darken, LEAF, SILVER, WOOD, type Colourway } from '../tools/palette'
import {
  bothSides,
  box,
  dot,
  dotted,
  fill,
  flipped,
  line,
  oval,
  place,
  repeat,
  solid,
  symmetric,
  tiled,
} from '../tools/shapes'
import { frond } from '../tools/stage'

const WATER = '#8FC4C8'

function stream(path: string): string {
  return line(path, WATER, 8) + line(path, '#FFFFFF', 2.5, '22 16')
}

function basin(y: number, radius: number, c: Colourway): string {
  const bowl = `M${-radius} ${y}C${-radius} ${y + radius * 0.62} ${radius} ${y + radius * 0.62} ${radius} ${y}Z`
  const flutes = repeat(9, (i) =>
    line(
      `M${((i - 4) * radius) / 4.6} ${y}Q${((i - 4) * radius) / 5} ${y + radius * 0.36} ${(i - 4) * 6} ${y + radius * 0.52}`,
      c.dark,
      4,
    ),
  )
  return (
    solid(bowl, c.base, flutes, speckles(c)) +
    fill(oval(0, y, radius + 8, radius * 0.16), c.light) +
    fill(oval(0, y, radius - 12, radius * 0.11), WATER) +
    line(oval(0, y, radius * 0.5, radius * 0.05), CREAM, 2, '40 22')
  )
}

function speckles(c: Colourway): string {
  return tiled(48, 40, dot(8, 9, 2, c.deep), dot(30, 26, 1.4, c.deep), dot(36, 6, 2, c.light))
}

export const stoneFountain: Drawing = {
  footprint: 150,
  focus: [0, 420],
  draw: (c) => {
    const column = (y: number, scale: number): string =>
      place(
        0,
        y,
        scale,
        solid(
          symmetric('M0 -150L26 -150Q20 -110 42 -70Q52 -40 26 -20L44 0L0 4'),
          c.base,
          speckles(c),
        ),
      )
    return [
      place(-190, 770, 0.75, frond(LEAF), -22),
      flipped(place(-190, 770, 0.6, frond(darken(LEAF, 0.2)), -28)),
      solid(box(-140, 770, 280, 40, 6), c.base, speckles(c)),
      column(772, 1.5),
      basin(596, 240, c),
      column(596, 1),
      basin(428, 156, c),
      column(428, 0.8),
      basin(296, 84, c),
      place(0, 298, 1.7, solid(PETAL, c.base)),
      bothSides(
        stream('M0 216C10 160 56 170 60 294'),
        stream('M86 298Q116 310 118 426'),
        stream('M158 430Q194 450 196 594'),
      ),
    ]
  },
}

export const jugFountain: Drawing = {
  footprint: 210,
  focus: [0, 540],
  draw: (c) => {
    const jug =
      line('M50 -56Q124 -50 72 24', c.dark, 15) +
      solid(
        symmetric('M0 -96L52 -96Q36 -66 56 -48C116 10 80 86 0 86'),
        c.base,
        place(0, 16, 0.5, garland(CREAM, CREAM)),
        dotted('M-60 -44H60', CREAM, 6),
      ) +
      fill(oval(0, -96, 52, 14), c.deep)
    return [
      place(110, 690, 1, frond(LEAF), 2),
      basin(690, 250, c),
      line('M120 690V400M-130 690V560', darken(WOOD, 0.4), 16),
      place(104, 350, 1, jug, -68),
      place(-134, 526, 1, flipped(jug), 52),
      stream('M18 340Q-50 350 -66 452'),
      stream('M-44 498Q24 520 30 686'),
      repeat(6, (i) =>
        solid(oval(i * 66 - 170, 694 + (i % 2) * 8, 26, 15), i % 2 ? CREAM : darken(SILVER, 0.3)),
      ),
    ]
  },
}
