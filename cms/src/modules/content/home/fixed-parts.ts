import { isDeepStrictEqual } from 'node:util'
import { can } from '@vitrina/shared/people/roles'
import { asRecord, isRecord } from '@vitrina/shared/platform/is-record'
import { mapValues } from '@vitrina/shared/platform/map-values'
import type { GlobalAfterReadHook, PayloadRequest } from 'payload'
import { linkAt, PLACES, type StoredLink } from '../links/link-kinds'
import { resolveLinks } from '../links/resolve-links'
import { isOnShow } from '../sections/show-sections'

// Programs know the home page by two fixed parts, `hero` and `seasonal`. Neither is stored: each
// stands for the first section of its type, in reading and in writing.

type Values = Record<string, unknown>

/** Each part's type of section, and that section's name for each of the part's fields. */
const PARTS = {
  hero: {
    blockType: 'hero',
    names: {
      badge: 'eyebrow',
      title: 'title',
      description: 'description',
      image: 'image',
      caption: 'caption',
    },
  },
  seasonal: {
    blockType: 'pictureCards',
    names: { title: 'title', description: 'description', cards: 'cards' },
  },
}
type Part = keyof typeof PARTS
export type FixedParts = Partial<Record<Part, Values>>
export const PART_NAMES = Object.keys(PARTS) as Part[]

const rowsIn = (value: unknown): Values[] => (Array.isArray(value) ? value.map(asRecord) : [])

/** The path of a part's text in the section that the part became, whose id is the part's name. */
export function pathInSections(path: string): string {
  const isInPart = PART_NAMES.some((part) => path.startsWith(`${part}.`))
  return isInPart ? `sections.${path.replace('hero.badge', 'hero.eyebrow')}` : path
}

function sectionOf(req: PayloadRequest, sections: Values[], part: Part): Values | undefined {
  const alike = sections.filter(({ blockType }) => blockType === PARTS[part].blockType)
  return alike.find((section) => isOnShow(req, section)) ?? alike[0]
}

/** The address of each card. One that leads nowhere now still needs one. */
async function addressesOf(req: PayloadRequest, cards: Values[]): Promise<string[]> {
  const links: StoredLink[] = cards.map(({ link }) => asRecord(link))
  const linkTo = await resolveLinks(req, links)
  return links.map((link) => linkTo(link)?.to ?? PLACES.catalog.to)
}

async function partsOf(req: PayloadRequest, sections: Values[]): Promise<FixedParts> {
  const { hero, seasonal } = mapValues(PARTS, ({ names }, part) => {
    const section = sectionOf(req, sections, part)
    return mapValues<string, string, unknown>(names, (name) => section?.[name])
  })
  const stored = rowsIn(seasonal.cards)
  const addresses = await addressesOf(req, stored)
  const cards = stored.map(({ id, title, description, image }, index) => {
    return { title, description, image, link: addresses[index], id }
  })
  return { hero, seasonal: { ...seasonal, cards } }
}

/** Visitors get the parts of what shows now, and read the sections themselves through /shop. */
export const addFixedParts: GlobalAfterReadHook = async ({ doc, overrideAccess, req }) => {
  const { sections, ...others } = doc
  if (overrideAccess || can(req.user, 'backOffice'))
    return { ...doc, ...(await partsOf(req, rowsIn(sections))) }
  const shown = rowsIn(sections).filter((section) => isOnShow(req, section))
  return { ...others, ...(await partsOf(req, shown)) }
}

/** The same however "nothing" is written, and whether a picture is its id or its document. */
function essence(value: unknown, name?: string): unknown {
  if (Array.isArray(value)) return value.map((row) => essence(row))
  if (!isRecord(value)) return value || null
  if (name === 'image') return value.id
  const entries = Object.entries(value).map(([key, inner]) => [key, essence(inner, key)])
  return Object.fromEntries(entries.filter(([, inner]) => inner !== null))
}

/** What a save says of the parts that is in none of these readings of the home page. */
export function changedParts(sent: FixedParts, readings: FixedParts[]): FixedParts {
  const changes: FixedParts = {}
  for (const part of PART_NAMES) {
    for (const name of Object.keys(PARTS[part].names)) {
      const value = sent[part]?.[name]
      const isKnown = readings.some((reading) =>
        isDeepStrictEqual(essence(reading[part]?.[name], name), essence(value, name)),
      )
      if (value !== undefined && !isKnown) changes[part] = { ...changes[part], [name]: value }
    }
  }
  return changes
}

/** A card that still leads to the same address keeps its link to a record. */
async function withLinks(req: PayloadRequest, sent: Values[], stored: Values[]): Promise<Values[]> {
  const addresses = await addressesOf(req, stored)
  return sent.map(({ link: address, ...card }, place) => {
    const index = card.id ? stored.findIndex(({ id }) => id === card.id) : place
    const old = stored[index]
    if (old && (address === undefined || address === addresses[index]))
      return { ...card, link: old.link }
    return {
      ...card,
      link: linkAt(address === undefined ? PLACES.catalog.to : String(address ?? '')),
    }
  })
}

/** The sections with these changes to the parts. A part that has no section is given one. */
export async function withParts(
  req: PayloadRequest,
  stored: unknown,
  changes: FixedParts,
): Promise<Values[]> {
  const sections = rowsIn(stored).map((section) => ({ ...section }))
  for (const part of PART_NAMES.filter((each) => changes[each])) {
    const { blockType, names } = PARTS[part]
    const section = sectionOf(req, sections, part) ?? { id: part, blockType }
    if (!sections.includes(section))
      sections.splice(part === 'hero' ? 0 : sections.length, 0, section)
    for (const [name, own] of Object.entries(names)) {
      const value = changes[part]?.[name]
      if (value === undefined) continue
      section[own] =
        name === 'cards' ? await withLinks(req, rowsIn(value), rowsIn(section.cards)) : value
    }
  }
  return sections
}
