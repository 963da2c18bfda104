import { Box, chakra, Flex, Stack } from '@chakra-ui/react'
import type { Quote } from '@vitrina/shared/sales/order-views'
import type { ReactElement, ReactNode } from 'react'
import { pickedName } from '~/admin/catalog/scanning/find-products'
import { Muted } from '~/admin/ui/panel'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { TrashIcon } from '~/ui/icons'
import { Picture } from '~/ui/picture'
import { QuantityStepper } from '~/ui/quantity-stepper'
import type { Ticket, TicketLine } from './use-ticket'

type TicketLinesProps = {
  ticket: Ticket
  quote: Quote | undefined
  /** A control beside each line's quantity. */
  extra?: (line: TicketLine) => ReactNode
}

function Line({
  line,
  ticket,
  quote,
  extra,
}: TicketLinesProps & { line: TicketLine }): ReactElement {
  const t = useT()
  const money = useMoney()
  const { product, variant, quantity } = line
  const quoted = quote?.lines.find(({ variantId }) => variantId === variant.id)
  const available = quote?.unavailable.includes(variant.id) ? 0 : (quoted ?? variant).available
  const name = pickedName(line)
  return (
    <Flex as="li" gap="3.5" align="start">
      <Picture
        picture={quoted?.picture ?? product.picture}
        alt=""
        sizes="64px"
        w="16"
        flexShrink={0}
      />
      <Box flex="1" minW="0">
        <Flex justify="space-between" gap="3" fontWeight="medium">
          <p>{product.name}</p>
          <chakra.p flexShrink={0}>
            {money((quoted?.unitPrice ?? variant.price) * quantity)}
          </chakra.p>
        </Flex>
        <Flex justify="space-between" gap="3">
          <Muted>{variant.name}</Muted>
          {quoted && quoted.discount > 0 && (
            <chakra.p color="success" flexShrink={0}>
              {money(-quoted.discount)}
            </chakra.p>
          )}
        </Flex>
        <Flex justify="space-between" mt="2">
          <QuantityStepper
            label={t('counter.quantityOf', { name })}
            value={quantity}
            max={Math.max(1, available)}
            onChange={(value) => ticket.change(variant.id, { quantity: value })}
          />
          <Flex ms="auto">{extra?.(line)}</Flex>
          <IconButton
            label={t('counter.remove', { name })}
            onClick={() => ticket.change(variant.id, { quantity: 0 })}
          >
            <TrashIcon />
          </IconButton>
        </Flex>
        {quantity > available && (
          <chakra.p role="alert" mt="1.5" color="danger">
            {t('counter.short', { count: available })}
          </chakra.p>
        )}
      </Box>
    </Flex>
  )
}

export function TicketLines(props: TicketLinesProps): ReactElement {
  return (
    <Stack as="ul" gap="4">
      {props.ticket.lines.map((line) => (
        <Line key={line.variant.id} line={line} {...props} />
      ))}
    </Stack>
  )
}
