import { MAX_VARIANTS } from '@vitrina/shared/catalog/catalog-terms'
import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { MAX_STOCK } from '@vitrina/shared/catalog/stock-schemas'
import { fitTagLimits } from '@vitrina/shared/catalog/tags'
import { problemOf, VARIANT_FIELDS } from '@vitrina/shared/catalog/variant-fields'
import { textIn } from '@vitrina/shared/i18n/locales'
import { useState } from 'react'
import { useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { ApiError, mayHaveArrived } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useLocale } from '~/lib/use-locale'
import { useT, type Translate } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import type { Conflict } from './conflict-notice'
import { mergeDrafts } from './merge-drafts'
import { changesOf } from './product-changes'
import {
  draftOf,
  isSame,
  readTyped,
  tagsOf,
  type EditDraft,
  type Problems,
  type ProductDraft,
  type SectionProps,
} from './product-draft'

/** What can't be sent as it is typed. A blank price or stock is 0. */
function checkDraft(draft: ProductDraft, t: Translate): Problems {
  const { name, variants } = draft
  const problems: Problems = {}
  if (!name.es.trim() && !name.en.trim()) problems['name.es'] = t('productForm.nameNeeded')
  if (!fitTagLimits(tagsOf(draft))) problems.tags = t('field.tags')
  if (variants.length > MAX_VARIANTS)
    problems.variants = t('productForm.tooManyVariants', { limit: MAX_VARIANTS })

  for (const [index, variant] of variants.entries()) {
    for (const field of VARIANT_FIELDS) {
      if (readTyped(field, variant[field.name]) === undefined)
        problems[`variants.${index}.${field.name}`] = t(problemOf(field))
    }
    const isCount = /^\d*$/.test(variant.stock.trim()) && Number(variant.stock) <= MAX_STOCK
    if (variant.isTracked && !isCount) problems[`variants.${index}.stock.count`] = t('field.stock')
  }
  return problems
}

type ProductForm = SectionProps & {
  /** What the draft is measured against. Missing for a new product. */
  saved: StaffProduct | undefined
  /** Why the last try was not saved. A new object for each try. */
  failure: { reason: string; mayBeSaved?: boolean } | null
  /** Set once someone else's save has been merged into the draft. */
  conflict: Conflict | null
  hasMistakes: boolean
  isDirty: boolean
  isSaving: boolean
  save: () => void
}

export function useProductForm(
  { saved: opened, isCopy }: { saved: StaffProduct | undefined; isCopy?: boolean },
  reloadChoices: () => Promise<unknown>,
  onSaved: () => void,
): ProductForm {
  const t = useT()
  const locale = useLocale()
  const errorMessage = useErrorMessage()
  const [conflict, setConflict] = useState<Conflict | null>(null)
  const saved = conflict?.after ?? opened
  const [draft, setDraft] = useState(() => draftOf(saved))
  const [refused, setRefused] = useState<Problems>({})
  const [failure, setFailure] = useState<ProductForm['failure']>(null)

  const mistakes = checkDraft(draft, t)
  const hasMistakes = Object.keys(mistakes).length > 0

  const edit: EditDraft = (change) => {
    setDraft((current) => ({ ...current, ...change(current) }))
    setRefused({})
  }

  function showRefusal({ fields, details: { current } }: ApiError): void {
    if (!current) return setRefused(fields)

    // Once the person has been told the count, saving again replaces it.
    const { variantId, quantity } = current
    edit(({ variants }) => ({
      variants: variants.map((each) =>
        each.id === variantId ? { ...each, seen: quantity } : each,
      ),
    }))
    const index = draft.variants.findIndex(({ id }) => id === variantId)
    setRefused({
      [`variants.${index}.stock.count`]:
        quantity === null
          ? t('productForm.staleUntracked')
          : t('productForm.staleStock', { count: quantity }),
    })
  }

  async function mergeLatest(api: Api, before: StaffProduct): Promise<void> {
    const [after] = await Promise.all([
      api<StaffProduct>(`/api/staff/products/${before.id}`),
      reloadChoices(),
    ])
    edit((mine) => mergeDrafts({ base: draftOf(before), mine, theirs: draftOf(after) }))
    setFailure(null)
    setConflict({ before, after })
  }

  /** Null when someone else saved first. */
  async function store(api: Api): Promise<StaffProduct | null> {
    const changes = changesOf(draft, saved)
    // A copy's slug says "copy", so it is made again from the name that the copy is given.
    if (isCopy && changes.name) changes.slug ??= ''
    if (!saved) return api('/api/staff/products', { body: changes })
    try {
      const body = { ...changes, version: saved.version }
      return await api(`/api/staff/products/${saved.id}`, { method: 'PATCH', body })
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'edited_meanwhile') throw error
      await mergeLatest(api, saved)
      return null
    }
  }

  const { send, isBusy: isSaving } = useSend(
    async (api) => {
      const product = await store(api)
      if (!product) return
      const outcome = saved ? 'updated' : 'added'
      toast({
        title: t(`products.toast.${outcome}`),
        description: t(`products.toast.${outcome}Hint`, { name: textIn(locale, product.name) }),
      })
      onSaved()
    },
    {
      onFailure: (error) => {
        if (error instanceof ApiError) showRefusal(error)
        setFailure({ reason: errorMessage(error), mayBeSaved: mayHaveArrived(error) })
      },
    },
  )

  function save(): void {
    if (hasMistakes) setFailure({ reason: t('refusal.invalid') })
    else void send()
  }

  const problems = failure ? { ...refused, ...mistakes } : {}
  const isDirty = !isSame(draft, draftOf(saved))
  return { draft, edit, problems, saved, failure, conflict, hasMistakes, isDirty, isSaving, save }
}
