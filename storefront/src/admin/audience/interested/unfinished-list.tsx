import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
import {
  REMINDER_HOURS,
  UNFINISHED_DAYS,
  type UnfinishedList,
  type UnfinishedPurchase,
} from '@vitrina/shared/audience/audience-views'
import { can } from '@vitrina/shared/people/roles'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import { MINUTE_MS } from '@vitrina/shared/platform/durations'
import { useState, type ReactElement } from 'react'
import { useSession } from '~/admin/session/use-session'
import { Muted } from '~/admin/ui/panel'
import { useList } from '~/admin/ui/use-list'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { WhatsAppButton } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import { AudienceList } from './audience-list'
import { PersonActions } from './person-actions'

const STILL_BUYING_MS = 30 * MINUTE_MS

type PurchaseProps = { purchase: UnfinishedPurchase; onErased: () => Promise<unknown> }

function Purchase({ purchase, onErased }: PurchaseProps): ReactElement {
  const t = useT()
  const moment = useMoment()
  const money = useMoney(purchase.currency)
  const [shownAt] = useState(Date.now)
  const { order, name, email, at, goods, total, whatsAppUrl, remindedAt } = purchase
  const isRecent = shownAt - Date.parse(at) < STILL_BUYING_MS
  return (
    <Flex
      as="li"
      direction="column"
      gap="3"
      p="4"
      layerStyle="panel"
      fontSize="sm"
      overflowWrap="anywhere"
    >
      <Flex justify="space-between" gap="3">
        <Box minW="0">
          <chakra.h2 fontWeight="semibold" fontSize="md">
            {name || email}
          </chakra.h2>
          {name && <Muted>{email}</Muted>}
        </Box>
        <chakra.p flexShrink={0} fontWeight="semibold">
          {money(total)}
        </chakra.p>
      </Flex>
      <Flex wrap="wrap" align="center" columnGap="3" rowGap="1">
        {order ? (
          <TextLink to={adminOrderPath(order)}>
            {t('audience.unfinished.order', { number: String(order) })}
          </TextLink>
        ) : (
          <Badge tone={isRecent ? 'info' : 'neutral'}>
            {t(isRecent ? 'audience.unfinished.recent' : 'audience.unfinished.left')}
          </Badge>
        )}
        <Muted>{moment(at)}</Muted>
      </Flex>
      <chakra.p whiteSpace="pre-line">{goods.join('\n')}</chakra.p>
      {remindedAt && (
        <Muted>{t('audience.unfinished.reminded', { moment: moment(remindedAt) })}</Muted>
      )}
      <Flex align="center" justify="space-between" gap="2" mt="auto">
        {whatsAppUrl ? (
          <WhatsAppButton href={whatsAppUrl} size="sm">
            {t('audience.unfinished.chat')}
          </WhatsAppButton>
        ) : (
          <Muted>{t('audience.unfinished.noPhone')}</Muted>
        )}
        {!order && email && <PersonActions email={email} onErased={onErased} />}
      </Flex>
    </Flex>
  )
}

export function UnfinishedPurchases(): ReactElement {
  const t = useT()
  const maySet = can(useSession().data?.user, 'settings')
  const list = useList<UnfinishedList>('/api/staff/unfinished-purchases')
  const { data, mutate } = list
  const hint = (
    <>
      {t('audience.unfinished.hint', { days: UNFINISHED_DAYS })}{' '}
      {data &&
        t(`audience.reminders.${data.sendsReminders ? 'on' : 'off'}`, {
          hours: REMINDER_HOURS,
        })}{' '}
      {data && maySet && (
        <TextLink to="/admin/settings?tab=notifications">{t('audience.reminders.change')}</TextLink>
      )}
    </>
  )
  return (
    <AudienceList tab="unfinished" list={list} hint={hint}>
      <Grid
        as="ul"
        templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}
        gap="3"
      >
        {data?.items.map((purchase) => (
          <Purchase key={purchase.id} purchase={purchase} onErased={mutate} />
        ))}
      </Grid>
    </AudienceList>
  )
}
