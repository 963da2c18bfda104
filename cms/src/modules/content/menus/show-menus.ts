import type { AnnouncementView, MenusView } from '@vitrina/shared/content/menus-view'
import type { PayloadRequest } from 'payload'
import { isShowing } from '../../../platform/fields/showing-period'
import { languageOf, say } from '../../../platform/http/language'
import type { StoredLink } from '../links/link-kinds'
import { resolveLinks } from '../links/resolve-links'

type Row = { link?: StoredLink; label?: string | null; submenu?: Row[] | null }

export async function showMenus(req: PayloadRequest): Promise<MenusView> {
  const menus = await req.payload.findGlobal({ slug: 'menus', locale: languageOf(req), depth: 0 })
  const header: Row[] = menus.header ?? []
  const footer: Row[] = menus.footer ?? []
  const rows = [...header, ...header.flatMap(({ submenu }) => submenu ?? []), ...footer]
  const linkTo = await resolveLinks(
    req,
    rows.map(({ link }) => link),
  )
  const linksOf = (list: Row[]): MenusView['footer'] =>
    list.flatMap(({ link, label }) => linkTo(link, label) ?? [])

  function itemsOf(row: Row): MenusView['header'] {
    const own = linksOf([row])
    const links = linksOf(row.submenu ?? [])
    if (links.length === 0) return own
    const label = own[0]?.label ?? row.label
    // With nothing to call the submenu by, its links take its place.
    if (!label) return links
    const seeAll = own
      .filter(({ to }) => !links.some((link) => link.to === to))
      .map(({ to }) => ({ to, label: say(req, 'layout.seeAll') }))
    return [{ label, links: [...links, ...seeAll] }]
  }

  return { header: header.flatMap(itemsOf), footer: linksOf(footer) }
}

export async function showAnnouncement(req: PayloadRequest): Promise<AnnouncementView | null> {
  const locale = languageOf(req)
  const { messages } = await req.payload.findGlobal({ slug: 'announcement', locale, depth: 0 })
  const current = messages?.filter((message) => message.text?.trim() && isShowing(req, message))
  // One without dates would hide every later one for good.
  const due = current?.find(({ from, until }) => from || until) ?? current?.[0]
  if (!due?.text) return null
  const linkTo = await resolveLinks(req, [due.link])
  return { text: due.text, to: linkTo(due.link)?.to ?? null }
}
