import type { ProductCard } from '@vitrina/shared/catalog/catalog-views'
import { MAX_WISHES } from '@vitrina/shared/people/basket'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { toggleWish, useWishlist } from '~/shop/store/wishlist-store'
import { Button, IconButton } from '~/ui/button'
import { HeartIcon } from '~/ui/icons'
import { toast } from '~/ui/toast'

type WishProps = { product: Pick<ProductCard, 'id' | 'name'> }

function useWish(id: number): { isWished: boolean; toggle: () => void } {
  const t = useT()
  return {
    isWished: useWishlist().includes(id),
    toggle: () => {
      if (!toggleWish(id))
        toast({ tone: 'warning', title: t('wishlist.full', { count: MAX_WISHES }) })
    },
  }
}

/** The heart in the corner of a card's picture. */
export function WishToggle({ product }: WishProps): ReactElement {
  const t = useT()
  const { isWished, toggle } = useWish(product.id)
  return (
    <IconButton
      label={t('wishlist.toggleNamed', { name: product.name })}
      aria-pressed={isWished}
      onClick={toggle}
      position="absolute"
      top="1"
      right="1"
      zIndex={2}
      borderWidth="5px"
      backgroundClip="padding-box"
      bgColor="bg.panel"
      _hover={{ bg: 'bg.panel', backgroundClip: 'padding-box', color: 'accent' }}
      _pressed={{ color: 'accent' }}
    >
      <HeartIcon size={18} fill={isWished ? 'currentColor' : 'none'} />
    </IconButton>
  )
}

export function WishButton({ product }: WishProps): ReactElement {
  const t = useT()
  const { isWished, toggle } = useWish(product.id)
  return (
    <Button
      // Tells a tap kept from before the scripts whether the button still does what it said.
      value={isWished ? 'remove' : 'add'}
      variant="ghost"
      w="full"
      mt="3"
      onClick={toggle}
      _icon={{ color: 'accent' }}
    >
      <HeartIcon fill={isWished ? 'currentColor' : 'none'} />
      {t(isWished ? 'wishlist.remove' : 'wishlist.add')}
    </Button>
  )
}
