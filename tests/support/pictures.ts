import { readFile } from 'node:fs/promises'
import sharp from 'sharp'

const FRAME_MARKERS = { baseline: [0xff, 0xc0], progressive: [0xff, 0xc2] }

/** A small JPEG whose header states another size, since a real one takes seconds to make. */
export async function claimingToBe(width: number, height: number, progressive = false) {
  const bytes = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'grey' } })
    .jpeg({ progressive })
    .toBuffer()
  const frame = bytes.indexOf(Buffer.from(FRAME_MARKERS[progressive ? 'progressive' : 'baseline']))
  bytes.writeUInt16BE(height, frame + 5)
  bytes.writeUInt16BE(width, frame + 7)
  return bytes
}

/**
 * sharp can't write a HEIC, so libheif made these. All but `gradient` are stored on their side,
 * and have blue and red above yellow and green once upright.
 */
export const heicFixture = (name: string) =>
  readFile(new URL(`../api/fixtures/${name}.heic`, import.meta.url))
