import { Box } from '@chakra-ui/react'
import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import { productPath } from '@vitrina/shared/catalog/product-path'
import { useState, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'
import { Picture } from '~/ui/picture'
import { TextLink } from '~/ui/text-link'
import { ProductPrice } from '../product/product-price'
import { PurchaseForm } from '../product/purchase-form'
import { picturesFor, pricesFor, readSelection, type Selection } from '../product/selection'

type QuickAddDialogProps = { product: ProductView; chosen?: Selection; onClose: () => void }

export function QuickAddDialog({ product, chosen, onClose }: QuickAddDialogProps): ReactElement {
  const t = useT()
  const [selection, setSelection] = useState(() =>
    readSelection(product, new URLSearchParams(chosen)),
  )

  // Outside the card, whose hover styles would otherwise reach it.
  return createPortal(
    <Dialog title={product.name} onClose={onClose}>
      <Box display="flex" alignItems="center" gap="5" mb="6">
        <Picture picture={picturesFor(product, selection)[0]} sizes="96px" w="24" flexShrink={0} />
        <div>
          <ProductPrice prices={pricesFor(product, selection)} fontSize="xl" />
          <TextLink
            to={withQuery(productPath(product), selection)}
            display="block"
            py="3"
            fontSize="sm"
          >
            {t('product.viewDetails')}
          </TextLink>
        </div>
      </Box>
      <PurchaseForm
        product={product}
        selection={selection}
        onSelect={setSelection}
        onAdded={onClose}
      />
    </Dialog>,
    document.body,
  )
}
