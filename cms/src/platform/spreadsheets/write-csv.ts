import { BYTE_ORDER_MARK, csvLine } from '@vitrina/shared/platform/csv'
import { breathe } from './breathe'
import type { OutgoingRows } from './rows'

const CHUNK_LENGTH = 64 * 1024

/** It takes rows only as fast as its chunks are taken. */
export async function* writeCsv(rows: OutgoingRows): AsyncGenerator<Uint8Array> {
  let chunk = BYTE_ORDER_MARK
  for await (const row of rows) {
    chunk += csvLine(row)
    await breathe()
    if (chunk.length < CHUNK_LENGTH) continue
    yield Buffer.from(chunk)
    chunk = ''
  }
  yield Buffer.from(chunk)
}
