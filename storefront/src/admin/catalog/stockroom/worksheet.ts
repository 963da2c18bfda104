import { MAX_STOCKROOM_LINES } from '@vitrina/shared/catalog/stockroom'
import { z } from 'zod'
import { createLocalStore, useLocalStore } from '~/lib/local-store'
import { randomKey } from '~/lib/random-key'
import { pickedName, serverNow, type Picked } from '../scanning/find-products'
import { useScans, type Scans } from '../scanning/scans'

export const MAX_QUANTITY = 9999

const lineSchema = z.object({
  variantId: z.string(),
  name: z.string(),
  quantity: z.int().min(0),
  /** What the shop had when it was added. Null is untracked. */
  stock: z.int().nullable(),
  /** When its first piece was counted. */
  since: z.string(),
})
export type WorkLine = z.infer<typeof lineSchema>

/** Its `key` outlasts a reload too, so a list whose answer was lost isn't applied twice. */
const sheetSchema = z.object({ key: z.string(), lines: z.array(lineSchema) })
type Sheet = z.infer<typeof sheetSchema>

const EMPTY: Sheet = { key: '', lines: [] }

const storeOf = (job: string): ReturnType<typeof createLocalStore<Sheet>> =>
  createLocalStore({ key: `vitrina.stockroom.${job}.v1`, empty: EMPTY, parse: sheetSchema.parse })

const STORES = { receive: storeOf('receive'), count: storeOf('count'), labels: storeOf('labels') }
export type Job = keyof typeof STORES

export interface Worksheet extends Sheet {
  /** Gives how many there are now, or null if the list is full. */
  add: (picked: Picked, quantity?: number) => number | null
  setQuantity: (variantId: string, quantity: number) => void
  remove: (variantId: string) => void
  clear: () => void
  scans: Scans
}

function withQuantity(line: WorkLine, quantity: number): WorkLine {
  const since = line.quantity === 0 ? serverNow() : line.since
  return { ...line, quantity: Math.min(quantity, MAX_QUANTITY), since }
}

function setLines(job: Job, lines: WorkLine[]): void {
  STORES[job].set(lines.length > 0 ? { key: STORES[job].get().key || randomKey(), lines } : EMPTY)
}

/** The line goes to the top, where the person is looking. */
export function addLine(job: Job, added: WorkLine): number | null {
  const { lines } = STORES[job].get()
  const before = lines.find(({ variantId }) => variantId === added.variantId)
  if (!before && lines.length >= MAX_STOCKROOM_LINES) return null
  const line = before ? withQuantity(before, before.quantity + added.quantity) : added
  setLines(job, [line, ...lines.filter((each) => each !== before)])
  return line.quantity
}

/** A list that this device keeps until it is done, through reloads and in every tab. */
export function useWorksheet(job: Job): Worksheet {
  const current = (): WorkLine[] => STORES[job].get().lines
  return {
    ...useLocalStore(STORES[job]),
    scans: useScans(),
    add: (picked, quantity = 1) => {
      const { id: variantId, stock } = picked.variant
      return addLine(job, {
        variantId,
        stock,
        quantity,
        name: pickedName(picked),
        since: serverNow(),
      })
    },
    setQuantity: (variantId, quantity) =>
      setLines(
        job,
        current().map((line) =>
          line.variantId === variantId ? withQuantity(line, quantity) : line,
        ),
      ),
    remove: (variantId) =>
      setLines(
        job,
        current().filter((line) => line.variantId !== variantId),
      ),
    clear: () => STORES[job].set(EMPTY),
  }
}
