import { chakra, Flex, Grid, Stack } from '@chakra-ui/react'
import { deriveShades } from '@vitrina/shared/content/shades'
import { addressLines } from '@vitrina/shared/people/address-lines'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import { isUnpaid } from '@vitrina/shared/sales/order-states'
import type { PropsWithChildren, ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { useShopName, useSite } from '~/lib/site-context'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Logo } from '~/shop/content/site/logo'
import { Button } from '~/ui/button'
import { PageHeading } from '~/ui/page'
import type { OrderProps } from '../orders/use-order'
import { SlipLines } from './slip-lines'

export const Sheet = chakra('article', {
  base: {
    display: 'grid',
    gap: '8',
    p: { base: '5', md: '12' },
    layerStyle: 'panel',
    fontSize: 'sm',
    overflowWrap: 'anywhere',
    _print: { p: '0', bg: 'none', borderWidth: '0' },
  },
})

const Warning = chakra('p', {
  base: {
    p: '3',
    borderWidth: '2px',
    borderColor: 'fg',
    fontWeight: 'semibold',
    textAlign: 'center',
  },
})

function Letterhead(): ReactElement {
  const shopName = useShopName()
  const brand = useSite()?.brand
  if (!brand?.logo) return <chakra.p textStyle="heading">{shopName}</chakra.p>
  // A logo made for a dark shop would vanish on paper.
  const ground = deriveShades(brand.colors).isDark && brand.colors.background
  return (
    <chakra.div
      p={ground ? '3' : '0'}
      borderRadius="md"
      style={{ background: ground || undefined, printColorAdjust: 'exact' }}
    >
      <Logo picture={brand.logo} />
    </chakra.div>
  )
}

type BlockProps = { title: string; lines: (string | null | undefined)[] }

function Block({ title, lines }: BlockProps): ReactElement {
  return (
    <div>
      <chakra.h3 mb="2" textStyle="eyebrow" color="fg.muted">
        {title}
      </chakra.h3>
      <chakra.p fontSize="md" whiteSpace="pre-line">
        {lines.filter(Boolean).join('\n')}
      </chakra.p>
    </div>
  )
}

export function Slip({ order }: OrderProps): ReactElement {
  const t = useT()
  const site = useSite()
  const money = useMoney(order.currency)
  const moment = useMoment()
  const { customer, address, shipment, note } = order
  const shopPhone = site?.whatsapp ?? site?.phone

  return (
    <Sheet>
      <Flex wrap="wrap" justify="space-between" align="center" gap="4">
        <Letterhead />
        <div>
          <chakra.h2 fontSize="lg" fontWeight="semibold">
            {t('staffOrder.title', { number: order.number })}
          </chakra.h2>
          <Muted>{moment(order.placedAt)}</Muted>
        </div>
      </Flex>
      {order.status === 'cancelled' && <Warning>{t('slip.cancelled')}</Warning>}
      {isUnpaid(order) && (
        <Warning>
          {t('slip.unpaid', { amount: money(order.due) })}
          {order.amountPaid > 0 && order.payBy && (
            <chakra.span display="block" fontWeight="normal">
              {t('slip.paidSoFar', {
                total: money(order.total),
                paid: money(order.total - order.due),
                date: moment(order.payBy),
              })}
            </chakra.span>
          )}
        </Warning>
      )}
      {order.awaitsReplacement && <Warning>{t('slip.replacement')}</Warning>}
      <Grid templateColumns={{ sm: '3fr 2fr' }} gap="6">
        <Block
          title={t('slip.for')}
          lines={[
            customer.name,
            ...(address ? addressLines(address) : []),
            address?.references && t('staffOrder.references', { text: address.references }),
            customer.phone && displayPhone(customer.phone),
          ]}
        />
        <Block
          title={t('staffOrder.delivery')}
          lines={[order.deliveryName, shipment?.carrier, shipment?.tracking]}
        />
      </Grid>
      <SlipLines order={order} />
      {note && <Block title={t('staffOrder.buyerNote')} lines={[note]} />}
      <Stack gap="1" textAlign="center" breakInside="avoid">
        <chakra.p textStyle="heading">{t('slip.thanks')}</chakra.p>
        <Muted>{site?.address?.replaceAll('\n', ', ')}</Muted>
        <Muted>
          {[site?.email, shopPhone && displayPhone(shopPhone)].filter(Boolean).join(' · ')}
        </Muted>
      </Stack>
    </Sheet>
  )
}

export function Printout({ title, children }: PropsWithChildren<{ title: string }>): ReactElement {
  const t = useT()
  return (
    <chakra.div maxW="3xl" _print={{ maxW: 'none' }}>
      <PageHeading title={title} _print={{ display: 'none' }}>
        <Button onClick={() => print()}>{t('slip.print')}</Button>
      </PageHeading>
      {children}
    </chakra.div>
  )
}

export function PackingSlip({ order }: OrderProps): ReactElement {
  const t = useT()
  return (
    <Printout title={t('slip.title')}>
      <Slip order={order} />
    </Printout>
  )
}
