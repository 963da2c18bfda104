import { MAX_VARIANTS } from '@vitrina/shared/catalog/catalog-terms'
import { parsePesos } from '@vitrina/shared/money/pesos'
import { MAX_STOCK } from '@vitrina/shared/stock/stock-schemas'
import type { Translate } from '~/lib/use-t'
import type { Problems, ProductDraft } from './product-draft'

/** What can't be sent as it is typed. A blank price or stock is 0. */
export function checkDraft({ name, variants }: ProductDraft, t: Translate): Problems {
  const problems: Problems = {}
  if (!name.es.trim() && !name.en.trim()) problems['name.es'] = t('productForm.nameNeeded')
  if (variants.length > MAX_VARIANTS)
    problems.variants = t('productForm.tooManyVariants', { limit: MAX_VARIANTS })

  for (const [index, variant] of variants.entries()) {
    for (const field of ['price', 'compareAtPrice'] as const) {
      if (variant[field].trim() && parsePesos(variant[field]) === null)
        problems[`variants.${index}.${field}`] = t('field.amount')
    }
    const isCount = /^\d*$/.test(variant.stock.trim()) && Number(variant.stock) <= MAX_STOCK
    if (variant.isTracked && !isCount) problems[`variants.${index}.stock.count`] = t('field.stock')
  }
  return problems
}
