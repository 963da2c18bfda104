import type { StaffOrder } from '@vitrina/shared/orders/staff-views'
import { useState, type SyntheticEvent } from 'react'
import { flushSync } from 'react-dom'
import { useSWRConfig } from 'swr'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { staffApi } from '../../session/staff-api'
import { orderApiPath } from '../use-order'
import type { OrderAction } from './allowed-actions'

interface Options {
  /** What the body has beyond, or in place of, the form's own text. */
  extra?: (form: FormData) => object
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
  { extra, onDone }: Options,
): ActionForm {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { mutate } = useSWRConfig()
  const [isBusy, setBusy] = useState(false)
  const [error, setError] = useState<unknown>()
  const path = orderApiPath(number)

  async function send(form: HTMLFormElement): Promise<void> {
    const typed = new FormData(form)
    const body = { ...Object.fromEntries(typed), ...extra?.(typed) }
    setBusy(true)
    setError(undefined)
    try {
      const order = await staffApi<StaffOrder>(`${path}/${action}`, { body })
      await mutate(path, order, { revalidate: false })
      toast({ title: t(`staffOrder.done.${action}`) })
      onDone(form)
    } catch (failure) {
      flushSync(() => setError(failure))
      form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
      // Someone else may have changed the order, or only the answer was lost.
      void mutate(path)
    }
    setBusy(false)
  }

  function explain(failure: unknown): string {
    const isRepeat = failure instanceof ApiError && failure.code === 'key_reused'
    return isRepeat ? t('staffOrder.refund.repeated') : errorMessage(failure)
  }

  const errors = error instanceof ApiError ? error.fields : {}
  return {
    isBusy,
    errors,
    failure: error && Object.keys(errors).length === 0 ? explain(error) : undefined,
    submit: (event) => {
      event.preventDefault()
      if (!isBusy) void send(event.currentTarget)
    },
  }
}
