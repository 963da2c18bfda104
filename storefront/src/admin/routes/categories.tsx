import type { ReactElement } from 'react'
import { CategoryList } from '~/admin/catalog/categories/category-list'
import { Allowed } from '../session/allowed'

export default function Categories(): ReactElement {
  return (
    <Allowed to="catalog">
      <CategoryList />
    </Allowed>
  )
}
