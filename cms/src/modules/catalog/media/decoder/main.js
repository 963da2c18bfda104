// @ts-check
// node main.js LONGEST_SIDE [heic] [transparent] < photo > clean.png
// This folder is JavaScript so that Node runs it as it is, outside Next's bundle.
import { TOO_MUCH_AT_ONCE, UNREADABLE } from './exit-codes.js'
import { openPhoto, toCleanPng } from './to-clean-png.js'

/** Tiles are shrunk only this near to the final size, so that no seam shows between them. */
const TILE_MARGIN = 1.5

const longestSide = Number(process.argv[2])
const keepsTransparency = process.argv.includes('transparent', 3)
const heic = process.argv.includes('heic', 3) && (await import('./read-heic.js'))
const bytes = Buffer.concat(await process.stdin.toArray())

try {
  const photo = heic ? await heic.readHeic(bytes, TILE_MARGIN * longestSide) : openPhoto(bytes)
  if (photo) process.stdout.write(await toCleanPng(photo, longestSide, keepsTransparency))
  else process.exitCode = TOO_MUCH_AT_ONCE
} catch {
  process.exitCode = UNREADABLE
}
