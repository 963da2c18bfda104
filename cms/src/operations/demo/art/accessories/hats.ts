import type { Drawing } from '../tools/drawing'
import { diamond, knit, linen, palmWeave, ribbing, sprig, zigzag } from '../tools/motifs'
import { CLAY, CREAM, darken, INK, MARIGOLD, WOOD } from '../tools/palette'
import {
  around,
  box,
  dot,
  dotted,
  fill,
  fold,
  line,
  oval,
  place,
  row,
  shade,
  solid,
  stitch,
  symmetric,
} from '../tools/shapes'

function hatStand(): string {
  return (
    solid(box(-13, 480, 26, 300), WOOD) +
    solid(symmetric('M0 744Q20 770 104 780L110 802Q60 814 0 814'), WOOD)
  )
}

export const palmHat: Drawing = {
  footprint: 110,
  focus: [60, 440],
  draw: (c) => {
    const brim = oval(0, 30, 300, 88)
    const crown = symmetric('M0 -168Q40 -196 92 -180Q128 -110 140 16Q80 58 0 58')
    const hat = [
      solid(brim, c.base, palmWeave(c.base), shade(oval(40, 34, 170, 46))),
      line(brim, c.dark, 6),
      solid(
        crown,
        c.base,
        palmWeave(c.base),
        fold(56, -170, 80, -50, 34),
        fold(-56, -170, -70, -50, -30),
        line('M-150 -16Q0 62 150 -16', INK, 46),
        dotted('M-150 -16Q0 62 150 -16', CREAM, 8, 20),
      ),
      place(108, 4, 1.1, sprig(CLAY), 24),
    ]
    return [hatStand(), place(0, 480, 1, hat.join(''), -7)]
  },
}

export const cap: Drawing = {
  footprint: 110,
  focus: [0, 440],
  draw: (c) => [
    hatStand(),
    fill(oval(50, 296, 20, 11), c.dark),
    solid(
      'M-128 500Q-130 304 50 298Q222 304 226 530Q60 580 -128 500Z',
      c.base,
      linen(c.light),
      line('M50 298Q100 380 96 560M50 298Q-70 340 -96 510', c.deep, 2.5),
      stitch('M58 298Q110 380 106 560M120 526L226 506', c.light),
      line(oval(150, 390, 5), c.deep),
      place(-6, 436, 0.9, around(12, line('M0 -38V-54', MARIGOLD, 6)) + dot(0, 0, 26, MARIGOLD)),
    ),
    solid(
      'M-128 492Q-10 484 110 548Q10 566 -70 622Q-150 580 -274 590Q-230 520 -128 492Z',
      c.dark,
      stitch('M-246 576Q-150 564 -72 604L70 546M-222 560Q-150 548 -74 586L34 536', c.light),
    ),
  ],
}

export const beanie: Drawing = {
  footprint: 110,
  focus: [0, 420],
  draw: (c) => [
    hatStand(),
    solid(
      symmetric('M0 290Q176 294 180 560L0 560'),
      c.base,
      knit(c.deep),
      zigzag(402, c.trim),
      row(5, 76, 456, place(0, 0, 0.85, diamond(c.trim, c.deep))),
      zigzag(518, c.trim),
    ),
    solid(
      symmetric('M0 544Q120 544 186 530Q200 590 188 644Q100 664 0 664'),
      c.base,
      ribbing(c.dark),
    ),
    solid(box(76, 574, 56, 44, 4), WOOD, stitch(box(82, 580, 44, 32), CREAM)),
    place(
      0,
      246,
      1,
      dot(0, 0, 54, darken(c.trim, 0.12)) +
        around(30, line('M0 -34L3 -62M8 -12L14 -36', c.trim, 6)),
    ),
  ],
}
