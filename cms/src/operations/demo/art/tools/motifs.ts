import {
  BRASS,
  CLAY,
  COBALT,
  CREAM,
  darken,
  INK,
  LEAF,
  lighten,
  MARIGOLD,
  ROSE,
  TEAL,
  WOOD,
} from './palette'
import {
  around,
  bothSides,
  box,
  clipped,
  dot,
  dotted,
  faded,
  fill,
  line,
  oval,
  place,
  repeat,
  row,
  shade,
  solid,
  tiled,
} from './shapes'

export const PETAL = 'M0 0C-15 -14 -15 -34 0 -48C15 -34 15 -14 0 0Z'

export function flower(petals: string, heart = MARIGOLD): string {
  const petal = fill(PETAL, petals) + line('M0 -18V-36', lighten(petals, 0.45), 2)
  return around(8, petal) + dot(0, 0, 13, heart) + dotted(oval(0, 0, 8), CREAM, 3)
}

/** A leafy stem that grows upwards from the origin. */
export function sprig(colour: string, pairs = 3): string {
  const leaf = fill(PETAL, colour)
  const leaves = repeat(pairs, (i) => bothSides(place(0, -10 - i * 26, 0.7, leaf, 52)))
  return line(`M0 0V${-pairs * 26}`, colour) + leaves + place(0, 8 - pairs * 26, 0.7, leaf)
}

export function garland(petals = ROSE, leaves = LEAF): string {
  const bud = place(132, -22, 0.5, flower(MARIGOLD, CLAY))
  return bothSides(place(34, 6, 0.85, sprig(leaves), 76), bud) + flower(petals)
}

function satinStitched(path: string, colour: string): string {
  const threads = repeat(34, (i) => `M${i * 6 - 120} -110l40 220`)
  return fill(path, colour) + clipped(path, line(threads, lighten(colour, 0.25), 1.4))
}

export function bird(colour: string, wing: string): string {
  const body =
    'M-44 8Q-10 4 14 -14Q18 -46 42 -44Q54 -42 56 -32L72 -26L54 -20Q58 34 4 36Q-26 34 -44 8Z'
  return [
    repeat(3, (i) => place(-34, 14, 1.15, fill(PETAL, i === 1 ? wing : colour), -52 - i * 28)),
    line('M2 34l-6 22h12M20 32l2 24h12', colour, 4),
    satinStitched(body, colour),
    repeat(3, (i) => place(14, 14, 1.2, fill(PETAL, wing), -22 - i * 22)),
    dot(42, -31, 3.5, CREAM),
  ].join('')
}

export function talaveraRosette(): string {
  return [
    around(8, place(0, -34, 1.1, fill(PETAL, COBALT))),
    place(0, 0, 1, around(8, dot(0, -78, 7, MARIGOLD) + line('M0 -38V-60', COBALT)), 22.5),
    place(0, 0, 0.7, flower(MARIGOLD, CLAY)),
  ].join('')
}

export function diamond(outer: string, inner: string): string {
  const step = (size: number, colour: string): string =>
    fill(
      repeat(size, (i) => box(-(size - i) * 8 + 4, -i * 8 - 4, (size - i) * 16 - 8, i * 16 + 8)),
      colour,
    )
  return step(5, outer) + step(3, inner) + step(1, outer)
}

export function zigzag(y: number, colour: string, size = 14): string {
  return line(
    `M${-size * 40} ${y}${`l${size} ${-size}l${size} ${size}`.repeat(40)}`,
    colour,
    size / 3,
  )
}

export function band(y: number, height: number, colour: string): string {
  return fill(box(-400, y, 800, height), colour)
}

export function knit(colour: string): string {
  return tiled(12, 12, faded(0.5, line('M2 2L6 9L10 2', colour, 1.4)))
}

export function ribbing(colour: string): string {
  return tiled(8, 8, line('M4 0V8', colour, 2.6))
}

export function linen(colour: string): string {
  return tiled(24, 24, faded(0.3, line('M0 4H13M8 15H22M5 7V20M17 0V11', colour, 1)))
}

export function palmWeave(colour: string): string {
  const [over, under] = [lighten(colour, 0.3), darken(colour, 0.18)]
  return tiled(24, 12, line('M2 10L10 2', over, 4), line('M14 2L22 10', under, 3))
}

export function button(x: number, y: number, colour: string, radius = 7): string {
  return (
    dot(x + 1, y + 2, radius, '#33190E33') +
    dot(x, y, radius, colour) +
    line(oval(x, y, radius / 2), darken(colour, 0.25), 1.2)
  )
}

export function fringe(count: number, y: number, colour: string, length = 44): string {
  return row(
    count,
    14,
    y,
    dot(0, 3, 4.5, colour) + line(`M0 0l-3 ${length}M0 0l3 ${length - 4}`, colour, 2.6),
  )
}

export function tassel(colour: string): string {
  return (
    solid('M-8 10L-17 66Q0 74 17 66L8 10Z', colour, ribbing(darken(colour, 0.2))) +
    dot(0, 4, 12, colour) +
    line('M-8 16H8', TEAL, 5)
  )
}

export function peg(): string {
  return shade(oval(6, 158, 15)) + dot(0, 152, 14, WOOD) + dot(-2, 150, 9, lighten(WOOD, 0.25))
}

const HOOK = line('M0 222V186C0 172 22 172 22 152C22 126 -20 126 -20 150', darken(BRASS, 0.2), 5)

export function hanger(): string {
  return (
    peg() +
    HOOK +
    solid(
      'M0 204Q26 206 52 232L134 268L130 282L0 246L-130 282L-134 268L-52 232Q-26 206 0 204Z',
      WOOD,
    )
  )
}

export function clipHanger(halfWidth: number): string {
  const clip = line(`M${halfWidth - 24} 222v34`, INK, 11)
  return (
    peg() +
    HOOK +
    solid(box(-halfWidth - 24, 210, halfWidth * 2 + 48, 18, 9), WOOD) +
    bothSides(clip)
  )
}
