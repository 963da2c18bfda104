import type { Localized } from '@vitrina/shared/i18n/locales'
import type { ImportCatalog } from '@vitrina/shared/operations/import-catalog'
import { splitField } from '@vitrina/shared/operations/import-fields'
import type { ImportSwitches } from '@vitrina/shared/operations/import-switches'
import type {
  ImportAction,
  ImportChange,
  NewCategory,
} from '@vitrina/shared/operations/import-views'
import { excerpt, type Problem } from '@vitrina/shared/operations/problems'
import { slugify } from '@vitrina/shared/platform/slugify'
import type { Differences, ProductPlan } from './plan-product'
import type { Vocabulary } from './vocabulary'

/** What importing an item would do, for the preview. */
export interface Outlook extends Differences {
  action: ImportAction
  name: Localized
  changes: ImportChange[]
  categorySlug: string
  /** The category that its text names, whether the shop has it or not. */
  ownCategory: NewCategory | null
  visible: boolean
  pickupOnly: boolean
  tags: string[]
  becomesUnlimited: boolean
  becomesHidden: boolean
}

export function actionOf({ change, counts, changes }: ProductPlan): ImportAction {
  if (change === 'created') return 'create'
  return change === 'changed' || counts.length + changes.length > 0 ? 'update' : 'skip'
}

/** `slugs` are those of the categories that the shop has. */
export function outlookOf(
  plan: ProductPlan,
  { categories }: Vocabulary,
  slugs: Set<string>,
): Outlook {
  const { item, product, previous, changes, counts } = plan
  const slug = slugify(item.categoryName ?? '')
  const isOwn = item.categoryName && !item.category && !slugs.has(slug)
  return {
    ...plan.differences,
    action: actionOf(plan),
    name: product.name ?? {},
    changes,
    categorySlug: categories.byId.get(String(product.category))?.slug ?? '',
    ownCategory: isOwn ? { slug, name: item.categoryName ?? '' } : null,
    visible: product.visible,
    pickupOnly: Boolean(product.pickupOnly),
    tags: product.tags ?? [],
    becomesUnlimited: product.visible && counts.some(({ count }) => count === null),
    becomesHidden: !product.visible && previous?.visible !== false,
  }
}

/** So that the command and the problems' file tell of them too. */
export function warnOfDifferences(
  { item: { row }, differences, product }: ProductPlan,
  { columns }: ImportCatalog,
  { overwrite, restoreDeleted }: ImportSwitches,
): Problem[] {
  const place = { row, column: null, level: 'warning' } as const
  const conflicts = differences.conflicts.map(({ field, locale, variant }): Problem => {
    const column = columns.find((each) => {
      const read = each.field && splitField(each.field)
      return read?.base === field && read.locale === locale
    })
    const values = { variant: variant ?? 'none', taken: overwrite ? 'file' : 'shop' }
    return { ...place, column: column?.header ?? null, code: 'conflict', values }
  })
  const staying = differences.leftBehind.filter(({ id }) =>
    product.variants.some((each) => each.id === id),
  )
  const value = excerpt(staying.map(({ label }) => label).join(', '))
  const count = restoreDeleted ? 0 : differences.deleted
  return [
    ...conflicts,
    ...(staying.length > 0
      ? [{ ...place, code: 'leftBehind', values: { count: staying.length, value } } as const]
      : []),
    ...(count > 0 ? [{ ...place, code: 'variantsDeleted', values: { count } } as const] : []),
  ]
}
