import type { Drawing } from './drawing'
import { colourway } from './palette'
import { stage, svgDocument, type Wall } from './stage'

export type View = 'whole' | 'close-up'

export function productPicture(drawing: Drawing, colour: string, wall: Wall, view: View): string {
  const parts = stage(drawing, drawing.draw(colourway(colour)).join(''), wall)
  if (view === 'whole') return svgDocument(parts)
  const [x, y] = drawing.focus
  return svgDocument(parts, `${x - 200} ${y - 250} 400 500`)
}
