import { chakra, Flex, Stack } from '@chakra-ui/react'
import { MAX_ADDRESSES } from '@vitrina/shared/people/account-views'
import { customerAddressLines } from '@vitrina/shared/people/customer-address'
import { useId, useState, type ReactElement } from 'react'
import { Muted, Panel } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { AddressDialog, RemoveAddressDialog, type KeptAddress } from './address-dialogs'
import type { CustomerProps } from './use-customer'

type Opened = { to: 'edit'; address?: KeptAddress } | { to: 'remove'; address: KeptAddress }

export function AddressPanel({ customer: { id, addresses } }: CustomerProps): ReactElement {
  const t = useT()
  const textId = useId()
  const [opened, open] = useState<Opened | null>(null)
  const dialog = { customerId: id, onClose: () => open(null) }
  return (
    <Panel title={t('customers.addresses')}>
      {addresses.length === 0 ? (
        <Muted>{t('customers.addressesNone')}</Muted>
      ) : (
        <Stack as="ul" gap="3">
          {addresses.map((address) => (
            <li key={address.id}>
              <chakra.p id={textId + address.id} whiteSpace="pre-line">
                {customerAddressLines(address).join('\n')}
              </chakra.p>
              <Flex gap="4">
                {(['edit', 'remove'] as const).map((to) => (
                  <Button
                    key={to}
                    variant="link"
                    size="sm"
                    aria-describedby={textId + address.id}
                    onClick={() => open({ to, address })}
                  >
                    {t(to === 'edit' ? 'customers.address.change' : 'customers.address.remove')}
                  </Button>
                ))}
              </Flex>
            </li>
          ))}
        </Stack>
      )}
      {addresses.length < MAX_ADDRESSES && (
        <Button variant="outline" justifySelf="start" onClick={() => open({ to: 'edit' })}>
          {t('customers.address.add')}
        </Button>
      )}
      {opened?.to === 'edit' && <AddressDialog {...dialog} address={opened.address} />}
      {opened?.to === 'remove' && <RemoveAddressDialog {...dialog} address={opened.address} />}
    </Panel>
  )
}
