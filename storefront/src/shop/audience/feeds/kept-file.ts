import { setTimeout as sleep } from 'node:timers/promises'
import { pack, type Packed } from './packed-text'

/** A stretch of a file. While its version stays the same, it is not written again. */
export interface Piece {
  version: string
  write: () => Promise<Iterable<string>> | Iterable<string>
}

type ListPieces = () => Promise<Piece[]>

/** However many ask, the CMS is asked no more often than this. */
const CHECK_EVERY_MS = 200
/** What took longer to write may be out of date by its end, so it is checked again. */
const FRESH_MS = 1000
/** Or a shop that changes faster than it is written would never answer. */
const MAX_ROUNDS = 3

/** A long text, kept compressed in memory. It is brought up to date only when someone asks. */
export class KeptFile {
  private readonly kept = new Map<string, Packed>()
  private underWay?: Promise<unknown>
  private next?: Promise<Packed[]>
  private checkedAt = -Infinity

  /** Has every change made before now. So those who come during an update share the one after. */
  read(listPieces: ListPieces): Promise<Packed[]> {
    return (this.next ??= this.updateInTurn(listPieces))
  }

  private async updateInTurn(listPieces: ListPieces): Promise<Packed[]> {
    try {
      await this.underWay
      await sleep(Math.max(0, this.checkedAt + CHECK_EVERY_MS - performance.now()))
    } finally {
      this.next = undefined
    }
    const update = this.update(listPieces).finally(() => (this.underWay = undefined))
    this.underWay = update
    return update
  }

  private async update(listPieces: ListPieces): Promise<Packed[]> {
    for (let round = 1; ; round++) {
      this.checkedAt = performance.now()
      const file = await this.writeMissing(await listPieces())
      if (performance.now() - this.checkedAt < FRESH_MS || round === MAX_ROUNDS) return file
    }
  }

  /** One at a time, to spare the shop. What is written before a failure stays for the next try. */
  private async writeMissing(pieces: Piece[]): Promise<Packed[]> {
    const wanted = new Set(pieces.map(({ version }) => version))
    for (const version of this.kept.keys()) if (!wanted.has(version)) this.kept.delete(version)

    const file: Packed[] = []
    for (const { version, write } of pieces) {
      const packed = this.kept.get(version) ?? (await pack(await write()))
      this.kept.set(version, packed)
      file.push(packed)
    }
    return file
  }
}

/** Keeps a file for one address of the shop, which varies only where `PUBLIC_URL` is not set. */
export function keptByOrigin(): (origin: string) => KeptFile {
  let latest: { origin: string; file: KeptFile } | undefined
  return (origin) => {
    if (latest?.origin !== origin) latest = { origin, file: new KeptFile() }
    return latest.file
  }
}
