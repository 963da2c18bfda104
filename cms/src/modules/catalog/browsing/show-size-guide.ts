import type { SizeGuideView } from '@vitrina/shared/content/size-guide-view'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import { orNotFound } from '../../../platform/http/refusal'
import { findCategory } from '../store/terms'

export async function showSizeGuide(req: PayloadRequest, slug: string): Promise<SizeGuideView> {
  const category = await findCategory(req, slug)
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
