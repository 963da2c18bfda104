import type { ProductView, VariantView } from '@vitrina/shared/catalog/catalog-views'
import { useT } from '~/lib/use-t'
import { rememberLook } from '~/shop/store/cart-looks'
import { addToCart, cartLines } from '~/shop/store/cart-store'
import { toast } from '~/ui/toast'
import { describeSelection, picturesFor, selectedLabels } from './selection'

type AddToCart = (product: ProductView, variant: VariantView, quantity: number) => void

/** Adds no more than there is, and tells the shopper what happened. */
export function useAddToCart(): AddToCart {
  const t = useT()

  return (product, { id: variantId, price, available, options }, quantity) => {
    const name = describeSelection(product, options)
    if (available === 0)
      return toast({ tone: 'warning', title: t('product.soldOut'), description: name })

    const link = { label: t('product.viewCart'), to: '/cart' }
    const added = addToCart(
      { variantId, quantity, price, productId: product.id, name: product.name },
      available,
    )
    if (added === 0) {
      const isInCart = cartLines().some((line) => line.variantId === variantId)
      return toast({
        tone: 'warning',
        title: t(isInCart ? 'product.allInCart' : 'product.cartFull'),
        description: name,
        link,
      })
    }

    rememberLook(variantId, {
      slug: product.slug,
      name: product.name,
      variantName: selectedLabels(product, options).join(' / '),
      options,
      picture: picturesFor(product, options)[0] ?? null,
      unitPrice: price,
    })
    toast({
      title: added < quantity ? t('product.addedFewer', { count: added }) : t('product.added'),
      description: t('product.addedLine', { quantity: added, name }),
      link,
    })
  }
}
