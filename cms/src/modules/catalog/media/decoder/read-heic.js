// @ts-check
// sharp ships no decoder for a HEIC's pixels, and libheif's JavaScript decodes them all at once.
// Its C functions can go a tile at a time, and a phone's photo is a grid of small tiles.
import libheif from 'libheif-js/wasm-bundle.js'
import sharp from 'sharp'

/**
 * @typedef {object} Axis How tiles cover the picture's width, or its height.
 * @property {number} side
 * @property {number} tiles
 * @property {number} tileSide
 * @property {number} overhang How far the first one starts before the picture does.
 */

const RGB = 1
const RGBA = 11
const INTERLEAVED = 10
const WORD = 4
/** Pixels, of any depth. */
const ALWAYS_FITS = 16e6

// A call writes how it went at the first of these addresses, and its result at the second.
const outcome = libheif._malloc(3 * WORD)
const output = libheif._malloc(32 * WORD)

/** @type {(address: number, index?: number) => number} */
const wordAt = (address, index = 0) => libheif.HEAP32[address / WORD + index] ?? 0

function result(index = 0) {
  if (wordAt(outcome) !== 0)
    throw new Error(`libheif failed with ${wordAt(outcome)}.${wordAt(outcome, 1)}`)
  return wordAt(output, index)
}

/** @type {(bytes: Buffer) => number} */
function openPrimaryImage(bytes) {
  const [context, file] = [libheif._heif_context_alloc(), libheif._malloc(bytes.length)]
  libheif.HEAPU8.set(bytes, file)
  libheif._heif_context_read_from_memory_without_copy(outcome, context, file, bytes.length, 0)
  result()
  libheif._heif_context_get_primary_image_handle(outcome, context, output)
  return result()
}

/** @type {(image: number) => { across: Axis, down: Axis }} */
function readGrid(image) {
  const width = libheif._heif_image_handle_get_width(image)
  const height = libheif._heif_image_handle_get_height(image)
  libheif._heif_image_handle_get_image_tiling(outcome, image, 1, output)
  // Tile by tile, libheif misplaces a cropped picture and drops transparency. Those are read whole.
  const isCropped = result(5) !== width || result(6) !== height
  const isWhole = isCropped || libheif._heif_image_handle_has_alpha_channel(image)

  /** @type {(side: number, tiles: number, tileSide: number, offset: number) => Axis} */
  const axis = (side, tiles, tileSide, offset) =>
    isWhole
      ? { side, tiles: 1, tileSide: side, overhang: 0 }
      : // A turned picture's offset shows which edge its tiles overhang, but not truly by how much.
        { side, tiles, tileSide, overhang: offset ? tiles * tileSide - side : 0 }

  // The words of a `heif_image_tiling`.
  return {
    across: axis(width, result(1), result(3), result(8)),
    down: axis(height, result(2), result(4), result(7)),
  }
}

/**
 * Which part of each tile is inside the picture, and where that goes once it is shrunk.
 * @param {Axis} axis
 * @param {number} scale
 */
function placesAlong({ side, tiles, tileSide, overhang }, scale) {
  return Array.from({ length: tiles }, (_, index) => {
    const start = index * tileSide - overhang
    const [from, to] = [Math.max(start, 0), Math.min(start + tileSide, side)]
    const at = Math.ceil(from * scale)
    return { index, skip: from - start, take: to - from, at, size: Math.ceil(to * scale) - at }
  }).filter(({ size }) => size > 0)
}

/** Reads libheif's own memory, with the padding that ends each line. @param {number} tile */
function pixelsOf(tile) {
  const plane = libheif._heif_image_get_plane_readonly(tile, INTERLEAVED, output)
  const [stride, height] = [wordAt(output), libheif._heif_image_get_primary_height(tile)]
  const data = libheif.HEAPU8.subarray(plane, plane + stride * height)
  return sharp(data, { raw: { width: stride / 4, height, channels: 4 } })
}

/**
 * The picture upright, and shrunk to `longestSide`. Null if a tile is too large for the memory.
 * @param {Buffer} bytes
 * @param {number} longestSide
 */
export async function readHeic(bytes, longestSide) {
  const image = openPrimaryImage(bytes)
  const grid = readGrid(image)
  return joinTiles(image, grid, longestSide).catch((error) => {
    // Running out of memory shows as any of several failures.
    if (grid.across.tileSide * grid.down.tileSide > ALWAYS_FITS) return null
    throw error
  })
}

/**
 * @param {number} image
 * @param {{ across: Axis, down: Axis }} grid
 * @param {number} longestSide
 */
async function joinTiles(image, { across, down }, longestSide) {
  const scale = Math.min(1, longestSide / Math.max(across.side, down.side))
  const [width, height] = [Math.ceil(across.side * scale), Math.ceil(down.side * scale)]
  const data = Buffer.alloc(width * height * 4)

  for (const y of placesAlong(down, scale)) {
    for (const x of placesAlong(across, scale)) {
      const decoding = /** @type {const} */ ([outcome, image, output, RGB, RGBA, 0])
      if (across.tiles * down.tiles === 1) libheif._heif_decode_image(...decoding)
      else libheif._heif_image_handle_decode_image_tile(...decoding, x.index, y.index)
      const tile = result()
      const shrunk = await pixelsOf(tile)
        .extract({ left: x.skip, top: y.skip, width: x.take, height: y.take })
        .resize(x.size, y.size, { fit: 'fill' })
        .raw()
        .toBuffer()
      libheif._heif_image_release(tile)
      for (let line = 0; line < y.size; line++) {
        const to = ((y.at + line) * width + x.at) * 4
        shrunk.copy(data, to, line * x.size * 4, (line + 1) * x.size * 4)
      }
    }
  }
  return sharp(data, { raw: { width, height, channels: 4 } })
}
