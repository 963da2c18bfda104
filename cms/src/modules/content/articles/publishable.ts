import type { ArticleKind } from '@vitrina/shared/content/schedule-view'
import { can } from '@vitrina/shared/people/roles'
import { asRecord } from '@vitrina/shared/platform/is-record'
import {
  APIError,
  restoreVersionOperation,
  type CollectionAfterChangeHook,
  type CollectionBeforeChangeHook,
  type CollectionBeforeOperationHook,
  type CollectionConfig,
  type Endpoint,
  type UIField,
} from 'payload'
import { allow } from '../../../platform/access/rules'
import { toId } from '../../../platform/database/ids'
import { setDraftAside } from '../../../platform/database/payload-internals'
import { say } from '../../../platform/http/language'
import { routeParam } from '../../../platform/http/request-input'
import { refuseIfUsed } from '../../../platform/uses/keep-while-used'
import {
  AUTOSAVE,
  noteDraftSave,
  previewedAt,
  publishedOrBackOffice,
  SAVING_SLOT,
  wordingOnlyWithDrafts,
} from '../parts/drafts'
import { findArticle } from '../store/articles'
import { forgetFailures } from '../store/schedule-failures'

/** REST's route makes such a restore a draft. GraphQL's has to be told to. */
const keepLiveOnRestore: CollectionBeforeChangeHook = ({ data, req }) => {
  const { isRestoringVersion, savesDraft } = req.context
  if (!isRestoringVersion || savesDraft || data._status !== 'draft') return data
  throw new APIError(say(req, 'validation.restoreDraft'), 400)
}

/**
 * "Revert to published" sends the live article back in one language. Payload would take the other
 * from the draft, which publishes its changes and lacks any section that it removed.
 */
function revertWhole(kind: ArticleKind): CollectionBeforeOperationHook {
  return async ({ args, operation, req }) => {
    if (operation !== 'update' || !('id' in args) || !can(req.user, 'content')) return
    const { id, updatedAt, _status: status } = asRecord(asRecord(args).data)
    if (id !== args.id || status !== 'published') return
    const live = await findArticle(req, kind, id)
    if (live?._status === 'published' && live.updatedAt.toISOString() === updatedAt)
      await setDraftAside(req, kind, toId(String(id)))
  }
}

const keepUpWhileUsed: CollectionBeforeChangeHook = async (change) => {
  const { collection, data, operation, originalDoc, req } = change
  if (operation === 'update' && !req.context.savesDraft && data._status === 'draft')
    await refuseIfUsed(req, 'unpublish', collection.slug, originalDoc.id)
  return data
}

/** Doing what a schedule failed to do ends its notice. */
const settleFailure: CollectionAfterChangeHook = async ({ doc, req }) => {
  const type = doc._status === 'published' ? 'publish' : 'unpublish'
  if (type === 'publish' || !req.context.savesDraft)
    await forgetFailures(req, { article: String(doc.id), type })
}

/** Takes the place of Payload's route, where restoring an old draft takes the live article down. */
function restoreVersionRoute(collection: ArticleKind): Endpoint {
  return {
    method: 'post',
    path: '/versions/:id',
    handler: async (req) => {
      const id = routeParam(req, 'id')
      const { payload, searchParams } = req
      const old = await payload.findVersionByID({ collection, id, depth: 0, disableErrors: true })
      const restored = await restoreVersionOperation({
        collection: payload.collections[collection],
        id,
        draft: searchParams.get('draft') === 'true' || old?.version._status === 'draft',
        depth: 0,
        req,
      })
      return Response.json({ ...restored, message: req.t('version:restoredSuccessfully') })
    },
  }
}

const UI = '/editor-ui/publishing'
const SCHEDULES = `${UI}/slots#SchedulesSlot`

const schedules: UIField = {
  name: 'schedules',
  type: 'ui',
  admin: { components: { Field: SCHEDULES }, disableBulkEdit: true, disableListColumn: true },
}

/** Gives a collection drafts, autosave, scheduling, history and previews. */
export function publishable(config: CollectionConfig & { slug: ArticleKind }): CollectionConfig {
  return {
    ...config,
    admin: {
      ...config.admin,
      ...previewedAt((id) => `${config.slug}/${String(id)}`),
      components: {
        beforeListTable: [SCHEDULES],
        edit: {
          PublishButton: SAVING_SLOT,
          UnpublishButton: `${UI}/publishing-buttons#EditorsUnpublishButton`,
        },
      },
    },
    fields: [schedules, ...config.fields],
    versions: {
      drafts: { autosave: AUTOSAVE, schedulePublish: { timeFormat: 'HH:mm' } },
      maxPerDoc: 50,
    },
    disableDuplicate: true,
    custom: { structure: 'content' },
    access: {
      read: publishedOrBackOffice,
      readVersions: allow('content', 'wording'),
      create: allow('content'),
      update: allow('content', 'wording'),
      delete: allow('content'),
    },
    endpoints: [restoreVersionRoute(config.slug)],
    hooks: {
      beforeOperation: [noteDraftSave, revertWhole(config.slug)],
      beforeChange: [wordingOnlyWithDrafts, keepLiveOnRestore, keepUpWhileUsed],
      afterChange: [settleFailure],
      afterDelete: [({ id, req }) => forgetFailures(req, { article: String(id) })],
    },
  }
}
