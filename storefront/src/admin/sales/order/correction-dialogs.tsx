import { displayPhone } from '@vitrina/shared/people/phone-links'
import { dayIn } from '@vitrina/shared/platform/shop-days'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import type { DeliveryChoices, StaffOrder } from '@vitrina/shared/sales/staff-views'
import { useState, type ReactElement } from 'react'
import { get, useForm, type FieldValues } from 'react-hook-form'
import useSWR from 'swr'
import { AddressFields } from '~/forms/address-fields'
import { addressForm } from '~/forms/address-form'
import { InvoiceFields } from '~/forms/invoice-fields'
import { PhoneField } from '~/forms/phone-field'
import { withQuery } from '~/lib/api'
import { useSite } from '~/lib/site-context'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Checkbox } from '~/ui/choice'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import { orderApiPath } from '../orders/use-order'
import { ActionDialog, type ActionProps } from './action-dialog'
import { useOrderAction, type ActionForm } from './use-order-action'
import { WhoIsTold } from './who-is-told'

/** What a field such as `address.street` starts with. */
function shownIn(order: StaffOrder, name: string): string {
  if (name === 'customer.name' && order.isNameless) return ''
  const value: string = get(order, name) ?? ''
  return name === 'customer.phone' ? displayPhone(value) : value
}

/** Only what was edited here, so that a colleague's correction of another part is kept. */
function editedParts(typed: FormData, opened: StaffOrder, group: string): Record<string, unknown> {
  return Object.fromEntries(
    [...typed]
      .filter(([name, text]) => name.startsWith(`${group}.`) && text !== shownIn(opened, name))
      .map(([name, text]) => [name.slice(group.length + 1), text]),
  )
}

type FieldProps = { name: string; defaultValue: string; autoComplete: 'off'; error?: string }

/** The browser would offer the seller's own details. */
const fieldOf =
  ({ opened, errors }: ActionForm) =>
  (name: string): FieldProps => ({
    name,
    defaultValue: shownIn(opened, name),
    autoComplete: 'off',
    error: errors[name],
  })

export function BuyerDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const form = useOrderAction(order, 'buyer', {
    changes: (typed, opened) => ({ customer: editedParts(typed, opened, 'customer') }),
    onDone: onClose,
  })
  const field = fieldOf(form)
  return (
    <ActionDialog action="buyer" form={form} onClose={onClose}>
      <TextField label={t('customers.name')} required {...field('customer.name')} />
      <TextField
        label={t('customers.email')}
        hint={t('counter.emailHint')}
        type="email"
        optional
        {...field('customer.email')}
      />
      <PhoneField label={t('customers.phone')} optional {...field('customer.phone')} />
    </ActionDialog>
  )
}

export function AddressDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const [chosen, setChosen] = useState<string>()
  const [wantsReprice, setWantsReprice] = useState<boolean>()
  const values = useForm<FieldValues>({ defaultValues: { address: order.address ?? {} } })
  const form = useOrderAction(order, 'address', {
    changes: (typed, opened) => ({
      delivery: chosen,
      address: isShipped ? editedParts(typed, opened, 'address') : undefined,
      // A difference that was never on screen is never charged.
      reprice: difference !== 0 && reprice,
    }),
    fields: /^address\./,
    onDone: onClose,
  })
  const address = addressForm(values, (name) => ({
    ...fieldOf(form)(name),
    ...values.register(name),
  }))

  const delivery = chosen ?? order.delivery
  const isShipped = needsAddress(delivery)
  const { postalCode } = address
  const { data, isLoading } = useSWR<DeliveryChoices>(
    withQuery(`${orderApiPath(order.number)}/deliveries`, { postalCode }),
  )
  const fitting = data?.items.find(({ key }) => key === delivery)
  const difference: number = fitting ? fitting.shipping - order.shipping : 0
  const reprice: boolean = wantsReprice ?? (difference > 0 && order.status === 'processing')
  const offered = useSite()?.deliveries ?? []
  const names = new Map([
    [order.delivery, order.deliveryName],
    ...offered.map(({ method, name }) => [method, name] as const),
  ])

  return (
    <ActionDialog
      action="address"
      form={{ ...form, isBusy: form.isBusy || isLoading }}
      onClose={onClose}
    >
      <SelectField
        label={t('staffOrder.delivery')}
        value={delivery}
        onChange={({ target }) => setChosen(target.value)}
      >
        {[...names].map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </SelectField>
      {isShipped && <AddressFields form={address} />}
      {data && postalCode && !fitting && (
        <Alert tone="warning">
          {t('staffOrder.address.noFit', { name: names.get(delivery) ?? delivery })}
        </Alert>
      )}
      {difference !== 0 && (
        <Alert tone="warning" position="sticky" bottom="-6" py="1" alignItems="center">
          <Checkbox
            label={t(`staffOrder.address.${difference > 0 ? 'dearer' : 'cheaper'}`, {
              amount: money(Math.abs(difference)),
            })}
            checked={reprice}
            onChange={({ target }) => setWantsReprice(target.checked)}
          />
        </Alert>
      )}
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

export function DeadlineDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const timeZone = useSite()?.timeZone ?? 'UTC'
  const form = useOrderAction(order, 'deadline', {
    changes: (typed) => ({ payBy: typed.get('payBy') }),
    onDone: onClose,
  })
  return (
    <ActionDialog action="deadline" form={form} onClose={onClose}>
      <TextField
        name="payBy"
        type="date"
        label={t('staffOrder.deadline.day')}
        hint={t('staffOrder.deadline.hint')}
        defaultValue={order.payBy ? dayIn(timeZone, new Date(order.payBy)) : ''}
        required
        error={form.errors.payBy}
      />
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

export function InvoiceDataDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const [isDropped, setDropped] = useState(false)
  const form = useOrderAction(order, 'invoiceData', {
    changes: (typed, opened) => ({
      invoice: isDropped ? null : editedParts(typed, opened, 'invoice'),
    }),
    onDone: onClose,
  })
  return (
    <ActionDialog action="invoiceData" form={form} onClose={onClose}>
      {order.invoicedAt && <Alert tone="warning">{t('staffOrder.invoiceData.issued')}</Alert>}
      {!isDropped && <InvoiceFields field={fieldOf(form)} />}
      {order.invoice && (
        <Checkbox
          label={t('staffOrder.invoiceData.drop')}
          checked={isDropped}
          onChange={({ target }) => setDropped(target.checked)}
        />
      )}
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}
