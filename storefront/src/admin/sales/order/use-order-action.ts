import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import type { SyntheticEvent } from 'react'
import { useSWRConfig } from 'swr'
import { fieldsOf, useSend } from '~/forms/use-send'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { orderApiPath } from '../orders/use-order'
import type { OrderAction } from './allowed-actions'

interface Options {
  /** What the body has beyond, or in place of, the form's own text. */
  extra?: (form: FormData) => object
  /** Sent as a `PATCH` of the order, in place of the form. */
  changes?: object
  onDone: (form: HTMLFormElement) => void
}

export interface ActionForm {
  submit: (event: SyntheticEvent<HTMLFormElement>) => void
  isBusy: boolean
  /** Both are translated. */
  failure: string | undefined
  errors: Record<string, string>
}

/** Posts a form as one of an order's actions. The form is left as it is unless that works. */
export function useOrderAction(
  { number }: StaffOrder,
  action: OrderAction | 'notes',
  { extra, changes, onDone }: Options,
): ActionForm {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { mutate } = useSWRConfig()
  const path = orderApiPath(number)

  const {
    send,
    isBusy,
    failure: error,
  } = useSend(
    async (api, form: HTMLFormElement) => {
      const typed = new FormData(form)
      const body = { ...Object.fromEntries(typed), ...extra?.(typed) }
      const order = await (changes
        ? api<StaffOrder>(path, { method: 'PATCH', body: changes })
        : api<StaffOrder>(`${path}/${action}`, { body }))
      await mutate(path, order, { revalidate: false })
      toast({ title: t(`staffOrder.done.${action}`) })
      onDone(form)
    },
    {
      onFailure: (_failure, form) => {
        form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
        // Someone else may have changed the order, or only the answer was lost.
        void mutate(path)
      },
    },
  )

  function explain(failure: unknown): string {
    const isRepeat = failure instanceof ApiError && failure.code === 'key_reused'
    return isRepeat && action === 'refund' ? t('staffOrder.refund.repeated') : errorMessage(failure)
  }

  const errors = fieldsOf(error)
  return {
    isBusy,
    errors,
    failure: error && Object.keys(errors).length === 0 ? explain(error) : undefined,
    submit: (event) => {
      event.preventDefault()
      void send(event.currentTarget)
    },
  }
}
