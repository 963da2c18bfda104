import { textIn } from '@vitrina/shared/i18n/locales'
import { languageOf, say } from '../../../platform/http/language'
import type { Use } from '../../../platform/uses/keep-while-used'
import { namesWith } from './store'

function usedAt(
  user: 'products' | 'categories' | 'product-collections',
  path: string,
): Use['places'] {
  return async (req, id) =>
    (await namesWith(req, user, path, id)).map((name) =>
      say(req, `inUse.${user}`, { name: textIn(languageOf(req), name) }),
    )
}

export const catalogUses: Use[] = [
  // A variant shows those of its product's photos that are marked with its colour.
  { of: 'media', places: usedAt('products', 'images.image') },
  { of: 'media', places: usedAt('product-collections', 'image') },
  { of: 'size-guides', places: usedAt('categories', 'sizeGuide') },
]
