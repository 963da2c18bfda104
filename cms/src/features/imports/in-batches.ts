import type { ImportItem } from '@vitrina/shared/imports/import-item'

// A batch is worked on without a pause, and waits for its turn as one document.
const MAX_ITEMS = 100
const MAX_LENGTH = 500_000

export function* inBatches<Item extends ImportItem>(items: Item[]): Generator<Item[]> {
  let batch: Item[] = []
  let length = 0
  for (const item of items) {
    batch.push(item)
    length += JSON.stringify(item).length
    if (batch.length < MAX_ITEMS && length < MAX_LENGTH) continue
    yield batch
    batch = []
    length = 0
  }
  if (batch.length > 0) yield batch
}
