import type { PayloadRequest } from 'payload'
import { readSettings } from '../../settings/read-settings'
import { HOME_PICTURES, type DemoPicture } from '../catalog/list-pictures'
import { withoutExamples } from '../demo-settings'
import { findPicture } from '../seed-picture'

const AS_STORED = { depth: 0, fallbackLocale: false } as const

/** The shipping prices stay, since the shop can't be without any. */
export async function clearSettings(req: PayloadRequest): Promise<void> {
  const data = { ...withoutExamples(await readSettings(req)), demo: false }
  await req.payload.updateGlobal({ slug: 'settings', data, user: req.user, ...AS_STORED })
}

/** Takes each picture from the place where the demo put it, if it is still there. */
export async function clearPagePictures({ payload }: PayloadRequest): Promise<void> {
  async function without<Place extends { image?: unknown }>(
    picture: DemoPicture | undefined,
    place: Place | undefined,
  ): Promise<Place | undefined> {
    const id = picture && (await findPicture(payload, picture))
    return id && place?.image === id ? { ...place, image: null } : place
  }

  const { hero, fashion, accessories, footwear } = HOME_PICTURES
  const home = await payload.findGlobal({ slug: 'home', ...AS_STORED })
  const cards = await Promise.all(
    (home.seasonal?.cards ?? []).map(
      async (card, index) => (await without([fashion, accessories, footwear][index], card)) ?? card,
    ),
  )
  const data = { hero: await without(hero, home.hero), seasonal: { cards } }
  await payload.updateGlobal({ slug: 'home', data, ...AS_STORED })

  const about = await payload.findGlobal({ slug: 'about', ...AS_STORED })
  const story = await without(fashion, about.story)
  await payload.updateGlobal({ slug: 'about', data: { story }, ...AS_STORED })
}
