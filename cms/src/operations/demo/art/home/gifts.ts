import type { Drawing } from '../tools/drawing'
import { band, bird, flower, garland, linen, sprig } from '../tools/motifs'
import { CREAM, darken, INK, LEAF, lighten, MARIGOLD, ROSE, WOOD } from '../tools/palette'
import {
  box,
  dotted,
  faded,
  fill,
  flipped,
  line,
  oval,
  place,
  repeat,
  shine,
  solid,
  symmetric,
} from '../tools/shapes'

export const candle: Drawing = {
  footprint: 170,
  focus: [0, 500],
  draw: (c) => [
    place(150, 790, 2.6, sprig(LEAF, 4), 16),
    solid(
      symmetric('M0 490L166 490Q176 700 146 780Q100 810 0 810'),
      c.base,
      fill('M-180 480H180V590Q140 640 110 600T40 612T-40 606T-110 610T-180 590Z', CREAM),
      place(0, 708, 0.85, garland(CREAM, CREAM)),
    ),
    fill(oval(0, 490, 166, 36), darken(CREAM, 0.12)),
    fill(oval(0, 494, 150, 27), '#FFF1D0'),
    fill(oval(0, 410, 240), 'url(#glow)'),
    line('M0 494V456', INK, 5),
    fill('M4 330C14 380 38 404 34 434C28 478 -32 478 -34 434C-36 396 -4 376 4 330Z', MARIGOLD),
    fill('M2 394C24 430 20 460 0 460C-20 460 -20 430 2 394Z', '#FFF8E2'),
    place(-196, 792, 0.9, flower(CREAM)),
  ],
}

export const clayMugs: Drawing = {
  footprint: 240,
  focus: [-80, 640],
  draw: (c) => {
    const mug = [
      line('M72 -190C180 -210 176 -70 96 -66', c.dark, 22),
      solid(
        symmetric('M0 -240L86 -240Q68 -196 84 -170C144 -110 120 -20 66 -4Q30 4 0 4'),
        c.base,
        band(-244, 66, c.deep),
        dotted('M-90 -172Q0 -150 90 -172', CREAM, 9),
        place(0, -84, 0.72, garland(CREAM, lighten(LEAF, 0.4))),
        shine('M-70 -160Q-116 -110 -90 -50Q-98 -110 -70 -160Z', 0.4),
      ),
      fill(oval(0, -240, 86, 19), c.light),
      fill(oval(0, -238, 74, 13), darken(WOOD, 0.6)),
      faded(
        0.6,
        line('M-20 -280c-34 -44 30 -66 0 -120M24 -290c-28 -36 26 -56 4 -96', '#FFFFFF', 7),
      ),
    ].join('')
    return [place(104, 762, 1, mug), flipped(place(100, 812, 1.08, mug))]
  },
}

export const notebook: Drawing = {
  footprint: 200,
  focus: [-40, 520],
  draw: (c) => [
    fill(box(-190, 290, 376, 508, 12), c.deep),
    fill(box(-190, 296, 368, 498, 8), CREAM),
    solid(
      box(-204, 284, 370, 522, 12),
      c.base,
      linen(c.deep),
      place(14, 500, 1.55, bird(CREAM, MARIGOLD)),
      place(12, 660, 0.8, garland(MARIGOLD, CREAM)),
      place(12, 362, 0.5, garland(CREAM, CREAM)),
      fill(box(-204, 284, 64, 522), WOOD),
      line(
        repeat(8, (i) => `M-188 ${316 + i * 61}l32 32m0 -32l-32 32`),
        CREAM,
      ),
    ),
    line('M90 802q10 30 60 34', ROSE, 12),
    place(
      248,
      806,
      1,
      solid(box(-10, -340, 20, 340, 3), MARIGOLD) +
        fill('M-10 -340L0 -384L10 -340Z', CREAM) +
        fill('M-4 -368L0 -386L4 -368Z', INK),
      -9,
    ),
  ],
}
