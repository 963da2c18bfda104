import { audienceModule } from './modules/audience/module'
import { catalogModule } from './modules/catalog/module'
import { contentModule } from './modules/content/module'
import { localizationModule } from './modules/localization/module'
import { peopleModule } from './modules/people/module'
import { salesModule } from './modules/sales/module'
import { settingsModule } from './modules/settings/module'
import { operationsModule } from './operations/module'
import { platformModule } from './platform/module'
import { listedBy, type Module } from './platform/registry/module'

/** Lowest first. Whatever one of them adds also needs its row in tests/api/access-table.ts. */
export const modules: Module[] = [
  platformModule,
  settingsModule,
  peopleModule,
  catalogModule,
  contentModule,
  localizationModule,
  salesModule,
  audienceModule,
  operationsModule,
]

/** The order of /cms's menu and of the translation desk. What is not named comes last. */
const MENU = [
  ...['products', 'categories', 'product-collections'],
  ...['options', 'option-values', 'stock-levels', 'stock-movements'],
  ...['orders', 'customers', 'discounts', 'media', 'users', 'reviews', 'messages'],
  ...[
    'size-guides',
    'pages',
    'posts',
    'home',
    'menus',
    'announcement',
    'about',
    'footer',
    'settings',
    'shipping-methods',
  ],
]

function inMenuOrder<Entity extends { slug: string }>(entities: Entity[]): Entity[] {
  const place = ({ slug }: Entity): number =>
    MENU.includes(slug) ? MENU.indexOf(slug) : MENU.length
  return entities.toSorted((a, b) => place(a) - place(b))
}

export const collections = inMenuOrder(listedBy(modules, 'collections'))
export const globals = inMenuOrder(listedBy(modules, 'globals'))
