import { isFaintOn } from '@vitrina/shared/content/logo-contrast'
import type { Picture } from '@vitrina/shared/platform/picture'
import useSWRImmutable from 'swr/immutable'

const SIDE = 64

async function readPixels([, url]: [string, string]): Promise<Uint8ClampedArray | undefined> {
  const image = Object.assign(new Image(), { src: url })
  await image.decode()
  const canvas = new OffscreenCanvas(SIDE, SIDE).getContext('2d')
  if (!canvas) return undefined
  // Blending would thin the strokes until none was solid.
  canvas.imageSmoothingEnabled = false
  canvas.drawImage(image, 0, 0, SIDE, SIDE)
  return canvas.getImageData(0, 0, SIDE, SIDE).data
}

/** False too while the logo hasn't loaded. */
export function useIsFaint(logo: Picture | null, background: string): boolean {
  const { data } = useSWRImmutable(logo && ['pixels', logo.url], readPixels)
  return Boolean(data && isFaintOn(data, background))
}
