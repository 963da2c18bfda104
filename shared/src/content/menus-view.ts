import type { LinkView } from './link-view'

export interface Submenu {
  label: string
  links: LinkView[]
}

/** Without the links to what shoppers can't see. */
export interface MenusView {
  header: (LinkView | Submenu)[]
  footer: LinkView[]
}

export interface AnnouncementView {
  text: string
  to: string | null
}
