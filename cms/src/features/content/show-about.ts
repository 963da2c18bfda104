import type { AboutView, Passage } from '@vitrina/shared/content/about-view'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { loadImages, pictureOrNull } from '../media/pictures'

function passage({ title, text }: { title?: string | null; text?: string | null } = {}): Passage {
  return { title: title ?? '', text: text ?? '' }
}

export async function showAbout(req: PayloadRequest): Promise<AboutView> {
  const locale = languageOf(req)
  const { story, mission, values, team } = await req.payload.findGlobal({
    slug: 'about',
    locale,
    depth: 0,
  })
  const people = team?.people ?? []
  const images = await loadImages(req, [story?.image, ...people.map((person) => person.image)])
  return {
    story: { ...passage(story), picture: pictureOrNull(images.get(String(story?.image)), locale) },
    mission: passage(mission),
    values: { title: values?.title ?? '', items: (values?.items ?? []).map(passage) },
    team: {
      title: team?.title ?? '',
      people: people.map((person) => ({
        role: person.role ?? '',
        name: person.name || null,
        text: person.text ?? '',
        picture: pictureOrNull(images.get(String(person.image)), locale),
      })),
    },
  }
}
