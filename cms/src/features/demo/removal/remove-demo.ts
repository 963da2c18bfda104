import type { PayloadRequest } from 'payload'
import { database, stored } from '../../../lib/stored'
import { inTransaction, sessionOf } from '../../../lib/transaction'
import { hasDemo, saveDemoState } from '../demo-state'
import { clearPagePictures, clearSettings } from './clear-globals'
import { removeUnused } from './remove-unused'

/** Each goes with its stock, and its hooks take its listing and its reviews. */
async function removeProducts(req: PayloadRequest): Promise<void> {
  const { payload } = req
  for (const product of await stored(payload, 'products').distinct('_id', { demo: true })) {
    await inTransaction(req, async (req) => {
      await stored(payload, 'stock-movements').deleteMany({ product }, sessionOf(req))
      await stored(payload, 'stock-levels').deleteMany({ product }, sessionOf(req))
      await payload.delete({ collection: 'products', id: String(product), depth: 0, req })
    })
  }
}

/** Through Payload, which deletes their history and schedules too. */
async function removePosts({ payload }: PayloadRequest): Promise<void> {
  for (const id of await database(payload).collection('posts').distinct('_id', { demo: true })) {
    await payload.delete({ collection: 'posts', id: String(id), depth: 0 })
  }
}

/** Every step can be repeated, so running it again finishes a removal that was cut short. */
export async function removeDemo(req: PayloadRequest): Promise<void> {
  const { payload } = req
  if (!(await hasDemo(payload))) return
  // First, so that no later start seeds what is missing.
  await saveDemoState(payload, { finished: true })

  await database(payload).collection('orders').deleteMany({ demo: true })
  await removePosts(req)
  await removeProducts(req)
  await clearPagePictures(req)
  for (const slug of ['customers', 'option-values', 'options', 'media'] as const) {
    await removeUnused(req, slug)
  }
  await clearSettings(req)
  await saveDemoState(payload, { finished: true, removed: true })
}
