import type { Drawing } from '../tools/drawing'
import { button, clipHanger, linen, palmWeave, ribbing } from '../tools/motifs'
import { BRASS, CLAY, CREAM, lighten, MARIGOLD, WOOD, type Colourway } from '../tools/palette'
import {
  bothSides,
  box,
  dot,
  dotted,
  fill,
  fold,
  line,
  place,
  repeat,
  shine,
  solid,
  stitch,
  symmetric,
} from '../tools/shapes'

function waistband(halfWidth: number, c: Colourway): string {
  const loop = line(`M${halfWidth * 0.56} 250v34`, c.light, 8)
  return (
    solid(box(-halfWidth, 246, halfWidth * 2, 38, 4), c.dark) +
    bothSides(loop) +
    button(0, 265, BRASS, 8)
  )
}

export const linenTrousers: Drawing = {
  focus: [0, 380],
  draw: (c) => [
    solid(
      symmetric('M0 270L108 270Q146 360 158 480L206 868Q116 886 26 872L0 470'),
      c.base,
      linen(c.deep),
      bothSides(
        fold(56, 284, 112, 876, 22),
        fold(84, 284, 110, 480),
        fold(140, 520, 168, 872),
        line('M96 286Q104 350 140 384', c.deep, 2.5),
        stitch('M24 846Q116 860 204 842', c.deep),
      ),
      line('M0 284V470M22 284V400Q22 420 0 426', c.deep, 2),
    ),
    waistband(110, c),
    clipHanger(110),
  ],
}

export const jeans: Drawing = {
  focus: [0, 380],
  draw: (c) => [
    solid(
      symmetric('M0 270L118 270Q150 370 148 470L140 850L40 850L0 462'),
      c.base,
      linen(c.light),
      bothSides(
        shine('M80 390Q130 520 92 760Q46 520 80 390Z', 0.1),
        fill('M62 284Q66 344 138 346V284Z', c.dark),
        stitch('M56 286Q60 352 138 353M138 360L132 830M10 470L47 830', MARIGOLD),
        line('M20 424L84 404M24 448L94 438', c.light, 2.5),
        dot(128, 342, 4, BRASS),
      ),
      line('M0 284V462', c.deep),
      stitch('M28 286V390Q28 414 2 420', MARIGOLD),
    ),
    bothSides(solid(box(34, 820, 112, 50, 5), lighten(c.base, 0.55)), line('M136 824V866', CLAY)),
    waistband(120, c),
    clipHanger(120),
  ],
}

export const tieredSkirt: Drawing = {
  focus: [40, 620],
  draw: (c) => {
    const tier = (top: number, from: number, to: number): string => {
      const hem = `M${-to} ${top + 190}Q0 ${top + 250} ${to} ${top + 190}`
      const gathers = repeat(9, (i) =>
        fold(((i - 4) * from) / 4.5, top, ((i - 4) * to) / 4.4, top + 220, 18),
      )
      const ribbons =
        place(0, -22, 1, line(hem, MARIGOLD, 9)) + place(0, -38, 1, line(hem, c.trim, 4))
      return (
        dotted(hem, CREAM, 20, 16) +
        solid(
          `${hem}Q${to - 20} ${top + 70} ${from} ${top}H${-from}Q${20 - to} ${top + 70} ${-to} ${top + 190}Z`,
          c.base,
          ribbons,
          gathers,
        )
      )
    }
    return [
      tier(610, 196, 272),
      tier(440, 140, 214),
      tier(272, 94, 158),
      solid(box(-98, 246, 196, 40, 6), c.base, ribbing(c.dark)),
      clipHanger(98),
    ]
  },
}

export const bermudas: Drawing = {
  focus: [0, 400],
  draw: (c) => [
    solid(
      symmetric('M0 270L156 270Q204 400 232 680L36 706L0 530'),
      c.base,
      linen(c.deep),
      bothSides(
        fold(80, 290, 130, 690, 24),
        line('M130 290Q140 380 192 416', c.deep),
        stitch('M122 290Q132 386 192 426', c.light),
      ),
      line('M0 284V530M30 284V440Q30 466 0 472', c.deep, 2.5),
    ),
    bothSides(solid('M28 668L230 640L238 690L36 718Z', c.light)),
    waistband(158, c),
    solid(box(-158, 256, 316, 22, 2), WOOD, palmWeave(WOOD)),
    line(box(-20, 250, 40, 34, 6), BRASS, 6),
    clipHanger(158),
  ],
}
