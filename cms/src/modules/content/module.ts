import { REDIRECTS_TAG } from '@vitrina/shared/content/redirect-views'
import type { Module } from '../../platform/registry/module'
import { articleEndpoints } from './articles/endpoints'
import { brandEndpoints } from './brand/draw-brand'
import { emailLook } from './brand/show-brand'
import { about } from './collections/about'
import { announcement } from './collections/announcement'
import { brand } from './collections/brand'
import { footer } from './collections/footer'
import { home } from './collections/home'
import { menus } from './collections/menus'
import { pages } from './collections/pages'
import { posts } from './collections/posts'
import { redirects } from './collections/redirects'
import { redirectEndpoints } from './redirects/endpoints'
import { leaveRedirects } from './redirects/leave-redirects'
import { scheduleEndpoints } from './schedules/endpoints'
import { siteTextEndpoints } from './site/show-site-texts'
import { createMissingPageIndexes } from './store/missing-pages'
import { createRedirectTurns } from './store/redirects'
import { createScheduleIndexes } from './store/schedule-failures'
import { contentUses } from './uses/content-uses'

export const contentModule: Module = {
  collections: [pages, posts, redirects],
  globals: [home, about, footer, brand, menus, announcement],
  endpoints: [
    ...articleEndpoints,
    ...scheduleEndpoints,
    ...siteTextEndpoints,
    ...brandEndpoints,
    ...redirectEndpoints,
  ],
  indexes: [createScheduleIndexes, createRedirectTurns, createMissingPageIndexes],
  productRules: [leaveRedirects],
  uses: contentUses,
  emailLook: [emailLook],
  liveSources: [{ collection: 'missing-pages', topic: 'missing-pages' }],
  publicSources: [
    { collection: 'pages' },
    { collection: 'posts' },
    { collection: 'redirects', hear: () => [REDIRECTS_TAG] },
  ],
}
