import { Box, Flex } from '@chakra-ui/react'
import type { WaitingList } from '@vitrina/shared/audience/audience-views'
import type { ReactElement } from 'react'
import { useDay } from '~/admin/people/customers/use-day'
import { Fold } from '~/admin/ui/fold'
import { Muted } from '~/admin/ui/panel'
import { useList } from '~/admin/ui/use-list'
import { useT } from '~/lib/use-t'
import { AudienceList } from './audience-list'
import { PersonActions } from './person-actions'

export function WaitingPeople(): ReactElement {
  const t = useT()
  const day = useDay()
  const list = useList<WaitingList>('/api/staff/stock-alerts')
  return (
    <AudienceList tab="waiting" list={list} hint={t('audience.waiting.hint')}>
      {list.data?.items.map(({ variantId, name, variantName, people }) => (
        <Fold
          key={variantId}
          title={[name, variantName].filter(Boolean).join(' · ')}
          note={t('audience.waiting.count', { count: people.length })}
        >
          <ul>
            {people.map(({ email, since }) => (
              <Flex as="li" key={email} align="center" gap="2" py="1" borderTopWidth="1px">
                <Box flex="1" minW="0">
                  <p>{email}</p>
                  <Muted fontSize="xs">{t('audience.waiting.since', { day: day(since) })}</Muted>
                </Box>
                <PersonActions email={email} onErased={list.mutate} />
              </Flex>
            ))}
          </ul>
        </Fold>
      ))}
    </AudienceList>
  )
}
