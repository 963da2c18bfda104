import { can } from '@vitrina/shared/people/roles'
import { APIError, type Access, type GlobalConfig, type PayloadRequest } from 'payload'
import { wordingOnlyWithout, type Change } from '../../../platform/access/wording-only'
import { say } from '../../../platform/http/language'

// What pages, posts and the home page share in having drafts.

export const AUTOSAVE = { interval: 600 }
export const SAVING_SLOT = '/editor-ui/publishing/slots#SavingSlot'

const PUBLISHED = { _status: { equals: 'published' } }

export const publishedOrBackOffice: Access = ({ req }) => can(req.user, 'backOffice') || PUBLISHED

/** A `beforeOperation` hook. A change's own hooks aren't told whether it leaves the live document alone. */
export function noteDraftSave({
  args,
  operation,
  req,
}: {
  args?: object
  operation: string
  req: PayloadRequest
}): void {
  if (operation !== 'update' && operation !== 'restoreVersion') return
  const flags = new Map(Object.entries(args ?? {}))
  req.context.publishesOneLanguage = Boolean(flags.get('publishSpecificLocale'))
  req.context.savesDraft = ['publishAllLocales', 'unpublishAllLocales'].some((flag) =>
    flags.get(flag),
  )
    ? false
    : Boolean(flags.get('draft'))
}

/**
 * A `beforeChange` hook. A translator may reword a draft, or a published document with no draft
 * waiting. Any other save would publish an editor's unfinished work, or take the document down.
 */
export function wordingOnlyWithDrafts(change: Change): Change['data'] {
  const { data, originalDoc, req } = change
  if (!req.user || can(req.user, 'content')) return data

  const staysDraft = req.context.savesDraft && data._status === 'draft'
  const staysPublished = originalDoc?._status === 'published' && data._status === 'published'
  if (!staysDraft && !staysPublished) throw new APIError(say(req, 'validation.publishing'), 403)
  return wordingOnlyWithout('content')({
    ...change,
    originalDoc: { ...originalDoc, _status: data._status },
  })
}

type Previews = Pick<NonNullable<GlobalConfig['admin']>, 'preview' | 'livePreview'>

/** For `admin`: the shop's page under /preview/ that shows a document's latest draft. */
export function previewedAt(pathOf: (id: unknown) => string): Previews {
  const address = (id: unknown, { locale }: PayloadRequest): string =>
    `/${locale === 'en' ? 'en' : 'es'}/preview/${pathOf(id)}`
  return {
    preview: ({ id }, { req }) => address(id, req),
    livePreview: {
      url: ({ data, req }) => address(data.id, req),
      breakpoints: [
        { name: 'phone', label: '390 px', width: 390, height: 844 },
        { name: 'desktop', label: '1280 px', width: 1280, height: 800 },
      ],
    },
  }
}
