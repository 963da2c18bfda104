import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
import type { StaffMessage } from '@vitrina/shared/contact/staff-message'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { useMoment } from '../ui/use-moment'
import { MessageBadge } from './message-card'

const Words = chakra('p', { base: { mt: '2', whiteSpace: 'pre-wrap' } })
const Byline = chakra('p', { base: { fontSize: 'xs', color: 'fg.muted' } })

export function MessageThread({ message }: { message: StaffMessage }): ReactElement {
  const t = useT()
  const moment = useMoment()
  return (
    <Grid gap="3" overflowWrap="anywhere">
      <Box p="4" bg="bg.panel" borderWidth="1px" borderRadius="lg">
        <Flex align="start" justify="space-between" gap="3">
          <chakra.p fontWeight="semibold">{message.name}</chakra.p>
          <MessageBadge message={message} />
        </Flex>
        <Byline>{`${message.email} · ${moment(message.createdAt)}`}</Byline>
        <Words>{message.message}</Words>
      </Box>
      {message.replies?.map(({ text, by, sentAt }) => (
        <Box key={sentAt} ms="6" p="4" bg="bg.subtle" borderRadius="lg">
          <Byline>{`${t('inbox.replyBy', { by })} · ${moment(sentAt)}`}</Byline>
          <Words>{text}</Words>
        </Box>
      ))}
    </Grid>
  )
}
