import path from 'node:path'
import { NoSuchKey, S3, type S3ClientConfig } from '@aws-sdk/client-s3'
import { environment } from '../process/environment'
import type { PictureStore } from './picture-store'

const { bucket, endpoint, region, accessKeyId, secretAccessKey } = environment.s3

/** The shop serves whatever is in this folder of the bucket, and nothing outside it. */
export const BUCKET_FOLDER = 'media'

export const clientConfig: S3ClientConfig = {
  region,
  // Given even when empty, or the client would look for keys on the machine and its network.
  credentials: { accessKeyId, secretAccessKey },
  ...(endpoint && { endpoint, forcePathStyle: true }),
  // Not every S3-compatible service takes the checksums that Amazon's client adds by default.
  requestChecksumCalculation: 'WHEN_REQUIRED',
  responseChecksumValidation: 'WHEN_REQUIRED',
  requestHandler: { connectionTimeout: 5000, socketTimeout: 30_000 },
}

const CONTENT_TYPES: Record<string, string> = { '.webp': 'image/webp', '.jpg': 'image/jpeg' }

export function bucketStore(): PictureStore {
  const client = new S3(clientConfig)
  const at = (name: string): { Bucket: string; Key: string } => ({
    Bucket: bucket,
    Key: `${BUCKET_FOLDER}/${name}`,
  })
  return {
    async read(name) {
      try {
        return await (await client.getObject(at(name))).Body?.transformToByteArray()
      } catch (error) {
        if (error instanceof NoSuchKey) return undefined
        throw error
      }
    },
    async write(name, bytes) {
      const ContentType = CONTENT_TYPES[path.extname(name)]
      await client.putObject({ ...at(name), Body: bytes, ContentType })
    },
    async remove(name) {
      await client.deleteObject(at(name))
    },
  }
}
