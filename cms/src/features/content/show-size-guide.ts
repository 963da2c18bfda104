import type { SizeGuideView } from '@vitrina/shared/content/size-guide-view'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { orNotFound } from '../../lib/refusal'
import { database, stored } from '../../lib/stored'

/** Slugs. A category may still name a guide that was deleted. */
export async function categoriesWithSizeGuide({ payload }: PayloadRequest): Promise<string[]> {
  const guides = await database(payload).collection('size-guides').distinct('_id')
  return stored(payload, 'categories').distinct('slug', { sizeGuide: { $in: guides } })
}

export async function showSizeGuide(req: PayloadRequest, slug: string): Promise<SizeGuideView> {
  const category = await stored(req.payload, 'categories').findOne({ slug })
  const guide = orNotFound(
    await req.payload.findByID({
      collection: 'size-guides',
      id: String(orNotFound(category?.sizeGuide)),
      locale: languageOf(req),
      disableErrors: true,
    }),
  )
  return {
    name: guide.name ?? '',
    advice: guide.advice ?? '',
    measures: (guide.measures ?? []).map(({ name }) => name ?? ''),
    sizes: (guide.sizes ?? []).map(({ label, cells }) => ({
      label: label ?? '',
      values: (cells ?? []).map(({ value }) => value),
    })),
  }
}
