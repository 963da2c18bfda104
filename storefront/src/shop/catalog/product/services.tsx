import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { ChatIcon, StoreIcon, TruckIcon } from '~/ui/icons'

/** What the shop offers with every order, as far as its settings say so. */
export function Services({
  isPickupOnly,
  ...props
}: BoxProps & { isPickupOnly?: boolean }): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const site = useSite()
  if (!site) return null

  const methods = site.deliveries.map(({ method }) => method)
  const { freeShipping: free, shipsEverywhere } = site
  const services = [
    {
      isOffered: !isPickupOnly && methods.some(needsAddress),
      Icon: TruckIcon,
      text: free
        ? t(free.upToGrams ? 'layout.freeShipping.upTo' : 'layout.freeShipping', {
            amount: money(free.above),
            kg: (free.upToGrams ?? 0) / 1000,
          })
        : t(shipsEverywhere ? 'layout.shipping' : 'layout.shipping.some'),
    },
    { isOffered: methods.includes('pickup'), Icon: StoreIcon, text: t('layout.pickup') },
    { isOffered: site.whatsapp !== null, Icon: ChatIcon, text: t('layout.help') },
  ].filter(({ isOffered }) => isOffered)
  if (services.length === 0) return null

  return (
    <Box as="ul" display="flex" flexDirection="column" gap="3" fontSize="sm" {...props}>
      {services.map(({ Icon, text }) => (
        <chakra.li
          key={text}
          display="flex"
          alignItems="center"
          gap="3"
          _icon={{ color: 'accent' }}
        >
          <Icon />
          {text}
        </chakra.li>
      ))}
    </Box>
  )
}
