import { chakra, Flex } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import type { StaffMessage } from './staff-message'

export function MessageBadge({ message }: { message: StaffMessage }): ReactElement {
  const t = useT()
  if (!message.handled) return <Badge tone="warning">{t('inbox.unhandled')}</Badge>
  if (!message.replies?.length) return <Badge>{t('inbox.handled')}</Badge>
  if (message.replies.at(-1)?.unsent) return <Badge tone="warning">{t('inbox.unsent')}</Badge>
  return <Badge tone="success">{t('inbox.answered')}</Badge>
}

export function MessageCard({
  message,
  onOpen,
}: {
  message: StaffMessage
  onOpen: () => void
}): ReactElement {
  const moment = useMoment()
  return (
    <chakra.li
      position="relative"
      p={{ base: '4', md: '5' }}
      bg={message.handled ? undefined : 'bg.panel'}
      borderWidth="1px"
      borderRadius="lg"
      overflowWrap="anywhere"
      _hover={{ borderColor: 'border.emphasized' }}
    >
      <Flex align="start" justify="space-between" gap="3">
        <chakra.button
          type="button"
          textAlign="start"
          fontWeight={message.handled ? 'medium' : 'semibold'}
          cursor="pointer"
          // The whole card opens it.
          _after={{ content: '""', position: 'absolute', inset: '0' }}
          onClick={onOpen}
        >
          {message.subject}
        </chakra.button>
        <MessageBadge message={message} />
      </Flex>
      <chakra.p mt="1" fontSize="sm" lineClamp={2}>
        {message.message}
      </chakra.p>
      <chakra.p
        mt="2"
        fontSize="xs"
        color="fg.muted"
      >{`${message.name} · ${moment(message.createdAt)}`}</chakra.p>
    </chakra.li>
  )
}
