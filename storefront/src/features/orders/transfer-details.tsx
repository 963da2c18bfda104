import { Box, chakra, Flex } from '@chakra-ui/react'
import { toPesos } from '@vitrina/shared/money/pesos'
import type { OrderView } from '@vitrina/shared/orders/order-views'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { CopyIcon } from '~/ui/icons'
import { useCopy } from './use-copy'

export function TransferDetails({ order }: { order: OrderView }): ReactElement | null {
  const t = useT()
  const money = useMoney(order.currency)
  const copy = useCopy()
  const { transfer, total } = order
  if (!transfer || order.status === 'cancelled') return null

  const rows = [
    { name: t('order.transfer.bank'), shown: transfer.bank },
    { name: t('order.transfer.holder'), shown: transfer.holder, copied: transfer.holder },
    { name: t('order.transfer.clabe'), shown: transfer.clabe, copied: transfer.clabe },
    { name: t('order.transfer.reference'), shown: transfer.reference, copied: transfer.reference },
    // Banks' apps take the bare number.
    { name: t('order.transfer.amount'), shown: money(total), copied: toPesos(total) },
  ]

  return (
    <Box
      as="section"
      p={{ base: '5', md: '7' }}
      pb={{ base: '2', md: '4' }}
      bg="bg.panel"
      border="1px solid {colors.accent}"
      borderRadius="lg"
    >
      <chakra.h2 textStyle="heading">{t('order.transfer.title')}</chakra.h2>
      <chakra.p mt="2" mb="5" fontSize="sm" color="fg.muted">
        {t('order.transfer.help')}
      </chakra.p>
      <dl>
        {rows.map(({ name, shown, copied }) => (
          <Flex
            key={name}
            position="relative"
            direction={{ base: 'column', md: 'row' }}
            align={{ md: 'baseline' }}
            py="3"
            pe="10"
            borderTop="1px solid {colors.border}"
          >
            <chakra.dt w="32" flexShrink={0} fontSize="sm" color="fg.muted">
              {name}
            </chakra.dt>
            <chakra.dd fontWeight="medium" overflowWrap="anywhere">
              <chakra.span userSelect="all">{shown}</chakra.span>
              {copied && (
                <IconButton
                  label={t('order.copy', { name })}
                  onClick={() => void copy(copied)}
                  position="absolute"
                  insetEnd="-2"
                  insetY="0"
                  my="auto"
                >
                  <CopyIcon />
                </IconButton>
              )}
            </chakra.dd>
          </Flex>
        ))}
      </dl>
    </Box>
  )
}
