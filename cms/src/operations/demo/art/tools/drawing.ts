import type { Colourway } from './palette'

/**
 * A product drawn on the 800 by 1000 canvas, whose x runs from -400 to 400. What stands has its
 * foot at y = 800; what hangs from a peg has its hook at y = 150.
 */
export interface Drawing {
  draw: (colours: Colourway) => string[]
  /** Half the width of its foot, for the shadow. Absent for what hangs or lies flat. */
  footprint?: number
  /** The centre of its close-up. */
  focus: [x: number, y: number]
}
