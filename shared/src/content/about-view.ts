import type { Picture } from '../platform/picture'

export interface Passage {
  title: string
  text: string
}

/** `GET /api/shop/about`. */
export interface AboutView {
  story: Passage & { picture: Picture | null }
  mission: Passage
  values: { title: string; items: Passage[] }
  team: {
    title: string
    people: { role: string; name: string | null; text: string; picture: Picture | null }[]
  }
}
