import { bothTexts } from '@vitrina/shared/i18n/translate'
import { can } from '@vitrina/shared/people/roles'
import { asRecord } from '@vitrina/shared/platform/is-record'
import {
  APIError,
  type CollectionBeforeOperationHook,
  type CollectionConfig,
  type FlattenedField,
  type GlobalBeforeOperationHook,
  type GlobalConfig,
  type GlobalSlug,
  type PayloadRequest,
  type Plugin,
} from 'payload'
import { say } from '../http/language'
import { addToCollectionForm, addToGlobalForm } from './add-to-form'
import { describeConflict } from './describe-conflict'
import { MERGED, OPENED, OVERRULED } from './form-keys'
import { guardingCollection, guardingGlobal } from './guard-stale-drafts'
import { mergeEdits } from './merge-edits'

// A form in /cms sends every field, changed or not.

type Values = Record<string, unknown>

/** As a form is given a document. It holds only what the person may read, and so does a conflict. */
function asInForms({ locale, transactionID, user }: PayloadRequest): {
  depth: 0
  fallbackLocale: false
  overrideAccess: false
  req: Partial<PayloadRequest>
} {
  return {
    depth: 0,
    fallbackLocale: false,
    overrideAccess: false,
    req: { locale, transactionID, user },
  }
}

function isFromForm({ user }: PayloadRequest, data: unknown): boolean {
  return typeof asRecord(data)[OPENED] === 'string' && can(user, 'backOffice')
}

/** What the form would send if it had been opened just now. Access and validation come after. */
function upToDate(
  req: PayloadRequest,
  fields: FlattenedField[],
  data: unknown,
  stored: unknown,
): Values {
  const { [OPENED]: opened, [OVERRULED]: overruled, ...mine } = asRecord(data)
  const sides = { base: asRecord(JSON.parse(String(opened))), mine, theirs: asRecord(stored) }
  const { merged, conflicts, isStale } = mergeEdits(fields, sides)

  const report = conflicts.map((conflict) => describeConflict(req, conflict)).join('\n')
  if (report && report !== overruled) {
    const errors = [{ path: OPENED, message: report }]
    throw new APIError(say(req, 'refusal.edited_meanwhile'), 409, { errors })
  }
  req.context[MERGED] = isStale
  return merged
}

const mergeIntoDocument: CollectionBeforeOperationHook = async ({ args, collection, req }) => {
  if (!('id' in args && 'data' in args) || !isFromForm(req, args.data)) return args
  const { slug, flattenedFields } = collection
  const stored = await req.payload.findByID({ collection: slug, id: args.id, ...asInForms(req) })
  return { ...args, data: upToDate(req, flattenedFields, args.data, stored) }
}

const mergeIntoGlobal: GlobalBeforeOperationHook = async ({ args, global, req }) => {
  if (!isFromForm(req, args.data)) return args
  const stored = await req.payload.findGlobal({
    slug: global.slug as GlobalSlug,
    ...asInForms(req),
  })
  return { ...args, data: upToDate(req, global.flattenedFields, args.data, stored) }
}

function markMerged({ doc, req }: { doc: Values; req: PayloadRequest }): Values {
  return req.context[MERGED] ? { ...doc, [MERGED]: true } : doc
}

const OPENED_DOCUMENT = {
  path: '/editor-ui/fields/opened-document#OpenedDocument',
  clientProps: {
    texts: {
      heading: bothTexts('refusal.edited_meanwhile'),
      intro: bothTexts('saving.conflict.intro'),
      hint: bothTexts('saving.conflict.hint'),
      confirm: bothTexts('productForm.conflict.save'),
      cancel: bothTexts('productForm.keepEditing'),
    },
  },
}

function hasDrafts({ versions }: CollectionConfig | GlobalConfig): boolean {
  return typeof versions === 'object' && Boolean(versions.drafts)
}

function mergingCollection(collection: CollectionConfig): CollectionConfig {
  const { hooks = {} } = collection
  if (hasDrafts(collection)) return guardingCollection(collection)
  return {
    ...addToCollectionForm(collection, [OPENED_DOCUMENT]),
    hooks: {
      ...hooks,
      beforeOperation: [mergeIntoDocument, ...(hooks.beforeOperation ?? [])],
      afterChange: [...(hooks.afterChange ?? []), markMerged],
    },
  }
}

function mergingGlobal(global: GlobalConfig): GlobalConfig {
  const { hooks = {} } = global
  if (hasDrafts(global)) return guardingGlobal(global)
  return {
    ...addToGlobalForm(global, [OPENED_DOCUMENT]),
    hooks: {
      ...hooks,
      beforeOperation: [mergeIntoGlobal, ...(hooks.beforeOperation ?? [])],
      afterChange: [...(hooks.afterChange ?? []), markMerged],
    },
  }
}

/** A form saves only what was changed in it, and asks where someone else changed the same. */
export const mergeStaleForms: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(mergingCollection),
  globals: config.globals?.map(mergingGlobal),
})
