import type { PayloadRequest } from 'payload'
import { HOME_PICTURES } from './catalog/list-pictures'
import { DEMO_BANK, DEMO_CONTACT, DEMO_SHIPPING } from './demo-settings'
import { seedPicture } from './seed-picture'

export async function seedSettings({ payload }: PayloadRequest): Promise<void> {
  await payload.updateGlobal({
    slug: 'settings',
    data: {
      demo: true,
      ...DEMO_CONTACT,
      shipping: DEMO_SHIPPING,
      payment: { transfer: DEMO_BANK },
    },
  })
}

export async function seedHome(req: PayloadRequest): Promise<void> {
  const { hero, fashion, accessories, footwear } = HOME_PICTURES
  const [heroImage, ...cardImages] = await Promise.all(
    [hero, fashion, accessories, footwear].map((picture) => seedPicture(req, picture)),
  )
  const home = { slug: 'home', depth: 0, fallbackLocale: false } as const
  const { seasonal } = await req.payload.findGlobal(home)
  const cards = seasonal?.cards?.map((card, index) => ({ ...card, image: cardImages[index] }))
  await req.payload.updateGlobal({
    ...home,
    data: { hero: { image: heroImage }, seasonal: { cards } },
  })
}

export async function seedAbout(req: PayloadRequest): Promise<void> {
  const image = await seedPicture(req, HOME_PICTURES.fashion)
  await req.payload.updateGlobal({
    slug: 'about',
    depth: 0,
    fallbackLocale: false,
    data: { story: { image } },
  })
}
