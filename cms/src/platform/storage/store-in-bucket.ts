import { s3Storage } from '@payloadcms/storage-s3'
import type { CollectionAfterChangeHook, CollectionConfig, Config } from 'payload'
import { environment } from '../process/environment'
import { BUCKET_FOLDER, clientConfig } from './bucket'

/**
 * The plugin saves again whatever document it is shown, which would store one language's fallback
 * as the other's text. It also uploads a request's earlier file for a change that has none.
 */
function forFilesOnly(upload: CollectionAfterChangeHook): CollectionAfterChangeHook {
  return async (args) => {
    const { filename, mimeType, sizes } = args.data
    if (args.req.file)
      await upload({ ...args, doc: { id: args.doc.id, filename, mimeType, sizes } })
    return args.doc
  }
}

/** Given no document, the plugin asks the database for a file's folder, and all share one. */
function withoutLookup(upload: CollectionConfig['upload']): CollectionConfig['upload'] {
  if (typeof upload !== 'object') return upload
  const handlers = upload.handlers?.map((serve): typeof serve => {
    return (req, args) => serve(req, { ...args, doc: { id: args.params.filename } })
  })
  return { ...upload, handlers }
}

function withStorageOf(
  own: CollectionConfig,
  { hooks, upload }: CollectionConfig,
): CollectionConfig {
  const afterChange = hooks?.afterChange?.map((hook) =>
    own.hooks?.afterChange?.includes(hook) ? hook : forFilesOnly(hook),
  )
  return { ...own, upload: withoutLookup(upload), hooks: { ...hooks, afterChange } }
}

/**
 * Takes the plugin's hooks and file handler. Its field and admin component serve only uploads that
 * go straight from a browser to the bucket, and would make the schema depend on the variables.
 */
export async function storeInBucket(config: Config): Promise<Config> {
  const plugin = s3Storage({
    bucket: environment.s3.bucket,
    config: clientConfig,
    collections: { media: { prefix: BUCKET_FOLDER } },
  })
  const collections = config.collections ?? []
  const plugged = await plugin({ ...config, admin: {} })
  const stored = plugged.collections?.find(({ slug }) => slug === 'media')
  return {
    ...config,
    collections: collections.map((own) =>
      own.slug === stored?.slug ? withStorageOf(own, stored) : own,
    ),
  }
}
