import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
import { adminMessagePath } from '@vitrina/shared/platform/admin-paths'
import type { ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { FailedEmailsAbout } from '../emails/failed-emails-about'
import { MessageBadge } from './message-card'
import type { StaffMessage } from './staff-message'

const Words = chakra('p', { base: { mt: '2', whiteSpace: 'pre-wrap' } })
export function MessageThread({ message }: { message: StaffMessage }): ReactElement {
  const t = useT()
  const moment = useMoment()
  return (
    <Grid gap="3" overflowWrap="anywhere">
      <Box p="4" layerStyle="panel">
        <Flex align="start" justify="space-between" gap="3">
          <chakra.p fontWeight="semibold">{message.name}</chakra.p>
          <MessageBadge message={message} />
        </Flex>
        <Muted fontSize="xs">{`${message.email} · ${moment(message.createdAt)}`}</Muted>
        <Words>{message.message}</Words>
      </Box>
      {message.replies?.map(({ text, by, sentAt, unsent }) => (
        <Box key={sentAt} ms="6" p="4" bg="bg.subtle" borderRadius="lg">
          <Muted fontSize="xs">{`${t('inbox.replyBy', { by })} · ${moment(sentAt)}`}</Muted>
          {unsent && (
            <Muted fontSize="xs" color="warning">
              {t('inbox.unsentNote')}
            </Muted>
          )}
          <Words>{text}</Words>
        </Box>
      ))}
      <FailedEmailsAbout path={adminMessagePath(message.id)} />
    </Grid>
  )
}
