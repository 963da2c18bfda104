import { createHash } from 'node:crypto'

/** Ids come from the content, so any drawings can share a picture without clashing. */
export function idFor(content: string): string {
  return `i${createHash('sha1').update(content).digest('hex').slice(0, 10)}`
}

export function fill(path: string, colour: string, opacity = 1): string {
  return `<path d="${path}" fill="${colour}" fill-opacity="${opacity}"/>`
}

export function line(path: string, colour: string, width = 3, dashes = 'none'): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`
}

export function stitch(path: string, colour: string): string {
  return line(path, colour, 2, '6 7')
}

export function dotted(path: string, colour: string, size: number, gap = size * 1.6): string {
  return line(path, colour, size, `0.01 ${gap}`)
}

export function dot(x: number, y: number, radius: number, colour: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`
}

/** The path of an ellipse. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`
}

/** The path of a rectangle with corners of radius `r`. */
export function box(x: number, y: number, width: number, height: number, r = 0): string {
  const [w, h] = [width - 2 * r, height - 2 * r]
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}Z`
}

/** Closes the right half of an outline (absolute M, L, Q and C only) with its reflection. */
export function symmetric(half: string): string {
  const steps = half.match(/[MLQC][^MLQC]+/g) ?? []
  const reflected = (half.match(/-?[\d.]+ -?[\d.]+/g) ?? []).map((point) => {
    const [x, y] = point.split(' ')
    return `${-Number(x)} ${y}`
  })
  const turn = `L${reflected.pop()}`
  const back = steps
    .slice(1)
    .reverse()
    .map((step) => {
      const count = step.slice(1).trim().split(' ').length / 2
      return step.charAt(0) + reflected.splice(-count).reverse().join(' ')
    })
  return `${half}${turn}${back.join('')}Z`
}

// Patterns are slow to paint, so one covers only the shape that it decorates.
const ENCLOSING_SHAPE = '{shape}'

export function clipped(path: string, ...parts: string[]): string {
  const id = idFor(path)
  const inside = parts.join('').replaceAll(ENCLOSING_SHAPE, path)
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${inside}</g>`
}

/** A shape with its decoration kept inside it, lit from the left. */
export function solid(path: string, colour: string, ...decoration: string[]): string {
  const inside = decoration.length > 0 ? clipped(path, ...decoration) : ''
  return fill(path, colour) + inside + fill(path, 'url(#volume)')
}

export function shade(path: string, opacity = 0.13): string {
  return fill(path, '#33190E', opacity)
}

export function shine(path: string, opacity = 0.25): string {
  return fill(path, '#FFFFFF', opacity)
}

/** A crease in cloth, tapering at both ends. */
export function fold(x1: number, y1: number, x2: number, y2: number, width = 14): string {
  const [x, y] = [(x1 + x2) / 2, (y1 + 2 * y2) / 3]
  const sliver = (bend: number): string => `M${x1} ${y1}Q${x + bend} ${y} ${x2} ${y2}Z`
  return shade(sliver(width), 0.12) + shine(sliver(-width), 0.07)
}

/**
 * A motif repeated all over the `solid` or `clipped` shape that it is given to. Sides that are
 * multiples of 4 land on whole pixels, which renders many times faster.
 */
export function tiled(width: number, height: number, ...motif: string[]): string {
  const id = idFor(`${width} ${height} ${motif.join('')}`)
  return `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${motif.join('')}</pattern>${fill(ENCLOSING_SHAPE, `url(#${id})`)}`
}

export function place(x: number, y: number, scale: number, art: string, angle = 0): string {
  return `<g transform="translate(${x} ${y}) rotate(${angle}) scale(${scale})">${art}</g>`
}

export function flipped(art: string): string {
  return `<g transform="scale(-1 1)">${art}</g>`
}

export function bothSides(...parts: string[]): string {
  return parts.join('') + flipped(parts.join(''))
}

export function faded(opacity: number, art: string): string {
  return `<g opacity="${opacity}">${art}</g>`
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('')
}

export function around(count: number, art: string): string {
  return repeat(count, (i) => place(0, 0, 1, art, (i * 360) / count))
}

/** Copies of a motif in a line centred on x = 0. */
export function row(count: number, gap: number, y: number, art: string): string {
  return repeat(count, (i) => place((i - (count - 1) / 2) * gap, y, 1, art))
}
