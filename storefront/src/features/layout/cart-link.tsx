import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useCartCount } from '~/features/cart/cart-store'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { BagIcon } from '~/ui/icons'

export function CartLink(): ReactElement {
  const t = useT()
  const count = useCartCount()
  return (
    <ButtonLink
      to="/cart"
      variant="ghost"
      size="icon"
      position="relative"
      aria-label={t('layout.cartWithCount', { count })}
    >
      <BagIcon size={24} />
      {count > 0 && (
        <chakra.span
          position="absolute"
          top="0.5"
          right="0"
          minW="1.125rem"
          px="1"
          bg="accent"
          color="fg.inverted"
          borderRadius="full"
          fontSize="2xs"
          fontWeight="semibold"
          lineHeight="1.125rem"
        >
          {count > 99 ? '99+' : count}
        </chakra.span>
      )}
    </ButtonLink>
  )
}
