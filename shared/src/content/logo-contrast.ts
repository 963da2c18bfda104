import { wcagContrast } from 'culori'

const LEAST_CONTRAST = 2
const LOST_SHARE = 0.3

/**
 * Whether much of a logo, given as RGBA, would be lost on this background. One with a ground of its
 * own, which is nearly all solid, reads the same on any.
 */
export function isFaintOn(pixels: ArrayLike<number>, background: string): boolean {
  let [solid, lost] = [0, 0]
  for (let at = 0; at < pixels.length; at += 4) {
    const [r = 0, g = 0, b = 0, alpha = 0] = [0, 1, 2, 3].map((n) => (pixels[at + n] ?? 0) / 255)
    if (alpha < 0.5) continue
    solid++
    if (wcagContrast({ mode: 'rgb', r, g, b }, background) < LEAST_CONTRAST) lost++
  }
  const hasOwnGround = solid > 0.7 * (pixels.length / 4)
  return !hasOwnGround && lost > LOST_SHARE * solid
}
