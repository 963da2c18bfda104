import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { ChatIcon, StoreIcon, TruckIcon } from '~/ui/icons'

/** What the shop offers with every order, as far as its settings say so. */
export function Services(props: BoxProps): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const site = useSite()
  if (!site) return null

  const methods = site.deliveries.map(({ method }) => method)
  const { freeAbove } = site.shipping
  const services = [
    {
      isOffered: methods.includes('standard'),
      Icon: TruckIcon,
      text:
        freeAbove === null
          ? t('layout.shipping')
          : t('layout.freeShipping', { amount: money(freeAbove) }),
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
