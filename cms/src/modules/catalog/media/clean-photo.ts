import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { TOO_MUCH_AT_ONCE, UNREADABLE } from './decoder/exit-codes.js'
import { openPhoto, toCleanPng } from './decoder/to-clean-png.js'
import { LONGEST_SIDE } from './image-sizes'
import {
  exceeds,
  isHeic,
  limitFor,
  PIXEL_LIMITS,
  type Header,
  type PixelLimit,
} from './pixel-limits'
import { inPhotoTurn } from './upload-queue'

export type Excess = PixelLimit & { width: number; height: number }

/** Null when it isn't a photo. */
type Cleaned = { png: Buffer } | { excess: Excess } | null

const DECODER = path.join(
  /* turbopackIgnore: true */ path.dirname(fileURLToPath(import.meta.url)),
  'decoder/main.js',
)
/** 400 MB. A HEIC's header doesn't say how much of it must be decoded at once. */
const HEIC_MEMORY = '--wasm-max-mem-pages=6400'
const GIVE_UP_MS = 180_000
const CRASHES = ['SIGSEGV', 'SIGABRT', 'SIGBUS', 'SIGILL', 'SIGFPE']

const excessOver = (limit: PixelLimit, { width, height }: Header): Cleaned => ({
  excess: { ...limit, width, height },
})

/**
 * In a process of its own, which gives all of its memory back when it ends. Here the allocator
 * would keep it, and a HEIC would stop every request for as long as it took.
 */
async function cleanApart(bytes: Buffer, header: Header, isMark: boolean): Promise<Cleaned> {
  const order = [String(LONGEST_SIDE)]
  if (isHeic(header)) order.push('heic')
  if (isMark) order.push('transparent')
  const decoder = spawn(process.execPath, [HEIC_MEMORY, DECODER, ...order], { timeout: GIVE_UP_MS })
  decoder.stdin.on('error', () => undefined).end(bytes)
  const [[code, signal], output, complaints] = await Promise.all([
    once(decoder, 'close'),
    decoder.stdout.toArray(),
    decoder.stderr.toArray(),
  ])
  if (code === 0) return { png: Buffer.concat(output) }
  if (code === TOO_MUCH_AT_ONCE) return excessOver(PIXEL_LIMITS.wholeAndDeep, header)
  if (code === UNREADABLE || decoder.killed || CRASHES.includes(signal)) return null
  throw new Error(`The photo decoder ended with ${code ?? signal}. ${complaints.join('')}`)
}

function cleanHere(bytes: Buffer): Promise<Cleaned> {
  return toCleanPng(openPhoto(bytes), LONGEST_SIDE).then(
    (png) => ({ png }),
    () => null,
  )
}

/**
 * What its header rules out is told at once. Anything else waits for its turn to be decoded. A
 * brand's mark keeps its transparency.
 */
export async function cleanPhoto(bytes: Buffer, isMark = false): Promise<Cleaned> {
  const header = await readHeader(bytes)
  const limit = header && limitFor(header)
  if (!header || !limit) return null
  if (exceeds(header, limit)) return excessOver(limit, header)

  // The usual photo takes little memory, whatever its size.
  const isPlainJpeg = header.format === 'jpeg' && !header.isProgressive
  return inPhotoTurn(() => (isPlainJpeg ? cleanHere(bytes) : cleanApart(bytes, header, isMark)))
}

async function readHeader(bytes: Buffer): Promise<Header | null> {
  try {
    return await openPhoto(bytes).metadata()
  } catch {
    return null
  }
}
