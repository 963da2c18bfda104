import { chakra, Stack } from '@chakra-ui/react'
import {
  ADDRESS_PARTS,
  customerAddressLines,
  type AddressPart,
  type CustomerAddress,
} from '@vitrina/shared/people/customer-address'
import type { CustomerView } from '@vitrina/shared/people/customer-views'
import { STATE_NAMES } from '@vitrina/shared/people/states'
import { useId, useRef, type ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { FormFooter } from '~/admin/ui/form-footer'
import { Muted } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { fieldsOf } from '~/forms/use-send'
import { useT } from '~/lib/use-t'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { TextField } from '~/ui/text-field'
import { useCustomerChange } from './use-customer'

export type KeptAddress = CustomerView['addresses'][number]

const WHOLE_ROW = '1 / -1'
/** Any other part has a whole row on a phone, and half of one on a wider screen. */
const COLUMNS: Partial<Record<AddressPart, string>> = {
  street: WHOLE_ROW,
  exteriorNumber: 'auto',
  interiorNumber: 'auto',
  references: WHOLE_ROW,
}

type DialogProps = { customerId: string; onClose: () => void }

export function AddressDialog({
  customerId,
  address,
  onClose,
}: DialogProps & { address?: KeptAddress }): ReactElement {
  const t = useT()
  const [formId, statesId] = [useId(), useId()]
  const top = useRef<HTMLDivElement>(null)
  const { send, isBusy, failure } = useCustomerChange(customerId, onClose)
  const { register, handleSubmit, formState } = useForm<CustomerAddress>({
    defaultValues: Object.fromEntries(ADDRESS_PARTS.map((part) => [part, address?.[part] ?? ''])),
  })
  const { isDirty, dirtyFields } = formState
  const problems = fieldsOf(failure)

  // Only what changed, so that another person's correction of another part is kept.
  async function save(typed: CustomerAddress): Promise<void> {
    const changed = ADDRESS_PARTS.filter((part) => dirtyFields[part])
    const body = Object.fromEntries(changed.map((part) => [part, typed[part]]))
    const sent = await (address
      ? send({ method: 'PATCH', path: `/addresses/${address.id}`, body })
      : send({ method: 'POST', path: '/addresses', body }))
    if (sent.failure) top.current?.scrollIntoView({ block: 'nearest' })
  }

  const footer = (
    <FormFooter formId={formId} isBusy={isBusy} onCancel={onClose}>
      {t('customers.save')}
    </FormFooter>
  )

  const title = t(address ? 'customers.address.edit' : 'customers.address.add')
  return (
    <GuardedDialog title={title} footer={footer} hasWork={isDirty} onClose={onClose}>
      <chakra.form
        id={formId}
        noValidate
        autoComplete="off"
        display="grid"
        gridTemplateColumns="repeat(2, minmax(0, 1fr))"
        gap="4"
        onSubmit={handleSubmit(save)}
      >
        <Stack ref={top} gridColumn={WHOLE_ROW} gap="4">
          {!problems.street && <SendFailure failure={failure} />}
          <Muted>{t('customers.address.hint')}</Muted>
        </Stack>
        {ADDRESS_PARTS.map((part) => (
          <chakra.div key={part} gridColumn={COLUMNS[part] ?? { base: WHOLE_ROW, md: 'auto' }}>
            <TextField
              label={t(`customers.address.${part}`)}
              list={part === 'state' ? statesId : undefined}
              error={problems[part]}
              {...register(part)}
            />
          </chakra.div>
        ))}
        <datalist id={statesId}>
          {Object.values(STATE_NAMES).map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </chakra.form>
    </GuardedDialog>
  )
}

export function RemoveAddressDialog({
  customerId,
  address,
  onClose,
}: DialogProps & { address: KeptAddress }): ReactElement {
  const t = useT()
  const { send, isBusy, failure } = useCustomerChange(customerId, onClose)
  return (
    <ConfirmDialog
      title={t('customers.address.removeTitle')}
      action={t('customers.address.remove')}
      loading={isBusy}
      onConfirm={() => send({ method: 'DELETE', path: `/addresses/${address.id}` })}
      onClose={onClose}
    >
      <Stack gap="4">
        <chakra.p overflowWrap="anywhere">{customerAddressLines(address).join(', ')}</chakra.p>
        <SendFailure failure={failure} />
      </Stack>
    </ConfirmDialog>
  )
}
