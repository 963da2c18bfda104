import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/messages/translate'
import { ObjectId } from 'mongodb'
import { createLocalReq, type Payload, type PayloadRequest, type TaskConfig } from 'payload'
import { isDatabaseAway } from '../../lib/database-errors'
import { inTransaction, sessionOf } from '../../lib/transaction'
import { logActivity } from '../activity/activity-log'
import { download } from '../media/download'
import { batches, importRecords, namedPictures } from './import-records'
import { downloadNextPictures } from './pictures/download-pictures'
import { keepVocabulary } from './stored-terms'
import { writeBatch } from './write-batch'

export interface RunOptions {
  /** Called after each batch, and after each product's pictures. */
  onProgress?: () => Promise<void>
  fetchPicture?: (link: string) => Promise<Buffer>
}

/** Movements and the activity log name the person who started the import. */
async function requestOf(payload: Payload, id: string | null): Promise<PayloadRequest> {
  const user = id && (await payload.findByID({ collection: 'users', id, disableErrors: true }))
  return createLocalReq(user ? { user } : {}, payload)
}

async function finish(req: PayloadRequest, _id: ObjectId): Promise<void> {
  const records = importRecords(req.payload)
  const record = await records.findOne({ _id, state: 'running' }, sessionOf(req))
  if (!record) return
  const state = record.done === record.total ? 'done' : 'failed'
  await records.updateOne({ _id }, { $set: { state } }, sessionOf(req))

  const counts = { added: record.result.added.products, updated: record.result.updated }
  if (counts.added + counts.updated === 0) return
  await logActivity(req, {
    kind: 'stock',
    subject: translate(DEFAULT_LOCALE, 'importing.activity', counts),
    changes: [{ what: 'import', ...record.units }],
  })
}

/** Ends an import where it stands. What it wrote stays, and pictures still to come count as failed. */
export async function abandonImport(payload: Payload, id: ObjectId): Promise<void> {
  const record = await importRecords(payload).findOne({ _id: id })
  if (!record) return
  await inTransaction(await requestOf(payload, record.user), async (req) => {
    await batches(payload).deleteMany({ importId: id }, sessionOf(req))
    const { modifiedCount: missing } = await namedPictures(payload).updateMany(
      { wantedBy: id },
      { $set: { wantedBy: null } },
      sessionOf(req),
    )
    const $inc = { 'pictures.done': missing, 'pictures.failed': missing }
    await importRecords(payload).updateOne({ _id: id }, { $inc }, sessionOf(req))
    await finish(req, id)
  })
}

/** Writes whatever is left of an import, then its pictures. It is safe to run twice, even at once. */
export async function runImport(
  payload: Payload,
  id: ObjectId,
  { onProgress, fetchPicture = download }: RunOptions = {},
): Promise<void> {
  const record = await importRecords(payload).findOne({ _id: id })
  if (!record) return
  const req = await requestOf(payload, record.user)
  const withTerms = keepVocabulary(record)
  try {
    while (await inTransaction(req, (req) => writeBatch(req, record, withTerms))) {
      await onProgress?.()
    }
  } catch (error) {
    // The job is tried again. Any other fault would only repeat itself.
    if (isDatabaseAway(error)) throw error
    payload.logger.error({ err: error, msg: 'An import failed' })
    return abandonImport(payload, id)
  }
  await inTransaction(req, (req) => finish(req, id))
  while (await downloadNextPictures(req, id, fetchPicture)) await onProgress?.()
}

export const runImportTask: TaskConfig<{ input: { id: string }; output: object }> = {
  slug: 'runImport',
  handler: async ({ input, req }) => {
    await runImport(req.payload, new ObjectId(input.id))
    return { output: {} }
  },
}
