import type { Localized } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { pathInSections } from '../modules/content/home/fixed-parts'
import { linkAt } from '../modules/content/links/link-kinds'
import {
  findLiveHome,
  replaceLiveHome,
  type StoredCard,
  type StoredHome,
  type StoredSection,
} from '../modules/content/store/sections'
import { findLedgerEntries, writeLedgerEntries } from '../modules/localization/store/ledger'
import { newId } from '../platform/database/ids'
import { restartGlobalHistory } from '../platform/database/payload-internals'

type Texts = Pick<StoredSection, 'title' | 'description' | 'caption' | 'image'>

interface FixedHome extends StoredHome {
  hero?: Texts & { badge?: Localized }
  seasonal?: Texts & { cards?: (Omit<StoredCard, 'link'> & { link: string })[] }
}

/** A new shop's starting texts were written through Payload, and so are sections already. */
function storedSections({ hero = {}, seasonal = {}, sections }: FixedHome): StoredSection[] {
  const { badge, ...texts } = hero
  const cards = (seasonal.cards ?? []).map((card) => ({ ...card, link: linkAt(card.link) }))
  return (
    sections ?? [
      { ...texts, id: 'hero', blockType: 'hero', eyebrow: badge ?? {} },
      { ...seasonal, id: 'seasonal', blockType: 'pictureCards', cards },
    ]
  )
}

/** So that a translation that was outdated still is. */
async function moveLedger(req: PayloadRequest): Promise<void> {
  const [last] = await findLedgerEntries(req, ['globals:home'])
  if (!last) return
  const texts = last.texts.map((text) => ({ ...text, path: pathInSections(text.path) }))
  await writeLedgerEntries(req, [{ entry: { ...last, stamp: '', texts }, last }])
}

/** The fixed home page becomes a hero, featured products and picture cards that look the same. */
export async function makeHomeSections(req: PayloadRequest): Promise<void> {
  const found = await findLiveHome(req)
  if (!found) return
  const { _id, hero: _hero, seasonal: _seasonal, ...home }: FixedHome & typeof found = found
  const [hero, cards] = storedSections(found)
  if (!hero || !cards) throw new Error('The home page lacks its starting texts')

  const buttons = (['catalog', 'about'] as const).map((type) => ({
    id: String(newId()),
    link: { type },
  }))
  const sections: StoredSection[] = [
    { ...hero, buttons, showsServices: true },
    { id: 'featured', blockType: 'featuredProducts', count: 8, showsDepartments: true },
    cards,
  ]
  const published: StoredHome = { ...home, sections, _status: 'published' }
  await replaceLiveHome(req, published)
  await restartGlobalHistory(req, 'home', published)
  await moveLedger(req)
}
