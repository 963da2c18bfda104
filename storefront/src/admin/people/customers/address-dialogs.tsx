import { chakra, Stack } from '@chakra-ui/react'
import {
  ADDRESS_PARTS,
  customerAddressLines,
  type CustomerAddress,
} from '@vitrina/shared/people/customer-address'
import type { CustomerView } from '@vitrina/shared/people/customer-views'
import { STATE_NAMES } from '@vitrina/shared/people/states'
import { useId, type ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { Muted } from '~/admin/ui/panel'
import { fieldsOf } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { TextField } from '~/ui/text-field'
import { useCustomerChange } from './use-customer'

export type KeptAddress = CustomerView['addresses'][number]

type DialogProps = { customerId: string; onClose: () => void }

export function AddressDialog({
  customerId,
  address,
  onClose,
}: DialogProps & { address?: KeptAddress }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const statesId = useId()
  const { send, isBusy, failure } = useCustomerChange(customerId, onClose)
  const { register, handleSubmit, formState } = useForm<CustomerAddress>({
    defaultValues: Object.fromEntries(ADDRESS_PARTS.map((part) => [part, address?.[part] ?? ''])),
  })
  const { isDirty, dirtyFields } = formState
  const problems = fieldsOf(failure)

  // Only what changed, so that another person's correction of another part is kept.
  function save(typed: CustomerAddress): Promise<unknown> {
    const changed = ADDRESS_PARTS.filter((part) => dirtyFields[part])
    const body = Object.fromEntries(changed.map((part) => [part, typed[part]]))
    return address
      ? send({ method: 'PATCH', path: `/addresses/${address.id}`, body })
      : send({ method: 'POST', path: '/addresses', body })
  }

  const title = t(address ? 'customers.address.edit' : 'customers.address.add')
  return (
    <GuardedDialog title={title} hasWork={isDirty} onClose={onClose}>
      <chakra.form
        noValidate
        autoComplete="off"
        display="grid"
        gridTemplateColumns="repeat(2, minmax(0, 1fr))"
        gap="4"
        onSubmit={handleSubmit(save)}
      >
        <Muted gridColumn="1 / -1">{t('customers.address.hint')}</Muted>
        {ADDRESS_PARTS.map((part) => (
          <chakra.div
            key={part}
            gridColumn={part === 'street' || part === 'references' ? '1 / -1' : undefined}
          >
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
        {failure !== undefined && (
          <Alert tone="danger" gridColumn="1 / -1">
            {errorMessage(failure)}
          </Alert>
        )}
        <Button type="submit" gridColumn="1 / -1" justifySelf="end" loading={isBusy}>
          {t('customers.save')}
        </Button>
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
  const errorMessage = useErrorMessage()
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
        {failure !== undefined && <Alert tone="danger">{errorMessage(failure)}</Alert>}
      </Stack>
    </ConfirmDialog>
  )
}
