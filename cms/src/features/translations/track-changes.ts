import type { CollectionConfig, GlobalConfig, PayloadRequest, Plugin } from 'payload'
import { GLOBALS } from './globals-source'
import { textSources } from './text-sources'
import { noteDocuments } from './update-ledger'
import { WORDING } from './wording-source'

async function note(req: PayloadRequest, kind: string, id: unknown): Promise<void> {
  if (typeof id !== 'string') return
  const source = textSources(req).find((each) => each.kind === kind)
  if (source) await noteDocuments(req, source, [id])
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
