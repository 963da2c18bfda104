import type { Drawing } from '../tools/drawing'
import { band, button, diamond, flower, fringe, hanger, linen, zigzag } from '../tools/motifs'
import { BRASS, CLAY, CREAM, MARIGOLD } from '../tools/palette'
import {
  bothSides,
  box,
  fill,
  fold,
  line,
  place,
  repeat,
  shade,
  solid,
  stitch,
  symmetric,
} from '../tools/shapes'

export const denimJacket: Drawing = {
  focus: [50, 400],
  draw: (c) => [
    hanger(),
    bothSides(
      solid(
        'M156 268Q212 288 228 400Q262 570 258 744L190 752Q170 560 140 420Z',
        c.base,
        linen(c.light),
        fold(196, 360, 226, 690, 20),
        shade('M140 300L200 752H150Z'),
        stitch('M180 706L262 698M180 714L262 706', MARIGOLD),
        button(234, 726, BRASS),
      ),
    ),
    solid(
      symmetric('M0 236L52 226L170 272Q160 480 160 700L0 706'),
      c.base,
      linen(c.light),
      band(654, 52, c.dark),
      bothSides(
        fill('M46 372H132V446L89 468L46 446Z', c.dark),
        fill('M42 362H136V392L89 412L42 392Z', c.light),
        stitch(
          'M20 350H170M20 358H170M47 368H131V389L89 406L47 389ZM66 462L76 654M112 462L100 654M0 662H160M0 694H160M20 300V654',
          MARIGOLD,
        ),
        button(89, 390, BRASS),
        line('M138 530L128 612', c.deep, 6),
        place(108, 310, 0.42, flower(CREAM)),
      ),
      line('M-14 290V706', c.deep),
      repeat(5, (i) => button(2, 330 + i * 87, BRASS, 9)),
    ),
    fill('M-50 212H50L0 300Z', c.deep),
    solid('M-50 206Q0 198 50 206L42 232H-42Z', c.dark),
    bothSides(
      shade('M0 300L68 338L90 250Z', 0.25),
      solid('M50 206L88 248L66 326L0 292Q38 256 50 206Z', c.light),
      stitch('M54 222L80 250L62 315L12 290', MARIGOLD),
    ),
  ],
}

export const jorongo: Drawing = {
  focus: [0, 520],
  draw: (c) => [
    hanger(),
    fringe(39, 752, c.trim, 56),
    solid(
      symmetric('M0 236L54 226L172 270Q232 310 250 480L274 756L0 756'),
      c.base,
      linen(c.deep),
      band(372, 8, c.trim),
      zigzag(408, MARIGOLD),
      band(424, 190, c.deep),
      place(0, 519, 2.2, diamond(CREAM, CLAY)),
      bothSides(
        place(134, 519, 1.2, diamond(MARIGOLD, c.deep)),
        place(222, 519, 0.9, diamond(CREAM, CLAY)),
      ),
      zigzag(644, MARIGOLD),
      band(660, 8, c.trim),
      band(700, 22, c.trim),
      band(732, 5, c.deep),
      bothSides(fold(166, 290, 186, 756, 30), fold(84, 380, 96, 756, 16)),
    ),
    fill('M-54 228Q0 246 54 228L0 350Z', c.deep),
    line('M-54 228L0 350L54 228', c.trim, 9),
  ],
}

export const woolCoat: Drawing = {
  focus: [0, 440],
  draw: (c) => [
    hanger(),
    bothSides(
      solid(
        'M146 266Q196 282 210 400Q236 560 234 712L168 718Q150 560 126 420Z',
        c.base,
        shade('M126 300L182 718H130Z'),
        fold(180, 360, 204, 660),
        line('M160 676L240 668', c.dark, 16),
      ),
    ),
    solid(
      symmetric('M0 236L52 226L160 270Q146 420 124 530Q166 700 188 880L0 892'),
      c.base,
      linen(c.dark),
      line('M-30 480Q-44 700 -40 892', c.deep),
      bothSides(
        line('M96 610L124 700', c.dark, 15),
        fold(70, 550, 110, 886, 20),
        fold(90, 400, 76, 520),
      ),
    ),
    fill('M-50 212Q0 204 50 212L0 420Z', c.deep),
    fill(box(-13, 244, 26, 14, 2), CREAM),
    bothSides(
      shade('M-10 490L120 346L96 250Z'),
      solid('M50 208L104 278L76 302L116 326L-14 480L0 400Q40 290 50 208Z', c.light),
      stitch('M58 232L95 276L64 302L104 328L6 446', c.dark),
    ),
    solid(box(-128, 508, 256, 36, 6), c.dark),
    solid('M22 530L-2 724L34 736L46 530Z', c.light),
    solid('M36 530L72 688L104 674L56 524Z', c.dark),
    solid(box(14, 500, 48, 50, 14), c.light),
  ],
}
