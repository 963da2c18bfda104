import { zodResolver } from '@hookform/resolvers/zod'
import type { FieldMessageId } from '@vitrina/shared/i18n/shop/fields'
import type { Account } from '@vitrina/shared/people/account-views'
import { typedAddressSchema } from '@vitrina/shared/people/address-schema'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import { typedInvoiceSchema } from '@vitrina/shared/sales/invoice-schema'
import { buyerSchema, orderRequestSchema } from '@vitrina/shared/sales/order-schemas'
import { useState } from 'react'
import {
  set,
  useForm,
  type FieldPath,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form'
import { z } from 'zod'
import { addressForm, type AddressForm } from '~/forms/address-form'
import { useT } from '~/lib/use-t'
import { readDraft, saveDraftValue, type Draft } from '~/shop/store/checkout-draft'
import { postalCodeStore } from '~/shop/store/postal-code-store'

const detailsSchema = z.object({
  customer: buyerSchema,
  address: typedAddressSchema.nullable(),
  invoice: typedInvoiceSchema.nullable(),
  note: orderRequestSchema.shape.note,
})
const resolveDetails = zodResolver(detailsSchema)

type TypedDetails = z.input<typeof detailsSchema>
export type Details = z.output<typeof detailsSchema>
type FieldName = FieldPath<TypedDetails>

/** The props that tie a control to the form, to its error and to the saved draft. */
export type BindField = (
  name: FieldName,
) => UseFormRegisterReturn & { error?: string; defaultValue: string }

export type DetailsForm = {
  form: UseFormReturn<TypedDetails, unknown, Details>
  field: BindField
  address: AddressForm
  /** Shows the shop's own objections beside their fields. */
  showProblems: (problems: Record<string, string>) => void
}

const isMessageId = (text: string): text is FieldMessageId => text.startsWith('field.')
const isFieldName = (path: string): path is FieldName =>
  /^(customer\.|address\.|invoice\.|note$)/.test(path)

/** An address that was started keeps its code. Any other takes the one last estimated for. */
export function openDraft(): Draft {
  const estimated = postalCodeStore.get()
  if (estimated && !hasTypedAddress() && estimated !== readDraft()['address.postalCode']) {
    saveDraftValue('address.postalCode', estimated)
    for (const part of ['state', 'municipality', 'neighborhood'])
      saveDraftValue(`address.${part}`, '')
  }
  return readDraft()
}

function remember(name: string, value: string): void {
  saveDraftValue(name, value)
  if (name === 'address.postalCode') postalCodeStore.set(value)
}

/** What was typed, and the account's details wherever nothing was. */
function startingDetails(account: Account | null): Draft {
  const draft = openDraft()
  return {
    'address.postalCode': '',
    ...draft,
    'customer.name': draft['customer.name'] || account?.name,
    'customer.email': draft['customer.email'] || account?.email,
    'customer.phone': draft['customer.phone'] || displayPhone(account?.phone ?? ''),
  }
}

function toFormValues(draft: Draft): Partial<TypedDetails> {
  const values = {}
  for (const [name, value] of Object.entries(draft)) if (isFieldName(name)) set(values, name, value)
  return values
}

/** More of it than a postal code fills in. */
export function hasTypedAddress(): boolean {
  return Boolean(readDraft()['address.street']?.trim())
}

type DetailsOptions = { account: Account | null; withAddress: boolean; withInvoice: boolean }

export function useDetailsForm({ account, withAddress, withInvoice }: DetailsOptions): DetailsForm {
  const t = useT()
  // Read once: another tab's typing would change what a field shows, but not what it sends.
  const [draft] = useState(() => startingDetails(account))
  const form = useForm<TypedDetails, unknown, Details>({
    defaultValues: toFormValues(draft),
    // Its own order is the order in which fields first appeared, not that of the page.
    shouldFocusError: false,
    resolver: (values, ...rest) =>
      resolveDetails(
        {
          ...values,
          address: withAddress ? values.address : null,
          invoice: withInvoice ? values.invoice : null,
        },
        ...rest,
      ),
  })

  const field: BindField = (name) => {
    const message = form.getFieldState(name, form.formState).error?.message
    return {
      ...form.register(name, { onChange: (event) => remember(name, event.target.value) }),
      defaultValue: draft[name] ?? '',
      error: message && isMessageId(message) ? t(message) : message,
    }
  }

  function showProblems(problems: Record<string, string>): void {
    for (const [path, message] of Object.entries(problems))
      if (isFieldName(path)) form.setError(path, { message })
  }

  return { form, field, address: addressForm(form, field, saveDraftValue), showProblems }
}
