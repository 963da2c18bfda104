import { setFlagsFromString } from 'node:v8'

/** V8 would let the heap grow fourfold between collections, which a small server can't spare. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=40')
}
