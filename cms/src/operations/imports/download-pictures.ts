import { excerpt, type Problem } from '@vitrina/shared/operations/problems'
import type { PayloadRequest } from 'payload'
import { keepPhoto } from '../../modules/catalog/media/import-photo'
import { TooManyPixels } from '../../modules/catalog/media/upload-refusals'
import { findMediaId } from '../../modules/catalog/store/media'
import { toId, type Id, type Stored } from '../../platform/database/ids'
import { inTransaction } from '../../platform/database/transaction'
import { DownloadFailure } from '../../platform/http/download'
import { attachPictures } from './attach-pictures'
import { fileNameOf } from './note-pictures'
import { addProgress, changeNamedPictures, findNamedPictures, type NamedPicture } from './store'

type Fetch = (link: string) => Promise<Buffer>

function failure({ row, source }: NamedPicture, reason: string, details = {}): Problem {
  const values = { value: excerpt(fileNameOf(source)), reason, ...details }
  return { row, column: null, level: 'warning', code: 'pictureFailed', values }
}

/** A copy that the shop has: one fetched for another product, or its own, named by its export. */
async function findCopy(req: PayloadRequest, source: string): Promise<Id | undefined> {
  const fetched = (await findNamedPictures(req, { source })).map(({ media }) => media)
  const filename = source.includes('/api/media/file/') ? fileNameOf(source) : undefined
  return findMediaId(req.payload, fetched, filename)
}

async function obtain(
  req: PayloadRequest,
  picture: Stored<NamedPicture>,
  fetchPicture: Fetch,
): Promise<Problem | undefined> {
  const { _id, source } = picture
  try {
    const media =
      (await findCopy(req, source)) ??
      (await keepPhoto(req, await fetchPicture(source), fileNameOf(source)))
    if (!media) return failure(picture, 'notAPhoto')
    await changeNamedPictures(req, { ids: [_id] }, { media: toId(media) })
    return undefined
  } catch (error) {
    if (error instanceof DownloadFailure) return failure(picture, error.reason)
    if (error instanceof TooManyPixels) return failure(picture, 'tooManyPixels', error.excess)
    throw error
  }
}

/** Gives the next product its pictures, one at a time to spare the shop. False when none is left. */
export async function downloadNextPictures(
  req: PayloadRequest,
  importId: Id,
  fetchPicture: Fetch,
): Promise<boolean> {
  const [next] = await findNamedPictures(req, { wantedBy: importId }, 1)
  if (!next) return false

  const wanted = { wantedBy: importId, products: [next.product] }
  const failures: Problem[] = []
  for (const picture of await findNamedPictures(req, wanted)) {
    const failed = await obtain(req, picture, fetchPicture)
    if (failed) failures.push(failed)
  }
  await inTransaction(req, async (req) => {
    const pictures = await findNamedPictures(req, wanted)
    if (pictures.length === 0) return
    const surplus = await attachPictures(req, next.product, pictures)
    const warnings = [...failures, ...surplus.map((picture) => failure(picture, 'noRoom'))]
    await changeNamedPictures(req, wanted, { wantedBy: null })
    const counts = { 'pictures.done': pictures.length, 'pictures.failed': warnings.length }
    await addProgress(req, importId, counts, warnings)
  })
  return true
}
