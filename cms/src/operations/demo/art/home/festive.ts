import type { Drawing } from '../tools/drawing'
import { flower, garland, PETAL, zigzag } from '../tools/motifs'
import { CLAY, CREAM, darken, INK, lighten, MARIGOLD, ROSE, TEAL, WOOD } from '../tools/palette'
import {
  around,
  bothSides,
  box,
  dot,
  dotted,
  fill,
  line,
  oval,
  place,
  repeat,
  solid,
  symmetric,
} from '../tools/shapes'

export const claySkull: Drawing = {
  footprint: 220,
  focus: [0, 540],
  draw: (c) => {
    const marigold =
      around(14, fill(PETAL, darken(MARIGOLD, 0.12))) +
      place(0, 0, 0.72, around(11, fill(PETAL, MARIGOLD))) +
      dot(0, 0, 9, CLAY)
    const paper = (i: number): string =>
      place(
        (i - 2) * 150,
        176 - (i - 2) ** 2 * 11,
        1,
        fill(
          'M-60 0H60V86l-15 12l-15 -12l-15 12l-15 -12l-15 12l-15 -12l-15 12l-15 -12Z',
          [ROSE, MARIGOLD, TEAL][i % 3] ?? ROSE,
        ) +
          place(0, 44, 0.6, around(8, fill(PETAL, CREAM))) +
          dotted(box(-48, 10, 96, 68), CREAM, 4, 12),
        (2 - i) * 8,
      )
    return [
      line('M-400 100Q0 252 400 100', CREAM),
      repeat(5, paper),
      solid(
        symmetric('M0 350C130 350 196 430 192 540Q190 590 176 620Q190 680 122 700Q120 806 0 806'),
        c.base,
        place(0, 440, 0.9, garland()),
        bothSides(
          place(82, 562, 1.36, around(12, fill(PETAL, TEAL))),
          dot(82, 562, 44, MARIGOLD),
          dot(82, 562, 36, INK),
          place(132, 656, 0.42, flower(ROSE)),
        ),
        fill(symmetric('M0 612Q36 656 24 670Q10 680 0 664'), INK),
        line('M-88 716Q0 752 88 716', c.trim, 4),
        repeat(7, (i) => line(`M${(i - 3) * 23} ${718 - (i - 3) ** 2 * 1.2}v32`, c.trim, 4)),
        dotted('M-50 774Q0 792 50 774', ROSE, 8),
      ),
      bothSides(place(216, 772, 1.1, marigold), place(150, 806, 0.8, marigold)),
    ]
  },
}

export const starPinata: Drawing = {
  focus: [0, 460],
  draw: (c) => {
    const papers = [MARIGOLD, TEAL, c.base, CREAM]
    const paper = (i: number): string => papers[i % papers.length] ?? c.base
    const cone = (i: number): string =>
      place(
        0,
        0,
        1,
        solid(
          'M-50 -100L0 -276L50 -100Z',
          paper(i % 3),
          repeat(5, (j) => zigzag(-130 - j * 26, lighten(paper(i % 3), 0.5), 8)),
        ),
        (i + 0.5) * (360 / 7),
      )
    const streamers = repeat(7, (i) => {
      const angle = ((i + 0.5) * 2 * Math.PI) / 7
      return place(
        Math.sin(angle) * 272,
        -Math.cos(angle) * 272,
        1,
        repeat(4, (j) =>
          line(`M0 0q${j * 10 - 15} 20 ${j * 8 - 12} 46t${j * 2 - 3} 44`, paper(j), 5),
        ),
      )
    })
    const ruffles = repeat(
      5,
      (i) =>
        dot(0, 0, 124 - i * 23, paper(i + 2)) +
        dotted(oval(0, 0, 124 - i * 23), paper(i + 2), 19, 16),
    )
    return [
      line('M0 0V400', WOOD, 6),
      place(
        0,
        480,
        1,
        repeat(7, cone) + streamers + ruffles + fill(oval(0, 0, 132), 'url(#volume)'),
      ),
    ]
  },
}
