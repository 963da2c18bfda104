import { Box, Flex, Grid } from '@chakra-ui/react'
import {
  MAX_ADDRESSES,
  type Account,
  type SavedAddress,
} from '@vitrina/shared/people/account-views'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { PlusIcon, TruckIcon } from '~/ui/icons'
import { AddressDialog, AddressText, RemoveAddressDialog } from './address-dialogs'

type Task = { kind: 'edit'; address?: SavedAddress } | { kind: 'remove'; address: SavedAddress }

export function AddressBook({ account: { addresses } }: { account: Account }): ReactElement {
  const t = useT()
  const [task, setTask] = useState<Task>()
  const close = (): void => setTask(undefined)
  const add = (
    <Button onClick={() => setTask({ kind: 'edit' })}>
      <PlusIcon />
      {t('account.addresses.add')}
    </Button>
  )

  return (
    <>
      {addresses.length === 0 ? (
        <EmptyState
          icon={<TruckIcon size={32} />}
          title={t('account.addresses.empty')}
          description={t('account.addresses.emptyNote')}
          py="8"
        >
          {add}
        </EmptyState>
      ) : (
        <>
          <Grid as="ul" templateColumns={{ md: '1fr 1fr' }} gap="4" mb="6">
            {addresses.map((address, index) => (
              <Flex
                as="li"
                key={address.id}
                direction="column"
                px="5"
                pt="5"
                pb="2"
                layerStyle="panel"
              >
                <Box id={address.id} flex="1">
                  <AddressText address={address} />
                </Box>
                <Flex align="center" gap="5" mt="2">
                  {(['edit', 'remove'] as const).map((kind) => (
                    <Button
                      key={kind}
                      variant="link"
                      px="0"
                      aria-describedby={address.id}
                      onClick={() => setTask({ kind, address })}
                    >
                      {t(`account.addresses.${kind}`)}
                    </Button>
                  ))}
                  {index === 0 && <Badge ms="auto">{t('account.addresses.default')}</Badge>}
                </Flex>
              </Flex>
            ))}
          </Grid>
          {addresses.length < MAX_ADDRESSES ? add : <Alert>{t('account.addresses.full')}</Alert>}
        </>
      )}
      {task?.kind === 'edit' && (
        <AddressDialog
          address={task.address}
          isDefault={task.address?.id === addresses[0]?.id}
          onClose={close}
        />
      )}
      {task?.kind === 'remove' && <RemoveAddressDialog address={task.address} onClose={close} />}
    </>
  )
}
