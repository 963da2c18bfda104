import { can, type Permission } from '@vitrina/shared/people/roles'
import { matchPath } from 'react-router-dom'
import {
  BagIcon,
  ChatIcon,
  createIcon,
  HangerIcon,
  HeartIcon,
  PlusIcon,
  StarIcon,
  UserIcon,
} from '~/ui/icons'
import { ClockIcon, MailIcon } from '~/ui/more-icons'
import type { Person } from '../session/use-session'
import { CashIcon, LinkIcon, PagesIcon, TagIcon } from '../ui/icons'

const BoxIcon = createIcon('M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9')
const ChartIcon = createIcon('M4 4v16h16M8.5 16v-4M13 16V8M17.5 16v-6')
const DropIcon = createIcon('M12 3c4 5 6 8 6 11.5a6 6 0 0 1-12 0C6 11 8 8 12 3zM9 15a3 3 0 0 0 3 3')
const GiftIcon = createIcon(
  'M4 9h16v4H4zM5.5 13v7h13v-7M12 9v11M12 9C7 9 6 4 9 4c2 0 3 3 3 5zM12 9c5 0 6-5 3-5-2 0-3 3-3 5z',
)
const SlidersIcon = createIcon('M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5')
const TeamIcon = createIcon(
  'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19c1-6 11-6 12 0M16 5.5a3 3 0 0 1 0 5M18 15c1.6.7 2.7 2 3 4',
)

/** The menu's folded groups, for what is not daily work. */
export const FOLDS = ['business', 'customers', 'shop'] as const
export type Fold = (typeof FOLDS)[number]

/** On a phone, the daily screens are the tabs at its foot and the two icons at its top. */
type Place = 'tabs' | 'top' | Fold
type Row = { path: string; name: string; place: Place; needs: Permission; Icon: unknown }

// prettier-ignore
const SCREENS = [
  { path: '/admin', name: 'dashboard', place: 'tabs', needs: 'sales', Icon: ChartIcon },
  { path: '/admin/products', name: 'products', place: 'tabs', needs: 'catalog', Icon: HangerIcon },
  { path: '/admin/orders', name: 'orders', place: 'tabs', needs: 'sales', Icon: BagIcon },
  { path: '/admin/sale', name: 'counter', place: 'tabs', needs: 'sales', Icon: PlusIcon },
  { path: '/admin/till', name: 'till', place: 'top', needs: 'sales', Icon: CashIcon },
  { path: '/admin/messages', name: 'inbox', place: 'top', needs: 'sales', Icon: ChatIcon },
  { path: '/admin/reports', name: 'reports', place: 'business', needs: 'sales', Icon: PagesIcon },
  { path: '/admin/stockroom', name: 'stockroom', place: 'business', needs: 'catalog', Icon: BoxIcon },
  { path: '/admin/customers', name: 'customers', place: 'customers', needs: 'sales', Icon: UserIcon },
  { path: '/admin/reviews', name: 'reviews', place: 'customers', needs: 'sales', Icon: StarIcon },
  { path: '/admin/audience', name: 'audience', place: 'customers', needs: 'sales', Icon: HeartIcon },
  { path: '/admin/discounts', name: 'discounts', place: 'customers', needs: 'discounts', Icon: TagIcon },
  { path: '/admin/gift-cards', name: 'giftCards', place: 'customers', needs: 'sales', Icon: GiftIcon },
  { path: '/admin/settings', name: 'settings', place: 'shop', needs: 'settings', Icon: SlidersIcon },
  { path: '/admin/brand', name: 'brand', place: 'shop', needs: 'settings', Icon: DropIcon },
  { path: '/admin/team', name: 'team', place: 'shop', needs: 'team', Icon: TeamIcon },
  { path: '/admin/links', name: 'links', place: 'shop', needs: 'catalog', Icon: LinkIcon },
  { path: '/admin/activity', name: 'activity', place: 'shop', needs: 'team', Icon: ClockIcon },
  { path: '/admin/mailbox', name: 'mailbox', place: 'shop', needs: 'team', Icon: MailIcon },
] as const satisfies Row[]

export type Screen = (typeof SCREENS)[number]

export function screensOf(person: Person): Screen[] {
  return SCREENS.filter(({ needs }) => can(person, needs))
}

/** Itself, or a page under it. */
export function isShowing({ path }: Screen, pathname: string): boolean {
  return matchPath({ path, end: path === '/admin' }, pathname) !== null
}

export const IMPORT_SCREEN = '/admin/products/import'
