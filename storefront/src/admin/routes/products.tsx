import type { ReactElement } from 'react'
import { ProductList } from '../products/product-list'
import { Allowed } from '../session/allowed'

export default function Products(): ReactElement {
  return (
    <Allowed to="catalog">
      <ProductList />
    </Allowed>
  )
}
