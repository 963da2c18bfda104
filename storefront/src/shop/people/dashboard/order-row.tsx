import { Box, chakra, Flex } from '@chakra-ui/react'
import { countUnits } from '@vitrina/shared/sales/count-units'
import type { AccountOrder } from '@vitrina/shared/sales/order-views'
import { shownPaymentStatus, shownStatus } from '@vitrina/shared/sales/shown-order'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { ChevronRightIcon } from '~/ui/icons'
import { Picture } from '~/ui/picture'
import { TextLink } from '~/ui/text-link'

export function OrderRow({ order }: { order: AccountOrder }): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const date = useIntl().formatDate(order.placedAt, { dateStyle: 'medium' })
  const count = countUnits(order.lines)

  return (
    <Flex
      as="li"
      position="relative"
      align="center"
      gap={{ base: '4', md: '6' }}
      p="4"
      layerStyle="panel"
      _hover={{ borderColor: 'border.emphasized' }}
    >
      <Picture picture={order.lines[0]?.picture} sizes="80px" alt="" w="20" flexShrink={0} />
      <Box flex="1" minW="0">
        <Flex wrap="wrap" justify="space-between" columnGap="4" fontWeight="semibold">
          <TextLink
            to={`/orders/${order.token}`}
            variant="quiet"
            _after={{ content: '""', position: 'absolute', inset: '0' }}
          >
            {t('order.title', { number: String(order.number) })}
          </TextLink>
          {money(order.total)}
        </Flex>
        <chakra.p fontSize="sm" color="fg.muted">
          {date} · {t('account.orders.items', { count })}
        </chakra.p>
        <chakra.p fontSize="sm" truncate>
          {order.lines.map((line) => line.name).join(', ')}
        </chakra.p>
        <Flex wrap="wrap" gap="2" mt="2">
          <Badge>{t(`orderStatus.${shownStatus(order)}`)}</Badge>
          <Badge tone={order.paymentStatus === 'awaiting' ? 'warning' : undefined}>
            {t(`paymentStatus.${shownPaymentStatus(order)}`)}
          </Badge>
        </Flex>
      </Box>
      <Box hideBelow="md" color="fg.muted">
        <ChevronRightIcon />
      </Box>
    </Flex>
  )
}
