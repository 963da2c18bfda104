import { Box, chakra } from '@chakra-ui/react'
import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import { MAX_LINE_QUANTITY } from '@vitrina/shared/people/cart-limits'
import { useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { QuantityStepper } from '~/ui/quantity-stepper'
import { OptionPicker } from './option-picker'
import { canOrder, isOffered, selectedVariant, type Selection } from './selection'
import { useAddToCart } from './use-add-to-cart'

/** Keeps its line while there is nothing to say, so the button below doesn't move. */
function StockNote({
  available = 0,
  lowStock,
}: {
  available?: number
  lowStock: number
}): ReactElement {
  const t = useT()
  const isLow = available <= lowStock
  return (
    <chakra.p
      role="status"
      display="flex"
      alignItems="center"
      gap="2"
      h="5"
      my="-2"
      color={isLow ? 'accent' : 'success'}
      fontSize="sm"
      fontWeight="medium"
    >
      {available > 0 && (
        <>
          <chakra.span boxSize="2" bg="currentColor" borderRadius="full" />
          {isLow ? t('product.onlyLeft', { count: available }) : t('product.inStock')}
        </>
      )}
    </chakra.p>
  )
}

type PurchaseFormProps = {
  product: ProductView
  selection: Selection
  onSelect: (selection: Selection) => void
  onAdded?: () => void
  sizeHelp?: ReactNode
}

export function PurchaseForm({
  product,
  selection,
  onSelect,
  onAdded,
  sizeHelp,
}: PurchaseFormProps): ReactElement {
  const t = useT()
  const add = useAddToCart()
  const [wanted, setWanted] = useState(1)
  const [wasTried, setTried] = useState(false)

  const variant = selectedVariant(product, selection)
  const isOrderable = canOrder(product, selection)
  const max = isOrderable ? (variant?.available ?? MAX_LINE_QUANTITY) : 1
  const quantity = Math.min(wanted, max)
  const whyNot = isOffered(product, selection) ? 'product.soldOut' : 'product.unavailable'

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault()
    if (!isOrderable) return
    if (variant) {
      add(product, variant, quantity)
      return onAdded?.()
    }
    setTried(true)
    const unchosen = product.options.findIndex(({ key }) => !selection[key])
    event.currentTarget.querySelectorAll('fieldset')[unchosen]?.querySelector('input')?.focus()
  }

  return (
    <chakra.form onSubmit={submit} display="flex" flexDirection="column" gap="5">
      {product.options.map((option) => (
        <OptionPicker
          key={option.key}
          option={option}
          chosen={selection[option.key]}
          onChoose={(value) => onSelect({ ...selection, [option.key]: value })}
          isSoldOut={(value) => !canOrder(product, { ...selection, [option.key]: value })}
          help={option.kind === 'size' && sizeHelp}
          isMissing={wasTried && !selection[option.key]}
        />
      ))}
      <StockNote lowStock={product.lowStock} available={variant?.available} />
      <Box display="flex" gap="3">
        <QuantityStepper value={quantity} max={max} onChange={setWanted} />
        <Button type="submit" size="lg" flex="1" px="3" aria-disabled={!isOrderable}>
          {t(isOrderable ? 'product.addToCart' : whyNot)}
        </Button>
      </Box>
    </chakra.form>
  )
}
