import { Box, chakra } from '@chakra-ui/react'
import type { SavedAddress } from '@vitrina/shared/people/account-views'
import { addressLines } from '@vitrina/shared/people/address-lines'
import { useState, type ReactElement } from 'react'
import { get } from 'react-hook-form'
import { AccountForm } from '~/forms/account-form'
import { AddressFields } from '~/forms/address-fields'
import { addressForm } from '~/forms/address-form'
import { useApiForm } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { Checkbox } from '~/ui/choice'
import { Dialog } from '~/ui/dialog'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { toast } from '~/ui/toast'
import { PrivacyNote } from '../accounts/privacy-note'
import { useAccount } from '../accounts/use-account'

export function AddressText({ address }: { address: SavedAddress }): ReactElement {
  const [street, ...rest] = addressLines(address)
  return (
    <Box overflowWrap="anywhere">
      <chakra.p fontWeight="semibold">{street}</chakra.p>
      <chakra.p color="fg.muted" whiteSpace="pre-line">
        {[...rest, address.references].filter(Boolean).join('\n')}
      </chakra.p>
    </Box>
  )
}

type AddressDialogProps = { address?: SavedAddress; isDefault: boolean; onClose: () => void }

export function AddressDialog({ address, onClose, ...props }: AddressDialogProps): ReactElement {
  const t = useT()
  const { change } = useAccount()
  const [isDefault, setDefault] = useState(props.isDefault)
  const [isEdited, setEdited] = useState(false)
  const form = useApiForm(async (api, values) => {
    const body = { ...values, isDefault }
    if (address) await change(api, `/addresses/${address.id}`, { method: 'PATCH', body })
    else await change(api, '/addresses', { body })
    onClose()
    toast({ title: t('account.addresses.saved') })
  })

  return (
    <GuardedDialog
      title={t(address ? 'account.addresses.editTitle' : 'account.addresses.add')}
      maxW={{ md: '3xl' }}
      hasWork={isEdited}
      onInput={() => setEdited(true)}
      onClose={onClose}
    >
      <AccountForm form={form} submit={t('account.save')}>
        <AddressFields
          form={addressForm(form.values, (name) => form.field(name, get({ address }, name)))}
        />
        {!props.isDefault && (
          <Checkbox
            label={t('account.addresses.makeDefault')}
            checked={isDefault}
            onChange={(event) => setDefault(event.target.checked)}
          />
        )}
        <PrivacyNote />
      </AccountForm>
    </GuardedDialog>
  )
}

type RemoveAddressProps = { address: SavedAddress; onClose: () => void }

export function RemoveAddressDialog({ address, onClose }: RemoveAddressProps): ReactElement {
  const t = useT()
  const { change } = useAccount()
  const form = useApiForm((api) =>
    change(api, `/addresses/${address.id}`, { method: 'DELETE' }).then(onClose),
  )

  return (
    <Dialog title={t('account.addresses.removeTitle')} onClose={onClose}>
      <AccountForm
        form={form}
        submit={t('account.addresses.remove')}
        button={{ variant: 'danger' }}
      >
        <AddressText address={address} />
      </AccountForm>
    </Dialog>
  )
}
