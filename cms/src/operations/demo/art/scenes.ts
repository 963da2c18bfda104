import { palmTote, saddleBag } from './accessories/bags'
import { palmHat } from './accessories/hats'
import { amberNecklace, filigreeEarrings } from './accessories/jewelry'
import { rebozo, silkScarf } from './accessories/wraps'
import { tieredSkirt } from './garments/bottoms'
import { ankleBoots, embroideredMules, huaraches } from './garments/footwear'
import { blouse, huipilDress } from './garments/tops'
import { otomiCushion, talaveraVase } from './home/decor'
import { candle, clayMugs } from './home/gifts'
import { palmPendant } from './home/lighting'
import type { Drawing } from './tools/drawing'
import { talaveraRosette } from './tools/motifs'
import {
  BRASS,
  CLAY,
  COBALT,
  colourway,
  CREAM,
  darken,
  INK,
  LEAF,
  lighten,
  PALM,
  ROSE,
} from './tools/palette'
import { box, fill, line, place, row, shade, shine, solid } from './tools/shapes'
import { contactShadow, floor, frond, niche, svgDocument, WALLS, withShadow } from './tools/stage'

/** Sets a drawing's foot at the given point. */
function stand(drawing: Drawing, colour: string, x: number, y: number, scale: number): string {
  const art = contactShadow(drawing.footprint ?? 0) + drawing.draw(colourway(colour)).join('')
  return place(x, y - 800 * scale, scale, art)
}

/** Sets a drawing's hook at the given point. */
function hang(drawing: Drawing, colour: string, x: number, y: number, scale: number): string {
  return withShadow(place(x, y - 150 * scale, scale, drawing.draw(colourway(colour)).join('')))
}

function room(wall: string, recess: string): string[] {
  return [
    fill(box(-400, 0, 800, 1000), wall),
    niche(330, 56, recess),
    shine('M-400 60L400 560V900L-400 400Z', 0.07),
    floor(830, lighten(WALLS.sand, 0.35)),
  ]
}

function plinth(x: number, top: number, width: number, foot: number, colour = CREAM): string {
  const shadow = shade(`M${x} ${foot}h${width}l50 -34h${-width}Z`)
  return (
    shadow +
    solid(box(x, top, width, foot - top), colour) +
    fill(box(x, top - 22, width, 24), lighten(colour, 0.45))
  )
}

function tiles(x: number, y: number, width: number): string {
  const square = box(-35, -35, 70, 70)
  const tile = fill(square, CREAM) + place(0, 0, 0.36, talaveraRosette()) + line(square, PALM, 2)
  return place(x + width / 2, y, 1, row(width / 70, 70, 35, tile))
}

function pottedPalm(x: number, y: number, scale: number): string {
  const fronds = [-26, 14, -8].map((angle, i) =>
    place(0, -120, 0.8 + i * 0.14, frond(darken(LEAF, 0.3 - i * 0.15)), angle),
  )
  const pot = solid('M-76 -140H76L56 0H-56Z', CLAY) + solid(box(-86, -156, 172, 32, 6), CLAY)
  return place(x, y, scale, fronds.join('') + pot)
}

export function shopWindow(): string {
  return svgDocument([
    ...room(WALLS.blush, '#C0704F'),
    tiles(-420, 770, 840),
    hang(palmPendant, PALM, 160, 54, 0.4),
    hang(huipilDress, '#F4EBD8', -122, 190, 0.76),
    plinth(84, 730, 216, 900),
    stand(talaveraVase, COBALT, 192, 714, 0.56),
    pottedPalm(-356, 930, 0.52),
    stand(palmTote, INK, -90, 954, 0.44),
    stand(clayMugs, CLAY, 200, 950, 0.32),
  ])
}

export function fashionScene(): string {
  return svgDocument([
    ...room(lighten(WALLS.sage, 0.3), WALLS.pine),
    hang(rebozo, '#D79F3A', 170, 250, 0.58),
    hang(tieredSkirt, ROSE, -84, 404, 0.58),
    hang(blouse, '#FAF6EC', -84, 170, 0.56),
    pottedPalm(300, 940, 0.48),
    stand(saddleBag, '#B9793F', -230, 940, 0.4),
  ])
}

export function accessoriesScene(): string {
  return svgDocument([
    ...room(lighten(WALLS.sand, 0.2), '#AFC2C0'),
    hang(silkScarf, CLAY, 110, 130, 0.52),
    plinth(-310, 660, 270, 890, CLAY),
    stand(palmHat, PALM, -172, 644, 0.58),
    plinth(90, 770, 220, 880),
    stand(filigreeEarrings, darken(BRASS, 0.2), 200, 754, 0.42),
    stand(saddleBag, '#7E3140', -30, 944, 0.52),
  ])
}

export function footwearScene(): string {
  return svgDocument([
    ...room(lighten(WALLS.ochre, 0.45), WALLS.ochre),
    hang(huaraches, '#B9793F', -150, 200, 0.52),
    hang(embroideredMules, INK, 120, 110, 0.46),
    pottedPalm(326, 920, 0.54),
    plinth(-280, 874, 490, 952),
    tiles(-280, 882, 490),
    stand(ankleBoots, '#6B432C', -24, 848, 0.6),
  ])
}

/** The foot of a room, at 3:2, as a collection's picture is shown. */
function stillLife(wall: string, recess: string, things: string[]): string {
  const back = [
    fill(box(-400, 0, 800, 1000), wall),
    niche(250, 480, recess),
    floor(830, lighten(WALLS.sand, 0.35)),
  ]
  return svgDocument([...back, ...things], '-400 440 800 533')
}

export function giftsScene(): string {
  return stillLife(WALLS.blush, '#C98A82', [
    plinth(-100, 800, 200, 880),
    stand(amberNecklace, '#D79F3A', 0, 786, 0.42),
    stand(saddleBag, '#7E3140', -220, 925, 0.44),
    stand(candle, CLAY, 220, 925, 0.36),
  ])
}

export function craftsScene(): string {
  return stillLife(lighten(WALLS.sage, 0.3), WALLS.pine, [
    stand(talaveraVase, COBALT, 0, 880, 0.54),
    stand(otomiCushion, ROSE, -230, 925, 0.4),
    stand(clayMugs, CLAY, 225, 930, 0.36),
  ])
}

export function sunScene(): string {
  return stillLife(WALLS.mist, WALLS.ochre, [
    pottedPalm(-270, 900, 0.56),
    stand(palmTote, CLAY, -20, 900, 0.52),
    stand(palmHat, PALM, 220, 935, 0.44),
  ])
}
