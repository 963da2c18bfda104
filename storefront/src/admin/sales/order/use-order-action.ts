import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import { useState, type SyntheticEvent } from 'react'
import { useSWRConfig } from 'swr'
import { fieldsOf, firstProblem, useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { orderApiPath } from '../orders/use-order'
import type { OrderAction } from './allowed-actions'

/** With those that open from a part of the order's page. */
export type DialogAction =
  | OrderAction
  | ('buyer' | 'address' | 'deadline' | 'invoiceData' | 'invoiced')
  | ('decline-receipt' | 'accept' | 'decline' | 'undoChange' | 'undoPayment')
  | ('accept-payment' | 'dispute' | 'twinSame' | 'twinApart')

interface Options {
  /** Where it is posted, if not to the action's name. */
  route?: string
  /** What the body has beyond, or in place of, the form's own text. */
  extra?: (form: FormData, opened: StaffOrder) => object
  /** Sent as a `PATCH` of the order, in place of the form. */
  changes?: (form: FormData, opened: StaffOrder) => object
  /** Runs first, as part of the same try. */
  before?: (api: Api) => Promise<unknown>
  /** The paths whose problems show beside a field. Without it, all of them. */
  fields?: RegExp
  onFailure?: (failure: unknown) => void
  onDone: (form: HTMLFormElement) => void
}

export interface ActionForm {
  submit: (event: SyntheticEvent<HTMLFormElement>) => void
  isBusy: boolean
  /** Both are translated. */
  failure: string | undefined
  errors: Record<string, string>
  /** The order as the form's person saw it, until they are told that someone has changed it. */
  opened: StaffOrder
}

/** Posts a form as one of an order's actions. The form is left as it is unless that works. */
export function useOrderAction(
  order: StaffOrder,
  action: DialogAction | 'notes',
  { route = action, extra, changes, before, fields = /./, onFailure, onDone }: Options,
): ActionForm {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { mutate } = useSWRConfig()
  const path = orderApiPath(order.number)
  const [opened, setOpened] = useState(order)

  const {
    send,
    isBusy,
    failure: error,
  } = useSend(
    async (api, form: HTMLFormElement) => {
      const typed = new FormData(form)
      const body = { ...Object.fromEntries(typed), ...extra?.(typed, opened) }
      await before?.(api)
      const saved = await (changes
        ? api<StaffOrder>(path, { method: 'PATCH', body: changes(typed, opened) })
        : api<StaffOrder>(`${path}/${route}`, { body }))
      await mutate(path, saved, { revalidate: false })
      toast({ title: t(`staffOrder.done.${action}`) })
      onDone(form)
    },
    {
      onFailure: (failure, form) => {
        form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
        // Someone else may have changed the order, or only the answer was lost.
        void mutate(path)
        onFailure?.(failure)
      },
    },
  )

  const code = error instanceof ApiError && error.code
  if (code === 'edited_meanwhile' && opened !== order) setOpened(order)

  function explain(): string {
    if (code === 'edited_meanwhile') return t('staffOrder.meanwhile')
    if (code === 'key_reused' && action === 'refund') return t('staffOrder.refund.repeated')
    return firstProblem(error) ?? errorMessage(error)
  }

  const errors = fieldsOf(error)
  const isBesideField = Object.keys(errors).some((name) => fields.test(name))
  return {
    ...{ isBusy, errors, opened },
    failure: error && !isBesideField ? explain() : undefined,
    submit: (event) => {
      event.preventDefault()
      void send(event.currentTarget)
    },
  }
}
