import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { textIn } from '@vitrina/shared/i18n/locales'
import { useState } from 'react'
import { useSWRConfig } from 'swr'
import { api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { SESSION_PATH } from '../../session/use-session'
import { checkDraft } from './check-draft'
import { changesOf } from './product-changes'
import { draftOf, isSame, type EditDraft, type Problems, type SectionProps } from './product-draft'

type ProductForm = SectionProps & {
  /** Why the last try was not saved. A new object for each try. */
  failure: { reason: string } | null
  isDirty: boolean
  isSaving: boolean
  save: () => Promise<void>
}

export function useProductForm(saved: StaffProduct | undefined, onSaved: () => void): ProductForm {
  const t = useT()
  const locale = useLocale()
  const errorMessage = useErrorMessage()
  const { mutate } = useSWRConfig()
  const [draft, setDraft] = useState(() => draftOf(saved))
  const [refused, setRefused] = useState<Problems>({})
  const [failure, setFailure] = useState<ProductForm['failure']>(null)
  const [isSaving, setSaving] = useState(false)
  const mistakes = checkDraft(draft, t)

  const edit: EditDraft = (change) => {
    setDraft((current) => ({ ...current, ...change(current) }))
    setRefused({})
  }

  function showRefusal({ code, fields, details: { current } }: ApiError): void {
    if (code === 'unauthorized') void mutate(SESSION_PATH)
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

  async function save(): Promise<void> {
    if (Object.keys(mistakes).length > 0) return setFailure({ reason: t('refusal.invalid') })
    setSaving(true)
    try {
      const body = changesOf(draft, saved)
      const product = await (saved
        ? api<StaffProduct>(`/api/staff/products/${saved.id}`, { method: 'PATCH', body })
        : api<StaffProduct>('/api/staff/products', { body }))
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
  return { draft, edit, problems, failure, isDirty: !isSame(draft, draftOf(saved)), isSaving, save }
}
