import type { CollectionConfig, GlobalConfig, PayloadRequest, Plugin } from 'payload'
import type { ProductRule } from '../../catalog/products/product-rules'
import { noteDocuments } from './ledger'
import { GLOBALS, textSources, WORDING } from './text-sources'

/**
 * Call it before writing documents without Payload. The desk finds their new texts by itself, but
 * must first have seen the old ones.
 */
export async function noteTexts(req: PayloadRequest, kind: string, ids: string[]): Promise<void> {
  const source = ids.length > 0 && textSources(req).find((each) => each.kind === kind)
  if (source) await noteDocuments(req, source, ids)
}

function note(req: PayloadRequest, kind: string, id: unknown): Promise<void> {
  return noteTexts(req, kind, typeof id === 'string' ? [id] : [])
}

export const noteProductTexts: ProductRule = {
  async before(req, drafts, path) {
    // The hooks below note a save through Payload.
    if (path === 'bulk')
      await noteTexts(
        req,
        'products',
        drafts.flatMap(({ id }) => id ?? []),
      )
  },
}

function trackedCollection(collection: CollectionConfig): CollectionConfig {
  const { slug, hooks = {} } = collection
  const key = slug === WORDING ? 'key' : 'id'
  return {
    ...collection,
    hooks: {
      ...hooks,
      beforeChange: [
        ...(hooks.beforeChange ?? []),
        ({ originalDoc, req }) => note(req, slug, originalDoc?.[key]),
      ],
      afterChange: [...(hooks.afterChange ?? []), ({ doc, req }) => note(req, slug, doc[key])],
    },
  }
}

function trackedGlobal(global: GlobalConfig): GlobalConfig {
  const { slug, hooks = {} } = global
  const hook = ({ req }: { req: PayloadRequest }): Promise<void> => note(req, GLOBALS, slug)
  return {
    ...global,
    hooks: {
      ...hooks,
      beforeChange: [...(hooks.beforeChange ?? []), hook],
      afterChange: [...(hooks.afterChange ?? []), hook],
    },
  }
}

/**
 * Notes a document's texts on both sides of each save, which tells the order in which its languages
 * changed. The note before it is for a document that was last written without hooks.
 */
export const trackTranslations: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(trackedCollection),
  globals: config.globals?.map(trackedGlobal),
})
