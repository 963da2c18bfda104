import type { Drawing } from '../tools/drawing'
import { band, button, diamond, flower, linen, palmWeave, sprig, tassel } from '../tools/motifs'
import { BRASS, CLAY, CREAM, darken, INK, MARIGOLD, PALM, ROSE, WOOD } from '../tools/palette'
import {
  bothSides,
  box,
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

export const palmTote: Drawing = {
  footprint: 190,
  focus: [70, 540],
  draw: (c) => {
    const handle = 'M-104 500V420C-104 190 104 190 104 420V500'
    return [
      place(18, -14, 1, line(handle, darken(WOOD, 0.35), 17)),
      fill(oval(0, 446, 246, 30), darken(PALM, 0.4)),
      solid(
        symmetric('M0 468Q160 468 248 446Q232 660 182 786Q120 812 0 812'),
        PALM,
        palmWeave(PALM),
        band(574, 9, c.base),
        row(5, 96, 642, place(0, 0, 1.25, diamond(c.base, CREAM))),
        band(702, 9, c.base),
        band(720, 4, c.base),
      ),
      line('M-246 446Q0 494 246 446', darken(PALM, 0.15), 15),
      dotted('M-246 446Q0 494 246 446', CREAM, 5, 13),
      line(handle, WOOD, 19),
      stitch(handle, PALM),
      bothSides(solid(box(85, 478, 38, 62, 14), WOOD), button(104, 514, BRASS)),
      line('M108 430Q160 460 166 520M108 430Q140 470 138 548', CREAM),
      place(166, 520, 1, tassel(ROSE), -6),
      place(138, 548, 1, tassel(MARIGOLD)),
    ]
  },
}

export const saddleBag: Drawing = {
  footprint: 160,
  focus: [0, 600],
  draw: (c) => {
    const strap = 'M-196 500C-230 60 230 60 196 500'
    return [
      line(strap, c.dark, 20),
      stitch(strap, c.light),
      place(166, 306, 1, line(box(-17, -20, 34, 40, 6), BRASS, 6), -20),
      bothSides(line(oval(198, 488, 17), BRASS, 7)),
      solid(
        symmetric('M0 470L176 470Q214 500 214 640Q210 806 0 806'),
        c.dark,
        bothSides(stitch('M200 560Q226 792 0 792', c.light)),
      ),
      shade(symmetric('M0 480L196 480Q226 730 0 734'), 0.22),
      solid(
        symmetric('M0 452L160 452Q196 454 198 500Q204 710 0 716'),
        c.base,
        bothSides(
          stitch('M0 466H156Q184 468 184 504Q190 696 0 702', CREAM),
          place(40, 574, 1.2, sprig(c.deep), 68),
          place(110, 628, 0.5, flower(c.deep, c.base)),
        ),
        place(0, 560, 1.15, flower(c.deep, c.base)),
      ),
      solid(box(-22, 644, 44, 124, 18), c.deep),
      line(box(-30, 682, 60, 46, 10), BRASS, 7),
      line('M0 682V712', BRASS, 5),
    ]
  },
}

export const backpack: Drawing = {
  footprint: 190,
  focus: [0, 540],
  draw: (c) => [
    line('M-44 290C-50 190 50 190 44 290', WOOD, 15),
    bothSides(line('M120 330Q290 520 180 760', darken(WOOD, 0.2), 26)),
    solid(
      symmetric('M0 280L130 280Q180 300 186 480L200 760Q200 808 150 808L0 808'),
      c.base,
      linen(c.deep),
      band(742, 70, WOOD),
      stitch('M-200 754H200', PALM),
      bothSides(fold(160, 460, 170, 740)),
    ),
    solid(
      box(-128, 570, 256, 156, 16),
      CREAM,
      row(3, 80, 660, diamond(CLAY, MARIGOLD)),
      band(570, 36, c.dark),
      dotted('M-110 590H110', BRASS, 6, 7),
    ),
    shade(box(-166, 300, 340, 206, 56), 0.2),
    solid(
      box(-168, 270, 336, 220, 56),
      c.light,
      linen(c.deep),
      stitch(box(-156, 282, 312, 196, 48), c.deep),
    ),
    bothSides(
      solid(box(72, 272, 30, 280, 8), WOOD),
      line(box(66, 450, 42, 38, 6), BRASS, 6),
      dotted('M87 470V540', INK, 5, 20),
    ),
  ],
}
