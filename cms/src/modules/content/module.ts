import type { Module } from '../../platform/registry/module'
import { articleEndpoints } from './articles/endpoints'
import { about } from './collections/about'
import { footer } from './collections/footer'
import { home } from './collections/home'
import { pages } from './collections/pages'
import { posts } from './collections/posts'
import { siteTextEndpoints } from './site/show-site-texts'

export const contentModule: Module = {
  collections: [pages, posts],
  globals: [home, about, footer],
  endpoints: [...articleEndpoints, ...siteTextEndpoints],
  publicSources: [{ collection: 'pages' }, { collection: 'posts' }],
}
