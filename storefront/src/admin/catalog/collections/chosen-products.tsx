import { Box, chakra, Flex } from '@chakra-ui/react'
import type { ChosenProduct } from '@vitrina/shared/catalog/staff-collections'
import { fold } from '@vitrina/shared/platform/slugify'
import { useRef, useState, type ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { SearchBox } from '~/admin/ui/search-box'
import { useT } from '~/lib/use-t'
import { Button, IconButton } from '~/ui/button'
import { CloseIcon, PlusIcon } from '~/ui/icons'
import { MoveButtons } from '../categories/move-buttons'
import { ProductLine } from './product-line'

/** How many rows are drawn at first, and added at each press. */
const STEP = 24

type ChosenProductsProps = {
  products: ChosenProduct[]
  onChange: (products: ChosenProduct[]) => void
  onPick: () => void
  /** Off where their order means nothing. */
  isOrdered?: boolean
}

/** Those chosen by hand, in the order that shoppers see. */
export function ChosenProducts({
  products,
  onChange,
  onPick,
  isOrdered = true,
}: ChosenProductsProps): ReactElement {
  const t = useT()
  const list = useRef<HTMLOListElement>(null)
  const [limit, setLimit] = useState(STEP)
  const [search, setSearch] = useState('')
  const [moved, setMoved] = useState<ChosenProduct>()
  const wanted = fold(search.trim())
  const found = wanted ? products.filter(({ name }) => fold(name).includes(wanted)) : products
  const without = (product: ChosenProduct): ChosenProduct[] =>
    products.filter((each) => each !== product)

  function move(product: ChosenProduct, to: number): void {
    onChange(without(product).toSpliced(to, 0, product))
    setMoved(product)
    if (!wanted && to >= limit) setLimit(limit + STEP)
  }

  function remove(product: ChosenProduct): void {
    // Its button is about to go.
    list.current?.focus({ preventScroll: true })
    onChange(without(product))
    setMoved(undefined)
  }

  return (
    <Box position="relative" minW="0">
      <Flex wrap="wrap" align="center" justify="space-between" gap="3" mb="3">
        <Button variant="outline" onClick={onPick}>
          <PlusIcon />
          {t('collections.pick')}
        </Button>
        <Muted fontSize="sm">{t('collections.chosenCount', { count: products.length })}</Muted>
      </Flex>
      {(products.length > STEP || search) && (
        // Enter would save the form.
        <Box mb="3" onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
          <SearchBox label={t('collections.findChosen')} value={search} onSearch={setSearch} />
        </Box>
      )}
      <chakra.ol ref={list} aria-label={t('collections.chosen')} tabIndex={-1} outline="none">
        {found.slice(0, limit).map((product) => (
          <Flex
            as="li"
            key={product.id}
            align="center"
            me="-3"
            borderTopWidth="1px"
            bg={product === moved ? 'accent.subtle' : undefined}
          >
            <ProductLine product={product} />
            {isOrdered && (
              <MoveButtons
                name={product.name}
                from={products.indexOf(product)}
                count={products.length}
                onMove={(to) => move(product, to)}
              />
            )}
            <IconButton
              label={t('collections.takeOut', { name: product.name })}
              onClick={() => remove(product)}
            >
              <CloseIcon />
            </IconButton>
          </Flex>
        ))}
      </chakra.ol>
      {wanted && found.length === 0 && <Muted fontSize="sm">{t('products.empty')}</Muted>}
      {found.length > limit && (
        <Button variant="link" onClick={() => setLimit(limit + STEP)}>
          {t('collections.showMore', { count: found.length - limit })}
        </Button>
      )}
      <Box role="status" srOnly top="0">
        {moved &&
          t('categories.order.moved', {
            name: moved.name,
            place: products.indexOf(moved) + 1,
            count: products.length,
          })}
      </Box>
    </Box>
  )
}
