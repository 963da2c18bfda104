import type { StaffDiscount } from '@vitrina/shared/discounts/discount'
import { useState, type SyntheticEvent } from 'react'
import { useForm, useWatch, type UseFormRegisterReturn } from 'react-hook-form'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { staffApi } from '../session/staff-api'
import { problemsOf, toChanges, toDraft, type DiscountDraft } from './discount-draft'

interface DiscountForm {
  field: (name: keyof DiscountDraft) => UseFormRegisterReturn & { error?: string }
  kind: DiscountDraft['kind']
  isDirty: boolean
  isSaving: boolean
  submit: (event: SyntheticEvent) => void
}

export function useDiscountForm(
  discount: Partial<StaffDiscount>,
  timeZone: string,
  onSaved: () => void,
): DiscountForm {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [before] = useState(() => toDraft(discount, timeZone))
  const form = useForm<DiscountDraft>({
    defaultValues: before,
    resolver: (values) => {
      const errors = problemsOf(values).map(([name, id]) => [name, { type: id, message: t(id) }])
      return errors.length > 0
        ? { values: {}, errors: Object.fromEntries(errors) }
        : { values, errors: {} }
    },
  })
  const kind = useWatch({ control: form.control, name: 'kind' })
  const { errors, isDirty, isSubmitting } = form.formState

  async function save(draft: DiscountDraft): Promise<void> {
    const body = toChanges(draft, before, timeZone)
    try {
      await (discount.id
        ? staffApi(`/api/discounts/${discount.id}`, { method: 'PATCH', body })
        : staffApi('/api/discounts', { body }))
      toast({ title: t('discounts.saved') })
      onSaved()
    } catch (error) {
      const fields = error instanceof ApiError ? error.fields : {}
      // The code passed every other check here.
      if (fields.code)
        form.setError('code', { message: t('discounts.problem.taken') }, { shouldFocus: true })
      else
        toast({
          tone: 'danger',
          title: t('inbox.changeFailed'),
          description: Object.values(fields).join(' ') || errorMessage(error),
        })
    }
  }

  return {
    kind,
    isDirty,
    isSaving: isSubmitting,
    field: (name) => ({ ...form.register(name), error: errors[name]?.message }),
    submit: (event) => {
      event.preventDefault()
      if (!isSubmitting) void form.handleSubmit(save)(event)
    },
  }
}
