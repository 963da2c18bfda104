import type { ReactElement } from 'react'
import { CollectionList } from '~/admin/catalog/collections/collection-list'
import { Allowed } from '../session/allowed'

export default function Collections(): ReactElement {
  return (
    <Allowed to="catalog">
      <CollectionList />
    </Allowed>
  )
}
