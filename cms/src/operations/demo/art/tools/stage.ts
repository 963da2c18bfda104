import type { Drawing } from './drawing'
import { darken, GLOW, lighten } from './palette'
import { box, clipped, faded, fill, idFor, line, oval, place, repeat, shade, shine } from './shapes'

export const WALLS = {
  sand: '#E9DBC5',
  blush: '#EBCFC0',
  sage: '#CFD4BE',
  mist: '#CFD9D8',
  ochre: '#E8CB98',
  clay: '#CE8C6C',
  pine: '#4D6259',
  dusk: '#495269',
}
export type Wall = keyof typeof WALLS

const GRADIENTS = `
<linearGradient id="volume">
  <stop stop-color="#fff" stop-opacity=".02"/><stop offset=".22" stop-color="#fff" stop-opacity=".11"/>
  <stop offset=".5" stop-color="#fff" stop-opacity="0"/><stop offset=".55" stop-color="#33190E" stop-opacity="0"/>
  <stop offset="1" stop-color="#33190E" stop-opacity=".2"/>
</linearGradient>
<radialGradient id="contact">
  <stop offset=".45" stop-color="#33190E" stop-opacity=".34"/><stop offset="1" stop-color="#33190E" stop-opacity="0"/>
</radialGradient>
<radialGradient id="glow">
  <stop stop-color="${GLOW}" stop-opacity=".8"/><stop offset=".5" stop-color="${GLOW}" stop-opacity=".25"/>
  <stop offset="1" stop-color="${GLOW}" stop-opacity="0"/>
</radialGradient>`

export function svgDocument(parts: string[], viewBox = '-400 0 800 1000'): string {
  const [width = 1, height = 1] = viewBox.split(' ').slice(2).map(Number)
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="${Math.round((1000 * height) / width)}" viewBox="${viewBox}" stroke-linecap="round" stroke-linejoin="round"><defs>${GRADIENTS}</defs>${parts.join('')}</svg>`
}

export function archPath(radius: number, top: number): string {
  return `M${-radius} 1000V${top + radius}a${radius} ${radius} 0 0 1 ${radius * 2} 0V1000Z`
}

export function niche(radius: number, top: number, colour: string): string {
  const arch = archPath(radius, top)
  return fill(arch, darken(colour, 0.1)) + clipped(arch, place(18, 12, 1, fill(arch, colour)))
}

export function frond(colour: string): string {
  const leaflets = repeat(13, (i) => {
    const blade = fill('M0 0Q-17 -80 0 -170Q13 -80 0 0Z', colour)
    const [x, y, size] = [i * i * 0.35, -60 - i * 29, 1 - i * 0.04]
    return place(x, y, size, blade, 72 - i * 3) + place(x, y, size, blade, -66 + i * 5.5)
  })
  return line('M0 0Q-4 -220 50 -410', colour, 5) + leaflets
}

export function floor(y: number, colour: string): string {
  return fill(box(-400, y, 800, 1000), colour) + shade(box(-400, y, 800, 5), 0.07)
}

/** Art with the shadow that it throws on the wall. A mask is far quicker than a blur. */
export function withShadow(art: string): string {
  const id = idFor(art)
  const mask = `<mask id="${id}" mask-type="alpha">${place(16, 12, 1, art)}</mask>`
  return `${mask}<g mask="url(#${id})">${shade(box(-400, 0, 800, 1000), 0.12)}</g>${art}`
}

export function contactShadow(halfWidth: number): string {
  return fill(oval(18, 800, halfWidth * 1.35, 26), 'url(#contact)')
}

/** A drawing in its plaster niche: on a table if it stands, against the wall if not. */
export function stage({ footprint }: Drawing, art: string, wall: Wall): string[] {
  const colour = WALLS[wall]
  const backdrop = [
    fill(box(-400, 0, 800, 1000), lighten(colour, 0.3)),
    niche(318, 66, colour),
    shine('M-400 60L400 560V900L-400 400Z', 0.08),
    faded(0.06, place(-440, -30, 1, frond('#33190E'), 128)),
  ]
  const surface = lighten(colour, 0.55)
  if (!footprint) return [...backdrop, floor(930, surface), withShadow(art)]
  const tableEdge =
    fill(box(-400, 900, 800, 100), lighten(colour, 0.2)) + shine(box(-400, 897, 800, 4), 0.5)
  return [...backdrop, floor(724, surface), tableEdge, contactShadow(footprint), art]
}
