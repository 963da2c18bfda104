import { can } from '@vitrina/shared/people/roles'
import type { Access, CollectionBeforeChangeHook, CollectionBeforeOperationHook } from 'payload'
import { APIError } from 'payload'
import { wordingOnlyWithout } from '../../access/wording-only'
import { say } from '../../lib/language'

const PUBLISHED = { _status: { equals: 'published' } }

export const publishedOrBackOffice: Access = ({ req }) => can(req.user, 'backOffice') || PUBLISHED

/** A change's own hooks aren't told whether it leaves the live document alone. */
export const noteDraftSave: CollectionBeforeOperationHook = ({ args, operation, req }) => {
  if (operation !== 'update' && operation !== 'restoreVersion') return args
  const flags = new Map(Object.entries(args))
  req.context.savesDraft = ['publishAllLocales', 'unpublishAllLocales'].some((flag) =>
    flags.get(flag),
  )
    ? false
    : Boolean(flags.get('draft'))
  return args
}

/** REST's route makes such a restore a draft. GraphQL's has to be told to. */
export const keepLiveOnRestore: CollectionBeforeChangeHook = ({ data, req }) => {
  const { isRestoringVersion, savesDraft } = req.context
  if (!isRestoringVersion || savesDraft || data._status !== 'draft') return data
  throw new APIError(say(req, 'validation.restoreDraft'), 400)
}

/**
 * A translator may reword a draft, or a published document with no draft waiting. Any other save
 * would publish an editor's unfinished work, or take the document down.
 */
export const wordingOnlyWithDrafts: CollectionBeforeChangeHook = (change) => {
  const { data, originalDoc, req } = change
  if (!req.user || can(req.user, 'content')) return data

  const staysDraft = req.context.savesDraft && data._status === 'draft'
  const staysPublished = originalDoc._status === 'published' && data._status === 'published'
  if (!staysDraft && !staysPublished) throw new APIError(say(req, 'validation.publishing'), 403)
  return wordingOnlyWithout('content')({
    ...change,
    originalDoc: { ...originalDoc, _status: data._status },
  })
}
