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
import { scheduleEndpoints } from './schedules/endpoints'
import { siteTextEndpoints } from './site/show-site-texts'
import { createScheduleIndexes } from './store/schedule-failures'
import { contentUses } from './uses/content-uses'

export const contentModule: Module = {
  collections: [pages, posts],
  globals: [home, about, footer, brand, menus, announcement],
  endpoints: [...articleEndpoints, ...scheduleEndpoints, ...siteTextEndpoints, ...brandEndpoints],
  indexes: [createScheduleIndexes],
  uses: contentUses,
  emailLook: [emailLook],
  publicSources: [{ collection: 'pages' }, { collection: 'posts' }],
}
