import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { textIn } from '@vitrina/shared/i18n/locales'
import { useState } from 'react'
import { staffApi } from '~/admin/session/staff-api'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { checkDraft } from './check-draft'
import type { Conflict } from './conflict-notice'
import { mergeDrafts } from './merge-drafts'
import { changesOf } from './product-changes'
import { draftOf, isSame, type EditDraft, type Problems, type SectionProps } from './product-draft'

type ProductForm = SectionProps & {
  /** What the draft is measured against. Missing for a new product. */
  saved: StaffProduct | undefined
  /** Why the last try was not saved. A new object for each try. */
  failure: { reason: string } | null
  /** Set once someone else's save has been merged into the draft. */
  conflict: Conflict | null
  isDirty: boolean
  isSaving: boolean
  save: () => Promise<void>
}

export function useProductForm(
  opened: StaffProduct | undefined,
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
  const [isSaving, setSaving] = useState(false)
  const mistakes = checkDraft(draft, t)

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

  async function mergeLatest(before: StaffProduct): Promise<void> {
    const [after] = await Promise.all([
      staffApi<StaffProduct>(`/api/staff/products/${before.id}`),
      reloadChoices(),
    ])
    edit((mine) => mergeDrafts({ base: draftOf(before), mine, theirs: draftOf(after) }))
    setFailure(null)
    setConflict({ before, after })
  }

  /** Null when someone else saved first. */
  async function send(): Promise<StaffProduct | null> {
    const changes = changesOf(draft, saved)
    if (!saved) return staffApi('/api/staff/products', { body: changes })
    try {
      const body = { ...changes, version: saved.version }
      return await staffApi(`/api/staff/products/${saved.id}`, { method: 'PATCH', body })
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'edited_meanwhile') throw error
      await mergeLatest(saved)
      return null
    }
  }

  async function save(): Promise<void> {
    if (Object.keys(mistakes).length > 0) return setFailure({ reason: t('refusal.invalid') })
    setSaving(true)
    try {
      const product = await send()
      if (!product) return setSaving(false)
      const outcome = saved ? 'updated' : 'added'
      toast({
        title: t(`products.toast.${outcome}`),
        description: t(`products.toast.${outcome}Hint`, { name: textIn(locale, product.name) }),
      })
      onSaved()
    } catch (error) {
      if (error instanceof ApiError) showRefusal(error)
      setFailure({ reason: errorMessage(error) })
    }
    setSaving(false)
  }

  const problems = failure ? { ...refused, ...mistakes } : {}
  const isDirty = !isSame(draft, draftOf(saved))
  return { draft, edit, problems, saved, failure, conflict, isDirty, isSaving, save }
}
