import { excerpt, type Problem } from '@vitrina/shared/imports/problems'
import { ObjectId, type WithId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { stored } from '../../../lib/stored'
import { inTransaction, sessionOf } from '../../../lib/transaction'
import { DownloadFailure } from '../../media/download'
import { keepPhoto } from '../../media/import-photo'
import { addingWarnings, importRecords, namedPictures, type NamedPicture } from '../import-records'
import { attachPictures } from './attach-pictures'
import { fileNameOf } from './note-pictures'

type Fetch = (link: string) => Promise<Buffer>

function failure({ row, source }: NamedPicture, reason: string): Problem {
  const values = { value: excerpt(fileNameOf(source)), reason }
  return { row, column: null, level: 'warning', code: 'pictureFailed', values }
}

/** A copy that the shop has: one fetched for another product, or its own, named by its export. */
async function findCopy(req: PayloadRequest, source: string): Promise<ObjectId | undefined> {
  const fetched = await namedPictures(req.payload).distinct('media', { source })
  const copy = await stored(req.payload, 'media').findOne({
    $or: [
      { _id: { $in: fetched.filter((id) => id !== null) } },
      ...(source.includes('/api/media/file/') ? [{ filename: fileNameOf(source) }] : []),
    ],
  })
  return copy?._id
}

async function obtain(
  req: PayloadRequest,
  picture: WithId<NamedPicture>,
  fetchPicture: Fetch,
): Promise<Problem | undefined> {
  const { _id, source } = picture
  try {
    const media =
      (await findCopy(req, source)) ??
      (await keepPhoto(req, await fetchPicture(source), fileNameOf(source)))
    if (!media) return failure(picture, 'notAPhoto')
    await namedPictures(req.payload).updateOne({ _id }, { $set: { media: new ObjectId(media) } })
    return undefined
  } catch (error) {
    if (error instanceof DownloadFailure) return failure(picture, error.reason)
    throw error
  }
}

/** Gives the next product its pictures, one at a time to spare the shop. False when none is left. */
export async function downloadNextPictures(
  req: PayloadRequest,
  importId: ObjectId,
  fetchPicture: Fetch,
): Promise<boolean> {
  const collection = namedPictures(req.payload)
  const next = await collection.findOne({ wantedBy: importId })
  if (!next) return false

  const wanted = { wantedBy: importId, product: next.product }
  const failures: Problem[] = []
  for (const picture of await collection.find(wanted).toArray()) {
    const failed = await obtain(req, picture, fetchPicture)
    if (failed) failures.push(failed)
  }
  await inTransaction(req, async (req) => {
    const pictures = await collection.find(wanted, sessionOf(req)).toArray()
    if (pictures.length === 0) return
    const surplus = await attachPictures(req, next.product, pictures)
    const warnings = [...failures, ...surplus.map((picture) => failure(picture, 'noRoom'))]
    await collection.updateMany(wanted, { $set: { wantedBy: null } }, sessionOf(req))
    await importRecords(req.payload).updateOne(
      { _id: importId },
      {
        $inc: { 'pictures.done': pictures.length, 'pictures.failed': warnings.length },
        ...addingWarnings(warnings),
      },
      sessionOf(req),
    )
  })
  return true
}
