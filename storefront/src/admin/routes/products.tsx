import type { ReactElement } from 'react'
import { ProductList } from '~/admin/catalog/products/product-list'
import { Allowed } from '../session/allowed'

export default function Products(): ReactElement {
  return (
    <Allowed to="catalog">
      <ProductList />
    </Allowed>
  )
}
