import type { CollectionConfig, PayloadRequest } from 'payload'
import { allow } from '../../access/rules'
import {
  keepLiveOnRestore,
  noteDraftSave,
  publishedOrBackOffice,
  wordingOnlyWithDrafts,
} from './drafts'
import { restoreVersionRoute } from './restore-version'
import type { ArticleKind } from './stored-articles'

const BUTTONS = '/components/publishing-buttons'

/** Gives a collection drafts, autosave, scheduling, history and previews. */
export function publishable(config: CollectionConfig & { slug: ArticleKind }): CollectionConfig {
  const previewPath = (id: unknown, { locale }: PayloadRequest): string =>
    `/${locale === 'en' ? 'en' : 'es'}/preview/${config.slug}/${String(id)}`

  return {
    ...config,
    admin: {
      ...config.admin,
      preview: ({ id }, { req }) => previewPath(id, req),
      livePreview: {
        url: ({ data, req }) => previewPath(data.id, req),
        breakpoints: [
          { name: 'phone', label: '390 px', width: 390, height: 844 },
          { name: 'desktop', label: '1280 px', width: 1280, height: 800 },
        ],
      },
      components: {
        edit: {
          PublishButton: `${BUTTONS}#EditorsPublishButton`,
          UnpublishButton: `${BUTTONS}#EditorsUnpublishButton`,
        },
      },
    },
    versions: {
      drafts: { autosave: { interval: 600 }, schedulePublish: { timeFormat: 'HH:mm' } },
      maxPerDoc: 50,
    },
    disableDuplicate: true,
    access: {
      read: publishedOrBackOffice,
      readVersions: allow('content', 'wording'),
      create: allow('content'),
      update: allow('content', 'wording'),
      delete: allow('content'),
    },
    endpoints: [restoreVersionRoute(config.slug)],
    hooks: {
      beforeOperation: [noteDraftSave],
      beforeChange: [wordingOnlyWithDrafts, keepLiveOnRestore],
    },
  }
}
